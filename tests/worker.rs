//! Requests and replies on their way between the page and a worker.
#![cfg(test)]

mod common;

use std::fmt::Debug;

use common::sums;
use trivia_challenge::episode::{Choices, Media};
use trivia_challenge::formats::write::Target;
use trivia_challenge::link;
use trivia_challenge::qr::QrCode;
use trivia_challenge::saved::{Entry, SavedEpisode};
use trivia_challenge::worker::{
    CardsOf, Editable, FileRead, Packet, Read, ReadEdited, Rehearse, Request, Run, Sendable, ShowPreview, Squeeze,
    TextOf, Write, answer, answer_read,
};

const TEXT: &str = "What is \"glace\"?\n*Ice\nWood\n\nWhat floats?\nCork\nLead\n";

fn text() -> Editable {
    Editable { text: TEXT.into(), title: "Été".into(), shuffle: true, ..Editable::default() }
}

fn sent<R: Run<Reply: PartialEq + Debug> + Clone>(request: R) -> R::Reply {
    let reply = R::Reply::unpack(answer(R::NAME, request.clone().pack()).unwrap()).unwrap();
    assert_eq!(reply, request.run(), "{}", R::NAME);
    reply
}

#[test]
fn every_request_gets_the_same_reply_from_a_worker_as_in_place() {
    sent(Rehearse);
    let media = Media::default;
    assert_eq!(sent(ReadEdited { text: text(), media: media() }).text.unwrap(), TEXT);
    assert_eq!(sent(ShowPreview { text: text(), media: media(), line: 1 }).shown.len(), 1);
    assert!(sent(Write { episode: sums(2), target: Target::Gift }).text.contains("=nought"));
    let deck = sent(CardsOf { text: text(), media: media() }).deck;
    assert_eq!(deck.cards.len(), 2);
    for former in [None, Some(text())] {
        let reply = sent(TextOf { deck: deck.clone(), media: media(), former: former.clone() });
        assert_eq!((reply.text.text == TEXT, reply.is_authors), (former.is_some(), former.is_some()));
    }
}

#[test]
fn a_link_has_its_episode_and_a_code_if_it_fits_one() {
    let made = |count| sent(Squeeze { json: sums(count).to_json(), version: 1 });
    let packed = made(3).unwrap();
    assert_eq!(link::unpack(&packed), Ok(sums(3)));
    assert!(QrCode::of(&packed).is_some());
    assert_eq!(QrCode::of(&"x".repeat(3000)), None);
    assert_eq!(made(30_000), None);
}

#[test]
fn both_workers_read_a_file_and_its_text_travels_unescaped() {
    let read = Read { name: "ice.txt".into(), choices: Choices::default(), beside: Default::default() };
    for worker in [answer, answer_read] {
        let reply = worker(Read::NAME, Packet { body: TEXT.into(), ..read.clone().pack() }).unwrap();
        assert_eq!(reply.body, TEXT.as_bytes());
        assert_eq!(FileRead::unpack(reply), Some(read.clone().run(TEXT.as_bytes())));
    }
}

#[test]
fn an_episode_from_a_worker_has_the_summary_and_the_record_of_one_that_was_read_in_place() {
    let mut episodes = 0;
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/formats")).unwrap();
    for path in folders.flat_map(|folder| std::fs::read_dir(folder.unwrap().path()).into_iter().flatten()) {
        let read = Read { name: "quiz".into(), choices: Choices::default(), beside: Default::default() };
        let read = read.run(std::fs::read(path.unwrap().path()).unwrap_or_default());
        let Some(own) = read.episode.clone() else { continue };
        let sent = FileRead::unpack(read.pack()).unwrap().episode.unwrap();
        let [sent, own] = [sent, own].map(|it| {
            let facts = (it.count(), it.count_of_four(), it.version(), it.needs_shuffling(), it.prompt_hashes());
            (facts, Entry::of(&SavedEpisode::new(it.clone(), 0)), it.to_json(), it)
        });
        assert_eq!(sent, own);
        episodes += 1;
    }
    assert!(episodes > 100, "{episodes}");
}

#[test]
fn a_garbled_request_gets_no_reply() {
    assert_eq!(answer("unknown", Rehearse.pack()), None);
    assert_eq!(answer(CardsOf::NAME, Rehearse.pack()), None);
    assert_eq!(answer_read(Rehearse::NAME, Rehearse.pack()), None);
}
