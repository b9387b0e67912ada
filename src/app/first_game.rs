//! A game of Classic with the usual options, in steps: its first question can show before it is saved.

use std::sync::Arc;

use super::{Games, NewGame, OpenEpisode, Start};
use crate::game::{Deal, Game, Move, Setup};

impl Games {
    /// It reads and writes no record.
    pub fn deal_usual(&self, open: &OpenEpisode) -> Option<Arc<Deal>> {
        let setup = Setup::for_episode(&open.episode);
        Deal::classic(&open.id, &open.episode, setup, &mut self.device.chance()).ok().map(Arc::new)
    }

    /// False if the episode has a game in progress after all. That one stays.
    pub async fn start_usual(&self, open: &OpenEpisode, deal: Arc<Deal>) -> bool {
        let new = NewGame { game: Game::classic(deal), dealt_from: Some(open.revision.clone()) };
        matches!(self.start(new, None).await, Start::Started)
    }

    /// Plays an option that was chosen before the game had started.
    pub fn answer_first(&self, episode: &str, option: usize) {
        if let Some(mut game) = self.resume_at_once(episode).filter(|it| it.game.moves().is_empty()) {
            self.play(&mut game, Move::Answer(option)).ok();
        }
    }
}
