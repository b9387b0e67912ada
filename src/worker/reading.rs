//! Requests to read a file or the editor's text.

use serde::{Deserialize, Serialize};

use super::{packet::Sendable, request::Request};
use crate::episode::{Choices, Doubt, Editable, Episode, Leftovers, Media, Report};

/// It goes with a file's bytes, which never enter the page's memory, so it isn't a `Request` like the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Read {
    pub name: String,
    pub choices: Choices,
    pub beside: Handed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileRead {
    pub report: Report,
    pub doubt: Doubt,
    #[serde(with = "crate::episode::packed")]
    pub episode: Option<Episode>,
    /// The episode's source or, with no episode, the text to mend.
    pub text: Option<String>,
    pub title: String,
    pub leftovers: Leftovers,
}

/// The pictures and sounds that came with a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Handed {
    pub media: Media,
    /// The ids of those that haven't been loaded, in order. A reading lists the ones that it wants as missing.
    pub waiting: Vec<String>,
}

impl Read {
    pub const NAME: &str = "read";
}

impl Sendable for Read {}

impl Sendable for FileRead {
    fn long_text(&mut self) -> Option<&mut String> {
        self.text.as_mut()
    }
}

/// Reads the editor's text in order to save it. The reply has that very text, however long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadEdited {
    pub text: Editable,
    pub media: Media,
}

impl Request for ReadEdited {
    const NAME: &str = "read-edited";
    type Reply = FileRead;
}

impl Sendable for ReadEdited {
    fn long_text(&mut self) -> Option<&mut String> {
        self.text.long_text()
    }
}

/// A browser compiles each function of WebAssembly when it is first called, and again, better, once it is busy.
/// Reading a made-up quiz in each format that we write gets that done before a real one is waiting.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rehearse;

impl Request for Rehearse {
    const NAME: &str = "rehearse";
    type Reply = ();
}

impl Sendable for Rehearse {}
