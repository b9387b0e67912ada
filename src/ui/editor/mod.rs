//! The editor: an episode as a card for each question, or as text.

mod card;
mod clips;
mod controls;
mod drops;
mod numbers;
mod preview;
mod questions;
mod rows;
mod saving;
mod session;
mod shelf;
mod text_box;
mod writing;

use std::{rc::Rc, sync::Arc};

use leptos::prelude::*;

use super::context::Navigator;
use super::later::{Draw, draw};
use super::tasks::spawn;
use super::widgets::when;
use crate::app::{Drafts, Editing, OpenEpisode, Place};
use crate::browser::parts::in_part;
use crate::words::t;
use controls::{Glyph, tool};
use saving::Saver;
use session::{Pane, Session};
use shelf::Shelf;

in_part! { authoring, pub async fn load(id: String, drafts: Rc<Drafts>) -> Draw {
    let Some((editing, open)) = drafts.open(&id).await else { return super::leaving::missing_episode() };
    let editing = Rc::new(editing);
    draw(move || view! { <EditorScreen editing=editing.clone() open=open.clone() /> })
} }

#[component]
fn EditorScreen(editing: Rc<Editing>, open: Option<Arc<OpenEpisode>>) -> impl IntoView {
    let title = match open.as_ref().map(|open| open.place) {
        None => t!("new-episode"),
        Some(Place::Site) => t!("edit-copy"),
        Some(Place::Storage | Place::Page) => t!("edit-episode"),
    };
    Navigator::get().arrive(Some(open.as_ref().map_or(&title, |open| &open.episode.title)));
    let is_outdated = open.as_ref().is_some_and(|open| editing.began_before(open));
    let was_left = editing.was_left();
    let session = Session::new(editing, open.clone());
    let (saver, shelf) = (Saver::get(session), Shelf::new(session));
    let start = StoredValue::new(open.as_ref().map_or(Drafts::NEW, |open| &open.id).to_owned());
    let resumed = was_left.then(|| {
        view! {
            <p class="note row">
                <span>{if is_outdated { t!("draft-outdated") } else { t!("draft-resumed") }}</span>
                <button type="button" class="small" on:click=move |_| spawn(saver.discard(start.get_value()))>{t!("discard-draft")}</button>
            </p>
        }
    });
    let lost = open
        .filter(|open| open.source.is_none())
        .map(|open| open.report.left_out.saturating_sub(open.leftovers.cards.len()));
    let lost = lost
        .filter(|&count| count > 0)
        .map(|count| view! { <p class="note">{t!("left-out-no-cards", count = count)}</p> });
    drops::listen(shelf);
    session.listen();
    session.prepare();
    view! {
        <div class="editor" class:wide=move || session.pane.get() == Pane::Text on:keydown=move |event| shelf.press(&event)>
            <h1 tabindex="-1">{title}</h1>
            <Toolbar shelf saver />
            {resumed}
            {lost}
            {when(move || session.ready.get().is_none() && session.pane.get() == Pane::Questions, super::later::loading)}
            {when(move || session.ready.get() == Some(Pane::Questions), move || view! { <questions::Questions shelf /> })}
            <writing::TextPane session />
            <p class="unseen" aria-live="polite">{move || shelf.news.get()}</p>
        </div>
    }
}

#[component]
fn Toolbar(shelf: Shelf, saver: Saver) -> impl IntoView {
    let session = shelf.session;
    let tab = move |pane: Pane, label: String| {
        view! {
            <label>
                <input type="radio" name="pane" prop:checked=move || session.pane.get() == pane on:change=move |_| session.show(pane) />
                <span>{label}</span>
            </label>
        }
    };
    let cannot = move |can: fn(&Editing) -> bool| Signal::derive(move || session.watch(can) != Some(true));
    view! {
        <div class="toolbar">
            <div class="tabs" role="radiogroup" aria-label=t!("editor-show")>
                {tab(Pane::Questions, t!("editor-questions"))}
                {tab(Pane::Text, t!("editor-text"))}
            </div>
            <div class="tools" hidden=move || session.pane.get() == Pane::Text>
                {tool(Glyph::Undo, t!("undo"), cannot(Editing::can_undo), Box::new(move || shelf.undo()))}
                {tool(Glyph::Redo, t!("redo"), cannot(Editing::can_redo), Box::new(move || shelf.redo()))}
            </div>
            <button type="button" class="primary" on:click=move |_| spawn(saver.save())>{t!("save")}</button>
        </div>
    }
}
