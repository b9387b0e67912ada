//! An episode, valid by construction, and what is said about the file it came from.
//! Its serde form is our own JSON: the one format that the page, storage, links and backups know.

mod editable;
mod hash;
mod ladder;
mod problem;
mod question;
mod report;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::words::{Message, message};

pub use editable::Editable;
pub use hash::Fingerprint;
pub use ladder::{Currency, Ladder, LadderFlaw, OwnLadder};
pub use problem::{Problem, Severity};
pub use question::{Difficulty, Fields, Flaw, MOST_OPTIONS, Question};
pub use report::{Answers, Choices, Doubt, Example, Group, Report, WayToRead};

pub const JSON_VERSION: u32 = 1;
pub const MOST_QUESTIONS: usize = 100_000;
pub const MOST_FILE_BYTES: usize = 20 * 1024 * 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Classic,
    Crorepati,
    Practice,
    Party,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Crorepati, Self::Practice, Self::Party];

    /// As a file writes it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Crorepati => "crorepati",
            Self::Practice => "practice",
            Self::Party => "party",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Classic => message!("mode-classic"),
            Self::Crorepati => message!("mode-crorepati"),
            Self::Practice => message!("mode-practice"),
            Self::Party => message!("mode-party"),
        }
    }
}

/// How an episode asks to be played. The player can overrule it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Staging {
    pub mode: Option<Mode>,
    pub shuffle: bool,
    pub ladder: Option<OwnLadder>,
}

/// A title and at least one question. Clones share the questions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json", into = "Json")]
pub struct Episode {
    pub title: String,
    pub staging: Staging,
    questions: Arc<Vec<Question>>,
}

impl Episode {
    pub fn new(title: String, staging: Staging, questions: Vec<Question>) -> Option<Self> {
        (!questions.is_empty()).then(|| Self { title, staging, questions: Arc::new(questions) })
    }

    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// Hashes the prompts, options and right answers, so that a new title or file name changes nothing.
    pub fn fingerprint(&self) -> Fingerprint {
        self.questions.iter().fold(Fingerprint::EMPTY, |hash, question| {
            let with_prompt = hash.with(&question.prompt).with(&question.answer);
            question.options.iter().fold(with_prompt, |hash, option| hash.with(option))
        })
    }

    /// Whether the right answer's position would give it away.
    pub fn needs_shuffling(&self) -> bool {
        // Two or three questions often share a position by chance.
        const TOO_MANY_FOR_CHANCE: usize = 4;
        let first = self.questions.first().map(Question::right_option);
        let always_there = self.questions.iter().all(|question| Some(question.right_option()) == first);
        self.staging.shuffle || (always_there && self.questions.len() >= TOO_MANY_FOR_CHANCE)
    }

    /// Each category, in order of first appearance, with the positions of its questions.
    pub fn categories(&self) -> Vec<(&str, Vec<usize>)> {
        // Past this many, they are no longer something to choose from, and the search below would be slow.
        const MOST: usize = 60;
        let mut found: Vec<(&str, Vec<usize>)> = Vec::new();
        for (position, question) in self.questions.iter().enumerate() {
            match found.iter_mut().find(|(name, _)| *name == question.category) {
                Some((_, positions)) => positions.push(position),
                None => found.push((&question.category, vec![position])),
            }
            if found.len() > MOST {
                return vec![("", (0..self.questions.len()).collect())];
            }
        }
        found
    }
}

#[derive(Serialize, Deserialize)]
struct Json {
    trivia: u32,
    title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<Mode>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shuffle: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    ladder: Option<OwnLadder>,
    questions: Arc<Vec<Question>>,
}

impl From<Episode> for Json {
    fn from(Episode { title, staging: Staging { mode, shuffle, ladder }, questions }: Episode) -> Self {
        Self { trivia: JSON_VERSION, title, mode, shuffle, ladder, questions }
    }
}

impl TryFrom<Json> for Episode {
    type Error = &'static str;

    fn try_from(Json { trivia, title, mode, shuffle, ladder, questions }: Json) -> Result<Self, Self::Error> {
        if trivia != JSON_VERSION || questions.is_empty() || ladder.as_ref().is_some_and(|own| own.flaw().is_some()) {
            return Err("not an episode that this release can play");
        }
        Ok(Self { title, staging: Staging { mode, shuffle, ladder }, questions })
    }
}
