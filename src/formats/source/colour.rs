//! Which colours an author would see as colours. Text pasted from the web is often nearly black, on nearly white.

use crate::formats::document::Colour;

pub fn from_hex(hex: &str) -> Option<u32> {
    Some(u32::from_str_radix(hex.trim_start_matches('#'), 16).ok()? & 0xff_ffff)
}

/// A colour known only by its place in a theme or a palette. It differs from every RGB, and from every other place.
pub fn by_place(place: u32) -> u32 {
    place | 1 << 24
}

/// Of text.
pub fn ink(colour: u32) -> Option<Colour> {
    let [place, channels @ ..] = colour.to_be_bytes();
    let (least, most) = (channels.into_iter().min()?, channels.into_iter().max()?);
    (place > 0 || most > 0x55 || most - least > 0x30).then_some(Colour::new(colour))
}

/// Of what is behind text.
pub fn paper(colour: u32) -> Option<Colour> {
    let [place, channels @ ..] = colour.to_be_bytes();
    (place > 0 || channels.iter().any(|&channel| channel < 0xf5)).then_some(Colour::new(colour))
}
