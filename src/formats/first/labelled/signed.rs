//! A sign of the author's own choice before the right option's letter: "@B. Mars" between "A. Venus" and "C. Earth".
//! It counts only in a file where most questions have that same sign, and nothing else gives an answer.

use super::tokens::{Kind, Seen, Token};
use crate::formats::first::draft::Manuscript;
use crate::formats::first::labels::{Alphabet, Label, option_label};
use crate::formats::first::records::Role;

/// Not those that open a bullet, a bracket or a quotation.
const SIGNS: [char; 8] = ['$', '#', '@', '!', '%', '&', '^', '>'];

pub fn find_marks(tokens: &mut [Token], manuscript: &mut Manuscript) {
    let signed: Vec<(usize, char, Label)> = (0..tokens.len()).filter_map(|index| signed(tokens, index)).collect();
    let Some(&(first, sign, _)) = signed.first() else { return };
    let labels = tokens.iter().filter_map(letter).chain(signed.iter().map(|(.., label)| *label));
    let questions = labels.filter(|label| label.place == 0).count();
    let is_habit = signed.len() * 2 > questions;
    let is_answered = tokens.iter().any(|token| token.marked || token.kind == Kind::Field(Role::Answer));
    if is_answered || !is_habit || signed.iter().any(|&(_, own, _)| own != sign) {
        return;
    }
    let message = format!("“{sign}” before an option's letter was taken to mark it as right, throughout.");
    let line = tokens.get(first).map(|token| token.line.number);
    manuscript.warn(line, message, "To be sure, put a * before each right option.");
    for (index, _, label) in signed {
        let Some(token) = tokens.get_mut(index) else { continue };
        token.read_as(|whole| {
            let text = after_sign(whole).map_or(whole, |(_, text)| text);
            Seen { kind: Kind::Labelled(label), text, marked: true }
        });
    }
}

fn letter(token: &Token) -> Option<Label> {
    if let Kind::Labelled(label) = token.kind {
        Some(label).filter(|label| label.alphabet != Alphabet::Digits)
    } else {
        None
    }
}

fn after_sign(line: &str) -> Option<(Label, &str)> {
    option_label(line.strip_prefix(SIGNS)?)
}

/// The line's position, sign and label, if it fills a gap in a list of options.
fn signed(tokens: &[Token], index: usize) -> Option<(usize, char, Label)> {
    let token = tokens.get(index).filter(|token| token.kind == Kind::Text)?;
    let (label, _) = after_sign(&token.whole)?;
    let (neighbour, place) = if label.place == 0 { (index + 1, 1) } else { (index.checked_sub(1)?, label.place - 1) };
    (letter(tokens.get(neighbour)?)? == Label { place, ..label }).then_some((index, token.whole.chars().next()?, label))
}
