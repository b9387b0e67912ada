//! Makes the first screen from `public/home.html`, the English catalogue and the bundled episodes.

use htmlize::{escape_attribute, escape_text};
use trivia_challenge::episode::Mode;
use trivia_challenge::release::Bundled;
use trivia_challenge::words::{Catalogue, Message, message};

use super::Outcome;

const SAYS: &str = r#" data-say=""#;
const SHELF: &str = r#"<ul class="shelf">"#;
const BUNDLED: &str = r#"<section data-piece="bundled""#;
/// In `index.html`, as Trunk's minifier may leave it.
const PLACES: [&str; 2] = [r#"<template id="home"></template>"#, "<template id=home></template>"];

pub fn add_to(page: &str, template: &str, catalogue: &Catalogue, episodes: &[Bundled]) -> Outcome<String> {
    let cards: String = episodes.iter().map(|it| card(it, catalogue)).collect();
    let mut home = worded(&bare(template), catalogue)?.replace(SHELF, &[SHELF, &cards].concat());
    if episodes.is_empty() {
        home = home.replace(BUNDLED, &format!("{BUNDLED} hidden"));
    }
    let place = PLACES.into_iter().find(|place| page.contains(place)).ok_or("index.html needs its home template.")?;
    Ok(page.replacen(place, &home, 1))
}

/// Without its comments and indents.
fn bare(template: &str) -> String {
    let pieces = template.split("<!--").map(|piece| piece.split_once("-->").map_or(piece, |(_, rest)| rest));
    pieces.flat_map(str::lines).map(str::trim).collect()
}

/// Puts its sentence into each element whose last attribute is `data-say`.
fn worded(template: &str, catalogue: &Catalogue) -> Outcome<String> {
    let mut pieces = template.split(SAYS);
    let mut html = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (id, rest) = piece.split_once(r#"">"#).ok_or("In public/home.html, data-say has to end its tag.")?;
        let message = Message::Named { id: id.to_owned().into(), arguments: Box::default() };
        html += &format!(r#"{SAYS}{id}">{}{rest}"#, escape_text(catalogue.sentence(&message)));
    }
    Ok(html)
}

/// As `Card` in `src/ui/home/cards.rs` draws one that was never played. A browser test compares the two.
fn card(Bundled { id, title, questions, mode, language }: &Bundled, catalogue: &Catalogue) -> String {
    let say = |message| escape_text(catalogue.sentence(&message)).into_owned();
    let count = say(message!("question-count", count = *questions));
    let mut facts = format!(r#"<span data-count="{questions}"{SAYS}question-count">{count}</span>"#);
    if *mode != Mode::Classic {
        facts += &format!(r#"<span class="badge"{SAYS}mode-{}">{}</span>"#, mode.code(), say(mode.name()));
    }
    let lang = language.as_ref().map(|tag| format!(r#" lang="{}""#, escape_attribute(tag))).unwrap_or_default();
    let title = format!(r#"<strong dir="auto"{lang}>{}</strong>"#, escape_text(title));
    format!(r##"<li><a class="card" href="#/episode/{id}">{title}<span class="facts">{facts}</span></a></li>"##)
}
