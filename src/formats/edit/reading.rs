//! Reads the editor's text. The preview, every change and Save all read it this way.

use crate::episode::{Choices, Editable, Episode, Question};
use crate::formats::{self, Reading};

pub fn read(Editable { text, choices, title, shuffle }: &Editable) -> Reading {
    let choices = Choices { encoding: None, ..choices.clone() };
    let mut reading = formats::read(&format!("{title}.txt"), text.as_bytes(), &choices);
    if let Some(episode) = &mut reading.episode {
        episode.staging.shuffle |= shuffle;
    }
    reading
}

pub fn questions(reading: &Reading) -> &[Question] {
    reading.episode.as_ref().map_or(&[], Episode::questions)
}

/// Whether the title, mode, ladder and shuffle are as they were. A text with no question yet has none to keep.
pub fn keeps_staging(before: &Reading, after: &Reading) -> bool {
    before.episode.as_ref().is_none_or(|old| {
        after.episode.as_ref().is_some_and(|new| (&new.title, &new.staging) == (&old.title, &old.staging))
    })
}

/// Another text in the place of this one, to be read in the same way.
pub fn with_text(Editable { choices, title, shuffle, .. }: &Editable, text: String) -> Editable {
    Editable { text, choices: choices.clone(), title: title.clone(), shuffle: *shuffle }
}
