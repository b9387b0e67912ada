//! One row of a table, wherever its cells came from.

use std::borrow::Cow;

use crate::formats::records::value::Value;
use crate::formats::source::opened::MOST_COLUMNS;
use crate::formats::text::trim;

#[derive(Clone)]
pub struct Row<'a> {
    pub line: u32,
    pub cells: Vec<Value<'a>>,
    /// It held something past the last column that is read.
    pub is_cut: bool,
}

impl<'a> Row<'a> {
    pub fn at(line: u32) -> Self {
        Self { line, cells: Vec::new(), is_cut: false }
    }

    pub fn of(line: u32, cells: impl Iterator<Item = &'a str>) -> Self {
        let mut row = Self::at(line);
        cells.for_each(|cell| row.push(cell.into()));
        row
    }

    pub fn push(&mut self, text: Cow<'a, str>) {
        if self.cells.len() < MOST_COLUMNS {
            self.cells.push(Value::of(text, self.line));
        } else {
            self.is_cut |= !trim(&text).is_empty();
        }
    }

    pub fn text(&self, column: usize) -> &str {
        trim(self.cells.get(column).and_then(Value::text).unwrap_or_default())
    }

    /// The cells that hold something.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter_map(Value::text).map(trim).filter(|text| !text.is_empty())
    }

    pub fn filled(&self) -> usize {
        self.texts().count()
    }

    /// Up to its last cell that holds something.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

/// Enough rows to show what the columns are.
pub fn sample<'r, 'a>(rows: &'r [Row<'a>]) -> &'r [Row<'a>] {
    rows.get(..200).unwrap_or(rows)
}

pub fn mostly(rows: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    sample(rows).iter().filter(|row| test(row)).count() * 2 > sample(rows).len()
}
