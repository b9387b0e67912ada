//! The game in play: beginning or resuming it, reading it, and making its moves.

use leptos::prelude::*;

use super::State;
use crate::browser;
use crate::episode::Episode;
use crate::game::{Deal, Move, Refused, Setup};
use crate::saved::{Saved, Sitting};
use crate::ui::route::Route;

impl State {
    /// Fails with the reason, in words for the player.
    pub fn deal(&self, id: &str, episode: &Episode, setup: Setup) -> Result<Deal, String> {
        Deal::new(id, episode, setup, &self.saved.memory(), browser::now(), &mut browser::chance())
            .map_err(|why| why.message().into())
    }

    pub fn begin(&self, deal: Deal) {
        let route = Route::Play(deal.episode.clone());
        self.sitting.replace(Some(self.saved.begin(deal, browser::now())));
        self.go(route);
    }

    /// Makes an episode's game the one in play. Returns false if it has none.
    pub fn resume(&self, id: &str) -> bool {
        let mut sitting = self.sitting.borrow_mut();
        let unsaved = sitting.take_if(|sitting| !sitting.resumes && sitting.game.deal().episode == id);
        let Some(found) = unsaved.or_else(|| self.saved.resume(id)) else { return false };
        *sitting = Some(found);
        true
    }

    /// Each game that isn't over, as its episode's id and title.
    pub fn games_in_progress(&self) -> Vec<(String, String)> {
        let mut games = self.saved.games_in_progress();
        if let Some(Sitting { game, resumes: false, .. }) = &*self.sitting.borrow() {
            games.extend(game.turn().map(|_| (game.deal().episode.clone(), game.deal().title.clone())));
        }
        games
    }

    /// Reads the game in play, and has the caller run again when it changes.
    pub fn watch<T>(&self, read: impl FnOnce(&Sitting) -> Option<T>) -> Option<T> {
        self.changed.track();
        self.peek(read)
    }

    pub fn peek<T>(&self, read: impl FnOnce(&Sitting) -> Option<T>) -> Option<T> {
        self.sitting.borrow().as_ref().and_then(read)
    }

    pub fn play(&self, played: Move) {
        self.change_game(&|saved, sitting| saved.play(sitting, played.clone(), browser::now()));
    }

    pub fn change_game(&self, change: &dyn Fn(&Saved, &mut Sitting) -> Result<(), Refused>) {
        if let Some(sitting) = &mut *self.sitting.borrow_mut() {
            // A refused move may still have caught up with another tab, so the screen is told either way.
            change(&self.saved, sitting).ok();
        }
        self.changed.notify();
        self.tell_trouble();
    }
}
