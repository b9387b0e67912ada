//! The editor: an episode as text, beside a live preview by the same reader that a dropped file gets.

mod add;
mod preview;
mod saving;
mod text_box;
mod writing;

use std::{rc::Rc, sync::Arc};

use leptos::prelude::*;

use super::context::{Dialogs, Navigator};
use super::later::{Draw, draw};
use super::tasks::spawn;
use super::widgets::{Problems, Radios};
use crate::app::{Drafts, Editing, OpenEpisode, Place};
use crate::browser::parts::in_part;
use crate::words::t;
use saving::Saver;
use writing::{Writing, WritingBox};

in_part! { editor, pub async fn load(id: String, drafts: Rc<Drafts>) -> Draw {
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
    let (is_resumed, dialogs) = (editing.is_resumed(), Dialogs::get());
    let writing = Writing::new(editing);
    let saver = Saver::get(writing);
    let start = StoredValue::new(open.as_ref().map_or(Drafts::NEW, |open| &open.id).to_owned());
    let resumed = is_resumed.then(|| {
        view! {
            <p class="note row">
                <span>{if is_outdated { t!("draft-outdated") } else { t!("draft-resumed") }}</span>
                <button type="button" class="small" on:click=move |_| spawn(saver.discard(start.get_value()))>{t!("discard-draft")}</button>
            </p>
        }
    });
    let left_out = open.as_ref().filter(|open| open.source.is_none() && open.report.left_out > 0).map(|open| {
        view! { <p class="note">{t!("left-out-not-in-text")}</p><Problems groups=open.report.problems.clone() /> }
    });
    spawn(writing.begin(open));
    view! {
        <div class="editor">
            <div class="row">
                <h1 tabindex="-1">{title}</h1>
                <button type="button" on:click=move |_| spawn(add::ask(writing, dialogs))>{t!("add-question")}</button>
                <button type="button" class="primary" on:click=move |_| spawn(saver.save())>{t!("save")}</button>
            </div>
            {resumed}
            {left_out}
            <Radios
                class="modes tabs" legend=t!("editor-show") labels=vec![t!("editor-text"), t!("editor-preview")]
                chosen=0 on_choose=Box::new(|_| {})
            />
            <div class="panes">
                <WritingBox writing />
                <preview::PreviewPane writing />
            </div>
        </div>
    }
}
