//! The home screen's shelves, for someone who has episodes, drafts or games of their own.

use leptos::prelude::*;

use super::cards::{BundledEpisodes, Card, Shelf};
use super::{removing::Remover, unfinished::Unfinished};
use crate::app::{Drafts, Episodes, Listed};
use crate::browser::{clock, parts::in_part};
use crate::saved::Entry;
use crate::ui::context::{Changes, Shared};
use crate::ui::later::{Draw, draw};
use crate::ui::widgets::IconButton;
use crate::words::t;

in_part! { library, pub fn load() -> Draw {
    draw(|| view! { <Shelves /> })
} }

#[component]
fn Shelves() -> impl IntoView {
    let (episodes, drafts) = (Shared::<Episodes>::get(), Shared::<Drafts>::get());
    let own = Changes::get().load(move || async move { (episodes.rc().list().await, drafts.rc().list().await) });
    move || {
        own.get().map(|(episodes, drafts)| view! { <Unfinished drafts /><OwnEpisodes episodes /><BundledEpisodes /> })
    }
}

#[component]
fn OwnEpisodes(episodes: Vec<Listed>) -> impl IntoView {
    let remover = Remover::get();
    let card = |Listed { entry, is_saved }: &Listed| {
        let has_namesake = episodes.iter().any(|other| other.entry.title == entry.title && other.entry.id != entry.id);
        let (Entry { id, title, questions, mode, saved_at, .. }, entry) = (entry.clone(), entry.clone());
        let saved_at = has_namesake.then(|| clock::describe(saved_at));
        // Its button's name is plain "Delete", and the card beside it says of what.
        view! {
            <li>
                <Card id title questions mode is_unsaved=!is_saved saved_at />
                <IconButton icon="bin" label=t!("delete") on_press=Box::new(move || remover.delete(entry.clone())) />
            </li>
        }
        .into_any()
    };
    view! { <Shelf title=t!("your-episodes") cards=episodes.iter().map(card).collect() /> }
}
