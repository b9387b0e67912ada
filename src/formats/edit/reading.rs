//! Reads the editor's text. The preview, the cards and Save all read it this way.

use crate::episode::{Choices, Editable, Media};
use crate::formats::{self, Reading};

/// `media` are the pictures and sounds that the text may name.
pub fn read(Editable { text, choices, title, shuffle }: &Editable, media: &Media) -> Reading {
    let choices = Choices { encoding: None, ..choices.clone() };
    let mut reading = formats::read_with(&format!("{title}.txt"), text.as_bytes(), &choices, media);
    if let Some(episode) = &mut reading.episode {
        episode.staging.shuffle |= shuffle;
    }
    reading
}
