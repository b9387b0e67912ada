//! Something wrong in a file: where it is, what it is, and how to mend it.

use serde::{Deserialize, Serialize};

use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Something was left out.
    Error,
    /// Something was read with a repair.
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    /// Counted from 1. `None` is the whole file.
    pub line: Option<u32>,
    /// Names the kind of problem for programs, and stays when the wording changes.
    pub code: &'static str,
    pub message: Message,
    /// The same for every problem of a kind, which is how many problems are grouped.
    pub hint: Message,
}

impl Problem {
    pub fn error(code: &'static str, message: Message, hint: Message) -> Self {
        Self { severity: Severity::Error, line: None, code, message, hint }
    }

    pub fn warning(code: &'static str, message: Message, hint: Message) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message, hint) }
    }

    pub fn at(self, line: impl Into<Option<u32>>) -> Self {
        Self { line: line.into(), ..self }
    }

    pub fn file_too_large() -> Self {
        Self::error("file-too-large", message!("problem-too-large"), message!("hint-split"))
    }

    /// What a panic in the PDF library comes to. In a browser it stops the worker, and the page says this.
    pub fn unreadable_pdf() -> Self {
        Self::error("damaged-file", message!("problem-pdf-unreadable"), message!("hint-pdf-original"))
    }

    pub fn missing_clip(name: &str) -> Self {
        Self::warning("needs-picture", message!("problem-clip-missing", name = name), message!("hint-clip-missing"))
    }
}
