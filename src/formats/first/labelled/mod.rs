//! Labelled text: any quiz whose options have letters, numbers, bullets or checkboxes.
//!
//! ```text
//! 1. Which planet is closest to the Sun?
//! A) Venus
//! B) Mercury
//! Answer: B
//! ```
//!
//! Aiken, Respondus, text2qti, Markdown and what a chat assistant writes are all this one shape.
//! The answer may be a line, a star or tick, the one bold option, or a key at the end. Headings become categories.

mod answer;
mod bracketed;
mod classify;
mod field;
mod inline;
mod item;
mod key;
mod keying;
mod loose;
mod markdown;
mod named;
mod prompt;
mod roman;
mod signed;
mod style;
mod tokens;

pub use field::field;
pub use inline::options_on_one_line;
use item::{Item, value};
use tokens::{Kind, Token};

use super::detect::{MOST_LINES, too_many_questions};
use super::draft::{Counting, Draft, Manuscript};
use super::labels::{Label, bullets, serials};
use super::marks::habits;
use super::records::{Role, vocabulary};
use super::text::{Line, has_question_mark};
use crate::episode::Difficulty;

pub fn read(lines: &[Line]) -> Manuscript {
    let mut tokens = inline::split(tokens::tokens(lines), lines.len());
    // Only options that share lines can make this many.
    if tokens.len() > MOST_LINES {
        return Manuscript::refused(too_many_questions());
    }
    roman::find_options(&mut tokens);
    let mut reader = Reader::default();
    signed::find_marks(&mut tokens, &mut reader.manuscript);
    reader.manuscript.staging.shuffle = named::find_options(&mut tokens);
    if named::count_from_zero(&mut tokens) {
        reader.manuscript.counting = Counting::FromZero;
    }
    style::decide(&mut tokens);
    let mut rest = tokens.as_slice();
    while let Some((token, after)) = rest.split_first().filter(|_| !reader.manuscript.is_overfull()) {
        let taken = reader.answer_key(token, rest).unwrap_or_else(|| reader.take(token, after));
        rest = rest.get(taken..).unwrap_or_default();
    }
    reader.at_end = true;
    reader.close();
    let mut manuscript = reader.manuscript;
    if reader.numbered * 2 < manuscript.drafts.len() {
        serials::strip(manuscript.drafts.iter_mut().map(|draft| &mut draft.prompt));
    }
    if reader.unlabelled * 2 > manuscript.drafts.len() {
        bullets::strip(&mut manuscript.drafts);
    }
    habits::take(&mut manuscript);
    bracketed::take(&mut manuscript);
    manuscript
}

fn plainly_explains(token: &Token) -> bool {
    let name = token.whole.split(':').next().unwrap_or_default().to_lowercase();
    name.contains("explanation") || name.contains("feedback")
}

#[derive(Default)]
struct Reader<'a> {
    manuscript: Manuscript,
    item: Option<Item<'a>>,
    /// Lines that could still be the end of this question, a heading, or the start of the next.
    loose: Vec<&'a Token<'a>>,
    /// Whether the last line was the question's explanation, which may go on.
    explaining: bool,
    at_end: bool,
    category: String,
    /// Given before its question.
    difficulty: Option<Difficulty>,
    /// Whether "Category:" and its like stand before their questions, as the first one did.
    fields_lead: bool,
    /// The number and position of each draft since the last answer key.
    unkeyed: Vec<(Option<usize>, usize)>,
    /// How many questions had a plain number, and how many had no labels on their options.
    numbered: usize,
    unlabelled: usize,
}

