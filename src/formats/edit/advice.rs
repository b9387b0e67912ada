//! The advice that the editor gives.

use std::collections::HashMap;

use super::reading::questions;
use crate::formats::Reading;

/// What isn't wrong, but that an author might want to know.
pub fn advice(reading: &Reading) -> Vec<String> {
    const MOST_REPEATS: usize = 5;
    let questions = questions(reading);
    let mut first_lines = HashMap::new();
    let repeats = questions.iter().zip(&reading.lines).filter_map(|(question, &line)| {
        let first = *first_lines.entry((question.prompt.to_lowercase(), &question.answer)).or_insert(line);
        (first != line).then(|| format!("The question on line {line} repeats the one on line {first}."))
    });
    let mut advice: Vec<String> = repeats.take(MOST_REPEATS).collect();
    let times_right = |option| questions.iter().filter(|question| question.right_option() == option).count();
    let is_shuffled = reading.episode.as_ref().is_some_and(|episode| episode.staging.shuffle);
    if let Some(option) =
        (0..4).find(|&option| questions.len() >= 5 && !is_shuffled && times_right(option) * 5 >= questions.len() * 4)
    {
        advice.push(format!("The right answer is nearly always in position {}. Players will notice.", option + 1));
    }
    match questions.iter().filter(|question| question.options.len() == 4).count() {
        _ if questions.is_empty() => {}
        fitting @ ..5 => {
            advice.push(format!("Crorepati needs five questions with four options each, and this has {fitting}."))
        }
        fitting @ ..15 => advice.push(format!(
            "A full game of Crorepati needs fifteen questions with four options each, and this has {fitting}."
        )),
        _ => {}
    }
    advice
}
