//! Reading a file or the editor's text, for the page.

use super::Run;
use crate::episode::{Choices, Episode, Fields, Leftovers, Staging, base_name, file_id};
use crate::formats::{self, Beside, Found, Reading, edit, source::encoded_bytes, write};
use crate::worker::{FileRead, Handed, Read, ReadEdited, Rehearse, Sendable};

/// A longer text would double what its episode costs to hand over and to keep. `TextOf` writes one if it is wanted.
const LONGEST_SOURCE: usize = 5 * 1024 * 1024;
/// A file may have nothing but broken questions, and no one would mend more than these by hand.
const MOST_LEFTOVERS: usize = 5_000;

impl Beside for Handed {
    fn find(&self, address: &str) -> Option<Found> {
        self.media.find(address)
    }

    fn has(&self, address: &str) -> bool {
        self.media.has(address) || self.waiting.binary_search(&file_id(&base_name(address))).is_ok()
    }

    fn describes(&self, id: &str, alt: &str) -> bool {
        self.media.describes(id, alt)
    }
}

impl Read {
    pub fn run(self, bytes: impl AsRef<[u8]>) -> FileRead {
        let mut reading = formats::read_with(&self.name, bytes, &self.choices, &self.beside);
        let mut leftovers = edit::leftovers(&reading, MOST_LEFTOVERS);
        // An archive may hold nothing but the pictures of another file.
        if reading.episode.is_none() && leftovers.is_empty() {
            leftovers.media = reading.media.clone();
        }
        // Pictures are kept once, scaled down, and not a second time within the text.
        let embeds_them =
            |text: &String| !reading.media.is_empty() && (encoded_bytes(text) > 0 || text.contains("data:image/"));
        reading.text.take_if(|text| embeds_them(text));
        // The lines of a Word file or a PDF have lost their bold, so they are of use only where there is no card.
        let is_of_use = |text: &String| match (reading.format.is_styled(), &reading.episode) {
            (true, episode) => episode.is_none() && leftovers.is_empty(),
            (false, episode) => episode.is_none() || text.len() <= LONGEST_SOURCE,
        };
        let text = reading.text.take().filter(is_of_use);
        FileRead::new(reading, text, leftovers)
    }
}

impl FileRead {
    fn new(reading: Reading, text: Option<String>, leftovers: Leftovers) -> Self {
        let text = text.filter(|text| !text.is_empty());
        Self {
            report: reading.report(),
            doubt: reading.doubt,
            episode: reading.episode,
            text,
            title: reading.title,
            leftovers,
        }
    }
}

impl Run for ReadEdited {
    fn run(self) -> FileRead {
        let reading = edit::read(&self.text, &self.media);
        let leftovers = edit::leftovers(&reading, MOST_LEFTOVERS);
        FileRead::new(reading, Some(self.text.text), leftovers)
    }
}

impl Run for Rehearse {
    fn run(self) {
        let Some(episode) = made_up_quiz() else { return };
        for target in write::Target::ALL {
            let read = Read { name: String::new(), choices: Choices::default(), beside: Handed::default() };
            read.run(write::write(&episode, target).text).pack();
        }
    }
}

fn made_up_quiz() -> Option<Episode> {
    const QUESTIONS: usize = 250;
    let question = |number: usize| {
        let options: Vec<String> = (0..4).map(|more| format!("about {}", number + more)).collect();
        let answer = options.get(number % 4)?.clone();
        Fields { prompt: format!("What comes after {number}?"), options, answer, ..Fields::default() }.try_into().ok()
    };
    Episode::new("Rehearsal".into(), Staging::default(), (0..QUESTIONS).filter_map(question).collect())
}
