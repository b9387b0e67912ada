//! From bytes to a `Document`. A source knows a file format, and leaves finding the questions to the readers.

mod colour;
mod crop;
mod embedded;
pub mod html;
pub(super) mod markdown;
mod office;
mod omission;
pub(super) mod opened;
pub(super) mod package;
pub mod pdf;
mod room;
mod sheet;
mod symbols;
mod text;
mod unread;
mod word;
pub(super) mod xml;

pub use embedded::{Embedded, encoded_bytes};
pub use opened::Opened;
pub use text::encoding_named;

use super::fault::Fault;
use crate::episode::{MOST_FILE_BYTES, MOST_FILE_BYTES_WITH_MEDIA, Problem};

/// Goes by what the bytes hold, never by the file's name.
pub fn open(bytes: &[u8], encoding: Option<&str>) -> Result<Opened, Problem> {
    if is_too_large(bytes) {
        Err(Problem::file_too_large())
    } else if office::recognises(bytes) {
        office::open(bytes)
    } else if crate::episode::is_pdf(bytes) {
        pdf::open(bytes)
    } else {
        unread::refusal(bytes).map_or_else(|| text::open(bytes, encoding), Err).map_err(|refusal| refusal.problem())
    }
}

/// Pictures and sounds don't count in a text, and an archive is held to what it unpacks to.
fn is_too_large(bytes: &[u8]) -> bool {
    let is_mostly_media = |text: &str| text.len() - encoded_bytes(text) <= MOST_FILE_BYTES;
    bytes.len() > MOST_FILE_BYTES_WITH_MEDIA
        || (bytes.len() > MOST_FILE_BYTES
            && !bytes.starts_with(office::ZIP)
            && !str::from_utf8(bytes).is_ok_and(is_mostly_media))
}
