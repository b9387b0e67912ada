//! Where a broken object or row of JSON ends, so that reading can go on after it.
//! Its quotes can't be trusted, so only brackets count.

use super::value::MOST_LEVELS;

/// `text` starts with the item, which may have lost its opening brace. `fault` is where parsing it failed.
/// An error says how far the search went.
pub fn end_of(text: &str, fault: usize) -> Result<usize, usize> {
    let is_row = text.starts_with('[');
    let (mut awaited, mut last) = (vec![if is_row { b']' } else { b'}' }], b' ');
    for (at, byte) in text.bytes().enumerate().skip(1).filter(|(_, byte)| !byte.is_ascii_whitespace()) {
        let level = b"]}".contains(&byte).then(|| awaited.iter().rposition(|&closer| closer == byte)).flatten();
        match (byte, level) {
            // The closing brace is missing, and the next object starts, or the list ends.
            (b'{', _) if at >= fault && b",}".contains(&last) && !awaited.contains(&b']') => return Ok(at),
            (b']', None) if at == fault => return Ok(at),
            // The closing bracket is missing, which breaks the object around this list.
            (b'}', None) if at >= fault => return Err(at),
            (_, Some(0)) if at >= fault && is_followed_as_an_item(text.split_at(at + 1).1) => return Ok(at + 1),
            (_, Some(level)) => awaited.truncate(level.max(1)),
            (b'{', _) if awaited.len() < MOST_LEVELS => awaited.push(b'}'),
            (b'[', _) if awaited.len() < MOST_LEVELS => awaited.push(b']'),
            _ => {}
        }
        last = byte;
    }
    Err(text.len())
}

fn is_followed_as_an_item(rest: &str) -> bool {
    rest.trim_start().bytes().next().is_none_or(|next| b",[]{}".contains(&next))
}
