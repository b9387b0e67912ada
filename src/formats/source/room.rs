//! A few bytes of a package can stand for any amount of text, so what is made from it is held to the limit too.

use super::opened::MOST_UNPACKED_BYTES;
use crate::formats::fault::Refusal;

/// What a cell takes in a document, with nothing in it.
pub const CELL_BYTES: usize = 8;

#[derive(Default)]
pub struct Room {
    taken: usize,
}

impl Room {
    pub fn take(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.taken = self.taken.saturating_add(bytes);
        if self.taken > MOST_UNPACKED_BYTES { Err(Refusal::UnpacksTooLarge) } else { Ok(()) }
    }
}
