//! Homework: that it tells no answer, that results come back whole or not at all, and how they are marked.
#![cfg(test)]

mod common;

use std::collections::BTreeSet;

use common::homework::{RIGHT, sit};
use common::{edited, every_kind, question, seeded, sums};
use proptest::prelude::*;
use serde_json::json;
use trivia_challenge::episode::{Episode, Staging};
use trivia_challenge::game::exam::{Step, Terms};
use trivia_challenge::game::{Chance, Refused, Response, given};
use trivia_challenge::homework::{
    Class, Homework, LINK_VERSION, Marking, ResultLink, Standing, Work, described_answers, table,
};
use trivia_challenge::link::{self, BadLink};
use trivia_challenge::spreadsheet::csv;

fn set(episode: &Episode) -> Homework {
    Homework::new("abc123".into(), episode, Terms::default())
}

fn set_at(episode: &Episode, pass_mark: u8) -> Homework {
    Homework::new("abc123".into(), episode, Terms { pass_mark: Some(pass_mark), ..Terms::default() })
}

fn link_of(questions: serde_json::Value, media: serde_json::Value) -> String {
    let episode = json!({"trivia": 2, "title": "Test", "questions": questions, "media": media});
    link::squeeze(&set(&serde_json::from_value(episode).unwrap()).to_json(), LINK_VERSION).unwrap()
}

fn class(results: impl IntoIterator<Item = ResultLink>) -> Class {
    let results: Vec<ResultLink> = results.into_iter().collect();
    let mut class = Class::new(results[0].about.clone(), 0);
    class.add(results.into_iter().map(|link| link.hand_in));
    class
}

fn scores(marking: &Marking) -> Vec<String> {
    let row = |it: &trivia_challenge::homework::MarkedResult| {
        format!("{} {}/{}", it.hand_in.name, it.right, it.answers.len())
    };
    marking.results.iter().map(row).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn for_one_id_the_link_is_the_same_whatever_is_right_and_wherever_it_stands(
        words in Just(vec!["tin", "lead", "neon", "salt"]).prop_shuffle(),
        right in 0..4_usize,
        several in 1..=4_usize,
        pictures in Just(vec!["AA", "BB", "CC"]).prop_shuffle(),
    ) {
        let link = |words: &[&str], right: usize, several: usize, pictures: &[&str]| {
            let (truth, pairs) = (["True", "False"], ["a", "b", "c", "d"].iter().zip(words).collect::<Vec<_>>());
            let mut awkward = ["tin", "All of the above", "Both are metals", "None of these"];
            awkward.rotate_left(right);
            let questions = json!([
                {"question": "One?", "options": words, "answer": words[right], "explanation": words[right], "prize": right + 1},
                {"question": "So?", "options": [truth[right % 2], truth[1 - right % 2]], "answer": truth[right % 2]},
                {"question": "Or none?", "options": awkward, "answer": awkward[0]},
                {"kind": "several", "question": "Some?", "options": words, "answers": words[..several]},
                {"kind": "typed", "question": "What is it?", "media": [words[right]], "answers": words[..several]},
                {"kind": "order", "question": "In order?", "answers": words},
                {"kind": "match", "question": "Pairs?", "pairs": pairs},
                {"question": "Which picture?", "options": ["A", "B", "C"], "option_media": ["right", "x", "y"], "answer": "A"},
            ]);
            let uri = |bytes: &str| format!("data:image/png;base64,{bytes}");
            link_of(questions, json!({words[right]: uri("DD"), "right": uri(pictures[0]), "x": uri(pictures[1]), "y": uri(pictures[2])}))
        };
        prop_assert_eq!(link(&words, right, several, &pictures), link(&["tin", "lead", "neon", "salt"], 0, 1, &["AA", "BB", "CC"]));
    }
}

#[test]
fn a_homework_holds_no_typed_answer_explanation_or_id_of_its_episode() {
    let (episode, homework) = (every_kind(), set(&every_kind()));
    for secret in ["Jupiter", "tilted", "brightest", "answer", &episode.fingerprint().to_string()] {
        assert!(!homework.to_json().contains(secret), "{secret}");
    }
    let packed = link::squeeze(&homework.to_json(), LINK_VERSION).unwrap();
    assert_eq!(Homework::unpack(&packed), Ok(homework));
    assert_eq!(Homework::unpack(packed.split_at(packed.len() - 5).0), Err(BadLink::CutShort));
}

