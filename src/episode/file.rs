//! What the page has to know of quiz files without the readers: which worker one goes to, and what can be written.

use serde::{Deserialize, Serialize};

use crate::words::Message;

/// How much of a file's start `is_pdf` looks at.
pub const PDF_HEADER_BYTES: usize = 16;

pub fn is_pdf(bytes: &[u8]) -> bool {
    let start = bytes.get(..PDF_HEADER_BYTES).unwrap_or(bytes);
    start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(start).trim_ascii_start().starts_with(b"%PDF-")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Json,
    Text,
    Csv,
    Gift,
}

impl Target {
    pub const ALL: [Self; 4] = [Self::Json, Self::Text, Self::Csv, Self::Gift];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Text => "txt",
            Self::Csv => "csv",
            Self::Gift => "gift",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Written {
    pub text: String,
    /// For the author: what was lost, and why a layout was chosen.
    pub notes: Vec<Message>,
    /// How many questions the format can't hold at all.
    pub left_out: usize,
}
