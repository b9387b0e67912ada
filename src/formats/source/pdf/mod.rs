//! A PDF with text in it.

use super::opened::Opened;
use crate::episode::Problem;
use crate::formats::fault::{Fault, Refusal};

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"%PDF-")
}

pub fn open(_bytes: &[u8]) -> Result<Opened, Problem> {
    Err(Refusal::Unread { what: "a PDF", instead: "Open it, copy the questions, and paste them as text." }.problem())
}
