//! All that a person has, as a whole: deleting and undoing, backing up and restoring.

use std::rc::Rc;

use super::adopt::{Adopted, Adoption};
use super::{Drafts, Episodes, Games, Place};
use crate::saved::{self, BadBackup, Entry, Event, Item, Revision, Saved, SavedEpisode};

/// What it takes to bring something back.
#[derive(Clone, Debug)]
pub enum Undo {
    Replacement { before: Box<SavedEpisode>, after: Revision },
    Removal(Vec<Item>),
}

pub struct Backup {
    pub text: String,
    /// False if something that is stored couldn't be read.
    pub is_whole: bool,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Those that weren't here.
    pub episodes: usize,
    /// Things of any kind for which there was no room. They last as long as the page.
    pub not_saved: usize,
    /// Games that were left out, since their episodes have other games in progress here.
    pub games_left_out: usize,
}

pub struct Library {
    pub(super) saved: Rc<Saved>,
    pub(super) episodes: Rc<Episodes>,
    pub(super) drafts: Rc<Drafts>,
    pub(super) games: Rc<Games>,
}

impl Library {
    /// Its game and draft go with it. Its scores stay, in case it comes back.
    /// Nothing goes if it has changed since it was listed, or couldn't be brought back.
    pub async fn delete(&self, listed: &Entry) -> Option<Undo> {
        let open = self.episodes.open(&listed.id).await;
        let open = open.filter(|open| open.revision == listed.revision && open.place != Place::Site)?;
        self.episodes.remove(&open).await.ok()?;
        let mut items = vec![Item::Episode(SavedEpisode::clone(&open))];
        for undo in [self.discard_draft(&open.id).await, self.games.discard(&open.id).await] {
            if let Some(Undo::Removal(more)) = undo {
                items.extend(more);
            }
        }
        Some(Undo::Removal(items))
    }

    /// Discards the draft that the editor would open.
    pub async fn discard_draft(&self, id: &str) -> Option<Undo> {
        let editing = self.drafts.edit(id, None).await;
        if !editing.is_resumed() || !self.drafts.discard(&editing).await {
            return None;
        }
        self.saved.announce(Event::Changed);
        Some(Undo::Removal(vec![Item::Draft(editing.draft.into_inner())]))
    }

    /// What has taken its place since, it goes beside.
    pub async fn undo(&self, undo: Undo) -> Restored {
        let items = match undo {
            Undo::Removal(items) => items,
            Undo::Replacement { before, after } => match self.episodes.update(&before, &after).await {
                Ok(back) => {
                    return Restored { not_saved: usize::from(back.place == Place::Page), ..Restored::default() };
                }
                Err(_) => vec![Item::Episode(*before)],
            },
        };
        self.adopt_all(items, Vec::new()).await
    }

    /// Everything, saved or not.
    pub async fn back_up(&self) -> Backup {
        let (failed_reads, mut items) = (self.saved.failed_reads(), Vec::new());
        for listed in self.episodes.list().await {
            let open = self.episodes.open(&listed.entry.id).await;
            items.extend(open.map(|open| Item::Episode(SavedEpisode::clone(&open))));
        }
        for listed in self.saved.drafts().await {
            let whole = if listed.clips.lacks_data() { self.saved.draft(&listed.id).await } else { None };
            items.push(Item::Draft(whole.unwrap_or(listed)));
        }
        items.extend(self.drafts.unsaved().into_iter().map(Item::Draft));
        for (episode, _) in self.saved.all_moves() {
            items.extend(self.saved.game(&episode).await.map(Item::Game));
        }
        items.extend(self.games.unsaved().into_iter().map(Item::Game));
        items.extend(self.saved.homework_items().await);
        items.extend(self.saved.small_items());
        Backup { text: saved::write_backup(items), is_whole: self.saved.failed_reads() == failed_reads }
    }

    /// It merges, and never deletes or overwrites. A bad file changes nothing.
    pub async fn restore(&self, text: &str) -> Result<Restored, BadBackup> {
        let items = saved::read_backup(text)?;
        let here = self.episodes.list().await.into_iter().map(|listed| listed.entry).collect();
        Ok(self.adopt_all(items, here).await)
    }

    async fn adopt_all(&self, items: Vec<Item>, here: Vec<Entry>) -> Restored {
        let (mut adoption, mut restored) = (Adoption::new(self, here), Restored::default());
        let (episodes, others): (Vec<Item>, _) = items.into_iter().partition(|item| matches!(item, Item::Episode(_)));
        for mut item in episodes.into_iter().chain(others) {
            let adopted = adoption.adopt(&mut item).await;
            restored.episodes += usize::from(matches!(item, Item::Episode(_)) && adopted != Adopted::AlreadyHere);
            restored.not_saved += usize::from(adopted == Adopted::NotSaved);
            restored.games_left_out += usize::from(adopted == Adopted::LeftOut);
        }
        self.saved.announce(Event::Changed);
        restored
    }
}
