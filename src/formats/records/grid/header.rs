//! Finds a table's header among its first rows, and what each column is for.

use super::headerless::{like_a_prompt, option};
use super::row::Row;
use crate::formats::label::Label;
use crate::formats::meaning::Meaning;
use crate::formats::text::{asks, has_question_mark};
use crate::formats::vocabulary::{Role, Roles, sides};

/// How far down a header is looked for.
pub const TOP_ROWS: usize = 30;

/// The header's position, and the role of each column.
pub fn find(rows: &[Row], roles: &mut Roles) -> Option<(usize, Vec<Option<Role>>)> {
    rows.iter().take(TOP_ROWS).enumerate().find_map(|(position, row)| {
        let mut header = named_columns(row, roles);
        name_sides(row, &mut header);
        name_from_above(row, position.checked_sub(1).and_then(|above| rows.get(above)), &mut header);
        let (counts, below) = (Counts::of(&header), rows.get(position + 1..)?);
        // "Question, Answer, Repeat" may be a title, above lines that have no cells.
        let has_rows = below.is_empty() || below.iter().take(TOP_ROWS).any(|row| row.filled() > 1);
        (is_header(row, &header, counts) && has_rows).then(|| name_unknown_columns(row, below, &mut header, counts))?;
        Some((position, header))
    })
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
            answers: count(|role| matches!(role, Role::Answer | Role::Right | Role::Also)),
            options: count(|role| matches!(role, Role::Option(_) | Role::Options | Role::Wrong)),
        }
    }
}

fn is_header(row: &Row, header: &[Option<Role>], Counts { prompts, answers, options }: Counts) -> bool {
    /// The prompt, and one more.
    const MOST_UNKNOWN: usize = 2;
    let cells = || (0..row.width()).map(|column| row.text(column));
    // "MCQ" heads a column of prompts, but beside a prompt it is that question's kind.
    let known = cells().zip(header).filter(|(_, role)| role.is_some());
    if cells().take(3).any(|cell| has_question_mark(cell) && cell.contains(' '))
        && known.clone().all(|(name, _)| name.len() < 6)
    {
        return false;
    }
    if prompts > 0 {
        // "4, 2, 6, B" are a question's own options and answer. Names for options count from the first.
        let is_first = |role: &Role| matches!(role, Role::Option(Label { value: 1, .. }) | Role::Options | Role::Wrong);
        return answers > 0 || (options > 1 && header.iter().flatten().any(is_first));
    }
    // A question's options may be "A" and "B" too, so here nothing may look like a prompt.
    let is_mostly_known = row.filled() <= answers + options + MOST_UNKNOWN && header.last() != Some(&None);
    let has_prompt = row.text(0).contains(' ') || cells().any(asks);
    let is_worded = known.clone().any(|(name, role)| matches!(role, Some(Role::Option(_))) && name.len() > 3);
    answers > 0 && options > 1 && (is_mostly_known || is_worded) && !has_prompt
}

/// Columns with names we don't know are what the header otherwise lacks.
fn name_unknown_columns(names: &Row, rows: &[Row], header: &mut [Option<Role>], counts: Counts) {
    let answer = header.iter().position(|role| role.is_some_and(Role::is_answer)).unwrap_or(0);
    let mut unknown: Vec<_> = header
        .iter_mut()
        .enumerate()
        .filter(|(column, role)| role.is_none() && !names.text(*column).is_empty())
        .collect();
    let likeliest = unknown.iter().enumerate().rev().max_by_key(|(_, (column, _))| like_a_prompt(rows, *column));
    if let Some((place, _)) = likeliest.filter(|_| counts.prompts == 0) {
        *unknown.remove(place).1 = Some(Role::Prompt);
    }
    // Options are what the answers name, or are named alike. An author and a date are neither.
    let texts = |row| unknown.iter().map(|(column, _)| Row::text(row, *column)).collect::<Vec<_>>();
    let stems: Vec<_> = texts(names).into_iter().map(|name| name.trim_end_matches(char::is_numeric)).collect();
    let are_named =
        rows.iter().take(TOP_ROWS).filter(|row| Meaning::of(row.text(answer), &texts(row)).is_plain()).count() * 2
            > rows.len().min(TOP_ROWS);
    if counts.options == 0
        && counts.answers == 1
        && (are_named || (stems.len() > 1 && stems.iter().all(|stem| Some(stem) == stems.first())))
    {
        unknown.into_iter().enumerate().for_each(|(place, (_, role))| *role = Some(option(place)));
    }
}

/// A template may say under each name what belongs there: "Text for option 1 (required)".
pub fn is_guide(row: &Row, names: &Row) -> bool {
    let describes = |&column: &usize| {
        let (text, name) = (row.text(column).to_lowercase(), names.text(column).to_lowercase());
        text.contains("required")
            || text.contains("optional")
            || (name.len() > 3 && text.len() > name.len() && text.contains(&name))
    };
    (0..row.width()).filter(describes).count() * 2 > row.filled()
}

fn named_columns(row: &Row, roles: &mut Roles) -> Vec<Option<Role>> {
    let mut last = None;
    let role = |column| {
        last = match row.text(column) {
            // One "Options" may head several columns, as a merged cell does.
            "" => last.filter(|&role| role == Role::Options),
            name if is_name(name) => roles.of_field(name),
            _ => None,
        };
        last
    };
    (0..row.width()).map(role).collect()
}

/// The front and the back of a card.
fn name_sides(row: &Row, header: &mut [Option<Role>]) {
    let names = (0..row.width()).map(|column| row.text(column));
    let Some((front, back)) = sides(names).filter(|_| !header.contains(&Some(Role::Prompt))) else { return };
    let has_answer = header.iter().any(|role| role.is_some_and(Role::is_answer));
    for (column, role) in header.iter_mut().enumerate() {
        if column == front || (column == back && !has_answer) {
            *role = Some(if column == front { Role::Prompt } else { Role::Answer });
        }
    }
}

/// A template may leave the columns for right answers without names, under one heading in the row above.
fn name_from_above(row: &Row, above: Option<&Row>, header: &mut [Option<Role>]) {
    let Some(above) = above.filter(|_| matches!(Counts::of(header), Counts { answers: 0, options: 2.., .. })) else {
        return;
    };
    let mut is_under = false;
    for (column, role) in header.iter_mut().enumerate() {
        is_under = row.text(column).is_empty() && (is_under || above.text(column).to_lowercase().contains("correct"));
        *role = if is_under { Some(Role::Right) } else { *role };
    }
}

/// What has a value ("Answer: B") or asks something names no column.
fn is_name(text: &str) -> bool {
    let has_value = text.split('(').next().is_some_and(|name| name.contains(": "));
    let asks = text.ends_with('?') && text.contains(' ');
    !(has_value || asks)
}
