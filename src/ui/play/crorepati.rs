//! Crorepati on the screen: the stakes, the lifelines, locking in, walking away, and the words that can be typed.

use std::cell::RefCell;

use leptos::prelude::*;

use super::question::{Asked, LETTERS, Verdict, usual_key};
use super::{TurnMemo, ladder, results};
use crate::browser::{self, page, sound::Sound};
use crate::game::crorepati::{Crorepati, Ending, Lifeline};
use crate::game::{Move, Play, Stage, Turn};
use crate::saved::Sitting;
use crate::ui::app::{App, spawn};
use crate::ui::keys::{self, Key};
use crate::ui::parts::{dialog, focus_soon, folded, group, live, pressable, text};

const SUSPENSE_MILLISECONDS: i32 = 1400;

/// Reads the game without following it: the screen follows the turn, which lags behind during the suspense.
fn rules<T>(read: impl FnOnce(&Crorepati) -> T) -> Option<T> {
    App.peek(|sitting| if let Play::Crorepati(rules) = sitting.game.play() { Some(read(rules)) } else { None })
}

#[component]
pub fn CrorepatiStage(turn: TurnMemo) -> impl IntoView {
    let choose: fn(usize) = |option| App.play(Move::Choose(option));
    let next: fn() = || App.play(Move::Next);
    let typed = RefCell::new(String::new());
    keys::handle(move |key| {
        typed_word(key, &mut typed.borrow_mut()) || enter_locks_in(key, turn) || usual_key(key, turn, choose, next)
    });
    let part = move |draw: fn(&Crorepati, &Turn) -> AnyView| {
        live(move || {
            App.watch(|_| Some(())).and(turn.get()).and_then(|turn| rules(|rules| draw(rules, &turn))).into_any()
        })
    };
    let roomy = page::matches("(min-width: 56rem)");
    view! {
        <div class="crorepati">
            {folded("ladder", "Prize ladder", roomy, vec![part(|rules, turn| ladder::rungs(&rules.ladder, turn.position))])}
            <div class="stage">
                {part(stakes)}
                <div aria-live="polite">{part(|rules, turn| ladder::poll(rules.poll(turn.position), &turn.gone))}</div>
                <Asked turn labels=LETTERS choose />
                <Verdict turn next remark waiting=Box::new(move || part(controls)) />
            </div>
        </div>
    }
}

fn stakes(Crorepati { ladder, .. }: &Crorepati, turn: &Turn) -> AnyView {
    let climbed = turn.position + usize::from(turn.verdict() == Some(true));
    let stake = |class, label: String, amount| {
        group("p", class, vec![text("span", "", label), text("b", "", ladder.currency.format(amount))])
    };
    group(
        "div",
        "stakes",
        vec![
            stake(
                "asking",
                format!("Question {} of {} for ", turn.position + 1, ladder.prizes.len()),
                ladder.prize(turn.position + 1),
            ),
            stake("", "Walking away pays ".into(), ladder.prize(climbed)),
            stake("", "A wrong answer pays ".into(), ladder.minimum(climbed)),
        ],
    )
}

fn remark(turn: &Turn) -> Option<String> {
    let (ladder, rung) = (rules(|rules| rules.ladder.clone())?, turn.position + 1);
    let prize = ladder.currency.format(ladder.prize(rung));
    Some(match turn.verdict()? {
        false => format!("The game ends with {}.", ladder.currency.format(ladder.minimum(turn.position))),
        true if ladder.is_safe(rung) => format!("Safe level reached! {prize} is yours, whatever happens."),
        true => format!("That makes {prize}."),
    })
}

