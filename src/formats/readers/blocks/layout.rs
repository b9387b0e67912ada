//! Works out how a blocks file is laid out, and where each run of options and its answer lies.
//!
//! Any line may look like an answer, so single lines prove nothing. Each possible run gets a score, each stretch
//! between two runs loses points for having an unusual length, and dynamic programming finds the best chain of runs.
//! The layout whose chain scores highest on the start of the file is the file's.

use std::ops::RangeInclusive;

use crate::formats::document::Line;
use crate::formats::meaning::Meaning;
use crate::formats::text::{asks, ends_sentence, has_question_mark, is_number, is_true_and_false};

const SAMPLE_LINES: usize = 240;
const OPTION_COUNTS: RangeInclusive<usize> = 2..=6;

const ANSWERED: i32 = 10;
const UNANSWERED: i32 = 1;
const AFTER_A_PROMPT: i32 = 3;
const PROMPT_AS_OPTION: i32 = -5;
const ODD_OPTION_OUT: i32 = -3;
const UNUSUAL_OPTION_COUNT: i32 = -4;
const LINE_OUT_OF_PLACE: i32 = -3;
const POINTS_OUT_OF_PLACE: i32 = -2;
/// A stretch of any length costs no more than this, so that reading finds its way back after a broken question.
const BROKEN_STRETCH: i32 = -9;
/// Stretches longer than this all cost `BROKEN_STRETCH`.
const LONGEST_STRETCH: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Points {
    None,
    /// After the answer or the explanation, or before the question.
    Elsewhere,
    BeforeAnswer,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub options: usize,
    /// The lines of text from one answer to the next options: explanation, category, prompt.
    pub between: usize,
    pub points: Points,
}

/// Options and their answer, as positions in the list of lines.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub start: usize,
    pub options: usize,
    pub answer: usize,
}

impl Run {
    pub fn option_lines<'a>(&self, lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
        lines.get(self.start..self.start + self.options).unwrap_or_default()
    }
}

pub fn is_answer(text: &str, options: &[&str]) -> bool {
    let meaning = Meaning::of(text, options);
    // A drawn rule repeats without meaning anything.
    let is_rule = text.len() > 3 && !text.contains(char::is_alphanumeric) && text.starts_with(['=', '+', '-']);
    meaning.is_plain() && !is_rule && (meaning.text.is_some() || !text.starts_with('*'))
}

/// How many options end like a question, unless that is the way of them all.
pub fn asking_options(options: &[&str]) -> usize {
    let asking = options.iter().filter(|option| has_question_mark(option)).count();
    if asking * 2 > options.len() { 0 } else { asking }
}

pub fn find(lines: &[Line]) -> (Layout, Vec<Run>) {
    let texts: Vec<&str> = lines.iter().map(|line| line.text).collect();
    let sample = texts.get(..SAMPLE_LINES).unwrap_or(&texts);
    // The likeliest come first, and win a tie.
    let mut best = (i32::MIN, Layout { options: 4, between: 3, points: Points::None });
    for points in [Points::None, Points::Elsewhere, Points::BeforeAnswer] {
        for options in [4, 3, 2, 5] {
            let runs = candidates(sample, options, points);
            for between in [3, 2, 1] {
                let layout = Layout { options, between, points };
                let score = best_chain(sample, &runs, layout).0;
                if score > best.0 {
                    best = (score, layout);
                }
            }
        }
    }
    let layout = best.1;
    (layout, best_chain(&texts, &candidates(&texts, layout.options, layout.points), layout).1)
}

