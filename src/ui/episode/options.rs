//! Each mode's options.

use leptos::prelude::*;

use crate::browser::parts::in_part;
use crate::episode::{Currency, Episode, Mode};
use crate::game::{Setup, exam::Terms};
use crate::ui::later::{Draw, draw};
use crate::ui::widgets::{Checkbox, Select, TermsFields};
use crate::words::t;

const LENGTHS: [usize; 5] = [5, 10, 15, 20, 50];
const SECONDS: [Option<u32>; 5] = [None, Some(10), Some(20), Some(30), Some(60)];

in_part! { library, pub fn load(episode: Episode, setup: RwSignal<Setup>) -> Draw {
    draw(move || view! { <Options episode=episode.clone() setup /> })
} }

#[component]
fn Options(episode: Episode, setup: RwSignal<Setup>) -> impl IntoView {
    let mode = setup.read_untracked().mode;
    let switch = move |label, field: fn(&mut Setup) -> &mut bool| {
        let checked = *field(&mut setup.write_untracked());
        view! { <Checkbox label checked on_change=Box::new(move |on| *field(&mut setup.write()) = on) /> }
    };
    let (is_ladder, questions) = (mode == Mode::Crorepati, episode.count());
    let has_currency = episode.staging.ladder.as_ref().is_some_and(|ladder| ladder.currency.is_some());
    view! {
        <div class="form">
            {matches!(mode, Mode::Classic | Mode::Party).then(|| view! { <RoundLength questions setup /> })}
            {(mode == Mode::Exam).then(|| view! { <ExamTerms questions setup /> })}
            {(mode == Mode::Classic).then(|| view! { <Timer label=t!("timer") setup field=|setup| &mut setup.seconds /> })}
            {(mode == Mode::Party).then(|| view! { <Timer label=t!("countdown") setup field=|setup| &mut setup.night.countdown /> })}
            {(is_ladder && !has_currency).then(|| view! { <CurrencyChoice setup /> })}
            {is_ladder.then(|| switch(t!("audience-poll"), |setup| &mut setup.poll))}
            {is_ladder.then(|| switch(t!("switch-question"), |setup| &mut setup.switch))}
            {(!is_ladder).then(|| view! { <Categories episode setup /> })}
            {(!is_ladder).then(|| switch(t!("random-order"), |setup| &mut setup.random_order))}
            {(mode == Mode::Party).then(|| switch(t!("keep-spare"), |setup| &mut setup.night.keeps_spare))}
            {switch(t!("shuffle-answers"), |setup| &mut setup.shuffle_options)}
        </div>
    }
}

#[component]
fn RoundLength(questions: usize, setup: RwSignal<Setup>) -> impl IntoView {
    // An exam can have any length, which the other modes then share.
    let own = setup.read_untracked().length.filter(|length| !LENGTHS.contains(length));
    let shorter = own.into_iter().chain(LENGTHS).filter(|&length| length < questions);
    let lengths: Vec<Option<usize>> = [None].into_iter().chain(shorter.map(Some)).collect();
    let choices = lengths.iter().map(|length| length.map_or_else(|| t!("all"), |length| length.to_string())).collect();
    let chosen = lengths.iter().position(|own| *own == setup.read_untracked().length).unwrap_or(0);
    let on_choose = Box::new(move |choice| setup.write().length = lengths.get::<usize>(choice).copied().flatten());
    view! { <Select label=t!("round-length") choices chosen on_choose /> }
}

#[component]
fn ExamTerms(questions: usize, setup: RwSignal<Setup>) -> impl IntoView {
    let Setup { minutes, pass_mark, length, .. } = setup.get_untracked();
    let change = move |Terms { minutes, pass_mark, length }| {
        setup.set(Setup { minutes, pass_mark, length, ..setup.get_untracked() })
    };
    view! { <TermsFields terms=Terms { minutes, pass_mark, length } bank=questions on_change=Callback::new(change) /> }
}

#[component]
fn Timer(label: String, setup: RwSignal<Setup>, field: fn(&mut Setup) -> &mut Option<u32>) -> impl IntoView {
    let choices = SECONDS.map(|seconds| seconds.map_or_else(|| t!("off"), |count| t!("seconds", count = count))).into();
    let chosen = SECONDS.iter().position(|own| own == field(&mut setup.write_untracked())).unwrap_or(0);
    let on_choose = Box::new(move |choice: usize| *field(&mut setup.write()) = SECONDS.get(choice).copied().flatten());
    view! { <Select label choices chosen on_choose /> }
}

#[component]
fn CurrencyChoice(setup: RwSignal<Setup>) -> impl IntoView {
    let currency = |choice: usize| Currency::USUAL.get(choice).map(|&sign| Currency(sign.into()));
    let choices = vec![t!("rupees"), t!("pounds"), t!("dollars")];
    let chosen = (0..choices.len()).find(|&choice| currency(choice) == setup.read_untracked().currency).unwrap_or(0);
    let on_choose = Box::new(move |choice| setup.write().currency = currency(choice));
    view! { <Select label=t!("currency") choices chosen on_choose /> }
}

#[component]
fn Categories(episode: Episode, setup: RwSignal<Setup>) -> impl IntoView {
    let category = |(name, _): (&str, _)| {
        let (label, name) = (if name.is_empty() { t!("no-category") } else { name.into() }, name.to_owned());
        let checked = !setup.read_untracked().skipped_categories.contains(&name);
        let include = move |is_included: bool| {
            let skipped = &mut setup.write().skipped_categories;
            skipped.retain(|other| *other != name);
            skipped.extend((!is_included).then(|| name.clone()));
        };
        view! { <Checkbox label checked on_change=Box::new(include) /> }
    };
    let boxes: Vec<_> = episode.categories().into_iter().map(category).collect();
    (boxes.len() > 1).then(|| view! { <fieldset class="wide"><legend>{t!("categories")}</legend>{boxes}</fieldset> })
}
