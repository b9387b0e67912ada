//! The shelves of episodes on the home screen.

use leptos::prelude::*;

use super::removing::Remover;
use crate::app::{Episodes, Listed, Progress};
use crate::browser::clock;
use crate::episode::Mode;
use crate::release::Bundled;
use crate::saved::Entry;
use crate::ui::context::{Changes, Shared};
use crate::ui::route::Route;
use crate::ui::widgets::{Icon, IconButton};
use crate::words::t;

#[component]
pub fn BundledEpisodes() -> impl IntoView {
    let card = |Bundled { id, title, questions, mode }| view! { <li><Card id title questions mode /></li> }.into_any();
    let cards = Shared::<Episodes>::get().rc().bundled().iter().cloned().map(card).collect();
    view! { <Shelf title=t!("ready-to-play") cards /> }
}

#[component]
pub fn OwnEpisodes(episodes: Vec<Listed>) -> impl IntoView {
    let remover = Remover::get();
    let card = |Listed { entry, is_saved }: &Listed| {
        let has_namesake = episodes.iter().any(|other| other.entry.title == entry.title && other.entry.id != entry.id);
        let (Entry { id, title, questions, mode, saved_at, .. }, entry) = (entry.clone(), entry.clone());
        // Its button's name is plain "Delete", and the card beside it says of what.
        view! {
            <li>
                <Card id title questions mode is_unsaved=!is_saved saved_at=has_namesake.then_some(saved_at) />
                <IconButton icon="bin" label=t!("delete") on_press=Box::new(move || remover.delete(entry.clone())) />
            </li>
        }
        .into_any()
    };
    view! { <Shelf title=t!("your-episodes") cards=episodes.iter().map(card).collect() /> }
}

#[component]
fn Shelf(title: String, cards: Vec<AnyView>) -> impl IntoView {
    (!cards.is_empty()).then(|| view! { <section><h2>{title}</h2><ul class="shelf">{cards}</ul></section> })
}

/// `saved_at` tells it from another of the same title.
#[component]
fn Card(
    id: String,
    title: String,
    questions: usize,
    mode: Mode,
    #[prop(optional)] is_unsaved: bool,
    #[prop(optional_no_strip)] saved_at: Option<u64>,
) -> impl IntoView {
    let (progress, changes, href) = (Shared::<Progress>::get(), Changes::get(), Route::Episode(id.clone()).href());
    let best = move || {
        changes.track();
        let best = progress.rc().scores(&id).headline(mode).map(|best| t!("best", score = best.describe()));
        best.map(|best| view! { <span class="best"><Icon name="star" /><span>{best}</span></span> })
    };
    let badge = |class, words: String| view! { <span class=class>{words}</span> };
    view! {
        <a class="card" href=href>
            <strong dir="auto">{title}</strong>
            <span class="facts">
                {badge("", t!("question-count", count = questions))}
                {(mode != Mode::Classic).then(|| badge("badge", mode.name().into()))}
                {is_unsaved.then(|| badge("badge unsaved", t!("not-saved")))}
                {best}
                {saved_at.map(|time| badge("", clock::describe(time)))}
            </span>
        </a>
    }
}
