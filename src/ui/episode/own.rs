//! The screen of one of a person's own episodes, which can change, and which was read from a file.

use std::sync::Arc;

use leptos::prelude::*;

use super::{EpisodeScreen, Past, reading};
use crate::app::{Episodes, OpenEpisode};
use crate::browser::{clock, files, parts::in_part};
use crate::homework::Class;
use crate::ui::context::{Changes, Shared};
use crate::ui::files::Intake;
use crate::ui::later::{Draw, draw, later, loading};
use crate::ui::leaving::missing_episode;
use crate::ui::widgets::{Problems, afresh};
use crate::{ui::route::Route, words::t};

in_part! { library, pub fn load(id: String) -> Draw {
    draw(move || view! { <OwnEpisode id=id.clone() /> })
} }

/// Shows the episode once it is open, and anew whenever it changes.
#[component]
fn OwnEpisode(id: String) -> impl IntoView {
    let episodes = Shared::<Episodes>::get();
    let opened = Changes::get().load(move || {
        let id = id.clone();
        async move { episodes.rc().open(&id).await }
    });
    let return_to = reading::ReturnTo::new(None);
    afresh(move || match opened.get() {
        None => loading(),
        Some(None) => untrack(missing_episode()),
        Some(Some(open)) => untrack(|| {
            let past = Past::of(&open, Shared::get(), Shared::get());
            view! { <EpisodeScreen open=open.clone() past><HowItWasRead open return_to /></EpisodeScreen> }.into_any()
        }),
    })
}

#[component]
fn HowItWasRead(open: Arc<OpenEpisode>, return_to: reading::ReturnTo) -> impl IntoView {
    let intake = Intake::get();
    let can_be_reread = !open.report.ways_to_read.is_empty() || open.report.guessed_encoding.is_some();
    let (count, href) = (open.leftovers.cards.len(), Route::Edit(open.id.clone()).href());
    let unfinished = (count > 0).then(|| {
        view! {
            <p class="note row">
                <span>{t!("has-unfinished", count = count)}</span>
                <a class="button small" href=href>{t!("finish-unfinished", count = count)}</a>
            </p>
        }
    });
    view! {
        <Classes open=open.clone() />
        {unfinished}
        <Problems groups=open.report.problems.clone() />
        {(!open.report.missing.is_empty()).then(|| view! {
            <p>
                <label class="button">
                    {t!("add-missing")}
                    <input type="file" class="unseen" multiple on:change=move |event| intake.open_files(files::picked(&event)) />
                </label>
            </p>
        })}
        {can_be_reread.then(|| later(move || reading::load(open.clone(), return_to)))}
    }
}

/// The ways to the results of the homework that was set from it.
#[component]
fn Classes(open: Arc<OpenEpisode>) -> impl IntoView {
    let episodes = Shared::<Episodes>::get();
    let classes = Changes::get().load(move || {
        let open = open.clone();
        async move { episodes.rc().teacher().classes_of(&open).await }
    });
    let way = |class: Class| {
        view! {
            <p class="note row">
                <span>{t!("homework-has-results", count = class.results().len(), time = clock::describe(class.since))}</span>
                <a class="button small" href=Route::Class(class.about.id.clone()).href()>{t!("class-results")}</a>
            </p>
        }
    };
    move || classes.get().into_iter().flatten().filter(|class| !class.results().is_empty()).map(way).collect_view()
}
