//! Roman numerals as labels: "iv)", "(II)", "III.".

use super::{Alphabet, Label, after_punctuation};
use crate::formats::first::text::after;

// Up to 89, which is as far as quizzes count in them.
const TENS: [&str; 9] = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx"];
const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

pub fn numeral(value: usize) -> Option<String> {
    Some([*TENS.get(value / 10)?, UNITS.get(value % 10)?].concat())
}

pub fn value(numeral: &str) -> Option<usize> {
    let with_tens = |(tens, start): (usize, &&str)| {
        let rest = after(numeral, start)?;
        Some(tens * 10 + UNITS.iter().position(|unit| rest.eq_ignore_ascii_case(unit))?)
    };
    TENS.iter().enumerate().find_map(with_tens).filter(|&value| value > 0)
}

/// Splits "iv) Mars" into its label and "Mars".
pub fn label(text: &str) -> Option<(Label, &str)> {
    let text = text.strip_prefix(['(', '[']).unwrap_or(text);
    let rest = text.trim_start_matches(|c: char| matches!(c.to_ascii_lowercase(), 'i' | 'v' | 'x' | 'l'));
    let numeral = text.get(..text.len() - rest.len()).filter(|numeral| !numeral.is_empty())?;
    let words = after_punctuation(rest, false)?;
    Some((Label { alphabet: Alphabet::Roman, place: value(numeral)? - 1 }, words))
}
