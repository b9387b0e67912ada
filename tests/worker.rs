//! Requests and replies on their way between the page and a worker.
#![cfg(test)]

mod common;

use std::fmt::Debug;

use common::{question, sums};
use trivia_challenge::episode::Choices;
use trivia_challenge::formats::write::Target;
use trivia_challenge::link;
use trivia_challenge::worker::{
    Add, Editable, FileRead, MakeLink, Mark, Packet, Read, ReadEdited, Rehearse, Request, Sendable, ShowPreview,
    TextFor, Write, answer, answer_read,
};

const TEXT: &str = "What is \"glace\"?\n*Ice\nWood\n\nWhat floats?\nCork\nLead\n";

fn text() -> Editable {
    Editable { text: TEXT.into(), title: "Été".into(), shuffle: true, ..Editable::default() }
}

fn sent<R: Request<Reply: PartialEq + Debug> + Clone>(request: R) -> R::Reply {
    let reply = R::Reply::unpack(answer(R::NAME, request.clone().pack()).unwrap()).unwrap();
    assert_eq!(reply, request.run(), "{}", R::NAME);
    reply
}

#[test]
fn every_request_gets_the_same_reply_from_a_worker_as_in_place() {
    sent(Rehearse);
    assert_eq!(sent(ReadEdited { text: text() }).text.unwrap(), TEXT);
    assert_eq!(sent(ShowPreview { text: text(), line: 1 }).cards.len(), 2);
    assert!(sent(Mark { text: text(), line: 6 }).is_some());
    assert!(sent(Mark { text: text(), line: 1 }).is_none());
    assert!(sent(Add { text: text(), question: question("What burns?", &["Coal", "Sand"], 0) }).is_some());
    assert!(sent(Write { episode: sums(2), target: Target::Gift }).text.contains("=nought"));
    for source in [None, Some(sums(2).to_json())] {
        let reply = sent(TextFor { episode: sums(2), source: source.clone(), choices: Choices::default() });
        assert_eq!(reply.text.starts_with('{'), source.is_some());
    }
}

#[test]
fn a_link_has_its_episode_and_a_code_if_it_fits_one() {
    let made = |address: &str, episode| sent(MakeLink { address: address.into(), episode });
    let packed = made("#", Some(sums(3))).unwrap();
    assert_eq!(link::unpack(packed.address.strip_prefix('#').unwrap()), Ok(sums(3)));
    assert!(packed.qr_code.is_some());
    assert_eq!(made("#/episode/space", None).unwrap().address, "#/episode/space");
    assert_eq!(made(&"x".repeat(3000), None).unwrap().qr_code, None);
    assert_eq!(made("#", Some(sums(30_000))), None);
}

#[test]
fn both_workers_read_a_file_and_its_text_travels_unescaped() {
    let read = Read { name: "ice.txt".into(), choices: Choices::default() };
    for worker in [answer, answer_read] {
        let reply = worker(Read::NAME, Packet { body: TEXT.into(), ..read.clone().pack() }).unwrap();
        assert_eq!(reply.body, TEXT.as_bytes());
        assert_eq!(FileRead::unpack(reply), Some(read.clone().run(TEXT.as_bytes())));
    }
}

#[test]
fn a_garbled_request_gets_no_reply() {
    assert_eq!(answer("unknown", Rehearse.pack()), None);
    assert_eq!(answer(Mark::NAME, Rehearse.pack()), None);
    assert_eq!(answer_read(Rehearse::NAME, Rehearse.pack()), None);
}
