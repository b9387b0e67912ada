//! What earlier games have left for an episode's screen. One that was never played needs no part for it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::app::{Games, OpenEpisode, Progress};
use crate::browser::parts::in_part;
use crate::game::Setup;
use crate::ui::context::{Changes, Shared};
use crate::ui::later::{Draw, draw, later};
use crate::ui::{route::Route, widgets::when};
use crate::words::t;

#[derive(Clone)]
pub struct Past {
    pub setup: Setup,
    /// The best score, in words.
    pub best: Option<String>,
}

impl Past {
    pub fn none(open: &OpenEpisode) -> Self {
        Self { setup: Setup::for_episode(&open.episode), best: None }
    }

    pub fn of(open: &OpenEpisode, games: Shared<Games>, progress: Shared<Progress>) -> Self {
        let scores = progress.rc().scores(&open.id);
        let best = scores.headline(open.episode.staging.mode.unwrap_or_default());
        Self { setup: games.rc().setup(open), best: best.map(|best| t!("best", score = best.describe())) }
    }
}

in_part! { game, pub fn load(open: Arc<OpenEpisode>, games: Shared<Games>, progress: Shared<Progress>) -> Past {
    Past::of(&open, games, progress)
} }

#[component]
pub fn WayBackToGame(id: String) -> impl IntoView {
    let (games, changes, id) = (Shared::<Games>::get(), Changes::get(), StoredValue::new(id));
    let has_past = move || {
        changes.track();
        games.rc().has_past(&id.read_value())
    };
    when(has_past, move || later(move || load_way_back(id.get_value())))
}

in_part! { game, fn load_way_back(id: String) -> Draw {
    draw(move || {
        let (games, changes, id) = (Shared::<Games>::get(), Changes::get(), id.clone());
        let href = Route::Play(id.clone()).href();
        let has_game = move || {
            changes.track();
            games.rc().list().iter().any(|game| game.episode == id)
        };
        when(has_game, move || view! {
            <p class="note row">
                <span>{t!("game-in-progress")}</span>
                <a class="button small primary" href=href.clone()>{t!("continue")}</a>
            </p>
        })
    })
} }
