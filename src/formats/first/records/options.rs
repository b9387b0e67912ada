//! The options of a record, in the shapes that JSON and packed cells give them.

use super::value::{Data, Entry, Value};
use super::{Role, Roles, vocabulary};
use crate::formats::first::labelled;
use crate::formats::first::labels::{Alphabet, Label, option_label, strip_option_labels};
use crate::formats::first::text::trim;

const SCORES: [&str; 7] = ["score", "points", "weight", "fraction", "valid", "isValid", "status"];

#[derive(Default)]
pub struct Options {
    pub texts: Vec<String>,
    /// Those with a flag that says they are right.
    pub flagged: Vec<usize>,
    /// Those that score, which counts only where nothing else gives the answer.
    pub scoring: Vec<usize>,
    /// What an answer may call each by.
    pub ids: Vec<(usize, String)>,
    pub feedback: Vec<(usize, String)>,
    /// What their keys count them in.
    pub alphabet: Option<Alphabet>,
}

impl Options {
    /// A list, an object keyed by letter or by text, or one cell with all of them in it.
    pub fn of(value: &Value, roles: &mut Roles) -> Self {
        let mut options = Self::default();
        let value = unwrapped(value, roles).unwrap_or(value);
        match &value.data {
            Data::List(items) => items.iter().for_each(|item| options.push(item, roles)),
            Data::Object(entries) => entries.iter().for_each(|entry| options.push_keyed(entry, roles)),
            _ => options.take_from_cell(trim(value.text().unwrap_or_default()), roles),
        }
        options
    }

    /// A program that saves a table may print an object into the cell: `{"A": "Venus", "B": "Mars"}`.
    fn take_from_cell(&mut self, cell: &str, roles: &mut Roles) {
        let printed = cell.starts_with('{').then(|| crate::formats::first::json::parse(cell).ok()).flatten();
        match printed.as_deref() {
            Some([Value { data: Data::Object(entries), .. }]) => {
                entries.iter().for_each(|entry| self.push_keyed(entry, roles))
            }
            _ => self.texts = unpack(cell),
        }
    }

    /// A program that only prints its questions keeps their options in the same text: "Why?\n(a) This\n(b) That".
    pub fn take_from_prompt(&mut self, prompt: &mut String) {
        let lines: Vec<&str> = prompt.lines().map(trim).filter(|line| !line.is_empty()).collect();
        let is_first = |line: &&str| option_label(line).is_some_and(|(label, _)| label.place == 0);
        let Some((asked, listed)) = lines.iter().rposition(is_first).filter(|&at| at > 0).map(|at| lines.split_at(at))
        else {
            return;
        };
        let mut texts: Vec<String> = listed.iter().map(|&line| line.into()).collect();
        if let Some(alphabet) = strip_option_labels(&mut texts) {
            (self.texts, self.alphabet, *prompt) = (texts, Some(alphabet), asked.join("\n"));
        }
    }

    /// Puts an option where its label says, whatever order the keys or columns come in.
    pub fn place(&mut self, label: Label, text: &str) {
        if self.texts.len() <= label.place {
            self.texts.resize(label.place + 1, String::new());
        }
        if let Some(slot) = self.texts.get_mut(label.place).filter(|slot| slot.is_empty()) {
            *slot = trim(text).into();
        }
        self.alphabet = Some(label.alphabet);
    }

    pub fn push(&mut self, item: &Value, roles: &mut Roles) {
        let position = self.texts.len();
        let text = match &item.data {
            Data::Object(entries) => self.read_object(entries, roles),
            Data::List(pair) => {
                self.flagged.extend(pair.get(1).is_some_and(is_set).then_some(position));
                pair.first().and_then(Value::text)
            }
            _ => item.text(),
        };
        self.texts.push(trim(text.unwrap_or_default()).into());
    }

