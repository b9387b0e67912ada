//! The first question of a first game, which shows while the part that plays and saves it is on its way.
//! An option that is chosen meanwhile is the game's first move.

use std::sync::Arc;

use leptos::prelude::*;

use super::choice::{Buttons, Look, NUMBERS, plain_faces};
use super::{classic::Standing, question::Prompt};
use crate::app::{Episodes, Games, OpenEpisode};
use crate::browser::{page, parts::in_part};
use crate::game::Deal;
use crate::ui::context::{Changes, Keys, Navigator, Shared};
use crate::ui::later::{Draw, draw, later, loading};
use crate::ui::widgets::Showing;
use crate::ui::{leaving, route::Route};

pub fn screen(id: String) -> AnyView {
    let (episodes, games) = (Shared::<Episodes>::get(), Shared::<Games>::get());
    later(move || {
        let id = id.clone();
        async move {
            let open = episodes.rc().open_bundled(&id).await;
            let dealt = open.and_then(|open| Some((games.rc().deal_usual(&open)?, open)));
            let Some((deal, open)) = dealt else { return Ok(leaving::missing_episode()) };
            Ok(draw(move || view! { <Opening open=open.clone() deal=deal.clone() /> }))
        }
    })
}

#[component]
fn Opening(open: Arc<OpenEpisode>, deal: Arc<Deal>) -> impl IntoView {
    let (games, navigator, changes) = (Shared::<Games>::get(), Navigator::get(), Changes::get());
    let chosen = RwSignal::new(None);
    let (total, first) = (deal.questions.len(), deal.questions.first().filter(|it| it.is_plain()).cloned());
    Showing::provide_dealt(&deal);
    navigator.arrive(None);
    let beginning = later(move || {
        let (open, deal) = (open.clone(), deal.clone());
        async move {
            page::painted().await;
            begin(games, navigator, changes, open, deal, chosen).await
        }
    });
    let Some(question) = first else { return beginning };
    let (category, prompt, rows) = (question.category.clone(), question.prompt.clone(), question.options().to_vec());
    let options = rows.len();
    let choose = move |option| chosen.set(chosen.get_untracked().or(Some(option)));
    Keys::get().handle(move |key| key.option().filter(|option| *option < options).map(choose).is_some());
    let state = move |option| {
        let chosen = chosen.get();
        (if chosen == Some(option) { Look::Chosen } else { Look::Plain }, chosen.is_none())
    };
    view! {
        <div class="stage">
            <Standing number=1 total done=0 points=0 />
            <Prompt category prompt rows>
                <Buttons labels=NUMBERS faces=plain_faces(&question) state=Arc::new(state) on_choose=Arc::new(choose) />
            </Prompt>
            <div class="verdict"><div hidden=move || chosen.get().is_none()>{beginning}</div></div>
        </div>
    }
    .into_any()
}

in_part! { game, async fn begin(
    games: Shared<Games>,
    navigator: Navigator,
    changes: Changes,
    open: Arc<OpenEpisode>,
    deal: Arc<Deal>,
    chosen: RwSignal<Option<usize>>,
) -> Draw {
    let is_new = !chosen.is_disposed() && games.rc().start_usual(&open, deal).await;
    page::released().await;
    if let Some(option) = chosen.try_get_untracked() {
        keep_place();
        navigator.redirect(Route::Play(open.id.clone()));
        if let Some(option) = option.filter(|_| is_new) {
            // A verdict that is there from the start would be neither sounded nor announced.
            page::painted().await;
            games.rc().answer_first(&open.id, option);
            changes.notify();
        }
    }
    draw(loading)
} }

/// The game's own screen starts at its top, but the person may be half way through this question.
fn keep_place() {
    let mut options = (1..=NUMBERS.len()).map(|number| format!(".option:nth-child({number})"));
    let focused = options.find(|option| page::element(&format!("{option}:focus")).is_some());
    let top = window().scroll_y().unwrap_or_default();
    request_animation_frame(move || {
        window().scroll_to_with_x_and_y(0.0, top);
        focused.iter().for_each(|option| page::focus_in_place(option));
    });
}
