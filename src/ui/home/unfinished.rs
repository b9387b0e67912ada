//! Games in progress and drafts, on the home screen.

use leptos::prelude::*;

use super::removing::Remover;
use crate::app::{Games, ListedDraft, ListedGame};
use crate::ui::context::{Changes, Shared};
use crate::ui::{route::Route, widgets::IconButton};
use crate::words::t;

#[component]
pub fn Unfinished(drafts: Vec<ListedDraft>) -> impl IntoView {
    let (games, changes, remover) = (Shared::<Games>::get(), Changes::get(), Remover::get());
    let game = move |listed: ListedGame| {
        let ListedGame { episode, title, is_saved } = listed.clone();
        let on_discard = Box::new(move || remover.discard_game(listed.clone()));
        view! { <Row title is_saved to=Route::Play(episode) way_on=t!("continue") on_discard /> }.into_any()
    };
    let draft = move |listed: ListedDraft| {
        let ListedDraft { id, title, is_saved } = listed.clone();
        let (title, on_discard) = (t!("draft", title = title), Box::new(move || remover.discard_draft(listed.clone())));
        view! { <Row title is_saved to=Route::Edit(id) way_on=t!("go-on-writing") on_discard /> }.into_any()
    };
    move || {
        changes.track();
        let rows: Vec<AnyView> =
            games.rc().list().into_iter().map(game).chain(drafts.iter().cloned().map(draft)).collect();
        (!rows.is_empty())
            .then(|| view! { <section><h2>{t!("in-progress")}</h2><ul class="unfinished">{rows}</ul></section> })
    }
}

#[component]
fn Row(title: String, is_saved: bool, to: Route, way_on: String, on_discard: Box<dyn Fn()>) -> impl IntoView {
    let class = if matches!(to, Route::Play(_)) { "button small primary" } else { "button small" };
    view! {
        <li>
            <span dir="auto">{title}</span>
            {(!is_saved).then(|| view! { <span class="badge unsaved">{t!("not-saved")}</span> })}
            <a class=class href=to.href()>{way_on}</a>
            <IconButton icon="bin" label=t!("discard") on_press=on_discard />
        </li>
    }
}
