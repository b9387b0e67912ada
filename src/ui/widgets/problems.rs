//! Problems with a file, a kind at a time: the lines, then how to mend them. A long list is folded.

use leptos::prelude::*;

use crate::episode::{Group, Severity};
use crate::words::{Message, t};

const SHOWN: usize = 3;

/// With `go_to`, each problem is a button that leads to its line.
#[component]
pub fn Problems(groups: Vec<Group>, #[prop(optional)] go_to: Option<fn(u32)>) -> impl IntoView {
    let kind = |group| view! { <Kind group go_to /> };
    (!groups.is_empty())
        .then(|| view! { <ul class="problems">{groups.into_iter().map(kind).collect_view()}</ul> })
        .into_any()
}

#[component]
fn Kind(group: Group, go_to: Option<fn(u32)>) -> impl IntoView {
    let Group { severity, hint, count, listed } = group;
    let (class, badge) = match severity {
        Severity::Error if listed.iter().all(|(line, _)| line.is_none()) => ("problem error", t!("badge-unreadable")),
        Severity::Error => ("problem error", t!("badge-left-out")),
        Severity::Warning => ("problem warning", t!("badge-check")),
    };
    let unlisted = count.saturating_sub(listed.len());
    let mut rows: Vec<AnyView> = listed.into_iter().map(|(line, message)| row(line, message, go_to)).collect();
    let rest = rows.split_off(SHOWN.min(rows.len()));
    let more = (count > SHOWN).then(|| {
        view! {
            <details>
                <summary>{t!("more-like-this", count = count - SHOWN)}</summary>
                {rest}
                {(unlisted > 0).then(|| view! { <p>{t!("more-unlisted", count = unlisted)}</p> })}
            </details>
        }
    });
    view! {
        <li class=class>
            <span class="badge">{badge}</span>
            {rows}
            {more}
            <p class="hint">{String::from(hint)}</p>
        </li>
    }
}

fn row(line: Option<u32>, message: Message, go_to: Option<fn(u32)>) -> AnyView {
    // Word shows no lines, but the editor does.
    let words = match line.filter(|_| go_to.is_some() || !Group::names_a_place(&message)) {
        Some(line) => t!("at-line", line = line, problem = message),
        None => message.into(),
    };
    match line.zip(go_to) {
        Some((line, go_to)) => {
            view! { <button type="button" class="place" on:click=move |_| go_to(line)>{words}</button> }.into_any()
        }
        None => view! { <p dir="auto">{words}</p> }.into_any(),
    }
}
