//! What is kept of parties: each finished one's standings, and the latest one, finished or not.

use super::{Event, Full, Item, Record, Saved};
use crate::game::party::Tally;

/// No game has this id.
pub const LATEST_PARTY: &str = "latest";

impl Record for Option<Tally> {
    const KIND: &'static str = "party";
}

impl Saved {
    /// `id` is its game's, or `LATEST_PARTY`.
    pub fn party(&self, id: &str) -> Option<Tally> {
        self.merged(id)
    }

    pub fn party_ids(&self) -> Vec<String> {
        self.merged_ids(<Option<Tally>>::KIND)
    }

    pub fn keep_party(&self, id: &str, tally: &Tally) -> Result<(), Full> {
        if self.party(id).as_ref() == Some(tally) {
            return Ok(());
        }
        self.change(id, &mut |kept: &mut Option<Tally>| *kept = Some(tally.clone()))
    }

    pub fn remove_party(&self, id: &str) {
        [&self.local, &self.overflow].into_iter().for_each(|records| records.remove::<Option<Tally>>(id));
        self.announce(Event::Changed);
    }

    pub(super) fn party_items(&self) -> impl Iterator<Item = Item> {
        self.party_ids().into_iter().filter_map(|id| self.party(&id).map(|tally| Item::Party(id, tally)))
    }
}
