//! The ways to hand an episode on: a link and its QR code, a game in one file, other formats, and paper.

use std::rc::Rc;

use leptos::prelude::*;

use super::app::{App, Home, Opened, spawn};
use super::parts::{button, fields, group, heading, link, live, text};
use super::{paper, route::Route};
use crate::browser::{files, page, site};
use crate::episode::Episode;
use crate::formats::write::Target;
use crate::release;
use crate::worker::{Link, MakeLink, QrCode, Write};

/// Chat apps cut longer links, and a QR code of one scans badly.
const LONGEST_SAFE_LINK: usize = 2000;

#[component]
pub fn ShareScreen(opened: Rc<Opened>) -> impl IntoView {
    let (back, episode) = (Route::Episode(opened.kept.entry.id.clone()), &opened.kept.episode);
    let (route, packed) = if opened.home == Home::Site {
        (back.clone(), None)
    } else {
        (Route::Link(String::new()), Some(episode.clone()))
    };
    let made = RwSignal::new(None);
    spawn(async move {
        made.try_set(Some(
            App.ask_worker(MakeLink { address: page::address() + &route.href(), episode: packed }).await.flatten(),
        ));
    });

    let download = |label, class, target: Option<Target>| {
        let episode = episode.clone();
        button(class, label, move || spawn(download(episode.clone(), target)))
    };
    let formats = ["JSON", "Text", "CSV", "Moodle GIFT"]
        .into_iter()
        .zip(Target::ALL)
        .map(|(label, target)| download(label, "", Some(target)));
    let (print_buttons, sheet) = paper::printing(episode);
    let panel = |title, about, buttons| {
        group("section", "panel", vec![text("h2", "", title), text("p", "hint", about), group("div", "row", buttons)])
    };
    let screen = group(
        "div",
        "share",
        vec![
            group(
                "div",
                "row",
                vec![
                    heading("", format!("Share “{}”", episode.title)),
                    link("button", &back, vec![text("span", "", "Back")]),
                ],
            ),
            group(
                "section",
                "panel link",
                vec![
                    text("h2", "", "By link"),
                    live(move || made.get().map_or_else(|| text("p", "waiting", "Packing…"), link_panel)),
                ],
            ),
            panel(
                "As a game in one file",
                "It plays from a USB stick or an email attachment, with no network.",
                vec![download("Download game", "primary", None)],
            ),
            panel("As a quiz file", "JSON loses nothing. The others say what they can't hold.", formats.collect()),
            panel("On paper", "A sheet of questions, and its key on a sheet of its own.", print_buttons),
        ],
    );
    vec![screen, sheet]
}

fn link_panel(link: Option<Link>) -> AnyView {
    let Some(Link { address, qr_code }) = link else {
        return text(
            "p",
            "note",
            "No link could be made: a link holds up to 2 MB. Download the game or a file instead.",
        );
    };
    let warning = (address.len() > LONGEST_SAFE_LINK).then(|| {
        text("p", "note", format!("At {} characters, this link is too long for some chat apps. Send them the downloaded game or a file instead.", address.len()))
    });
    let code = qr_code.map(|QrCode { path, view_box }| {
        let picture = view! { <svg class="qr" role="img" aria-label="QR code" viewBox=view_box><path d=path /></svg> };
        group("div", "qr-frame", vec![picture.into_any()])
    });
    let enlarge = code.is_some().then(|| button("", "Enlarge the code", || page::toggle_full_screen(".qr-frame")));
    let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let field = view! { <input type="text" readonly value=address.clone() on:focus=select /> };
    let copy = button("primary", "Copy", move || spawn(copy(address.clone())));
    vec![
        fields::labelled("Link".into(), field.into_any()),
        warning.into_any(),
        group("div", "row", vec![copy, enlarge.into_any()]),
        code.into_any(),
    ]
    .into_any()
}

async fn copy(address: String) {
    let copied = page::copy(&address).await;
    App.tell(if copied { "Copied." } else { "The browser won't copy it. Select it and copy it yourself." });
}

/// With no target, the whole game.
async fn download(episode: Episode, target: Option<Target>) {
    let Some(target) = target else {
        return match site::fetch(&App.release, release::GAME_FILE).await {
            Some(template) => {
                files::download(&episode.title, "html", &release::game_with(&template, &episode.to_json()))
            }
            None => App.alert("The game couldn't be downloaded. Check your connection, then try again."),
        };
    };
    if let Some(written) = App.ask_worker(Write { episode: episode.clone(), target }).await {
        files::download(&episode.title, target.extension(), &written.text);
        App.tell(&written.notes.into_iter().map(String::from).collect::<Vec<_>>().join(" "));
    }
}
