//! The classic rules, dealing, and what is remembered of a game.
#![cfg(test)]

mod common;

use common::{deal, sums};
use trivia_challenge::game::{Chance, Game, Move, Refused, Setup};

#[test]
fn a_question_is_answered_once_and_scores_a_point_if_right() {
    let mut game = Game::new(deal(&sums(2), Setup::default(), 0).into());
    for refused in [Move::Next, Move::Answer(4), Move::TimeUp] {
        assert_eq!(game.apply(refused), Err(Refused));
    }
    game.apply(Move::Answer(3)).unwrap();
    assert_eq!(game.apply(Move::Answer(0)), Err(Refused));
    game.apply(Move::Next).unwrap();
    game.apply(Move::Answer(1)).unwrap();
    assert_eq!(game.score().unwrap().describe().to_string(), "1 of 2");
}

#[test]
fn a_random_order_holds_every_number_once() {
    let mut order = Chance::new(7).order(50);
    assert!(!order.is_sorted());
    order.sort_unstable();
    assert_eq!(order, (0..50).collect::<Vec<_>>());
}