fn controls(rules: &Crorepati, turn: &Turn) -> AnyView {
    let open = !matches!(turn.stage, Stage::Locked(_));
    let control = |class, label: &str, enabled: bool, press: Box<dyn Fn()>| {
        pressable(class, None, label.to_owned().into_any(), enabled.then_some(press))
    };
    let lifeline = |label, lifeline| {
        let bar = rules.bar_to(lifeline, turn.position);
        let button = control("", label, open && bar.is_none(), Box::new(move || use_lifeline(lifeline)));
        group("div", "lifeline", vec![button, bar.map(|why| text("small", "", why.message())).into_any()])
    };
    let has_poll = App.peek(|sitting| Some(sitting.game.deal().setup.poll)).unwrap_or_default();
    group(
        "div",
        "controls",
        vec![
            lifeline("50-50", Lifeline::FiftyFifty),
            has_poll.then(|| lifeline("Ask the audience", Lifeline::Poll)).into_any(),
            control("", "Quit", open, Box::new(|| spawn(quit()))),
            control(
                "gold large",
                if open { "Lock in" } else { "Locked…" },
                matches!(turn.stage, Stage::Chosen(_)),
                Box::new(lock_in),
            ),
        ],
    )
}

fn use_lifeline(lifeline: Lifeline) {
    let drawn = App.peek(|sitting| {
        Some(lifeline.draw(&sitting.game.turn()?, sitting.game.deal().questions.len(), &mut browser::chance()))
    });
    drawn.into_iter().for_each(|played| App.play(played));
    focus_soon("#app h1");
}

/// The answer is saved at once, and only the screen waits.
fn lock_in() {
    if !page::matches("(prefers-reduced-motion: reduce)") {
        App.suspense.set(true);
        App.sound(Sound::Lock);
        spawn(async {
            page::pause(SUSPENSE_MILLISECONDS).await;
            App.suspense.set(false);
        });
    }
    App.play(Move::LockIn);
}

async fn quit() {
    let asking = App.peek(|sitting| sitting.game.turn()).is_some_and(|turn| turn.verdict().is_none());
    let Some(won) = rules(|rules| rules.ladder.currency.format(rules.ladder.prize(rules.climbed()))).filter(|_| asking)
    else {
        return;
    };
    let detail = format!("The game ends here, and you keep {won}.");
    if dialog::ask("Walk away?", detail, &["Take the money", "Keep playing"]).await == Some(0) {
        App.play(Move::Quit);
    }
}

/// Follows "quit" and "lifeline" as they are typed. No letter of theirs chooses an option; one that does ends the word.
fn typed_word(key: Key, typed: &mut String) -> bool {
    match key {
        Key::Typed(_) if key.option().is_some_and(|option| option < LETTERS.len()) => typed.clear(),
        Key::Typed(letter) => typed.push(letter),
        // People end a word with Enter, and don't mean to lock in an answer by it.
        Key::Enter { .. } => {
            return !std::mem::take(typed).is_empty() && App.peek(|sitting| sitting.game.turn()?.verdict()).is_none();
        }
    }
    if typed.ends_with("quit") {
        typed.clear();
        spawn(quit());
    } else if typed.ends_with("lifeline") {
        use_lifeline(Lifeline::FiftyFifty);
    }
    !typed.is_empty()
}

/// On another button, Enter presses that one.
fn enter_locks_in(key: Key, turn: TurnMemo) -> bool {
    let chosen = turn.read_untracked().as_ref().is_some_and(|turn| matches!(turn.stage, Stage::Chosen(_)));
    let locks = chosen
        && (key == Key::Enter { on_control: false }
            || (key == Key::Enter { on_control: true } && page::element(".chosen:focus").is_some()));
    if locks {
        lock_in();
    }
    locks
}

pub fn results(sitting: &Sitting, rules: &Crorepati) -> AnyView {
    let winnings = sitting.game.score().map(|score| score.describe().to_string()).unwrap_or_default();
    let question = rules.climbed() + 1;
    let story = match rules.ending() {
        Some(Ending::Won) => "You climbed the whole ladder!".into(),
        Some(Ending::Lost) => format!("Question {question} ended the climb."),
        _ => format!("You walked away at question {question}."),
    };
    let screen = results::screen(sitting, format!("You take home {winnings}"), vec![text("p", "lead", story)]);
    group("div", "crorepati over", vec![screen])
}
