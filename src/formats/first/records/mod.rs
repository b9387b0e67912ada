//! Records: questions whose parts have names. A JSON object is one, and so is a table's row under its header.

mod answer;
mod options;
pub mod value;
pub mod vocabulary;

use std::collections::HashMap;

pub use answer::is_flag;
use options::Options;
pub use options::{is_set, unpack};
use value::{Data, Value};
pub use vocabulary::Role;

use super::draft::{Counting, Draft, Key, Manuscript};
use super::labels::{Alphabet, Label, question_number};
use super::text::{is_number, trim};

const MOST_REMEMBERED: usize = 4096;

/// Remembers what each name means, because a file uses the same few over and over.
#[derive(Default)]
pub struct Roles(HashMap<String, Option<Role>>);

impl Roles {
    pub fn of(&mut self, name: &str) -> Option<Role> {
        if let Some(role) = self.0.get(name) {
            return *role;
        }
        // Prose is asked about too, and never repeats.
        if self.0.len() >= MOST_REMEMBERED {
            self.0.clear();
        }
        *self.0.entry(name.into()).or_insert_with(|| vocabulary::role(name))
    }
}

pub struct Record<'a> {
    pub line: u32,
    pub fields: Vec<(Option<Role>, &'a Value<'a>)>,
    /// JSON tells "2" from 2, and a table doesn't.
    pub typed: bool,
    /// The answer is named as an index, so it is a position and never an option's id.
    pub by_index: bool,
}

impl<'a> Record<'a> {
    fn all(&self, role: Role) -> impl Iterator<Item = &'a Value<'a>> {
        self.fields.iter().filter(move |(own, value)| *own == Some(role) && !value.is_empty()).map(|(_, value)| *value)
    }

