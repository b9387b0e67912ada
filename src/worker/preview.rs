//! The request for what the editor shows beside its text.

use serde::{Deserialize, Serialize};

use super::{packet::Sendable, request::Request};
use crate::episode::{Editable, Media, Question, Report};
use crate::words::Message;

/// Asks for the questions around a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShowPreview {
    pub text: Editable,
    /// Stand-ins.
    pub media: Media,
    pub line: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The one that the text gives, if it gives one.
    pub title: Option<String>,
    pub report: Report,
    pub questions: usize,
    pub unfinished: usize,
    pub advice: Vec<Message>,
    pub shown: Vec<Question>,
    pub media: Media,
    pub has_dollar_maths: bool,
    /// The lines of the questions just before and just after those.
    pub beyond: [Option<u32>; 2],
}

impl Request for ShowPreview {
    const NAME: &str = "show-preview";
    type Reply = Preview;
}

impl Sendable for ShowPreview {
    fn long_text(&mut self) -> Option<&mut String> {
        self.text.long_text()
    }
}

impl Sendable for Preview {}
