//! Finding an episode by its id, wherever it lives, and putting one away.

use std::{cell::RefCell, ops::Deref, rc::Rc, sync::Arc};

use super::Device;
use crate::episode::Episode;
use crate::release::{self, Bundled};
use crate::saved::{Entry, Event, NotWritten, Revision, Saved, SavedEpisode};

/// Where an episode lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Site,
    Storage,
    /// It couldn't be saved, and lasts only as long as the page.
    Page,
}

/// An episode that a screen can show.
#[derive(Debug)]
pub struct OpenEpisode {
    content: SavedEpisode,
    pub revision: Revision,
    pub place: Place,
}

/// Without going through all the questions.
impl PartialEq for OpenEpisode {
    fn eq(&self, other: &Self) -> bool {
        (&self.id, &self.revision, self.place, &self.choices)
            == (&other.id, &other.revision, other.place, &other.choices)
    }
}

impl Deref for OpenEpisode {
    type Target = SavedEpisode;

    fn deref(&self) -> &SavedEpisode {
        &self.content
    }
}

/// One of a person's own episodes, in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub entry: Entry,
    pub is_saved: bool,
}

/// The episode is no longer at the revision that a write started from.
pub(super) struct Stale;

pub struct Episodes {
    pub(super) saved: Rc<Saved>,
    pub(super) device: Rc<dyn Device>,
    bundled: Vec<Bundled>,
    unsaved: RefCell<Vec<(Entry, Arc<OpenEpisode>)>>,
    /// So that going from screen to screen doesn't load it each time.
    latest: RefCell<Option<Arc<OpenEpisode>>>,
}

impl Episodes {
    pub(super) fn new(saved: Rc<Saved>, device: Rc<dyn Device>, bundled: Vec<Bundled>) -> Self {
        Self { saved, device, bundled, unsaved: RefCell::default(), latest: RefCell::default() }
    }

    pub fn bundled(&self) -> &[Bundled] {
        &self.bundled
    }

    pub fn is_bundled(&self, id: &str) -> bool {
        self.bundled.iter().any(|bundled| bundled.id == id)
    }

    /// The newest first.
    pub async fn list(&self) -> Vec<Listed> {
        let stored = self.saved.entries().await;
        stored.iter().for_each(|entry| self.make_way_for(entry));
        let unsaved: Vec<Entry> = self.unsaved.borrow().iter().map(|(entry, _)| entry.clone()).collect();
        let mut list: Vec<Listed> = Vec::new();
        for (entries, is_saved) in [(stored, true), (unsaved, false)] {
            for entry in entries {
                let newer = list.partition_point(|listed| listed.entry.saved_at > entry.saved_at);
                list.insert(newer, Listed { entry, is_saved });
            }
        }
        list
    }

    pub async fn open(&self, id: &str) -> Option<Arc<OpenEpisode>> {
        if self.is_bundled(id) { self.open_bundled(id).await } else { self.open_own(id).await }
    }

    pub async fn open_bundled(&self, id: &str) -> Option<Arc<OpenEpisode>> {
        if !self.is_bundled(id) {
            return None;
        }
        if let Some(latest) = self.latest(id) {
            return Some(latest);
        }
        let json = self.device.fetch(&release::episode_path(id)).await?;
        let content = SavedEpisode { id: id.into(), ..SavedEpisode::new(Episode::from_json(&json)?, 0) };
        Some(self.remember(OpenEpisode { revision: Revision::of_bundled(&json), content, place: Place::Site }))
    }

    async fn open_own(&self, id: &str) -> Option<Arc<OpenEpisode>> {
        // Read first, so that if another tab saves in between, this revision is the older one and a write asks.
        let stored = self.saved.entry(id).await.inspect(|entry| self.make_way_for(entry));
        let Some(Entry { revision, saved_at, .. }) = stored else { return self.unsaved(id) };
        let is_current = |latest: &Arc<OpenEpisode>| {
            (latest.place, &latest.revision, latest.saved_at) == (Place::Storage, &revision, saved_at)
        };
        if let Some(latest) = self.latest(id).filter(is_current) {
            return Some(latest);
        }
        Some(self.remember(OpenEpisode { content: self.saved.episode(id).await?, revision, place: Place::Storage }))
    }

