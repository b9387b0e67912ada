//! The question on the screen, in every mode: its prompt, its options, and the verdict.

use leptos::prelude::*;

use super::TurnMemo;
use crate::episode::Question;
use crate::game::{Stage, Turn};
use crate::ui::keys::Key;
use crate::ui::parts::prose::{prose, prose_in};
use crate::ui::parts::{button, focus_screen, focus_soon, group, icon, is_second_click, live, meter, text};

/// What stands before each option, and chooses it when typed.
pub const NUMBERS: &str = "1234567890";
pub const LETTERS: &str = "ABCD";

/// The prompt and its options. They are drawn once for each turn, so the focus stays put while one is being chosen.
#[component]
pub fn Asked(turn: TurnMemo, labels: &'static str, choose: fn(usize)) -> impl IntoView {
    let position = Memo::new(move |_| turn.read().as_ref().map(|turn| turn.position));
    live(move || {
        position.get();
        let Some(Turn { question, .. }) = turn.get_untracked() else { return ().into_any() };
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus_screen();
        let option =
            |(option, (label, words)): (usize, (char, &String))| option_button(turn, option, label, words, choose);
        let options: Vec<AnyView> = labels.chars().zip(&question.options).enumerate().map(option).collect();
        let category = (!question.category.is_empty()).then(|| text("p", "category", question.category.clone()));
        let prompt = view! { <h1 dir="auto" tabindex="-1">{prose(&question.prompt)}</h1> };
        let answers = view! { <div class="answers" role="group" aria-label="Answers">{options}</div> };
        group(
            "div",
            size(&question),
            vec![group("div", "prompt", vec![category.into_any(), prompt.into_any()]), answers.into_any()],
        )
    })
}

/// The more there is to read, the smaller it is set, so that it all stays on one screen.
fn size(question: &Question) -> &'static str {
    let length = |text: &String| text.chars().count() + 50 * text.matches('\n').count();
    let longest_option = question.options.iter().map(length).max().unwrap_or(0);
    match length(&question.prompt) + question.options.len().div_ceil(2) * longest_option.max(30) {
        ..=170 => "asked",
        171..=320 => "asked long",
        _ => "asked long longest",
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Chosen,
    Locked,
    Gone,
    Right,
    Wrong,
    Passed,
}

fn look(turn: &Turn, option: usize) -> Look {
    match turn.stage {
        _ if turn.gone.contains(&option) => Look::Gone,
        Stage::Chosen(chosen) if chosen == option => Look::Chosen,
        Stage::Locked(chosen) if chosen == option => Look::Locked,
        Stage::Revealed(_) | Stage::Shown if turn.question.is_right(option) => Look::Right,
        Stage::Revealed(chosen) if chosen == Some(option) => Look::Wrong,
        Stage::Revealed(_) | Stage::Shown => Look::Passed,
        _ => Look::Plain,
    }
}

fn option_button(turn: TurnMemo, option: usize, label: char, words: &str, choose: fn(usize)) -> AnyView {
    let look = move || turn.read().as_ref().map_or(Look::Plain, |turn| look(turn, option));
    let class = move || match look() {
        Look::Plain => "option",
        Look::Chosen => "option chosen",
        Look::Locked => "option chosen locked",
        Look::Gone => "option gone",
        Look::Right => "option right",
        Look::Wrong => "option wrong",
        Look::Passed => "option passed",
    };
    let badge = live(move || match look() {
        Look::Right => group("span", "key", vec![icon("right"), text("span", "unseen", "Answer: ")]),
        Look::Wrong => group("span", "key", vec![icon("wrong"), text("span", "unseen", "Chosen: ")]),
        Look::Chosen | Look::Locked => {
            group("span", "key", vec![label.to_string().into_any(), text("span", "unseen", " chosen: ")])
        }
        _ => text("span", "key", label),
    });
    let closed = move || !turn.read().as_ref().is_some_and(|turn| turn.can_choose(option));
    let click = move |event| {
        if !is_second_click(&event) {
            choose(option);
        }
    };
    view! { <button type="button" class=class disabled=closed on:click=click>{badge} {prose_in("span", "words", words)}</button> }.into_any()
}

/// The verdict and the way on. Its live region is there from the start, or screen readers would miss the first one.
/// `remark` adds the mode's own words, and `waiting` shows until there is a verdict.
#[component]
pub fn Verdict(
    turn: TurnMemo,
    next: fn(),
    remark: fn(&Turn) -> Option<String>,
    waiting: Box<dyn Fn() -> AnyView + Send>,
) -> impl IntoView {
    let revealed = Memo::new(move |_| turn.read().as_ref().is_some_and(Turn::is_revealed));
    let words = live(move || {
        let Some(turn) = turn.get().filter(Turn::is_revealed) else { return ().into_any() };
        let (class, picture, word, lead_in) = match turn.verdict() {
            Some(true) => ("said right", "right", "Right!", ""),
            Some(false) => ("said wrong", "wrong", "Wrong", "The answer is: "),
            None => ("said", "star", "Answer", ""),
        };
        let answer = [lead_in, &turn.question.answer].concat();
        let mut lines = vec![prose_in("p", "answer", &answer)];
        lines.extend(
            (!turn.question.explanation.is_empty()).then(|| prose_in("p", "explanation", &turn.question.explanation)),
        );
        lines.extend(remark(&turn).map(|remark| text("p", "remark", remark)));
        group(
            "div",
            class,
            vec![group("p", "word", vec![icon(picture), text("span", "", word)]), group("div", "why", lines)],
        )
    });
    let way_on = live(move || {
        if !revealed.get() {
            return waiting();
        }
        focus_soon("#app .verdict .next");
        button("primary large next", "Next", next)
    });
    view! { <div class="verdict"><div role="status">{words}</div>{way_on}</div> }
}

/// The keys of every mode: a number or a letter chooses, and Enter goes on. Returns whether the key was one of them.
pub fn usual_key(key: Key, turn: TurnMemo, choose: fn(usize), next: fn()) -> bool {
    let Some(turn) = turn.get_untracked() else { return false };
    match key.option() {
        Some(option) if turn.can_choose(option) => {
            // An Enter that follows is about this choice, not about a button that had the focus before.
            crate::browser::page::focus("#app h1");
            choose(option);
        }
        _ if key == (Key::Enter { on_control: false }) && turn.is_revealed() => next(),
        _ => return false,
    }
    true
}

/// How far the game has come, in words and as a bar.
pub fn progress(words: String, done: usize, total: usize) -> AnyView {
    group("div", "progress", vec![text("span", "", words), meter("Progress", done, total)])
}
