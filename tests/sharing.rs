//! Links, backups, the library, and what the editor writes.
#![cfg(test)]

mod common;

use std::io::{Cursor, Write};

use common::{deal, sums};
use trivia_challenge::episode::Choices;
use trivia_challenge::formats::{self, edit};
use trivia_challenge::game::{Move, Setup};
use trivia_challenge::link::{self, BadLink};
use trivia_challenge::saved::{Full, Kept, MemoryStore, Saved};
use trivia_challenge::worker::Read;

fn read(text: &str) -> formats::Reading {
    formats::read("a.txt", text.as_bytes(), &Choices::default())
}

#[test]
fn a_link_opens_whole_or_not_at_all() {
    let packed = link::pack(sums(6).to_json().as_bytes()).unwrap();
    assert_eq!(link::unpack(&packed), Ok(sums(6)));
    for length in 0..packed.len() {
        assert_eq!(link::unpack(packed.split_at(length).0), Err(BadLink::CutShort), "{length}");
    }
    assert_eq!(link::unpack(&packed.replacen('1', "2", 1)), Err(BadLink::LaterVersion));
}

#[test]
fn unpacking_stops_at_two_megabytes() {
    use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
    let large = vec![b' '; 2 * 1024 * 1024 + 1];
    let data = BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&large, 1));
    assert_eq!(link::unpack(&format!("1/{data}")), Err(BadLink::TooLarge));
    assert_eq!(link::pack(&large), None);
}

#[test]
fn an_edit_that_does_not_fit_leaves_the_saved_episode_whole() {
    let (store, small) = (MemoryStore::default(), Kept { source: Some("text".into()), ..Kept::new(sums(2), 1) });
    Saved::new(store.clone()).keep(&small).unwrap();
    let mut large = Kept { source: Some("x".repeat(5000)), episode: sums(3), ..small.clone() };
    large.entry.edited = true;
    assert_eq!(Saved::new(store.with_room(2000)).keep(&large), Err(Full));
    assert_eq!(Saved::new(store).kept(&small.entry.id), Some(small));
}

#[test]
fn restoring_keeps_the_higher_best_and_both_versions() {
    let profile = |option, count| {
        let (saved, mut kept) = (Saved::new(MemoryStore::default()), Kept::new(sums(count), 1));
        kept.entry.id = "sums".into();
        saved.keep(&kept).unwrap();
        saved.play(&mut saved.begin(deal(&sums(1), Setup::default(), 0), 1), Move::Answer(option), 1).unwrap();
        saved
    };
    for (here, there) in [(0, 1), (1, 0)] {
        let (saved, backup) = (profile(here, 2), profile(there, 3).backup(Vec::new()));
        assert_eq!([0, 1].map(|_| saved.restore(&backup).unwrap().added), [1, 0]);
        assert_eq!(saved.scores("sums").best[0].points, 1);
        assert_eq!(saved.kept("sums").unwrap().episode, sums(2));
    }
}

#[test]
fn advice_names_repeats_a_favourite_position_and_too_few_for_crorepati() {
    let advice = edit::advice(&read(&"Why?\nx\n*y\n\n".repeat(5))).join(" ");
    for part in ["line 5 repeats the one on line 1", "position 2", "Crorepati needs five"] {
        assert!(advice.contains(part), "{advice}");
    }
    assert!(edit::advice(&read(&sums(15).to_json())).is_empty());
}

#[test]
fn two_tabs_writing_one_draft_each_keep_their_text() {
    let saved = Saved::new(MemoryStore::default());
    let (mut one, mut other, idle) = (saved.take_pen("new"), saved.take_pen("new"), saved.take_pen("new"));
    saved.keep_draft(&mut one, "Rivers".into()).unwrap();
    saved.keep_draft(&mut other, "Kings".into()).unwrap();
    saved.keep_draft(&mut one, "Rivers of Asia".into()).unwrap();
    saved.keep_draft(&mut other, "Kings and queens".into()).unwrap();
    saved.put_down(&idle);
    assert_eq!(saved.draft("new").unwrap(), "Rivers of Asia");
    assert_eq!(saved.draft(&other.id).unwrap(), "Kings and queens");
    saved.put_down(&one);
    assert_eq!(saved.draft_ids(), [other.id]);
}

#[test]
fn a_word_file_hands_its_paragraphs_to_the_editor_only_when_it_is_refused() {
    let text_for_editor = |paragraphs: [&str; 3]| {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file("word/document.xml", zip::write::SimpleFileOptions::default()).unwrap();
        let body = paragraphs.map(|text| format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>")).concat();
        write!(archive, "<w:document><w:body>{body}</w:body></w:document>").unwrap();
        let read = Read { name: "ice.docx".into(), choices: Choices::default() };
        read.run(archive.finish().unwrap().get_ref()).text.unwrap_or_default()
    };
    assert_eq!(text_for_editor(["1. What melts?", "a) Ice", "b) Wood"]), "1. What melts?\na) Ice\nb) Wood\n");
    assert_eq!(text_for_editor(["1. What melts?", "*a) Ice", "b) Wood"]), "");
}
