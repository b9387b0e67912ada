//! The episode screen: what was read, what needs mending, and the way into a game.

mod night;
mod options;
mod own;
mod past;
mod preview;
mod progress;
mod reading;
mod setup;
mod teams;

use std::sync::Arc;

use leptos::prelude::*;

use super::context::{Messages, Navigator, Preferences, Shared, Site};
use super::later::{draw, later};
use super::tasks::spawn;
use super::widgets::{Folded, TextField};
use super::{leaving, play::Starter, route::Route};
use crate::app::{Episodes, Games, NewGame, OpenEpisode, Place, Progress};
use crate::browser::page;
use crate::browser::parts::{self, in_part};
use crate::episode::Mode;
use crate::game::{CannotDeal, Setup};
use crate::words::t;
use past::Past;

pub fn screen(id: String, episodes: Shared<Episodes>) -> AnyView {
    if !episodes.rc().is_bundled(&id) {
        return later(move || own::load(id.clone()));
    }
    let (games, progress) = (Shared::<Games>::get(), Shared::<Progress>::get());
    later(move || {
        let id = id.clone();
        async move {
            let Some(open) = episodes.rc().open_bundled(&id).await else { return Ok(leaving::missing_episode()) };
            let past = if games.rc().has_past(&id) {
                past::load(open.clone(), games, progress).await?
            } else {
                Past::none(&open)
            };
            Ok(draw(move || view! { <EpisodeScreen open=open.clone() past=past.clone() /> }))
        }
    })
}

/// The children say how its file was read.
#[component]
fn EpisodeScreen(open: Arc<OpenEpisode>, past: Past, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (id, episode) = (open.id.clone(), open.episode.clone());
    Navigator::get().arrive(Some(&open.episode.title));
    view! {
        <div class="episode">
            <Billing open=open.clone() best=past.best />
            {(open.place == Place::Page).then(|| view! { <p class="note">{t!("episode-not-saved")}</p> })}
            <past::WayBackToGame id />
            <StartPanel open=open.clone() setup=past.setup />
            {children.map(|children| children())}
            <progress::ProgressIfAny open />
            <Folded summary=t!("preview-questions") clone:episode>{preview::show(episode.clone())}</Folded>
        </div>
    }
}

#[component]
fn Billing(open: Arc<OpenEpisode>, best: Option<String>) -> impl IntoView {
    let (preferences, report, episode) = (Preferences::get(), &open.report, &open.episode);
    let welcome = move || match preferences.settings().name.trim() {
        "" => t!("welcome"),
        name => t!("welcome-name", name = name),
    };
    let facts = [
        Some(("", t!("question-count", count = episode.count()))),
        (report.left_out > 0).then(|| ("left-out", t!("left-out-count", count = report.left_out))),
        (!report.format.is_empty()).then(|| ("", t!("read-as", format = &report.format))),
        best.map(|best| ("", best)),
    ];
    let fact = |(class, words): (&'static str, String)| view! { <span class=class>{words}</span> };
    view! {
        <div class="billing">
            <p class="welcome" dir="auto">{welcome}</p>
            <h1 dir="auto" lang=episode.staging.language.clone() tabindex="-1">{episode.title.clone()}</h1>
            <p class="facts">{facts.into_iter().flatten().map(fact).collect_view()}</p>
        </div>
    }
}

#[component]
fn StartPanel(open: Arc<OpenEpisode>, setup: Setup) -> impl IntoView {
    let (games, starter, messages) = (Shared::<Games>::get(), Starter::get(), Messages::get());
    let (navigator, preferences) = (Navigator::get(), Preferences::get());
    let (setup, episode) = (RwSignal::new(setup), open.episode.clone());
    let id = open.id.clone();
    let way = |label: String, to: Route| {
        view! { <button type="button" class="large" on:click=move |_| navigator.go(to.clone())>{label}</button> }
    };
    let others = Site::get()
        .only_episode()
        .is_none()
        .then(|| [way(t!("edit"), Route::Edit(open.id.clone())), way(t!("share"), Route::Share(open.id.clone()))]);
    let start = move |_| match (setup.get_untracked(), open.clone()) {
        // Until a part has come, no option can have been changed.
        (setup, open) if setup.mode == Mode::Classic && !parts::are_at_hand() => {
            navigator.go(Route::Start(open.id.clone()))
        }
        (setup, open) if setup.mode == Mode::Classic => {
            messages.attempt(move || begin_classic(games, open.clone(), setup.clone(), starter, messages))
        }
        (setup, open) => {
            messages.attempt(move || deal_and_begin(games, open.clone(), setup.clone(), starter, messages))
        }
    };
    view! {
        <div class="panel">
            <TextField
                label=t!("your-name")
                value=preferences.settings().name
                placeholder=t!("optional")
                on_input=Box::new(move |name| preferences.change(|settings| settings.name.clone_from(&name)))
            />
            <setup::SetupForm id episode setup />
            <div class="row actions">
                <button type="button" class="primary large" on:click=start>{t!("start")}</button>
                {others}
            </div>
        </div>
    }
}

in_part! { game, fn begin_classic(games: Shared<Games>, open: Arc<OpenEpisode>, setup: Setup, starter: Starter, messages: Messages) {
    begin(games.rc().deal_classic(&open, setup), starter, messages);
} }

in_part! { stages, fn deal_and_begin(games: Shared<Games>, open: Arc<OpenEpisode>, setup: Setup, starter: Starter, messages: Messages) {
    begin(games.rc().deal(&open, setup), starter, messages);
} }

fn begin(dealt: Result<NewGame, CannotDeal>, starter: Starter, messages: Messages) {
    match dealt {
        Ok(new) => spawn(starter.start(new)),
        Err(why) => {
            messages.tell(why.message().into());
            page::scroll_to_top();
        }
    }
}
