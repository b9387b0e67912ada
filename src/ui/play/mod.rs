//! A game in play. Each mode has a file for its own stage; `question` and `results` are what they share.

mod classic;
mod crorepati;
mod ladder;
mod party;
mod practice;
mod question;
mod results;
mod scoreboard;

use leptos::prelude::*;

use super::app::App;
use super::parts::{focus_screen, live, text};
use super::{Draw, keys, later};
use crate::browser::{parts::in_part, sound::Sound};
use crate::game::{Play, Stage, Turn};

/// The question in play. It is `None` once the game is over.
type TurnMemo = Memo<Option<Turn>>;

#[component]
pub fn PlayScreen() -> impl IntoView {
    let turn: TurnMemo = Memo::new(|_| shown_turn());
    play_sounds(turn);
    let over = Memo::new(move |_| turn.read().is_none());
    let lost = Memo::new(|_| App.watch(|sitting| Some(!sitting.resumes)).unwrap_or_default());
    let warning = live(move || {
        let warning = "This game can't be saved in this browser's storage, so it won't resume after a reload.";
        (lost.get() && !over.get()).then(|| text("p", "note", warning)).into_any()
    });
    let stage = live(move || {
        let over = over.get();
        keys::clear();
        focus_screen();
        let Some(sitting) = App.peek(|sitting| Some(sitting.clone())) else { return ().into_any() };
        untrack(|| match (sitting.game.play(), over) {
            (Play::Classic(_), false) => view! { <classic::ClassicStage turn /> }.into_any(),
            (Play::Classic(_) | Play::Practice(_), true) => classic::results(&sitting),
            _ => later(move || other_stage(sitting.clone(), turn, over)),
        })
    });
    vec![warning, stage]
}

in_part! { stages, async fn other_stage(sitting: crate::saved::Sitting, turn: TurnMemo, over: bool) -> Draw {
    Box::new(move || match (sitting.game.play(), over) {
        (Play::Party(_), false) => view! { <party::PartyStage turn /> }.into_any(),
        (Play::Party(_), true) => scoreboard::podium(&sitting),
        (Play::Crorepati(_), false) => view! { <crorepati::CrorepatiStage turn /> }.into_any(),
        (Play::Crorepati(rules), true) => crorepati::results(&sitting, rules),
        _ => view! { <practice::PracticeStage turn /> }.into_any(),
    })
} }

fn shown_turn() -> Option<Turn> {
    let mut turn = App.watch(|sitting| sitting.game.turn())?;
    if let (true, Stage::Revealed(Some(option))) = (App.suspense.get(), turn.stage) {
        turn.stage = Stage::Locked(option);
    }
    Some(turn)
}

/// Sounds go with a change, so a reload is silent.
fn play_sounds(turn: TurnMemo) {
    Effect::new(move |before: Option<Option<Option<bool>>>| {
        let now = turn.read().as_ref().map(Turn::verdict);
        match now {
            _ if before.is_none_or(|before| before == now) => {}
            Some(Some(right)) => App.sound(if right { Sound::Right } else { Sound::Wrong }),
            Some(None) => {}
            None => App.sound(Sound::Finish),
        }
        now
    });
}