impl<'a> Reader<'a> {
    /// Returns how many tokens it took: this one, and perhaps the next.
    fn take(&mut self, token: &'a Token<'a>, below: &'a [Token<'a>]) -> usize {
        let next = below.first();
        let was_explaining = std::mem::take(&mut self.explaining);
        let starts_options = next.is_some_and(|next| next.kind.is_first_option());
        let item = self.item.as_mut();
        match (token.kind, item) {
            // "Question 4", and below it "Question: Why?".
            (Kind::Question(None), Some(item)) if item.number.is_some() && item.is_in_prompt() => {
                item.prompt.push(token)
            }
            (_, Some(item)) if self.loose.is_empty() && !starts_options && item.is_answered_by(token) => {
                let answer = match token.kind {
                    Kind::Option(Some(label)) => format!("Option {}", label.place + 1),
                    _ => token.text().to_owned(),
                };
                item.answer = Some((answer, token.line.number));
            }
            // An explanation may go through the options again.
            (Kind::Option(Some(_)), Some(item)) if was_explaining && item.answer.is_some() && item.has_options() => {
                item.draft.explanation.extend(["\n", &*token.whole]);
                self.explaining = true;
            }
            (Kind::Question(number), _) => self.open(vec![token], number),
            (Kind::Option(label), _) => self.option(token, label),
            (Kind::Field(role @ (Role::Answer | Role::Explanation)), _) if token.text().is_empty() => {
                return 1 + usize::from(self.field_with_value_below(role, below));
            }
            // Before the options, "Note: …" and "Error message: …" are part of what is asked.
            (Kind::Field(Role::Explanation), Some(item)) if item.is_in_prompt() && !plainly_explains(token) => {
                item.prompt.push(token)
            }
            (Kind::Field(role), _) => self.field(role, value(token), token.line),
            (Kind::Divider, item) => {
                let awaits_answer = item.is_some_and(|item| item.has_options() && item.answer.is_none());
                if !(awaits_answer && next.is_some_and(|next| matches!(next.kind, Kind::Field(_) | Kind::Divider))) {
                    self.close();
                }
            }
            (Kind::Remark, Some(item)) if item.has_options() && item.answer.is_none() && !token.line.after_break => {
                item.draft.feedback.push((item.draft.options.len() - 1, value(token)));
            }
            (Kind::Remark, Some(item)) if token.whole.starts_with("...") => item.draft.explanation = value(token),
            (Kind::Text | Kind::Code | Kind::Remark, Some(item)) if item.is_in_prompt() => item.prompt.push(token),
            (Kind::Text, Some(item))
                if was_explaining && !token.line.after_break && !starts_options && !has_question_mark(token.text()) =>
            {
                item.draft.explanation.extend([" ", token.text()]);
                self.explaining = true;
            }
            _ => self.loose.push(token),
        }
        1
    }

    fn option(&mut self, token: &'a Token<'a>, label: Option<Label>) {
        // Bullets have no order to show where a list ends, so any words between two end it.
        let interrupted = label.is_none() && self.loose.iter().any(|token| token.kind != Kind::Code);
        let goes_on = self.item.as_ref().is_some_and(|item| item.takes(label) && !(interrupted && item.has_options()));
        if !goes_on {
            let prompt = self.take_prompt();
            self.open(prompt, None);
        }
        if let Some(item) = &mut self.item {
            item.continue_option(&std::mem::take(&mut self.loose), &mut self.manuscript);
            item.start_at(token.line.number);
            item.add_option(token, &mut self.manuscript);
        }
    }

    /// Returns whether the next line was the value of a field that has none on its own.
    fn field_with_value_below(&mut self, role: Role, below: &[Token]) -> bool {
        let has_options = self.item.as_ref().is_some_and(Item::has_options);
        // A field that was left empty mustn't take the next question's prompt.
        let heads_options = has_options && below.get(1).is_some_and(|after| after.kind.is_first_option());
        let could_be_value = |next: &Token| match role {
            Role::Answer => self.item.as_ref().is_some_and(|item| item.is_answered_by(next)),
            _ => !has_question_mark(next.text()),
        };
        let value = below.first().filter(|next| match next.kind {
            Kind::Text => !heads_options || could_be_value(next),
            Kind::Option(_) => has_options,
            _ => false,
        });
        value.inspect(|value| self.field(role, value.whole.to_string(), value.line)).is_some()
    }

    fn field(&mut self, role: Role, text: String, line: &Line) {
        if role == Role::Answer && self.item.as_ref().is_none_or(|item| item.answer.is_some()) {
            let prompt = self.take_prompt();
            self.open(prompt, None);
        }
        self.fields_lead |= self.item.is_none()
            && self.manuscript.drafts.is_empty()
            && matches!(role, Role::Category | Role::Difficulty);
        let is_own = self.item.as_ref().is_some_and(|item| {
            !item.has_options() || !(line.after_break || (self.fields_lead && role == Role::Category))
        });
        match (role, &mut self.item) {
            (Role::Answer, Some(item)) => {
                item.continue_option(&std::mem::take(&mut self.loose), &mut self.manuscript);
                item.start_at(line.number);
                item.answer = Some((text, line.number));
            }
            (Role::Explanation, Some(item)) => {
                let joint = if item.draft.explanation.is_empty() { "" } else { "\n" };
                item.draft.explanation.extend([joint, &text]);
                self.explaining = true;
            }
            (Role::Category, Some(item)) if is_own => item.draft.category = text,
            (Role::Difficulty, Some(item)) if is_own => item.draft.difficulty = vocabulary::difficulty(&text),
            (Role::Category, _) => {
                self.close();
                self.category = text;
            }
            (Role::Difficulty, _) => self.difficulty = vocabulary::difficulty(&text),
            (Role::Name, _) => {
                self.close();
                if self.manuscript.drafts.is_empty() {
                    self.manuscript.title.get_or_insert(text);
                }
            }
            _ => {}
        }
    }

    fn open(&mut self, prompt: Vec<&'a Token<'a>>, number: Option<usize>) {
        self.close();
        let line = prompt.first().map_or(1, |token| token.line.number);
        // With no number or blank line before it, a prompt's first lines may be the end of the question before.
        let starts_unclearly = |first: &&Token| first.kind == Kind::Text && !first.line.after_break;
        if prompt.len() > 1 && prompt.first().is_some_and(starts_unclearly) && !self.manuscript.drafts.is_empty() {
            let hint = "If one is something else, start it with “Explanation:” or “Category:”.";
            self.manuscript.warn(line, format!("These {} lines were read as one question.", prompt.len()), hint);
        }
        let draft = Draft { category: self.category.clone(), difficulty: self.difficulty.take(), ..Draft::at(line) };
        self.item = Some(Item::new(draft, number, prompt));
    }

    /// Ends the question, and finds a place for each loose line.
    fn close(&mut self) {
        let mut item = self.item.take();
        if let Some(item) = &mut item {
            let options = item.take_options_below(&self.loose);
            self.loose.drain(..options);
        }
        let mut strays = self.place_loose_lines(item.as_mut());
        if let Some(item) = item {
            self.numbered += usize::from(item.number.is_some());
            self.unlabelled += usize::from(!item.has_options());
            self.unkeyed.push((item.number, self.manuscript.drafts.len()));
            let draft = item.finish(&mut self.manuscript.problems);
            self.manuscript.drafts.push(draft);
        }
        self.manuscript.drafts.append(&mut strays);
    }
}
