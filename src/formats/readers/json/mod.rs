//! JSON: our own, and the shapes that other quiz programs use. It may stand in a program or a chat assistant's reply.
//!
//! ```text
//! [{"question": "Which planet is closest to the Sun?", "options": ["Venus", "Mercury"], "answer": "Mercury"}]
//! ```

mod own;
mod program;

use program::Program;

use crate::formats::document::Document;
use crate::formats::draft::Manuscript;
use crate::formats::fault::{Fault, Refusal};
use crate::formats::format::Format;
use crate::formats::records::fault::first_broken;
use crate::formats::records::tree;

pub fn read(document: &Document) -> Manuscript {
    let Program { values, names, other_bytes, is_plainly_json, limit } = Program::of(document.text());
    if let Some(limit) = limit {
        return if is_plainly_json { Manuscript::refused(limit) } else { Manuscript::default() };
    }
    if let [root] = values.as_slice()
        && let Some(manuscript) = own::read(root)
    {
        return manuscript;
    }
    let (broken, line) = (values.iter().find_map(first_broken), values.first().map(|first| first.line));
    let mut manuscript = tree::read(values, &names, document);
    manuscript.unexplained_bytes += other_bytes;
    if manuscript.drafts.is_empty() && is_plainly_json {
        return Manuscript::refused(broken.unwrap_or_else(|| Refusal::NoQuestions(Format::Json).problem().at(line)));
    }
    manuscript
}
