//! Homework between a teacher's browser and a pupil's: results that wait, tabs that race, backups and full storage.

use trivia_challenge::app::{Collected, Teacher};
use trivia_challenge::episode::{Episode, Mode};
use trivia_challenge::game::exam::{self, Step, Terms};
use trivia_challenge::game::{Response, Setup};
use trivia_challenge::homework::{Homework, ResultLink};

use crate::common::browser::{Tab, now};
use crate::common::homework::sit;
use crate::{corrected, quiz};

fn rivers() -> Episode {
    quiz("Rivers", 0..3)
}

fn teacher(tab: &Tab) -> Teacher {
    tab.episodes.teacher()
}

/// A teacher's tab, the episode's id, and its homework.
fn set() -> (Tab, String, Homework) {
    let tab = Tab::first();
    let id = tab.keep(&rivers());
    let (homework, is_saved) = now(teacher(&tab).set(&tab.open(&id), teacher(&tab).new_id(), Terms::default()));
    assert!(is_saved);
    (tab, id, homework)
}

fn asha(homework: &Homework) -> ResultLink {
    sit(homework, "Asha", 1, &["yes", "yes", "no"])
}

fn collect(tab: &Tab, link: ResultLink) -> Collected {
    now(teacher(tab).collect(vec![link]))
}

/// `None` while they wait.
fn scores(tab: &Tab, homework: &Homework) -> Option<Vec<usize>> {
    let marked = now(teacher(tab).open(&homework.id)).unwrap().marked?;
    Some(marked.marking.results.iter().map(|result| result.right).collect())
}

#[test]
fn results_are_marked_by_the_episode_as_it_is_and_outlive_it() {
    let (tab, id, homework) = set();
    assert_eq!(collect(&tab, asha(&homework)).new, 1);
    assert_eq!(
        collect(&tab.another(), asha(&homework)),
        Collected { classes: vec![homework.id.clone()], repeated: 1, ..Collected::default() }
    );
    assert_eq!(scores(&tab, &homework), Some(vec![2]));
    tab.rewrite(&id, &corrected(&rivers()));
    assert_eq!(scores(&tab, &homework), Some(vec![1]));
    assert_eq!(now(teacher(&tab).current(&tab.open(&id))).unwrap().about.id, homework.id);
    tab.rewrite(&id, &quiz("Rivers", 1..4));
    assert_eq!(now(teacher(&tab).current(&tab.open(&id))), None, "other questions are another homework");
    assert_eq!(scores(&tab, &homework), Some(vec![1]), "the correction outlasts its question");
    now(tab.library.delete(&now(tab.episodes.list())[0].entry)).unwrap();
    tab.keep(&crate::common::edited(
        &rivers(),
        "Is 1 a number?\",\"options\":[\"yes\",\"no\"",
        "Is 1 a number?\",\"options\":[\"no\",\"yes\"",
    ));
    assert_eq!(scores(&tab, &homework), Some(vec![1]), "and its episode, whatever else asks the same");
}

#[test]
fn on_another_device_a_result_waits_for_the_file_or_the_backup() {
    let (first, _, homework) = set();
    collect(&first, sit(&homework, "Ben", 2, &["yes"]));
    for by_backup in [false, true] {
        let tab = Tab::first();
        tab.keep(&quiz("Rivers", 5..8));
        collect(&tab, asha(&homework));
        assert_eq!(scores(&tab.another(), &homework), None);
        assert_eq!(now(teacher(&tab).list())[0].0.about.title, "Rivers");
        if by_backup {
            now(tab.library.restore(&first.backup())).unwrap();
            assert_eq!(scores(&tab, &homework), Some(vec![2, 1]));
        } else {
            let id = tab.keep(&rivers());
            assert_eq!(now(teacher(&tab).classes_of(&tab.open(&id))).len(), 1);
            assert_eq!(scores(&tab, &homework), Some(vec![2]));
            tab.rewrite(&id, &corrected(&rivers()));
            assert_eq!(scores(&tab, &homework), Some(vec![1]));
        }
    }
}

#[test]
fn a_result_with_other_questions_changes_nothing() {
    let (tab, _, homework) = set();
    let before = tab.backup();
    let other = Homework::new(homework.id, &quiz("Rivers", 4..7), Terms::default());
    assert_eq!(collect(&tab, asha(&other)), Collected { foreign: 1, ..Collected::default() });
    assert_eq!(tab.backup(), before);
}

#[test]
fn results_that_open_in_two_tabs_at_once_are_both_kept() {
    let (tab, _, homework) = set();
    let (other, ben) = (tab.another(), sit(&homework, "Ben", 2, &["yes"]));
    tab.origin.meanwhile.set(Some(Box::new(move || drop(collect(&other, ben)))));
    assert_eq!(collect(&tab, asha(&homework)).new, 1);
    assert_eq!(scores(&tab.another(), &homework), Some(vec![2, 1]));
}

