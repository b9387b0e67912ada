//! A party's scores: the board that is always in view, the host's ways to put it right, and the podium.

use leptos::prelude::*;

use super::{party::part, results};
use crate::game::party::Party;
use crate::game::{Deal, Move, Play};
use crate::saved::Sitting;
use crate::ui::app::{App, spawn};
use crate::ui::keys::{self, Key};
use crate::ui::parts::{button, dialog, focus_screen, group, live, pressable, text};

/// A team's name and then its score, with a space between them for those who listen.
fn standing(party: &Party, deal: &Deal, team: usize) -> Vec<AnyView> {
    let (name, score) = (deal.setup.team_name(team), party.scores.get(team).copied());
    vec![text("span", "", name), " ".into_any(), text("b", "", score.unwrap_or(0).to_string())]
}

pub fn list(party: &Party, deal: &Deal) -> AnyView {
    let item = |team: usize| {
        let class = match team {
            _ if party.answering() == Some(team) => "answering",
            _ if party.scorers.contains(&team) => "scored",
            _ if party.locked_out.iter().any(|&(out, _)| out == team) => "out",
            _ => "",
        };
        group("li", class, standing(party, deal, team))
    };
    let items: Vec<AnyView> = (0..party.scores.len()).map(item).collect();
    view! { <ol class="teams scoreboard" aria-label="Scoreboard">{items}</ol> }.into_any()
}

pub fn host_buttons() -> AnyView {
    group("div", "row", vec![button("small", "Undo", undo), button("small", "Correct a score", || spawn(correct()))])
}

pub fn host_key(key: Key) -> bool {
    match key {
        Key::Typed('u') => undo(),
        Key::Typed('t') => spawn(correct()),
        _ => return false,
    }
    true
}

fn undo() {
    App.play(Move::Undo);
    focus_screen();
}

async fn correct() {
    let body = || {
        let row = |(team, name): (usize, String)| {
            let change = |sign: &'static str, words: String, points| {
                pressable(
                    "small",
                    Some(words),
                    sign.into_any(),
                    Some(Box::new(move || App.play(Move::Correct(team, points)))),
                )
            };
            let score = move |sitting: &Sitting| {
                if let Play::Party(party) = sitting.game.play() { party.scores.get(team).copied() } else { None }
            };
            group(
                "li",
                "row",
                vec![
                    text("span", "", name.clone()),
                    change("−", format!("One less for {name}"), -1),
                    live(move || text("b", "", App.watch(score).unwrap_or(0).to_string())),
                    change("+", format!("One more for {name}"), 1),
                ],
            )
        };
        let setup = App.peek(|sitting| Some(sitting.game.deal().setup.clone())).unwrap_or_default();
        group("ul", "corrections", (0..setup.teams.len()).map(|team| row((team, setup.team_name(team)))).collect())
    };
    dialog::show("Correct a score", body, &["Done"]).await;
}

pub fn podium(sitting: &Sitting) -> AnyView {
    keys::handle(host_key);
    results::screen(
        sitting,
        "That was the last question!".into(),
        vec![part(steps), results::confetti(), host_buttons()],
    )
}

fn steps(party: &Party, deal: &Deal) -> AnyView {
    let places = party.places();
    let step = |&(place, team): &(usize, usize)| {
        let (class, suffix) =
            [("first", "st"), ("second", "nd"), ("third", "rd")].get(place - 1).copied().unwrap_or(("", "th"));
        group(
            "li",
            class,
            vec![group("p", "", standing(party, deal, team)), text("strong", "", format!(" {place}{suffix}"))],
        )
    };
    let winners: Vec<String> =
        places.iter().filter(|(place, _)| *place == 1).map(|&(_, team)| deal.setup.team_name(team)).collect();
    let news = if winners.len() > 1 {
        format!("A tie: {}", winners.join(", "))
    } else {
        format!("The winner: {}", winners.concat())
    };
    let items: Vec<AnyView> = places.iter().map(step).collect();
    vec![text("p", "lead", news), view! { <ol class="podium" aria-label="Scoreboard">{items}</ol> }.into_any()]
        .into_any()
}
