//! Where large records are kept, under the keys `KIND:ID`. In a browser it is IndexedDB.
//! A write says what it expects to find, so that two tabs can't both change one record from the same start.

use std::pin::Pin;

use super::record::{self, Record};
use super::{Event, Saved, Trouble, VERSION};

pub type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// The browser blocks the database, or it failed.
#[derive(Debug, PartialEq, Eq)]
pub struct Unavailable;

/// Why nothing changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotWritten {
    /// What is there is not what the write started from.
    Stale,
    /// There is no room, or no database.
    Failed,
}

/// Writes that happen all together or not at all. A text of `None` is no record.
#[derive(Debug, Default)]
pub struct Batch {
    pub expected: Option<(String, Option<String>)>,
    pub writes: Vec<(String, Option<String>)>,
}

pub trait Database {
    fn get<'a>(&'a self, key: &'a str) -> Pending<'a, Result<Option<String>, Unavailable>>;
    /// The texts whose keys start with `prefix`.
    fn list<'a>(&'a self, prefix: &'a str) -> Pending<'a, Result<Vec<String>, Unavailable>>;
    /// Finishes once it is on disk.
    fn commit<'a>(&'a self, batch: &'a Batch) -> Pending<'a, Result<(), NotWritten>>;
}

fn key<R: Record>(id: &str) -> String {
    format!("{}:{id}", R::KIND)
}

impl Batch {
    pub(super) fn put<R: Record>(mut self, id: &str, record: &R) -> Self {
        self.writes.push((key::<R>(id), Some(record::to_text(VERSION, record))));
        self
    }

    pub(super) fn remove<R: Record>(mut self, id: &str) -> Self {
        self.writes.push((key::<R>(id), None));
        self
    }
}

impl Saved {
    pub(super) async fn load<R: Record>(&self, id: &str) -> Option<R> {
        self.try_load(id).await.ok()?
    }

    /// For where a record that isn't there has to be told from a database that doesn't answer.
    pub(super) async fn try_load<R: Record>(&self, id: &str) -> Result<Option<R>, Unavailable> {
        Ok(self.noting_failure(self.database.get(&key::<R>(id)).await)?.and_then(|text| self.parse(&text)))
    }

    pub(super) async fn load_all<R: Record>(&self) -> Vec<R> {
        self.texts(&key::<R>("")).await.iter().filter_map(|text| self.parse(text)).collect()
    }

    async fn texts(&self, prefix: &str) -> Vec<String> {
        self.noting_failure(self.database.list(prefix).await).unwrap_or_default()
    }

    /// Commits `batch` if the record `id` passes the test. If another tab gets in between, it is tested again.
    /// One that can't be read passes none.
    pub(super) async fn commit_if<R: Record>(
        &self,
        id: &str,
        passes: &dyn Fn(Option<&R>) -> bool,
        mut batch: Batch,
    ) -> Result<(), NotWritten> {
        loop {
            let found = self.database.get(&key::<R>(id)).await.map_err(|Unavailable| NotWritten::Failed)?;
            let record = found.as_deref().map(|text| self.parse(text).ok_or(NotWritten::Stale)).transpose()?;
            if !passes(record.as_ref()) {
                return Err(NotWritten::Stale);
            }
            batch.expected = Some((key::<R>(id), found));
            match self.commit(&batch).await {
                Err(NotWritten::Stale) => continue,
                done => return done,
            }
        }
    }

    pub(super) async fn commit(&self, batch: &Batch) -> Result<(), NotWritten> {
        self.database.commit(batch).await.inspect(|()| self.announce(Event::Changed))
    }

    fn noting_failure<T>(&self, read: Result<T, Unavailable>) -> Result<T, Unavailable> {
        read.inspect_err(|_| self.failed_to_read(Trouble::Unavailable))
    }

    fn parse<R: Record>(&self, text: &str) -> Option<R> {
        let record = record::from_text(VERSION, text);
        if record.is_none() {
            self.failed_to_read(Trouble::Unreadable);
        }
        record
    }
}
