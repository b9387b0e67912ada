//! A letter, a poem, a program or a bank statement is told so, and never becomes a game of nonsense.
#![cfg(test)]

use std::fs;

use trivia_challenge::episode::Choices;
use trivia_challenge::formats;

#[test]
fn other_files_are_not_quizzes() {
    let files: Vec<_> = fs::read_dir("tests/fixtures/not-quizzes").unwrap().map(|file| file.unwrap().path()).collect();
    let mut taken = Vec::new();
    for path in &files {
        let reading = formats::read("file", &fs::read(path).unwrap(), &Choices::default());
        let codes: Vec<_> = reading.problems.iter().map(|problem| problem.code).collect();
        if reading.episode.is_some() || codes != ["not-a-quiz"] {
            taken.push(format!("{}, as {}: {codes:?}", path.display(), reading.format.name()));
        }
    }
    assert!(!files.is_empty() && taken.is_empty(), "{taken:#?}");
}