    fn text(&self, role: Role) -> Option<&'a str> {
        self.all(role).find_map(inner_text)
    }

    /// Whether this is a question at all, rather than something that holds questions.
    pub fn is_question(&self) -> bool {
        let has = |test: fn(Role) -> bool| self.fields.iter().any(|(role, _)| role.is_some_and(test));
        let answerable =
            has(|role| matches!(role, Role::Options | Role::Answer | Role::Right | Role::Wrong | Role::Option(_)));
        self.text(Role::Prompt).is_some() || (answerable && has(|role| matches!(role, Role::Prompt | Role::Name)))
    }

    /// Whether it has several prompts, and so may hold the parts of several questions.
    pub fn lists_prompts(&self) -> bool {
        self.all(Role::Prompt).any(|prompts| match &prompts.data {
            Data::List(items) => items.first().is_some_and(|first| first.text().is_some()),
            Data::Object(entries) => entries.first().is_some_and(|(key, _)| is_number(key)),
            _ => false,
        })
    }

    /// All but the options and the answer.
    fn outline(&self) -> Draft {
        let prompts = || self.all(Role::Prompt).chain(self.all(Role::Name)).filter_map(inner_text);
        let mut draft = Draft {
            prompt: prompts().find(|text| !only_counts(text)).or_else(|| prompts().next()).unwrap_or_default().into(),
            category: self.text(Role::Category).unwrap_or_default().into(),
            explanation: self.text(Role::Explanation).unwrap_or_default().into(),
            difficulty: self.text(Role::Difficulty).and_then(vocabulary::difficulty),
            prize: self.text(Role::Prize).and_then(amount),
            has_picture: self.text(Role::Picture).is_some(),
            ..Draft::at(self.line)
        };
        if let Some(code) = self.text(Role::Code).filter(|code| code.contains([' ', '(', '\n'])) {
            draft.prompt = format!("{}\n```\n{}\n```", trim(&draft.prompt), code.trim_end());
        }
        draft
    }

    pub fn read(&self, roles: &mut Roles, manuscript: &mut Manuscript) -> Draft {
        let mut draft = self.outline();
        let (mut options, source) = self.options(roles);
        if options.texts.is_empty() && self.all(Role::Wrong).next().is_none() {
            options.take_from_prompt(&mut draft.prompt);
        }
        let answer = self.answer_field(&options, source);
        let Options { texts, mut flagged, scoring, mut ids, feedback, alphabet } = options;
        // Ids that only count the options are settled over the whole file, like any other numbers.
        let ids_count = !ids.is_empty() && ids.iter().all(|(option, id)| id.parse() == Ok(option + 1));
        if ids_count || self.by_index {
            ids.clear();
        }
        if (ids_count && !self.by_index) || alphabet == Some(Alphabet::Digits) {
            manuscript.counting = Counting::LikelyFromOne;
        }
        if flagged.is_empty() {
            flagged = if answer.is_some() { self.flag_fields(texts.len()) } else { scoring };
        }
        draft.options = texts;
        while draft.options.pop_if(|last| last.is_empty()).is_some() {}
        draft.alphabet = alphabet.unwrap_or_default();
        draft.feedback = feedback;
        draft.feedback.extend(self.fields.iter().filter_map(|(role, value)| match role {
            Some(Role::Feedback(label)) => Some((label.place, value.text()?.into())),
            _ => None,
        }));
        match answer {
            _ if !flagged.is_empty() => draft.key = Key::marked(&flagged, self.line),
            Some(answer) if self.all(Role::Wrong).next().is_some() && draft.options.is_empty() => {
                self.right_and_wrong(answer, &mut draft, roles);
                manuscript.staging.shuffle = true;
            }
            Some(answer) => self.answer(answer, &ids, &mut draft, roles),
            None => draft.take_marks(),
        }
        draft.strip_option_labels();
        draft
    }

    /// The options, and the one field that held them, if one did.
    fn options(&self, roles: &mut Roles) -> (Options, Option<&'a Value<'a>>) {
        let is_many =
            |value: &&Value| value.list().is_some() || value.entries().is_some_and(|entries| entries.len() > 1);
        if let Some(value) = self.all(Role::Options).find(is_many) {
            return (Options::of(value, roles), Some(value));
        }
        let mut options = Options::default();
        let shift = usize::from(self.fields.iter().any(|(role, _)| *role == Some(Role::OptionZero)));
        for (role, value) in &self.fields {
            let label = match role {
                Some(Role::Option(label)) => Label { place: label.place + shift, ..*label },
                Some(Role::OptionZero) => Label { alphabet: Alphabet::Latin, place: 0 },
                _ => continue,
            };
            options.place(label, inner_text(value).unwrap_or_default());
        }
        if options.texts.len() > 1 {
            options.alphabet = options.alphabet.filter(|_| shift == 0);
            return (options, None);
        }
        let mut options = Options::default();
        // Columns that are all headed "Option".
        if self.all(Role::Options).nth(1).is_some() {
            self.all(Role::Options).for_each(|value| options.push(value, roles));
            return (options, None);
        }
        let said_elsewhere = self.all(Role::Right).chain(self.all(Role::Answer)).nth(1).is_some();
        let unnamed = self
            .fields
            .iter()
            .filter(|(role, _)| matches!(role, None | Some(Role::Prompt | Role::Name | Role::Option(_))));
        let source = (self.all(Role::Options).next())
            .or_else(|| self.all(Role::Answer).find(|value| is_many(value) || (said_elsewhere && !self.typed)))
            .or_else(|| {
                unnamed.map(|(_, value)| *value).find(|value| value.list().is_some_and(|items| items.len() > 1))
            });
        let found = source.map(|value| Options::of(value, roles));
        // Beside wrong answers, a list is the options only if it says which of them is right.
        match found.filter(|found| self.all(Role::Wrong).next().is_none() || !found.flagged.is_empty()) {
            Some(found) => (found, source),
            None => (options, None),
        }
    }
}

/// "4" or "Question 4".
fn only_counts(text: &str) -> bool {
    is_number(text) || question_number(text).is_some_and(|(_, words)| words.is_empty())
}

/// A value's text, also where it is wrapped: {"text": "Why?"} or ["Why?"].
fn inner_text<'a>(value: &'a Value) -> Option<&'a str> {
    match &value.data {
        Data::List(items) if items.len() == 1 => items.first()?.text(),
        Data::Object(_) => ["text", "name", "title", "en"].iter().find_map(|key| value.get(key)?.text()),
        _ => value.text(),
    }
}

/// "₹3,20,000" or "1000". Words such as "1 crore" would change its meaning, so they make it no amount.
fn amount(text: &str) -> Option<u64> {
    let figure =
        text.trim_start_matches(|c: char| !c.is_ascii_digit()).trim_end_matches([' ', '/', '-', '€', '$', '₹', '£']);
    let figure = figure.strip_suffix(".00").or_else(|| figure.strip_suffix(".0")).unwrap_or(figure);
    figure.replace([',', ' ', '.'], "").parse().ok()
}
