//! Episodes and deals for the tests of the rules.
#![allow(dead_code, reason = "each test file uses its own few")]

pub mod browser;

use proptest::test_runner::{Config, RngSeed};
use trivia_challenge::episode::{Episode, Fields, Question, Staging};
use trivia_challenge::game::{Chance, Deal, Memory, Setup};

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
