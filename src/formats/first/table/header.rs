//! Finds a table's header among its first rows, and what each column is for.

use super::{Row, TOP_ROWS};
use crate::formats::first::labels::{Alphabet, Label};
use crate::formats::first::records::{Role, Roles};
use crate::formats::first::text::{asks, has_question_mark};

/// The header's position, and the role of each column.
pub fn find_header(rows: &[Row], roles: &mut Roles) -> Option<(usize, Vec<Option<Role>>)> {
    rows.iter().take(TOP_ROWS).enumerate().find_map(|(position, row)| Some((position, header(row, roles)?)))
}

/// How many columns a header has of each kind.
#[derive(Clone, Copy)]
struct Counts {
    prompts: usize,
    answers: usize,
    options: usize,
}

impl Counts {
    fn of(header: &[Option<Role>]) -> Self {
        let count = |test: fn(Role) -> bool| header.iter().flatten().filter(|&&role| test(role)).count();
        Self {
            prompts: count(|role| matches!(role, Role::Prompt | Role::Name)),
            answers: count(|role| matches!(role, Role::Answer | Role::Right)),
            options: count(|role| matches!(role, Role::Option(_) | Role::Options | Role::Wrong)),
        }
    }
}

fn header(row: &Row, roles: &mut Roles) -> Option<Vec<Option<Role>>> {
    let mut header = named_columns(row, roles);
    let counts = Counts::of(&header);
    is_header(row, &header, counts).then(|| {
        name_unknown_columns(row, &mut header, counts);
        header
    })
}

fn is_header(row: &Row, header: &[Option<Role>], Counts { prompts, answers, options }: Counts) -> bool {
    /// The prompt, and one more.
    const MOST_UNKNOWN: usize = 2;
    let cells = || (0..row.width()).map(|column| row.text(column));
    // "MCQ" heads a column of prompts, but beside a prompt it is that question's kind.
    if cells().any(|cell| cell.eq_ignore_ascii_case("mcq")) && cells().any(has_question_mark) {
        return false;
    }
    if prompts > 0 {
        return answers > 0 || options > 1;
    }
    // A question's options may be "A" and "B" too, so here nothing may look like a prompt.
    let is_mostly_known = row.filled() <= answers + options + MOST_UNKNOWN && header.last() != Some(&None);
    let has_prompt = row.text(0).contains(' ') || cells().any(asks);
    answers > 0 && options > 1 && is_mostly_known && !has_prompt
}

/// Columns with names we don't know are what the header otherwise lacks.
fn name_unknown_columns(row: &Row, header: &mut [Option<Role>], counts: Counts) {
    let unknown =
        header.iter_mut().enumerate().filter(|(column, role)| role.is_none() && !row.text(*column).is_empty());
    for (place, (_, role)) in unknown.enumerate() {
        if counts.prompts == 0 && place == 0 {
            *role = Some(Role::Prompt);
        } else if counts.options == 0 && counts.answers == 1 {
            *role = Some(Role::Option(Label { alphabet: Alphabet::Latin, place }));
        }
    }
}

fn named_columns(row: &Row, roles: &mut Roles) -> Vec<Option<Role>> {
    let mut last = None;
    let role = |column| {
        last = match row.text(column) {
            // One "Options" may head several columns, as a merged cell does.
            "" => last.filter(|&role| role == Role::Options),
            name if is_name(name) => roles.of(name),
            _ => None,
        };
        last
    };
    (0..row.width()).map(role).collect()
}

/// What has a value ("Answer: B") or asks something names no column.
fn is_name(text: &str) -> bool {
    let has_value = text.split('(').next().is_some_and(|name| name.contains(": "));
    let asks = text.ends_with('?') && text.contains(' ');
    !(has_value || asks)
}
