//! Requests for the editor's text, and for changes to it. `formats::edit` has the rules.

use serde::{Deserialize, Serialize};

use super::{packet::Sendable, request::Request};
use crate::episode::{Choices, Editable, Episode, Question};
use crate::formats::edit;

/// Asks for a text that reads as exactly this episode: its source if that still does, or else one that we write.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextFor {
    pub episode: Episode,
    pub source: Option<String>,
    /// Those with which the episode was read.
    pub choices: Choices,
}

impl Request for TextFor {
    const NAME: &str = "text-for";
    type Reply = Editable;

    fn run(self) -> Editable {
        edit::text_for(&self.episode, self.source, self.choices)
    }
}

impl Sendable for TextFor {
    fn long_text(&mut self) -> Option<&mut String> {
        self.source.as_mut()
    }
}

/// Asks for the text with the option on this line marked as right. The reply is `None` if no mark reads as meant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub text: Editable,
    pub line: u32,
}

impl Request for Mark {
    const NAME: &str = "mark";
    type Reply = Option<Editable>;

    fn run(self) -> Option<Editable> {
        edit::mark(&self.text, self.line)
    }
}

impl Sendable for Mark {
    fn long_text(&mut self) -> Option<&mut String> {
        self.text.long_text()
    }
}

/// Asks for the text with one more question. The reply is `None` if that would lose or change something.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Add {
    pub text: Editable,
    pub question: Question,
}

impl Request for Add {
    const NAME: &str = "add";
    type Reply = Option<Editable>;

    fn run(self) -> Option<Editable> {
        edit::add(&self.text, &self.question)
    }
}

impl Sendable for Add {
    fn long_text(&mut self) -> Option<&mut String> {
        self.text.long_text()
    }
}
