//! A table's cells on its grid, so that a merged cell shifts no other.

use std::iter::repeat_n;

use super::block::{Block, Line};
use crate::formats::source::omission::Omission;
use crate::formats::source::opened::MOST_COLUMNS;
use crate::formats::source::xml::Element;

/// A row with this many cells of its own is a record. With fewer it is part of a layout.
const CELLS_OF_A_RECORD: usize = 3;
/// A longer text is not repeated down the rows that it is merged over.
const LONGEST_REPEAT: usize = 1000;

/// A row's cells, also those that a content control wraps.
pub fn cells(row: Element) -> Vec<Element> {
    let within = |child| match child {
        Element { name: "tc", .. } => vec![child],
        Element { name: "sdt" | "sdtContent" | "customXml", .. } => cells(child),
        _ => Vec::new(),
    };
    row.children().flat_map(within).collect()
}

pub struct Cell {
    content: Line,
    width: usize,
    /// Whether it is the lower part of the cell above.
    continues: bool,
    starts_merge: bool,
}

impl Cell {
    pub fn new(cell: Element, content: Line) -> Self {
        let merge = cell.at(&["tcPr", "vMerge"]);
        let starts_merge = merge.is_some_and(|merge| merge.is("val", "restart"));
        let width = cell.child("tcPr").and_then(|properties| properties.number_in("gridSpan")).unwrap_or(1);
        Self { content, width: width.clamp(1, MOST_COLUMNS), continues: merge.is_some() && !starts_merge, starts_merge }
    }
}

/// The cells that are merged downwards: each one's column, how many cells its row had, and its text.
#[derive(Default)]
pub struct Table(Vec<(usize, usize, Line)>);

impl Table {
    /// A merged cell, such as a category, holds for each record beside it. In a layout it is only said once.
    pub fn row(&mut self, row: Element, cells: Vec<Cell>, omissions: &mut Vec<Omission>) -> Block {
        let count = cells.len();
        let is_record = cells.iter().filter(|cell| cell.content.has_text()).count() >= CELLS_OF_A_RECORD;
        let skipped = row.child("trPr").and_then(|properties| properties.number_in("gridBefore")).unwrap_or(0);
        let mut grid = vec![Line::default(); MOST_COLUMNS.min(skipped)];
        for Cell { mut content, width, continues, starts_merge } in cells {
            let column = grid.len();
            if column >= MOST_COLUMNS {
                omissions.extend(content.has_text().then_some(Omission::FarColumns));
                continue;
            }
            if continues {
                let above = self.0.iter().find(|(other, cells, _)| is_record && (*other, *cells) == (column, count));
                content = above.map_or(content, |(.., above)| above.clone());
            } else {
                self.0.retain(|(other, ..)| *other != column);
                let length: usize = content.spans.iter().map(|span| span.text.len()).sum();
                if starts_merge && length <= LONGEST_REPEAT {
                    self.0.push((column, count, Line { spans: content.spans.clone(), ..Line::default() }));
                }
            }
            grid.push(content);
            grid.extend(repeat_n(Line::default(), width.min(MOST_COLUMNS - column) - 1));
        }
        Block::Row(grid)
    }
}
