//! The shelves of episodes on the home screen.

use leptos::prelude::*;

use crate::app::Progress;
use crate::episode::Mode;
use crate::release::Bundled;
use crate::ui::context::{Changes, Shared};
use crate::ui::route::Route;
use crate::ui::widgets::{Icon, afresh};
use crate::words::t;

pub fn bundled_card(Bundled { id, title, questions, mode, language }: Bundled) -> AnyView {
    view! { <li><Card id title questions mode language /></li> }.into_any()
}

#[component]
pub fn Shelf(title: String, cards: Vec<AnyView>) -> impl IntoView {
    (!cards.is_empty()).then(|| view! { <section><h2>{title}</h2><ul class="shelf">{cards}</ul></section> })
}

/// `notes` are further facts, each with its class.
#[component]
pub fn Card(
    id: String,
    title: String,
    questions: usize,
    mode: Mode,
    language: Option<String>,
    #[prop(optional)] notes: Vec<(&'static str, String)>,
) -> impl IntoView {
    let (progress, changes, href) = (Shared::<Progress>::get(), Changes::get(), Route::Episode(id.clone()).href());
    let best = afresh(move || {
        changes.track();
        let best = progress.rc().scores(&id).headline(mode).map(|best| t!("best", score = best.describe()));
        best.map(|best| view! { <span class="best"><Icon name="star" /><span>{best}</span></span> }).into_any()
    });
    let mut facts = vec![("", t!("question-count", count = questions))];
    if mode != Mode::Classic {
        facts.push(("badge", mode.name().into()));
    }
    let fact = |(class, words): (&'static str, String)| view! { <span class=class>{words}</span> };
    view! {
        <a class="card" href=href>
            <strong dir="auto" lang=language>{title}</strong>
            <span class="facts">{facts.into_iter().chain(notes).map(fact).collect_view()}{best}</span>
        </a>
    }
}
