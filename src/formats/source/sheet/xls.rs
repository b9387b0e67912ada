//! An Excel 97 workbook ([MS-XLS]): its fonts, formats and strings, and then each sheet's cells.

use std::collections::{HashMap, HashSet};
use std::iter::from_fn;
use std::ops::RangeInclusive;

use super::biff::Record;
use super::cell::{Font, Look, Text, indexed};
use super::grid::{Cell, Grid, Place};
use super::number::Formats;
use crate::formats::document::{Script, Style};
use crate::formats::fault::{Refusal, Unread};
use crate::formats::format::Format;
use crate::formats::source::opened::Opened;
use crate::formats::source::room::Room;
use crate::formats::source::{colour, symbols};

const BOF: u16 = 0x809;
const EOF: u16 = 0x0a;
const FILE_PASS: u16 = 0x2f;
const DATE_1904: u16 = 0x22;
const PALETTE: u16 = 0x92;
const FONT: u16 = 0x31;
const FORMAT: u16 = 0x41e;
const XF: u16 = 0xe0;
const BOUND_SHEET: u16 = 0x85;
const SST: u16 = 0xfc;
const ROW: u16 = 0x208;
const COL_INFO: u16 = 0x7d;
const MERGE_CELLS: u16 = 0xe5;
const LABEL_SST: u16 = 0xfd;
const LABEL: u16 = 0x204;
const R_STRING: u16 = 0xd6;
const NUMBER: u16 = 0x203;
const RK: u16 = 0x27e;
const MUL_RK: u16 = 0xbd;
const BOOL_ERR: u16 = 0x205;
const FORMULA: u16 = 0x06;
const STRING: u16 = 0x207;

pub fn open(stream: &[u8]) -> Result<Opened, Refusal> {
    const EXCEL_97: u16 = 0x600;
    let globals = || Record::all(stream).take_while(|record| record.kind != EOF);
    if globals().next().filter(|record| record.kind == BOF).ok_or(Refusal::Damaged)?.word() != Some(EXCEL_97) {
        return Err(Refusal::Unread(Unread::Excel95));
    } else if globals().any(|record| record.kind == FILE_PASS) {
        return Err(Refusal::Unread(Unread::Locked));
    } else if !Record::all(stream).any(|record| record.kind == EOF) {
        return Err(Refusal::Damaged);
    }
    let mut workbook = Workbook::default();
    // The palette comes after the fonts that use it.
    let palette = globals().filter(|record| record.kind == PALETTE);
    let others = globals().filter(|record| record.kind != PALETTE);
    palette.chain(others).try_for_each(|record| workbook.take(record)).ok_or(Refusal::Damaged)?;

    let (mut grid, mut room) = (Grid::default(), Room::default());
    for (name, start) in &workbook.sheets {
        let mut sheet = Sheet::default();
        for record in Record::all(stream.get(*start..).unwrap_or_default()) {
            // Any number of sheets can start at the same place.
            room.take(record.left() + 4)?;
            sheet.take(record).ok_or(Refusal::Damaged)?;
            if sheet.depth == 0 {
                break;
            }
        }
        if !sheet.has_ended {
            return Err(Refusal::Damaged);
        }
        grid.start_sheet(name)?;
        sheet.hidden_columns.into_iter().for_each(|columns| grid.hide_columns(columns));
        sheet.cells.sort_by_key(|(place, ..)| *place);
        for (place, style, value) in sheet.cells {
            let (look, format) = workbook.looks.get(usize::from(style)).copied().unwrap_or_default();
            let text = match value {
                Value::Shared(index) => workbook.strings.get(index as usize).ok_or(Refusal::Damaged)?,
                Value::Number(number) => &workbook.formats.show(number, format).into(),
                Value::Text(text) => &text.into(),
            };
            let is_row_hidden = sheet.hidden_rows.contains(&place.row);
            grid.add(Cell { place, merged_to: sheet.merges.get(&place).copied(), is_row_hidden, look, text })?;
        }
    }
    grid.finish(Format::OldWorkbook)
}

#[derive(Default)]
struct Workbook {
    palette: Vec<u32>,
    fonts: Vec<Font>,
    formats: Formats,
    /// Each with the id of its number format.
    looks: Vec<(Look, u16)>,
    strings: Vec<Text>,
    /// The visible ones, each with where it starts in the stream.
    sheets: Vec<(String, usize)>,
}

