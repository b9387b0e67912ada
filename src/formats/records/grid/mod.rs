//! Rows as records: a question a row or, as a database exports it, an option a row.
//!
//! Forgives: rows above the header, a repeated header, columns in any order, no header at all, and empty rows.

pub mod header;
mod headerless;
pub mod row;

use headerless::Columns;
use row::{Row, mostly};

use super::collector::Collector;
use super::fault::Slip;
use super::record::{Field, Record};
use super::value::{Data, Value};
use crate::episode::MOST_QUESTIONS;
use crate::formats::draft::{Draft, Grammar, Key};
use crate::formats::fault::Repair;
use crate::formats::text::{asks, is_number};
use crate::formats::vocabulary::Role;

/// A template may number many more rows than it fills.
pub const MOST_ROWS: usize = 2 * MOST_QUESTIONS;

pub fn read(rows: &[Row], collector: &mut Collector) {
    let header = header::find(rows, &mut collector.roles);
    // A title has a row to itself.
    let first_question = || rows.iter().position(|row| row.filled() >= 3).unwrap_or(rows.len());
    let (above, rows) = rows.split_at(header.as_ref().map_or_else(first_question, |(top, _)| *top));
    for row in above {
        if row.filled() > 3 || row.texts().any(asks) {
            skip(row, collector);
        } else if !collector.has_cells && row.cells.len() < 3 {
            // A template's own title is in a cell. A line with none may be another reader's question.
            collector.manuscript.unexplained_bytes += row.texts().map(str::len).sum::<usize>();
        }
    }
    rows.iter()
        .filter(|row| row.is_cut)
        .for_each(|row| collector.manuscript.warn_once(row.line, &Repair::TooManyColumns));
    match (header, rows) {
        (Some((_, roles)), [names, guide, rows @ ..]) if header::is_guide(guide, names) => {
            read_headed(names, &roles, rows, collector)
        }
        (Some((_, roles)), [names, rows @ ..]) => read_headed(names, &roles, rows, collector),
        _ => read_headerless(rows, collector),
    }
}

fn skip(row: &Row, collector: &mut Collector) {
    collector.manuscript.skip(row.line, &row.texts().collect::<Vec<_>>().join(" "));
}

fn record<'a>(row: &'a Row, names: &'a Row, role: impl Fn(usize) -> Option<Role>) -> Record<'a> {
    let field = |(column, value)| Field { name: names.text(column), role: role(column), value };
    Record { line: row.line, fields: row.cells.iter().enumerate().map(field).collect(), is_typed: false }
}

fn read_headed(names: &Row, roles: &[Option<Role>], rows: &[Row], collector: &mut Collector) {
    collector.manuscript.grammar = collector.manuscript.grammar.max(Grammar::Strict);
    let role = |column: usize| roles.get(column).copied().flatten();
    if read_option_rows(names, roles, rows, collector).is_some() {
        return;
    }
    // A stray separator shifts the cells after it. In a sheet, a note beside the table shifts nothing.
    let is_delimited = !collector.has_cells;
    for row in rows.iter().filter(|row| (0..roles.len()).any(|column| row.text(column) != names.text(column))) {
        let surplus = if is_delimited { row.width().saturating_sub(names.cells.len()) } else { 0 };
        if surplus == 0 {
            read_row(row, &record(row, names, role), collector);
        } else if let Some(row) = without_gap(row, surplus) {
            collector.manuscript.warn(row.line, &Slip::EmptyCellDropped);
            read_row(&row, &record(&row, names, role), collector);
        } else {
            collector.manuscript.drafts.push(Draft::left_out(&Slip::TooManyCells, row.line));
        }
    }
}

/// Separators in a run are easily miscounted. A cell that starts with a space shows that a text was cut instead.
fn without_gap<'a>(row: &Row<'a>, surplus: usize) -> Option<Row<'a>> {
    let is_cut = row.cells.iter().any(|cell| !cell.is_empty() && cell.text().is_some_and(|text| text.starts_with(' ')));
    let gap = row
        .cells
        .get(..row.width())?
        .windows(surplus + 1)
        .position(|run| !is_cut && run.iter().all(Value::is_empty))?;
    let mut row = row.clone();
    row.cells.drain(gap..gap + surplus);
    Some(row)
}

