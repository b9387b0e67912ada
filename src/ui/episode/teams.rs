//! Setting up a party: its style, its teams, and how the questions go round.

use leptos::prelude::*;

use crate::browser::parts::in_part;
use crate::episode::Episode;
use crate::game::Setup;
use crate::game::party::{FEWEST_TEAMS, MOST_TEAMS, Style};
use crate::ui::later::{Draw, draw};
use crate::ui::widgets::{Radios, TextField, afresh, focus_soon};
use crate::words::t;

const STYLES: [Style; 3] = [Style::Turns, Style::Buzzers, Style::Everyone];

in_part! { details, pub fn load(episode: Episode, setup: RwSignal<Setup>) -> Draw {
    draw(move || view! { <PartyForm episode=episode.clone() setup /> })
} }

#[component]
fn PartyForm(episode: Episode, setup: RwSignal<Setup>) -> impl IntoView {
    view! {
        <Radios
            legend=t!("party-style")
            labels=vec![t!("style-turns"), t!("style-buzzers"), t!("style-everyone")]
            chosen=setup.read_untracked().style as usize
            on_choose=Box::new(move |position| setup.write().style = STYLES.get(position).copied().unwrap_or_default())
        />
        <p class="hint">{move || about(&setup.read(), &episode)}</p>
        <TeamNames setup />
    }
}

#[component]
fn TeamNames(setup: RwSignal<Setup>) -> impl IntoView {
    let count = RwSignal::new(setup.read_untracked().teams.len().max(FEWEST_TEAMS));
    setup.write_untracked().teams.resize(count.get_untracked(), String::new());
    let resize = move |label: String, teams: usize| {
        let press = move |_| {
            setup.write().teams.resize(teams, String::new());
            count.set(teams);
            focus_soon(".team-names label:last-of-type input");
        };
        view! { <button type="button" class="small" on:click=press>{label}</button> }
    };
    let name = move |(team, value): (usize, String)| {
        let rename = move |name| {
            if let Some(own) = setup.write().teams.get_mut(team) {
                *own = name;
            }
        };
        view! { <TextField label=t!("team-unnamed", number = team + 1) value on_input=Box::new(rename) /> }
    };
    afresh(move || {
        let count = count.get();
        view! {
            <div class="form team-names">{setup.get_untracked().teams.into_iter().enumerate().map(name).collect_view()}</div>
            <div class="row">
                {(count < MOST_TEAMS).then(|| resize(t!("add-team"), count + 1))}
                {(count > FEWEST_TEAMS).then(|| resize(t!("remove-team"), count - 1))}
            </div>
        }
        .into_any()
    })
}

fn about(setup: &Setup, episode: &Episode) -> String {
    let (questions, teams) = (setup.round_length(episode), setup.teams.len().max(FEWEST_TEAMS));
    match (setup.style, questions / teams, questions % teams) {
        (Style::Turns, 0, _) => t!("turns-too-few"),
        (Style::Turns, turns, 0) => t!("turns-each", turns = turns),
        (Style::Turns, turns, over) => t!("turns-left-over", turns = turns, over = over),
        (Style::Buzzers, ..) => t!("about-buzzers"),
        (Style::Everyone, ..) => t!("about-everyone"),
    }
}
