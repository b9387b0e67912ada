//! A stretch of text that looks the same throughout, for a source that has to see more before it writes.

use super::opened::{MOST_LINES, MOST_UNPACKED_BYTES};
use crate::formats::document::{Builder, Script, Style};
use crate::formats::fault::Refusal;
use crate::formats::text::trim;

#[derive(Clone, Debug, Default)]
pub struct Span {
    pub text: String,
    pub style: Style,
    pub script: Script,
}

impl Span {
    pub fn plain(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        trim(&self.text).is_empty()
    }
}

/// A few bytes of a file can stand for any amount of text, so what is written is held to the limits.
pub fn within_limits(builder: &Builder) -> Result<(), Refusal> {
    match builder.size() {
        (lines, _) if lines > MOST_LINES => Err(Refusal::TooManyLines),
        (_, bytes) if bytes > MOST_UNPACKED_BYTES => Err(Refusal::UnpacksTooLarge),
        _ => Ok(()),
    }
}
