//! A picture of how well an episode is known, category by category, and of its recent scores.

use std::sync::Arc;

use leptos::prelude::*;

use crate::app::{Games, OpenEpisode, Progress};
use crate::browser::{page, parts::in_part};
use crate::game::Score;
use crate::ui::context::{Changes, Dialogs, Shared};
use crate::ui::later::{Draw, draw, later};
use crate::ui::tasks::spawn;
use crate::ui::widgets::{Bar, focus_soon};
use crate::words::t;

/// The screen doesn't wait while a longer episode is gone through.
const MOST_AT_ONCE: usize = 1_000;

/// Someone who has yet to answer anything needn't download the picture.
#[component]
pub fn ProgressIfAny(open: Arc<OpenEpisode>) -> impl IntoView {
    let has_played = Shared::<Games>::get().rc().has_past(&open.id) || Shared::<Progress>::get().rc().has_memory();
    has_played.then(|| {
        later(move || {
            let open = open.clone();
            async move {
                if open.episode.count() > MOST_AT_ONCE {
                    page::painted().await;
                }
                load(open).await
            }
        })
    })
}

in_part! { library, fn load(open: Arc<OpenEpisode>) -> Draw {
    draw(move || {
        let (open, changes) = (open.clone(), Changes::get());
        move || {
            changes.track();
            view! { <ProgressPanel open=open.clone() /> }
        }
    })
} }

#[component]
fn ProgressPanel(open: Arc<OpenEpisode>) -> impl IntoView {
    let (progress, dialogs) = (Shared::<Progress>::get(), Dialogs::get());
    let (memory, recent) = (progress.rc().memory(), progress.rc().scores(&open.id).recent);
    let categories = open.episode.categories();
    let unnamed = if categories.len() > 1 { t!("category-other") } else { t!("all") };
    let tallied = |(name, positions): (&str, Vec<usize>)| {
        let tally = memory.tally(positions.iter().filter_map(|&position| open.episode.questions().get(position)));
        (if name.is_empty() { unnamed.clone() } else { name.into() }, tally)
    };
    let tallies: Vec<(String, [usize; 3])> = categories.into_iter().map(tallied).collect();
    let is_begun = tallies.iter().any(|(_, [known, learning, _])| known + learning > 0);
    let has_scores = !recent.is_empty();
    let knowledge = is_begun.then(|| {
        let reset = move |_| spawn(reset(open.clone(), progress, dialogs));
        view! {
            <ul class="knowledge">{tallies.into_iter().map(|(name, tally)| view! { <Category name tally /> }).collect_view()}</ul>
            <div class="row"><button type="button" class="small" on:click=reset>{t!("reset-progress")}</button></div>
        }
    });
    let scores = has_scores.then(|| {
        view! {
            <h3>{t!("recent-scores")}</h3>
            <ol class="recent">{recent.into_iter().map(|score| view! { <RecentScore score /> }).collect_view()}</ol>
        }
    });
    (is_begun || has_scores)
        .then(|| view! { <section class="panel"><h2>{t!("your-progress")}</h2>{knowledge}{scores}</section> })
}

#[component]
fn Category(name: String, tally: [usize; 3]) -> impl IntoView {
    let [known, learning, new] = tally;
    let whole = known + learning + new;
    view! {
        <li>
            <b dir="auto">{name}</b>
            <span class="bars"><Bar class="known" part=known whole /><Bar class="learning" part=learning whole /></span>
            <small class="legend">
                <span class="known">{t!("known-count", count = known)}" "</span>
                <span class="learning">{t!("learning-count", count = learning)}" "</span>
                <span>{t!("new-count", count = new)}</span>
            </small>
        </li>
    }
}

/// Winnings double from rung to rung, so no bar could show them beside a count.
#[component]
fn RecentScore(score: Score) -> impl IntoView {
    let (part, whole) = (usize::try_from(score.points).unwrap_or(0), score.length);
    view! {
        <li>
            <small>{String::from(score.describe())}</small>
            {score.currency.is_none().then(|| view! { <span class="bars"><Bar class="known" part whole /></span> })}
        </li>
    }
}

async fn reset(open: Arc<OpenEpisode>, progress: Shared<Progress>, dialogs: Dialogs) {
    let reset = progress.rc().ask_to_reset(&open).await;
    let detail = match reset.also.len() {
        0 => t!("reset-detail"),
        count => t!(
            "reset-shared",
            count = count,
            titles = reset.also.iter().map(|title| t!("quoted", text = title)).collect::<Vec<_>>()
        ),
    };
    if dialogs.choose(t!("reset-title"), detail, vec![(t!("cancel"), false), (t!("reset"), true)]).await == Some(true) {
        progress.rc().reset(&reset);
        focus_soon("#app h1");
    }
}
