//! The home screen: a place to drop a file, work to go on with, and the episodes to choose from.
//! What is the same for everyone is HTML that the build has made, from `public/home.html`.

mod backup;
mod cards;
mod due;
mod homework;
mod own;
mod removing;
mod standings;
mod unfinished;

use leptos::prelude::*;
use web_sys::Event;

use super::context::{Changes, Messages, Navigator, Shared, Site};
use super::widgets::{Icon, when};
use super::{files::Intake, later::later};
use crate::browser::{files, home, page, parts};
use crate::{app::Library, saved, words::t};
pub use standings::KeptStandings;

#[component]
pub fn HomeScreen() -> impl IntoView {
    let (site, navigator) = (Site::get(), Navigator::get());
    // Once the parts have come, the live shelves cost no wait, so they serve everyone.
    let is_static = Changes::get()
        .load(move || async move { !parts::are_at_hand() && home::is_newcomer(saved::namespace(&site.name())).await });
    // All shelves come together, or a person's own would push the others from under the pointer. But the shelf that
    // showed before the game had come stays until they do.
    let (was_showing, (has_own, set_has_own)) = (navigator.visits() == 0, signal(false));
    let has_failed = RwSignal::new(false);
    let has_bundled = move || !has_own.get() && (was_showing || has_failed.get() || is_static.get() == Some(true));
    let load_own = move || async move { own::load(set_has_own).await.inspect_err(|_| _ = has_failed.try_set(true)) };
    let offline = || view! { <p class="offline"><Icon name="right" /><span>{t!("ready-offline")}</span></p> };
    navigator.arrive(None);
    view! {
        <div class="home">
            <Piece name="hero" />
            {when(has_bundled, || view! { <Piece name="bundled" /> })}
            {when(move || is_static.get() == Some(false), move || later(load_own))}
            <footer class="row">
                <Piece name="backups" />
                {when(move || site.is_ready_offline(), offline)}
            </footer>
        </div>
    }
}

#[component]
fn Piece(name: &'static str) -> impl IntoView {
    let put = |place, name: &'static str| home::put(place, name);
    view! { <div class="piece" use:put=name /> }.into_any()
}

/// Has the pieces' buttons and pickers work. Call it once.
pub fn listen() {
    let (intake, library, messages) = (Intake::get(), Shared::<Library>::get(), Messages::get());
    let is_on = |event: &Event, selector| page::closest(event, selector).is_some();
    let press = move |event: Event| {
        if is_on(&event, "#paste-text") {
            intake.paste();
        } else if is_on(&event, "#back-up") {
            messages.attempt(move || backup::back_up(library, messages));
        }
    };
    let pick = move |event: Event| {
        if is_on(&event, "#quiz-file") {
            intake.open_files(files::picked(&event));
        } else if let Some(file) = is_on(&event, "#backup-file").then(|| files::picked(&event).pop()).flatten() {
            messages.attempt(move || backup::restore_picked(file.clone(), library, messages));
        }
    };
    page::listen("click", Box::new(press));
    page::listen("change", Box::new(pick));
}
