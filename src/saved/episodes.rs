//! A person's own episodes. Each is saved as it was read, beside a small `Entry` that lists it.

use std::io::Write;

use serde::{Deserialize, Serialize};

use super::{Batch, Contents, Entry, Event, NotWritten, Record, Saved};
use crate::episode::{Choices, Deck, Episode, Fingerprint, Leftovers, Media, Report};

/// One state of a saved episode: a hash of it, and one of its text and its leftovers.
/// So it means the same in any tab, browser or backup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision(String);

impl Revision {
    /// That of an episode with no text and no leftovers, from its `to_json`. So the first download writes no JSON.
    pub fn of_bundled(json: &str) -> Self {
        let mut hash = Fingerprint::EMPTY;
        // A hash takes any bytes, so this can't fail.
        hash.write_all(json.as_bytes()).ok();
        Self::new(hash, Fingerprint::EMPTY.with(""))
    }

    fn new(episode: Fingerprint, text: Fingerprint) -> Self {
        Self(format!("{episode}-{text}"))
    }

    /// Whether they differ in no more than how the text is written.
    pub fn plays_as(&self, other: &Self) -> bool {
        self.0.split('-').next() == other.0.split('-').next()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedEpisode {
    /// It stays through edits, and the episode's scores with it.
    pub id: String,
    pub episode: Episode,
    /// The text that the author wrote, kept only for editing.
    pub source: Option<String>,
    #[serde(default, skip_serializing_if = "Leftovers::is_empty")]
    pub leftovers: Leftovers,
    /// What the player said of the file.
    pub choices: Choices,
    pub report: Report,
    /// The name of the file it came from, if it came from one.
    pub file: String,
    pub edited: bool,
    /// In milliseconds.
    pub saved_at: u64,
}

impl Record for SavedEpisode {
    const KIND: &'static str = "episode";
}

impl SavedEpisode {
    /// Its id is the hash of its questions, so that a quiz that comes back finds its scores.
    pub fn new(episode: Episode, now: u64) -> Self {
        Self {
            id: episode.fingerprint().to_string(),
            episode,
            source: None,
            leftovers: Leftovers::default(),
            choices: Choices::default(),
            report: Report::default(),
            file: String::new(),
            edited: false,
            saved_at: now,
        }
    }

    pub fn revision(&self) -> Revision {
        let mut text = Fingerprint::EMPTY.with(self.source.as_deref().unwrap_or_default());
        if !self.leftovers.is_empty() {
            serde_json::to_writer(&mut text, &self.leftovers).ok();
        }
        let mut episode = Fingerprint::EMPTY;
        serde_json::to_writer(&mut episode, &self.episode).ok();
        Revision::new(episode, text)
    }

    /// Its episode's, and its leftovers'.
    pub fn media(&self) -> Media {
        let mut media = self.episode.media().clone();
        self.leftovers.media.iter().for_each(|(id, clip)| media.insert(id.into(), clip.clone()));
        media
    }

    /// A card for each of its questions, and for each that was left out.
    pub fn deck(&self) -> Deck {
        let Self { episode, leftovers, report, .. } = self;
        Deck::new(episode.title.clone(), episode.staging.clone(), episode.questions(), leftovers, &report.missing)
    }
}

impl Saved {
    pub async fn entries(&self) -> Vec<Entry> {
        self.load_all().await
    }

    pub async fn entry(&self, id: &str) -> Option<Entry> {
        self.load(id).await
    }

    pub async fn episode(&self, id: &str) -> Option<SavedEpisode> {
        self.load(id).await
    }

    /// Saves it unless its id is held by something other than the revision that it started `from`, or its own.
    pub async fn save_episode(
        &self,
        episode: &SavedEpisode,
        entry: &Entry,
        from: Option<&Revision>,
    ) -> Result<(), NotWritten> {
        let is_fresh = |stored: Option<&Entry>| {
            stored.is_none_or(|stored| Some(&stored.revision) == from || stored.revision == entry.revision)
        };
        let batch = Batch::default().put(&episode.id, episode).put(&episode.id, entry);
        self.commit_if(&episode.id, &is_fresh, batch).await.inspect(|()| self.announce(Event::WorthKeeping))
    }

    pub async fn remove_episode(&self, id: &str, revision: &Revision) -> Result<(), NotWritten> {
        let batch = Batch::default().remove::<SavedEpisode>(id).remove::<Entry>(id).remove::<Contents>(id);
        self.commit_if(id, &|stored: Option<&Entry>| stored.is_some_and(|it| it.revision == *revision), batch).await
    }
}
