//! GIFT's signs and escapes, and where one question ends. Moodle goes by blank lines alone. Here a question may also
//! have blank lines within its braces, or none before the next one.

use std::ops::Range;

use crate::formats::vocabulary::truth;

pub const CATEGORY: &str = "$CATEGORY:";

/// Each of these signs that has no backslash before it, with its position.
pub fn signs<'a>(text: &'a str, wanted: &'a [u8]) -> impl Iterator<Item = (usize, u8)> + Clone + 'a {
    let mut escaped = false;
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let found = (!escaped || byte == b'\n') && wanted.contains(&byte);
        escaped = !escaped && byte == b'\\';
        found
    })
}

pub fn has(text: &str, wanted: &[u8]) -> bool {
    signs(text, wanted).next().is_some()
}

/// What stands before and after the first `sign` that isn't escaped.
pub fn cut<'a>(text: &'a str, sign: &str) -> Option<(&'a str, &'a str)> {
    signs(text, sign.as_bytes()).find_map(|(at, _)| Some((text.get(..at)?, text.get(at..)?.strip_prefix(sign)?)))
}

pub fn unescaped(written: &str) -> String {
    let (mut text, mut chars) = (String::with_capacity(written.len()), written.chars().peekable());
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|&next| c == '\\' && "~=#{}:\\n".contains(next));
        text.push(if escaped == Some('n') { '\n' } else { escaped.unwrap_or(c) });
    }
    text
}

/// The `::name::` that a text starts with, and the rest.
pub fn named(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix("::")?;
    let (end, _) = signs(rest, b":\n").find(|&(at, sign)| sign == b'\n' || rest.split_at(at).1.starts_with("::"))?;
    let (name, rest) = rest.split_at(end);
    Some((name, rest.strip_prefix("::")?))
}

/// Moodle's other use of braces, as in `{1:MC:~a~=b}`, which is no GIFT but finds its way into such files.
pub fn is_cloze(answers: &str) -> bool {
    let kind = answers.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(':');
    kind.is_some_and(|kind| {
        ["MC", "MULTI", "MR", "SA", "SHORTANSWER", "NM", "NUMERICAL"].iter().any(|known| kind.starts_with(known))
    })
}

/// Whether the brace at this position opens answers, and not a block of code or a part of a formula.
fn opens_answers(text: &str, at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    let inside = rest.get(1..).unwrap_or_default().trim_start();
    let (word, after) = inside.split_at(inside.find(|c: char| !c.is_alphabetic()).unwrap_or(inside.len()));
    let command = before.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let in_formula = before.ends_with('^') || (command.ends_with('\\') && !before.ends_with("\\n"));
    match inside.strip_prefix('}') {
        Some(after) => after.is_empty() || after.starts_with('\n'),
        None if inside.starts_with(['=', '~', '#']) || is_cloze(inside) => true,
        None => !in_formula && truth(word).is_some() && after.trim_start().starts_with(['}', '#']),
    }
}

/// Where a question's answers are.
pub enum Braces {
    None,
    /// From the opening brace to the closing one.
    Around(Range<usize>),
    /// Likewise, but what they hold doesn't start as answers do: `{Paris}`, or a block of code.
    Unsigned(Range<usize>),
    Unclosed,
    Unopened,
    Twice,
}

/// What stands before, within and after these braces.
pub fn parts<'a>(text: &'a str, braces: &Range<usize>) -> [&'a str; 3] {
    [0..braces.start, braces.start + 1..braces.end, braces.end + 1..text.len()]
        .map(|part| text.get(part).unwrap_or_default())
}

/// The first question or description in `text`, which has no name before it: its length, and its answers.
pub fn first_entry(text: &str) -> (usize, Braces) {
    let (length, braces) = scan(text);
    let first = |sign: &[u8]| signs(text.split_at(length).0, sign).next().map(|(at, _)| at);
    match (braces, first(b"{"), first(b"}")) {
        (Braces::None, Some(open), Some(close)) => (length, Braces::Unsigned(open..close)),
        (Braces::None, Some(_), None) => (length, Braces::Unclosed),
        (braces, ..) => (length, braces),
    }
}

fn scan(text: &str) -> (usize, Braces) {
    let (mut braces, mut depth, mut opened) = (Braces::None, 0_usize, 0);
    // The end of the last line that is surely its own. What follows may turn out to be the next one's prompt.
    let mut own = 0;
    let (mut line_is_own, mut passed_blank) = (false, false);
    for (at, sign) in signs(text, b"{}\n") {
        let is_open = matches!(braces, Braces::Unclosed);
        let is_closed = !is_open && !matches!(braces, Braces::None);
        match sign {
            b'{' if is_open && line_is_own => depth += 1,
            b'{' if !opens_answers(text, at) => depth += 1,
            b'{' if is_closed && line_is_own => braces = Braces::Twice,
            b'{' if is_open || is_closed => return (own, braces),
            b'{' => (braces, depth, opened, line_is_own) = (Braces::Unclosed, 0, at, true),
            b'}' if depth > 0 => depth -= 1,
            b'}' if is_open => (braces, line_is_own) = (Braces::Around(opened..at), true),
            b'}' if is_closed && !line_is_own => return (own, braces),
            b'}' if is_closed => {}
            b'}' => (braces, line_is_own) = (Braces::Unopened, true),
            _ => {
                let below = text.split_at(at + 1).1;
                let (is_blank, next) = (below.starts_with('\n'), below.trim_start());
                if line_is_own || (is_blank && !passed_blank) {
                    (own, passed_blank) = (at, is_blank);
                }
                let awaits_answers = !is_closed && (at == 0 || is_only_answers(next));
                if named(next).is_some() || next.starts_with(CATEGORY) {
                    return (if passed_blank && is_open { own } else { at }, braces);
                } else if is_blank && !is_open && !awaits_answers {
                    return (at, braces);
                }
                line_is_own = is_open && next.starts_with(['=', '~', '#']);
            }
        }
    }
    (if passed_blank && matches!(braces, Braces::Unclosed) { own } else { text.len() }, braces)
}

/// Unlike a sentence that starts with its missing word.
fn is_only_answers(text: &str) -> bool {
    let line = || text.lines().next().unwrap_or_default();
    text.starts_with('{') && opens_answers(text, 0) && cut(line(), "}").is_none_or(|(_, after)| after.is_empty())
}
