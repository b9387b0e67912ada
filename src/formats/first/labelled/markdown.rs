//! The little Markdown that has to come off a line: bold, links and pictures. Code spans stay as they are.

use std::borrow::Cow;

use crate::formats::first::text::trim;

/// Bold that starts no further in than this, as after "- B) ", covers the line.
const LONGEST_LABEL: usize = 6;
/// After words this long in brackets, no more links are looked for.
const LONGEST_LINK: usize = 200;

pub struct Plain<'a> {
    pub text: Cow<'a, str>,
    /// Whether its first and last words were bold, whatever its label was.
    pub is_bold: bool,
    pub has_picture: bool,
}

impl<'a> Plain<'a> {
    pub fn unchanged(text: Cow<'a, str>) -> Self {
        Self { text, is_bold: false, has_picture: false }
    }
}

pub fn plain(line: Cow<'_, str>) -> Plain<'_> {
    if !line.bytes().any(|byte| matches!(byte, b'*' | b'`' | b'[' | b'\\' | b'<' | b'_')) {
        return Plain::unchanged(line);
    }
    let stripped = Stripper::strip(&without_escapes(&line));
    let text = trim(&stripped.text);
    Plain {
        text: if text == line { line } else { text.to_owned().into() },
        is_bold: stripped.starts_bold && stripped.ends_bold,
        has_picture: stripped.has_picture,
    }
}

/// Without the backslashes that editors put in "1\." and "\*", and without a line break that is spelled out.
fn without_escapes(line: &str) -> Cow<'_, str> {
    let hugs_a_word = |rest: &&str| !rest.ends_with(' ') && !rest.contains('<') && rest.contains(' ');
    let line = line.strip_suffix("<br>").or_else(|| line.strip_suffix("<br/>")).filter(hugs_a_word).unwrap_or(line);
    let is_label = |label: &str| (1..=3).contains(&label.len()) && label.chars().all(char::is_alphanumeric);
    match line.split_once('\\') {
        Some(("", rest)) if rest.starts_with('*') => rest.into(),
        Some((label, rest)) if is_label(label) && (rest.starts_with(". ") || rest.starts_with(") ")) => {
            [label, rest].concat().into()
        }
        _ => line.into(),
    }
}

/// Each method takes what follows an opening mark, and returns what follows the closing one, if there is one.
#[derive(Default)]
struct Stripper {
    text: String,
    starts_bold: bool,
    ends_bold: bool,
    has_picture: bool,
    // Once a closing mark is known to be missing, no later opening one is searched from, which keeps this linear.
    no_more_code: bool,
    no_more_bold: bool,
    no_more_underscores: bool,
    no_more_links: bool,
}

impl Stripper {
    fn strip(line: &str) -> Self {
        let mut stripper = Self::default();
        let mut rest = line;
        while let Some((before, from)) = rest.find(['*', '_', '`', '[']).and_then(|at| rest.split_at_checked(at)) {
            stripper.text += before;
            let (mark, after) = from.split_at(1);
            let closed = match mark {
                "`" => stripper.code(after),
                "*" => stripper.bold(after),
                "_" => stripper.underscored(after),
                _ => stripper.link(after),
            };
            stripper.text += if closed.is_none() { mark } else { "" };
            rest = closed.unwrap_or(after);
        }
        stripper.text += rest;
        stripper
    }

