//! Finds the answers under a header that has no name for them that we know.

use super::Row;
use super::headerless::{SAMPLE_ROWS, mostly};
use crate::formats::first::labels::Alphabet;
use crate::formats::first::marks::unmarked;
use crate::formats::first::meaning::Meaning;
use crate::formats::first::records::Role;

/// The one unknown column whose cells name an option. Letters and texts go before numbers, which could be points.
pub fn answer_column(header: &[Option<Role>], rows: &[Row]) -> Option<usize> {
    let columns = |test: fn(Option<Role>) -> bool| -> Vec<usize> {
        (0..).zip(header).filter_map(|(column, role)| test(*role).then_some(column)).collect()
    };
    let options = columns(|role| matches!(role, Some(Role::Option(_) | Role::OptionZero | Role::Options)));
    let is_marked = |row: &Row| options.iter().any(|&column| unmarked(row.text(column)).is_some());
    let is_answered = !columns(|role| matches!(role, Some(Role::Answer | Role::Right | Role::Wrong))).is_empty();
    if is_answered || options.len() < 2 || mostly(rows, is_marked) {
        return None;
    }
    let meaning = |row: &Row, column: usize| {
        let texts: Vec<&str> = options.iter().map(|&option| row.text(option)).collect();
        Meaning::of(row.text(column), &texts, Alphabet::Latin)
    };
    let by_words = |&column: &usize| {
        let is_worded = |own: Meaning| own.is_something() && own.number.is_none() && !own.stray_words;
        mostly(rows, |row| is_worded(meaning(row, column)))
    };
    let by_numbers = |&column: &usize| {
        let filled = || rows.iter().take(SAMPLE_ROWS).filter(move |row| !row.text(column).is_empty());
        // Numbers that never fall count the rows, or give each the same points.
        let varies = !filled().map(|row| row.text(column)).is_sorted();
        let is_filled = mostly(rows, |row| !row.text(column).is_empty());
        varies && is_filled && filled().all(|row| meaning(row, column).is_something())
    };
    let unknown = columns(|role| role.is_none());
    let worded: Vec<usize> = unknown.iter().copied().filter(by_words).collect();
    let fitting = if worded.is_empty() { unknown.into_iter().filter(by_numbers).collect() } else { worded };
    if let [only] = *fitting { Some(only) } else { None }
}
