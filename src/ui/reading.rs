//! "Change how it was read", on the episode screen: the next-best readings of the file, and its encoding.

use std::{cell::Cell, rc::Rc};

use leptos::prelude::*;
use web_sys::File;

use super::app::{App, Home, Opened, spawn};
use super::parts::{button, counted, fields, folded, folded_until, group, live, preview::listed, text};
use super::{intake, route::Route};
use crate::browser::{files, page};
use crate::episode::{Choices, Fields, WayToRead};

#[rustfmt::skip]
const ENCODINGS: [&str; 18] = [
    "UTF-8", "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255",
    "windows-1256", "windows-1257", "windows-1258", "windows-874", "KOI8-U", "macintosh", "GBK", "Big5", "Shift_JIS",
    "EUC-JP", "EUC-KR",
];

thread_local! {
    /// A change draws the screen anew. This is the control that the person was at.
    static RETURN_TO: Cell<Option<&'static str>> = const { Cell::new(None) };
}

pub fn changer(opened: &Rc<Opened>) -> Option<AnyView> {
    let ways = &opened.kept.entry.report.ways_to_read;
    let encoding = encoding(opened);
    if ways.is_empty() && encoding.is_none() {
        return None;
    }
    let returning = RETURN_TO.take().inspect(|&control| {
        spawn(async move {
            // By then the new screen has put the focus on its heading.
            page::pause(0).await;
            page::focus(control);
        });
    });
    // A guess stays in sight, unless that would give away an answer.
    let is_open = returning.is_some() || (encoding.is_some() && ways.len() < 2);
    let (is_wanted, opened) = (RwSignal::new(is_open), StoredValue::new_local(opened.clone()));
    let others =
        live(move || opened.try_get_value().filter(|_| is_wanted.get()).map(|opened| readings(&opened)).into_any());
    let panel = group("div", "panel", vec![encoding.into_any(), others]);
    Some(folded_until(is_wanted, folded("changer", "Change how it was read", is_open, vec![panel])))
}

fn readings(opened: &Rc<Opened>) -> AnyView {
    let ways = &opened.kept.entry.report.ways_to_read;
    if ways.len() < 2 {
        return text("p", "hint", "No other way of reading this file finds questions in it.");
    } else if file_of(opened).is_none() {
        return text("p", "hint", "The file itself isn't kept. Drop it here again to choose another reading.");
    }
    let cards = ways.iter().enumerate().map(|(rank, way)| card(opened, way, rank == 0));
    let about = "Here is the first question in each reading. Your scores stay, whichever you choose.";
    vec![text("p", "hint", about), group("div", "readings", cards.collect())].into_any()
}

fn card(opened: &Rc<Opened>, way: &WayToRead, is_taken: bool) -> AnyView {
    let question = Fields { prompt: way.prompt.clone(), options: way.options.clone(), ..Fields::default() };
    let choices = Choices { format: Some(way.format.clone()), ..opened.kept.entry.choices() };
    let (opened, description) = (opened.clone(), &way.description);
    let foot = if is_taken {
        text("p", "taken", format!("Now read as {description}"))
    } else {
        button("", format!("Read as {description}"), move || change(&opened, choices.clone(), ".changer summary"))
    };
    group("div", "reading", vec![group("ul", "", vec![listed(String::new(), &question, way.right)]), foot])
}

/// Where the encoding was a guess, and the page still has the bytes.
fn encoding(opened: &Rc<Opened>) -> Option<AnyView> {
    let guess = opened.file.as_ref().and(opened.kept.entry.report.guessed_encoding.clone())?;
    let mut names: Vec<String> = ENCODINGS.into_iter().filter(|name| *name != guess).map(Into::into).collect();
    names.insert(0, guess);
    let sample = format!("The first question reads: {}", opened.kept.episode.questions().first()?.prompt);
    // Each other reading shows it anyway.
    let sample = (opened.kept.entry.report.ways_to_read.len() < 2).then(|| text("p", "hint", sample));
    let (opened, listed) = (opened.clone(), names.clone());
    let choose = move |choice: usize| {
        let choices = Choices { encoding: names.get(choice).cloned(), ..opened.kept.entry.choices() };
        change(&opened, choices, ".changer select");
    };
    Some(group("div", "setup", vec![fields::select("Encoding", listed, 0, Box::new(choose)), sample.into_any()]))
}

/// The file, or else the text that is kept of it, with any edits.
fn file_of(opened: &Opened) -> Option<File> {
    let from_text = || files::from_text(&format!("{}.txt", opened.kept.entry.title), opened.kept.source.as_ref()?);
    opened.file.clone().or_else(from_text)
}

/// Reads it again under the same id, so its scores, its draft and a game in progress stay. A failure changes nothing.
fn change(opened: &Rc<Opened>, mut choices: Choices, control: &'static str) {
    let (opened, route) = (opened.clone(), App.route.get_untracked());
    // Text that is kept is already decoded.
    choices.encoding.take_if(|_| opened.file.is_none());
    spawn(async move {
        let Some(file) = file_of(&opened) else { return };
        let mut kept = match intake::read(&file, choices).await {
            Ok(kept) => kept,
            Err(mut alert) => {
                (alert.message, alert.mendable) = ("It can't be read that way, so it stays as it was.".into(), None);
                alert.retry = None;
                return App.alerts.set(vec![alert]);
            }
        };
        let old = &opened.kept.entry;
        if App.route.get_untracked() != route {
            return;
        }
        // Stepping through the encodings changes it too, but leaves nothing of the person's own to lose.
        let is_replaced =
            App.saved.entry(&old.id).is_none_or(|now| now != *old && (now.edited || now.file != old.file));
        if opened.home == Home::Storage && is_replaced {
            App.go(route);
            return App.tell("This episode was changed in another tab, so it wasn't read again.");
        }
        (kept.entry.id, kept.entry.file, kept.entry.edited) = (old.id.clone(), old.file.clone(), old.edited);
        kept.episode.staging.shuffle |= old.edited && opened.kept.episode.staging.shuffle;
        let notice = format!("It was read again, and has {}.", counted(kept.entry.questions, "question"));
        RETURN_TO.set(Some(control));
        App.go(Route::Episode(intake::keep(kept, opened.file.clone())));
        App.tell(&notice);
    });
}