    fn code<'a>(&mut self, after: &'a str) -> Option<&'a str> {
        let closed = if self.no_more_code { None } else { after.split_once('`') };
        self.no_more_code = closed.is_none();
        let (code, rest) = closed?;
        self.text.extend(["`", code, "`"]);
        Some(rest)
    }

    fn bold<'a>(&mut self, after: &'a str) -> Option<&'a str> {
        let inside = after.strip_prefix('*')?;
        if self.no_more_bold || inside.starts_with(' ') || self.text.ends_with(char::is_alphanumeric) {
            return None;
        }
        let closed = inside.split_once("**");
        self.no_more_bold = closed.is_none();
        // "**args, **kwargs" is code.
        let (words, rest) = closed.filter(|(words, _)| !words.is_empty() && !words.ends_with(", "))?;
        self.push_bold(words, rest);
        Some(rest)
    }

    /// Not a blank to fill in, nor a name in code such as `__init__` or `__FILE__`.
    fn underscored<'a>(&mut self, after: &'a str) -> Option<&'a str> {
        let inside = after.strip_prefix('_').filter(|inside| inside.starts_with(char::is_alphanumeric))?;
        if self.no_more_underscores || self.text.ends_with(|c: char| c.is_alphanumeric() || c == '_') {
            return None;
        }
        let closed = inside.split_once("__");
        self.no_more_underscores = closed.is_none();
        let (words, rest) = closed?;
        let is_all =
            |test: fn(&u8) -> bool| words.bytes().all(|byte| test(&byte) || byte == b'_' || byte.is_ascii_digit());
        let is_name = is_all(u8::is_ascii_lowercase) || is_all(u8::is_ascii_uppercase);
        let is_blank = words.ends_with(' ') || rest.starts_with('_');
        (!is_name && !is_blank && !rest.starts_with(char::is_alphanumeric)).then(|| {
            self.push_bold(words, rest);
            rest
        })
    }

    fn push_bold(&mut self, words: &str, rest: &str) {
        self.starts_bold |= self.text.len() <= LONGEST_LABEL;
        self.ends_bold = !rest.chars().take(8).any(char::is_alphanumeric);
        self.text += words;
    }

    fn link<'a>(&mut self, after: &'a str) -> Option<&'a str> {
        let closed = if self.no_more_links { None } else { after.split_once(']') };
        self.no_more_links = closed.is_none_or(|(words, _)| words.len() >= LONGEST_LINK);
        let (words, rest) = closed?;
        let addressed = rest.strip_prefix('(')?.split_once(')');
        let is_picture = self.text.ends_with('!');
        self.no_more_links |= addressed.is_none_or(|(address, _)| address.len() >= LONGEST_LINK && !is_picture);
        let (_, rest) = addressed.filter(|(address, _)| is_picture || address.starts_with("http"))?;
        self.no_more_links = false;
        self.has_picture |= is_picture;
        self.text.truncate(self.text.len() - usize::from(is_picture));
        self.text += if is_picture { "" } else { words };
        Some(rest)
    }
}

/// Whether a line is one HTML tag that only lays the page out.
pub fn is_layout(line: &str) -> bool {
    let tag = line.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    tag.is_some_and(|tag| ["br", "hr", "p", "div", "ol", "ul", "li"].contains(&tag.trim_matches(['/', ' '])))
}

/// A line of a `<details>` fold without its tags, or `None` for any other line. "Show answer" becomes "Answer:".
pub fn unfolded(line: &str, inside: &mut bool) -> Option<String> {
    *inside |= line.starts_with("<details");
    if !*inside {
        return None;
    }
    let closed = line.strip_suffix("</details>");
    *inside = closed.is_none();
    let line = closed.unwrap_or(line);
    let (summary, rest) = match line.split_once("</summary>") {
        Some(parts) => parts,
        None if line.starts_with("<details") => ("", line.split_once('>').map_or("", |(_, rest)| rest)),
        None => ("", line),
    };
    let summary = summary.to_lowercase();
    let name = [
        ("answer key", "Answers: "),
        ("answers", "Answers: "),
        ("answer", "Answer: "),
        ("explanation", "Explanation: "),
    ]
    .into_iter()
    .find_map(|(word, name)| summary.contains(word).then_some(name));
    let words = ["<p>", "</p>", "<b>", "</b>", "<strong>", "</strong>", "<br>", "<summary>"]
        .into_iter()
        .fold(rest.to_owned(), |words, tag| words.replace(tag, ""));
    let repeats_name = words
        .trim_start_matches(['*', ' '])
        .to_lowercase()
        .split(':')
        .next()
        .is_some_and(|name| name.ends_with("answer"));
    Some([name.filter(|_| !repeats_name).unwrap_or_default(), &words].concat().trim().into())
}
