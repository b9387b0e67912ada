//! From bytes to a `Document`. A source knows a file format, and nothing about quizzes.

mod colour;
pub mod html;
pub mod markdown;
mod office;
mod omission;
pub mod opened;
pub mod package;
pub mod pdf;
mod room;
mod sheet;
mod symbols;
mod text;
mod unread;
mod word;
pub mod xml;

pub use opened::Opened;
pub use text::encoding_named;

use super::fault::Fault;
use crate::episode::{MOST_FILE_BYTES, Problem};

/// Goes by what the bytes hold, never by the file's name.
pub fn open(bytes: &[u8], encoding: Option<&str>) -> Result<Opened, Problem> {
    if bytes.len() > MOST_FILE_BYTES {
        Err(Problem::file_too_large())
    } else if office::recognises(bytes) {
        office::open(bytes)
    } else if pdf::recognises(bytes) {
        pdf::open(bytes)
    } else {
        unread::refusal(bytes).map_or_else(|| text::open(bytes, encoding), Err).map_err(|refusal| refusal.problem())
    }
}