    pub(super) async fn entry(&self, id: &str) -> Option<Entry> {
        let stored = self.saved.entry(id).await.inspect(|entry| self.make_way_for(entry));
        stored.or_else(|| self.unsaved.borrow().iter().map(|(entry, _)| entry).find(|entry| entry.id == id).cloned())
    }

    /// Puts an episode beside the others: under its own id if that is free, and else under a new one.
    pub(super) async fn insert(&self, mut content: SavedEpisode) -> Arc<OpenEpisode> {
        let mut entry = Entry::of(&content);
        let mut is_taken = self.is_bundled(&content.id) || self.unsaved(&content.id).is_some();
        loop {
            if is_taken {
                content.id = self.device.new_id();
                entry.id.clone_from(&content.id);
            }
            match self.saved.save_episode(&content, &entry, None).await {
                Ok(()) => return self.note(content, entry, Place::Storage),
                Err(NotWritten::Failed) => return self.note(content, entry, Place::Page),
                Err(NotWritten::Stale) => is_taken = true,
            }
        }
    }

    /// Puts it in place of the revision that it started `from`. With no room, that stays and this is held beside it.
    pub(super) async fn update(&self, content: &SavedEpisode, from: &Revision) -> Result<Arc<OpenEpisode>, Stale> {
        if self.unsaved(&content.id).is_some_and(|held| held.revision != *from) {
            return Err(Stale);
        }
        let (mut content, mut entry) = (content.clone(), Entry::of(content));
        let place = match self.saved.save_episode(&content, &entry, Some(from)).await {
            Ok(()) => Place::Storage,
            Err(NotWritten::Stale) => return Err(Stale),
            Err(NotWritten::Failed) => Place::Page,
        };
        if place == Place::Page && self.unsaved(&content.id).is_none() {
            content.id = self.device.new_id();
            entry.id.clone_from(&content.id);
        }
        Ok(self.note(content, entry, place))
    }

    pub(super) async fn remove(&self, episode: &OpenEpisode) -> Result<(), NotWritten> {
        if episode.place == Place::Storage {
            return self.saved.remove_episode(&episode.id, &episode.revision).await;
        }
        self.unsaved.borrow_mut().retain(|(entry, _)| entry.id != episode.id);
        self.saved.announce(Event::Changed);
        Ok(())
    }

    pub(super) fn hold(&self, content: SavedEpisode) {
        let entry = Entry::of(&content);
        self.note(content, entry, Place::Page);
    }

    fn note(&self, content: SavedEpisode, entry: Entry, place: Place) -> Arc<OpenEpisode> {
        let opened = self.remember(OpenEpisode { content, revision: entry.revision.clone(), place });
        self.unsaved.borrow_mut().retain(|(held, _)| held.id != entry.id);
        if place == Place::Page {
            self.unsaved.borrow_mut().push((entry, opened.clone()));
            self.saved.announce(Event::Changed);
        }
        opened
    }

    /// An id that is in storage is the stored episode's. One held in the page goes if it is the same, or else moves.
    fn make_way_for(&self, stored: &Entry) {
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain(|(held, _)| (&held.id, &held.revision) != (&stored.id, &stored.revision));
        for (entry, held) in unsaved.iter_mut().filter(|(held, _)| held.id == stored.id) {
            entry.id = self.device.new_id();
            let content = SavedEpisode { id: entry.id.clone(), ..held.content.clone() };
            *held = Arc::new(OpenEpisode { content, revision: entry.revision.clone(), place: Place::Page });
        }
    }

    fn unsaved(&self, id: &str) -> Option<Arc<OpenEpisode>> {
        self.unsaved.borrow().iter().find(|(entry, _)| entry.id == id).map(|(_, held)| held.clone())
    }

    fn remember(&self, opened: OpenEpisode) -> Arc<OpenEpisode> {
        self.latest.borrow_mut().insert(Arc::new(opened)).clone()
    }

    pub(super) fn latest(&self, id: &str) -> Option<Arc<OpenEpisode>> {
        self.latest.borrow().clone().filter(|latest| latest.id == id)
    }
}
