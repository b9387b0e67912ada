//! The home screen: a place to drop a file, work to go on with, and the episodes to choose from.

mod backup;
mod cards;
mod removing;
mod unfinished;

use leptos::prelude::*;

use super::context::{Changes, Navigator, Shared, Site};
use super::{files::Intake, route::Route, widgets::Icon};
use crate::app::{Drafts, Episodes};
use crate::browser::files;
use crate::words::t;

#[component]
pub fn HomeScreen() -> impl IntoView {
    let (episodes, drafts, site) = (Shared::<Episodes>::get(), Shared::<Drafts>::get(), Site::get());
    let own = Changes::get().load(move || async move { (episodes.rc().list().await, drafts.rc().list().await) });
    // They come together, or a person's own would push the others from under the pointer.
    let shelves = move || {
        own.get().map(|(episodes, drafts)| {
            view! {
                <unfinished::Unfinished drafts />
                <cards::OwnEpisodes episodes />
                <cards::BundledEpisodes />
            }
        })
    };
    let offline = || view! { <p class="offline"><Icon name="right" /><span>{t!("ready-offline")}</span></p> };
    Navigator::get().arrive(None);
    view! {
        <div class="home">
            <div class="hero">
                <div class="pitch">
                    <h1 tabindex="-1">{t!("pitch")}</h1>
                    <p class="lead">{t!("pitch-detail")}</p>
                    <a class="button" href=Route::Edit(Drafts::NEW.into()).href()>{t!("new-episode")}</a>
                </div>
                <DropZone />
            </div>
            {shelves}
            <footer class="row">
                <backup::BackupButtons />
                {move || site.is_ready_offline().then(offline)}
            </footer>
        </div>
    }
}

/// The picker hides no type of file, because a name doesn't tell the format.
#[component]
fn DropZone() -> impl IntoView {
    let intake = Intake::get();
    view! {
        <div class="drop">
            <Icon name="file" />
            <h2>{t!("drop-here")}</h2>
            <p class="hint">{t!("drop-formats")}</p>
            <div class="row">
                <label class="button gold">
                    {t!("choose-file")}
                    <input type="file" class="unseen" multiple on:change=move |event| intake.open_files(files::picked(&event)) />
                </label>
                <button type="button" on:click=move |_| intake.paste()>{t!("paste-text")}</button>
            </div>
        </div>
    }
}
