//! Class results: what has come back for one homework, marked by this browser.

mod collecting;
mod pupils;
mod questions;

use std::sync::Arc;

use leptos::prelude::*;

use super::context::{Changes, Navigator, Shared};
use super::files::Intake;
use super::later::{Draw, draw, loading};
use super::widgets::{Showing, afresh, paragraph};
use super::{leaving::leave, route::Route};
use crate::app::{Episodes, OpenClass};
use crate::browser::{clock, files, parts::in_part};
use crate::homework;
use crate::spreadsheet::csv;
use crate::words::t;
pub use collecting::{collect, open_link};

/// The class on the screen. Its parts are patched as it changes, so that the focus stays where the teacher is marking.
type Shown = Signal<Arc<OpenClass>>;

in_part! { authoring, pub fn load(id: String) -> Draw {
    draw(move || view! { <Opening id=id.clone() /> })
} }

#[component]
fn Opening(id: String) -> impl IntoView {
    let (episodes, navigator) = (Shared::<Episodes>::get(), Navigator::get());
    let opened = Changes::get().load(move || {
        let id = id.clone();
        async move { episodes.rc().teacher().open(&id).await.map(Arc::new) }
    });
    let state = Memo::new(move |_| opened.read().as_ref().map(|open| open.as_ref().map(|open| open.marked.is_some())));
    afresh(move || match (state.get(), opened.get_untracked().flatten()) {
        (None, _) => loading(),
        (_, None) => leave(move || navigator.fall_back(t!("class-missing"))),
        (_, Some(first)) => untrack(|| {
            view! { <ClassScreen shown=Signal::derive(move || opened.get().flatten().unwrap_or_else(|| first.clone())) /> }.into_any()
        }),
    })
}

#[component]
fn ClassScreen(shown: Shown) -> impl IntoView {
    let first = shown.get_untracked();
    let title = first.marked.as_ref().map_or(&first.class.about.title, |marked| &marked.as_set.title).clone();
    first.marked.iter().for_each(|marked| Showing::provide(&marked.as_set));
    Navigator::get().arrive(Some(&title));
    let notes = move || {
        let open = shown.get();
        let is_orphan = open.marked.as_ref().is_some_and(|marked| marked.today.is_none());
        view! {
            {(!open.is_saved).then(|| paragraph("note", t!("class-not-saved")))}
            {is_orphan.then(|| paragraph("note", t!("class-episode-gone")))}
        }
    };
    let has_results = Memo::new(move |_| !shown.read().class.results().is_empty());
    let is_marked = first.marked.is_some();
    let body = afresh(move || match (is_marked, has_results.get()) {
        (false, _) => untrack(|| view! { <Waiting shown /> }.into_any()),
        (true, false) => view! { <p class="lead hint">{t!("no-results-yet")}</p> }.into_any(),
        (true, true) => {
            untrack(|| view! { <section class="panel"><pupils::Pupils shown /><Export shown /></section> }.into_any())
        }
    });
    view! {
        <div class="class">
            <div class="billing">
                <p class="welcome">{t!("class-results")}</p>
                <h1 dir="auto" tabindex="-1">{title}</h1>
                <p class="facts">{move || facts(&shown.get()).into_iter().map(|fact| view! { <span>{fact}</span> }).collect_view()}</p>
            </div>
            {notes}
            {body}
            <collecting::PasteBox />
            <questions::Questions shown />
        </div>
    }
}

fn facts(OpenClass { class, marked, .. }: &OpenClass) -> Vec<String> {
    let results = marked.iter().flat_map(|marked| &marked.marking.results);
    let (right, asked) =
        results.fold((0, 0), |(right, asked), result| (right + result.right, asked + result.answers.len()));
    // The terms may have been changed while it was being sent out.
    let mut pass_marks = class.results().iter().map(|result| result.pass_mark);
    let pass_mark = pass_marks
        .next()
        .unwrap_or_else(|| class.terms?.pass_mark)
        .filter(|&first| pass_marks.all(|own| own == Some(first)));
    let facts = [
        Some(t!("result-count", count = class.results().len())),
        (right * 100).checked_div(asked).map(|number| t!("class-average", number = number)),
        pass_mark.map(|mark| t!("pass-mark-is", mark = usize::from(mark))),
        class.terms.map(|_| t!("set-on", time = clock::describe(class.since))),
    ];
    facts.into_iter().flatten().collect()
}

#[component]
fn Waiting(shown: Shown) -> impl IntoView {
    let (intake, about) = (Intake::get(), shown.read_untracked().class.about.clone());
    let names = move || shown.read().class.results().iter().map(|result| result.name.clone()).collect::<Vec<_>>();
    view! {
        <section class="panel">
            <h2>{t!("results-waiting")}</h2>
            <p dir="auto">{t!("results-need", title = about.title, count = about.bank)}</p>
            <p class="hint" dir="auto">{move || t!("results-from", names = names())}</p>
            <div class="row">
                <label class="button primary">
                    {t!("choose-file")}
                    <input type="file" class="unseen" multiple on:change=move |event| intake.open_files(files::picked(&event)) />
                </label>
            </div>
        </section>
    }
}

#[component]
fn Export(shown: Shown) -> impl IntoView {
    let export = move |_| {
        if let Some(marked) = &shown.read_untracked().marked {
            let rows = homework::table(&marked.marking, &clock::sortable_instant);
            files::download(&t!("results-file-name", title = &marked.as_set.title), "csv", &csv(rows.into_iter()));
        }
    };
    let episode =
        move || shown.read().marked.as_ref()?.today.as_ref().map(|open| Route::Episode(open.id.clone()).href());
    view! {
        <div class="row">
            <button type="button" on:click=export>{t!("export-csv")}</button>
            {move || episode().map(|href| view! { <a class="button" href=href>{t!("to-episode")}</a> })}
        </div>
    }
}
