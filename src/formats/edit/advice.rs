//! Advice on a quiz that reads without fault: repeated questions, a favourite position, too few for Crorepati.

use std::collections::HashMap;

use crate::formats::Reading;
use crate::words::{Message, message};

/// What isn't wrong, but that an author might want to know.
pub fn advice(reading: &Reading) -> Vec<Message> {
    const MOST_REPEATS: usize = 5;
    let questions = reading.questions();
    let mut first_lines = HashMap::new();
    let repeats = questions.iter().zip(&reading.lines).filter_map(|(question, &line)| {
        let first = *first_lines.entry((question.prompt.to_lowercase(), question.fields().answer)).or_insert(line);
        (first != line).then(|| message!("advice-repeat", line = line, first = first))
    });
    let mut advice: Vec<Message> = repeats.take(MOST_REPEATS).collect();
    let times_right = |option| questions.iter().filter(|question| question.right_option() == Some(option)).count();
    let is_shuffled = reading.episode.as_ref().is_some_and(|episode| episode.staging.shuffle);
    if let Some(option) =
        (0..4).find(|&option| questions.len() >= 5 && !is_shuffled && times_right(option) * 5 >= questions.len() * 4)
    {
        advice.push(message!("advice-position", position = option + 1));
    }
    match questions.iter().filter(|question| question.is_one_of_four()).count() {
        _ if questions.is_empty() => {}
        fitting @ ..5 => advice.push(message!("advice-no-crorepati", count = fitting)),
        fitting @ ..15 => advice.push(message!("advice-short-crorepati", count = fitting)),
        _ => {}
    }
    advice
}
