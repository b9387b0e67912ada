//! Says if a game won't resume, or if its episode has changed since it was dealt.

use leptos::prelude::*;

use super::{Current, Starter};
use crate::app::{Games, SaveState};
use crate::browser::parts::in_part;
use crate::ui::context::{Changes, Shared};
use crate::ui::later::{Draw, draw};
use crate::ui::tasks::spawn;
use crate::words::t;

in_part! { library, pub fn load(current: Current) -> Draw {
    draw(move || view! { <Warnings current /> })
} }

#[component]
fn Warnings(current: Current) -> impl IntoView {
    let (games, starter) = (Shared::<Games>::get(), Starter::get());
    let is_outdated = Changes::get().load(move || {
        let game = current.get();
        async move { games.rc().is_outdated(&game).await }
    });
    let save_state = Memo::new(move |_| current.watch(|game| game.save_state));
    let unsaved = move || match save_state.get()? {
        SaveState::Saved => None,
        SaveState::NoRoom => Some(t!("game-not-saved")),
        SaveState::GivenUpElsewhere => Some(t!("game-given-up")),
    };
    let outdated = move || {
        view! {
            <p class="note row">
                <span>{t!("episode-changed")}</span>
                <button type="button" class="small" on:click=move |_| spawn(starter.start_over(current.get()))>
                    {t!("start-over")}
                </button>
            </p>
        }
    };
    view! {
        {move || unsaved().map(|words| view! { <p class="note">{words}</p> })}
        {move || (is_outdated.get() == Some(true)).then(outdated)}
    }
}
