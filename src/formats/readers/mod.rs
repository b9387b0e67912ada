//! From a `Document` to drafts, one grammar each. No reader calls another, and none wins by being asked first.
//! A reader that sees nothing of its own grammar returns an empty manuscript, quickly.

mod anki;
mod blocks;
mod gift;
mod json;
mod labelled;
mod list;
mod moodle_xml;
mod open_trivia_qa;
mod starred;
mod table;
mod yaml;

use super::document::Document;
use super::draft::Manuscript;
use super::format::Format;

pub struct Reader {
    pub format: Format,
    /// Whether it goes by how lines read, where the others go by syntax.
    pub is_prose: bool,
    pub read: fn(&Document) -> Manuscript,
}

/// The order only settles a tie. `choose` counts on the table being last.
pub const ALL: &[Reader] = &[
    Reader { format: Format::MoodleXml, is_prose: false, read: moodle_xml::read },
    Reader { format: Format::Json, is_prose: false, read: json::read },
    Reader { format: Format::Yaml, is_prose: false, read: yaml::read },
    Reader { format: Format::Gift, is_prose: false, read: gift::read },
    Reader { format: Format::OpenTriviaQa, is_prose: false, read: open_trivia_qa::read },
    Reader { format: Format::Anki, is_prose: false, read: anki::read },
    Reader { format: Format::Labelled, is_prose: true, read: labelled::read },
    Reader { format: Format::Blocks, is_prose: true, read: blocks::read },
    Reader { format: Format::Starred, is_prose: true, read: starred::read },
    Reader { format: Format::List, is_prose: true, read: list::read },
    Reader { format: Format::Table, is_prose: false, read: table::read },
];

/// For `--format`.
pub fn names() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|reader| reader.format.name())
}
