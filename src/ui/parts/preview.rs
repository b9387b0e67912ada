//! Questions as a list to read rather than to play: on the episode screen, beside the editor, and on paper.

use leptos::prelude::*;

use super::prose::prose_in;
use super::{button, fields, folded, folded_until, group, icon, live, text};
use crate::episode::{Episode, Fields};

const PAGE: usize = 25;

/// One question. `right` is the option to tick, if any.
pub fn listed(label: String, question: &Fields, right: Option<usize>) -> AnyView {
    let option = |(option, words): (usize, &String)| {
        let tick = (right == Some(option)).then(|| vec![icon("right"), text("span", "unseen", " (the answer)")]);
        group("li", if tick.is_some() { "right" } else { "" }, vec![prose_in("span", "", words), tick.into_any()])
    };
    let explanation =
        right.filter(|_| !question.explanation.is_empty()).map(|_| prose_in("p", "hint", &question.explanation));
    listed_with(
        label,
        question,
        vec![
            group("ol", "lettered", question.options.iter().enumerate().map(option).collect()),
            explanation.into_any(),
        ],
    )
}

/// One question's label, category and prompt, above something else.
pub fn listed_with(label: String, question: &Fields, mut below: Vec<AnyView>) -> AnyView {
    let separator = if question.category.is_empty() || label.is_empty() { "" } else { " · " };
    below.insert(0, text("small", "hint", [&label, separator, &question.category].concat()));
    below.insert(1, prose_in("p", "asks", &question.prompt));
    group("li", "listed", below)
}

/// Folded, a page at a time, and with the answers hidden until they are asked for.
pub fn preview(episode: Episode) -> AnyView {
    let (answers, opened, pages) = (RwSignal::new(false), RwSignal::new(false), RwSignal::new(1));
    let count = episode.questions().len();
    let list = live(move || {
        let shown = episode.questions().iter().take(if opened.get() { pages.get() * PAGE } else { 0 });
        let items = (1..).zip(shown).map(|(number, question): (usize, _)| {
            listed(number.to_string(), question, answers.get().then(|| question.right_option()))
        });
        group("ol", "preview", items.collect())
    });
    let more = live(move || {
        (pages.get() * PAGE < count).then(|| button("small", "Show more", move || *pages.write() += 1)).into_any()
    });
    let content = vec![fields::checkbox("Show answers", false, move |on| answers.set(on)), list, more];
    folded_until(opened, folded("", "Preview the questions", false, content))
}
