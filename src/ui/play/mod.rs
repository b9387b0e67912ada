//! A game in play. Each mode has a file for its own stage; `question` and `results` are what they share.

mod choice;
mod classic;
mod crorepati;
mod current;
mod exam;
mod kinds;
pub mod opening;
mod party;
mod practice;
mod question;
mod results;
mod starting;
mod warnings;

use leptos::prelude::*;

use super::context::{Navigator, Preferences, Shared};
use super::later::{Draw, draw, later};
use super::tasks::watch;
use super::widgets::{Showing, afresh, focus_screen, when};
use crate::app::{GameInProgress, Games, SaveState};
use crate::browser::{parts::in_part, sound::Sound};
use crate::episode::Mode;
use crate::game::{Play, Turn};
use current::Current;
pub use exam::{Desk, ExamPaper};
pub use party::{load_big_screen, load_standings};
pub use starting::Starter;

pub fn screen(game: GameInProgress) -> AnyView {
    let can_be_outdated = Shared::<Games>::get().rc().can_be_outdated(&game);
    let is_classic = matches!(game.game.play(), Play::Classic(_));
    let is_exam = matches!(game.game.play(), Play::Exam(_));
    let is_party = game.party().is_some();
    let deal = game.game.deal().clone();
    Showing::provide_dealt(&deal);
    let current = Current::new(game);
    let is_over = Memo::new(move |_| current.turn.read().is_none());
    if deal.setup.mode != Mode::Crorepati || deal.retry {
        play_sounds(current);
    }
    Navigator::get().arrive(None);
    let stage = afresh(move || match !is_party && is_over.get() {
        // A party's screen is one from its first question to its podium, and back for a tie.
        _ if is_party => later(move || party::load(current)),
        false if is_classic => untrack(|| view! { <classic::ClassicStage current /> }.into_any()),
        is_over if is_exam => later(move || exam::load(current, is_over)),
        is_over => later(move || other_stage(current, is_over)),
    });
    let is_unsaved = move || current.watch(|game| game.save_state) != Some(SaveState::Saved);
    let may_need_warning = move || !is_over.get() && (can_be_outdated || is_unsaved());
    let ahead = when(move || !deal.media.is_empty(), move || later(move || kinds::load_ahead(current)));
    vec![when(may_need_warning, move || later(move || warnings::load(current))), stage, ahead].into_any()
}

in_part! { stages, fn other_stage(current: Current, is_over: bool) -> Draw {
    draw(move || {
        focus_screen();
        let game = current.get();
        match (game.game.play(), is_over) {
            (Play::Classic(_), _) | (Play::Practice(_), true) => view! { <results::RoundResults current /> }.into_any(),
            (Play::Practice(_), false) => view! { <practice::PracticeStage current /> }.into_any(),
            (Play::Exam(_) | Play::Party(_), _) => ().into_any(),
            (Play::Crorepati(_), false) => view! { <crorepati::CrorepatiStage current /> }.into_any(),
            (Play::Crorepati(rules), true) => view! { <crorepati::Winnings current rules=rules.clone() /> }.into_any(),
        }
    })
} }

/// A party, which has no answers of its own, always does.
fn went_well(current: &GameInProgress) -> bool {
    let attempts = current.game.attempts();
    attempts.iter().filter(|attempt| attempt.is_right()).count() * 2 >= attempts.len()
}

/// Sounds go with a change, so a reload is silent. Crorepati has its own music.
fn play_sounds(current: Current) {
    let (preferences, mut before) = (Preferences::get(), None);
    watch(Box::new(move || {
        let now = current.turn.read().as_ref().map(Turn::verdict);
        match now {
            _ if before.replace(now).is_none_or(|before| before == now) => {}
            Some(Some(right)) => preferences.sound(if right { Sound::Right } else { Sound::Wrong }),
            Some(None) => {}
            None if current.peek(went_well) == Some(true) => preferences.sound(Sound::Finish),
            None => {}
        }
    }));
}