#[test]
fn each_pupil_gets_their_own_questions_and_order_but_options_that_point_at_others_stay() {
    let homework = Homework::new("abc".into(), &sums(40), Terms { length: Some(5), ..Terms::default() });
    let drawn = |seed| {
        let mut work = Work::default();
        work.begin(&homework, "Asha", 0, &mut Chance::new(seed)).unwrap();
        work.sitting.unwrap().questions
    };
    assert!((0..20).map(drawn).all(|own| own.iter().collect::<BTreeSet<_>>().len() == 5));
    assert_eq!((0..20).map(drawn).collect::<BTreeSet<_>>().len(), 20);
    let orders = |options: &[&str]| {
        let episode = Episode::new("T".into(), Staging::default(), vec![question("Which?", options, 0)]).unwrap();
        let blank = set(&episode).questions.remove(0);
        let shown = |seed| {
            blank.shown(&mut Chance::new(seed)).iter().map(|&it| &*blank.choices()[it]).collect::<Vec<_>>().join("/")
        };
        (0..30).map(shown).collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>()
    };
    assert_eq!(
        orders(&["tin", "lead", "All of the above"]),
        ["lead/tin/All of the above", "tin/lead/All of the above"]
    );
    assert_eq!(orders(&["1 and 2", "1 only"]), ["1 and 2/1 only", "1 only/1 and 2"]);
    assert_eq!(orders(&["tin", "lead", "A and B"]), ["tin/lead/A and B"]);
}

#[test]
fn a_sitting_needs_a_name_and_its_clock_hands_it_in() {
    let homework = Homework::new("abc".into(), &sums(2), Terms { minutes: Some(1), ..Terms::default() });
    let (mut work, mut chance) = (Work::default(), Chance::new(1));
    assert_eq!(work.begin(&homework, " \t", 0, &mut chance), Err(Refused));
    work.begin(&homework, "  Asha   K ", 5_000, &mut chance).unwrap();
    assert_eq!(work.begin(&homework, "Again", 6_000, &mut chance), Err(Refused));
    let stale = work.clone();
    work.take(&Step::Write(0, Response::Option(1)), 9_000_000).unwrap();
    let result = work.handed_in[0].hand_in.clone();
    assert_eq!((&*result.name, result.seconds, result.at, work.ran_out), ("Asha K", 60, 65_000, true));
    assert_eq!(result.responses, [(0, Response::Skipped), (1, Response::Skipped)]);
    work.merge(stale);
    assert_eq!((work.sitting, work.handed_in.len()), (None, 1), "an older copy doesn't reopen it");
}

#[test]
fn a_result_link_is_short_and_opens_whole_or_not_at_all() {
    let result = sit(&set(&sums(20)), "Asha", 29_000_000, &["one"; 20]);
    let address = result.address("");
    assert!(address.len() < 160, "{address}");
    let packed = address.strip_prefix("#/result/").unwrap();
    assert_eq!(ResultLink::unpack(packed), Ok(result));
    for (place, _) in packed.char_indices() {
        let (start, rest) = packed.split_at(place);
        assert_eq!(ResultLink::unpack(start), Err(BadLink::CutShort), "{place}");
        let other = if rest.starts_with('x') { 'y' } else { 'x' };
        assert_eq!(
            ResultLink::unpack(&format!("{start}{other}{}", rest.split_at(1).1)),
            Err(BadLink::CutShort),
            "{place}"
        );
    }
    assert_eq!(ResultLink::unpack(&packed.replacen('1', "2", 1)), Err(BadLink::LaterVersion));
}

#[test]
fn a_result_that_counts_a_question_twice_or_names_none_is_refused() {
    for questions in [vec![0, 0], vec![1, 0], vec![2], vec![]] {
        let mut result = sit(&set(&sums(2)), "Asha", 1, &[]);
        result.hand_in.responses = questions.into_iter().map(|question| (question, Response::Option(0))).collect();
        assert_eq!(ResultLink::find_all(&result.address("")).bad, [(1, BadLink::CutShort)]);
    }
}

#[test]
fn links_are_found_in_a_chat_however_they_are_wrapped() {
    let result = sit(&set(&sums(2)), "आशा", 1, &["nought"]);
    let link = result.address("https://school.example/quiz/");
    let cut = link.split_at(link.len() - 9).0;
    let chat = format!(
        "[9:01] Asha: done! {link}.\r\n({link}), _{link}_ <{link}>\nBen: {cut}\n[mine]({link}) {link}👍{link}{link}"
    );
    let wrapped = format!("https://filter.example/?url={}&more=1", link.replace('/', "%2F").replace('#', "%23"));
    assert!(ResultLink::is_in(&wrapped));
    let found = ResultLink::find_all(&format!("{chat}\n{wrapped}"));
    assert_eq!((found.whole, found.bad), (vec![result; 9], vec![(3, BadLink::CutShort)]));
}

