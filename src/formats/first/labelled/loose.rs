//! Lines with no label: a prompt, a heading, the rest of an option, an explanation, or nothing to do with the quiz.

use super::Reader;
use super::item::{Item, join};
use super::tokens::{Kind, Token};
use crate::episode::MOST_QUESTIONS;
use crate::formats::first::draft::{Draft, Key};
use crate::formats::first::text::{Line, asks, has_question_mark, is_heading, quoted, starts_small};

/// A longer line with a question mark is more likely a remark than a question that has lost its options.
const LONGEST_OPEN_QUESTION: usize = 60;
const GIVE_IT_A_PLACE: &str =
    "If it belongs to a question, put it before the options, or start it with “Explanation:”.";

fn same_paragraph(above: &&Token, own: &&Token) -> bool {
    match (above.kind, own.kind) {
        (Kind::Heading, _) | (_, Kind::Heading) => false,
        (Kind::Code, Kind::Code) => true,
        _ => !own.line.after_break,
    }
}

impl<'a> Reader<'a> {
    /// The loose lines that are the prompt of a question with no number: the last paragraph, or from the one that asks.
    pub(super) fn take_prompt(&mut self) -> Vec<&'a Token<'a>> {
        let last = |test: &dyn Fn(&Token) -> bool| self.loose.iter().rposition(|token| test(token));
        let heading = last(&|token| token.kind == Kind::Heading);
        let asking = last(&|token| token.kind == Kind::Text && asks(token.text()));
        let heading_asks = heading.and_then(|heading| self.loose.get(heading)).is_some_and(|token| asks(token.text()));
        let heading_is_prompt = heading_asks || (heading.is_some() && asking < heading);
        let start = if heading_is_prompt { heading } else { self.paragraph_start(asking) };
        // With no blank lines, the options below an answer run up to the next prompt.
        let awaits_options = self.item.as_ref().is_some_and(Item::awaits_options) && self.loose.len() > 2;
        let after_options = awaits_options.then(|| asking.unwrap_or(self.loose.len() - 1));
        self.loose.split_off(start.or(after_options).unwrap_or(0))
    }

    /// Where the paragraph starts that holds the line which asks, or else the last line of text.
    fn paragraph_start(&self, asking: Option<usize>) -> Option<usize> {
        let end = asking.or_else(|| self.loose.iter().rposition(|token| token.kind == Kind::Text));
        let is_first = self.item.is_none() && self.manuscript.drafts.is_empty();
        let opens = |pair: &[&Token]| {
            let [above, own] = pair else { return false };
            let is_title = is_first && above.line.number == 1 && is_heading(above.text()) && !starts_small(own.text());
            let is_code = above.kind == Kind::Code || own.kind == Kind::Code;
            is_title || above.kind == Kind::Heading || (own.line.after_break && !is_code)
        };
        self.loose.get(..=end?)?.windows(2).rposition(opens).map(|above| above + 1)
    }

    /// `item` is the question that they follow. Returns the drafts of those that are questions we can't play.
    pub(super) fn place_loose_lines(&mut self, item: Option<&mut Item>) -> Vec<Draft> {
        let loose = std::mem::take(&mut self.loose);
        let is_start = item.is_none() && self.manuscript.drafts.is_empty();
        let ends_numbered = self.at_end && item.as_ref().is_some_and(|item| item.number.is_some());
        // Only the first paragraph can still belong to the question.
        let mut owner = item.filter(|item| item.draft.explanation.is_empty());
        let mut strays = Vec::new();
        for paragraph in loose.chunk_by(same_paragraph).filter_map(Paragraph::new) {
            let Line { number: line, after_break, .. } = *paragraph.first.line;
            // Before the first question or after the last numbered one, it is only talk: "Would you like more?"
            let is_talk = is_start || (ends_numbered && after_break);
            match owner.take() {
                _ if strays.len() > MOST_QUESTIONS => break,
                Some(item) if paragraph.wraps() && item.answer.is_none() => {
                    item.continue_option(paragraph.tokens, &mut self.manuscript)
                }
                _ if paragraph.asks() && !is_talk => strays.push(Draft { prompt: paragraph.text, ..Draft::at(line) }),
                _ if paragraph.is_heading(is_start) => self.take_heading(&paragraph.text, is_start),
                Some(item) if !after_break || paragraph.first.kind == Kind::Remark => {
                    item.draft.explanation = paragraph.text
                }
                _ if paragraph.text.contains("[[") => {
                    strays.push(Draft { key: Key::other_kind("a fill-in", line), ..Draft::at(line) })
                }
                _ => {
                    let message = format!("{} is not part of a question, and was skipped.", quoted(&paragraph.text));
                    self.manuscript.warn(line, message, GIVE_IT_A_PLACE);
                }
            }
        }
        strays
    }

    fn take_heading(&mut self, text: &str, is_start: bool) {
        let name = text.trim_end_matches(':').to_owned();
        if is_start && self.manuscript.title.is_none() {
            self.manuscript.title = Some(name);
        } else {
            self.category = name;
        }
    }
}

struct Paragraph<'a> {
    tokens: &'a [&'a Token<'a>],
    first: &'a Token<'a>,
    text: String,
}

impl<'a> Paragraph<'a> {
    fn new(tokens: &'a [&'a Token<'a>]) -> Option<Self> {
        Some(Self { tokens, first: tokens.first()?, text: join(tokens) })
    }

    /// Whether it goes on with the line above.
    fn wraps(&self) -> bool {
        self.first.kind == Kind::Code || (!self.first.line.after_break && starts_small(&self.text))
    }

    /// Whether it is a question with no options.
    fn asks(&self) -> bool {
        let is_remark =
            self.tokens.len() == 1 && self.text.len() >= LONGEST_OPEN_QUESTION && self.first.kind != Kind::Heading;
        !is_remark && self.tokens.iter().any(|token| token.kind != Kind::Code && has_question_mark(token.text()))
    }

    fn is_heading(&self, is_start: bool) -> bool {
        let stands_apart = is_start || self.first.line.after_break || self.first.stressed;
        self.first.kind == Kind::Heading || (self.tokens.len() == 1 && stands_apart && is_heading(&self.text))
    }
}
