//! Records in a `Store`, under the keys `NAMESPACE:KIND:ID`.
//!
//! One that this release can't read, whether damaged or from a later one, is never changed or removed.
//! Its place is taken by the same key with a `~` added, so the game goes on remembering around it.

use std::rc::Rc;

use super::record::{self, Record};
use super::store::{Full, Store};

/// There is a record, but none that this release can read.
pub struct Unreadable;

pub struct Records {
    store: Rc<dyn Store>,
    namespace: String,
    version: u32,
}

impl Records {
    pub fn new(store: Rc<dyn Store>, namespace: &str, version: u32) -> Self {
        Self { store, namespace: namespace.into(), version }
    }

    pub fn read<R: Record>(&self, id: &str) -> Result<Option<R>, Unreadable> {
        match self.find(id) {
            (key, None) if key.ends_with('~') => Err(Unreadable),
            (_, found) => Ok(found),
        }
    }

    pub fn text<R: Record>(&self, id: &str) -> Option<String> {
        self.store.get(&self.find::<R>(id).0)
    }

    pub fn write<R: Record>(&self, id: &str, record: &R) -> Result<(), Full> {
        self.store.set(&self.find::<R>(id).0, &record::to_text(self.version, record))
    }

    pub fn remove<R: Record>(&self, id: &str) {
        self.store.remove(&self.find::<R>(id).0);
    }

    pub fn ids(&self, kind: &str) -> Vec<String> {
        let start = format!("{}:{kind}:", self.namespace);
        let mut ids: Vec<String> = Vec::new();
        for key in self.store.keys() {
            let id = key.strip_prefix(&start).map(|id| id.trim_end_matches('~'));
            ids.extend(id.filter(|id| !ids.iter().any(|known| known == id)).map(Into::into));
        }
        ids
    }

    /// Every record's key and text, readable or not.
    pub fn texts(&self) -> impl Iterator<Item = (String, String)> {
        let start = format!("{}:", self.namespace);
        let keys = self.store.keys().into_iter().filter(move |key| key.starts_with(&start));
        keys.filter_map(|key| self.store.get(&key).map(|text| (key, text)))
    }

    /// The key under which a record is, or would go, and the record.
    fn find<R: Record>(&self, id: &str) -> (String, Option<R>) {
        let mut key = format!("{}:{}:{id}", self.namespace, R::KIND);
        while let Some(text) = self.store.get(&key) {
            match record::from_text(self.version, &text) {
                Some(found) => return (key, Some(found)),
                None => key.push('~'),
            }
        }
        (key, None)
    }
}
