//! The yaml reader, which has yet to move here from `first`.

use crate::formats::document::Document;
use crate::formats::draft::Manuscript;

pub fn read(_: &Document) -> Manuscript {
    Manuscript::default()
}
