//! A text as Moodle shows it, in the format that its element names, with the files that travel in that element.

use std::collections::{BTreeMap, BTreeSet};

use percent_encoding::percent_decode_str;

use crate::formats::document::Picture;
use crate::formats::source::html::{self, Shown};
use crate::formats::source::xml::Element;
use crate::formats::text::trim;

const OWN_FILE: &str = "@@PLUGINFILE@@/";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Html,
    /// Lines as they are typed, with HTML where the author likes.
    Auto,
    Markdown,
    Plain,
}

impl Markup {
    /// The prompt's holds for each other text that names none of its own.
    pub fn of(self, element: Option<Element>) -> Self {
        match element.and_then(|element| element.get("format")).as_deref() {
            Some("html") => Self::Html,
            Some("moodle_auto_format") => Self::Auto,
            Some("markdown") => Self::Markdown,
            Some("plain_text") => Self::Plain,
            _ => self,
        }
    }

    pub fn shown(self, element: Option<Element>) -> Shown {
        self.of(element).show(&plain(element), element)
    }

    /// `holder` is the element that has the files.
    pub fn show(self, written: &str, holder: Option<Element>) -> Shown {
        let (text, mut pictures) =
            if self == Self::Markdown { without_pictures(written) } else { (written.into(), vec![]) };
        // A program that forgot to escape `List<String>` didn't mean it to vanish.
        let mut shown = match self {
            Self::Html if html::has_markup(&text) => html::shown(&text),
            Self::Auto if html::has_markup(&text) => html::shown_with_line_breaks(&text),
            Self::Markdown if !text.contains('`') && html::has_markup(&text) => html::shown_with_line_breaks(&text),
            Self::Html if !text.contains("```") && is_indented(&text) => {
                Shown::plain(&text.lines().map(trim).collect::<Vec<_>>().join("\n"))
            }
            _ => Shown::plain(&text),
        };
        shown.pictures.append(&mut pictures);
        if let Some(holder) = holder.filter(|_| written.contains(OWN_FILE)) {
            embed(&mut shown.pictures, written, holder);
            // A player has its file's address within it, for browsers that can't play it.
            let words = shown.text.split_inclusive(char::is_whitespace).filter(|word| !word.starts_with(OWN_FILE));
            shown.text = trim(&words.collect::<String>()).into();
        }
        shown
    }
}

/// By the file's layout, and not as code is.
fn is_indented(text: &str) -> bool {
    text.lines().skip(1).all(|line| line.is_empty() || line.starts_with([' ', '\t'])) && !text.contains([':', '{'])
}

/// What an element's `<text>` holds. Old files have it in the element itself.
pub fn plain(element: Option<Element>) -> String {
    let own = |element: Element| element.all("").map(|text| text.text().into_owned()).collect::<String>();
    let text = element.map(|element| element.child("text").map_or_else(|| own(element), |text| text.text().into()));
    trim(&text.unwrap_or_default()).into()
}

/// Takes each `![description](address)` out of Markdown.
fn without_pictures(mut rest: &str) -> (String, Vec<Picture>) {
    let (mut text, mut pictures) = (String::new(), Vec::new());
    while let Some((before, link)) = rest.split_once("![")
        && let Some((description, link)) = link.split_once("](")
        && let Some((address, after)) = link.split_once(')')
    {
        text += before;
        let address = address.split(" \"").next().unwrap_or_default();
        pictures.push(Picture { address: trim(address).into(), description: description.into(), floats: false });
        rest = after;
    }
    (text + rest, pictures)
}

/// Gives each picture its bytes. Moodle plays a sound wherever it is named, even in a plain link.
fn embed(pictures: &mut Vec<Picture>, written: &str, holder: Element) {
    let path = |file: Element| {
        let folder = file.get("path").unwrap_or_default();
        Some(format!("{}{}", folder.trim_start_matches('/'), file.get("name")?))
    };
    let mut files: BTreeMap<String, Element> =
        holder.all("file").filter_map(|file| Some((path(file)?, file))).collect();
    let mut embedded = BTreeSet::new();
    for mut picture in std::mem::take(pictures) {
        match picture.address.strip_prefix(OWN_FILE).map(file_name) {
            Some(name) if let Some(file) = files.remove(&name) => {
                picture.address = data_uri(&file.text());
                embedded.insert(name);
            }
            Some(name) if embedded.contains(&name) => continue,
            Some(name) => picture.address = name,
            None => {}
        }
        pictures.push(picture);
    }
    for name in
        written.split(OWN_FILE).skip(1).filter_map(|rest| rest.split(['"', '\'', '<', ')']).next()).map(file_name)
    {
        if let Some(file) = files.remove(&name).filter(|_| is_sound(&name)) {
            // An `<audio>` whose `<source>` has the address has none of its own.
            pictures.retain(|picture| !picture.address.is_empty());
            pictures.push(Picture::at(data_uri(&file.text())));
        }
    }
}

fn file_name(address: &str) -> String {
    percent_decode_str(address.split(['?', '#']).next().unwrap_or_default()).decode_utf8_lossy().into()
}

/// What kind of file it is goes by its content.
pub fn data_uri(base64: &str) -> String {
    ["data:application/octet-stream;base64,"].into_iter().chain(base64.split_ascii_whitespace()).collect()
}

fn is_sound(name: &str) -> bool {
    let ending = name.rsplit('.').next().unwrap_or_default();
    ["mp3", "wav", "ogg", "oga", "opus", "m4a", "aac", "flac"].iter().any(|known| ending.eq_ignore_ascii_case(known))
}
