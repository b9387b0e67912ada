//! The records of an Excel 97 workbook, and the numbers and strings in them ([MS-XLS] 2.1.4 and 2.5).

use std::iter::from_fn;

use super::cell::{Font, Text};

const CONTINUE: u16 = 0x3c;

/// A record is read from its start on. A long one goes on in the `CONTINUE` records that follow it.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub kind: u16,
    data: &'a [u8],
    /// The rest of the stream.
    after: &'a [u8],
}

impl<'a> Record<'a> {
    fn first(stream: &'a [u8]) -> Option<Self> {
        let (&[kind_0, kind_1, length_0, length_1], rest) = stream.split_first_chunk()?;
        let (data, after) = rest.split_at_checked(u16::from_le_bytes([length_0, length_1]).into())?;
        Some(Self { kind: u16::from_le_bytes([kind_0, kind_1]), data, after })
    }

    pub fn all(mut stream: &'a [u8]) -> impl Iterator<Item = Self> {
        from_fn(move || Self::first(stream).inspect(|record| stream = record.after))
    }

    /// How many bytes are left, before any `CONTINUE`.
    pub fn left(&self) -> usize {
        self.data.len()
    }

    pub fn byte(&mut self) -> Option<u8> {
        while self.data.is_empty() {
            *self = Self { kind: self.kind, ..Self::first(self.after).filter(|next| next.kind == CONTINUE)? };
        }
        self.data.split_off_first().copied()
    }

    pub fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.byte()?;
        }
        Some(bytes)
    }

    pub fn word(&mut self) -> Option<u16> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn words<const N: usize>(&mut self) -> Option<[u16; N]> {
        let mut words = [0; N];
        for word in &mut words {
            *word = self.word()?;
        }
        Some(words)
    }

    pub fn long(&mut self) -> Option<u32> {
        self.bytes().map(u32::from_le_bytes)
    }

    /// An RK number: 30 bits of a whole number or of a float, which may be in hundredths.
    pub fn short_number(&mut self) -> Option<f64> {
        let bits = self.long()?;
        let number =
            if bits & 2 == 0 { f64::from_bits(u64::from(bits & !3) << 32) } else { f64::from(bits.cast_signed() >> 2) };
        Some(if bits & 1 == 0 { number } else { number / 100.0 })
    }

    /// A string whose length takes one byte.
    pub fn name(&mut self) -> Option<String> {
        let length = self.byte()?;
        Some(self.characters(length.into(), &[])?.text)
    }

    pub fn string(&mut self, fonts: &[Font]) -> Option<Text> {
        let length = self.word()?;
        self.characters(length, fonts)
    }

    fn characters(&mut self, length: u16, fonts: &[Font]) -> Option<Text> {
        const WIDE: u8 = 1;
        const PHONETIC: u8 = 4;
        const RICH: u8 = 8;
        // An empty string may lack even its flags.
        let mut flags = if length == 0 { self.byte().unwrap_or(0) } else { self.byte()? };
        let runs = if flags & RICH == 0 { 0 } else { self.word()? };
        let phonetic_bytes = if flags & PHONETIC == 0 { 0 } else { self.long()? };
        let mut units = Vec::new();
        for _ in 0..length {
            // Where a string goes on in the next record, that says anew how wide its characters are.
            if self.data.is_empty() {
                flags = self.byte()?;
            }
            units.push(if flags & WIDE == 0 { self.byte()?.into() } else { self.word()? });
        }
        let (mut text, mut rest, mut font) = (Text::default(), units.as_slice(), None);
        for _ in 0..runs {
            let [start, next_font] = self.words()?;
            let length = usize::from(start).saturating_sub(units.len() - rest.len());
            text.push(&String::from_utf16_lossy(rest.split_off(..length).unwrap_or_default()), font);
            font = fonts.get(usize::from(next_font)).copied();
        }
        text.push(&String::from_utf16_lossy(rest), font);
        (0..phonetic_bytes).try_for_each(|_| self.byte().map(drop))?;
        Some(text)
    }
}
