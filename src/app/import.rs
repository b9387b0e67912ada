//! What a page takes in as it starts: the first release's records, and drafts that a closing page parked.
//!
//! Each old item is copied, read back, and only then noted. Copying twice changes nothing, so it can be cut off at any
//! step. What is noted is never copied again, so a deleted episode doesn't come back.

use super::Library;
use super::adopt::{Adopted, Adoption};
use crate::saved::{Item, OldItem, Unavailable};

impl Library {
    /// It is quick, and doesn't wait for the database unless the first release left something.
    pub async fn needs_import(&self) -> bool {
        match self.saved.first_release_hash() {
            _ if self.saved.has_parked_drafts() => true,
            Some(hash) => !matches!(self.saved.import_note(&hash).await, Ok(Some(_))),
            None => false,
        }
    }

    /// False for nearly everyone, and found without the database.
    pub fn may_need_import(&self) -> bool {
        self.saved.has_parked_drafts() || self.saved.first_release_hash().is_some()
    }

    /// What can't be saved is held in the page, and tried again at the next visit.
    pub async fn import(&self) {
        self.drafts.recover_parked().await;
        let Some(all) = self.saved.first_release_hash() else { return };
        let failed_reads = self.saved.failed_reads();
        let (old_items, mut is_whole) = (self.saved.first_release_items(), true);
        let here = self.episodes.list().await.into_iter().map(|listed| listed.entry).collect();
        let mut adoption = Adoption::new(self, here);
        for OldItem { mut item, hash } in old_items {
            match (self.saved.import_note(&hash).await, &item) {
                (Ok(Some(id)), Item::Episode(episode)) => adoption.note_id(&episode.id, &id),
                (Ok(Some(_)), _) => {}
                // It may have been copied and then deleted.
                (Err(Unavailable), _) => adoption.hold(item),
                (Ok(None), _) => {
                    let adopted = adoption.adopt(&mut item).await;
                    let is_safe =
                        adopted != Adopted::NotSaved && (adopted != Adopted::Saved || self.holds(&item).await);
                    let id = if let Item::Episode(episode) = &item { episode.id.as_str() } else { "" };
                    is_whole &= is_safe && self.saved.save_import_note(&hash, id).await.is_ok();
                }
            }
        }
        // A later release may be able to read what this one can't.
        if is_whole && self.saved.failed_reads() == failed_reads {
            self.saved.save_import_note(&all, "").await.ok();
        }
    }

    /// Whether a copy reads back from the database as it went in.
    async fn holds(&self, item: &Item) -> bool {
        match item {
            Item::Episode(episode) => self.saved.episode(&episode.id).await.as_ref() == Some(episode),
            Item::Draft(draft) => self.saved.draft(&draft.id).await.as_ref() == Some(draft),
            Item::Game(game) => self.saved.game(&game.deal.episode).await.as_ref() == Some(game),
            _ => true,
        }
    }
}
