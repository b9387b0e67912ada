//! A reading as cards. A question that was left out is one too, with as much as was read of it.

use std::sync::Arc;

use super::json::Loose;
use crate::episode::{Card, Deck, Editable, Fields, Group, Leftovers, Problem, Severity, Unfinished};
use crate::formats::{self, Format, Reading};

/// The warnings that some of the author's words are in no question.
const WORDS_SKIPPED: [&str; 3] = ["skipped-text", "spare-line", "too-many-columns"];
const LONGEST_QUOTE: usize = 2000;

/// `reading` is that of `text`.
pub fn cards(text: &Editable, reading: &Reading) -> Deck {
    let (mut title, mut staging) = match (&reading.episode, loose(reading)) {
        (Some(episode), _) => (episode.title.clone(), episode.staging.clone()),
        (None, Some(loose)) => loose.title_and_staging(),
        (None, None) => (reading.title.clone(), Default::default()),
    };
    if title.trim().is_empty() || (title == formats::UNTITLED && !text.text.contains(&title)) {
        title.clone_from(&text.title);
    }
    staging.shuffle |= text.shuffle;
    Deck::new(title, staging, reading.questions(), &leftovers(reading, usize::MAX), &reading.missing)
}

/// The first so many of those that were left out.
pub fn leftovers(reading: &Reading, most: usize) -> Leftovers {
    if reading.unfinished.is_empty() {
        return Leftovers::default();
    }
    // The reader of our JSON stops at a question's first fault.
    let loose = loose(reading).map(|loose| loose.questions);
    let loose = loose.filter(|all| all.len() == reading.lines.len() + reading.unfinished.len()).unwrap_or_default();
    let lines: Vec<&str> = reading.text.as_deref().unwrap_or_default().lines().collect();
    let card = |(index, Unfinished { position, line, fields, lack }): (usize, &Unfinished)| {
        let mut card = Card::from(loose.get(index + position).unwrap_or(fields).clone());
        if Fields::from(&card) == Fields::default() && loose.is_empty() {
            let next = [reading.unfinished.get(index + 1).map(|next| &next.line), reading.lines.get(*position)];
            card.prompt = quote(&lines, *line, next.into_iter().flatten().copied().min());
        }
        // What is said of the whole file is no news on each of its cards.
        card.left_out = reading.doubt.is_empty().then(|| (*line, lack.clone()));
        (*position, Arc::new(card))
    };
    Leftovers::new(reading.unfinished.iter().enumerate().take(most).map(card).collect(), &reading.media)
}

/// The problems that stand for words which are on no card.
pub fn uncarded(reading: &Reading) -> Vec<Group> {
    let is_error = |problem: &Problem| problem.severity == Severity::Error;
    let errors = reading.problems.iter().filter(|problem| is_error(problem)).count();
    let is_lost = |problem: &&Problem| {
        WORDS_SKIPPED.contains(&problem.code) || (is_error(problem) && errors > reading.unfinished.len())
    };
    Group::gather(&reading.problems.iter().filter(is_lost).cloned().collect::<Vec<_>>())
}

fn loose(reading: &Reading) -> Option<Loose> {
    let is_wanted = reading.episode.is_none() || (reading.format == Format::Json && !reading.unfinished.is_empty());
    Loose::read(reading.text.as_ref().filter(|_| is_wanted)?)
}

/// Where nothing of a question could be read, its author still has the lines to work from.
fn quote(lines: &[&str], start: u32, end: Option<u32>) -> String {
    let count = end.map_or(usize::MAX, |end| end.saturating_sub(start).max(1) as usize);
    let own = lines.get((start as usize).saturating_sub(1)..).unwrap_or_default().iter().take(count);
    own.flat_map(|line| line.chars().chain(['\n'])).take(LONGEST_QUOTE).collect::<String>().trim().into()
}
