//! The table of a class's results, and one pupil's answers.

use std::sync::Arc;

use leptos::prelude::*;

use super::Shown;
use crate::app::{Episodes, Library, OpenClass};
use crate::browser::clock;
use crate::game::{given, solution};
use crate::homework::{Given, MarkedQuestion, MarkedResult};
use crate::ui::context::{Dialogs, Messages, Shared};
use crate::ui::widgets::{Icon, focus_soon, paragraph};
use crate::ui::{later::draw, library::offer_undo, tasks::spawn};
use crate::words::t;

#[component]
pub fn Pupils(shown: Shown) -> impl IntoView {
    let (episodes, library, messages) = (Shared::<Episodes>::get(), Shared::<Library>::get(), Messages::get());
    let dialogs = Dialogs::get();
    let look = move |place: usize| spawn(show_answers(shown.get_untracked(), place, dialogs));
    let delete = move |place: usize| {
        let open = shown.get_untracked();
        spawn(async move {
            let Some(result) = result(&open, place) else { return };
            let Some(undo) = episodes.rc().teacher().delete_result(&open.class, &result.hand_in).await else {
                return messages.alert(t!("not-removed").into());
            };
            offer_undo(t!("result-deleted", name = &result.hand_in.name), undo, library, messages);
            focus_soon(".offer button");
        });
    };
    let rows = move || {
        let open = shown.get();
        let row = |(place, result): (usize, &MarkedResult)| {
            let (MarkedResult { hand_in, attempt, right, unmarked, .. }, length) = (result, result.answers.len());
            let grade = result.passes();
            let grade =
                grade.map(|passes| if passes { ("tag right", t!("passed")) } else { ("tag wrong", t!("not-passed")) });
            let tags = [
                grade,
                (*unmarked > 0).then(|| ("tag", t!("to-mark-count", count = *unmarked))),
                (*attempt > 1).then(|| ("tag", t!("attempt", rank = t!("rank", place = *attempt)))),
            ];
            let tag = |(class, words): (&'static str, String)| view! { " "<span class=class>{words}</span> };
            view! {
                <tr>
                    <th scope="row"><button type="button" class="place" dir="auto" on:click=move |_| look(place)>{hand_in.name.clone()}</button></th>
                    <td><b>{t!("score-out-of", points = *right, length = length)}</b>{tags.into_iter().flatten().map(tag).collect_view()}</td>
                    <td>{clock::span(hand_in.seconds)}</td>
                    <td class="when">{clock::describe_instant(hand_in.at)}</td>
                    <td>
                        <button type="button" class="round" aria-label=t!("delete") title=t!("delete") on:click=move |_| delete(place)><Icon name="bin" /></button>
                    </td>
                </tr>
            }
        };
        open.marked.iter().flat_map(|marked| &marked.marking.results).enumerate().map(row).collect_view()
    };
    view! {
        <table class="pupils" aria-label=t!("class-results")>
            <thead>
                <tr>
                    <th scope="col">{t!("column-name")}</th>
                    <th scope="col">{t!("column-score")}</th>
                    <th scope="col">{t!("column-time")}</th>
                    <th scope="col" class="when">{t!("column-handed-in")}</th>
                    <th scope="col"><span class="unseen">{t!("delete")}</span></th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
    }
}

fn result(open: &OpenClass, place: usize) -> Option<&MarkedResult> {
    open.marked.as_ref()?.marking.results.get(place)
}

async fn show_answers(open: Arc<OpenClass>, place: usize, dialogs: Dialogs) {
    let Some(name) = result(&open, place).map(|result| result.hand_in.name.clone()) else { return };
    let body = draw(move || {
        let answers = open.marked.as_ref()?.marking.answers_of(result(&open, place)?);
        Some(view! { <ol class="review" tabindex="0">{answers.map(answer).collect_view()}</ol> })
    });
    dialogs.show(name, body.into(), vec![t!("close")]).await;
}

fn answer((position, marked, answer): (usize, &MarkedQuestion, &Given)) -> AnyView {
    let words = Some(given(&marked.question, &answer.response)).filter(|words| !words.is_empty());
    let right = (answer.mark != Some(true)).then(|| t!("answer-was", answer = solution(&marked.question)));
    view! {
        <li>
            {super::questions::sign(answer.mark)}
            <div>
                {paragraph("asks", t!("numbered", number = position + 1, prompt = &marked.question.prompt))}
                <p dir="auto">{words.unwrap_or_else(|| t!("not-answered"))}</p>
                {paragraph("right", right.unwrap_or_default())}
            </div>
        </li>
    }
    .into_any()
}
