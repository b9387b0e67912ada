//! Labelled text as tokens, one a line. Code fences, folds and front matter, which span lines, are dealt with here.

use std::borrow::Cow;
use std::ops::Range;

use super::classify::classify;
use super::markdown::{is_layout, unfolded};
use crate::formats::first::labels::Label;
use crate::formats::first::marks::unmarked;
use crate::formats::first::records::{Role, Roles};
use crate::formats::first::text::{Line, trim};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Text,
    Code,
    Heading,
    /// "Question 4", "Q:", or a number that counts questions.
    Question(Option<usize>),
    /// With its label, or none for a checkbox or a bullet.
    Option(Option<Label>),
    /// Could be an option or not. `style` decides from the whole file.
    Labelled(Label),
    Bullet,
    /// "Answer: …", "Explanation: …".
    Field(Role),
    /// "> …" or "... …": about the option above, or part of the question.
    Remark,
    /// A rule or a tag, which only ends what came before.
    Divider,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub line: &'a Line<'a>,
    pub kind: Kind,
    /// The whole line, without Markdown. Borrowed where it had none, because a file can have millions of lines.
    pub whole: Cow<'a, str>,
    /// Where in `whole` its text is.
    text: Range<u32>,
    pub marked: bool,
    pub stressed: bool,
    pub has_picture: bool,
    /// Whether it shares its line with other options.
    pub inline: bool,
}

/// `="…"` holds any text at all, with JSON's escapes. Nothing in it is a label or a mark.
pub fn verbatim(text: &str) -> Option<String> {
    serde_json::from_str(text.strip_prefix('=').filter(|rest| rest.starts_with('"'))?).ok()
}

pub fn tokens<'a>(lines: &'a [Line<'a>]) -> impl Iterator<Item = Token<'a>> {
    let mut roles = Roles::default();
    let mut fences_left = lines.iter().filter(|line| is_fence(line)).count();
    let (mut in_code, mut in_details, mut answered) = (false, false, false);
    // Elsewhere, a tag on a line by itself may be an option in a quiz about HTML.
    let has_folds = lines.iter().any(|line| line.text.ends_with("</summary>"));
    without_front_matter(without_opening_comment(lines)).iter().filter_map(move |line| {
        let fence = is_fence(line);
        fences_left -= usize::from(fence);
        // A fence that never closes is a slip, and mustn't swallow the questions after it.
        if in_code || (fence && fences_left > 0) {
            in_code ^= fence;
            let gap = if line.after_break && in_code != fence { "\n" } else { "" };
            Some(Token::new(line, Kind::Code, [gap, line.indent, line.text].concat().into()))
        } else if has_folds && is_layout(line.text) {
            None
        } else if let Some(inner) = unfolded(line.text, &mut in_details) {
            answered &= !line.text.starts_with("<details");
            let token = (!inner.is_empty()).then(|| classify(line, inner.into(), &mut roles))?;
            // What a fold holds after its answer explains it.
            if answered && matches!(token.kind, Kind::Text | Kind::Bullet) {
                return Some(Token::new(line, Kind::Field(Role::Explanation), token.whole));
            }
            answered |= token.kind == Kind::Field(Role::Answer) && !token.text().is_empty();
            Some(token)
        } else {
            Some(classify(line, line.text.into(), &mut roles))
        }
    })
}

fn is_fence(line: &Line) -> bool {
    line.text.strip_prefix("```").is_some_and(|rest| !rest.contains('`'))
}

/// A program's data file may open with lines of `#` that show its layout. Headings don't come so many in a row.
fn without_opening_comment<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    const FEWEST_LINES: usize = 4;
    let is_comment = |(index, line): &(usize, &Line)| {
        (line.text == "#" || line.text.starts_with("# ")) && (*index == 0 || !line.after_break)
    };
    let (comment, rest) = lines.split_at(lines.iter().enumerate().take_while(is_comment).count());
    let stands_apart = rest.first().is_some_and(|next| next.after_break && !next.text.starts_with("# "));
    if comment.len() >= FEWEST_LINES && stands_apart { rest } else { lines }
}

/// Also without a fence around the whole file, as a chat assistant's copy button leaves it.
fn without_front_matter<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    match lines {
        [first, rest @ ..] if first.text == "---" => {
            let settings = rest
                .iter()
                .take_while(|line| line.text.split_once(':').is_some_and(|(name, _)| !name.contains(' ')))
                .count();
            rest.get(settings..).filter(|rest| rest.first().is_some_and(|line| line.text == "---")).unwrap_or(lines)
        }
        [first, inner @ .., last] if is_fence(first) && is_fence(last) && !inner.iter().any(is_fence) => inner,
        _ => lines,
    }
}

impl<'a> Token<'a> {
    pub fn new(line: &'a Line<'a>, kind: Kind, whole: Cow<'a, str>) -> Self {
        let text = span(&whole, &whole);
        Self { line, kind, whole, text, marked: false, stressed: line.stressed, has_picture: false, inline: false }
    }

    /// Without its label and marks.
    pub fn text(&self) -> &str {
        self.whole.get(self.text.start as usize..self.text.end as usize).unwrap_or_default()
    }

    /// Takes the token to be what `read` sees in the whole line.
    pub fn read_as(&mut self, read: impl FnOnce(&str) -> Seen) {
        let Seen { kind, text, marked } = read(&self.whole);
        let text = span(&self.whole, trim(text));
        (self.kind, self.text, self.marked) = (kind, text, marked);
    }
}

/// What a line was seen to be.
pub struct Seen<'a> {
    pub kind: Kind,
    /// A part of the line.
    pub text: &'a str,
    pub marked: bool,
}

impl Kind {
    pub fn with(self, text: &str) -> Seen<'_> {
        Seen { kind: self, text, marked: false }
    }

    /// For an option, whose text may still have its star or tick.
    pub fn with_option(self, text: &str) -> Seen<'_> {
        let bare = unmarked(text);
        Seen { kind: self, text: bare.unwrap_or(text), marked: bare.is_some() }
    }

    pub fn is_first_option(self) -> bool {
        matches!(self, Self::Option(label) if label.is_none_or(|label| label.place == 0))
    }
}

/// Where `part`, a slice of `whole`, lies in it.
fn span(whole: &str, part: &str) -> Range<u32> {
    let offset = |address: usize| u32::try_from(address.saturating_sub(whole.as_ptr().addr())).unwrap_or(0);
    let part = part.as_bytes().as_ptr_range();
    offset(part.start.addr())..offset(part.end.addr())
}