impl Workbook {
    fn take(&mut self, mut record: Record) -> Option<()> {
        match record.kind {
            DATE_1904 if record.clone().word() == Some(1) => self.formats.count_days_from_1904(),
            PALETTE => {
                let count = record.word()?.into();
                self.palette = from_fn(|| record.bytes().map(|rgb| u32::from_be_bytes(rgb) >> 8)).take(count).collect();
            }
            FONT => {
                let font = self.font(record).unwrap_or_default();
                // No font has the number 4.
                self.fonts.extend((self.fonts.len() == 4).then_some(font));
                self.fonts.push(font);
            }
            FORMAT => self.formats.define(record.word()?, &record.string(&[])?.text),
            XF => {
                let [font, format, .., pattern, colours] = record.words::<10>()?;
                let fill = indexed(u32::from(colours & 0x7f), &self.palette).filter(|_| pattern >> 10 != 0);
                let font = self.fonts.get(usize::from(font)).copied().unwrap_or_default();
                self.looks.push((Look { font, fill: fill.and_then(colour::paper) }, format));
            }
            BOUND_SHEET => {
                let (start, [visibility, kind]) = (record.long()?, record.bytes()?);
                if visibility & 3 == 0 && kind == 0 {
                    self.sheets.push((record.name()?, start as usize));
                }
            }
            SST => {
                // Some programs get the counts wrong, so the strings are read to the end.
                record.bytes::<8>()?;
                self.strings = from_fn(|| record.string(&self.fonts)).collect();
            }
            _ => {}
        }
        Some(())
    }

    fn font(&self, mut record: Record) -> Option<Font> {
        let [_height, flags, colour, weight, script, underline, _character_set] = record.words()?;
        let colour = indexed(colour.into(), &self.palette).and_then(colour::ink);
        let (bold, italic, underline) = (weight >= 600, flags & 2 != 0, underline & 0xff != 0);
        Some(Font {
            style: Style { bold, italic, underline, colour, background: None },
            script: [Script::Level, Script::Raised, Script::Lowered].get(usize::from(script)).copied()?,
            face: symbols::Font::named(&record.name()?),
            is_struck: flags & 8 != 0,
        })
    }
}

enum Value {
    Shared(u32),
    Number(f64),
    Text(String),
}

#[derive(Default)]
struct Sheet {
    /// A chart within a sheet has a beginning and an end of its own.
    depth: usize,
    has_ended: bool,
    /// Each with the number of its style.
    cells: Vec<(Place, u16, Value)>,
    hidden_rows: HashSet<u32>,
    hidden_columns: Vec<RangeInclusive<usize>>,
    merges: HashMap<Place, Place>,
}

impl Sheet {
    fn take(&mut self, mut record: Record) -> Option<()> {
        let place = |row: u16, column: u16| Place { row: row.into(), column: column.into() };
        match record.kind {
            BOF => self.depth += 1,
            EOF => (self.depth, self.has_ended) = (self.depth.checked_sub(1)?, self.depth == 1),
            _ if self.depth > 1 => {}
            ROW => {
                let [row, .., flags] = record.words::<7>()?;
                self.hidden_rows.extend((flags & 0x20 != 0).then_some(u32::from(row)));
            }
            COL_INFO => {
                let [first, last, _width, _style, flags] = record.words()?;
                self.hidden_columns.extend((flags & 1 != 0).then(|| first.into()..=last.into()));
            }
            MERGE_CELLS => {
                for _ in 0..record.word()? {
                    let [top, bottom, left, right] = record.words()?;
                    self.merges.insert(place(top, left), place(bottom, right));
                }
            }
            MUL_RK => {
                let [row, first] = record.words()?;
                for column in (first..=u16::MAX).take(record.left() / 6) {
                    self.cells.push((place(row, column), record.word()?, Value::Number(record.short_number()?)));
                }
            }
            LABEL_SST | LABEL | R_STRING | NUMBER | RK | BOOL_ERR | FORMULA => {
                let [row, column, style] = record.words()?;
                self.cells.push((place(row, column), style, value(record)?));
            }
            // The result of the formula before it.
            STRING => self.cells.last_mut()?.2 = Value::Text(record.string(&[])?.text),
            _ => {}
        }
        Some(())
    }
}

fn value(mut record: Record) -> Option<Value> {
    let truth_or_error = |value: u8, is_error: bool| {
        const ERRORS: [(u8, &str); 6] =
            [(0, "#NULL!"), (7, "#DIV/0!"), (15, "#VALUE!"), (23, "#REF!"), (29, "#NAME?"), (36, "#NUM!")];
        let error = ERRORS.iter().find(|(code, _)| *code == value).map_or("#N/A", |(_, name)| name);
        Value::Text(
            if is_error {
                error
            } else if value == 0 {
                "FALSE"
            } else {
                "TRUE"
            }
            .into(),
        )
    };
    Some(match record.kind {
        LABEL_SST => Value::Shared(record.long()?),
        LABEL | R_STRING => Value::Text(record.string(&[])?.text),
        RK => Value::Number(record.short_number()?),
        BOOL_ERR => truth_or_error(record.byte()?, record.byte()? != 0),
        _ => match record.bytes::<8>()? {
            [kind @ (1 | 2), _, value, .., 0xff, 0xff] => truth_or_error(value, kind == 2),
            [.., 0xff, 0xff] => Value::Text(String::new()),
            bytes => Value::Number(f64::from_le_bytes(bytes)),
        },
    })
}
