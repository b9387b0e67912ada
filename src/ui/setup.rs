//! The choices on the episode screen. All but the mode stay folded away until they are wanted.

use leptos::prelude::*;

use super::parts::{fields, folded, group, live, text};
use crate::episode::{Currency, Episode, Mode};
use crate::game::{Setup, crorepati};

const LENGTHS: [usize; 5] = [5, 10, 15, 20, 50];
const SECONDS: [u32; 4] = [10, 20, 30, 60];

#[component]
pub fn SetupForm(episode: Episode, setup: RwSignal<Setup>) -> impl IntoView {
    let mode = RwSignal::new(setup.read_untracked().mode);
    let choose = move |position: usize| {
        mode.set(Mode::ALL.get(position).copied().unwrap_or_default());
        setup.write().mode = mode.get_untracked();
    };
    let bar = crorepati::rungs(&episode).err();
    let off = bar.map(|_| Mode::Crorepati as usize);
    let names = Mode::ALL.map(|mode| mode.name().to_string());
    let modes = fields::radios(
        "modes",
        "How to play",
        &names.each_ref().map(String::as_str),
        mode.get_untracked() as usize,
        off,
        choose,
    );
    let details = live(move || {
        let mode = mode.get();
        let (about, mut options) = untrack(|| mode_details(mode, &episode, setup));
        options.push(shuffle(setup));
        let teams = (mode == Mode::Party).then(|| untrack(|| super::teams::form(episode.clone(), setup)));
        vec![
            text("p", "hint", about),
            bar.map(|why| text("small", "hint", why.message())).into_any(),
            teams.into_any(),
            folded("options", "Options", false, vec![group("div", "form", options)]),
        ]
        .into_any()
    });
    group("div", "setup", vec![modes, details])
}

/// A sentence about the mode, and its options.
fn mode_details(mode: Mode, episode: &Episode, setup: RwSignal<Setup>) -> (String, Vec<AnyView>) {
    match mode {
        Mode::Crorepati => {
            let about = match crorepati::rungs(episode).unwrap_or_default() {
                (rungs, full) if rungs < full => {
                    format!("A short ladder of {rungs} rungs, one for each question that has four options.")
                }
                (rungs, _) => {
                    format!("Climb {rungs} rungs to the top prize, with a lifeline and the choice to walk away.")
                }
            };
            let poll =
                fields::checkbox("Audience poll", setup.read_untracked().poll, move |on| setup.write().poll = on);
            (about, vec![currency(episode, setup), poll])
        }
        Mode::Practice => (
            "Up to twenty at a time, starting with those you missed. A miss comes back until you have it.".into(),
            vec![categories(episode, setup), random_order(setup)],
        ),
        Mode::Party => (
            "Two to eight players or teams at one screen.".into(),
            vec![length(episode, setup), categories(episode, setup), random_order(setup)],
        ),
        Mode::Classic => {
            let options = vec![length(episode, setup), timer(setup), categories(episode, setup), random_order(setup)];
            ("One point for each right answer.".into(), options)
        }
    }
}

fn currency(episode: &Episode, setup: RwSignal<Setup>) -> AnyView {
    if episode.staging.ladder.as_ref().is_some_and(|ladder| ladder.currency.is_some()) {
        return ().into_any();
    }
    let current = setup.read_untracked().currency.clone();
    let chosen = Currency::USUAL.iter().position(|sign| current.as_ref().is_some_and(|current| current.0 == *sign));
    let choose =
        move |choice: usize| setup.write().currency = Currency::USUAL.get(choice).map(|&sign| Currency(sign.into()));
    fields::select(
        "Currency",
        ["₹ Rupees", "£ Pounds", "$ Dollars"].map(Into::into).into(),
        chosen.unwrap_or(0),
        Box::new(choose),
    )
}

fn length(episode: &Episode, setup: RwSignal<Setup>) -> AnyView {
    let shorter = LENGTHS.into_iter().filter(|&length| length < episode.questions().len());
    let lengths: Vec<Option<usize>> = [None].into_iter().chain(shorter.map(Some)).collect();
    let labels = lengths.iter().map(|length| length.map_or("All".into(), |length| length.to_string())).collect();
    let chosen = lengths.iter().position(|own| *own == setup.read_untracked().length).unwrap_or(0);
    fields::select(
        "Round length",
        labels,
        chosen,
        Box::new(move |choice| setup.write().length = lengths.get(choice).copied().flatten()),
    )
}

fn random_order(setup: RwSignal<Setup>) -> AnyView {
    fields::checkbox("Random order", setup.read_untracked().random_order, move |on| setup.write().random_order = on)
}

fn timer(setup: RwSignal<Setup>) -> AnyView {
    let labels = ["Off".into()].into_iter().chain(SECONDS.map(|seconds| format!("{seconds} seconds"))).collect();
    let chosen =
        SECONDS.iter().position(|&own| Some(own) == setup.read_untracked().seconds).map_or(0, |position| position + 1);
    let choose = move |choice: usize| {
        setup.write().seconds = choice.checked_sub(1).and_then(|choice| SECONDS.get(choice)).copied()
    };
    fields::select("Timer", labels, chosen, Box::new(choose))
}

fn shuffle(setup: RwSignal<Setup>) -> AnyView {
    fields::checkbox("Shuffle answers", setup.read_untracked().shuffle_options, move |on| {
        setup.write().shuffle_options = on
    })
}

fn categories(episode: &Episode, setup: RwSignal<Setup>) -> AnyView {
    let category = |(name, _): (&str, _)| {
        let (label, name) = (if name.is_empty() { "No category" } else { name }, name.to_owned());
        let included = !setup.read_untracked().skipped_categories.contains(&name);
        fields::checkbox(label, included, move |on| {
            let skipped = &mut setup.write().skipped_categories;
            skipped.retain(|other| *other != name);
            skipped.extend((!on).then(|| name.clone()));
        })
    };
    let boxes: Vec<AnyView> = episode.categories().into_iter().map(category).collect();
    (boxes.len() > 1).then(|| fields::fieldset("wide", "Categories", boxes)).into_any()
}
