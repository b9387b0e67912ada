//! What a cell holds, and how it looks.

use crate::formats::document::{Colour, Script, Style};
use crate::formats::source::{colour, symbols};

#[derive(Clone, Copy, Default)]
pub struct Font {
    pub style: Style,
    pub script: Script,
    pub face: symbols::Font,
    pub is_struck: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Look {
    pub font: Font,
    pub fill: Option<Colour>,
}

#[derive(Clone, Default)]
pub struct Text {
    pub text: String,
    /// Each holds from its offset to the next one's. Before the first, and where there is `None`, the cell's own does.
    pub fonts: Vec<(usize, Option<Font>)>,
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self { text, fonts: Vec::new() }
    }
}

impl Text {
    pub fn push(&mut self, text: &str, font: Option<Font>) {
        if font.is_some() || !self.fonts.is_empty() {
            self.fonts.push((self.text.len(), font));
        }
        self.text += text;
    }

    pub fn runs(&self, own: Font) -> impl Iterator<Item = (&str, Font)> {
        let starts = [(0, None)].into_iter().chain(self.fonts.iter().copied());
        let ends = self.fonts.iter().map(|(start, _)| *start).chain([self.text.len()]);
        starts.zip(ends).filter_map(move |((start, font), end)| Some((self.text.get(start..end)?, font.unwrap_or(own))))
    }
}

/// A colour of Excel's numbered palette. `custom` replaces its places from 8 on. Those from 64 on are automatic.
pub fn indexed(index: u32, custom: &[u32]) -> Option<u32> {
    let replaced = index.checked_sub(8).and_then(|place| custom.get(place as usize));
    match index {
        64.. => None,
        _ if replaced.is_some() => replaced.copied(),
        0 | 8 => Some(0),
        1 | 9 => Some(0xff_ffff),
        63 => Some(0x33_3333),
        _ => Some(colour::by_place(index)),
    }
}
