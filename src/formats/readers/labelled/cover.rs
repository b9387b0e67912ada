//! The top of a test paper: its instructions, the blanks that a pupil fills in, and facts such as "Total marks: 20".
//! None of them is a title, a category or an answer.

use super::piece::{Kind, Piece};
use crate::formats::{label::Alphabet, serial::Serial};

const MOST_WORDS_IN_A_NAME: usize = 3;

/// Above question 1 nothing has been asked, so "Answer all questions: you have 20 minutes" is no answer.
pub fn free_instructions(pieces: &mut [Piece]) {
    let is_cover =
        |it: &&Piece| (is_form(it.rest) || !it.asks()) && !it.is_item() && Serial::of(it.line.text).is_none();
    let (top, below) = pieces.split_at_mut(pieces.iter().take_while(is_cover).count());
    let first = below.first().and_then(|first| Serial::of(first.line.text));
    if first.is_some_and(|first| first.number.value == 1) {
        let is_sentence = |piece: &Piece| piece.line.text.split(' ').take_while(|word| !word.contains(':')).count() > 1;
        for piece in top.iter_mut().filter(|piece| piece.is_answer() && !piece.rest.is_empty() && is_sentence(piece)) {
            *piece = Piece::new(piece.line, piece.shares_line);
        }
    }
}

/// The pieces above the first question, without blanks and facts, which no author would want to mend.
/// The rest of the file is `below`.
pub fn without_form<'a>(top: &[Piece<'a>], below: &[Piece]) -> Vec<Piece<'a>> {
    // "History: Rome" is a heading where others like it follow.
    let has_such_headings = below.iter().any(|piece| piece.line.after_break && is_fact(piece));
    // The title comes first, and may have a colon too.
    let title = top.iter().position(|piece| piece.kind != Kind::Rule && !is_form(piece.rest));
    let is_passed_over = |place: usize, piece: &Piece| {
        let may_be_fact = !has_such_headings && title != Some(place);
        piece.is_free() && !piece.is_styled_heading() && (is_form(piece.rest) || (may_be_fact && is_fact(piece)))
    };
    top.iter().enumerate().filter(|(place, piece)| !is_passed_over(*place, piece)).map(|(_, piece)| *piece).collect()
}

/// "Name: ______  Class: ____"
fn is_form(text: &str) -> bool {
    ["___", "....", "……"].iter().any(|blank| text.ends_with(blank)) && text.split(['_', '.', '…']).all(is_name)
}

/// "Teacher: Mrs Rao", but not "Section A: Plants", which counts.
fn is_fact(piece: &Piece) -> bool {
    let counts = |word: &str| Alphabet::all().any(|alphabet| alphabet.value(word).is_some());
    let name = piece.rest.split_once(": ").map(|(name, _)| name);
    name.is_some_and(|name| is_name(name) && !name.split(' ').any(counts)) && piece.reads_as_heading()
}

fn is_name(text: &str) -> bool {
    text.split_whitespace().count() <= MOST_WORDS_IN_A_NAME
}
