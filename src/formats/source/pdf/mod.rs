//! A PDF with text in it. Only a build with the `pdf` feature can read one, but every build knows one.

mod fault;
#[cfg(feature = "pdf")]
mod read;

pub use fault::{Lack, PdfFault, unreadable};

use super::opened::Opened;
use crate::episode::Problem;

/// How much of a file's start `recognises` looks at.
pub const HEADER_BYTES: usize = 16;

pub fn recognises(bytes: &[u8]) -> bool {
    let start = bytes.get(..HEADER_BYTES).unwrap_or(bytes);
    start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(start).trim_ascii_start().starts_with(b"%PDF-")
}

#[cfg(feature = "pdf")]
pub fn open(bytes: &[u8]) -> Result<Opened, Problem> {
    std::panic::catch_unwind(|| read::read(bytes)).unwrap_or_else(|_| Err(unreadable()))
}

#[cfg(not(feature = "pdf"))]
pub fn open(_bytes: &[u8]) -> Result<Opened, Problem> {
    Err(crate::formats::fault::Fault::problem(&PdfFault::NoReader))
}
