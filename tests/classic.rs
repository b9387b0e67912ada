//! The classic rules, dealing, and what is remembered of a game.
#![cfg(test)]

mod common;

use common::{deal, sums};
use trivia_challenge::game::{Chance, Game, Move, Refused, Setup};
use trivia_challenge::saved::{MemoryStore, Saved, Store};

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

#[test]
fn a_second_tab_cannot_answer_a_question_again() {
    let saved = Saved::new(MemoryStore::default());
    let mut first = saved.begin(deal(&sums(2), Setup::default(), 0), 1);
    let mut second = saved.resume("sums").unwrap();
    saved.play(&mut first, Move::Answer(3), 0).unwrap();
    assert_eq!(saved.play(&mut second, Move::Answer(0), 0), Err(Refused));
    assert_eq!(second, first);
}

#[test]
fn a_game_that_cannot_be_saved_leaves_no_stale_record() {
    let store = MemoryStore::default();
    let mut sitting = Saved::new(store.clone()).begin(deal(&sums(2), Setup::default(), 0), 1);
    Saved::new(store.with_room(0)).play(&mut sitting, Move::Answer(3), 0).unwrap();
    assert!(!sitting.resumes);
    assert!(store.keys().is_empty());
}

#[test]
fn a_record_from_a_later_release_is_left_untouched() {
    let (store, later) = (MemoryStore::default(), r#"{"v":2,"data":{"name":"Owl"}}"#);
    store.set("trivia-challenge:settings:", later).unwrap();
    let saved = Saved::new(store.clone());
    saved.change_settings(&|settings| settings.name = "Fox".into());
    assert_eq!(saved.settings().name, "Fox");
    assert_eq!(store.get("trivia-challenge:settings:").unwrap(), later);
}
