//! Links, and what the editor is handed and advises.
#![cfg(test)]

mod common;

use std::io::{Cursor, Write};

use common::sums;
use trivia_challenge::episode::Choices;
use trivia_challenge::formats::{self, edit};
use trivia_challenge::link::{self, BadLink};
use trivia_challenge::worker::Read;

fn read(text: &str) -> formats::Reading {
    formats::read("a.txt", text.as_bytes(), &Choices::default())
}

#[test]
fn a_link_opens_whole_or_not_at_all() {
    let packed = link::pack(&sums(6)).unwrap();
    assert_eq!(link::unpack(&packed), Ok(sums(6)));
    for length in 0..packed.len() {
        assert_eq!(link::unpack(packed.split_at(length).0), Err(BadLink::CutShort), "{length}");
    }
    assert_eq!(link::unpack(&packed.replacen('1', "3", 1)), Err(BadLink::LaterVersion));
}

#[test]
fn unpacking_stops_at_two_megabytes() {
    use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
    let large = vec![b' '; 2 * 1024 * 1024 + 1];
    let data = BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&large, 1));
    assert_eq!(link::unpack(&format!("1/{data}")), Err(BadLink::TooLarge));
    let mut episode = sums(1);
    episode.title = String::from_utf8(large).unwrap();
    assert_eq!(link::pack(&episode), None);
}

#[test]
fn advice_names_repeats_a_favourite_position_and_too_few_for_crorepati() {
    let advice = edit::advice(&read(&"Why?\nx\n*y\n\n".repeat(5)));
    let advice = advice.into_iter().map(String::from).collect::<Vec<_>>().join(" ");
    for part in ["line 5 repeats the one on line 1", "position 2", "Crorepati needs five"] {
        assert!(advice.contains(part), "{advice}");
    }
    assert!(edit::advice(&read(&sums(15).to_json())).is_empty());
    let several: String = (0..15).map(|n| format!("Which of {n}? {{~%50%a ~%50%b ~c ~d}}\n\n")).collect();
    assert_eq!(edit::advice(&read(&several)), [trivia_challenge::words::message!("advice-no-crorepati", count = 0)]);
}

#[test]
fn a_word_file_hands_its_paragraphs_to_the_editor_only_when_it_gives_neither_questions_nor_cards() {
    let text_for_editor = |paragraphs: [&str; 3]| {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file("word/document.xml", zip::write::SimpleFileOptions::default()).unwrap();
        let body = paragraphs.map(|text| format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>")).concat();
        write!(archive, "<w:document><w:body>{body}</w:body></w:document>").unwrap();
        let read = Read { name: "ice.docx".into(), choices: Choices::default(), beside: Default::default() };
        let read = read.run(archive.finish().unwrap().get_ref());
        (read.text.unwrap_or_default(), read.leftovers.cards.len())
    };
    assert_eq!(
        text_for_editor(["Minutes", "We met at noon.", "All agreed."]),
        ("Minutes\nWe met at noon.\nAll agreed.\n".into(), 0)
    );
    assert_eq!(text_for_editor(["1. What melts?", "a) Ice", "b) Wood"]), (String::new(), 1));
    assert_eq!(text_for_editor(["1. What melts?", "*a) Ice", "b) Wood"]), (String::new(), 0));
}
