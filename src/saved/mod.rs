//! What is remembered: records, their versions, and reading what earlier releases wrote.
//!
//! Episodes, drafts and deals are large, and go into a `Database`. Settings, scores and moves are small and have to be
//! written before the screen goes on, so they go into a `Store`. Both belong to one site.

mod backup;
mod cards;
mod clips;
mod contents;
mod database;
mod drafts;
mod entry;
mod episodes;
mod first_release;
mod games;
mod homework;
mod item;
mod parties;
mod record;
mod records;
mod scores;
mod settings;
mod store;
mod used;

use std::{cell::Cell, rc::Rc};

pub use backup::{BACKUP_MARK, BadBackup, read_backup, write_backup};
pub use clips::Clips;
pub use contents::Contents;
pub use database::{Batch, Database, NotWritten, Pending, Unavailable};
pub use drafts::{Base, Draft, DraftRevision};
pub use entry::{Entry, Prompts};
pub use episodes::{Revision, SavedEpisode};
pub use first_release::OldItem;
pub use games::{Moves, SavedGame};
pub use item::Item;
pub use parties::LATEST_PARTY;
use record::Record;
use records::Records;
pub use scores::Scores;
pub use settings::Settings;
pub use store::{Full, MemoryStore, Store};

use crate::game::Setup;

const VERSION: u32 = 2;

/// What the page around the records needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Lists of episodes, drafts or games are out of date, here and in other tabs.
    Changed,
    /// Something was saved that its owner would miss.
    WorthKeeping,
    Trouble(Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A record is damaged, or from a later release. It is left as it is.
    Unreadable,
    /// The database doesn't answer.
    Unavailable,
    /// A score or a setting lasts only as long as the page.
    Full,
}

/// A small record of which two copies can be made one, with nothing lost.
trait Mergeable: Record + Default {
    /// Where they disagree and neither is better, `self` holds.
    fn merge(&mut self, other: Self);
}

impl<T> Mergeable for Option<T>
where
    Self: Record,
{
    fn merge(&mut self, other: Self) {
        *self = self.take().or(other);
    }
}

pub struct Saved {
    local: Records,
    /// What didn't fit in `local`.
    overflow: Records,
    first_release: Records,
    database: Box<dyn Database>,
    listener: Box<dyn Fn(Event)>,
    failed_reads: Cell<usize>,
}

/// Names a site's database and starts its keys. All of a person's GitHub Pages share one origin, and so one storage.
pub fn namespace(site: &str) -> String {
    format!("trivia-challenge@{site}")
}

impl Saved {
    pub fn new(site: &str, store: Rc<dyn Store>, database: Box<dyn Database>, listener: Box<dyn Fn(Event)>) -> Self {
        Self {
            local: Records::new(store.clone(), &namespace(site), VERSION),
            overflow: Records::new(Rc::new(MemoryStore::default()), "", VERSION),
            first_release: Records::new(store, first_release::NAMESPACE, first_release::VERSION),
            database,
            listener,
            failed_reads: Cell::new(0),
        }
    }

    pub fn announce(&self, event: Event) {
        (self.listener)(event);
    }

    /// Goes up whenever something that is stored couldn't be read.
    pub fn failed_reads(&self) -> usize {
        self.failed_reads.get()
    }

    fn failed_to_read(&self, trouble: Trouble) {
        self.failed_reads.set(self.failed_reads.get() + 1);
        self.announce(Event::Trouble(trouble));
    }

    fn read_from<R: Record>(&self, records: &Records, id: &str) -> Option<R> {
        records.read(id).unwrap_or_else(|records::Unreadable| {
            self.failed_to_read(Trouble::Unreadable);
            None
        })
    }

    /// What is stored, and what only this page knows.
    fn merged<R: Mergeable>(&self, id: &str) -> R {
        let stored = self.read_from(&self.local, id).unwrap_or_default();
        let Some(mut own) = self.read_from::<R>(&self.overflow, id) else { return stored };
        own.merge(stored);
        own
    }

    /// Reads the record afresh, so two tabs never undo each other. With no room, the page still remembers the change.
    fn change<R: Mergeable>(&self, id: &str, change: &mut dyn FnMut(&mut R)) -> Result<(), Full> {
        let mut record = self.merged(id);
        change(&mut record);
        if self.local.write(id, &record).is_ok() {
            self.overflow.remove::<R>(id);
            return Ok(());
        }
        self.announce(Event::Trouble(Trouble::Full));
        self.overflow.write(id, &record).and(Err(Full))
    }

    /// Whether it has scores, options or a game, readable or not.
    pub fn has_records_of(&self, episode: &str) -> bool {
        [Scores::KIND, <Option<Setup>>::KIND, Moves::KIND]
            .iter()
            .any(|kind| self.merged_ids(kind).iter().any(|id| id == episode))
    }

    fn merged_ids(&self, kind: &str) -> Vec<String> {
        let mut ids = self.overflow.ids(kind);
        let stored: Vec<String> = self.local.ids(kind).into_iter().filter(|id| !ids.contains(id)).collect();
        ids.extend(stored);
        ids
    }
}
