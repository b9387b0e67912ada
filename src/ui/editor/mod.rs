//! The editor: an episode as text, beside a live preview by the same reader that a dropped file gets.

mod add;
mod preview;
mod text_box;
mod writing;

use std::rc::Rc;

use leptos::prelude::*;

use super::app::{Alert, App, Home, Opened, spawn};
use super::parts::{button, dialog, fields, group, heading, live, problems::problems, text};
use super::{intake, route::Route};
use crate::browser::{files, site};
use crate::episode::Choices;
use crate::formats::write::Target;
use crate::release;
use crate::saved::{Kept, draft_id_for};
use crate::worker::Write;
use writing::Writing;

const FIRST_EPISODE: &str = "My episode
Animals
Which of these is a mammal?
Shark
Dolphin
Trout
Squid
2
Dolphins breathe air and feed their young on milk.
";

/// Opens the text of a file that was refused.
pub fn mend((name, text): (String, String)) {
    let id = draft_id_for(&text);
    App.handed.set(Some((name, text)));
    App.go(Route::Edit(id));
}

#[component]
pub fn EditorScreen(id: String, opened: Option<Rc<Opened>>) -> impl IntoView {
    let writing = Writing::new(&id, opened.as_ref().map(|opened| choices(&opened.kept)).unwrap_or_default());
    let (draft, (file, handed)) = (App.saved.draft(&id), App.handed.take().unzip());
    // The name stands in for a title that the text doesn't give.
    let name = file.unwrap_or_else(|| {
        format!("{}.txt", opened.as_ref().map_or("My episode", |opened| &opened.kept.episode.title))
    });
    let missing = opened.as_ref().filter(|opened| opened.kept.source.is_none() && opened.kept.entry.report.left_out > 0).map(|opened| {
        let note = "What was left out of the file isn't in this text. Mend it in the file and drop that again, or add it here.";
        vec![text("p", "note", note), problems(&opened.kept.entry.report.problems, None)]
    });
    let restored = draft.is_some().then(|| {
        let discard = button("small", "Discard draft", move || spawn(discard(writing)));
        group("p", "note row", vec![text("span", "", "This is the draft that you left."), discard])
    });
    let original = opened.clone();
    spawn(async move {
        match (draft.or(handed), original) {
            (Some(text), _) => writing.replace(&text),
            (None, Some(opened)) => writing.load(&source(&opened).await),
            (None, None) => writing.load(FIRST_EPISODE),
        }
    });

    let title = match opened.as_ref().map(|opened| opened.home) {
        None => "New episode",
        Some(Home::Site) => "Edit a copy",
        Some(_) => "Edit episode",
    };
    let tabs = fields::radios("modes tabs", "Show", &["Text", "Preview"], 0, None, |_| {});
    let actions = vec![
        heading("", title),
        button("", "Add a question", move || spawn(add::ask(writing))),
        button("primary", "Save", move || spawn(save(writing, name.clone(), opened.clone()))),
    ];
    group(
        "div",
        "editor",
        vec![
            group("div", "row", actions),
            restored.into_any(),
            missing.into_any(),
            tabs,
            group(
                "div",
                "panes",
                vec![writing.view(), group("section", "reading-pane", vec![live(move || preview::pane(writing))])],
            ),
        ],
    )
}

/// A format that was chosen holds for the file's own text, but not for one that we write in its place.
fn choices(Kept { entry, source, .. }: &Kept) -> Choices {
    Choices { answers: entry.answers, encoding: None, format: source.as_ref().and(entry.format.clone()) }
}

/// The text as its author wrote it or, for what was never text, as ours.
async fn source(opened: &Opened) -> String {
    let written = match opened.home {
        Home::Site => site::fetch(&App.release, &release::source_path(&opened.kept.entry.id)).await,
        Home::Storage | Home::Page => opened.kept.source.clone(),
    };
    if let Some(text) = written.filter(|text| !text.is_empty()) {
        return text;
    }
    let episode = &opened.kept.episode;
    // Only JSON holds a ladder or prizes, and editing mustn't lose them.
    let staged = episode.staging.mode.is_some() || episode.staging.ladder.is_some();
    let graded = episode.questions().iter().any(|question| question.prize.is_some() || question.difficulty.is_some());
    let target = if staged || graded { Target::Json } else { Target::Text };
    App.ask_worker(Write { episode: episode.clone(), target }).await.map(|written| written.text).unwrap_or_default()
}

async fn discard(writing: Writing) {
    let detail = "What you typed since the last save will be gone.";
    if dialog::ask("Discard this draft?", detail.into(), &["Discard", "Keep it"]).await == Some(0) {
        writing.pen().inspect(|pen| App.saved.put_down(pen));
        App.redirect(App.route.get_untracked());
    }
}

async fn save(writing: Writing, name: String, opened: Option<Rc<Opened>>) {
    let Some((pen, file)) = writing.pen().zip(files::from_text(&name, &writing.text())) else { return };
    let mut kept = match intake::read(&file, writing.choices()).await {
        Ok(kept) => kept,
        Err(alert) => {
            return App.alerts.set(vec![Alert {
                message: "There is no question to save yet. Your text is kept as a draft.".into(),
                mendable: None,
                retry: None,
                ..alert
            }]);
        }
    };
    (kept.entry.edited, kept.entry.file) = (true, String::new());
    kept.episode.staging.shuffle |=
        opened.as_ref().is_some_and(|opened| opened.kept.source.is_none() && opened.kept.episode.staging.shuffle);
    match opened.as_ref().filter(|opened| opened.home != Home::Site).map(|opened| &opened.kept.entry) {
        Some(entry) => (kept.entry.id, kept.entry.file) = (entry.id.clone(), entry.file.clone()),
        None => {
            // Saving the very same text twice makes one entry. Any other text is another episode.
            let twin = App.saved.twin(&kept).filter(|twin| twin.source == kept.source);
            kept.entry.id = twin.map_or_else(|| App.saved.free_id(&kept.entry.id), |twin| twin.entry.id);
        }
    }
    let saved = intake::keep(kept, None);
    if App.held(&saved).is_some_and(|opened| opened.home == Home::Storage) {
        App.saved.put_down(&pen);
    }
    App.redirect(Route::Episode(saved));
}
