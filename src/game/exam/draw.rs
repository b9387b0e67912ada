//! Drawing an exam's questions from a bank.

use crate::episode::{Episode, Question, by_category};
use crate::game::{Chance, Setup};

/// Each has a button in the overview, and the whole sheet is saved at each key press.
pub const MOST_QUESTIONS: usize = 500;

pub fn draw(episode: &Episode, setup: &Setup, chance: &mut Chance) -> Vec<Question> {
    let all = episode.questions();
    let mut categories = by_category(&mut all.iter().map(|it| it.category.as_str()), MOST_QUESTIONS);
    categories.retain(|(name, _)| !setup.skipped_categories.iter().any(|skipped| skipped == name));
    let drawn = all.iter().zip(draw_evenly(&categories, all.len(), setup.length, chance));
    setup.round_of(&drawn.filter(|(_, is_drawn)| *is_drawn).map(|(it, _)| it.clone()).collect::<Vec<_>>(), chance)
}

/// Whether each of a bank's questions is drawn. The `categories` hold their positions, and give one each in turn, so
/// none is two ahead of another that has questions left.
pub fn draw_evenly(
    categories: &[(&str, Vec<usize>)],
    bank: usize,
    length: Option<usize>,
    chance: &mut Chance,
) -> Vec<bool> {
    let mut piles: Vec<(&[usize], Vec<usize>)> = Vec::new();
    for (_, positions) in chance.shuffled(categories) {
        piles.push((positions, chance.order(positions.len())));
    }
    let (mut drawn, mut wanted) = (vec![false; bank], length.unwrap_or(bank).clamp(1, MOST_QUESTIONS));
    while wanted > 0 && piles.iter().any(|(_, order)| !order.is_empty()) {
        for (positions, order) in &mut piles {
            let next = order.pop().and_then(|next| drawn.get_mut(*positions.get(next)?));
            if let Some(is_drawn) = next.filter(|_| wanted > 0) {
                (*is_drawn, wanted) = (true, wanted - 1);
            }
        }
    }
    drawn
}
