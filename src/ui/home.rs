//! The home screen: a place to drop a file, games to continue, and the episodes to choose from.

use leptos::prelude::*;

use super::app::{App, spawn};
use super::parts::{button, counted, dialog, fields, focus_soon, group, heading, icon, icon_button, link, live, text};
use super::{backup, intake, route::Route};
use crate::browser::files;
use crate::episode::Mode;
use crate::saved::{Deleted, Entry, Kept, NEW_DRAFT};

#[component]
pub fn HomeScreen() -> impl IntoView {
    let bundled =
        App.release.episodes.iter().map(|episode| card(&episode.id, &episode.title, episode.questions, episode.mode));
    let deleted = RwSignal::new(Vec::new());
    let offline = live(|| {
        App.ready_offline
            .get()
            .then(|| group("p", "offline", vec![icon("right"), text("span", "", "Ready offline")]))
            .into_any()
    });
    let pitch = vec![
        heading("", "Any quiz file. Instant game show."),
        text("p", "lead", "Bring your own questions or pick an episode. No account, and nothing leaves this device."),
        link("button", &Route::Edit(NEW_DRAFT.into()), vec![text("span", "", "New episode")]),
    ];
    group(
        "div",
        "home",
        vec![
            group("div", "hero", vec![group("div", "pitch", pitch), drop_zone()]),
            live(move || vec![in_progress(), own_episodes(deleted)].into_any()),
            shelf("Ready to play", bundled.map(|card| group("li", "", vec![card])).collect()),
            group("footer", "row", backup::buttons().into_iter().chain([offline]).collect()),
        ],
    )
}

fn drop_zone() -> AnyView {
    group(
        "div",
        "drop",
        vec![
            icon("file"),
            text("h2", "", "Drop a quiz file here"),
            text("p", "hint", "Text, Word, PDF, spreadsheets (.xlsx, .xls, .ods, .csv), JSON, GIFT or Markdown"),
            group("div", "row", vec![file_picker(), button("", "Paste text", || spawn(paste()))]),
        ],
    )
}

/// It looks like a button, and hides no type of file, because the name doesn't tell the format.
fn file_picker() -> AnyView {
    let open = |event| intake::open_files(files::picked(&event));
    view! { <label class="button gold">"Choose a file" <input type="file" class="unseen" multiple on:change=open /></label> }
        .into_any()
}

async fn paste() {
    let pasted = ArcRwSignal::new(String::new());
    let typed = pasted.clone();
    let body = move || {
        let typed = typed.clone();
        let area =
            view! { <textarea dir="auto" rows="10" on:input=move |event| typed.set(event_target_value(&event)) /> };
        fields::labelled("Quiz text".into(), area.into_any())
    };
    if dialog::show("Paste a quiz", body, &["Open", "Cancel"]).await == Some(0) {
        intake::open_files(files::from_text(intake::PASTED, &pasted.get_untracked()).into_iter().collect());
    }
}

fn in_progress() -> AnyView {
    let game = |(id, title): (String, String)| {
        group(
            "li",
            "",
            vec![
                text("span", "", title),
                link("button small primary", &Route::Play(id), vec![text("span", "", "Continue")]),
            ],
        )
    };
    let draft = |id: String| {
        let title: String = App
            .saved
            .draft(&id)?
            .lines()
            .find(|line| line.contains(char::is_alphabetic))
            .unwrap_or_default()
            .chars()
            .take(30)
            .collect();
        Some(group(
            "li",
            "",
            vec![
                text("span", "", format!("Draft: {title}")),
                link("button small", &Route::Edit(id), vec![text("span", "", "Go on writing")]),
            ],
        ))
    };
    let games: Vec<AnyView> = App
        .games_in_progress()
        .into_iter()
        .map(game)
        .chain(App.saved.draft_ids().into_iter().filter_map(draft))
        .collect();
    (!games.is_empty())
        .then(|| group("section", "", vec![text("h2", "", "In progress"), group("ul", "unfinished", games)]))
        .into_any()
}

fn shelf(title: &'static str, cards: Vec<AnyView>) -> AnyView {
    (!cards.is_empty())
        .then(|| group("section", "", vec![text("h2", "", title), group("ul", "shelf", cards)]))
        .into_any()
}

fn card(id: &str, title: &str, questions: usize, mode: Mode) -> AnyView {
    let mut facts = vec![text("span", "", counted(questions, "question"))];
    facts.extend((mode != Mode::Classic).then(|| text("span", "badge", mode.name())));
    if let Some(best) = App.saved.scores(id).headline() {
        facts.push(group("span", "best", vec![icon("star"), text("span", "", format!("Best: {}", best.describe()))]));
    }
    link("card", &Route::Episode(id.into()), vec![text("strong", "", title), group("span", "facts", facts)])
}

/// A deleted episode's title and records, and itself if it never was in storage.
type Undoable = (String, Deleted, Option<Kept>);

/// `deleted` holds what can still be brought back, for as long as this screen shows.
fn own_episodes(deleted: RwSignal<Vec<Undoable>>) -> AnyView {
    let undo = move || {
        let Some((_, records, unsaved)) = deleted.read_untracked().last().cloned() else { return };
        if App.saved.undelete(&records).is_err() {
            return App.tell("There is no room to bring it back. Delete something else first.");
        }
        unsaved.map(|kept| intake::keep(kept, None));
        deleted.write().pop();
        focus_soon("#app h1");
    };
    let undo = deleted.read().last().map(|(title, ..)| {
        group(
            "p",
            "note row",
            vec![text("span", "", format!("“{title}” was deleted.")), button("small undo", "Undo", undo)],
        )
    });
    let mut entries = App.saved.entries();
    for unsaved in App.unsaved() {
        entries.retain(|entry| entry.id != unsaved.entry.id);
        entries.insert(0, unsaved.entry);
    }
    let item = |Entry { id, title, questions, .. }: Entry| {
        let card = card(&id, &title, questions, Mode::Classic);
        let delete = move || {
            let unsaved = App.unsaved().into_iter().find(|kept| kept.entry.id == id);
            App.opened.borrow_mut().retain(|opened| opened.kept.entry.id != id);
            deleted.write().push((title.clone(), App.saved.delete(&id), unsaved));
            focus_soon(".undo");
        };
        // Its name is plain "Delete", and the card beside it says of what.
        group("li", "", vec![card, icon_button("bin", "Delete", delete)])
    };
    vec![undo.into_any(), shelf("Your episodes", entries.into_iter().map(item).collect())].into_any()
}
