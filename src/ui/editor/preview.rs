//! Beside the text: its problems, some advice, and its questions as they will play.

use leptos::prelude::*;

use super::writing::{Writing, go_to};
use crate::ui::app::spawn;
use crate::ui::parts::preview::{listed, listed_with};
use crate::ui::parts::{button, counted, group, problems::problems, text};
use crate::worker::{Mark, Preview, Previewed};

pub fn pane(writing: Writing) -> AnyView {
    let Preview { report, questions, advice, cards, beyond: [earlier, later] } = writing.preview.get();
    if report.format.is_empty() {
        return text("p", "waiting", "Reading…");
    }
    let turn =
        |label, line: Option<u32>| line.map(|line| button("small", label, move || writing.show(Some(line)))).into_any();
    let card = |card: &Previewed| match card.fields.options.iter().position(|option| *option == card.fields.answer) {
        Some(right) if card.option_lines.is_empty() => listed(String::new(), &card.fields, Some(right)),
        _ => unmarked(writing, card),
    };
    vec![
        text("h2", "", format!("{}, read as {}", counted(questions, "question"), report.format)),
        problems(&report.problems, Some(go_to)),
        turn("Earlier questions", earlier),
        group("ol", "preview", cards.iter().map(card).collect()),
        turn("Later questions", later),
        group("ul", "advice", advice.into_iter().map(|advice| text("li", "", advice)).collect()),
    ]
    .into_any()
}

fn unmarked(writing: Writing, &Previewed { line, ref fields, ref option_lines }: &Previewed) -> AnyView {
    let option = |(words, &option_line): (&String, &u32)| {
        let mark = move || async move {
            writing.edit(Mark { text: writing.editable(), line: option_line }).await;
            writing.show(Some(line));
        };
        button("small", words.clone(), move || spawn(mark()))
    };
    let options = fields.options.iter().zip(option_lines).filter(|(words, _)| !words.is_empty()).map(option);
    listed_with("Choose the right option to mark it".into(), fields, vec![group("div", "row", options.collect())])
}
