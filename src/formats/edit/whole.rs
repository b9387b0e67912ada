//! A whole text for an episode: its author's, or one that we write.

use super::reading::read;
use crate::episode::{Choices, Editable, Episode};
use crate::formats::write::{Target, write};

/// From the easiest to edit to the one that holds everything.
const FRIENDLIEST_FIRST: [Target; 3] = [Target::Text, Target::Csv, Target::Json];

/// Readers change between releases, so even the source has to show that it still reads as this episode.
/// The choices were made for the source, and would misread any other text.
pub fn text_for(episode: &Episode, source: Option<String>, choices: Choices) -> Editable {
    source
        .and_then(|source| exactly(episode, source, Choices { encoding: None, ..choices }))
        .or_else(|| written(episode, None))
        // Without its indentation, JSON may yet be within the limits of a file.
        .unwrap_or_else(|| Editable { text: episode.to_json(), title: episode.title.clone(), ..Editable::default() })
}

/// In the first format that holds all of the episode.
pub fn written(episode: &Episode, preferred: Option<Target>) -> Option<Editable> {
    let others = FRIENDLIEST_FIRST.into_iter().filter(|&target| Some(target) != preferred);
    preferred.into_iter().chain(others).find_map(|target| {
        let text = write(episode, target).text;
        exactly(episode, text.trim_start_matches('\u{feff}').into(), Choices::default())
    })
}

fn exactly(episode: &Episode, text: String, choices: Choices) -> Option<Editable> {
    let mut editable = Editable { text, choices, title: episode.title.clone(), shuffle: false };
    let mut back = read(&editable).episode?;
    // Where the text itself asks for shuffling, its author can take that out.
    editable.shuffle = episode.staging.shuffle && !back.staging.shuffle;
    back.staging.shuffle |= editable.shuffle;
    (back == *episode).then_some(editable)
}
