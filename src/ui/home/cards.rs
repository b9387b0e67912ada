//! The shelves of episodes on the home screen.

use leptos::prelude::*;

use crate::app::{Episodes, Progress};
use crate::episode::Mode;
use crate::release::Bundled;
use crate::ui::context::{Changes, Shared};
use crate::ui::route::Route;
use crate::ui::widgets::{Icon, afresh};
use crate::words::t;

#[component]
pub fn BundledEpisodes() -> impl IntoView {
    let card = |Bundled { id, title, questions, mode }| view! { <li><Card id title questions mode /></li> }.into_any();
    let cards = Shared::<Episodes>::get().rc().bundled().iter().cloned().map(card).collect();
    view! { <Shelf title=t!("ready-to-play") cards /> }
}

#[component]
pub fn Shelf(title: String, cards: Vec<AnyView>) -> impl IntoView {
    (!cards.is_empty()).then(|| view! { <section><h2>{title}</h2><ul class="shelf">{cards}</ul></section> })
}

/// `saved_at` tells it from another of the same title.
#[component]
pub fn Card(
    id: String,
    title: String,
    questions: usize,
    mode: Mode,
    #[prop(optional)] is_unsaved: bool,
    #[prop(optional_no_strip)] saved_at: Option<String>,
) -> impl IntoView {
    let (progress, changes, href) = (Shared::<Progress>::get(), Changes::get(), Route::Episode(id.clone()).href());
    let best = afresh(move || {
        changes.track();
        let best = progress.rc().scores(&id).headline(mode).map(|best| t!("best", score = best.describe()));
        best.map(|best| view! { <span class="best"><Icon name="star" /><span>{best}</span></span> }).into_any()
    });
    let badge = |class, words: String| view! { <span class=class>{words}</span> };
    view! {
        <a class="card" href=href>
            <strong dir="auto">{title}</strong>
            <span class="facts">
                {badge("", t!("question-count", count = questions))}
                {(mode != Mode::Classic).then(|| badge("badge", mode.name().into()))}
                {is_unsaved.then(|| badge("badge unsaved", t!("not-saved")))}
                {best}
                {saved_at.map(|time| badge("", time))}
            </span>
        </a>
    }
}
