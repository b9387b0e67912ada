//! Where small records are kept: the browser's local storage, or memory where that is blocked or full, and in tests.

use std::cell::RefCell;

/// There was no room, and nothing changed.
#[derive(Debug, PartialEq, Eq)]
pub struct Full;

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Full>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Default)]
pub struct MemoryStore {
    records: RefCell<Vec<(String, String)>>,
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.records.borrow().iter().find(|(own, _)| own == key).map(|(_, value)| value.clone())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        self.remove(key);
        self.records.borrow_mut().push((key.into(), value.into()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.records.borrow_mut().retain(|(own, _)| own != key);
    }

    fn keys(&self) -> Vec<String> {
        self.records.borrow().iter().map(|(key, _)| key.clone()).collect()
    }
}
