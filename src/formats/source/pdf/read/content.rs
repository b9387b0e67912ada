//! Unpacks what a page draws, within the limits for one page and for the whole file.

use std::borrow::Cow;

use lopdf::content::{Content, Operation};
use lopdf::{DecompressError, Document, Error, Object, ObjectId, Stream, dictionary};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::formats::source::pdf::fault::Lack;

/// A page of dense text has a tenth of these.
const MOST_PAGE_BYTES: usize = 4 * 1024 * 1024;

pub enum Unpainted {
    Page(Lack),
    /// It passes the limit for the whole file.
    File,
}

/// One page's.
pub struct Budget<'a> {
    bytes_left: &'a mut usize,
    page_bytes: usize,
}

impl<'a> Budget<'a> {
    /// `bytes_left` are the file's.
    pub fn new(bytes_left: &'a mut usize) -> Self {
        Self { bytes_left, page_bytes: 0 }
    }

    pub fn operations(&mut self, file: &Document, streams: &[ObjectId]) -> Result<Vec<Operation>, Unpainted> {
        let mut content = Vec::new();
        for &id in streams {
            let stream = file.get_object(id).and_then(Object::as_stream);
            let bytes = stream.and_then(|stream| stream.get_plain_content_with_limit(*self.bytes_left));
            let bytes = bytes.map_err(|error| match error {
                Error::Decompress(DecompressError::MemoryLimitExceeded { .. }) => Unpainted::File,
                _ => Unpainted::Page(Lack::Damaged),
            })?;
            *self.bytes_left = self.bytes_left.checked_sub(bytes.len() + 1).ok_or(Unpainted::File)?;
            self.page_bytes += bytes.len() + 1;
            if self.page_bytes > MOST_PAGE_BYTES {
                return Err(Unpainted::Page(Lack::TooDetailed));
            }
            content.extend(bytes.into_iter().chain(*b"\n"));
        }
        // lopdf unpacks what it can of a damaged stream, and says nothing.
        let is_whole = || !content.trim_ascii().is_empty() && Content::decode_strict(&content).is_ok();
        if streams.iter().any(|&id| fails_its_checksum(file, id)) && !is_whole() {
            return Err(Unpainted::Page(Lack::Damaged));
        }
        Ok(Content::decode(&content).map(|content| content.operations).unwrap_or_default())
    }
}

fn fails_its_checksum(file: &Document, id: ObjectId) -> bool {
    let Ok(stream) = file.get_object(id).and_then(Object::as_stream) else { return false };
    let mut packed = Cow::from(&stream.content);
    let filters = stream.filters().unwrap_or_default();
    if let [b"ASCII85Decode", b"FlateDecode"] = filters.as_slice() {
        let outer = Stream::new(dictionary! { "Filter" => "ASCII85Decode" }, stream.content.clone());
        packed = outer.decompressed_content().unwrap_or_default().into();
    } else if filters != [b"FlateDecode"] {
        return false;
    }
    !stream.content.is_empty() && decompress_to_vec_zlib_with_limit(&packed, MOST_PAGE_BYTES).is_err()
}
