//! The way in for a dropped, picked or pasted file: read it in the worker, ask what needs asking, keep it, show it.

use leptos::prelude::*;
use web_sys::File;

use super::app::{Alert, App, Home, Opened, show_download, spawn};
use super::parts::dialog;
use super::{backup, doubt, route::Route};
use crate::browser::{self};
use crate::episode::{Choices, Group, Problem};
use crate::formats::source::pdf;
use crate::link;
use crate::saved::Kept;
use crate::words::Message;
use crate::worker::{Failure, FileRead};

/// Stands in for a file's name. Two pasted texts are no versions of each other for sharing it.
pub const PASTED: &str = "Pasted quiz";
/// The code of a problem that is no fault of the file's.
const NO_READER: &str = "reader-stopped";

pub fn open_files(files: Vec<File>) {
    if files.is_empty() {
        return;
    }
    if App.only.is_some() {
        return App
            .alert("This file plays only its own episode. To open another quiz, go to the site that it came from.");
    }
    spawn(async move {
        if is_mid_game() && !may_leave_game().await {
            return;
        }
        let (mut arrived, mut alerts) = (Vec::new(), Vec::new());
        for file in &files {
            if backup::is_backup(file).await {
                App.alerts.set(Vec::new());
                backup::restore(file).await;
                alerts.extend(App.alerts.get_untracked());
                continue;
            }
            match read(file, Choices::default()).await {
                Ok(kept) => arrived.extend(arrive(kept, Some(file.clone())).await),
                Err(alert) => alerts.push(alert),
            }
        }
        match arrived.as_slice() {
            [] => {}
            [id] if files.len() == 1 => App.go(Route::Episode(id.clone())),
            _ => App.go(Route::Home),
        }
        App.alerts.set(alerts);
    });
}

pub async fn open_link(packed: String) {
    match link::unpack(&packed) {
        Ok(episode) => {
            let arrived = arrive(Kept::new(episode, browser::now()), None).await;
            // Back may have been what cancelled it.
            if App.route.get_untracked() == Route::Link(packed) {
                App.redirect(arrived.map_or(Route::Home, Route::Episode));
            }
        }
        Err(bad) => App.fall_back(&bad.message().to_string()),
    }
}

/// Finds an episode its place among the saved ones, and returns its id unless the player cancels. Nothing is replaced without asking.
async fn arrive(mut kept: Kept, file: Option<File>) -> Option<String> {
    if let Some(twin) = App.saved.twin(&kept) {
        // A file read again may have mended its warnings, but an edit or a link has nothing to add.
        if twin.entry.edited || file.is_none() {
            return Some(twin.entry.id);
        }
        kept.entry.id = twin.entry.id;
    } else if let Some(saved) = App.saved.namesake(&kept.entry) {
        let edited =
            if saved.edited || App.saved.draft(&saved.id).is_some() { ", which you have edited here" } else { "" };
        let detail = format!("This is another version of “{}”{edited}. Replacing it keeps its scores.", saved.title);
        kept.entry.id =
            match dialog::ask("Replace the saved episode?", detail, &["Replace", "Keep both", "Cancel"]).await? {
                0 => {
                    App.saved.forget_draft(&saved.id);
                    saved.id
                }
                1 => App.saved.free_id(&kept.entry.id),
                _ => return None,
            };
    }
    Some(keep(kept, file))
}

fn is_mid_game() -> bool {
    matches!(App.route.get_untracked(), Route::Play(_)) && App.peek(|sitting| sitting.game.turn()).is_some()
}

async fn may_leave_game() -> bool {
    let detail = "You are in the middle of a game. You can continue it later from the home screen.";
    dialog::ask("Leave this game?", detail.into(), &["Open the file", "Keep playing"]).await == Some(0)
}

/// Reads a file, asking the player what only they can tell.
pub async fn read(file: &File, mut choices: Choices) -> Result<Kept, Alert> {
    let refused = |problems, text: String| Alert {
        message: format!("“{}” couldn't be opened.", file.name()),
        problems,
        mendable: (!text.trim().is_empty()).then(|| (file.name(), text)),
        retry: None,
    };
    let unread = |problem: Problem| Alert {
        retry: (problem.code == NO_READER).then(|| file.clone()),
        ..refused(Group::gather(&[problem]), String::new())
    };
    loop {
        let FileRead { report, doubt, episode, text } = read_once(file, &choices).await.map_err(unread)?;
        let text = text.unwrap_or_default();
        if let Some(episode) = episode {
            let mut kept = Kept::new(episode, browser::now());
            let name = Some(file.name()).filter(|name| name != PASTED).unwrap_or_default();
            (kept.entry.file, kept.entry.report, kept.entry.answers) = (name, report, choices.answers);
            (kept.entry.encoding, kept.entry.format) = (choices.encoding, choices.format);
            kept.source = Some(text).filter(|text| !text.is_empty());
            return Ok(kept);
        }
        let answers = match App.saved.answers_for(&text) {
            _ if doubt.is_empty() => None,
            Some(answers) if choices.answers.is_none() => Some(answers),
            _ => doubt::ask(doubt).await,
        };
        choices.answers = Some(answers.ok_or_else(|| refused(report.problems, text))?);
    }
}

async fn read_once(file: &File, choices: &Choices) -> Result<FileRead, Problem> {
    App.busy.set(format!("Reading {}…", file.name()));
    let read = App.workers.read(file, choices.clone(), show_download).await;
    App.busy.set(String::new());
    App.is_downloading.set(false);
    read.map_err(failed)
}

fn failed(failure: Failure) -> Problem {
    match failure {
        Failure::TooLarge => Problem::file_too_large(),
        Failure::Unreadable => Problem::error(
            "unreadable",
            Message::Ready("The browser couldn't read it.".into()),
            Message::Ready("If it is a folder, drop the files that are in it.".into()),
        ),
        Failure::PdfStopped => pdf::unreadable(),
        Failure::PdfNotStarted => Problem::error(
            NO_READER,
            Message::Ready("The PDF reader couldn't be downloaded.".into()),
            Message::Ready(
                "It is downloaded once, for your first PDF. Check your connection and try again, or reload the page."
                    .into(),
            ),
        ),
        _ => Problem::error(
            NO_READER,
            Message::Ready("The reader stopped, or couldn't be downloaded.".into()),
            Message::Ready("A new one will start if you try again.".into()),
        ),
    }
}

/// Saves an episode if there is room, holds it open either way, and returns its id.
pub fn keep(kept: Kept, file: Option<File>) -> String {
    let home = if App.saved.keep(&kept).is_ok() { Home::Storage } else { Home::Page };
    App.hold(Opened { kept, home, file }).kept.entry.id.clone()
}
