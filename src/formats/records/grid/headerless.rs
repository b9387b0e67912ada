//! Works out what the columns of a table with no header are, from what they hold.

use std::collections::HashSet;

use super::row::{Row, mostly, sample};
use crate::formats::label::{Alphabet, Label};
use crate::formats::meaning::Meaning;
use crate::formats::records::packed::unpack;
use crate::formats::source::opened::MOST_COLUMNS;
use crate::formats::text::{asks, is_number};
use crate::formats::vocabulary::{Role, difficulty, truth};

/// The prompt is in one of the first few columns.
const PROMPT_COLUMNS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    /// In each row's last cell, however many options the row has.
    Last,
    Column(usize),
    Nowhere,
}

pub struct Columns {
    prompt: usize,
    answer: Answer,
    /// Another column could be the answer just as well.
    pub is_doubtful: bool,
}

/// The roles where all the options share a cell: a prompt, then that cell and the answer, which is last.
pub fn packed(rows: &[Row]) -> Option<Vec<Role>> {
    let fits = |row: &Row, prompt: usize| {
        let options = unpack(row.text(prompt + 1));
        let is_answered = Meaning::of(row.text(prompt + 2), &options).is_something();
        row.width() == prompt + 3 && options.len() > 1 && is_answered
    };
    let prompt = [0, prompt_column(rows)].into_iter().find(|&prompt| mostly(rows, |row| fits(row, prompt)))?;
    let before = |column| if mostly(rows, |row| is_number(row.text(column))) { Role::Aside } else { Role::Category };
    Some((0..prompt).map(before).chain([Role::Prompt, Role::Options, Role::Right]).collect())
}

/// The roles where "correct" or "incorrect" follows each option, as in Blackboard: the kind, a prompt, then the pairs.
pub fn flagged(rows: &[Row]) -> Option<Vec<Role>> {
    let is_flag = |text: &str| ["correct", "incorrect"].iter().any(|flag| text.eq_ignore_ascii_case(flag));
    let pair = |place| [option(place), Role::Right];
    mostly(rows, |row| is_flag(row.text(3)) && is_flag(row.text(5)))
        .then(|| [Role::Aside, Role::Prompt].into_iter().chain((0..MOST_COLUMNS / 2).flat_map(pair)).collect())
}

pub fn option(place: usize) -> Role {
    Role::Option(Label { alphabet: Alphabet::Latin, value: place + 1 })
}

/// How well a column does as the answer. The fields are in order of their weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    answered: usize,
    /// Numbers may be points or levels, but letters and an option's text can only be answers.
    by_words: bool,
    /// Rows with no lone number among their options, which would be points or the real answer.
    even: usize,
}

/// Asking counts most, then length, and of two long columns the earlier wins.
pub fn like_a_prompt(rows: &[Row], column: usize) -> usize {
    const ASKS: usize = 200;
    let long_enough = 40 - 5 * column.min(PROMPT_COLUMNS);
    sample(rows)
        .iter()
        .map(|row| ASKS * usize::from(asks(row.text(column))) + row.text(column).len().min(long_enough))
        .sum()
}

fn prompt_column(rows: &[Row]) -> usize {
    (0..PROMPT_COLUMNS).rev().max_by_key(|&column| like_a_prompt(rows, column)).unwrap_or(0)
}

/// Whether a column of digits is one more option. Options never repeat in a row, while a position would now and then
/// be the same digit as an option: here several rows gave it the chance.
fn is_last_option(rows: &[Row], prompt: usize) -> bool {
    const ENOUGH_CHANCES: usize = 4;
    let digits = |row: &Row| -> Vec<usize> {
        (prompt + 1..row.width()).filter_map(|column| row.text(column).parse().ok()).collect()
    };
    let mut chances = 0;
    for digits in rows.iter().map(digits) {
        let Some((last, others)) = digits.split_last() else { continue };
        if others.contains(last) {
            return false;
        }
        chances += usize::from(others.iter().any(|digit| (1..=others.len()).contains(digit)));
    }
    chances >= ENOUGH_CHANCES
}

