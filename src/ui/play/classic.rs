//! Classic on the screen: progress, the timer and the score above the question.

use std::time::Duration;

use leptos::prelude::*;

use super::Current;
use super::choice::Choosing;
use super::question::{Asked, Meter, Verdict, usual_key};
use crate::app::GameInProgress;
use crate::game::{Play, Response, Turn};
use crate::ui::context::{Dialogs, Keys};
use crate::ui::{tasks::watch, widgets::Icon};
use crate::words::t;

const HURRY_SECONDS: u32 = 5;

#[component]
pub fn ClassicStage(current: Current) -> impl IntoView {
    Keys::get().handle(move |key| usual_key(key, current, Current::answer, Current::next));
    run_timer(current);
    let remark = |_, turn: &Turn| {
        turn.marked().is_some_and(|marked| marked.response == Response::TimeUp).then(|| t!("time-ran-out"))
    };
    view! {
        <div class="stage">
            {move || current.watch(standing)}
            <Asked current choosing=Choosing::AT_ONCE />
            <Verdict current on_next=Current::next remark />
        </div>
    }
}

fn standing(current: &GameInProgress) -> Option<impl IntoView + use<>> {
    let game = &current.game;
    let Play::Classic(classic) = game.play() else { return None };
    let (number, total) = (game.turn()?.position + 1, game.deal().questions.len());
    let timer = current.seconds_left().map(|left| {
        let class = if left <= HURRY_SECONDS { "pill timer hurry" } else { "pill timer" };
        view! { <span class=class role="timer"><Icon name="clock" />{t!("seconds-left", count = left)}</span> }
    });
    Some(view! { <Standing number total done=game.attempts().len() points=classic.right() timer=timer.into_any() /> })
}

#[component]
pub fn Standing(
    number: usize,
    total: usize,
    done: usize,
    points: usize,
    #[prop(optional)] timer: Option<AnyView>,
) -> impl IntoView {
    view! {
        <div class="standing">
            <Meter words=t!("question-of", number = number, total = total) done total />
            {timer}
            <span class="pill">{t!("score", points = points)}</span>
        </div>
    }
}

/// Runs while a question is open and can be seen. It starts afresh with each, so that every first second is whole.
/// A party's question is on the big screen too, whatever its host is looking at.
pub fn run_timer(current: Current) {
    let (dialogs, is_party) = (Dialogs::get(), current.get().party().is_some());
    let left = move || current.peek(GameInProgress::seconds_left).flatten();
    let left_before = StoredValue::new(None);
    let tick = move || {
        // Another tab with the same game may be counting already.
        if left_before.get_value() == left() && (is_party || (!dialogs.is_open() && !document().hidden())) {
            current.tick();
        }
        left_before.try_set_value(left());
    };
    let timed = Memo::new(move |_| {
        current.watch(|it| {
            it.game.turn().filter(|_| it.game.is_timed() && it.seconds_left().is_some()).map(|turn| turn.position)
        })?
    });
    watch(Box::new(move || {
        if timed.get().is_some() {
            left_before.set_value(left());
            let timer = set_interval_with_handle(tick, Duration::from_secs(1)).ok();
            on_cleanup(move || timer.iter().for_each(IntervalHandle::clear));
        }
    }));
}
