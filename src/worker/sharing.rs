//! Requests to hand things on, as a file or as a link.

use serde::{Deserialize, Serialize};

use super::{packet::Sendable, request::Request};
use crate::episode::{Episode, Target, Written};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Write {
    pub episode: Episode,
    pub target: Target,
}

impl Request for Write {
    const NAME: &str = "write";
    type Reply = Written;
}

impl Sendable for Write {}

impl Sendable for Written {
    fn long_text(&mut self) -> Option<&mut String> {
        Some(&mut self.text)
    }
}

/// Asks for the `VERSION/DATA` of a link. The reply is `None` if there is too much for one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Squeeze {
    pub json: String,
    pub version: u32,
}

impl Request for Squeeze {
    const NAME: &str = "squeeze";
    type Reply = Option<String>;
}

impl Sendable for Squeeze {
    fn long_text(&mut self) -> Option<&mut String> {
        Some(&mut self.json)
    }
}

impl Sendable for String {}
