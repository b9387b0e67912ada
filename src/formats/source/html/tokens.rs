//! Cuts HTML into text and tags, in one pass. Comments, scripts and styles are passed over.

pub enum Token<'a> {
    /// With its entities as they are written.
    Text(&'a str),
    Open(Tag<'a>),
    Close(String),
}

pub struct Tag<'a> {
    /// In small letters.
    pub name: String,
    attributes: Vec<(&'a str, &'a str)>,
}

impl Tag<'_> {
    pub fn attribute(&self, name: &str) -> Option<String> {
        let (_, value) = self.attributes.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(htmlize::unescape_attribute(*value).into())
    }
}

pub fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        while let Some(after) = after_comment(rest) {
            rest = after;
        }
        let (token, after) = match rest.strip_prefix('<').map(tag) {
            _ if rest.is_empty() => return None,
            Some(Ok(found)) => found,
            // All that was tried is text. Trying again within it would take time by the square.
            Some(Err(after)) => (Token::Text(rest.strip_suffix(after)?), after),
            None => Some(split_before(rest, |c| c == '<')).map(|(text, after)| (Token::Text(text), after))?,
        };
        rest = after;
        Some(token)
    })
}

fn split_before(text: &str, is_end: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(is_end).unwrap_or(text.len()))
}

/// A declaration such as `<!DOCTYPE html>` shows no more than a comment does.
fn after_comment(text: &str) -> Option<&str> {
    let end = if text.starts_with("<!--") { "-->" } else { ">" };
    let inside = text.strip_prefix("<!").or_else(|| text.strip_prefix("<?xml"))?;
    Some(inside.split_once(end).map_or("", |(_, after)| after))
}

/// Reads on from a `<`. Either way, it gives what follows the part that it has read.
fn tag(text: &str) -> Result<(Token<'_>, &str), &str> {
    let named = text.strip_prefix('/').unwrap_or(text);
    let (name, mut rest) = split_before(named, |c| !c.is_ascii_alphanumeric() && c != ':' && c != '-');
    let is_gap = |c: char| c.is_ascii_whitespace() || c == '/';
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || !rest.starts_with(|c| is_gap(c) || c == '>') {
        return Err(text);
    }
    let mut tag = Tag { name: name.to_ascii_lowercase(), attributes: Vec::new() };
    let after = loop {
        rest = rest.trim_start_matches(is_gap);
        if let Some(after) = rest.strip_prefix('>') {
            break after;
        } else if rest.is_empty() || rest.starts_with('<') {
            return Err(rest);
        }
        let (name, after) = split_before(rest, |c| is_gap(c) || "=<>".contains(c));
        let (value, after) = after.trim_ascii_start().strip_prefix('=').map_or(("", after), value);
        tag.attributes.push((name, value));
        rest = after;
    };
    Ok(match tag.name.as_str() {
        _ if text.starts_with('/') => (Token::Close(tag.name), after),
        "script" | "style" => (Token::Text(""), from_end_tag(after, &tag.name)),
        _ => (Token::Open(tag), after),
    })
}

fn value(text: &str) -> (&str, &str) {
    let text = text.trim_ascii_start();
    let quoted = ['"', '\''].into_iter().find_map(|quote| Some(text.strip_prefix(quote)?.split_once(quote)));
    quoted.map_or_else(|| split_before(text, |c| c.is_ascii_whitespace() || c == '>'), Option::unwrap_or_default)
}

fn from_end_tag<'a>(text: &'a str, name: &str) -> &'a str {
    let is_own = |rest: &&str| rest.get(2..2 + name.len()).is_some_and(|own| own.eq_ignore_ascii_case(name));
    text.match_indices("</").filter_map(|(at, _)| text.get(at..)).find(is_own).unwrap_or_default()
}
