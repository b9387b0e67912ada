//! What a player has learned, and resetting it.

use trivia_challenge::game::{Move, Setup};

use crate::common::browser::{Tab, now};
use crate::quiz;

#[test]
fn a_reset_first_names_the_episodes_that_would_lose_progress() {
    let tab = Tab::first();
    let id = tab.keep(&quiz("Rivers", 0..4));
    let others =
        [quiz("Asia", [0, 50, 51]), quiz("Unbegun", [3, 60, 61]), quiz("Kings", 70..72)].map(|it| tab.keep(&it));
    tab.play(&mut tab.start(&id, Setup::default()), [Move::Answer(0), Move::Next, Move::Answer(1)]);
    tab.score(&others[2], 2);
    let tally = |id: &str| tab.another().progress.memory().tally(tab.open(id).episode.questions().iter());

    let reset = now(tab.progress.ask_to_reset(&tab.open(&id)));
    assert_eq!((&reset.also, tally(&id), tally(&others[0])), (&vec!["Asia".into()], [1, 1, 2], [1, 0, 2]));
    tab.progress.reset(&reset);
    assert_eq!([&id, &others[0], &others[2]].map(|id| tally(id)), [[0, 0, 4], [0, 0, 3], [2, 0, 0]]);
}

#[test]
fn a_score_that_did_not_fit_never_pushes_out_a_better_one_from_another_tab() {
    let tab = Tab::first();
    let id = tab.keep(&quiz("Rivers", 0..3));
    tab.origin.writes_left.set(Some(0));
    tab.score(&id, 1);
    tab.origin.writes_left.set(None);
    tab.another().score(&id, 3);
    tab.score(&id, 2);
    assert_eq!(tab.another().best(&id).unwrap(), "3 of 3");
}
