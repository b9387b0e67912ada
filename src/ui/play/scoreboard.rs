//! A party's scores: the board that is always in view, the host's ways to put it right, and the podium.

use leptos::prelude::*;

use super::Current;
use super::results::{Confetti, Results};
use crate::app::keys::Key;
use crate::game::party::Party;
use crate::game::{Move, Play, Setup};
use crate::ui::context::{Dialogs, Keys};
use crate::ui::later::draw;
use crate::ui::tasks::spawn;
use crate::ui::widgets::focus_screen;
use crate::words::t;

/// Has the caller run again after each move.
pub fn party(current: Current) -> Option<(Party, Setup)> {
    current.watch(|current| match current.game.play() {
        Play::Party(party) => Some((party.clone(), current.game.deal().setup.clone())),
        _ => None,
    })?
}

/// A team's name and then its score, with a space between them for those who listen.
fn standing(party: &Party, setup: &Setup, team: usize) -> impl IntoView + use<> {
    view! { <span dir="auto">{setup.team_name(team)}</span>" "<b>{party.scores.get(team).map(i64::to_string)}</b> }
}

#[component]
pub fn Scoreboard(current: Current) -> impl IntoView {
    let items = move || {
        let (party, setup) = party(current)?;
        let item = |team: usize| {
            let class = match team {
                _ if party.answering() == Some(team) => "answering",
                _ if party.scorers.contains(&team) => "scored",
                _ if party.locked_out.iter().any(|&(out, _)| out == team) => "out",
                _ => "",
            };
            view! { <li class=class>{standing(&party, &setup, team)}</li> }
        };
        Some((0..party.scores.len()).map(item).collect_view())
    };
    view! { <ol class="teams scoreboard" aria-label=t!("scoreboard")>{items}</ol> }
}

/// The host's ways to put a score right.
#[derive(Clone, Copy)]
pub struct Host {
    current: Current,
    dialogs: Dialogs,
}

impl Host {
    pub fn get(current: Current) -> Self {
        Self { current, dialogs: Dialogs::get() }
    }

    pub fn key(self, key: Key) -> bool {
        match key {
            Key::Typed('u') => self.undo(),
            Key::Typed('t') => self.correct(),
            _ => return false,
        }
        true
    }

    fn undo(self) {
        self.current.play(Move::Undo);
        focus_screen();
    }

    fn correct(self) {
        let body = draw(move || view! { <Corrections current=self.current /> });
        spawn(async move {
            self.dialogs.show(t!("correct-score"), body.into(), vec![t!("done")]).await;
        });
    }
}

#[component]
pub fn HostButtons(host: Host) -> impl IntoView {
    view! {
        <div class="row">
            <button type="button" class="small" on:click=move |_| host.undo()>{t!("undo")}</button>
            <button type="button" class="small" on:click=move |_| host.correct()>{t!("correct-score")}</button>
        </div>
    }
}

#[component]
fn Corrections(current: Current) -> impl IntoView {
    let rows = move || {
        let (party, setup) = party(current)?;
        let row = |(team, score): (usize, &i64)| {
            let name = setup.team_name(team);
            let change = move |sign: &'static str, label: String, points| {
                let press = move |_| current.play(Move::Correct(team, points));
                view! { <button type="button" class="small" data-repeats aria-label=label on:click=press>{sign}</button> }
            };
            view! {
                <li class="row">
                    <span dir="auto">{name.clone()}</span>
                    {change("−", t!("one-less", team = &name), -1)}
                    <b>{score.to_string()}</b>
                    {change("+", t!("one-more", team = &name), 1)}
                </li>
            }
        };
        Some(party.scores.iter().enumerate().map(row).collect_view())
    };
    view! { <ul class="corrections">{rows}</ul> }
}

#[component]
pub fn Podium(current: Current) -> impl IntoView {
    let host = Host::get(current);
    Keys::get().handle(move |key| host.key(key));
    view! {
        <Results current title=t!("last-question")>
            {move || party(current).map(|(party, setup)| view! { <Places party setup /> })}
            <Confetti />
            <HostButtons host />
        </Results>
    }
}

#[component]
fn Places(party: Party, setup: Setup) -> impl IntoView {
    let places = party.places();
    let winners: Vec<String> =
        places.iter().filter(|(place, _)| *place == 1).map(|&(_, team)| setup.team_name(team)).collect();
    let step = |(place, team): (usize, usize)| {
        let class = ["", "first", "second", "third"].get(place).copied().unwrap_or_default();
        view! { <li class=class><p>{standing(&party, &setup, team)}</p><strong>" "{t!("rank", place = place)}</strong></li> }
    };
    view! {
        <p class="lead" dir="auto">{t!("winners", count = winners.len(), teams = winners)}</p>
        <ol class="podium" aria-label=t!("scoreboard")>{places.into_iter().map(step).collect_view()}</ol>
    }
}
