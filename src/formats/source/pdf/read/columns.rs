//! A page's columns, in reading order. Options side by side and tables leave a gutter too, so a gutter parts columns
//! only where questions start on its far side.

use super::page::Page;
use super::row::{Piece, Row, spaced, text_of};
use crate::formats::label::{Labelled, leading_number};
use crate::formats::serial::{Form, Serial};
use crate::formats::text::has_question_mark;

const MOST_COLUMNS: usize = 4;
/// As a share of the paper's width.
const NARROWEST: f32 = 0.17;

/// Rows that are read from the top down.
#[derive(Debug)]
pub struct Column {
    pub page: u32,
    pub rows: Vec<Row>,
    /// The gutters or the paper's edges on either side.
    pub left: f32,
    pub right: f32,
}

pub fn in_reading_order(pages: Vec<Page>) -> Vec<Column> {
    let mut columns = Vec::new();
    let mut last_gutter = None;
    for page in pages {
        let narrowest = (page.paper.right - page.paper.left) * NARROWEST;
        let whole = Column { page: page.number, rows: page.rows, left: page.paper.left, right: page.paper.right };
        let first = columns.len();
        part(whole, narrowest, last_gutter, MOST_COLUMNS, &mut columns);
        let gutters = columns.iter().skip(first).map(|column| column.right);
        last_gutter = gutters.filter(|&gutter| gutter < page.paper.right).reduce(f32::min);
    }
    columns
}

fn part(whole: Column, narrowest: f32, last_gutter: Option<f32>, most: usize, columns: &mut Vec<Column>) {
    let own = (most > 1).then(|| find_gutter(&whole.rows, narrowest)).flatten();
    // The last question may run into a column where no other starts.
    let kept = last_gutter.filter(|&gutter| !whole.rows.iter().any(|row| crosses(row, gutter)));
    let Some(gutter) = own.or(kept) else { return columns.push(whole) };
    let Column { page, left, right, .. } = whole;
    let mut across = Vec::new();
    for band in bands(&whole.rows, gutter) {
        if own.is_some() && !are_columns(band, gutter) {
            across.extend_from_slice(band);
            continue;
        }
        columns.push(Column { page, rows: std::mem::take(&mut across), left, right });
        let (near, far) = band.iter().cloned().flat_map(Row::into_pieces).partition(|piece| !is_beyond(piece, gutter));
        columns.push(Column { page, rows: Row::all(near), left, right: gutter });
        part(Column { page, rows: Row::all(far), left: gutter, right }, narrowest, None, most - 1, columns);
    }
    columns.push(Column { page, rows: across, left, right });
}

/// The leftmost, looked for just before each place where a question starts.
fn find_gutter(rows: &[Row], narrowest: f32) -> Option<f32> {
    let margin = rows.iter().filter(|row| !row.text.is_empty()).map(|row| row.left).reduce(f32::min)?;
    let mut starts: Vec<&Piece> =
        rows.iter().flat_map(questions).filter(|piece| piece.left > margin + narrowest).collect();
    starts.sort_by(|one, other| one.left.total_cmp(&other.left));
    starts.dedup_by(|next, first| next.left - first.left < first.size);
    starts.into_iter().take(12).find_map(|start| {
        // Labels may hang out to the left of it.
        let places = [0.3, 1.0, 2.0, 3.0].map(|ems| start.left - ems * start.size);
        let gutter = places.into_iter().min_by_key(|&place| rows.iter().filter(|row| crosses(row, place)).count())?;
        bands(rows, gutter).any(|band| are_columns(band, gutter)).then_some(gutter)
    })
}

/// Each row that crosses the gutter, such as a title, and each run of rows between those.
fn bands(rows: &[Row], gutter: f32) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(move |row, next| !crosses(row, gutter) && !crosses(next, gutter))
}

fn is_beyond(piece: &Piece, gutter: f32) -> bool {
    piece.left + piece.right > 2.0 * gutter
}

/// A piece may end in spaces that reach over.
fn crosses(row: &Row, gutter: f32) -> bool {
    let spans = |piece: &Piece| piece.left < gutter && piece.right > gutter + piece.size / 2.0;
    let bridges =
        |(one, next): (&Piece, &Piece)| one.left < gutter && next.left >= gutter && one.gap_to(next) < one.size / 2.0;
    row.pieces.iter().any(spans) || row.pieces.iter().zip(row.pieces.iter().skip(1)).any(bridges)
}

fn are_columns(band: &[Row], gutter: f32) -> bool {
    let near = band.iter().filter(|row| row.pieces.iter().any(|piece| !is_beyond(piece, gutter)));
    let far = band.iter().filter(|row| row.pieces.iter().any(|piece| is_beyond(piece, gutter)));
    let starts = || band.iter().flat_map(questions);
    // In a table whose first cells name a topic, the questions are all on the far side.
    let is_read_alone = starts().any(|start| !is_beyond(start, gutter))
        || near.clone().filter(|row| Labelled::punctuated(&row.text).is_some()).count() > 2;
    near.count() > 2 && far.count() > 1 && is_read_alone && starts().any(|start| is_beyond(start, gutter))
}

/// The pieces of a row that start a question. In "1) Mars   2) The Moon", the 2 is an option's.
fn questions(row: &Row) -> impl Iterator<Item = &Piece> {
    let is_apart = |(place, (space, piece)): &(usize, (&str, &Piece))| {
        let before = place.checked_sub(1).and_then(|before| row.pieces.get(before));
        *space == "\t" || before.is_none_or(|before| before.gap_to(piece) > piece.size * 0.6)
    };
    let mut last_number = None;
    spaced(&row.pieces).enumerate().filter(is_apart).take(32).filter_map(move |(place, (_, piece))| {
        let text = text_of(row.pieces.get(place..row.pieces.len().min(place + 4))?);
        let is_option = Labelled::punctuated(&text).is_some();
        let Some(serial) = Serial::of(&text).filter(|serial| serial.form > Form::Bare) else {
            let asks = has_question_mark(&piece.text) && !piece.text.starts_with(char::is_lowercase);
            return (asks && !is_option && piece.text.split(' ').count() > 3).then_some(piece);
        };
        let value = serial.number.value;
        let follows = last_number.replace(value).is_some_and(|last| value <= 6 && value > last && value - last <= 3);
        let words = serial.rest.split('\t').next().unwrap_or_default();
        let is_worded = serial.form == Form::Worded || (words.len() > 12 && leading_number(words).is_none());
        (is_worded && (!follows || has_question_mark(words))).then_some(piece)
    })
}
