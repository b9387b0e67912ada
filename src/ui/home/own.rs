//! The home screen's shelves, for someone who has played, or has episodes or drafts of their own.

use leptos::prelude::*;

use super::cards::{Card, Shelf, bundled_card};
use super::homework::{AllHomework, HomeworkShelves};
use super::{due::DueToday, removing::Remover, unfinished::Unfinished};
use crate::app::{Collection, Drafts, Episodes, Listed, Progress, Query, Shelved, Shelves};
use crate::browser::{clock, page, parts::in_part, words};
use crate::saved::Entry;
use crate::ui::context::{Changes, Shared};
use crate::ui::later::{Draw, draw};
use crate::ui::widgets::{Found, IconButton, SearchBox, afresh, when};
use crate::words::t;

in_part! { library, pub fn load(is_shown: WriteSignal<bool>) -> Draw {
    draw(move || view! { <Own is_shown /> })
} }

#[component]
fn Own(is_shown: WriteSignal<bool>) -> impl IntoView {
    let (episodes, drafts, changes) = (Shared::<Episodes>::get(), Shared::<Drafts>::get(), Changes::get());
    let (progress, query) = (Shared::<Progress>::get(), RwSignal::new(Query::default()));
    let own = changes.load(move || async move {
        let own = (episodes.rc().collection().await, drafts.rc().list().await, AllHomework::load(episodes).await);
        page::released().await;
        is_shown.try_set(true);
        own
    });
    let has_answered = move || {
        changes.track();
        own.read().is_some() && progress.rc().memory().0.iter().any(|card| card.level.is_some())
    };
    // The box stays for as long as it hides anything.
    let has_search = move || own.read().as_ref().is_some_and(|(all, ..)| all.is_many()) || !query.read().is_empty();
    let found = move || match (&*own.read(), &*query.read()) {
        (Some((all, ..)), query) if !query.is_empty() => t!("episodes-found", count = all.shelves(query).count()),
        _ => String::new(),
    };
    let search = move || {
        view! {
            <div class="seeking" role="search">
                <SearchBox label=t!("search-episodes") on_input=Box::new(move |typed| query.set(Query::new(&typed))) />
                <Found words=Box::new(found) />
            </div>
        }
    };
    let shelves = afresh(move || {
        let (own, query) = (own.read(), query.read());
        untrack(|| own.as_ref().map(|(all, ..)| shelves(all, &query)).into_any())
    });
    view! {
        {when(has_answered, || view! { <DueToday /> })}
        {move || own.read().as_ref().map(|(_, drafts, homework)| view! { <Unfinished drafts=drafts.clone() /><HomeworkShelves homework=homework.clone() /> })}
        {when(has_search, search)}
        {shelves}
        {when(move || own.read().is_some(), || view! { <super::KeptStandings /> })}
    }
}

fn shelves(all: &Collection, query: &Query) -> AnyView {
    let Shelves { recent, own, bundled } = all.shelves(query).with_first(&words::language());
    let card = |shelved| match shelved {
        Shelved::Own(listed) => own_card(all.has_namesake(&listed), listed),
        Shelved::Bundled(bundled) => bundled_card(bundled),
    };
    let shelf = |(title, episodes): (String, Vec<Shelved>)| {
        let cards = episodes.into_iter().map(card).collect();
        view! { <Shelf title cards /> }.into_any()
    };
    let titled = [(t!("recent-episodes"), recent), (t!("your-episodes"), own), (t!("ready-to-play"), bundled)];
    titled.into_iter().map(shelf).collect::<Vec<_>>().into_any()
}

fn own_card(has_namesake: bool, Listed { entry, is_saved }: Listed) -> AnyView {
    let (remover, Entry { id, title, questions, mode, language, saved_at, .. }) = (Remover::get(), entry.clone());
    let unsaved = (!is_saved).then(|| ("badge unsaved", t!("not-saved")));
    // The time tells it from another of the same title.
    let notes = unsaved.into_iter().chain(has_namesake.then(|| ("", clock::describe(saved_at)))).collect();
    // Its button's name is plain "Delete", and the card beside it says of what.
    view! {
        <li>
            <Card id title questions mode language notes />
            <IconButton icon="bin" label=t!("delete") on_press=Box::new(move || remover.delete(entry.clone())) />
        </li>
    }
    .into_any()
}