/// Where each row has one option and whether that is right. The prompt is on each of its rows, or on the first alone.
fn read_option_rows(names: &Row, roles: &[Option<Role>], rows: &[Row], collector: &mut Collector) -> Option<()> {
    let only = |wanted: &[Role]| {
        let mut columns = (0..).zip(roles).filter(|(_, role)| role.is_some_and(|role| wanted.contains(&role)));
        columns.next().filter(|_| columns.next().is_none()).map(|(column, _): (usize, _)| column)
    };
    let (prompt, option, flag) = (only(&[Role::Prompt])?, only(&[Role::Options, Role::Answer])?, only(&[Role::Right])?);
    let questions = || rows.chunk_by(|above, row| ["", above.text(prompt)].contains(&row.text(prompt)));
    let has_flags = mostly(rows, |row| row.cells.get(flag).is_none_or(|cell| cell.flag().is_some()));
    (has_flags && questions().count() * 2 <= rows.len()).then_some(())?;
    let feedback = only(&[Role::Explanation]);
    for rows in questions() {
        let object = |row: &Row| {
            let parts = [("text", Some(option)), ("correct", Some(flag)), ("feedback", feedback)].into_iter();
            let entry = |(name, column): (&'static str, Option<usize>)| {
                Some((name.into(), Value::of(row.text(column?).to_owned(), row.line)))
            };
            Value { line: row.line, data: Data::Object(parts.filter_map(entry).collect()) }
        };
        let options = Value { line: rows.first()?.line, data: Data::List(rows.iter().map(object).collect()) };
        let is_shared = |column| ![Some(option), Some(flag), feedback].contains(&Some(column));
        let mut record =
            record(
                rows.first()?,
                names,
                |column| if is_shared(column) { *roles.get(column)? } else { Some(Role::Aside) },
            );
        record.fields.push(Field::unnamed(Some(Role::Options), &options));
        collector.read(&record);
    }
    Some(())
}

fn read_headerless(rows: &[Row], collector: &mut Collector) {
    let fixed = headerless::packed(rows).or_else(|| headerless::flagged(rows));
    let (columns, no_names) = (Columns::of(rows), Row::at(0));
    if fixed.is_none() && !columns.are_questions(rows) {
        return;
    }
    if fixed.is_none() && columns.is_doubtful {
        collector.manuscript.warn(None, &Slip::AnswerColumnDoubtful);
    }
    let has_header = fixed.is_none() && rows.first().is_some_and(|first| columns.is_header(first));
    rows.iter().take(has_header.into()).for_each(|names| skip(names, collector));
    for row in rows.iter().skip(has_header.into()) {
        let role = |column| match &fixed {
            Some(roles) => roles.get(column).copied().filter(|_| column < row.width()),
            None => Some(columns.role(row, column)),
        };
        if let Some(draft) = read_row(row, &record(row, &no_names, role), collector)
            && draft.key == Key::Missing
            && draft.explanation.starts_with('#')
        {
            draft.explanation.remove(0);
        }
    }
}

fn read_row<'c>(row: &Row, record: &Record, collector: &'c mut Collector) -> Option<&'c mut Draft> {
    // A template's unused rows have only their number and a time limit.
    let is_filled =
        |field: &Field| !field.value.is_empty() && !matches!(field.role, None | Some(Role::Id | Role::Aside));
    let lone = row.texts().next().filter(|_| row.filled() == 1);
    if lone.is_some_and(|text| !is_number(text) && (!asks(text) || row.cells.len() == 1)) {
        skip(row, collector);
    } else if !lone.is_some_and(is_number) && record.fields.iter().any(is_filled) && !collector.manuscript.is_overfull()
    {
        return collector.read(record);
    }
    None
}
