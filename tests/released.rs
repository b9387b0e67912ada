//! What each release stored, backed up and linked has to open whole in every later one.
//! The files in `fixtures/released/` were written by the page itself, and must never be changed.
#![cfg(test)]

use std::collections::HashMap;

use trivia_challenge::episode::{Answers, Mode};
use trivia_challenge::game::{Play, Stage};
use trivia_challenge::link;
use trivia_challenge::saved::{MemoryStore, Saved, Store};

fn assert_library_is_whole(saved: &Saved) {
    let entries = saved.entries();
    assert_eq!(entries.iter().map(|entry| entry.questions).collect::<Vec<_>>(), [2, 8, 7, 6, 5]);
    assert_eq!(entries[0].answers, Some(Answers::FromZero));
    assert!(entries.iter().all(|entry| saved.kept(&entry.id).unwrap().source.is_some()));
    let classic = saved.kept(&entries[4].id).unwrap();
    assert_eq!(classic.episode.fingerprint().to_string(), classic.entry.id);
    assert_eq!(saved.scores(&classic.entry.id).headline().unwrap().describe().to_string(), "4 of 5");
    assert_eq!(saved.scores(&entries[3].id).headline().unwrap().describe().to_string(), "₹1,000");
    assert_eq!(saved.memory().tally(classic.episode.questions().iter()), [4, 1, 0]);
    assert_eq!(saved.take_trouble(), None);
}

#[test]
fn version_1_storage_opens() {
    let store = MemoryStore::default();
    let records: HashMap<String, String> =
        serde_json::from_str(include_str!("fixtures/released/1/storage.json")).unwrap();
    records.iter().for_each(|(key, value)| store.set(key, value).unwrap());
    let saved = Saved::new(store);
    assert_eq!(saved.settings().name, "Owl");
    assert_eq!(saved.draft("new").unwrap(), "Half a thought");

    let games: Vec<_> = saved.games_in_progress().iter().map(|(id, _)| saved.resume(id).unwrap().game).collect();
    let [party, practice, crorepati, classic] = &games[..] else { panic!("{} games", games.len()) };
    assert!(matches!(party.play(), Play::Party(party) if party.scores == [0, 1] && party.locked_out.len() == 1));
    assert!(matches!(practice.play(), Play::Practice(practice) if practice.left() == 3));
    assert_eq!(crorepati.turn().unwrap().gone.len(), 2);
    assert_eq!(classic.turn().unwrap().stage, Stage::Revealed(Some(0)));
    assert_library_is_whole(&saved);
}

#[test]
fn a_version_1_backup_restores() {
    let saved = Saved::new(MemoryStore::default());
    assert_eq!(saved.restore(include_str!("fixtures/released/1/backup.json")).unwrap().added, 5);
    assert_library_is_whole(&saved);
}

#[test]
fn a_version_1_link_opens() {
    let episode =
        link::unpack(include_str!("fixtures/released/1/link.txt").trim().strip_prefix("#/link/").unwrap()).unwrap();
    assert_eq!((episode.title.as_str(), episode.staging.mode), ("Sums", Some(Mode::Crorepati)));
    assert_eq!(episode.questions()[5].answer, "exactly 60");
}
