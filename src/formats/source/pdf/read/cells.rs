//! Options that stand side by side wrap each within its own width. This puts their rest back where it belongs.

use super::row::{Piece, Row, spaced, text_of};
use super::starts::{is_numbered, starts_anew};

pub fn unwrap(rows: &mut Vec<Row>) {
    const DEEPEST_EMS: f32 = 8.0;
    let margin = rows.iter().map(|row| row.right).fold(f32::MIN, f32::max);
    rows.dedup_by(|next, row| {
        let depth = row.baseline - next.baseline;
        let is_close = depth - row.depth < 1.5 * row.size && depth < DEEPEST_EMS * row.size;
        let Some(pieces) = is_close.then(|| joined(row, next, margin)).flatten() else { return false };
        (row.text, row.pieces, row.depth) = (text_of(&pieces), pieces, depth);
        true
    });
}

/// The row's pieces with those of the next among them, if each of those stands under an option.
fn joined(row: &Row, next: &Row, margin: f32) -> Option<Vec<Piece>> {
    let mut options = cells(&row.pieces, |rest| is_numbered(&text_of(rest.get(..2).unwrap_or(rest))));
    if options.len() < 2 || next.pieces.is_empty() || !next.pictures.is_empty() {
        return None;
    }
    for rest in cells(&next.pieces, |_| true) {
        let (start, end, text) = (rest.first()?.left, rest.last()?.right, text_of(&rest));
        let place = options.iter().rposition(|option| option.first().is_some_and(|label| label.left < start + 1.0))?;
        let limit = options.get(place + 1).and_then(|option| option.first()).map_or(f32::MAX, |label| label.left);
        let option = options.get(place)?;
        let (left, right) = (option.first()?.left, option.last()?.right);
        // What starts under the first label itself may as well be the next question.
        let is_under_it = start < left + 3.0 * row.size && (place > 0 || start > left + row.size / 2.0);
        let is_full = place + 1 == options.len() || right + (end - start) + row.size > limit;
        // Tabs may have made the row too long, and then this is the end of its last option.
        let may_overflow = place == 0 && next.right <= end && row.right + (end - start) > margin;
        if may_overflow || !is_under_it || !is_full || end > limit || starts_anew(&text) {
            return None;
        }
        let option = options.get_mut(place)?;
        for (space, piece) in spaced(&rest) {
            let parts_them = !space.is_empty() || piece.left == start;
            option.last_mut()?.text.extend(parts_them.then_some(' '));
            option.push(Piece { left: right, right, ..piece.clone() });
        }
    }
    Some(options.concat())
}

/// Cut at each wide gap after which a cell `starts`.
fn cells(pieces: &[Piece], starts: impl Fn(&[Piece]) -> bool) -> Vec<Vec<Piece>> {
    let mut cells: Vec<Vec<Piece>> = Vec::new();
    for (place, (space, piece)) in spaced(pieces).enumerate() {
        match cells.last_mut() {
            Some(cell) if space != "\t" || !pieces.get(place..).is_some_and(&starts) => cell.push(piece.clone()),
            _ => cells.push(vec![piece.clone()]),
        }
    }
    cells
}
