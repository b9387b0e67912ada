//! A block of questions, and later a block of their answers: after each round, or after the last.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use super::cues::{self, is_question, names_answers};
use super::deck::{Deck, Evidence};
use super::runs::{self, Entry, Run};
use crate::formats::document::Line;
use crate::formats::draft::{Draft, Key};
use crate::formats::fault::LeftOut;
use crate::formats::text::{has_question_mark, trim};

const FEWEST_QUESTIONS: usize = 2;

/// Questions that wait for their answers: their drafts, and the number of each.
type Round = (Range<usize>, Vec<Option<usize>>);

pub fn read(lines: &[Line]) -> Option<Deck> {
    lines.iter().filter(|line| cues::is_second_option(line.text)).nth(lines.len() / 40).is_none().then_some(())?;
    let (runs, below) = runs::find(&lines.iter().flat_map(runs::unpacked).collect::<Vec<_>>());
    let is_headed =
        |run: &Run| run.first().is_some_and(|first| first.above.iter().any(|line| names_answers(line.text)));
    // A title may have the word too.
    let has_headings = runs.iter().skip(1).any(is_headed);
    let mut deck = Deck::of(if has_headings { Evidence::Named } else { Evidence::Against });
    let (mut waiting, mut is_answering): (VecDeque<Round>, _) = (VecDeque::new(), false);
    for run in &runs {
        let asks = run.iter().filter(|entry| entry.asks).count() * 2 > run.len();
        is_answering = !waiting.is_empty() && if has_headings { is_headed(run) || is_answering } else { !asks };
        if is_answering {
            answer(run, &mut waiting, &mut deck);
            is_answering = !waiting.is_empty();
        } else if run.len() < FEWEST_QUESTIONS
            || !(asks || run.iter().all(|entry| entry.number.is_some()) || has_headings)
        {
            for entry in run {
                entry.above.iter().for_each(|line| deck.stray(line.number, line.text));
                deck.stray(entry.line, &entry.text);
            }
        } else {
            let mut start = None;
            for entry in run {
                entry.above.iter().for_each(|line| between(line, &mut deck));
                start = start.or(Some(deck.manuscript.drafts.len()));
                deck.card(entry.line, &entry.text, &[]);
            }
            waiting.push_back((start?..deck.manuscript.drafts.len(), run.iter().map(|entry| entry.number).collect()));
        }
    }
    below.iter().for_each(|line| deck.skip(line.number, line.text));
    Some(deck)
}

/// Whether it is nothing but questions, and too few or too many answers under a heading that says what they are.
/// It has no card to be judged by, but any other reading would hide the slip.
pub fn is_miscounted(deck: &Deck) -> bool {
    let drafts = &deck.manuscript.drafts;
    let is_misfit = |draft: &Draft| matches!(draft.key, Key::LeftOut(_)) && has_question_mark(&draft.prompt);
    deck.evidence == Evidence::Named && deck.strays == 0 && !drafts.is_empty() && drafts.iter().all(is_misfit)
}

/// What stands between a round's questions is none of them.
fn between(line: &Line, deck: &mut Deck) {
    if is_question(line.text) && !cues::names_round(line.text) || cues::numbered(line.text).0.is_some() {
        deck.skip(line.number, line.text);
    } else {
        deck.stray(line.number, line.text);
    }
}

/// In order where they are as many, and else by number. One line too few would shift every answer after it.
fn answer(mut run: &[Entry], waiting: &mut VecDeque<Round>, deck: &mut Deck) {
    while let Some((drafts, numbers)) = Some(run).filter(|run| !run.is_empty()).and_then(|_| waiting.pop_front()) {
        // One block may answer several rounds.
        let mut totals = waiting.iter().take(64).scan(numbers.len(), |total, (_, more)| {
            *total += more.len();
            Some(*total)
        });
        let is_shared = totals.any(|total| total == run.len());
        let (own, rest) = run.split_at(if is_shared { numbers.len() } else { run.len() });
        let by_number: HashMap<usize, &Entry> = own.iter().filter_map(|entry| Some((entry.number?, entry))).collect();
        let is_counted = numbers.iter().all(Option::is_some)
            && by_number.len() == own.len()
            && numbers.iter().flatten().filter(|number| by_number.contains_key(number)).count() * 10 >= own.len() * 9;
        let misfit = LeftOut::KeyDoesNotFit { answers: own.len(), questions: numbers.len() };
        let drafts = deck.manuscript.drafts.get_mut(drafts).unwrap_or_default();
        for (place, (draft, number)) in drafts.iter_mut().zip(&numbers).enumerate() {
            let entry =
                if is_counted { number.and_then(|number| by_number.get(&number).copied()) } else { own.get(place) };
            match entry {
                _ if !is_counted && own.len() != numbers.len() => {
                    draft.key = Key::left_out(&misfit, own.first().map_or(draft.line, |first| first.line));
                }
                Some(entry) => {
                    let repeated = entry.text.strip_prefix(draft.prompt.as_str());
                    let text = repeated.map_or(entry.text.as_str(), |rest| trim(rest).trim_start_matches(['–', ':']));
                    draft.key = Key::Typed(vec![trim(text.strip_prefix("- ").unwrap_or(text)).into()]);
                }
                None => {}
            }
        }
        run = rest;
    }
}
