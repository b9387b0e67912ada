//! What the page is told about a reading, and what a player can say in return.
//! A report stays small however many problems there are, because it is saved beside its episode.

use serde::{Deserialize, Serialize};

use super::{Missing, Problem, Severity};
use crate::words::Message;

/// How a file gives its answers, where only a person can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answers {
    FromZero,
    FromOne,
    First,
}

/// A person's word on how to read a file. It beats any guess.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub answers: Option<Answers>,
    pub encoding: Option<String>,
    /// A reader's name: "starred".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub format: Option<String>,
}

/// One way to read a file, with enough of the result for a person to tell whether it is the right one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WayToRead {
    /// The reader's name, for `Choices`.
    pub format: String,
    /// As a person would say it: "starred text".
    pub description: Message,
    /// Of the first question.
    pub prompt: String,
    pub options: Vec<String>,
    pub right: Option<usize>,
}

/// A real question from the file, with its answer under each reading that the file allows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub prompt: String,
    pub options: Vec<String>,
    pub readings: Vec<(Answers, usize)>,
}

impl Example {
    /// Whether its file gives no answers at all.
    pub fn is_unmarked(&self) -> bool {
        self.readings.len() == 1
    }
}

/// The question to put to the player: a few examples, so that they know the answer to one.
pub type Doubt = Vec<Example>;

/// Problems of one kind, which is those with the same hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub severity: Severity,
    pub hint: Message,
    pub count: usize,
    /// The line and message of the first few.
    pub listed: Vec<(Option<u32>, Message)>,
}

impl Group {
    const MOST_LISTED: usize = 200;

    /// Whether a listed message starts with its question, page or sheet, as those of a file without lines do.
    pub fn names_a_place(message: &Message) -> bool {
        matches!(message, Message::Named { id, .. } if id.starts_with("place-") && !id.starts_with("place-also-"))
    }

    /// Errors come first.
    pub fn gather(problems: &[Problem]) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for Problem { severity, line, message, hint, .. } in problems {
            if !groups.iter().any(|group| group.hint == *hint && group.severity == *severity) {
                let errors = groups.iter().filter(|group| group.severity <= *severity).count();
                groups.insert(errors, Self { severity: *severity, hint: hint.clone(), count: 0, listed: Vec::new() });
            }
            for group in groups.iter_mut().filter(|group| group.hint == *hint && group.severity == *severity) {
                group.count += 1;
                if group.listed.len() < Self::MOST_LISTED {
                    group.listed.push((*line, message.clone()));
                }
            }
        }
        groups
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// As a person would say it: "Moodle GIFT". It is empty where no file was read.
    pub format: Message,
    /// Set only where the file itself doesn't say.
    pub guessed_encoding: Option<String>,
    pub left_out: usize,
    pub problems: Vec<Group>,
    /// The way that was taken, then the next best.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ways_to_read: Vec<WayToRead>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missing: Vec<Missing>,
}
