//! Which of a record's fields gives its answer, and what that field says.

use super::options::{Options, is_set};
use super::value::{Data, Value};
use super::{Record, Role, Roles, inner_text, vocabulary};
use crate::formats::first::draft::{Draft, Key};
use crate::formats::first::meaning::Meaning;
use crate::formats::first::text::{alike, is_number, trim};

pub fn is_flag(value: &Value) -> bool {
    let is_word = |text: &str| {
        ["", "0", "1", "yes", "no", "y", "n", "correct", "incorrect"]
            .iter()
            .any(|word| trim(text).eq_ignore_ascii_case(word))
    };
    value.text().is_some_and(|text| vocabulary::truth(text).is_some() || is_word(text))
}

fn set_flags<'a>(flags: impl Iterator<Item = &'a Value<'a>>) -> Vec<usize> {
    flags.enumerate().filter(|(_, flag)| is_set(flag)).map(|(option, _)| option).collect()
}

impl<'a> Record<'a> {
    /// "solution", "key" and "isCorrect" may mean something else, so of several fields the one that fits best counts.
    /// `source` is the field that holds the options.
    pub(super) fn answer_field(&self, options: &Options, source: Option<&Value>) -> Option<&'a Value<'a>> {
        let misfit = |value: &&Value| {
            let Some(text) = value.text() else { return (1, 0) };
            let meaning = Meaning::of(text, &options.texts, options.alphabet.unwrap_or_default());
            match value.data {
                _ if meaning.text.is_some() && !is_number(text) => (0, 0),
                Data::Text(_) if meaning.text.is_some() && self.typed => (0, 0),
                _ if meaning.is_something() && !meaning.stray_words && !options.texts.is_empty() => (1, 0),
                Data::Bool(_) | Data::Number(_) => (3, 0),
                _ => (2, text.len()),
            }
        };
        let is_other = |value: &&Value| source.is_none_or(|source| !std::ptr::eq(source, *value));
        let fields = || self.all(Role::Right).chain(self.all(Role::Answer)).filter(is_other);
        let best = if fields().nth(1).is_some() { fields().min_by_key(misfit) } else { fields().next() };
        best.or_else(|| self.short_answer(options))
    }

    /// The options that are flagged, where each has a field of its own for that: "correct1", "correct2".
    pub(super) fn flag_fields(&self, options: usize) -> Vec<usize> {
        let flags = || self.fields.iter().filter(|(role, _)| *role == Some(Role::Right)).map(|(_, value)| *value);
        let is_one_each = flags().count() == options && options > 1 && flags().all(is_flag);
        if is_one_each { set_flags(flags()) } else { Vec::new() }
    }

    /// Beside "option0", the answer "option1" names the second.
    fn named_from_zero(&self, answer: &str, roles: &mut Roles) -> Option<usize> {
        let is_name = answer.ends_with(|c: char| c.is_ascii_digit())
            && answer.starts_with(char::is_alphabetic)
            && answer.len() > 3;
        self.fields.iter().find(|(role, _)| is_name && *role == Some(Role::OptionZero))?;
        match roles.of(answer)? {
            Role::OptionZero => Some(0),
            Role::Option(label) => Some(label.place + 1),
            _ => None,
        }
    }

    /// Beside "q", a lone "a" is the answer. Failing that, so is a field of any name that repeats an option.
    fn short_answer(&self, options: &Options) -> Option<&'a Value<'a>> {
        let lettered = self.fields.iter().filter(|(role, _)| matches!(role, Some(Role::Option(_))));
        let mut lone = lettered.filter(|(_, value)| options.alphabet.is_none() && value.text().is_some());
        let repeats = |value: &Value| match &value.data {
            Data::Text(text) => !is_number(text) && options.texts.iter().any(|option| option == text),
            _ => false,
        };
        let found = lone.next().filter(|_| lone.next().is_none());
        found
            .or_else(|| self.fields.iter().find(|(role, value)| role.is_none() && !value.is_empty() && repeats(value)))
            .map(|(_, value)| *value)
    }

    pub(super) fn right_and_wrong(&self, answer: &Value, draft: &mut Draft, roles: &mut Roles) {
        let packed = self.all(Role::Wrong).nth(1).is_none();
        let is_only_column = self.fields.iter().filter(|(role, _)| *role == Some(Role::Wrong)).count() == 1;
        for wrong in self.all(Role::Wrong) {
            if wrong.list().is_some() || (packed && is_only_column && !self.typed) {
                draft.options.extend(Options::of(wrong, roles).texts);
            } else {
                draft.options.extend(inner_text(wrong).map(Into::into));
            }
        }
        draft.put_first(inner_text(answer).unwrap_or_default().into());
        if answer.list().is_some_and(|answers| answers.len() > 1) {
            draft.key = Key::several(answer.line);
        }
    }

    pub(super) fn answer(&self, answer: &Value, ids: &[(usize, String)], draft: &mut Draft, roles: &mut Roles) {
        let flags: Vec<&Value> = match &answer.data {
            Data::List(items) => items.iter().collect(),
            Data::Object(entries)
                if !entries.iter().any(|(key, _)| matches!(roles.of(key), Some(Role::Id | Role::Name))) =>
            {
                entries.iter().map(|(_, value)| value).collect()
            }
            _ => Vec::new(),
        };
        if flags.len() >= draft.options.len().max(2) && flags.iter().all(|flag| is_flag(flag)) {
            draft.key = Key::marked(&set_flags(flags.into_iter()), answer.line);
            return;
        }
        let single = match &answer.data {
            Data::List(items) if items.len() > 1 => return draft.key = Key::several(answer.line),
            Data::Object(entries) => {
                let named = entries.iter().find(|(key, _)| matches!(roles.of(key), Some(Role::Answer | Role::Name)));
                named.or(entries.first()).map(|(_, value)| value)
            }
            _ => flags.first().copied(),
        };
        let answer = single.unwrap_or(answer);
        let text = trim(answer.text().unwrap_or_default());
        if let Some(truth) = vocabulary::truth(text).filter(|_| draft.options.is_empty()) {
            draft.true_or_false(truth);
        } else if let Some(option) = self.named_from_zero(text, roles) {
            draft.key = Key::Option(option);
        } else if let Some((option, _)) = ids.iter().find(|(_, id)| alike(id, text)) {
            draft.key = Key::Option(*option);
        } else {
            let likely_text = self.typed && !matches!(answer.data, Data::Number(_));
            draft.key = Key::Written { text: text.into(), line: answer.line, likely_text };
        }
    }
}
