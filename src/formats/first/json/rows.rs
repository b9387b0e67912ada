//! Questions as lists with no names, which are a table's rows: `[["Why?", "This", "That", "That"], …]`.
//! The prompt may be its row's key instead: `{"Why?": ["This", "That"], …}`.

use crate::formats::first::draft::{Draft, Manuscript};
use crate::formats::first::records::value::{Data, Entry, Value};
use crate::formats::first::table::{self, Row};
use crate::formats::first::text::asks;

pub fn read(values: &[Value], manuscript: &mut Manuscript) {
    if let Some(items) = values.iter().find_map(list_of_rows) {
        let rows: Vec<Row> = items.iter().take(table::MOST_ROWS).map(|item| row(None, item)).collect();
        table::read(&rows, false, manuscript);
        leave_out_others(items.iter(), manuscript);
    } else if let Some(entries) = values.iter().find_map(rows_by_prompt) {
        let lists = entries.iter().filter(|(_, item)| item.list().is_some());
        let rows: Vec<Row> = lists.take(table::MOST_ROWS).map(|(prompt, item)| row(Some(prompt), item)).collect();
        table::read(&rows, false, manuscript);
        leave_out_others(entries.iter().map(|(_, item)| item), manuscript);
    }
}

fn leave_out_others<'a>(items: impl Iterator<Item = &'a Value<'a>>, manuscript: &mut Manuscript) {
    for item in items.filter(|item| item.list().is_none()).take(table::MOST_ROWS) {
        let why = if let Data::Broken(why) = item.data { why } else { "a list was expected" };
        manuscript.drafts.push(Draft::left_out(super::parser::broken(item.line, why)));
    }
}

fn rows_by_prompt<'a>(value: &'a Value<'a>) -> Option<&'a [Entry<'a>]> {
    let entries = value.entries()?;
    let is_row = |(prompt, item): &&Entry| asks(prompt) && item.list().is_some();
    let own = Some(entries).filter(|entries| entries.iter().filter(is_row).count() * 2 > entries.len());
    own.or_else(|| entries.iter().find_map(|(_, value)| rows_by_prompt(value)))
}

fn list_of_rows<'a>(value: &'a Value<'a>) -> Option<&'a [Value<'a>]> {
    let asks = |row: &Value| row.list().is_some_and(|cells| cells.iter().filter_map(Value::text).any(asks));
    let own = value.list().filter(|rows| rows.iter().any(asks));
    own.or_else(|| value.entries()?.iter().find_map(|(_, value)| list_of_rows(value)))
}

/// The options may have a list to themselves.
fn row<'a>(prompt: Option<&'a str>, item: &'a Value) -> Row<'a> {
    let mut row = Row { line: item.line, cells: Vec::new() };
    prompt.into_iter().for_each(|prompt| row.push(prompt.into()));
    let cells =
        item.list().unwrap_or_default().iter().flat_map(|cell| cell.list().unwrap_or(std::slice::from_ref(cell)));
    cells.for_each(|cell| row.push(cell.text().unwrap_or_default().into()));
    row
}
