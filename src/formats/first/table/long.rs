//! A table with a row for each option, as a database exports it: the question, one option, and whether that is right.

use super::Row;
use super::headerless::mostly;
use crate::formats::first::draft::{Draft, Key, Manuscript};
use crate::formats::first::records::{Role, is_flag, is_set};

pub struct Long {
    prompt: usize,
    option: usize,
    flag: usize,
    category: Option<usize>,
    explanation: Option<usize>,
}

impl Long {
    pub fn of(header: &[Option<Role>], rows: &[Row]) -> Option<Self> {
        let only = |wanted: &[Role]| {
            let mut columns = (0..).zip(header).filter(|(_, role)| role.is_some_and(|role| wanted.contains(&role)));
            columns.next().filter(|_| columns.next().is_none()).map(|(column, _)| column)
        };
        let long = Self {
            prompt: only(&[Role::Prompt])?,
            option: only(&[Role::Options, Role::Answer])?,
            flag: only(&[Role::Right])?,
            category: only(&[Role::Category]),
            explanation: only(&[Role::Explanation]),
        };
        let has_flags = mostly(rows, |row| row.cells.get(long.flag).is_none_or(is_flag));
        (has_flags && long.questions(rows).count() * 2 <= rows.len()).then_some(long)
    }

    /// The prompt is repeated on each of its rows, or stands on the first alone.
    fn questions<'a>(&self, rows: &'a [Row<'a>]) -> impl Iterator<Item = &'a [Row<'a>]> {
        rows.chunk_by(|above, row| ["", above.text(self.prompt)].contains(&row.text(self.prompt)))
    }

    pub fn read(&self, rows: &[Row], manuscript: &mut Manuscript) {
        for rows in self.questions(rows) {
            let Some(first) = rows.first() else { continue };
            let is_right = |row: &Row| row.cells.get(self.flag).is_some_and(is_set);
            let marked: Vec<usize> =
                (0..).zip(rows).filter_map(|(place, row)| is_right(row).then_some(place)).collect();
            let text = |row: &Row, column: Option<usize>| column.map_or("", |column| row.text(column)).to_owned();
            manuscript.drafts.push(Draft {
                category: text(first, self.category),
                prompt: first.text(self.prompt).into(),
                options: rows.iter().map(|row| row.text(self.option).into()).collect(),
                key: Key::marked(&marked, first.line),
                feedback: rows.iter().map(|row| text(row, self.explanation)).enumerate().collect(),
                ..Draft::at(first.line)
            });
        }
    }
}
