//! A page header is what repeats, and comes wherever a page happens to end, even between two options.

use std::collections::HashMap;

use super::piece::{Kind, Piece};
use super::words::is_furniture;
use crate::formats::draft::Manuscript;
use crate::formats::fault::Repair;
use crate::formats::text::{is_number, starts_small};

const FEWEST_PAGES: usize = 3;

/// Says whether it found any. The lists have to be found anew if so.
pub fn strip(pieces: &mut Vec<Piece>, manuscript: &mut Manuscript) -> bool {
    let interrupting = pieces.iter().zip(pieces.iter().skip(1)).filter(|(piece, next)| {
        matches!(next.kind, Kind::Item { span: 0, label: Some(_), .. })
            || (piece.rest.starts_with("www.") && !next.is_item())
    });
    let mut seen: HashMap<String, usize> = interrupting.filter_map(|(piece, _)| Some((shape(piece)?, 0))).collect();
    let is_worth_a_look = !seen.is_empty();
    for shape in pieces.iter().filter(|_| is_worth_a_look).filter_map(shape) {
        seen.entry(shape).and_modify(|times| *times += 1);
    }
    // Without labels, any of these could be an option.
    let (before, has_labels) = (pieces.len(), pieces.iter().any(Piece::is_item));
    pieces.retain(|piece| {
        let is_header = is_worth_a_look
            && shape(piece).and_then(|shape| seen.get(&shape)).is_some_and(|&times| times >= FEWEST_PAGES);
        let is_header = is_header || (has_labels && piece.is_free() && is_page_number(piece.rest));
        if is_header {
            manuscript.warn_once(piece.line.number, &Repair::PageHeader(piece.rest.into()));
        }
        !(is_header || (has_labels && piece.is_free() && is_furniture(piece.rest)))
    });
    pieces.len() < before
}

/// "- 2 -" or "Page 2 of 5".
fn is_page_number(text: &str) -> bool {
    let number =
        text.strip_prefix("- ").and_then(|text| text.strip_suffix(" -")).or_else(|| text.strip_prefix("Page "));
    number.is_some_and(|number| number.split(" of ").all(is_number))
}

/// Page numbers differ, so digits don't count.
fn shape(piece: &Piece) -> Option<String> {
    let text = piece.rest;
    let is_words = text.len() < 160 && text.contains(char::is_alphabetic) && !text.contains([';', '{', '}', '=', ':']);
    let may_be = piece.is_free()
        && is_words
        && !piece.asks()
        && (!starts_small(text) || text.starts_with("www."))
        && !text.starts_with(char::is_numeric);
    may_be.then(|| text.replace(|c: char| c.is_ascii_digit(), ""))
}
