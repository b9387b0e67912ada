//! The episode screen: what was read, what needs mending, and the way into a game.

mod options;
mod preview;
mod progress;
mod reading;
mod setup;
mod teams;

use std::sync::Arc;

use leptos::prelude::*;

use super::context::{Changes, Messages, Navigator, Preferences, Shared, Site};
use super::later::{later};
use super::tasks::{spawn};
use super::widgets::{Folded, Problems, TextField, afresh};
use super::{leaving, play::Starter, route::Route};
use crate::app::{Episodes, Games, OpenEpisode, Place, Progress};
use crate::browser::page;
use crate::words::t;

/// Shows the episode once it is open, and anew whenever it changes.
#[component]
pub fn EpisodeRoute(id: String) -> impl IntoView {
    let episodes = Shared::<Episodes>::get();
    let opened = Changes::get().load(move || {
        let id = id.clone();
        async move { episodes.rc().open(&id).await }
    });
    let return_to = reading::ReturnTo::new(None);
    afresh(move || match opened.get() {
        None => view! { <p class="waiting soon">{t!("loading")}</p> }.into_any(),
        Some(None) => untrack(leaving::missing_episode()),
        Some(Some(open)) => untrack(|| view! { <EpisodeScreen open return_to /> }.into_any()),
    })
}

#[component]
fn EpisodeScreen(open: Arc<OpenEpisode>, return_to: reading::ReturnTo) -> impl IntoView {
    let (id, episode, problems) = (open.id.clone(), open.episode.clone(), open.report.problems.clone());
    let can_be_reread = !open.report.ways_to_read.is_empty() || open.report.guessed_encoding.is_some();
    let reread = open.clone();
    Navigator::get().arrive(Some(&open.episode.title));
    view! {
        <div class="episode">
            <Billing open=open.clone() />
            {(open.place == Place::Page).then(|| view! { <p class="note">{t!("episode-not-saved")}</p> })}
            <WayBackToGame id />
            <StartPanel open=open.clone() />
            <Problems groups=problems />
            {can_be_reread.then(|| later(move || reading::load(reread.clone(), return_to)))}
            <progress::ProgressIfAny open />
            <Folded summary=t!("preview-questions") clone:episode>{preview::show(episode.clone())}</Folded>
        </div>
    }
}

#[component]
fn Billing(open: Arc<OpenEpisode>) -> impl IntoView {
    let (preferences, report, episode) = (Preferences::get(), &open.report, &open.episode);
    let welcome = move || match preferences.settings().name.trim() {
        "" => t!("welcome"),
        name => t!("welcome-name", name = name),
    };
    let scores = Shared::<Progress>::get().rc().scores(&open.id);
    let best = scores.headline(episode.staging.mode.unwrap_or_default());
    let facts = [
        Some(("", t!("question-count", count = episode.questions().len()))),
        (report.left_out > 0).then(|| ("left-out", t!("left-out-count", count = report.left_out))),
        (!report.format.is_empty()).then(|| ("", t!("read-as", format = &report.format))),
        best.map(|best| ("", t!("best", score = best.describe()))),
    ];
    let fact = |(class, words): (&'static str, String)| view! { <span class=class>{words}</span> };
    view! {
        <div class="billing">
            <p class="welcome" dir="auto">{welcome}</p>
            <h1 dir="auto" tabindex="-1">{episode.title.clone()}</h1>
            <p class="facts">{facts.into_iter().flatten().map(fact).collect_view()}</p>
        </div>
    }
}

#[component]
fn WayBackToGame(id: String) -> impl IntoView {
    let (games, changes) = (Shared::<Games>::get(), Changes::get());
    move || {
        changes.track();
        games.rc().list().iter().any(|game| game.episode == id).then(|| {
            view! {
                <p class="note row">
                    <span>{t!("game-in-progress")}</span>
                    <a class="button small primary" href=Route::Play(id.clone()).href()>{t!("continue")}</a>
                </p>
            }
        })
    }
}

#[component]
fn StartPanel(open: Arc<OpenEpisode>) -> impl IntoView {
    let (games, starter, messages) = (Shared::<Games>::get(), Starter::get(), Messages::get());
    let (navigator, preferences) = (Navigator::get(), Preferences::get());
    let (setup, episode) = (RwSignal::new(games.rc().setup(&open)), open.episode.clone());
    let way = |label: String, to: Route| {
        view! { <button type="button" class="large" on:click=move |_| navigator.go(to.clone())>{label}</button> }
    };
    let others = Site::get()
        .only_episode()
        .is_none()
        .then(|| [way(t!("edit"), Route::Edit(open.id.clone())), way(t!("share"), Route::Share(open.id.clone()))]);
    let start = move |_| match games.rc().deal(&open, setup.get_untracked()) {
        Ok(new) => spawn(starter.start(new)),
        Err(why) => {
            messages.tell(why.message().into());
            page::scroll_to_top();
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
            <setup::SetupForm episode setup />
            <div class="row actions">
                <button type="button" class="primary large" on:click=start>{t!("start")}</button>
                {others}
            </div>
        </div>
    }
}
