//! Beside the text: its problems, some advice, and its questions as they will play.

use leptos::prelude::*;

use super::writing::{Writing, go_to};
use crate::episode::Fields;
use crate::ui::context::Messages;
use crate::ui::tasks::spawn;
use crate::ui::widgets::{Lettered, ListedQuestion, Problems, afresh};
use crate::words::t;
use crate::worker::{Mark, Preview, Previewed};

#[component]
pub fn PreviewPane(writing: Writing) -> impl IntoView {
    let content = afresh(move || match writing.preview.get() {
        Some(preview) => view! { <Reading preview writing /> }.into_any(),
        None => view! { <p class="waiting">{t!("reading")}</p> }.into_any(),
    });
    view! { <section class="reading-pane">{content}</section> }
}

#[component]
fn Reading(preview: Preview, writing: Writing) -> impl IntoView {
    let Preview { report, questions, advice, cards, beyond: [earlier, later], .. } = preview;
    let turn = move |label: String, line: Option<u32>| {
        line.map(|line| view! { <button type="button" class="small" on:click=move |_| writing.show(Some(line))>{label}</button> })
    };
    let card = |card: Previewed| {
        let Fields { category, prompt, options, answer, explanation, .. } = card.fields.clone();
        match options.iter().position(|option| *option == answer).filter(|_| card.option_lines.is_empty()) {
            None => view! { <Unmarked card writing /> }.into_any(),
            right => view! { <ListedQuestion category prompt><Lettered options right explanation /></ListedQuestion> }
                .into_any(),
        }
    };
    view! {
        <h2>{t!("questions-read-as", count = questions, format = report.format)}</h2>
        <Problems groups=report.problems go_to />
        {turn(t!("earlier-questions"), earlier)}
        <ol class="preview">{cards.into_iter().map(card).collect_view()}</ol>
        {turn(t!("later-questions"), later)}
        <ul class="advice">{advice.into_iter().map(|advice| view! { <li>{String::from(advice)}</li> }).collect_view()}</ul>
    }
}

#[component]
fn Unmarked(card: Previewed, writing: Writing) -> impl IntoView {
    let (messages, Previewed { line: question_line, fields, option_lines }) = (Messages::get(), card);
    let mark = move |line: u32| async move {
        if writing.edit(|text| Mark { text, line }).await.is_none() {
            messages.tell(t!("cannot-mark"));
        }
        writing.show(Some(question_line));
    };
    let option = move |(words, line): (String, u32)| {
        view! { <button type="button" class="small" on:click=move |_| spawn(mark(line))>{words}</button> }
    };
    let options = fields.options.into_iter().zip(option_lines).filter(|(words, _)| !words.is_empty());
    view! {
        <ListedQuestion label=t!("choose-to-mark") prompt=fields.prompt>
            <div class="row">{options.map(option).collect_view()}</div>
        </ListedQuestion>
    }
}
