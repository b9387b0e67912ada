//! The player's memory of questions, for all episodes together.
//! It is split into sixteen records by the cards' ids, so that an answer rewrites only a little of it.

use super::{Full, Mergeable, Record, Saved};
use crate::game::{Card, Memory};

const SHELVES: u64 = 16;

impl Record for Memory {
    const KIND: &'static str = "cards";
}

impl Mergeable for Memory {
    fn merge(&mut self, other: Self) {
        for theirs in other.0 {
            let is_later = |own: &Card| theirs.met > own.met || own.met == 0 && own.level.is_none();
            self.change(theirs.id, &|own| *own = if is_later(own) { theirs } else { *own });
        }
    }
}

/// By the top four of an id's 52 bits, so that the shelves in order hold the cards in order.
fn shelf(card: u64) -> String {
    ((card >> 48) % SHELVES).to_string()
}

impl Saved {
    pub fn memory(&self) -> Memory {
        Memory((0..SHELVES).flat_map(|shelf| self.merged::<Memory>(&shelf.to_string()).0).collect())
    }

    pub fn has_cards(&self) -> bool {
        !self.merged_ids(Memory::KIND).is_empty()
    }

    /// Notes that a card's question was met and, if it counts, whether it was answered right.
    pub fn remember(&self, id: u64, right: Option<bool>, now: u64) {
        let meet = |card: &mut Card| {
            card.met = now;
            right.inspect(|&right| card.answer(right, now));
        };
        self.change(&shelf(id), &mut |cards: &mut Memory| cards.change(id, &meet)).ok();
    }

    pub fn forget_cards(&self, is_forgotten: &dyn Fn(&Card) -> bool) {
        for shelf in self.merged_ids(Memory::KIND) {
            self.change(&shelf, &mut |cards: &mut Memory| cards.0.retain(|card| !is_forgotten(card))).ok();
        }
    }

    pub(super) fn merge_cards(&self, cards: &Memory) -> Result<(), Full> {
        let mut result = Ok(());
        for theirs in cards.0.chunk_by(|one, next| shelf(one.id) == shelf(next.id)) {
            let name = shelf(theirs.first().map_or(0, |card| card.id));
            result = self.change(&name, &mut |own: &mut Memory| own.merge(Memory(theirs.into()))).and(result);
        }
        result
    }
}
