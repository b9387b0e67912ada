//! What the page is told about a reading, and saves beside the episode.
#![cfg(test)]

use std::{fs, path::PathBuf};

use trivia_challenge::episode::{Choices, Report};
use trivia_challenge::formats::{self, Reading};
use trivia_challenge::words::Message;

fn read(bytes: &[u8]) -> Reading {
    formats::read("", bytes, &Choices::default())
}

fn fixture_readings() -> Vec<Reading> {
    let paths = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let folders = paths(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/formats"));
    folders.flat_map(paths).map(|path| read(&fs::read(path).unwrap())).collect()
}

fn messages(report: &Report) -> Vec<&Message> {
    let listed = report.problems.iter().flat_map(|group| &group.listed).map(|(_, message)| message);
    let hints = report.problems.iter().map(|group| &group.hint);
    let ways = report.ways_to_read.iter().map(|way| &way.description);
    [&report.format].into_iter().chain(listed).chain(hints).chain(ways).collect()
}

#[test]
fn a_report_is_saved_as_ids_and_comes_back_the_same() {
    for report in fixture_readings().iter().map(Reading::report) {
        assert!(messages(&report).iter().all(|message| matches!(message, Message::Named { .. })), "{report:?}");
        assert_eq!(serde_json::from_str::<Report>(&serde_json::to_string(&report).unwrap()).unwrap(), report);
    }
}

#[test]
fn the_page_is_never_pointed_to_a_flag() {
    let names_a_flag = |hint: &Message| hint.to_string().contains(" --");
    let mut readings = fixture_readings();
    readings.push(read(
        br#"[{"question": "1+1?", "options": ["2", "3", "1"], "answer": 2},
             {"question": "1+0?", "options": ["3", "2", "1"], "answer": 1}]"#,
    ));
    let flagged = readings.iter().flat_map(|reading| &reading.problems).filter(|problem| names_a_flag(&problem.hint));
    let codes: std::collections::BTreeSet<_> = flagged.map(|problem| problem.code).collect();
    assert_eq!(Vec::from_iter(codes), ["counting-unknown", "nothing-marked", "numbers-are-texts"]);
    for group in readings.iter().flat_map(|reading| reading.report().problems) {
        assert!(!names_a_flag(&group.hint), "{group:?}");
    }
}

#[test]
fn problems_that_share_a_hint_are_one_group() {
    let text = "1. Red?\nA) Mars\nB) Venus\nAnswer: A\n\n2. Blue?\nA) Earth\nB) Mars\nAnswer: Pluto\n\n\
                3. Ringed?\nA) Saturn\nB) Mars\nAnswer: Ceres\n";
    let report = read(text.as_bytes()).report();
    let [group] = &report.problems[..] else { panic!("{report:?}") };
    let sentences: Vec<_> = group.listed.iter().map(|(_, message)| message.to_string()).collect();
    assert_eq!(sentences, ["Pluto", "Ceres"].map(|name| format!("The answer “{name}” matches none of the options.")));
}

#[test]
fn sentences_that_the_first_release_saved_still_show() {
    let saved = r#"{"format": "starred text", "guessed_encoding": null, "left_out": 1,
        "problems": [{"severity": "error", "hint": "Mark one.", "count": 1, "listed": [[4, "Nothing is marked."]]}]}"#;
    let report: Report = serde_json::from_str(saved).unwrap();
    let sentences: Vec<_> = messages(&report).iter().map(ToString::to_string).collect();
    assert_eq!(sentences, ["starred text", "Nothing is marked.", "Mark one."]);
}
