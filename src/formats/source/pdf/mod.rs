//! A PDF with text in it. Only a build with the `pdf` feature can read one, but every build knows one.

mod fault;
#[cfg(feature = "pdf")]
mod read;

pub use fault::PdfFault;

use super::opened::Opened;
use crate::episode::Problem;
use crate::formats::fault::Fault;

/// How much of a file's start `recognises` looks at.
pub const HEADER_BYTES: usize = 16;

pub fn recognises(bytes: &[u8]) -> bool {
    let start = bytes.get(..HEADER_BYTES).unwrap_or(bytes);
    start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(start).trim_ascii_start().starts_with(b"%PDF-")
}

/// Where a panic aborts, as it does in a browser, the page says the same once the worker has stopped.
#[cfg(feature = "pdf")]
pub fn open(bytes: &[u8]) -> Result<Opened, Problem> {
    std::panic::catch_unwind(|| read::read(bytes)).unwrap_or_else(|_| Err(PdfFault::Unreadable.problem()))
}

#[cfg(not(feature = "pdf"))]
pub fn open(_bytes: &[u8]) -> Result<Opened, Problem> {
    Err(PdfFault::NoReader.problem())
}
