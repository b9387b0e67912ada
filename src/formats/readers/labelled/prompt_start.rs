//! Where a question with no number starts: the lines above its options are the end of the last question, or its prompt.

use super::piece::{Kind, Piece};
use crate::formats::document::Role as LineRole;
use crate::formats::text::{ends_sentence, starts_small};
use crate::formats::vocabulary::Role;

/// `gap` is what lies between the last question's answer and the next one's options. `had_options` is whether that
/// question had a list of them, if there was a question.
pub fn prompt_start(gap: &[Piece], had_options: Option<bool>) -> usize {
    let is_words = |piece: &Piece| (piece.kind == Kind::Text && !may_be_answer(piece.rest)) || piece.is_item();
    let may_be_prompt = |piece: &Piece| piece.kind != Kind::Rule && !piece.rest.is_empty();
    let is_below_prompt = |piece: &Piece| {
        matches!(piece.kind, Kind::Field(Role::Options | Role::Wrong | Role::Difficulty | Role::Picture))
    };
    let end = gap.iter().rposition(|piece| may_be_prompt(piece) && !is_below_prompt(piece));
    let Some(end) = end.or_else(|| gap.iter().rposition(may_be_prompt)) else { return gap.len() };
    let gap = gap.get(..=end).unwrap_or_default();
    // A line named like a field is the prompt after all, if nothing else can be.
    let floor = gap.iter().rposition(|piece| !is_words(piece) || piece.is_styled_heading());
    let mut start = match floor.and_then(|floor| Some((floor, gap.get(floor)?))) {
        Some((floor, piece))
            if floor == end
                || (piece.is_styled_heading() && (piece.asks() || !gap.iter().skip(floor + 1).any(is_prose))) =>
        {
            return floor;
        }
        Some((floor, piece))
            if piece.asks() && !piece.rest.is_empty() && piece.line.after_break && !piece.line.text.ends_with(':') =>
        {
            return floor;
        }
        Some((floor, _)) => floor + 1,
        None => 0,
    };
    let at = |index: usize| gap.get(index);
    // The last paragraph of prose, and those above it that lead into it.
    if let Some(paragraph) = (start + 1..=end).rev().find(|&index| {
        at(index)
            .is_some_and(|piece| piece.line.after_break && is_prose(piece) && !gap.get(index - 1).is_some_and(leads_on))
    }) {
        return paragraph;
    }
    let is_set_off = at(start).is_some_and(|piece| piece.line.after_break)
        || floor.and_then(at).is_some_and(|piece| !matches!(piece.kind, Kind::Field(_)));
    let is_explained = floor.and_then(at).is_some_and(|piece| piece.kind == Kind::Field(Role::Explanation));
    let asking = (start..=end).find(|&index| at(index).is_some_and(Piece::asks));
    match had_options {
        None if start < end
            && at(start).is_some_and(Piece::reads_as_heading)
            && asking == Some(start + 1)
            && !at(start + 1).is_some_and(|next| starts_small(next.rest)) =>
        {
            start += 1
        }
        Some(had_options) if !is_set_off && (is_explained || !had_options) && asking.is_some() => {
            start = asking.unwrap_or(start)
        }
        // The end of a wrapped option or explanation.
        Some(_) if !is_set_off => {
            start += (start..end)
                .take_while(|&index| at(index).is_some_and(|piece| starts_small(piece.rest) && !piece.asks()))
                .count()
        }
        _ => {}
    }
    start
}

/// A name that we don't know, and a letter.
fn may_be_answer(text: &str) -> bool {
    text.split_once(':').is_some_and(|(name, value)| {
        name.split(' ').count() <= 3 && value.trim().len() == 1 && value.contains(char::is_alphabetic)
    })
}

fn is_prose(piece: &Piece) -> bool {
    piece.is_free() && piece.line.role != LineRole::Quote
}

/// Whether the next paragraph is more of the same prompt.
fn leads_on(piece: &Piece) -> bool {
    piece.line.role == LineRole::Code
        || (piece.kind == Kind::Text && piece.asks())
        || (piece.is_item() && piece.rank() == 2 && ends_sentence(piece.rest))
}
