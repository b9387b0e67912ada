//! Episodes and deals for the tests of the rules.
#![allow(dead_code, reason = "each test file uses its own few")]

pub mod browser;
pub mod homework;

use proptest::test_runner::{Config, RngSeed};
use trivia_challenge::episode::{Episode, Fields, Question, Staging};
use trivia_challenge::game::party::Party;
use trivia_challenge::game::{Chance, Deal, Game, Memory, Play, Setup};

/// Property tests see the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn question(prompt: &str, options: &[&str], right: usize) -> Question {
    let (answer, options) = (options[right].into(), options.iter().map(|&option| option.into()).collect());
    Fields { prompt: prompt.into(), options, answer, ..Fields::default() }.try_into().unwrap()
}

/// The right answer to question `n`, counted from 0, is option `n % 4`.
pub fn sums(count: usize) -> Episode {
    let questions = (0..count)
        .map(|n| question(&format!("What is left of {n} after fours?"), &["nought", "one", "two", "three"], n % 4));
    Episode::new("Sums".into(), Staging::default(), questions.collect()).unwrap()
}

pub fn deal(episode: &Episode, setup: Setup, seed: u64) -> Deal {
    Deal::new("sums", episode, setup, &Memory::default(), 0, &mut Chance::new(seed)).unwrap()
}

/// One question of each kind: a choice, several, a short and a long answer, an order and a match.
pub fn every_kind() -> Episode {
    let json = r#"{"trivia":2,"title":"Every kind","questions":[
        {"category":"Sky","question":"Which is a star?","options":["Venus","Sirius","Io"],"answer":"Sirius","explanation":"The brightest."},
        {"category":"Sky","kind":"several","question":"Which are moons?","options":["Titan","Mars","Europa"],"answers":["Titan","Europa"]},
        {"category":"Sky","kind":"typed","question":"Which planet is the largest?","answers":["Jupiter"]},
        {"category":"Earth","kind":"typed","question":"Why are there seasons?","answers":["The axis of the Earth is tilted"]},
        {"category":"Earth","kind":"order","question":"Shortest first","answers":["Second","Minute","Hour"]},
        {"category":"Earth","kind":"match","question":"Their young","pairs":[["Swan","Cygnet"],["Cat","Kitten"],["Horse","Foal"]]}]}"#;
    Episode::from_json(json).unwrap()
}

/// The episode with a piece of its JSON replaced.
pub fn edited(episode: &Episode, old: &str, new: &str) -> Episode {
    assert!(episode.to_json().contains(old), "{old}");
    Episode::from_json(&episode.to_json().replacen(old, new, 1)).unwrap()
}

pub fn party(game: &Game) -> &Party {
    let Play::Party(party) = game.play() else { panic!("not a party") };
    party
}
