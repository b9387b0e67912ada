//! What version 2 stored and backed up has to open whole in every later release.
//! The files in `fixtures/released/` were written by the page itself, and must never be changed.

use std::{collections::BTreeMap, rc::Rc};

use trivia_challenge::episode::Answers;
use trivia_challenge::game::Play;
use trivia_challenge::game::party::Points;
use trivia_challenge::saved::Event;

use crate::common::browser::{Origin, Tab, now};

const SITE: &str = "/some/fork/";

/// The file has local storage's records under their keys, and IndexedDB's under the database's name and their keys.
fn old_browser() -> Rc<Origin> {
    let origin = Rc::<Origin>::default();
    let records: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../fixtures/released/2/storage.json")).unwrap();
    for (key, text) in records {
        match key.strip_prefix(&format!("trivia-challenge@{SITE} ")) {
            Some(key) => origin.databases.borrow_mut().insert((SITE.into(), key.into()), text),
            None => origin.local.borrow_mut().insert(key, text),
        };
    }
    origin
}

fn assert_is_whole(tab: &Tab) {
    let episodes: Vec<_> = now(tab.episodes.list()).iter().map(|listed| tab.open(&listed.entry.id)).collect();
    assert_eq!(episodes.iter().map(|open| open.episode.questions().len()).collect::<Vec<_>>(), [2, 2, 3, 4, 6, 5]);
    assert!(episodes.iter().all(|open| open.source.is_some()));
    assert_eq!(episodes[0].report.problems.len(), 1);
    assert_eq!(episodes[1].choices.answers, Some(Answers::FromZero));
    assert_eq!([5, 4].map(|position| tab.best(&episodes[position].id).unwrap()), ["4 of 5", "£100"]);
    assert_eq!(tab.progress.memory().tally(episodes[5].episode.questions().iter()), [4, 1, 0]);
    assert_eq!(tab.progress.settings().name, "Owl");

    let drafts = tab.draft_texts();
    assert!(matches!(&drafts[..], [new, mended] if new == "Half a thought" && mended.contains("*Neptune")));

    let games: Vec<_> = tab.games.list().iter().map(|listed| tab.resume(&listed.episode)).collect();
    assert!(games.iter().all(|game| !now(tab.games.is_outdated(game))));
    let [party, practice, crorepati, classic] = &games[..] else { panic!("{} games", games.len()) };
    assert!(
        matches!(party.game.play(), Play::Party(party) if party.teams.totals() == [0, 1].map(Points::whole) && party.locked_out.len() == 1)
    );
    assert!(matches!(practice.game.play(), Play::Practice(practice) if practice.left() == 3));
    assert_eq!(crorepati.game.turn().unwrap().gone.len(), 2);
    assert_eq!(classic.game.turn().unwrap().marked().unwrap().option(), Some(0));
    assert!(!tab.events.borrow().iter().any(|event| matches!(event, Event::Trouble(_))));
}

#[test]
fn version_2_storage_opens() {
    assert_is_whole(&Tab::at(SITE, &old_browser()));
}

#[test]
fn a_version_2_backup_restores() {
    let backup = include_str!("../fixtures/released/2/backup.json");
    for (origin, added) in [(Rc::default(), 6), (old_browser(), 0)] {
        assert_eq!(now(Tab::at(SITE, &origin).library.restore(backup)).unwrap().episodes, added);
        assert_is_whole(&Tab::at(SITE, &origin));
    }
}
