//! The rules of Practice and Party, and retrying what was missed.
#![cfg(test)]

mod common;

use std::collections::HashSet;

use common::browser::{Tab, now};
use common::{deal, party, seeded, sums};
use proptest::prelude::*;
use trivia_challenge::episode::Mode;
use trivia_challenge::game::party::Style;
use trivia_challenge::game::{Card, Chance, Deal, Game, Move, Refused, Setup, practice};

const DAY: u64 = 86_400_000;

fn practising() -> Setup {
    Setup { mode: Mode::Practice, ..Setup::default() }
}

fn party_game(style: Style, teams: usize, questions: usize) -> Game {
    Game::new(
        deal(
            &sums(questions),
            Setup { mode: Mode::Party, style, teams: vec![String::new(); teams], ..Setup::default() },
            0,
        )
        .into(),
    )
}

fn party_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        3 => (0..5_usize).prop_map(Move::Answer),
        3 => (0..5_usize).prop_map(Move::Buzz),
        1 => (0..5_usize).prop_map(Move::Tick),
        1 => (0..5_usize, -1..2_i64).prop_map(|(team, points)| Move::Correct(team, points)),
        1 => Just(Move::Reveal),
        2 => Just(Move::Next),
    ]
}

#[test]
fn practice_deals_the_missed_then_the_due_then_the_new() {
    let (tab, episode) = (Tab::first(), sums(30));
    let id = tab.keep(&episode);
    let moves = [Move::Answer(0), Move::Next, Move::Answer(1), Move::Next, Move::Answer(0)];
    tab.play(&mut tab.start(&id, Setup::default()), moves);
    // Mending another question's text forgets nothing of these.
    let mended =
        trivia_challenge::episode::Episode::from_json(&episode.to_json().replace("of 29", "of twenty-nine")).unwrap();
    let first_four = |now| {
        let dealt = Deal::new("other", &mended, practising(), &tab.progress.memory(), now, &mut Chance::new(0))
            .unwrap()
            .questions;
        assert_eq!(dealt.len(), 20);
        dealt[..4]
            .iter()
            .map(|dealt| episode.questions().iter().position(|own| own == dealt).unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(first_four(0), [2, 3, 4, 5]);
    assert_eq!(first_four(DAY), [2, 0, 1, 3]);
    assert_eq!(tab.progress.memory().tally(episode.questions().iter()), [2, 1, 27]);
    tab.progress.reset(&now(tab.progress.ask_to_reset(&tab.open(&id))));
    assert_eq!(first_four(DAY), [0, 1, 2, 3]);
}

#[test]
fn a_known_question_comes_back_at_growing_intervals() {
    let mut card = Card::default();
    let mut wait = || {
        let today = card.due;
        card.answer(true, today * DAY);
        card.answer(true, today * DAY);
        card.due - today
    };
    assert_eq!([(); 7].map(|()| wait()), [1, 3, 7, 14, 30, 90, 90]);
}

#[test]
fn a_retry_has_just_the_missed_and_sets_no_best() {
    let moves = [Move::Answer(0), Move::Next, Move::Answer(0), Move::Next];
    let retry = Game::replay(deal(&sums(2), Setup::default(), 0).into(), &moves).unwrap().retry().unwrap();
    assert_eq!(retry.questions, sums(2).questions()[1..]);
    let retried = Game::replay(retry.into(), &[Move::Answer(1), Move::Next]).unwrap();
    assert_eq!((retried.score(), retried.retry()), (None, None));
}

#[test]
fn a_team_without_a_name_is_numbered_only_when_shown() {
    let teams = vec![" Owls ".into(), " ".into()];
    let setup = deal(&sums(4), Setup { mode: Mode::Party, teams, ..Setup::default() }, 0).setup;
    assert_eq!(setup.teams, ["Owls", ""]);
    assert_eq!([setup.team_name(0), setup.team_name(1)], ["Owls", "Team 2"]);
}

#[test]
fn teams_that_tie_share_a_place() {
    let mut game = party_game(Style::Everyone, 4, 1);
    [Move::Reveal, Move::Tick(3), Move::Tick(0), Move::Tick(1), Move::Tick(0), Move::Correct(0, -1)]
        .into_iter()
        .for_each(|played| game.apply(played).unwrap());
    assert_eq!(party(&game).teams.places(), [(1, 1), (1, 3), (3, 2), (4, 0)]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_practice_round_ends_once_each_question_was_answered_right(count in 1..25_usize, seed: u64) {
        let (mut game, mut chance) = (Game::new(deal(&sums(count), practising(), seed).into()), Chance::new(seed));
        let mut solved = HashSet::new();
        while let Some(turn) = game.turn() {
            prop_assert!(!solved.contains(&turn.question.prompt));
            game.apply(Move::Answer(chance.below(4))).unwrap();
            let turn = game.turn().unwrap();
            let go_on = practice::go_on(&turn, &mut chance);
            match &go_on {
                Move::Again(order) => prop_assert_ne!(turn.question.reordered(order).unwrap().right_option().unwrap(), turn.question.right_option().unwrap()),
                _ => prop_assert!(turn.verdict() == Some(true) && solved.insert(turn.question.prompt.clone())),
            }
            game.apply(go_on).unwrap();
        }
        prop_assert_eq!(solved.len(), count.min(20));
        prop_assert_eq!(&Game::replay(game.deal().clone(), game.moves()).unwrap(), &game);
    }

    #[test]
    fn turns_are_equal(teams in 2..=8_usize, questions in 8..40_usize) {
        let (mut game, mut turns) = (party_game(Style::Turns, teams, questions), vec![0; teams]);
        while game.turn().is_some() {
            turns[party(&game).answering().unwrap()] += 1;
            game.apply(Move::Answer(0)).and_then(|()| game.apply(Move::Next)).unwrap();
        }
        prop_assert_eq!(turns, vec![questions / teams; teams]);
    }

    #[test]
    fn a_team_that_answered_wrong_cannot_answer_that_question_again(moves in prop::collection::vec(party_move(), 0..150)) {
        let (mut game, mut answered) = (party_game(Style::Buzzers, 3, 12), HashSet::new());
        for played in moves {
            let (team, position) = (party(&game).answering(), game.turn().map(|turn| turn.position));
            if game.apply(played.clone()).is_ok() && matches!(played, Move::Answer(_)) {
                prop_assert!(answered.insert((team.unwrap(), position)));
            }
        }
    }

    #[test]
    fn undo_restores_the_state_before(style in prop::sample::select(vec![Style::Turns, Style::Buzzers, Style::Everyone]), moves in prop::collection::vec(party_move(), 0..80)) {
        let (mut game, mut history) = (party_game(style, 4, 8), Vec::new());
        for played in moves {
            let before = game.clone();
            match game.apply(played.clone()) {
                Ok(()) if played != Move::Next => history.push(before),
                Ok(()) => {}
                Err(Refused) => prop_assert_eq!(&game, &before),
            }
        }
        while let Some(before) = history.pop() {
            game.apply(Move::Undo).unwrap();
            prop_assert_eq!(&game, &before);
        }
        prop_assert_eq!(game.apply(Move::Undo), Err(Refused));
    }
}
