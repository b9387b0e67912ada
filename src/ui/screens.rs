//! Which screen an address shows, and what has to be loaded first.

use leptos::prelude::*;

use super::context::{Navigator, Shared, Site};
use super::later::{Draw, draw, later};
use super::leaving::leave;
use super::widgets::afresh;
use super::{class, editor, episode, files, home::HomeScreen, homework, play, route::Route, share};
use crate::app::{DUE_GAME, Drafts, Episodes, Games};
use crate::browser::parts::in_part;
use crate::words::t;

#[component]
pub fn Screen() -> impl IntoView {
    let (navigator, site) = (Navigator::get(), Site::get());
    afresh(move || {
        // A downloaded game only plays.
        let route = match (navigator.route(), site.only_episode()) {
            (Route::Play(id), Some(only)) if id == only => Route::Play(id),
            (route @ (Route::BigScreen | Route::Standings(_)), Some(_)) => route,
            (_, Some(only)) => Route::Episode(only),
            (_, None) if site.is_downloaded() => return untrack(|| sit(None)),
            (route, None) => route,
        };
        untrack(|| screen(route))
    })
}

fn screen(route: Route) -> AnyView {
    let (navigator, episodes) = (Navigator::get(), Shared::<Episodes>::get());
    match route {
        Route::Home => view! { <HomeScreen /> }.into_any(),
        Route::Episode(id) => episode::screen(id, episodes),
        Route::Start(id) => play::opening::screen(id),
        Route::Play(id) => later(move || play_on(id.clone())),
        Route::Edit(id) => {
            let drafts = Shared::<Drafts>::get();
            later(move || editor::load(id.clone(), drafts.rc()))
        }
        Route::Share(id) => later(move || share::load(id.clone(), episodes.rc())),
        Route::Link(packed) => {
            let intake = files::Intake::get();
            later(move || files::open_link(intake, packed.clone()))
        }
        Route::Homework(packed) => later(move || homework::open_link(packed.clone(), episodes.rc(), navigator)),
        Route::Sit(id) => sit(Some(id)),
        Route::Result(packed) => later(move || class::open_link(packed.clone())),
        Route::Class(id) => later(move || class::load(id.clone())),
        Route::Standings(game) => later(move || play::load_standings(game.clone())),
        Route::BigScreen => later(play::load_big_screen),
        Route::Unknown => leave(move || navigator.fall_back(t!("unknown-address"))),
    }
}

fn sit(id: Option<String>) -> AnyView {
    let (navigator, episodes) = (Navigator::get(), Shared::<Episodes>::get());
    later(move || homework::load(id.clone(), episodes.rc(), navigator))
}

in_part! { game, fn play_on(id: String) -> Draw {
    draw(move || {
        let (id, games, navigator) = (id.clone(), Shared::<Games>::get(), Navigator::get());
        match games.rc().resume_at_once(&id) {
            Some(game) => play::screen(game),
            None => later(move || resume(id.clone(), games, navigator)),
        }
    })
} }

in_part! { library, async fn resume(id: String, games: Shared<Games>, navigator: Navigator) -> Draw {
    match games.rc().resume(&id).await {
        Some(game) => draw(move || play::screen(game.clone())),
        None => draw(move || {
            let instead = if id == DUE_GAME { Route::Home } else { Route::Episode(id.clone()) };
            leave(move || navigator.redirect(instead))
        }),
    }
} }
