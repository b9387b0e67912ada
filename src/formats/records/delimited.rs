//! Delimited text as rows of cells.
//!
//! A quote counts only where it wraps a whole cell, so `"Help!" is by whom?` keeps its quotes and one that is never
//! closed can't swallow the rows below. The `csv` crate forgives neither, nor a separator of two characters.

use std::borrow::Cow;

use super::grid::row::Row;
use crate::formats::text::count_line_ends;
use crate::spreadsheet::without_guard;

/// The rows that hold something. A code fence and the line under a Markdown table's header don't.
pub fn rows<'a>(text: &'a str, separator: &'a str) -> impl Iterator<Item = Row<'a>> {
    let (mut rest, mut line) = (text, 1);
    let all = std::iter::from_fn(move || {
        let mut row = Row::at(line);
        if rest.is_empty() {
            return None;
        }
        loop {
            let (cell, after) = quoted_cell(rest, separator).unwrap_or_else(|| plain_cell(rest, separator));
            line += count_line_ends(&cell);
            row.push(if separator == "|" && cell.contains("\\|") {
                cell.replace("\\|", "|").into()
            } else {
                without_guard(cell)
            });
            match after.strip_prefix(separator) {
                Some(next) => rest = next,
                None => {
                    (rest, line) = (after.get(1..).unwrap_or_default(), line + 1);
                    return Some(row);
                }
            }
        }
    });
    all.filter(|row| !(row.cells.len() == 1 && row.text(0).starts_with("```")))
        .filter(|row| (0..row.cells.len()).any(|column| !row.text(column).trim_matches(['-', ':']).is_empty()))
}

fn plain_cell<'a>(text: &'a str, separator: &str) -> (Cow<'a, str>, &'a str) {
    let ends = |&(at, byte): &(usize, u8)| {
        byte == b'\n'
            || (separator.as_bytes().first() == Some(&byte)
                && text.get(at..).is_some_and(|rest| rest.starts_with(separator))
                // Markdown's way to have a bar in a cell.
                && !(byte == b'|' && text.get(..at).is_some_and(|cell| cell.starts_with(' ') && cell.ends_with('\\'))))
    };
    let (cell, rest) = text.split_at(text.bytes().enumerate().find(ends).map_or(text.len(), |(at, _)| at));
    (cell.into(), rest)
}

fn quoted_cell<'a>(text: &'a str, separator: &str) -> Option<(Cow<'a, str>, &'a str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut rest = inside.split_once('"')?.1;
    while let Some(more) = rest.strip_prefix('"') {
        rest = more.split_once('"')?.1;
    }
    let (cell, rest) = (inside.get(..inside.len() - rest.len() - 1)?, rest.trim_start_matches([' ', '\u{a0}']));
    let whole = rest.is_empty() || rest.starts_with('\n') || rest.starts_with(separator);
    whole.then(|| (if cell.contains('"') { cell.replace("\"\"", "\"").into() } else { cell.into() }, rest))
}
