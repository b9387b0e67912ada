//! An episode as text, with all that it takes to read that text as its author meant it.

use serde::{Deserialize, Serialize};

use super::Choices;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Editable {
    pub text: String,
    /// Those that hold for this text. It is already decoded, so an encoding among them counts for nothing.
    pub choices: Choices,
    /// For a text that gives none.
    pub title: String,
    /// Whether the options are to be shuffled, though the text doesn't say so.
    pub shuffle: bool,
}
