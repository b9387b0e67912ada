//! Requests to make one of the editor's views from the other. `formats::edit` has the rules.
//! Their `media` are stand-ins, since a text only names its pictures.

use serde::{Deserialize, Serialize};

use super::{packet::Sendable, request::Request};
use crate::episode::{Deck, Doubt, Editable, Group, Media};

/// Asks for a text that reads as exactly these cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextOf {
    pub deck: Deck,
    pub media: Media,
    /// The author's own, where only the title has changed since.
    pub former: Option<Editable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextWritten {
    pub text: Editable,
    pub is_authors: bool,
}

impl Request for TextOf {
    const NAME: &str = "text-of";
    type Reply = TextWritten;
}

impl Sendable for TextOf {}

impl Sendable for TextWritten {
    fn long_text(&mut self) -> Option<&mut String> {
        self.text.long_text()
    }
}

/// Asks for the cards that a text reads as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardsOf {
    pub text: Editable,
    pub media: Media,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardsRead {
    pub deck: Deck,
    /// What the cards name: stand-ins, and whatever the text holds itself.
    pub media: Media,
    /// The problems of text that is on no card.
    pub uncarded: Vec<Group>,
    /// Not empty where the text has answers, and only its author knows where their numbers start.
    pub doubt: Doubt,
}

impl Request for CardsOf {
    const NAME: &str = "cards-of";
    type Reply = CardsRead;
}

impl Sendable for CardsOf {
    fn long_text(&mut self) -> Option<&mut String> {
        self.text.long_text()
    }
}

impl Sendable for CardsRead {}
