//! Party on the screen: the scoreboard above the question, buzzers or ticks below it, and the host's keys.

use leptos::prelude::*;

use super::question::{Asked, NUMBERS, Verdict, progress, usual_key};
use super::{TurnMemo, scoreboard};
use crate::browser::{page, sound::Sound};
use crate::game::party::{Party, Style};
use crate::game::{Deal, Move, Play, Stage, Turn};
use crate::ui::app::App;
use crate::ui::keys::{self, Key};
use crate::ui::parts::{button, focus_soon, group, icon, icon_button, live, text};

/// Far apart on the keyboard, and none of them chooses an answer.
const TEAM_KEYS: &str = "qpzmwoxn";

/// A part of the screen that follows the party.
pub fn part(draw: fn(&Party, &Deal) -> AnyView) -> AnyView {
    live(move || {
        App.watch(|sitting| {
            if let Play::Party(party) = sitting.game.play() { Some(draw(party, sitting.game.deal())) } else { None }
        })
        .into_any()
    })
}

fn style() -> Style {
    App.peek(|sitting| Some(sitting.game.deal().setup.style)).unwrap_or_default()
}

#[component]
pub fn PartyStage(turn: TurnMemo) -> impl IntoView {
    let choose: fn(usize) = |option| App.play(Move::Answer(option));
    let next: fn() = || App.play(Move::Next);
    keys::handle(move |key| scoreboard::host_key(key) || room_key(key, turn) || usual_key(key, turn, choose, next));
    let total = App.peek(|sitting| Some(sitting.game.deal().questions.len())).unwrap_or(0);
    let standing = live(move || {
        turn.get()
            .map(|Turn { position, .. }| progress(format!("Question {} of {total}", position + 1), position, total))
            .into_any()
    });
    let call = view! { <div class="call" aria-live="polite">{part(call)}</div> }.into_any();
    let full_screen = icon_button("full", "Full screen", || page::toggle_full_screen("html"));
    let waiting = Box::new(|| match style() {
        Style::Turns => ().into_any(),
        Style::Buzzers => group("div", "buzzing", vec![part(pads), button("", "Pass", || App.play(Move::Reveal))]),
        Style::Everyone => button("primary large reveal", "Reveal the answer", || App.play(Move::Reveal)),
    });
    group(
        "div",
        "stage party",
        vec![
            group("div", "standing", vec![standing, call, scoreboard::host_buttons(), full_screen]),
            part(scoreboard::list),
            view! { <Asked turn labels=NUMBERS choose /> }.into_any(),
            part(ticks),
            view! { <Verdict turn next remark=|_| None waiting /> }.into_any(),
        ],
    )
}

fn room_key(key: Key, turn: TurnMemo) -> bool {
    let waiting = turn.read_untracked().as_ref().is_some_and(|turn| turn.stage == Stage::Waiting);
    match (key, style()) {
        (Key::Enter { on_control: false }, Style::Everyone) if waiting => App.play(Move::Reveal),
        (Key::Typed('s'), Style::Buzzers) => App.play(Move::Reveal),
        (Key::Typed('v'), _) => page::toggle_full_screen("html"),
        (Key::Typed(typed), style) => match (TEAM_KEYS.find(typed), style) {
            (Some(team), Style::Buzzers) => buzz(team),
            (Some(team), Style::Everyone) => App.play(Move::Tick(team)),
            _ => return false,
        },
        _ => return false,
    }
    true
}

fn buzz(team: usize) {
    if App.peek(|sitting| Some(matches!(sitting.game.play(), Play::Party(party) if party.may_buzz(team)))) == Some(true)
    {
        App.play(Move::Buzz(team));
        App.sound(Sound::Lock);
        focus_soon("#app h1");
    }
}

/// Who is to do what.
fn call(party: &Party, deal: &Deal) -> AnyView {
    let name = |team: usize| deal.setup.team_name(team);
    let asking = App.peek(|sitting| sitting.game.turn()).is_some_and(|turn| !turn.is_revealed());
    let words = match (party.answering(), party.locked_out.last(), deal.setup.style) {
        (Some(team), ..) => format!("{} to answer", name(team)),
        (_, Some(&(team, _)), _) if asking => format!("Wrong! {} locked out", name(team)),
        (_, _, Style::Buzzers) if asking => "Buzz in!".into(),
        (_, _, Style::Everyone) if asking => "Everyone answers".into(),
        (_, _, Style::Everyone) => "Tick who had it".into(),
        _ => party.scorers.first().map_or("No point".into(), |&team| format!("A point to {}", name(team))),
    };
    text("span", "pill", words)
}

fn teams(deal: &Deal) -> impl Iterator<Item = (usize, String, AnyView)> {
    let keyed = deal.setup.teams.iter().zip(TEAM_KEYS.chars()).enumerate();
    keyed.map(|(team, (_, key))| (team, deal.setup.team_name(team), text("kbd", "", key.to_ascii_uppercase())))
}

/// A pad answers to the touch itself. Waiting for a click would favour whoever lifts their finger first.
fn pads(party: &Party, deal: &Deal) -> AnyView {
    let pad = |(team, name, key): (usize, String, AnyView)| {
        let (class, label) =
            (if party.answering() == Some(team) { "pad first" } else { "pad" }, vec![key, text("span", "", name)]);
        view! { <button type="button" class=class disabled=!party.may_buzz(team) on:pointerdown=move |_| buzz(team) on:click=move |_| buzz(team)>{label}</button> }.into_any()
    };
    group("div", "teams", teams(deal).map(pad).collect())
}

fn ticks(party: &Party, deal: &Deal) -> AnyView {
    let tick = |(team, name, key): (usize, String, AnyView)| {
        let had_it = party.scorers.contains(&team);
        let label = vec![if had_it { icon("right") } else { key }, text("span", "", name)];
        let toggle = move |_| {
            App.play(Move::Tick(team));
            focus_soon(format!(".teams .tick:nth-child({})", team + 1));
        };
        view! { <button type="button" class="tick" aria-pressed=had_it.to_string() on:click=toggle>{label}</button> }
            .into_any()
    };
    let shown = App.peek(|sitting| sitting.game.turn()).is_some_and(|turn| turn.stage == Stage::Shown);
    (shown && deal.setup.style == Style::Everyone)
        .then(|| group("div", "teams", teams(deal).map(tick).collect()))
        .into_any()
}
