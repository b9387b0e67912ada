//! Parts the pieces into questions. A number starts one. Where there is none, a second list of options or a second
//! answer shows that another question has started, and its prompt is looked for above that.

use std::ops::Range;

use super::piece::{Kind, Piece};
use super::prompt_start::prompt_start;
use crate::formats::text::has_question_mark;
use crate::formats::vocabulary::Role;

/// How far up a prompt is looked for, so that time stays in step with size however many lists one question has.
const LONGEST_GAP: usize = 120;

/// A question, as places in the list of pieces. It runs to where the next one starts.
#[derive(Clone, Debug)]
pub struct Item {
    pub start: usize,
    pub options: Option<Range<usize>>,
    pub answer: Option<usize>,
}

impl Item {
    fn at(start: usize) -> Self {
        Self { start, options: None, answer: None }
    }

    /// Just past its options and its answer.
    pub fn end(&self) -> Option<usize> {
        self.options.as_ref().map(|options| options.end).max(self.answer.map(|answer| answer + 1))
    }
}

pub fn find(pieces: &[Piece]) -> Vec<Item> {
    let (mut items, mut index): (Vec<Item>, _) = (Vec::new(), 0);
    while let Some(piece) = pieces.get(index) {
        let span = piece.list_span().unwrap_or(1);
        let from = items.last().map_or(0, |item| item.end().unwrap_or(item.start));
        let gap = pieces.get(from.max(index.saturating_sub(LONGEST_GAP))..index).unwrap_or_default();
        let start =
            |gap: &[Piece]| index - gap.len() + prompt_start(gap, items.last().map(|last| last.options.is_some()));
        let is_waiting = |item: &Item| {
            item.end().is_none()
                && item.start + 1 == index
                && pieces.get(item.start).is_some_and(|first| first.rest.is_empty())
        };
        let is_open = |item: &Item| {
            item.end().is_none()
                && pieces.get(item.start).is_some_and(|first| matches!(first.kind, Kind::Start(Some(_))))
        };
        let new = match (piece.kind, items.last()) {
            (Kind::Start(None), Some(item)) if is_waiting(item) || is_open(item) => None,
            (Kind::Start(_), _) => Some(index),
            (Kind::Item { span: 1.., .. }, None) => Some(start(gap)),
            (Kind::Item { span: 1.., .. }, Some(item)) if is_orphan(pieces, item, gap, index) => Some(index),
            (Kind::Item { span: 1.., .. }, Some(item)) => starts_question(pieces, item, gap, index).then(|| start(gap)),
            (_, None) if piece.is_answer() && gap.iter().any(Piece::is_free) => Some(start(gap)),
            (_, Some(item)) if piece.is_answer() && item.answer.is_some() => {
                let is_prompt = |piece: &Piece| {
                    piece.is_free() && (piece.asks() || piece.line.after_break || item.options.is_none())
                };
                let is_value =
                    item.answer.and_then(|answer| pieces.get(answer)).is_some_and(|answer| answer.rest.is_empty())
                        && gap.len() < 3;
                (gap.iter().any(is_prompt)
                    && !piece.rest.is_empty()
                    && !is_value
                    && !is_numbered(pieces, item)
                    && !has_list_below(pieces, index))
                .then(|| start(gap))
            }
            // A question with no labels, below one whose answer has no name.
            (_, Some(item)) if piece.is_answer() && item.options.is_some() && !is_numbered(pieces, item) => {
                gap.iter().rev().skip(2).any(|piece| piece.line.after_break && piece.asks()).then(|| start(gap))
            }
            _ => None,
        };
        items.extend(new.map(Item::at));
        if let Some(item) = items.last_mut() {
            if piece.list_span().is_some() && takes_as_options(pieces, item, index) {
                item.options = Some(index..index + span);
                let inner =
                    pieces.iter().enumerate().take(index + span).skip(index).find(|(_, piece)| piece.is_answer());
                item.answer = item.answer.or(inner.map(|(answer, _)| answer));
            } else if piece.is_answer()
                && item.answer.is_none()
                && !(item.options.is_some() && is_prompt(pieces, index))
            {
                item.answer = Some(index);
            }
        }
        index += span;
    }
    items
}

fn is_numbered(pieces: &[Piece], item: &Item) -> bool {
    pieces.get(item.start).is_some_and(|first| matches!(first.kind, Kind::Start(_))) && item.options.is_some()
}

fn has_list_below(pieces: &[Piece], index: usize) -> bool {
    pieces.get(index + 1).is_some_and(|next| next.rank() == 3 && next.list_span().is_some())
}

