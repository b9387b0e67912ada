//! The player's own episodes. Each is kept as it was read, so nothing saved depends on reading a file again.
//! A small entry stands beside each, so that listing them doesn't load them.

use serde::{Deserialize, Serialize};

use super::{Full, Record, Saved};
use crate::episode::{Answers, Choices, Episode, Report};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub id: String,
    pub title: String,
    pub questions: usize,
    /// The name of the file it came from, if it came from one.
    pub file: String,
    /// Of its content now. The id is the fingerprint that it first had.
    pub fingerprint: String,
    pub edited: bool,
    /// When it was last saved, in milliseconds.
    pub added: u64,
    pub report: Report,
    /// What the player said of the file, so that its text reads the same in the editor.
    pub answers: Option<Answers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<String>,
    /// Of the file. The text that is kept is already decoded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
}

impl Entry {
    pub fn choices(&self) -> Choices {
        Choices { answers: self.answers, encoding: self.encoding.clone(), format: self.format.clone() }
    }
}

impl Record for Entry {
    const KIND: &'static str = "entry";
}

impl Record for Episode {
    const KIND: &'static str = "episode";
}

/// The text that the author wrote, kept only for editing.
#[derive(Serialize, Deserialize)]
struct Source(String);

impl Record for Source {
    const KIND: &'static str = "source";
}

/// One episode with all that belongs to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub entry: Entry,
    pub episode: Episode,
    pub source: Option<String>,
}

impl Kept {
    pub fn new(episode: Episode, now: u64) -> Self {
        let fingerprint = episode.fingerprint().to_string();
        let (title, questions) = (episode.title.clone(), episode.questions().len());
        let entry = Entry { id: fingerprint.clone(), title, questions, fingerprint, added: now, ..Entry::default() };
        Self { entry, episode, source: None }
    }
}

/// The records of a deleted episode, as they were.
#[derive(Clone)]
pub struct Deleted(Vec<(String, String)>);

impl Saved {
    /// The newest first.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        for entry in self.ids(Entry::KIND).iter().filter_map(|id| self.read::<Entry>(id)) {
            entries.insert(entries.partition_point(|newer| newer.added > entry.added), entry);
        }
        entries
    }

    pub fn kept(&self, id: &str) -> Option<Kept> {
        let source = self.read(id).map(|Source(text)| text);
        Some(Kept { entry: self.read(id)?, episode: self.read(id)?, source })
    }

    /// The saved episode with these very questions, whatever it is called.
    pub fn twin(&self, new: &Kept) -> Option<Kept> {
        let alike = self.entries().into_iter().filter(|entry| entry.fingerprint == new.entry.fingerprint);
        let staged = |kept: &Kept| (kept.episode.staging.mode, kept.episode.staging.ladder.clone());
        alike
            .filter_map(|entry| self.kept(&entry.id))
            .find(|kept| kept.episode.questions() == new.episode.questions() && staged(kept) == staged(new))
    }

    /// The saved episode of which this seems to be another version.
    pub fn namesake(&self, new: &Entry) -> Option<Entry> {
        let same_file = |entry: &Entry| !new.file.is_empty() && entry.file == new.file;
        self.entries()
            .into_iter()
            .find(|entry| same_file(entry) || entry.id == new.id || entry.fingerprint == new.fingerprint)
    }

    /// This id, or one like it that no saved episode has.
    pub fn free_id(&self, id: &str) -> String {
        let taken = self.ids(Entry::KIND);
        let mut candidates = [id.to_owned()].into_iter().chain((2..).map(|number: usize| format!("{id}-{number}")));
        candidates.find(|id| !taken.contains(id)).unwrap_or_default()
    }

    /// Its game and draft go with it. Its scores stay, in case it comes back.
    pub fn delete(&self, id: &str) -> Deleted {
        let [deal, moves] = self.game_keys(id);
        let keys = [
            self.find::<Episode>(id).0,
            self.find::<Entry>(id).0,
            self.find::<Source>(id).0,
            deal,
            moves,
            self.draft_key(id),
        ];
        let take = |key: String| self.store.get(&key).inspect(|_| self.store.remove(&key)).map(|text| (key, text));
        Deleted(keys.into_iter().filter_map(take).collect())
    }

    pub fn undelete(&self, Deleted(records): &Deleted) -> Result<(), Full> {
        let keys: Vec<String> = records.iter().map(|(key, _)| key.clone()).collect();
        self.all_or_nothing(&keys, &|| records.iter().try_for_each(|(key, text)| self.store.set(key, text)))
    }

    pub fn entry(&self, id: &str) -> Option<Entry> {
        self.read(id)
    }

    /// What the player said about the answers when this very text was read before.
    pub fn answers_for(&self, text: &str) -> Option<Answers> {
        let mut settled = self.entries().into_iter().filter(|entry| entry.answers.is_some());
        settled.find(|entry| self.read(&entry.id).is_some_and(|Source(source)| source == text))?.answers
    }

    /// Saves all of it or none of it, in place of what has the same id.
    pub fn keep(&self, kept: &Kept) -> Result<(), Full> {
        super::check_could_fit(kept.episode.questions())?;
        let id = &kept.entry.id;
        let keys = [self.find::<Episode>(id).0, self.find::<Entry>(id).0, self.find::<Source>(id).0];
        self.all_or_nothing(&keys, &|| {
            self.remove::<Source>(id);
            self.write(id, &kept.episode)?;
            self.write(id, &kept.entry)?;
            let source = kept.source.clone().map_or(Ok(()), |text| self.write(id, &Source(text)));
            // A file's text can be written again from its episode, but what was typed here is nowhere else.
            if kept.entry.edited { source } else { Ok(()) }
        })
    }

    /// Puts the records under `keys` back as they were if `change` fails.
    fn all_or_nothing(&self, keys: &[String], change: &dyn Fn() -> Result<(), Full>) -> Result<(), Full> {
        let before: Vec<Option<String>> = keys.iter().map(|key| self.store.get(key)).collect();
        change().or_else(|Full| {
            keys.iter().for_each(|key| self.store.remove(key));
            let mut records = keys.iter().zip(&before);
            records.try_for_each(|(key, text)| text.as_ref().map_or(Ok(()), |text| self.store.set(key, text)))?;
            Err(Full)
        })
    }
}