    fn push_keyed(&mut self, (key, value): &Entry, roles: &mut Roles) {
        let position = self.texts.len();
        match (roles.of(key), &value.data) {
            (_, Data::Bool(right)) => {
                self.flagged.extend(right.then_some(position));
                self.texts.push(key.to_string());
            }
            (Some(Role::Right), _) if position > 0 || value.text().is_some() => {
                self.flagged.push(position);
                self.push(value, roles);
            }
            (Some(Role::Wrong), Data::List(items)) => items.iter().for_each(|item| self.push(item, roles)),
            (Some(Role::Option(label)), Data::Text(_) | Data::Number(_)) if self.ids.is_empty() => {
                self.place(label, value.text().unwrap_or_default());
            }
            _ => {
                self.ids.push((position, key.to_string()));
                self.push(value, roles);
            }
        }
    }

    /// Notes an option object's flag, id and feedback, and returns its text.
    fn read_object<'a>(&mut self, entries: &'a [Entry], roles: &mut Roles) -> Option<&'a str> {
        let position = self.texts.len();
        // {"Mars": true}
        if let [(text, Value { data: Data::Bool(right), .. })] = entries
            && roles.of(text).is_none()
        {
            self.flagged.extend(right.then_some(position));
            return Some(text);
        }
        let mut texts: Vec<(bool, &str)> = Vec::new();
        for (key, value) in entries {
            let Some(text) = value.text() else { continue };
            match roles.of(key) {
                _ if SCORES.contains(&key.as_ref()) => {
                    let scores = is_set(value) || text.parse::<f64>().is_ok_and(|score| score > 0.0);
                    self.scoring.extend(scores.then_some(position));
                }
                Some(Role::Right) if key == "key" => self.ids.push((position, text.into())),
                Some(Role::Right) => self.flagged.extend(is_set(value).then_some(position)),
                Some(Role::Answer | Role::Name) if entries.len() > 1 && value.data == Data::Bool(true) => {
                    self.flagged.push(position);
                }
                _ if matches!(value.data, Data::Bool(_)) && entries.len() > 1 => {}
                Some(Role::Id) => self.ids.push((position, text.into())),
                Some(Role::Explanation) => self.feedback.push((position, text.into())),
                Some(Role::Aside | Role::Picture) => {}
                role => texts.push((role.is_some(), text)),
            }
        }
        // In {"label": "B", "text": "Mars"}, the letter is what the answer calls it by.
        let is_own_label = |text: &str| {
            option_label(&format!("{text})")).is_some_and(|(label, rest)| label.place == position && rest.is_empty())
        };
        if texts.len() > 1
            && let Some(index) = texts.iter().position(|(_, text)| is_own_label(text))
        {
            self.ids.push((position, texts.remove(index).1.into()));
        }
        texts.iter().find(|(known, _)| *known).or(texts.first()).map(|(_, text)| *text)
    }
}

/// The options within `[{"a": "Venus", "b": "Mars"}]` or `{"text": ["Venus", "Mars"], "label": ["A", "B"]}`.
fn unwrapped<'a>(value: &'a Value<'a>, roles: &mut Roles) -> Option<&'a Value<'a>> {
    match value.list() {
        Some([only]) => {
            let lettered = only.entries()?.iter().filter(|(key, _)| matches!(roles.of(key), Some(Role::Option(_))));
            (lettered.count() > 1).then_some(only)
        }
        _ => ["text", "en"].iter().find_map(|key| value.get(key)).filter(|texts| texts.list().is_some()),
    }
}

pub fn is_set(flag: &Value) -> bool {
    flag.text().is_some_and(|text| {
        vocabulary::truth(text) == Some(true)
            || ["1", "yes", "y", "x", "correct"].iter().any(|word| trim(text).eq_ignore_ascii_case(word))
    })
}

/// Several options in one cell: one a line, a list as a program prints it, or with something between them.
pub fn unpack(cell: &str) -> Vec<String> {
    let cell = trim(cell);
    if cell.starts_with('[')
        && let Ok(values) = crate::formats::first::json::parse(cell)
        && let [Value { data: Data::List(items), .. }] = values.as_slice()
    {
        return items.iter().map(|item| item.text().unwrap_or_default().into()).collect();
    }
    if let Some(options) = labelled::options_on_one_line(cell) {
        return options;
    }
    let separator = ["\n", "||", "|", ";", ","].into_iter().find(|separator| cell.contains(separator));
    cell.split(separator.unwrap_or("\n")).map(trim).filter(|part| !part.is_empty()).map(Into::into).collect()
}