/// "Solution: salt in water. Which is the solvent?" is named like an answer, but asks, and has options of its own.
fn is_prompt(pieces: &[Piece], index: usize) -> bool {
    has_list_below(pieces, index)
        && pieces.get(index).is_some_and(|piece| (piece.asks() || piece.rest.len() > 24) && !piece.rest.is_empty())
}

/// Whether a list below a question's own options or answer belongs to a new question, not to an explanation.
fn starts_question(pieces: &[Piece], item: &Item, gap: &[Piece], index: usize) -> bool {
    let (Some(list), Some(_)) = (pieces.get(index), item.end()) else { return false };
    let Some(above) =
        gap.iter().rev().find(|piece| piece.kind != Kind::Rule && !piece.is_item() && !piece.rest.is_empty())
    else {
        return false;
    };
    let own = item.options.as_ref().and_then(|options| pieces.get(options.start));
    let members = pieces.iter().skip(index).take(list.list_span().unwrap_or(1));
    let is_marked = members.clone().any(|piece| {
        matches!(piece.kind, Kind::Item { sign, .. } if sign.contains(['[', '+']) || (sign == "*" && piece.rank() > 1))
    });
    let mut below = pieces
        .iter()
        .skip(index + members.count())
        .take(8)
        .take_while(|piece| piece.list_span().is_none() && !matches!(piece.kind, Kind::Start(_)));
    let is_answered = is_marked || below.any(|piece| piece.is_answer() && !piece.asks());
    let is_peer = own.is_none_or(|own| list.rank() >= own.rank());
    let asks = gap.iter().any(|piece| piece.asks() && !piece.line.text.ends_with(':'));
    match (item.answer, own) {
        // An author may go over from letters to bullets.
        (None, Some(_)) if list.rank() == 1 && above.is_free() && has_question_mark(above.rest) => true,
        (None, Some(own)) if is_numbered(pieces, item) && !is_alike(own, list) => false,
        (None, _) => is_peer || is_answered,
        _ if is_numbered(pieces, item) => {
            is_answered || (is_peer && asks && list.rank() == 3 && above.asks() && !above.line.text.ends_with(':'))
        }
        _ if own.is_some_and(|own| is_alike(own, list)) && gap.iter().all(Piece::is_free) => true,
        _ => {
            is_answered
                || (is_peer && (asks || (above.line.after_break && above.is_free() && !above.line.text.ends_with(':'))))
        }
    }
}

/// A second list like the first, set apart and with nothing to lead to it, has lost its prompt.
fn is_orphan(pieces: &[Piece], item: &Item, gap: &[Piece], index: usize) -> bool {
    let own = item.options.as_ref().and_then(|options| pieces.get(options.start));
    let is_led_to =
        gap.iter().any(|piece| piece.line.after_break || piece.is_free() || piece.asks() || piece.rest.is_empty());
    own.zip(pieces.get(index))
        .is_some_and(|(own, list)| list.line.after_break && !is_led_to && list.rank() == 3 && is_alike(own, list))
}

/// "A." and "a)" are the labels of two different kinds of list.
fn is_alike(one: &Piece, other: &Piece) -> bool {
    let label = |piece: &Piece| {
        let label = piece.line.text.strip_suffix(piece.rest).unwrap_or_default();
        label.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '(').trim_end().to_owned()
    };
    let is_boxed = |piece: &Piece| matches!(piece.kind, Kind::Item { label: None, .. });
    one.rank() == other.rank() && (label(one) == label(other) || (is_boxed(one) && is_boxed(other)))
}

/// Of two lists before the answer, the first is statements and the second options, unless it is the weaker.
fn takes_as_options(pieces: &[Piece], item: &Item, index: usize) -> bool {
    let rank = |index: usize| pieces.get(index).map_or(0, Piece::rank);
    match (&item.options, item.answer) {
        (None, None) => true,
        (None, Some(answer)) => answer + 1 == index || rank(index) == 3,
        (Some(own), None) => {
            let mut between = pieces.iter().take(index).skip(own.end.max(index.saturating_sub(LONGEST_GAP)));
            let is_explained = between
                .any(|piece| piece.kind == Kind::Field(Role::Explanation) && !piece.line.text.starts_with("..."));
            let is_answered = pieces
                .iter()
                .skip(index)
                .take(12)
                .take_while(|piece| !matches!(piece.kind, Kind::Start(_)))
                .any(Piece::is_answer);
            !is_explained
                && (rank(index) >= rank(own.start) || (rank(index) == 2 && (is_answered || own.end + 1 >= index)))
        }
        (Some(_), Some(_)) => false,
    }
}
