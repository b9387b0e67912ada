//! Starting a game, after asking about one that is in progress.

use leptos::prelude::*;

use crate::app::{GameInProgress, Games, NewGame, Start};
use crate::ui::context::{Dialogs, Navigator, Shared};
use crate::ui::route::Route;
use crate::words::t;

#[derive(Clone, Copy)]
pub struct Starter {
    /// A long game takes a moment to save, and a second press shouldn't deal another.
    is_starting: StoredValue<bool>,
    games: Shared<Games>,
    dialogs: Dialogs,
    navigator: Navigator,
}

impl Starter {
    pub fn get() -> Self {
        let (dialogs, navigator) = (Dialogs::get(), Navigator::get());
        Self { is_starting: StoredValue::new(false), games: Shared::get(), dialogs, navigator }
    }

    pub async fn start(self, new: NewGame) {
        self.begin(new, None).await;
    }

    /// Deals afresh, with the same options, in place of the game on the screen.
    pub async fn start_over(self, last: GameInProgress) {
        self.begin(self.games.rc().deal_again(&last).await, Some(&last)).await;
    }

    async fn begin(self, new: NewGame, instead_of: Option<&GameInProgress>) {
        if self.is_starting.try_update_value(|is_starting| std::mem::replace(is_starting, true)) != Some(false) {
            return;
        }
        let (games, route, visit) = (self.games.rc(), Route::Play(new.episode().into()), self.navigator.visits());
        let mut start = games.start(new, instead_of).await;
        let is_wanted = loop {
            let Start::Ask(asked) = start else { break true };
            let choices = vec![(t!("continue"), false), (t!("start-over"), true)];
            match self.dialogs.choose(t!("start-over-title"), t!("start-over-detail"), choices).await {
                Some(true) => start = games.start_over(asked).await,
                answer => break answer.is_some(),
            }
        };
        self.is_starting.try_set_value(false);
        if is_wanted && self.navigator.visits() == visit {
            self.navigator.go(route);
        }
    }
}
