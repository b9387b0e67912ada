//! Tables: a question a row, from delimited text or a workbook's sheet.
//!
//! ```text
//! Question,A,B,C,Answer
//! Which planet is closest to the Sun?,Venus,Mercury,Mars,B
//! ```
//!
//! Forgives: any usual separator, rows above the header, columns in any order, no header at all, and empty rows.

mod header;
mod headerless;
mod long;
mod rows;
mod unnamed;

use header::find_header;
use headerless::Columns;
use long::Long;
pub use rows::{MOST_COLUMNS, Row};

use super::draft::{Counting, Draft, Key, Manuscript};
use super::marks::habits;
use super::records::{Record, Role, Roles};
use super::text::{asks, is_number, quoted};
use crate::episode::MOST_QUESTIONS;

const SEPARATORS: [&str; 5] = ["\t", "||", "|", ";", ","];
/// These are common in prose too, so they count only where every row has as many.
const RARE_SEPARATORS: [&str; 6] = ["::", "#", "~", "^", "@", ":"];
/// How far down a header is looked for.
const TOP_ROWS: usize = 30;
/// A template may number many more rows than it fills.
pub const MOST_ROWS: usize = 2 * MOST_QUESTIONS;

/// The separator with which the text has a header.
pub fn headed_separator(sample: &str) -> Option<&'static str> {
    let known_columns = |separator: &'static str| {
        let top: Vec<Row> = rows::rows(sample, separator).take(TOP_ROWS).collect();
        let (_, header) = find_header(&top, &mut Roles::default())?;
        Some(((header.iter().flatten().count(), separator.len()), separator))
    };
    SEPARATORS.into_iter().filter_map(known_columns).max_by_key(|(known, _)| *known).map(|(_, separator)| separator)
}

/// The separator that cuts most rows into a question and options.
pub fn bare_separator(sample: &str) -> Option<&'static str> {
    SEPARATORS.into_iter().chain(RARE_SEPARATORS).find(|separator| {
        let rows: Vec<Row> = rows::rows(sample, separator).take(TOP_ROWS).collect();
        // Prose has commas too, so there the rows have to be regular, or ask something.
        let is_regular =
            rows.len() > 2 && rows.iter().skip(1).all(|row| Some(row.width()) == rows.last().map(Row::width));
        let is_question = |row: &&Row| {
            row.filled() >= 3 && (*separator != "," || is_regular || (0..3).any(|column| asks(row.text(column))))
        };
        rows.iter().filter(is_question).count() * 2 > rows.len() && (is_regular || SEPARATORS.contains(separator))
    })
}

pub fn read_text(text: &str, separator: &str) -> Manuscript {
    let mut manuscript = manuscript();
    let rows: Vec<Row> = rows::rows(text, separator).take(MOST_ROWS + 1).collect();
    if rows.len() > MOST_ROWS {
        return Manuscript::refused(super::detect::too_many_questions());
    }
    read(&rows, true, &mut manuscript);
    habits::take(&mut manuscript);
    if separator == "|" {
        manuscript.drafts.iter_mut().for_each(unbold_prompt);
    }
    manuscript
}

/// A table of pipes is often Markdown.
fn unbold_prompt(draft: &mut Draft) {
    let bold = draft.prompt.trim().strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    if let Some(words) = bold.filter(|words| !words.contains("**")) {
        draft.prompt = words.into();
    }
}

pub fn manuscript() -> Manuscript {
    Manuscript { counting: Counting::Unknown, answers_may_be_options: Some(2), ..Manuscript::default() }
}

/// `delimited` rows can be shifted by a stray separator, which a workbook's can't.
pub fn read(rows: &[Row], delimited: bool, manuscript: &mut Manuscript) {
    let mut roles = Roles::default();
    let Some((top, mut header)) = find_header(rows, &mut roles) else {
        return read_headerless(rows, &mut roles, manuscript);
    };
    let (above, rows) = rows.split_at(top);
    for row in above.iter().filter(|row| row.filled() > 3) {
        manuscript.warn(
            row.line,
            "This row is above the header, and was skipped.",
            "Move it below the header if it is a question.",
        );
    }
    let Some((names, rows)) = rows.split_first() else { return };
    if let Some(long) = Long::of(&header, rows) {
        return long.read(rows, manuscript);
    }
    if let Some((column, role)) =
        unnamed::answer_column(&header, rows).and_then(|column| Some((column, header.get_mut(column)?)))
    {
        *role = Some(Role::Right);
        let message = format!("The column {} was taken to hold the answers.", quoted(names.text(column)));
        manuscript.warn(names.line, message, "To be sure, head the column of answers “Answer”.");
    }
    for row in rows.iter().filter(|row| (0..header.len()).any(|column| row.text(column) != names.text(column))) {
        if delimited && row.width() > names.cells.len() {
            let hint = "Put quotes around any cell that has the separator in it.";
            manuscript.drafts.push(Draft::left_out(crate::formats::first::error(
                row.line,
                "This row has more cells than the header.",
                hint,
            )));
        } else {
            read_row(row, &|column| header.get(column).copied().flatten(), &mut roles, manuscript);
        }
    }
}

fn read_headerless(rows: &[Row], roles: &mut Roles, manuscript: &mut Manuscript) {
    // A title has a row to itself.
    let rows = rows.get(rows.iter().position(|row| row.filled() >= 3).unwrap_or(rows.len())..).unwrap_or_default();
    if let Some(roles_of_columns) = headerless::packed(rows).or_else(|| headerless::flagged(rows)) {
        for row in rows {
            read_row(
                row,
                &|column| roles_of_columns.get(column).copied().filter(|_| column < row.width()),
                roles,
                manuscript,
            );
        }
        return;
    }
    let columns = Columns::of(rows);
    if columns.doubtful {
        let message = "There is no header, and more than one column could hold the answers. The likeliest was taken.";
        manuscript.warn(None, message, "Add a first row such as: Question, A, B, C, D, Answer.");
    }
    for row in rows {
        read_row(row, &|column| Some(columns.role(row, column)), roles, manuscript);
    }
}

fn read_row(row: &Row, role: &dyn Fn(usize) -> Option<Role>, roles: &mut Roles, manuscript: &mut Manuscript) {
    let fields: Vec<_> = row.cells.iter().enumerate().map(|(column, cell)| (role(column), cell)).collect();
    // A template's unused rows have only their number and a time limit.
    let says_something = |(column, (role, _)): (usize, &(Option<Role>, _))| {
        let text = row.text(column);
        let is_numbering = is_number(text) && row.filled() == 1;
        !(text.is_empty() || is_numbering || matches!(role, None | Some(Role::Id | Role::Aside)))
    };
    if fields.iter().enumerate().any(says_something) {
        let mut draft = Record { line: row.line, fields, typed: false, by_index: false }.read(roles, manuscript);
        if draft.explanation.starts_with('#')
            && role(row.width().saturating_sub(1)) == Some(Role::Explanation)
            && draft.key == Key::Missing
        {
            draft.explanation.remove(0);
        }
        manuscript.drafts.push(draft);
    }
}
