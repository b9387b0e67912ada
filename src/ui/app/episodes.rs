//! Finding an episode by its id, wherever it lives, and holding it open.

use std::rc::Rc;

use web_sys::File;

use super::State;
use crate::browser::site;
use crate::episode::Episode;
use crate::release;
use crate::saved::{Entry, Kept};

/// An episode that a screen can show.
pub struct Opened {
    pub kept: Kept,
    pub home: Home,
    /// The file that was read, while the page has it, so that it can be read again in another way.
    pub file: Option<File>,
}

/// Where an episode lives.
#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Site,
    Storage,
    /// It didn't fit in storage, and lasts only as long as the page.
    Page,
}

impl State {
    /// Whether there is an episode with this id.
    pub fn knows(&self, id: &str) -> bool {
        self.held(id).is_some() || self.is_bundled(id) || self.saved.entry(id).is_some()
    }

    fn is_bundled(&self, id: &str) -> bool {
        self.release.episodes.iter().any(|bundled| bundled.id == id)
    }

    pub fn hold(&self, opened: Opened) -> Rc<Opened> {
        let opened = Rc::new(opened);
        let mut held = self.opened.borrow_mut();
        held.retain(|other| other.home == Home::Page && other.kept.entry.id != opened.kept.entry.id);
        held.push(opened.clone());
        opened
    }

    /// The episodes that last only as long as the page.
    pub fn unsaved(&self) -> Vec<Kept> {
        self.opened
            .borrow()
            .iter()
            .filter(|opened| opened.home == Home::Page)
            .map(|opened| opened.kept.clone())
            .collect()
    }

    pub fn held(&self, id: &str) -> Option<Rc<Opened>> {
        let held = self.opened.borrow().iter().find(|opened| opened.kept.entry.id == id).cloned();
        // Another tab may have changed or deleted a saved episode since.
        held.filter(|held| held.home != Home::Storage || self.saved.entry(id).as_ref() == Some(&held.kept.entry))
    }

    pub async fn open(&self, id: &str) -> Option<Rc<Opened>> {
        if let Some(held) = self.held(id) {
            return Some(held);
        }
        let (kept, home) = if self.is_bundled(id) {
            let episode = Episode::from_json(&site::fetch(&self.release, &release::episode_path(id)).await?)?;
            let entry = Entry { id: id.into(), ..Entry::default() };
            (Kept { entry, episode, source: None }, Home::Site)
        } else {
            (self.saved.kept(id)?, Home::Storage)
        };
        Some(self.hold(Opened { kept, home, file: None }))
    }
}
