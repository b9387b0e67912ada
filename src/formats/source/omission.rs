//! What a Word document or a workbook holds that was not read, or was read elsewhere. Each kind is reported once.

use std::mem::discriminant;

use crate::episode::Problem;
use crate::formats::fault::{Fault, Repair};
use crate::formats::text::excerpt;
use crate::words::message;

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
        let (code, message, hint) = match self {
            Self::StruckOut(text) => {
                ("struck-out", message!("problem-struck-out", text = excerpt(text)), message!("hint-struck-out"))
            }
            Self::TextBoxMoved(text) => {
                ("text-box-moved", message!("problem-text-box", text = excerpt(text)), message!("hint-text-box"))
            }
            Self::Notes => ("notes-skipped", message!("problem-notes"), message!("hint-notes")),
            Self::EmbeddedFile => {
                return Problem::error("embedded-file", message!("problem-embedded"), message!("hint-embedded"));
            }
            Self::HiddenCells => ("hidden-cells", message!("problem-hidden-cells"), message!("hint-hidden-cells")),
            Self::FarColumns => return Repair::TooManyColumns.problem(),
            Self::FormulaNotWorkedOut => {
                ("formula-without-value", message!("problem-formulas"), message!("hint-formulas"))
            }
        };
        Problem::warning(code, message, hint)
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
