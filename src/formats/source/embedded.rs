//! The pictures that a file holds within itself, and how large that lets the file be.

use std::collections::HashMap;

use super::crop;
use super::package::Package;
use crate::episode::{Clip, MOST_CLIP_BYTES, MOST_MEDIA_BYTES, Unfit};
use crate::formats::document::Document;

/// By their addresses in the document.
#[derive(Debug, Default)]
pub struct Embedded(HashMap<String, Result<Clip, Unfit>>);

impl Embedded {
    /// `load` gives `None` for a link to something outside the file. It is asked no more once an episode would be full.
    pub fn of(document: &Document, mut load: impl FnMut(&str) -> Option<Result<Clip, Unfit>>) -> Self {
        let (mut clips, mut bytes) = (HashMap::new(), 0);
        for (_, picture) in document.pictures(0..u32::MAX) {
            if !picture.address.is_empty() && !clips.contains_key(&picture.address) {
                let clip =
                    if bytes > MOST_MEDIA_BYTES { Some(Err(Unfit::EpisodeFull)) } else { load(&picture.address) };
                bytes += clip.iter().flatten().map(Clip::bytes).sum::<usize>();
                clips.extend(clip.map(|clip| (picture.address.clone(), clip)));
            }
        }
        Self(clips)
    }

    pub fn in_package(document: &Document, package: &mut Package) -> Self {
        Self::of(document, |address| {
            let (part, edges) = crop::parted(address);
            let bytes = package.has(part).then(|| package.bytes(part, MOST_CLIP_BYTES))?;
            Some(bytes.ok_or(Unfit::Unknown).and_then(|bytes| crop::clip(&bytes, edges)))
        })
    }

    pub fn get(&self, address: &str) -> Option<&Result<Clip, Unfit>> {
        self.0.get(address)
    }
}

/// How many bytes of a text are files in base64, as in a data URI or in Moodle XML.
pub fn encoded_bytes(text: &str) -> usize {
    const SHORTEST: usize = 64;
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/=".contains(byte);
    let (mut rest, mut sum) = (text, 0);
    while let Some((_, after)) = rest.split_once("base64") {
        let data = after.trim_start_matches([',', '"', '>']);
        let length = data.bytes().take_while(is_digit).count();
        sum += if length < SHORTEST { 0 } else { length };
        rest = data.get(length..).unwrap_or_default();
    }
    sum
}
