//! Games in progress, one for each episode. The deal is written once and the moves after every move,
//! so an answer costs the same with 10 questions as with 100,000.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Batch, Full, NotWritten, Record, Revision, Saved, Trouble};
use crate::game::{Deal, Game, Move};

impl Record for Deal {
    const KIND: &'static str = "deal";
}

/// All of a game but its deal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moves {
    /// Tells this game from any other of the same episode.
    #[serde(default)]
    pub game: String,
    /// In milliseconds.
    pub began: u64,
    pub title: String,
    /// The first release didn't note it.
    pub dealt_from: Option<Revision>,
    pub moves: Vec<Move>,
    /// Of the open question's timer.
    pub seconds_used: u32,
    pub new_best: bool,
    pub over: bool,
}

impl Record for Moves {
    const KIND: &'static str = "moves";
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub deal: Arc<Deal>,
    pub moves: Moves,
}

impl SavedGame {
    /// `None` if the rules refuse one of its moves.
    pub fn replay(&self) -> Option<Game> {
        Game::replay(self.deal.clone(), &self.moves.moves).ok()
    }
}

/// Each game's deal has a key of its own, so that writing one never harms the game before it.
fn deal_id(episode: &str, game: &str) -> String {
    format!("{episode}:{game}")
}

impl Saved {
    pub fn moves(&self, episode: &str) -> Option<Moves> {
        self.read_from(&self.local, episode)
    }

    /// With their episodes' ids.
    pub fn all_moves(&self) -> Vec<(String, Moves)> {
        self.local.ids(Moves::KIND).into_iter().filter_map(|id| self.moves(&id).map(|moves| (id, moves))).collect()
    }

    pub fn save_moves(&self, episode: &str, moves: &Moves) -> Result<(), Full> {
        self.local.write(episode, moves)
    }

    pub fn remove_moves(&self, episode: &str) {
        self.local.remove::<Moves>(episode);
    }

    pub async fn game(&self, episode: &str) -> Option<SavedGame> {
        let (moves, failed_reads) = (self.moves(episode)?, self.failed_reads());
        let deal: Option<Deal> = self.load(&deal_id(episode, &moves.game)).await;
        let game = deal.map(|deal| SavedGame { deal: deal.into(), moves }).filter(|game| game.replay().is_some());
        if game.is_none() && self.failed_reads() == failed_reads {
            self.failed_to_read(Trouble::Unreadable);
        }
        game
    }

    pub async fn save_deal(&self, game: &str, deal: &Deal) -> Result<(), NotWritten> {
        self.commit(&Batch::default().put(&deal_id(&deal.episode, game), deal)).await
    }

    /// A deal that stays behind only takes up room, so a failure is of no interest.
    pub async fn remove_deal(&self, episode: &str, game: &str) {
        self.commit(&Batch::default().remove::<Deal>(&deal_id(episode, game))).await.ok();
    }
}
