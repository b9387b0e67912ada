//! An answer key after the questions: "1. B" a line, "1-B, 2-C" on one line, or just the answers in order.

use super::field::field;
use super::tokens::{Kind, Token};
use crate::formats::first::labels::{self, option_label, question_number, serials};
use crate::formats::first::records::{Role, Roles};
use crate::formats::first::table::MOST_COLUMNS;
use crate::formats::first::text::is_number;

/// How many lines may stand between two entries, set off by blank ones.
const LONGEST_REMARK: usize = 3;

pub struct KeyEntry {
    pub number: Option<usize>,
    pub answer: String,
    pub explanation: String,
    pub line: u32,
}

impl KeyEntry {
    fn new(number: Option<usize>, answer: &str, token: &Token) -> Self {
        Self { number, answer: answer.into(), explanation: String::new(), line: token.line.number }
    }
}

/// Reads the key that `tokens` starts with, and says how many of them it took.
/// Without a heading, only lines that give a number and a letter count.
pub fn read(tokens: &[Token], headed: bool) -> (Vec<KeyEntry>, usize) {
    let mut entries: Vec<KeyEntry> = Vec::new();
    let (mut taken, mut last_line) = (0, 0);
    while let Some((token, below)) = tokens.get(taken..).and_then(<[_]>::split_first) {
        let is_subheading = entries.is_empty() && token.kind == Kind::Field(Role::Answer) && token.text().is_empty();
        let is_passed = token.line.number == last_line || token.kind == Kind::Divider || (headed && is_subheading);
        if !is_passed && !read_line(token, below, headed, &mut entries) {
            break;
        }
        (taken, last_line) = (taken + 1, token.line.number);
    }
    serials::strip(entries.iter_mut().filter(|entry| entry.number.is_none()).map(|entry| &mut entry.answer));
    (entries, taken)
}

/// Returns whether the line is part of the key.
fn read_line(token: &Token, below: &[Token], headed: bool, entries: &mut Vec<KeyEntry>) -> bool {
    let entry = |number, answer| KeyEntry::new(number, answer, token);
    let text = without_markup(token);
    let pairs = pairs(token.line.text);
    if !pairs.is_empty() {
        entries.extend(pairs.into_iter().map(|(number, answer)| entry(Some(number), answer)));
    } else if headed && text.starts_with('|') {
        let row = table_row(text).into_iter();
        entries.extend(
            row.map(|(number, answer, why)| KeyEntry { explanation: why.into(), ..entry(Some(number), answer) }),
        );
    } else if let Some((Some(number), answer)) = question_number(text) {
        let Some(answer) = numbered_answer(answer, below, headed) else { return false };
        entries.push(entry(Some(number), answer));
    } else if let Some(last) = entries.last_mut().filter(|last| last.number.is_some()) {
        return add_to_entry(last, token, below, headed);
    } else if headed && token.kind != Kind::Heading && !(opens_with_options(below) && token.kind == Kind::Text) {
        let letters: Vec<&str> = words(text).collect();
        let answers = if letters.iter().all(|word| word.len() == 1) { letters } else { vec![text] };
        entries.extend(answers.into_iter().map(|answer| entry(None, answer)));
    } else {
        return false;
    }
    true
}

fn without_markup<'a>(token: &'a Token) -> &'a str {
    token.whole.trim_start_matches(['-', '*', '#', ' '])
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ']).filter(|word| !word.is_empty())
}

/// If so, the line above them is a question, and the key has ended.
fn opens_with_options(tokens: &[Token]) -> bool {
    tokens.first().is_some_and(|first| first.kind.is_first_option())
}

/// The answer in what follows a number, unless that is a question.
fn numbered_answer<'a>(text: &'a str, below: &[Token], headed: bool) -> Option<&'a str> {
    let is_answered_below = headed && below.first().is_some_and(|next| next.kind == Kind::Field(Role::Answer));
    let is_answer = !text.is_empty() && (headed || option_label(text).is_some());
    if opens_with_options(below) || !(is_answer || is_answered_below) {
        return None;
    }
    let named = if text.contains(':') { field(text, &mut Roles::default()) } else { None };
    Some(named.filter(|(role, value)| *role == Role::Answer && !value.is_empty()).map_or(text, |(_, value)| value))
}

/// Returns whether a line below an entry is its answer or its explanation.
fn add_to_entry(entry: &mut KeyEntry, token: &Token, below: &[Token], headed: bool) -> bool {
    let line = token.line.number;
    let is_just_below = line <= entry.line + 2;
    let key_goes_on = below.iter().take(LONGEST_REMARK).any(|later| matches!(later.kind, Kind::Question(Some(_))));
    match token.kind {
        Kind::Field(Role::Answer) if headed && is_just_below && !token.text().is_empty() => {
            (entry.answer, entry.line) = (token.text().into(), line)
        }
        Kind::Field(Role::Explanation) => entry.explanation = token.text().into(),
        Kind::Text if headed && !opens_with_options(below) && (!token.line.after_break || key_goes_on) => {
            entry.explanation.extend([" ", without_markup(token)])
        }
        _ => return false,
    }
    true
}

/// "| 4 | B | Why |", or several entries side by side: "| 4 | B | 9 | A, C |".
fn table_row(text: &str) -> Vec<(usize, &str, &str)> {
    let cells: Vec<&str> = text.split('|').skip(1).take(MOST_COLUMNS).map(str::trim).collect();
    let number = |cell: &str| cell.trim_matches(['Q', '.']).parse::<usize>().ok();
    let lists_letters = |cell: &str| !cell.is_empty() && words(cell).all(|word| word.len() == 1 && !is_number(word));
    let is_side_by_side =
        matches!(*cells, [_, _, third, fourth, ..] if number(third).is_some() && lists_letters(fourth));
    let entries = cells.chunks(if is_side_by_side { 2 } else { MOST_COLUMNS });
    entries
        .filter_map(|cells| Some((number(cells.first()?)?, *cells.get(1)?, cells.get(2).copied().unwrap_or_default())))
        .collect()
}

/// The pairs of a line that holds nothing but numbers, each with one letter.
fn pairs(text: &str) -> Vec<(usize, &str)> {
    let mut words = text
        .split(|c: char| !c.is_alphanumeric())
        .map(|word| word.strip_prefix('Q').unwrap_or(word))
        .filter(|word| !word.is_empty());
    let mut pairs = Vec::new();
    while let Some(word) = words.next() {
        let digits = word.trim_end_matches(char::is_alphabetic);
        let answer = if is_number(word) { words.next() } else { word.get(digits.len()..) };
        let is_letter =
            |answer: &&str| answer.chars().nth(1).is_none() && answer.chars().next().and_then(labels::letter).is_some();
        match digits.parse().ok().zip(answer.filter(is_letter)) {
            Some(pair) => pairs.push(pair),
            None => return Vec::new(),
        }
    }
    pairs
}

/// "Answers: 1-B, 2-C" or "Answers: B, C".
pub fn on_one_line(token: &Token) -> Vec<KeyEntry> {
    if words(token.text()).all(|word| matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic())) {
        return words(token.text()).map(|letter| KeyEntry::new(None, letter, token)).collect();
    }
    pairs(token.text()).into_iter().map(|(number, answer)| KeyEntry::new(Some(number), answer, token)).collect()
}
