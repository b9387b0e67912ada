//! A choice of one: a button for each option.

use std::sync::Arc;

use leptos::prelude::*;

use super::Current;
use crate::episode::Question;
use crate::game::{Stage, Turn};
use crate::ui::widgets::{Icon, Prose, lang};
use crate::words::t;

/// What stands before each option, and chooses it when typed.
pub const NUMBERS: &str = "1234567890";
pub const LETTERS: &str = "ABCD";

/// How a mode labels its options, and what choosing one does.
#[derive(Clone, Copy)]
pub struct Choosing {
    pub labels: &'static str,
    pub on_choose: fn(Current, usize),
}

impl Choosing {
    pub const AT_ONCE: Self = Self { labels: NUMBERS, on_choose: Current::answer };
}

/// `faces` has what each option shows.
#[component]
pub fn OptionButtons(current: Current, choosing: Choosing, faces: Vec<AnyView>) -> impl IntoView {
    let Choosing { labels, on_choose } = choosing;
    let state = move |option| {
        let turn = current.turn.read();
        turn.as_ref().map_or((Look::Plain, false), |turn| (look(turn, option), turn.can_choose(option)))
    };
    view! { <Buttons labels faces state=Arc::new(state) on_choose=Arc::new(move |option| on_choose(current, option)) /> }
}

/// For options that are only words.
pub fn plain_faces(question: &Question) -> Vec<AnyView> {
    let face = |text: &String| {
        view! { <span class="words" dir="auto" lang=lang()><Prose text=text.clone() /></span> }.into_any()
    };
    question.options().iter().map(face).collect()
}

/// How an option looks, and whether it can be chosen.
type State = Arc<dyn Fn(usize) -> (Look, bool) + Send + Sync>;
type OnChoose = Arc<dyn Fn(usize) + Send + Sync>;

#[component]
pub fn Buttons(labels: &'static str, faces: Vec<AnyView>, state: State, on_choose: OnChoose) -> impl IntoView {
    let button = |(option, (label, face))| view! { <OptionButton option label face state=state.clone() on_choose=on_choose.clone() /> };
    let buttons = labels.chars().zip(faces).enumerate().map(button).collect_view();
    view! { <div class="answers" role="group" aria-label=t!("answers")>{buttons}</div> }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Chosen,
    Locked,
    Gone,
    Right,
    Wrong,
    Passed,
}

fn look(turn: &Turn, option: usize) -> Look {
    match &turn.stage {
        _ if turn.gone.contains(&option) => Look::Gone,
        Stage::Chosen(chosen) if *chosen == option => Look::Chosen,
        Stage::Locked(chosen) if *chosen == option => Look::Locked,
        Stage::Revealed(_) | Stage::Shown if turn.question.is_right(option) => Look::Right,
        Stage::Revealed(marked) if marked.option() == Some(option) => Look::Wrong,
        Stage::Revealed(_) | Stage::Shown => Look::Passed,
        _ => Look::Plain,
    }
}

#[component]
fn OptionButton(option: usize, label: char, face: AnyView, state: State, on_choose: OnChoose) -> impl IntoView {
    let state = StoredValue::new(state);
    let now = move || state.read_value()(option);
    let look = move || now().0;
    let class = move || match look() {
        Look::Plain => "option",
        Look::Chosen => "option chosen",
        Look::Locked => "option chosen locked",
        Look::Gone => "option gone",
        Look::Right => "option right",
        Look::Wrong => "option wrong",
        Look::Passed => "option passed",
    };
    let badge = move || {
        let (sign, spoken) = match look() {
            Look::Right => (view! { <Icon name="right" /> }.into_any(), t!("option-is-answer") + " "),
            Look::Wrong => (view! { <Icon name="wrong" /> }.into_any(), t!("option-was-chosen") + " "),
            Look::Chosen | Look::Locked => (label.to_string().into_any(), format!(" {} ", t!("option-is-chosen"))),
            _ => (label.to_string().into_any(), String::new()),
        };
        view! { <span class="key">{sign}<span class="unseen">{spoken}</span></span> }
    };
    let is_closed = move || !now().1;
    view! {
        <button type="button" class=class disabled=is_closed on:click=move |_| on_choose(option)>
            {badge}
            {face}
        </button>
    }
}
