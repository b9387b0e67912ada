//! Writes a workbook's cells as they come, a row of a sheet to a line. Only cells that hold something cost anything.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::cell::{Look, Text};
use crate::formats::document::{Builder, Part, Picture, Role, Style};
use crate::formats::fault::Refusal;
use crate::formats::format::Format;
use crate::formats::source::omission::{Omission, Omissions};
use crate::formats::source::opened::{MOST_COLUMNS, MOST_LINES, Opened};
use crate::formats::source::room::{CELL_BYTES, Room};
use crate::formats::text::trim;

/// Empty rows cost nothing, but each takes a number.
const LAST_LINE: u32 = u32::MAX / 2;

/// Rows and columns count from 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub row: u32,
    pub column: usize,
}

pub struct Cell<'a> {
    pub place: Place,
    /// The far corner, if it is merged with others.
    pub merged_to: Option<Place>,
    pub is_row_hidden: bool,
    pub look: Look,
    pub text: &'a Text,
}

#[derive(Default)]
struct Column {
    is_hidden: bool,
    /// The first row that no merged cell covers.
    free_from: u32,
    /// That cell, if this is its first column.
    merged: Option<(Look, Text)>,
}

#[derive(Default)]
pub struct Grid {
    builder: Builder,
    omissions: Omissions,
    room: Room,
    /// The line of the sheet's first row.
    start: u32,
    columns: Vec<Column>,
    /// The next cell of the row that is being written.
    next: Option<Place>,
    /// By row, until that is written.
    pictures: BTreeMap<u32, Vec<Picture>>,
}

impl Grid {
    pub fn start_sheet(&mut self, name: &str) -> Result<(), Refusal> {
        self.end_row()?;
        if self.start > 0 {
            self.builder.end_line(Role::Text);
        }
        self.start = self.builder.line_number();
        self.builder.start_part(Part::Sheet(name.into()));
        self.columns = (0..MOST_COLUMNS).map(|_| Column::default()).collect();
        self.pictures.clear();
        self.room.take(name.len() + MOST_COLUMNS * CELL_BYTES)
    }

    pub fn hide_columns(&mut self, columns: RangeInclusive<usize>) {
        let all = self.columns.iter_mut().enumerate();
        all.for_each(|(index, column)| column.is_hidden |= columns.contains(&index));
    }

    /// Before the cells of its row.
    pub fn picture(&mut self, row: u32, picture: Picture) -> Result<(), Refusal> {
        self.room.take(picture.address.len() + picture.description.len() + CELL_BYTES)?;
        self.pictures.entry(row).or_default().push(picture);
        Ok(())
    }

    pub fn note(&mut self, omission: Omission, row: u32) {
        self.omissions.note(omission, self.start.saturating_add(row).min(LAST_LINE));
    }

    /// Cells come row by row, from left to right.
    pub fn add(&mut self, Cell { place, merged_to, is_row_hidden, look, text }: Cell) -> Result<(), Refusal> {
        self.room.take(text.text.len() + (text.fonts.len() + 1) * CELL_BYTES)?;
        let column = self.columns.get(place.column);
        if trim(&text.text).is_empty() || column.is_some_and(|column| place.row < column.free_from) {
            return Ok(());
        }
        if self.next.is_some_and(|next| next.row != place.row) {
            self.end_row()?;
        }
        match self.columns.get(place.column) {
            None => self.note(Omission::FarColumns, place.row),
            Some(column) if column.is_hidden || is_row_hidden => self.note(Omission::HiddenCells, place.row),
            Some(_) => {
                self.move_to(place)?;
                self.write(look, text);
                self.next = Some(Place { column: place.column + 1, ..place });
            }
        }
        if let Some(corner) = merged_to {
            let mut content = Some((look, text.clone()));
            for column in self.columns.iter_mut().take(corner.column.saturating_add(1)).skip(place.column) {
                (column.free_from, column.merged) = (corner.row.saturating_add(1), content.take());
            }
        }
        Ok(())
    }

    /// Writes the cells before this one: empty ones, and those that are merged down from a row above.
    fn move_to(&mut self, place: Place) -> Result<(), Refusal> {
        if self.next.is_none() {
            let line = self.start.checked_add(place.row).filter(|&line| line < LAST_LINE);
            self.builder.skip_to(line.ok_or(Refusal::TooManyLines)?);
            self.pictures.remove(&place.row).into_iter().flatten().for_each(|picture| self.builder.picture(picture));
        }
        for index in self.next.map_or(0, |next| next.column)..place.column {
            let Some(column) = self.columns.get(index).filter(|column| !column.is_hidden) else { continue };
            let merged = column.merged.as_ref().filter(|_| place.row < column.free_from);
            let (look, text) = merged.cloned().unwrap_or_default();
            self.room.take(text.text.len() + (text.fonts.len() + 1) * CELL_BYTES)?;
            self.write(look, &text);
        }
        Ok(())
    }

    fn write(&mut self, look: Look, text: &Text) {
        for (text, font) in text.runs(look.font) {
            let style = Style { background: look.fill, ..font.style };
            if font.is_struck && !trim(text).is_empty() {
                self.omissions.note(Omission::StruckOut(text.into()), self.builder.line_number());
            } else if text.chars().all(|c| c != '\r' && font.face.shows(c) == c) {
                self.builder.push(text, style, font.script);
            } else {
                let text = text.replace("\r\n", "\n").replace('\r', "\n");
                self.builder.push(&text.chars().map(|c| font.face.shows(c)).collect::<String>(), style, font.script);
            }
        }
        self.builder.end_cell();
    }

    fn end_row(&mut self) -> Result<(), Refusal> {
        let Some(Place { row, .. }) = self.next else { return Ok(()) };
        if let Some(last) = self.columns.iter().rposition(|column| row < column.free_from && column.merged.is_some()) {
            self.move_to(Place { row, column: last + 1 })?;
        }
        self.next = None;
        self.builder.end_line(Role::Row);
        if self.builder.size().0 > MOST_LINES { Err(Refusal::TooManyLines) } else { Ok(()) }
    }

    pub fn finish(mut self, format: Format) -> Result<Opened, Refusal> {
        self.end_row()?;
        Ok(Opened { document: self.builder.finish(), format, problems: self.omissions.problems(), ..Opened::default() })
    }
}
