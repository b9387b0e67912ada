//! What is known of a saved episode without loading it: enough to list it, and to tell another version of it.

use serde::{Deserialize, Serialize};

use super::{Record, Revision, SavedEpisode};
use crate::episode::{Answers, Episode, Fingerprint, Mode};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub revision: Revision,
    pub title: String,
    pub questions: usize,
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub file: String,
    pub edited: bool,
    pub saved_at: u64,
    /// Of its questions as they are now.
    pub fingerprint: String,
    /// A hash of its text, and how the player said that this gives its answers.
    answers: Option<(String, Answers)>,
    /// The lowest hashes of its prompts, which are a fair sample of them.
    sample: Vec<u32>,
}

impl Record for Entry {
    const KIND: &'static str = "entry";
}

const SAMPLE: usize = 32;

/// The hashes of an episode's different prompts, in order.
pub struct Prompts(Vec<u32>);

impl Prompts {
    pub fn of(episode: &Episode) -> Self {
        Self(episode.prompt_hashes())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

fn hash(text: &str) -> String {
    Fingerprint::EMPTY.with(text).to_string()
}

impl Entry {
    pub fn of(saved: &SavedEpisode) -> Self {
        let SavedEpisode { episode, source, choices, .. } = saved;
        Self {
            id: saved.id.clone(),
            revision: saved.revision(),
            title: episode.title.clone(),
            questions: episode.count(),
            mode: episode.staging.mode.unwrap_or_default(),
            language: episode.staging.language.clone(),
            file: saved.file.clone(),
            edited: saved.edited,
            saved_at: saved.saved_at,
            fingerprint: episode.fingerprint().to_string(),
            answers: choices.answers.and_then(|answers| Some((hash(source.as_ref()?), answers))),
            sample: Prompts::of(episode).0.into_iter().take(SAMPLE).collect(),
        }
    }

    /// What the player said about the answers, if it was read from this very text.
    pub fn answers_for(&self, text: &str) -> Option<Answers> {
        self.answers.as_ref().filter(|(own, _)| *own == hash(text)).map(|&(_, answers)| answers)
    }

    /// About how many different prompts it has.
    pub fn prompts(&self) -> usize {
        if self.sample.len() < SAMPLE { self.sample.len() } else { self.questions }
    }

    /// About how many of them are among `others`. It is exact for a short episode.
    pub fn shared_with(&self, others: &Prompts) -> usize {
        let found = self.sample.iter().filter(|hash| others.0.binary_search(hash).is_ok()).count();
        found * self.prompts() / self.sample.len().max(1)
    }
}
