//! Asks the player how a file gives its answers, by showing one of its questions under each reading.

use leptos::prelude::*;

use crate::episode::{Answers, Doubt, Example};
use crate::ui::widgets::{Lettered, ListedQuestion};
use crate::ui::{context::Dialogs, later::draw};
use crate::words::t;

/// They answer the dialog as if they were its buttons after the first, which is Cancel.
const READINGS: [Answers; 3] = [Answers::FromZero, Answers::FromOne, Answers::First];

pub async fn ask(doubt: Doubt, dialogs: Dialogs) -> Option<Answers> {
    let body = draw(move || view! { <Examples doubt=doubt.clone() /> });
    let pressed = dialogs.show(t!("doubt-title"), body.into(), vec![t!("cancel")]).await?;
    READINGS.get(pressed.checked_sub(1)?).copied()
}

#[component]
fn Examples(doubt: Doubt) -> impl IntoView {
    let turn = RwSignal::new(0);
    let another = (doubt.len() > 1).then(|| {
        view! { <button type="button" class="small" on:click=move |_| *turn.write() += 1>{t!("doubt-another")}</button> }
    });
    view! {
        {move || doubt.iter().cycle().nth(turn.get()).cloned().map(|example| view! { <Readings example /> })}
        <div class="row">{another}</div>
    }
}

#[component]
fn Readings(example: Example) -> impl IntoView {
    let (dialogs, Example { prompt, options, readings }) = (Dialogs::get(), example);
    let about = if readings.len() == 1 { t!("doubt-unmarked") } else { t!("doubt-numbers") };
    let reading = |(answers, right): (Answers, usize)| {
        let label = match answers {
            Answers::FromZero => t!("doubt-from-zero"),
            Answers::FromOne => t!("doubt-from-one"),
            Answers::First => t!("doubt-first"),
        };
        let (prompt, options) = (prompt.clone(), options.clone());
        let choose = move |_| dialogs.close(READINGS.iter().position(|own| *own == answers).map(|it| it + 1));
        view! {
            <div class="reading">
                <ul><ListedQuestion prompt><Lettered options right=Some(right) /></ListedQuestion></ul>
                <button type="button" class="primary" on:click=choose>{label}</button>
            </div>
        }
    };
    view! {
        <p>{about}</p>
        <div class="readings">{readings.into_iter().map(reading).collect_view()}</div>
    }
}