impl Columns {
    pub fn of(rows: &[Row]) -> Self {
        let rows = sample(rows);
        let prompt = prompt_column(rows);
        let with = |answer| Self { prompt, answer, is_doubtful: false };
        let width = rows.iter().map(Row::width).max().unwrap_or(0);
        // After two options or more, straight after the prompt, or last.
        let places = (prompt + 3..width).map(Answer::Column).chain([Answer::Column(prompt + 1), Answer::Last]);
        let scored: Vec<(Fit, Answer)> = places.map(|answer| (with(answer).fit(rows), answer)).collect();
        // A heading has a row to itself, and no answer.
        let asked = || rows.iter().filter(|row| row.filled() > 1);
        let questions = asked().count();
        let best = scored.iter().max_by_key(|(fit, _)| *fit).filter(|(fit, _)| fit.answered * 3 >= questions * 2);
        let Some(&(fit, answer)) = best else { return with(Answer::Nowhere) };
        let disagrees = |other: Answer| asked().any(|row| with(answer).answer(row) != with(other).answer(row));
        let doubtful = scored.iter().any(|&(rival, other)| rival.answered == fit.answered && disagrees(other));
        // Among small numbers, one more may as well be an option as an answer.
        let is_small = |row: &Row, column| row.text(column).len() == 1 && is_number(row.text(column));
        let blends_in =
            !fit.by_words && mostly(rows, |row| (prompt + 1..row.width()).all(|column| is_small(row, column)));
        if blends_in && is_last_option(rows, prompt) {
            return with(Answer::Nowhere);
        }
        Self { is_doubtful: doubtful || blends_in, ..with(answer) }
    }

    /// Whether the first row is a header in words that we don't know: it alone neither asks nor has an answer.
    pub fn is_header(&self, first: &Row) -> bool {
        let is_answered = self.meaning(first).is_some_and(Meaning::is_plain);
        self.answer != Answer::Nowhere
            && !is_answered
            && first.texts().all(|text| !asks(text) && text.split(' ').nth(2).is_none())
    }

    /// A price list has columns too, and now and then a small number that could be an answer.
    pub fn are_questions(&self, rows: &[Row]) -> bool {
        let rows = sample(rows);
        let is_sentence = |text: &str| text.split(' ').nth(3).is_some() || (!text.is_ascii() && text.len() > 20);
        let has_words =
            |row: &Row| self.options(row).filter(|&column| row.text(column).contains(char::is_alphabetic)).count() > 1;
        // Stock and colours come again and again, as options don't.
        let options = || {
            rows.iter()
                .flat_map(|row| self.options(row).map(|column| row.text(column)))
                .filter(|text| !text.is_empty() && truth(text).is_none())
        };
        let are_varied = || options().collect::<HashSet<_>>().len() * 3 >= options().count() * 2;
        rows.iter().filter(|row| asks(row.text(self.prompt))).count() * 4 >= rows.len()
            || (self.fit(rows).by_words
                && mostly(rows, |row| row.text(self.prompt).contains(|c: char| c.is_alphabetic() || c == '=')))
            || (mostly(rows, |row| is_sentence(row.text(self.prompt)) && has_words(row)) && are_varied())
    }

    fn fit(&self, rows: &[Row]) -> Fit {
        // "A) Venus" before "B) Mars" is the first option, and no answer.
        let names_option = |meaning: &Meaning| meaning.is_plain();
        let answers = || rows.iter().filter_map(|row| self.meaning(row)).filter(names_option);
        let numbers = |row: &Row| self.options(row).filter(|&column| is_number(row.text(column))).count();
        Fit {
            answered: answers().count(),
            by_words: answers().filter(|meaning| meaning.number.is_none()).count() * 2 > rows.len(),
            even: rows.iter().filter(|row| numbers(row) != 1).count(),
        }
    }

    fn answer_column(&self, row: &Row) -> Option<usize> {
        match self.answer {
            Answer::Last => row.width().checked_sub(1),
            Answer::Column(column) => Some(column),
            Answer::Nowhere => None,
        }
    }

    fn answer<'a>(&self, row: &'a Row) -> Option<&'a str> {
        Some(row.text(self.answer_column(row)?))
    }

    fn options(&self, row: &Row) -> std::ops::Range<usize> {
        // "#…" after the options is a comment on them.
        let last = row.text(row.width().saturating_sub(1));
        let end = row.width() - usize::from(last.starts_with('#') && last.split(' ').nth(3).is_some());
        match self.answer_column(row) {
            Some(column) if column == self.prompt + 1 => column + 1..end,
            column => self.prompt + 1..column.unwrap_or(end),
        }
    }

    fn meaning(&self, row: &Row) -> Option<Meaning> {
        let options: Vec<&str> = self.options(row).map(|column| row.text(column)).collect();
        Some(Meaning::of(self.answer(row).filter(|_| options.len() > 1)?, &options))
    }

    pub fn role(&self, row: &Row, column: usize) -> Role {
        let options = self.options(row);
        match column {
            _ if column == self.prompt => Role::Prompt,
            _ if Some(column) == self.answer_column(row) => Role::Right,
            _ if options.contains(&column) => option(column - options.start),
            _ if is_number(row.text(column)) => Role::Aside,
            _ if difficulty(row.text(column)).is_some() => Role::Difficulty,
            _ if column < self.prompt => Role::Category,
            _ => Role::Explanation,
        }
    }
}
