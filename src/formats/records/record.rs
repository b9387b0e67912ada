//! One question's named parts, and all that they say besides its options and answer.

use super::pictures::is_address;
use super::value::{Data, Value};
use crate::episode::MOST_OPTIONS;
use crate::formats::draft::Draft;
use crate::formats::serial::Serial;
use crate::formats::text::{alike, asks, has_question_mark, is_number, trim};
use crate::formats::vocabulary::{self, Role};

#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// Empty where the role was found from what the field holds.
    pub name: &'a str,
    pub role: Option<Role>,
    pub value: &'a Value<'a>,
}

impl<'a> Field<'a> {
    pub fn unnamed(role: Option<Role>, value: &'a Value<'a>) -> Self {
        Self { name: "", role, value }
    }

    pub fn name_has(&self, parts: &[&str]) -> bool {
        let has =
            |part: &str| self.name.as_bytes().windows(part.len()).any(|own| own.eq_ignore_ascii_case(part.as_bytes()));
        parts.iter().any(|part| has(part))
    }
}

pub struct Record<'a> {
    pub line: u32,
    pub fields: Vec<Field<'a>>,
    /// JSON tells "2" from 2, and a table doesn't.
    pub is_typed: bool,
}

impl<'a> Record<'a> {
    /// The fields with this role, empty ones too.
    pub fn with(&self, role: Role) -> impl Iterator<Item = &Field<'a>> + Clone {
        self.fields.iter().filter(move |field| field.role == Some(role))
    }

    /// The values with this role that hold something.
    pub fn all(&self, role: Role) -> impl Iterator<Item = &'a Value<'a>> + Clone {
        self.with(role).map(|field| field.value).filter(|value| !value.is_empty())
    }

    pub fn has(&self, role: Role) -> bool {
        self.all(role).next().is_some()
    }

    pub fn has_answer(&self) -> bool {
        self.has(Role::Answer) || self.has(Role::Right)
    }

    pub fn text(&self, role: Role) -> Option<&'a str> {
        self.all(role).find_map(Value::inner_text)
    }

    /// Whether this is a question at all, rather than something that holds questions.
    pub fn is_question(&self) -> bool {
        let has = |test: fn(Role) -> bool| self.fields.iter().any(|field| field.role.is_some_and(test));
        let is_answerable = has(|role| {
            matches!(role, Role::Options | Role::Answer | Role::Right | Role::Wrong | Role::Also | Role::Option(_))
        });
        let holds_questions =
            |prompts: &Value| prompts.children().any(|item| item.children().any(|part| part.list().is_some()));
        // `"questions": 12` says how many something else has.
        let counts = |field: &Field| matches!(field.value.data, Data::Number(_)) && field.name.ends_with('s');
        !self.all(Role::Prompt).any(holds_questions)
            && !self.with(Role::Prompt).any(counts)
            && (self.text(Role::Prompt).is_some()
                || (is_answerable && has(|role| matches!(role, Role::Prompt | Role::Name))))
    }

    /// Whether a list in it has items with prompts or answers of their own.
    pub fn holds_questions(&self) -> bool {
        let first_items = self.fields.iter().filter_map(|field| field.value.list()?.first()?.entries());
        first_items.flatten().any(|(name, _)| matches!(vocabulary::role(name), Some(Role::Prompt | Role::Options)))
    }

    /// A card's front is its prompt and its back its answer, unless they are pictures or measures.
    pub fn name_sides(&mut self) {
        let sides = (!self.has(Role::Prompt)).then(|| vocabulary::sides(self.fields.iter().map(|field| field.name)));
        let Some((front, back)) = sides.flatten() else { return };
        let text = |side: usize| self.fields.get(side).and_then(|field| field.value.inner_text());
        let is_words = |text: &str| text.contains(' ') || !is_address(text);
        let is_card = text(front).is_some_and(|text| text.contains(char::is_alphabetic) || text.contains(' '))
            && [front, back].into_iter().all(|side| text(side).is_some_and(is_words));
        let has_answer = self.has_answer();
        for (position, field) in self.fields.iter_mut().enumerate().filter(|_| is_card) {
            if position == front {
                field.role = Some(Role::Prompt);
            } else if position == back && !has_answer {
                field.role = Some(Role::Answer);
            }
        }
    }

    /// Of a "name", a "title" and a "text", the one that reads most like a prompt.
    fn prompt(&self) -> Option<&'a str> {
        let texts = |role| self.all(role).filter_map(Value::inner_text);
        let stated = texts(Role::Prompt).find(|text| !only_counts(text));
        let others = texts(Role::Prompt).chain(texts(Role::Name));
        stated.or_else(|| others.min_by_key(|text| (only_counts(text), !asks(text), !text.contains(' '))))
    }

    /// In a language that we don't know, the prompt is the text that asks, or the longest beside named options.
    pub fn name_prompt(&mut self) {
        if self.has(Role::Prompt) || self.is_question() {
            return;
        }
        let is_list = |value: &Value| value.list().is_some_and(|items| (2..=MOST_OPTIONS).contains(&items.len()));
        let is_named = (self.has(Role::Options) || self.has(Role::Wrong)) && self.has_answer();
        let is_option =
            |item: &Value| item.children().all(|part| part.text().is_some_and(|text| !has_question_mark(text)));
        let has_options = self.fields.iter().any(|field| is_list(field.value) && field.value.children().all(is_option));

        let weight = |field: &Field| field.value.text().map(|text| (has_question_mark(text), text.len()));
        let unnamed = self.fields.iter_mut().filter(|field| matches!(field.role, None | Some(Role::Name)));
        let best = unnamed.max_by_key(|field| weight(field));
        if let Some(field) =
            best.filter(|field| weight(field).is_some_and(|(asks, _)| is_named || (asks && has_options)))
        {
            field.role = Some(Role::Prompt);
        }
    }

    /// All but the options and the answer.
    pub fn outline(&self) -> Draft {
        // A "round" beside a category is a stage of the game, and its number says nothing.
        let round = || {
            let field =
                self.fields.iter().find(|field| ["round", "deck"].iter().any(|name| alike(field.name, name)))?;
            field.value.text().filter(|text| !only_counts(text))
        };
        let mut draft = Draft {
            prompt: self.prompt().unwrap_or_default().into(),
            category: self.text(Role::Category).or_else(round).unwrap_or_default().into(),
            explanation: self.text(Role::Explanation).unwrap_or_default().into(),
            difficulty: self.text(Role::Difficulty).and_then(vocabulary::difficulty),
            prize: self.text(Role::Prize).and_then(amount),
            ..Draft::at(self.line)
        };
        if let Some(code) = self.text(Role::Code).filter(|code| code.contains([' ', '(', '\n'])) {
            draft.prompt = format!("{}\n```\n{}\n```", trim(&draft.prompt), code.trim_end());
        }
        draft
    }
}

/// "4" or "Question 4".
pub fn only_counts(text: &str) -> bool {
    is_number(trim(text)) || (text.len() < 24 && Serial::of(trim(text)).is_some_and(|serial| serial.rest.is_empty()))
}

/// "₹3,20,000" or "1000". Words such as "1 crore" would change its meaning, so they make it no amount.
fn amount(text: &str) -> Option<u64> {
    let figure =
        text.trim_start_matches(|c: char| !c.is_ascii_digit()).trim_end_matches([' ', '/', '-', '€', '$', '₹', '£']);
    let figure = figure.strip_suffix(".00").or_else(|| figure.strip_suffix(".0")).unwrap_or(figure);
    figure.replace([',', ' ', '.'], "").parse().ok()
}