#[test]
fn with_no_room_results_are_held_backed_up_and_saved_with_the_next() {
    let (tab, _, homework) = set();
    tab.origin.writes_left.set(Some(0));
    collect(&tab, asha(&homework));
    assert!(!now(teacher(&tab).open(&homework.id)).unwrap().is_saved);
    assert_eq!((scores(&tab, &homework), scores(&tab.another(), &homework)), (Some(vec![2]), Some(vec![])));
    let elsewhere = Tab::first();
    now(elsewhere.library.restore(&tab.backup())).unwrap();
    assert_eq!(scores(&elsewhere, &homework), Some(vec![2]));
    tab.origin.writes_left.set(None);
    collect(&tab, sit(&homework, "Ben", 2, &["yes"]));
    assert_eq!(scores(&tab.another(), &homework), Some(vec![2, 1]));
    tab.origin.writes_left.set(Some(0));
    assert!(now(teacher(&tab).delete_result(&now(teacher(&tab).list())[0].0, &asha(&homework).hand_in)).is_none());
}

#[test]
fn a_class_that_cannot_be_read_is_left_as_it_is() {
    let (tab, _, homework) = set();
    let key = ("/quiz/".into(), format!("class:{}", homework.id));
    tab.origin.databases.borrow_mut().insert(key.clone(), "from a later release".into());
    collect(&tab, asha(&homework));
    assert_eq!(tab.origin.databases.borrow()[&key], "from a later release");
    assert_eq!(scores(&tab, &homework), Some(vec![2]));
}

#[test]
fn deleting_can_be_undone_and_spares_a_class_that_has_grown_meanwhile() {
    let (tab, _, homework) = set();
    let listed = || now(teacher(&tab).list()).remove(0).0;
    let stale = listed();
    collect(&tab, asha(&homework));
    assert!(now(teacher(&tab).delete(&stale)).is_none());
    now(teacher(&tab).rule(&homework.id, 2, r#"{"Option":2}"#, Some(true)));
    let before = tab.backup();
    assert_eq!(scores(&tab, &homework), Some(vec![3]));

    let undo = now(teacher(&tab).delete_result(&listed(), &asha(&homework).hand_in)).unwrap();
    assert_eq!(scores(&tab, &homework), Some(vec![]));
    now(tab.library.undo(undo));
    let undo = now(teacher(&tab).delete(&listed())).unwrap();
    assert!(!tab.origin.databases.borrow().keys().any(|(_, key)| key.contains(&homework.id)));
    now(tab.library.undo(undo));
    assert_eq!(tab.backup(), before);
}

#[test]
fn a_pupils_sitting_goes_on_in_another_tab_and_from_a_backup() {
    let (homework, tab) = (set().2, Tab::first());
    let pupil = tab.episodes.pupil();
    now(pupil.receive(&homework));
    pupil.begin(&homework, "Asha").unwrap();
    pupil.take(&homework.id, &Step::Write(1, Response::Option(2))).unwrap();
    now(pupil.receive(&Homework { terms: Terms { length: Some(1), ..Terms::default() }, ..homework.clone() }));
    let elsewhere = Tab::first();
    now(elsewhere.library.restore(&tab.backup())).unwrap();
    for other in [tab.another(), elsewhere].map(|tab| tab.episodes.pupil()) {
        assert!(now(other.open(&homework.id)).is_some());
        other.take(&homework.id, &Step::HandIn).unwrap();
        let responses = other.list().remove(0).1.handed_in.remove(0).hand_in.responses;
        assert_eq!((responses.len(), responses.iter().filter(|(_, it)| *it == Response::Option(2)).count()), (3, 1));
    }
    assert!(pupil.take(&homework.id, &Step::Flag(0)).is_err());
    let (before, undo) = (tab.backup(), now(pupil.delete(&homework.id)).unwrap());
    assert!(pupil.list().is_empty() && tab.backup() == Tab::first().backup());
    now(tab.library.undo(undo));
    assert_eq!(tab.backup(), before);
}

#[test]
fn an_exam_counts_towards_progress_and_the_best_only_once_it_is_handed_in() {
    let tab = Tab::first();
    let id = tab.keep(&rivers());
    let mut game = tab.start(&id, Setup { mode: Mode::Exam, ..Setup::default() });
    let sit = |step| exam::sit(step, 0, tab.resume(&id).game.deal());
    let state = || (tab.progress.memory().tally(rivers().questions().iter()), tab.best(&id));
    tab.play(&mut game, [sit(Step::Write(0, Response::Option(0))), sit(Step::Write(2, Response::Option(0)))]);
    assert_eq!(state(), ([0, 0, 3], None));
    tab.play(&mut game, [sit(Step::HandIn)]);
    assert_eq!(state(), ([2, 1, 0], Some("2 of 3".into())));
}
