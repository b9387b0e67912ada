//! What a player has achieved, and starting afresh. Questions are known by their content, so episodes can share them.

use std::{collections::BTreeSet, rc::Rc};

use super::{Episodes, OpenEpisode};
use crate::episode::Episode;
use crate::game::{Memory, card_id};
use crate::saved::{Event, Saved, Scores, Settings};

/// Asks whether to make an episode's questions new again. Go on with `reset`, or drop it.
#[derive(Debug)]
pub struct Reset {
    /// The titles of the other episodes that would lose progress with it.
    pub also: Vec<String>,
    cards: BTreeSet<u64>,
}

pub struct Progress {
    saved: Rc<Saved>,
    episodes: Rc<Episodes>,
}

impl Progress {
    pub(super) fn new(saved: Rc<Saved>, episodes: Rc<Episodes>) -> Self {
        Self { saved, episodes }
    }

    pub fn scores(&self, episode: &str) -> Scores {
        self.saved.scores(episode)
    }

    pub fn memory(&self) -> Memory {
        self.saved.memory()
    }

    /// False until a question has been met.
    pub fn has_memory(&self) -> bool {
        self.saved.has_cards()
    }

    pub fn settings(&self) -> Settings {
        self.saved.settings()
    }

    pub fn change_settings(&self, change: &mut dyn FnMut(&mut Settings)) -> Settings {
        self.saved.change_settings(change).ok();
        self.settings()
    }

    pub async fn ask_to_reset(&self, open: &OpenEpisode) -> Reset {
        let memory = self.memory();
        let begun = |episode: &Episode| -> BTreeSet<u64> {
            let is_begun = |question: &&_| memory.card(question).is_some_and(|card| card.level.is_some());
            episode.questions().iter().filter(is_begun).map(card_id).collect()
        };
        let own = self.episodes.list().await.into_iter().map(|listed| listed.entry.id);
        let bundled = self.episodes.bundled().iter().map(|bundled| bundled.id.clone());
        let (cards, mut also) = (open.episode.questions().iter().map(card_id).collect(), Vec::new());
        for id in own.chain(bundled).filter(|id| *id != open.id) {
            let other = self.episodes.open(&id).await.filter(|other| !begun(&other.episode).is_disjoint(&cards));
            also.extend(other.map(|other| other.episode.title.clone()));
        }
        Reset { also, cards }
    }

    /// Scores stay.
    pub fn reset(&self, Reset { cards, .. }: &Reset) {
        self.saved.forget_cards(&|card| cards.contains(&card.id));
        self.saved.announce(Event::Changed);
    }
}
