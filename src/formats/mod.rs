//! From any quiz file to an episode, by one way through:
//!
//! ```text
//! bytes ─▶ source ─▶ Document ─▶ every reader ─▶ habits ─▶ one score ─▶ settle ─▶ Episode + problems
//! ```
//!
//! Reading never fails. It returns what it understood, and a problem for all that it didn't.

mod bundle;
mod choose;
pub mod document;
mod draft;
pub mod edit;
pub mod fault;
mod first_version;
mod format;
mod habits;
mod label;
mod meaning;
mod moodle;
mod pictures;
mod readers;
mod reading;
mod records;
mod score;
mod serial;
mod settle;
pub mod source;
mod text;
mod vocabulary;
mod wording;
pub mod write;

pub use format::Format;
#[cfg(not(target_arch = "wasm32"))]
pub use pictures::Folder;
pub use pictures::{Beside, Found};
pub use readers::names as reader_names;
pub use reading::Reading;
pub use source::encoding_named;

use fault::{Fault, Refusal, Unread};
use source::Opened;

use crate::episode::{Choices, Media, Problem};

const UNTITLED: &str = "Untitled";

/// `name` is the file's. It stands in for a missing title, and has no say in the format.
pub fn read(name: &str, bytes: &[u8], choices: &Choices) -> Reading {
    read_with(name, bytes, choices, &Media::default())
}

/// The same, for a file that may name the pictures and sounds that are `beside` it.
/// Bytes that are given by value are freed before the readers start, which is when most memory is needed.
pub fn read_with(name: &str, bytes: impl AsRef<[u8]>, choices: &Choices, beside: &dyn Beside) -> Reading {
    let open = |bytes: &[u8]| source::open(bytes, choices.encoding.as_deref());
    let opened = open(bytes.as_ref());
    if opened.as_ref().err() != Some(&Refusal::Unread(Unread::Archive).problem()) {
        drop(bytes);
        return read_opened(name, opened, choices, beside);
    }
    let inner = |name: &str, bytes: &[u8], beside: &dyn Beside| read_opened(name, open(bytes), choices, beside);
    let refused = |media| Reading { media, ..read_opened(name, opened, choices, beside) };
    bundle::read(bytes.as_ref(), beside, inner).unwrap_or_else(refused)
}

fn read_opened(name: &str, opened: Result<Opened, Problem>, choices: &Choices, beside: &dyn Beside) -> Reading {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let title = if stem.trim().is_empty() { UNTITLED } else { stem };
    let mut reading = Reading { title: title.into(), encoding: "UTF-8", ..Reading::default() };
    let opened = match opened {
        Ok(opened) => opened,
        Err(problem) => return Reading { problems: vec![problem], ..reading },
    };
    let beside = &pictures::Within(&opened.embedded, beside);
    let chosen = choose::choose(&opened.document, opened.format, choices.format.as_deref(), beside);
    reading.format = if opened.format == Format::Unknown { chosen.format } else { opened.format };
    reading.encoding = opened.encoding.unwrap_or(reading.encoding);
    (reading.encoding_is_guessed, reading.problems) = (opened.encoding_is_guessed, opened.problems);
    reading.ways_to_read = chosen.ways;
    settle::settle(chosen.manuscript, &opened.document, choices.answers, beside, &mut reading);
    // A workbook's rows make no text that could be edited.
    let has_text = matches!(opened.format, Format::Unknown | Format::Word | Format::Pdf);
    reading.text = has_text.then(|| opened.document.into_numbered_text());
    reading
}
