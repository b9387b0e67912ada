//! A question. Loose `Fields` become a `Question` only if it can be played.

use std::{fmt, ops::Deref, sync::Arc};

use serde::{Deserialize, Serialize};

use super::Fingerprint;
use crate::words::{Message, message};

pub const MOST_OPTIONS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fields {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub category: String,
    #[serde(rename = "question")]
    pub prompt: String,
    pub options: Vec<String>,
    /// The right option's own text, so it survives a shuffle and can't be off by one.
    pub answer: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub explanation: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prize: Option<u64>,
}

/// Why some fields are not a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoPrompt,
    EmptyOption,
    TooFewOptions,
    TooManyOptions,
    AnswerIsNoOption,
}

impl Flaw {
    pub fn message(self) -> Message {
        match self {
            Self::NoPrompt => message!("problem-no-prompt"),
            Self::EmptyOption => message!("problem-empty-option"),
            Self::TooFewOptions => message!("problem-few-options"),
            Self::TooManyOptions => message!("problem-many-options"),
            Self::AnswerIsNoOption => message!("problem-no-such-option"),
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(out)
    }
}

/// Fields that can be read but no longer changed. Clones are cheap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Fields")]
pub struct Question(Arc<Fields>);

impl TryFrom<Fields> for Question {
    type Error = Flaw;

    fn try_from(fields: Fields) -> Result<Self, Flaw> {
        let Fields { prompt, options, answer, .. } = &fields;
        if prompt.trim().is_empty() {
            Err(Flaw::NoPrompt)
        } else if options.len() > MOST_OPTIONS {
            Err(Flaw::TooManyOptions)
        } else if options.iter().all(|option| Some(option) == options.first()) {
            Err(Flaw::TooFewOptions)
        } else if options.iter().any(|option| option.trim().is_empty()) {
            Err(Flaw::EmptyOption)
        } else if !options.contains(answer) {
            Err(Flaw::AnswerIsNoOption)
        } else {
            Ok(Self(Arc::new(fields)))
        }
    }
}

impl Deref for Question {
    type Target = Fields;

    fn deref(&self) -> &Fields {
        &self.0
    }
}

impl Question {
    /// Where two options have the answer's text, both are right.
    pub fn is_right(&self, option: usize) -> bool {
        self.options.get(option) == Some(&self.answer)
    }

    pub fn right_option(&self) -> usize {
        self.options.iter().position(|option| *option == self.answer).unwrap_or_default()
    }

    /// The same question with its options in another order, if `order` names each of them once.
    pub fn reordered(&self, order: &[usize]) -> Option<Self> {
        let count = self.options.len();
        (order.len() == count && (0..count).all(|position| order.contains(&position))).then(|| {
            let options = order.iter().filter_map(|&position| self.options.get(position).cloned()).collect();
            Self(Arc::new(Fields { options, ..Fields::clone(self) }))
        })
    }

    /// Hashes what is asked, whatever order the options are in.
    pub fn fingerprint(&self) -> Fingerprint {
        let asked = Fingerprint::EMPTY.with(&self.prompt).with(&self.answer);
        Fingerprint(self.options.iter().fold(0, |sum, option| asked.with(option).0.wrapping_add(sum)))
    }
}
