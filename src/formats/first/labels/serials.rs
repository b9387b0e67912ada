//! Numbers that one line can't tell from its own first words: "1.1 Why?", "#2 Why?", "3 Why?", "IV. Why?".
//! "1.5 litres" and "#1 Crush" look the same, so they come off only where they count up through the file.

use super::{after_punctuation, leading_number, roman};
use crate::formats::first::text::{after, trim};

const EARLIEST_YEAR: usize = 1000;

#[derive(Clone, Copy)]
struct Serial {
    /// The 2 of "2.1". With more levels, the last but one.
    section: usize,
    number: usize,
    /// How many bytes of the text it takes.
    length: usize,
    /// A sign or a capital shows that a sentence starts after it.
    stands_apart: bool,
}

impl Serial {
    fn of(text: &str) -> Option<Self> {
        let signed = ["#", "no.", "no ", "nr.", "n°", "nº"].iter().find_map(|sign| after(text, sign));
        let Some((mut number, mut rest)) = leading_number(signed.map_or(text, trim)) else {
            let (label, rest) = roman::label(text)?;
            return Self::before(rest, text, (0, label.place + 1), true);
        };
        let mut section = 0;
        while let Some((deeper, after)) = rest.strip_prefix('.').and_then(leading_number) {
            (section, number, rest) = (number, deeper, after);
        }
        let punctuated = after_punctuation(rest, true);
        let words = punctuated.or_else(|| rest.strip_prefix([' ', '-', '/', '\n']))?;
        Self::before(trim(words), text, (section, number), signed.or(punctuated).is_some())
    }

    fn before(words: &str, text: &str, (section, number): (usize, usize), has_sign: bool) -> Option<Self> {
        let opens = |c: char| (c.is_alphabetic() && !c.is_lowercase()) || matches!(c, '¿' | '"' | '“' | '«');
        // "1 KB is how many bytes?"
        let is_unit = words.chars().take(2).all(char::is_uppercase) && words.contains(char::is_lowercase);
        let stands_apart = has_sign || (words.starts_with(opens) && !is_unit) || words.len() == 1;
        (!words.is_empty()).then_some(Self { section, number, length: text.len() - words.len(), stands_apart })
    }

    fn leads_to(self, next: Self) -> bool {
        let goes_on = next.section == self.section && next.number.checked_sub(1) == Some(self.number);
        goes_on || (next.section > self.section && next.number == 1)
    }
}

/// Takes the numbers off the texts, if most of them count up so.
pub fn strip<'a>(texts: impl Iterator<Item = &'a mut String>) {
    let mut texts: Vec<&mut String> = texts.filter(|text| !text.is_empty()).collect();
    let serials: Vec<Option<Serial>> = texts.iter().map(|text| Serial::of(trim(text))).collect();
    let serial = |index: usize| serials.get(index).copied().flatten();
    let leads_on = |index: usize| serial(index).zip(serial(index + 1)).is_some_and(|(own, next)| own.leads_to(next));
    let is_counted = |index: usize| leads_on(index) || index.checked_sub(1).is_some_and(leads_on);
    let stands_apart = |index: usize| serial(index).is_some_and(|own| own.stands_apart);
    // Years count up too.
    let starts_low = serials.iter().flatten().next().is_some_and(|first| first.number < EARLIEST_YEAR);
    let evident = (0..serials.len()).filter(|&index| is_counted(index) && stands_apart(index)).count();
    if !starts_low || evident * 2 <= texts.len() {
        return;
    }
    for (index, text) in texts.iter_mut().enumerate() {
        if let Some(own) = serial(index).filter(|own| own.stands_apart || is_counted(index)) {
            **text = trim(text).get(own.length..).unwrap_or_default().into();
        }
    }
}