#[test]
fn every_kind_is_marked_and_the_commonest_mistake_is_named() {
    let (episode, homework) = (every_kind(), set(&every_kind()));
    let wrong = ["Venus", "Titan", "Saturn", "", "Hour,Minute,Second", "Cat=Foal,Horse=Kitten,Swan=Cygnet"];
    let results = [
        ("Chen", &wrong[..]),
        ("asha", &RIGHT),
        ("Ben", &["Venus"]),
        ("Dev", &["Io", "Titan,Europa", "Jupitor", "", "Second", "Cat=Kitten"]),
    ];
    let marking =
        Marking::new(&class(results.map(|(name, answers)| sit(&homework, name, 1, answers))), &episode, Some(&episode));
    assert_eq!(scores(&marking), ["asha 6/6", "Ben 0/6", "Chen 0/6", "Dev 2/6"]);
    let mistakes = marking
        .questions
        .values()
        .map(|it| it.commonest_mistake().map(|own| (given(&it.question, &own.response), own.count)));
    let expected = [
        ("Venus", 2),
        ("Titan", 1),
        ("Saturn", 1),
        ("", 0),
        ("Hour → Minute → Second", 1),
        ("Swan → Cygnet\nCat → Foal\nHorse → Kitten", 1),
    ];
    assert_eq!(
        mistakes.map(Option::unwrap_or_default).collect::<Vec<_>>(),
        expected.map(|(words, count)| (words.into(), count))
    );
    assert_eq!(
        marking.questions.values().map(|it| (it.right(), it.asked())).collect::<Vec<_>>(),
        [(1, 4), (2, 4), (2, 4), (1, 4), (1, 4), (1, 4)]
    );
}

#[test]
fn the_same_result_counts_once_and_a_second_attempt_is_listed_as_such() {
    let (episode, homework) = (sums(1), set(&sums(1)));
    let (first, second) = (sit(&homework, "Asha", 1, &["one"]), sit(&homework, "ASHA", 9, &["nought"]));
    let mut class = class([second.clone(), sit(&homework, "Ben", 5, &["one"])]);
    assert_eq!(class.add([first.hand_in.clone(), second.hand_in, first.hand_in]), 1);
    let marking = Marking::new(&class, &episode, None);
    assert_eq!(scores(&marking), ["Asha 0/1", "ASHA 1/1", "Ben 0/1"]);
    assert_eq!(marking.results.iter().map(|result| result.attempt).collect::<Vec<_>>(), [1, 2, 1]);
}

#[test]
fn a_teachers_mark_holds_for_everyone_with_that_answer_until_it_is_undone() {
    let (episode, homework) = (every_kind(), set_at(&every_kind(), 30));
    let answers = [("Asha", "Jove", "It leans"), ("Ben", " JOVE", "The sun moves")];
    let mut class = class(answers.map(|(name, short, long)| sit(&homework, name, 1, &["", "", short, long])));
    let marks = |class: &Class| {
        Marking::new(class, &episode, None)
            .results
            .iter()
            .map(|it| (it.right, it.unmarked, it.passes()))
            .collect::<Vec<_>>()
    };
    assert_eq!(marks(&class), [(0, 1, Some(false)); 2]);
    class.rule(2, "jove", Some(true));
    assert_eq!(marks(&class), [(1, 1, None); 2]);
    class.rule(3, "it leans", Some(true));
    class.rule(3, "the sun moves", Some(false));
    assert_eq!(marks(&class), [(2, 0, Some(true)), (1, 0, Some(false))]);
    class.rule(2, "jove", None);
    assert_eq!(marks(&class), [(1, 0, Some(false)), (0, 0, Some(false))]);
}

