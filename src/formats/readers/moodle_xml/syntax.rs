//! Where each question starts and ends, and the slips that XML has when a person or a careless program wrote it.

use crate::formats::text::count_line_ends;

const CDATA: &str = "<![CDATA[";

/// Each `<question>` element with its line. One that is never closed ends where the next starts.
pub fn questions(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let mut edges = edges(text).peekable();
    let (mut line, mut counted) = (1, 0);
    std::iter::from_fn(move || {
        let (start, _) = edges.find(|&(_, opens)| opens)?;
        let end = edges.peek().map_or(text.len(), |&(at, _)| at);
        line += count_line_ends(text.get(counted..start)?);
        counted = start;
        Some((line, text.get(start..end)?))
    })
}

/// Where a question's tag opens, or where one has closed, outside comments and CDATA.
fn edges(text: &str) -> impl Iterator<Item = (usize, bool)> {
    // Where the next comment and the next CDATA end, so that many starts don't each search for one far end.
    let (mut at, mut ends) = (0, [Some(0); 2]);
    std::iter::from_fn(move || {
        loop {
            let start = at + text.get(at..)?.find('<')?;
            let rest = text.get(start..)?;
            let is_tag =
                |name| rest.strip_prefix(name).is_some_and(|after: &str| after.starts_with(['>', ' ', '\t', '\n']));
            at = start + 1;
            if is_tag("<question") {
                return Some((start, true));
            } else if is_tag("</question") {
                at = start + rest.find('>')? + 1;
                return Some((at, false));
            }
            for ((opening, closing), end) in [("<!--", "-->"), (CDATA, "]]>")].into_iter().zip(&mut ends) {
                let Some(inside) = rest.strip_prefix(opening) else { continue };
                if end.is_some_and(|end| end <= start) {
                    *end = rest.find(closing).map(|length| start + length);
                }
                // CDATA that runs into the next has lost its own end.
                let length = end.map(|end| (end - start).saturating_sub(opening.len()));
                let is_whole = length
                    .and_then(|length| inside.get(..length))
                    .is_some_and(|own| opening != CDATA || !own.contains(CDATA));
                at = end.filter(|_| is_whole).unwrap_or(at);
            }
        }
    })
}

/// The question with each bare `<` and `&` in its texts escaped, if it has any.
pub fn mended(question: &str) -> Option<String> {
    let (mut mended, mut rest) = (String::new(), question);
    let mut copied = 0;
    while let Some((_, below)) = rest.split_once("<text>") {
        let Some((text, after)) = below.split_once("</text>") else { break };
        let is_bare = |(at, sign): &(usize, &str)| *sign == "<" || !starts_entity(text.split_at(*at).1);
        let start = question.len() - below.len();
        for (at, sign) in text.match_indices(['<', '&']).take_while(|_| !text.starts_with(CDATA)).filter(is_bare) {
            if text.split_at(at).1.starts_with("<!") {
                break;
            }
            mended.extend([question.get(copied..start + at)?, if sign == "<" { "&lt;" } else { "&amp;" }]);
            copied = start + at + 1;
        }
        rest = after;
    }
    (copied > 0).then(|| mended + question.split_at(copied).1)
}

fn starts_entity(text: &str) -> bool {
    let mut name = text.bytes().skip(1).take(32).skip_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'#');
    name.next() == Some(b';') && !text.starts_with("&;")
}