/// Every run that could be one, with its score, in order of its answer's position.
fn candidates(texts: &[&str], usual: usize, points: Points) -> Vec<(Run, i32)> {
    let skipped = usize::from(points == Points::BeforeAnswer);
    let asking: Vec<bool> = texts.iter().map(|text| asks(text)).collect();
    let candidate = |answer: usize, count: usize| {
        let end = answer.checked_sub(skipped)?;
        let start = end.checked_sub(count)?;
        let is_pair = is_true_and_false(texts.get(start..end)?);
        let prompted = *asking.get(start.checked_sub(1)?)? || is_pair;
        if (skipped > 0 && !is_number(texts.get(end)?)) || (count != usual && !prompted) {
            return None;
        }
        let (options, written) = (texts.get(start..end)?, texts.get(answer)?);
        let base = match is_answer(written, options) {
            true => ANSWERED + i32::from(usual == 4),
            false if (count == usual && prompted) || (written.len() == 1 && written.is_ascii()) => UNANSWERED,
            false => return None,
        };
        let score = base
            + AFTER_A_PROMPT * i32::from(prompted)
            + UNUSUAL_OPTION_COUNT * i32::from(count != usual && !is_pair)
            + PROMPT_AS_OPTION * i32::from(asking_options(options) > 0) * if prompted { 1 } else { 2 }
            + ODD_OPTION_OUT * i32::from(has_odd_one_out(options));
        Some((Run { start, options: count, answer }, score))
    };
    (0..texts.len()).flat_map(|answer| OPTION_COUNTS.filter_map(move |count| candidate(answer, count))).collect()
}

/// A sentence before mere words is the end of the prompt, and a number after them is no option either.
fn has_odd_one_out(options: &[&str]) -> bool {
    let sentence = |text: &&str| ends_sentence(text) || text.ends_with(':');
    let first = options.split_first().is_some_and(|(first, rest)| sentence(first) && !rest.iter().any(sentence));
    first
        || options.split_last().is_some_and(|(last, rest)| is_number(last) && !rest.iter().any(|text| is_number(text)))
}

fn stretch_score(stretch: &[&str], usual: RangeInclusive<usize>, points: Option<Points>) -> i32 {
    if stretch.len() > LONGEST_STRETCH {
        return BROKEN_STRETCH;
    }
    let numbers = stretch.iter().filter(|text| is_number(text)).count();
    let (length, misplaced) = match points {
        Some(Points::Elsewhere) => (stretch.len() - numbers, numbers != 1),
        Some(_) => (stretch.len(), numbers > 0),
        None => (stretch.len() - numbers, false),
    };
    let off = usual.start().saturating_sub(length) + length.saturating_sub(*usual.end());
    let score = LINE_OUT_OF_PLACE * i32::try_from(off).unwrap_or(0) + POINTS_OUT_OF_PLACE * i32::from(misplaced);
    score.max(BROKEN_STRETCH)
}

fn best_chain(texts: &[&str], runs: &[(Run, i32)], layout: Layout) -> (i32, Vec<Run>) {
    let stretch = |start: usize, end: usize| texts.get(start..end).unwrap_or_default();
    let (head, tail) = match layout.between {
        3 => (2..=3, 1..=1),
        2 => (1..=3, 0..=1),
        _ => (1..=2, 0..=0),
    };
    // For each run: the best chain that ends with it and the run before it there; and the best chain up to it.
    let mut chains: Vec<(i32, Option<usize>)> = Vec::with_capacity(runs.len());
    let mut leaders: Vec<(i32, usize)> = Vec::with_capacity(runs.len());
    for (index, (run, score)) in runs.iter().enumerate() {
        let mut best = (stretch_score(stretch(0, run.start), head.clone(), None), None);
        let earlier = runs.iter().zip(chains.iter().zip(&leaders)).enumerate().rev();
        for (before, ((other, _), (chain, leader))) in
            earlier.filter(|(_, ((other, _), _))| other.answer + 1 < run.start)
        {
            let between = stretch(other.answer + 1, run.start);
            let far = between.len() > LONGEST_STRETCH;
            let (total, previous) = if far { *leader } else { (chain.0, before) };
            let total = total + stretch_score(between, layout.between..=layout.between, Some(layout.points));
            if total > best.0 {
                best = (total, Some(previous));
            }
            if far {
                break;
            }
        }
        let total = best.0 + score;
        chains.push((total, best.1));
        leaders.push(leaders.last().copied().filter(|leader| leader.0 >= total).unwrap_or((total, index)));
    }
    let endings = runs.iter().zip(&chains).enumerate().map(|(index, ((run, _), chain))| {
        (chain.0 + stretch_score(stretch(run.answer + 1, texts.len()), tail.clone(), Some(layout.points)), index)
    });
    let Some((total, last)) = endings.max() else { return (i32::MIN, Vec::new()) };
    let backwards = std::iter::successors(Some(last), |&index| chains.get(index)?.1);
    let mut chain: Vec<Run> = backwards.filter_map(|index| Some(runs.get(index)?.0)).collect();
    chain.reverse();
    (total, chain)
}