#[test]
fn a_corrected_key_marks_anew_and_a_changed_question_says_so() {
    use Standing::{Changed, NewKey, Same};
    let (episode, homework) = (every_kind(), set(&every_kind()));
    let class = class([sit(&homework, "Asha", 1, &RIGHT)]);
    for (old, new, position, standing, right) in [
        (r#""answer":"Sirius""#, r#""answer":"Io""#, 0, NewKey, 5),
        (r#""Venus","Sirius","Io""#, r#""Io","Venus","Sirius""#, 0, Same, 6),
        ("The brightest.", "A bright one.", 0, Same, 6),
        (r#""answers":["Titan","Europa"]"#, r#""answers":["Titan"]"#, 1, NewKey, 5),
        (r#"["Jupiter"]"#, r#"["Saturn"]"#, 2, NewKey, 5),
        (r#""Second","Minute""#, r#""Minute","Second""#, 4, NewKey, 5),
        (r#"["Swan","Cygnet"],["Cat","Kitten"]"#, r#"["Cat","Kitten"],["Swan","Cygnet"]"#, 5, Same, 6),
        (r#"["Swan","Cygnet"],["Cat","Kitten"]"#, r#"["Swan","Kitten"],["Cat","Cygnet"]"#, 5, NewKey, 5),
        (r#"largest?","answers":["Jupiter"]"#, r#"smallest?","answers":["Mercury"]"#, 2, Changed, 6),
        (r#""Venus","#, r#""Mars","#, 0, Changed, 6),
        (r#""questions":["#, r#""questions":[{"question":"New?","options":["a","b"],"answer":"a"},"#, 0, Same, 6),
    ] {
        let marking = Marking::new(&class, &episode, Some(&edited(&episode, old, new)));
        let expected = (0..6).map(|own| if own == position { standing } else { Same });
        assert!(marking.questions.values().map(|it| it.standing).eq(expected), "{new}");
        assert_eq!(marking.results[0].right, right, "{new}");
    }
}

#[test]
fn a_response_of_the_wrong_shape_is_no_answer() {
    let mut result = sit(&set(&every_kind()), "Asha", 1, &[]);
    let odd = [
        Response::Option(99),
        Response::Text("Titan".into()),
        Response::Unwritten,
        Response::TimeUp,
        Response::Order(vec![0, 0, 0]),
        Response::Partners(vec![7; 9]),
    ];
    result.hand_in.responses = odd.into_iter().enumerate().collect();
    assert_eq!(scores(&Marking::new(&class([result]), &every_kind(), None)), ["Asha 0/6"]);
}

#[test]
fn in_csv_a_pupils_text_stays_text() {
    let episode = Episode::new("T".into(), Staging::default(), vec![every_kind().questions()[2].clone()]).unwrap();
    let results = [("=1+1", "@SUM(A1)"), ("Ben \"B\", Jr", "Jupiter")]
        .map(|(name, text)| sit(&set_at(&episode, 50), name, 1, &[text]));
    let rows = table(&Marking::new(&class(results), &episode, None), &|at| at.to_string());
    let expected = [
        "\u{feff}\"Name\",\"Right\",\"Out of\",\"Percent\",\"Passed\",\"To mark\",\"Attempt\",\"Seconds\",\"Handed in\",\"Q1: Which planet is the largest?\",\"Q1 mark\"",
        r#""'=1+1","0","1","0","No","0","1","90","150000","'@SUM(A1)","0""#,
        r#""Ben ""B"", Jr","1","1","100","Yes","0","1","90","150000","Jupiter","1""#,
    ];
    assert_eq!(csv(rows.into_iter()).lines().collect::<Vec<_>>(), expected);
}

#[test]
fn of_two_questions_that_read_the_same_neither_takes_the_others_key() {
    let twins = |rights: &[usize]| {
        let questions = rights.iter().map(|&right| question("Is it so?", &["yes", "no"], right)).collect();
        Episode::new("T".into(), Staging::default(), questions).unwrap()
    };
    let class = class([sit(&set(&twins(&[0, 1])), "Asha", 1, &["yes", "no"])]);
    for today in [&[1][..], &[1, 0]] {
        assert_eq!(scores(&Marking::new(&class, &twins(&[0, 1]), Some(&twins(today)))), ["Asha 2/2"]);
    }
}

#[test]
fn a_picture_whose_description_has_the_answer_is_pointed_out() {
    let episode = |alt| {
        let question = json!({"kind": "typed", "question": "Whose flag?", "media": ["a"], "answers": ["Peru"]});
        let episode = json!({"trivia": 2, "title": "T", "questions": [question], "media": {"a": "data:image/png;base64,AA"}, "alt": {"a": alt}});
        serde_json::from_value(episode).unwrap()
    };
    let told = ["The flag of PERU.", "A Peruvian flag", ""].map(|alt| described_answers(&episode(alt)));
    assert_eq!(told, [vec![0], vec![], vec![]]);
}

/// Postcard names nothing, so this pins the order of the fields and variants, and that of the sorted choices.
#[test]
fn a_result_link_of_version_1_keeps_its_meaning() {
    let link = ResultLink::unpack(
        "1/BmFiYzEyMwpFdmVyeSBraW5kBwbwkwkEQXNoYVoBMgYAAAEBAQIAAgICB2p1cGl0ZXIDBwQDAwIBAAUEAwIBAAf5c42076",
    )
    .unwrap();
    assert_eq!(
        (&*link.about.title, link.about.bank, link.hand_in.seconds, link.hand_in.pass_mark),
        ("Every kind", 6, 90, Some(50))
    );
    assert_eq!(scores(&Marking::new(&class([link]), &every_kind(), None)), ["Asha 5/6"]);
}
