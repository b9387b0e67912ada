//! Local storage as a `Store`, with memory in its place where the browser blocks it.

use std::{cell::Cell, rc::Rc};

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

use crate::saved::{Full, MemoryStore, Store};

struct Local(web_sys::Storage);

impl Store for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok().flatten()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        self.0.set_item(key, value).map_err(|_| Full)
    }

    fn remove(&self, key: &str) {
        self.0.remove_item(key).ok();
    }

    fn keys(&self) -> Vec<String> {
        (0..self.0.length().unwrap_or(0)).filter_map(|index| self.0.key(index).ok().flatten()).collect()
    }
}

/// gloo-storage throws where storage is blocked, so this is asked first.
pub fn is_blocked() -> bool {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
    storage.is_none_or(|storage| storage.get_item("").is_err())
}

pub fn open() -> Rc<dyn Store> {
    if is_blocked() { Rc::new(MemoryStore::default()) } else { Rc::new(Local(LocalStorage::raw())) }
}

/// The request that the browser never clear this site's storage to make room.
#[derive(Default)]
pub struct Persistence {
    is_asked: Cell<bool>,
}

impl Persistence {
    /// Once a visit, since some browsers put the question to the person. A refusal changes nothing.
    pub fn ask(&self) {
        let manager = window().navigator().storage();
        if self.is_asked.replace(true) || manager.is_undefined() {
            return;
        }
        if let Ok(request) = manager.persist() {
            wasm_bindgen_futures::spawn_local(async { drop(JsFuture::from(request).await) });
        }
    }
}
