//! What stands around a prompt and is no part of it: points, a level, emphasis, and what a copied web page leaves.

use crate::formats::first::draft::Draft;
use crate::formats::first::labels::question_number;
use crate::formats::first::records::vocabulary::difficulty;
use crate::formats::first::text::{after, trim};

const POINTS: [&str; 6] = ["point", "points", "mark", "marks", "pt", "pts"];
/// What a learning platform shows above each question.
const FURNITURE: [&str; 6] =
    ["correct", "incorrect", "not yet answered", "answer saved", "flag question", "question text"];

/// "2 points", "1 / 1 pts".
pub fn is_points(text: &str) -> bool {
    let unit = text.trim_start_matches(|c: char| !c.is_alphabetic());
    text.starts_with(|c: char| c.is_ascii_digit()) && POINTS.iter().any(|known| unit.eq_ignore_ascii_case(known))
}

pub fn is_furniture(line: &str) -> bool {
    let is_score =
        || after(line, "mark").is_some() && line.contains(" out of ") && line.ends_with(|c: char| c.is_ascii_digit());
    is_points(line) || FURNITURE.iter().any(|known| line.eq_ignore_ascii_case(known)) || is_score()
}

pub fn tidy(draft: &mut Draft) {
    let mut text = draft.prompt.as_str();
    if let Some((note, rest)) = leading_note(text).filter(|(note, _)| is_points(note) || difficulty(note).is_some()) {
        (text, draft.difficulty) = (rest, draft.difficulty.or(difficulty(note)));
    }
    for shorten in [without_name, without_points, without_required_star, without_italics] {
        text = shorten(text).map(trim).filter(|rest| !rest.is_empty()).unwrap_or(text);
    }
    if text.len() < draft.prompt.len() {
        draft.prompt = text.into();
    }
}

/// "(2 points) Why?", "[Easy]: Why?".
fn leading_note(text: &str) -> Option<(&str, &str)> {
    let (note, rest) = text.strip_prefix(['(', '['])?.split_once([')', ']'])?;
    Some((note, trim(rest.strip_prefix([':', '.']).unwrap_or(rest)))).filter(|(_, rest)| !rest.is_empty())
}

fn without_name(text: &str) -> Option<&str> {
    question_number(text.starts_with("Question:").then_some(text)?).map(|(_, rest)| rest)
}

/// Only after a finished sentence, since "A touchdown (6 points)" goes on in its options.
fn without_points(text: &str) -> Option<&str> {
    let (rest, note) = text.strip_suffix([')', ']'])?.rsplit_once(['(', '['])?;
    let is_finished = trim(rest).ends_with(['?', '.', ':']) || text.ends_with(']');
    (is_points(note) && is_finished).then_some(rest)
}

/// A web form stars the questions that must be answered.
fn without_required_star(text: &str) -> Option<&str> {
    text.strip_suffix(" *").filter(|rest| rest.ends_with('?'))
}

fn without_italics(text: &str) -> Option<&str> {
    text.strip_prefix('*')?
        .strip_suffix('*')
        .filter(|words| words.starts_with(char::is_alphabetic) && !words.contains('*'))
}
