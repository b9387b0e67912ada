//! A PDF with text in it. Only a build with the `pdf` feature can read one.

mod fault;
#[cfg(feature = "pdf")]
mod read;

pub use fault::{Lack, PdfFault};

use super::opened::Opened;
use crate::episode::Problem;

#[cfg(feature = "pdf")]
pub fn open(bytes: &[u8]) -> Result<Opened, Problem> {
    std::panic::catch_unwind(|| read::read(bytes)).unwrap_or_else(|_| Err(Problem::unreadable_pdf()))
}

#[cfg(not(feature = "pdf"))]
pub fn open(_bytes: &[u8]) -> Result<Opened, Problem> {
    Err(crate::formats::fault::Fault::problem(&PdfFault::NoReader))
}
