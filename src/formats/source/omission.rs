//! What a Word document or a workbook holds that was not read, or was read elsewhere. Each kind is reported once.

use std::mem::discriminant;

use crate::episode::Problem;
use crate::formats::fault::{Fault, Repair};
use crate::formats::text::quoted;

#[derive(Clone, Debug, PartialEq)]
pub enum Omission {
    StruckOut(String),
    TextBoxMoved(String),
    Notes,
    EmbeddedFile,
    HiddenCells,
    FarColumns,
    FormulaNotWorkedOut,
}

impl Fault for Omission {
    fn problem(&self) -> Problem {
        match self {
            Self::StruckOut(text) => Problem::warning(
                "struck-out",
                format!("Struck-out text was not read, from {} on.", quoted(text)),
                "If it belongs to a question, take the line through it away.",
            ),
            Self::TextBoxMoved(text) => Problem::warning(
                "text-box-moved",
                format!(
                    "Small text boxes that float beside the text, such as {}, were moved to the end.",
                    quoted(text)
                ),
                "If one belongs to a question, type its text in that question.",
            ),
            Self::Notes => Problem::warning(
                "notes-skipped",
                "Footnotes, endnotes and comments were not read.",
                "If one holds an answer or an explanation, type that below its question.",
            ),
            Self::EmbeddedFile => Problem::error(
                "embedded-file",
                "Part of this document is another file inside it, which was not read.",
                "Open the document in Word and save it again, which makes the two one.",
            ),
            Self::HiddenCells => Problem::warning(
                "hidden-cells",
                "Hidden rows and columns were not read.",
                "If they belong to the quiz, unhide them, and clear any filter.",
            ),
            Self::FarColumns => Repair::TooManyColumns.problem(),
            Self::FormulaNotWorkedOut => Problem::warning(
                "formula-without-value",
                "Formulas that were saved without their results were read as empty cells.",
                "Open the file in a spreadsheet program, and save it again.",
            ),
        }
    }
}

/// The first of each kind, with its line.
#[derive(Default)]
pub struct Omissions(Vec<(Omission, u32)>);

impl Omissions {
    pub fn note(&mut self, omission: Omission, line: u32) {
        if self.0.iter().all(|(known, _)| discriminant(known) != discriminant(&omission)) {
            self.0.push((omission, line));
        }
    }

    pub fn problems(&self) -> Vec<Problem> {
        self.0.iter().map(|(omission, line)| omission.at(*line)).collect()
    }
}
