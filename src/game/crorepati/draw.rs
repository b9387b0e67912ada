//! Which questions a game of Crorepati asks, and the ladder that they climb.

use crate::episode::{Difficulty, Episode, Ladder, OwnLadder, Question};
use crate::game::{CannotDeal, Chance, Memory, Setup};

const FEWEST_QUESTIONS: usize = 5;

/// How many of its questions a game would never ask.
pub fn skipped(episode: &Episode) -> usize {
    episode.count() - episode.count_of_four()
}

/// How many rungs a game of this episode has, and how many its full ladder has.
pub fn rungs(episode: &Episode) -> Result<(usize, usize), CannotDeal> {
    let full = Ladder::new(&episode.staging.ladder.clone().unwrap_or_default(), usize::MAX).prizes.len();
    match episode.count_of_four() {
        ..FEWEST_QUESTIONS => Err(CannotDeal::TooFewForCrorepati),
        fitting => Ok((fitting.min(full), full)),
    }
}

pub fn draw(
    episode: &Episode,
    setup: &Setup,
    memory: &Memory,
    chance: &mut Chance,
) -> Result<(Vec<Question>, OwnLadder), CannotDeal> {
    let (rungs, _) = rungs(episode)?;
    let pool: Vec<&Question> = episode.questions().iter().filter(|question| question.is_one_of_four()).collect();
    let drawn = if pool.len() == rungs { pool } else { easy_to_hard(&pool, rungs, memory, chance) };
    let mut ladder = episode.staging.ladder.clone().unwrap_or_default();
    ladder.currency = ladder.currency.or_else(|| setup.currency.clone());
    if ladder.prizes.is_none() {
        let prizes: Option<Vec<u64>> = drawn.iter().map(|question| question.prize).collect();
        ladder.prizes = prizes.map(distinct).filter(|prizes| prizes.len() == rungs);
    }
    Ok((drawn.into_iter().cloned().collect(), Ladder::new(&ladder, rungs).into()))
}

/// For each question that was drawn, the one nearest to it in grade that wasn't. There are none if all were drawn.
pub fn spares(episode: &Episode, drawn: &[Question], memory: &Memory, chance: &mut Chance) -> Vec<Question> {
    let left =
        chance.shuffled(episode.questions()).filter(|question| question.is_one_of_four() && !drawn.contains(question));
    let left: Vec<(&Question, u64)> = left.map(|it| (it, last_met(it, memory))).collect();
    let distance = |one: &Question, other: &Question| {
        (
            one.prize.zip(other.prize).map(|(own, others)| own.abs_diff(others)),
            difficulty(one).abs_diff(difficulty(other)),
        )
    };
    let nearest =
        |own: &Question| left.iter().min_by_key(|(other, met)| (distance(own, other), *met)).map(|&(it, _)| it.clone());
    drawn.iter().filter_map(nearest).collect()
}

fn difficulty(question: &Question) -> u64 {
    question.difficulty.unwrap_or(Difficulty::Medium) as u64
}

/// It is 0 for a question that was never met.
fn last_met(question: &Question, memory: &Memory) -> u64 {
    memory.card(question).map_or(0, |card| card.met)
}

fn distinct(mut numbers: Vec<u64>) -> Vec<u64> {
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

/// Spreads the rungs evenly over the pool's grades. Within a grade it takes what was met longest ago, or never.
fn easy_to_hard<'a>(pool: &[&'a Question], rungs: usize, memory: &Memory, chance: &mut Chance) -> Vec<&'a Question> {
    let priced = pool.iter().all(|question| question.prize.is_some());
    let grade = |question: &Question| question.prize.filter(|_| priced).unwrap_or(difficulty(question));
    let grades = distinct(pool.iter().map(|question| grade(question)).collect());
    let bands = grades.len().min(rungs);
    let band = |question: &Question| grades.partition_point(|&lower| lower < grade(question)) * bands / grades.len();
    let shuffled = chance.shuffled(pool).copied();
    let mut left: Vec<(usize, u64, &Question)> =
        shuffled.map(|question| (band(question), last_met(question, memory), question)).collect();
    let mut drawn: Vec<&Question> = Vec::new();
    for rung in 0..rungs {
        let nearest =
            left.iter().enumerate().min_by_key(|(_, (band, met, _))| (band.abs_diff(rung * bands / rungs), *met));
        if let Some((position, _)) = nearest {
            let (.., question) = left.swap_remove(position);
            drawn.insert(drawn.partition_point(|lower| grade(lower) <= grade(question)), question);
        }
    }
    drawn
}
