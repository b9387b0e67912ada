//! An Excel workbook as rows for the table reader. Cells are read one by one, so a stray one far away costs nothing.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::{MOST_UNPACKED_BYTES, damaged, too_large};
use crate::episode::Problem;
use crate::formats::first::draft::Manuscript;
use crate::formats::first::table::{self, MOST_COLUMNS, MOST_ROWS, Row};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Reads every visible sheet. Where several have questions, their names are the categories.
pub fn read(bytes: &[u8]) -> Result<Manuscript, Problem> {
    let mut workbook: Workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();
    let (mut manuscript, mut used, mut room) = (table::manuscript(), Vec::new(), MOST_UNPACKED_BYTES);
    for name in names {
        let (start, rows) = (manuscript.drafts.len(), rows(&mut workbook, &name, &mut room)?);
        table::read(&rows, false, &mut manuscript);
        if manuscript.drafts.len() > start {
            used.push((name, start..manuscript.drafts.len()));
        } else if !rows.is_empty() && start > 0 {
            manuscript.warn(
                None,
                format!("The sheet “{name}” has no questions, and was skipped."),
                "Give it a header such as: Question, A, B, C, D, Answer.",
            );
        }
        if manuscript.is_overfull() {
            break;
        }
    }
    for (name, drafts) in used.iter().filter(|_| used.len() > 1) {
        let uncategorised =
            manuscript.drafts.get_mut(drafts.clone()).into_iter().flatten().filter(|draft| draft.category.is_empty());
        uncategorised.for_each(|draft| draft.category.clone_from(name));
    }
    Ok(manuscript)
}

/// `room` is how much more text may be made. One shared string can fill any number of cells.
fn rows(workbook: &mut Workbook, sheet: &str, room: &mut u64) -> Result<Vec<Row<'static>>, Problem> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut rows: Vec<Row> = Vec::new();
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
        let text = shown(cell.get_value(), format.map_or("", |format| &format.format_code));
        let (line, column) = (cell.get_position().0.saturating_add(1), cell.get_position().1 as usize);
        if text.trim().is_empty() || column >= MOST_COLUMNS {
            continue;
        }
        *room = room.checked_sub(text.len() as u64).ok_or_else(too_large)?;
        if rows.last().is_none_or(|row| row.line != line) {
            rows.push(Row { line, cells: Vec::new() });
        }
        if rows.len() > MOST_ROWS {
            return Err(crate::formats::first::detect::too_many_questions());
        }
        if let Some(row) = rows.last_mut() {
            (row.cells.len()..column).for_each(|_| row.push("".into()));
            row.push(text.into());
        }
    }
    Ok(rows)
}

/// A cell as its author saw it, near enough: a spreadsheet stores "50%" as 0.5, and "$5" as 5.
fn shown(value: &DataRef, format: &str) -> String {
    // Binary fractions aren't exact, and a spreadsheet shows 15 digits at most.
    let rounded = |number: f64| format!("{number:.14e}").parse::<f64>().unwrap_or(number).to_string();
    match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) if format.contains('%') => rounded(number * 100.0) + "%",
        DataRef::Float(number) => {
            format.replace("[$", "").chars().find(|sign| "$£€₹¥".contains(*sign)).map(String::from).unwrap_or_default()
                + &rounded(*number)
        }
        DataRef::Bool(truth) => if *truth { "True" } else { "False" }.into(),
        DataRef::DateTime(time) => match time.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if time.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}
