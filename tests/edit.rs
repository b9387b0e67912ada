//! Going between the editor's cards and its text changes nothing, for every format and every choice.
#![cfg(test)]

mod common;

use std::{fs, path::Path, sync::Arc};

use common::browser::{Tab, deck, done, now, text};
use common::{seeded, sums};
use proptest::prelude::*;
use trivia_challenge::episode::{
    Answers, Card, Choices, Clip, Deck, Difficulty, Editable, Episode, KindName, Leftovers, Media, Mode, OwnLadder,
    Row, Staging,
};
use trivia_challenge::formats::{Format, edit};
use trivia_challenge::saved::SavedEpisode;
use trivia_challenge::worker::{CardsOf, CardsRead, FileRead, Read, Run};

fn read(text: &str) -> CardsRead {
    CardsOf { text: Editable { text: text.into(), ..Editable::default() }, media: Media::default() }.run()
}

fn deck_of(episode: &Episode) -> Deck {
    Deck::new(episode.title.clone(), episode.staging.clone(), episode.questions(), &Leftovers::default(), &[])
}

/// Returns the format that the text is in.
fn assert_survives_text(deck: &Deck, media: &Media) -> Format {
    let text = edit::written(deck, media);
    let back = CardsOf { text: text.clone(), media: media.clone() }.run().deck;
    assert_eq!(
        (&back.title, &back.staging, back.fields()),
        (&deck.title, &deck.staging, deck.fields()),
        "{}",
        text.text
    );
    assert!(!text.text.contains("data:image"));
    edit::read(&text, media).format
}

fn files(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !path.ends_with("readings"));
    paths
        .flat_map(|path| {
            if path.is_dir() { files(&path) } else { vec![(path.display().to_string(), fs::read(&path).unwrap())] }
        })
        .collect()
}

/// Each different episode that a file gives under some choice, as it is saved.
fn readings(bytes: &[u8]) -> Vec<SavedEpisode> {
    let read = |choices: &Choices| {
        Read { name: "Year 7. Term 1.x".into(), choices: choices.clone(), beside: Default::default() }.run(bytes)
    };
    let none = Choices::default;
    let answers =
        [Answers::FromZero, Answers::FromOne, Answers::First].map(|told| Choices { answers: Some(told), ..none() });
    let ways =
        read(&none()).report.ways_to_read.into_iter().skip(1).map(|way| Choices { format: Some(way.format), ..none() });
    let encoding = Choices { encoding: Some("koi8-r".into()), ..none() };
    let mut readings: Vec<SavedEpisode> = Vec::new();
    for choices in [none(), encoding].into_iter().chain(answers).chain(ways) {
        let FileRead { episode, text, leftovers, report, .. } = read(&choices);
        let new = episode.filter(|episode| readings.iter().all(|other| other.episode != *episode));
        readings.extend(new.map(|new| SavedEpisode {
            source: text,
            leftovers,
            choices,
            report,
            ..SavedEpisode::new(new, 0)
        }));
    }
    readings
}

#[test]
fn any_fixture_under_any_choice_opens_as_cards_and_as_its_own_text_and_saves_unchanged() {
    let mut count = 0;
    for (path, bytes) in files(Path::new("tests/fixtures")) {
        for saved in readings(&bytes) {
            let (tab, name) = (Tab::first(), format!("{path} {:?}", saved.choices));
            let id = done(now(tab.episodes.add(saved.clone(), &[]))).id;
            let editing = tab.cards(&id);
            let cards = deck(&editing);
            assert_eq!(cards.cards.len(), saved.episode.questions().len() + saved.report.left_out, "{name}");
            assert_eq!(cards.unfinished(&saved.media()).len(), saved.report.left_out, "{name}");
            let shown = text(&editing);
            assert!(saved.source.as_ref().is_none_or(|source| *source == shown), "{name}");
            done(tab.save(&editing));
            let again = tab.open(&id);
            assert_eq!(
                (&again.episode, again.leftovers.cards.len()),
                (&saved.episode, saved.report.left_out),
                "{name}"
            );
            assert_survives_text(&cards, &saved.media());
            count += 1;
        }
    }
    assert!(count > 200, "{count}");
}

#[test]
fn a_source_that_now_reads_otherwise_is_replaced_and_takes_its_choices_with_it() {
    let (tab, choices) = (Tab::first(), Choices { answers: Some(Answers::FromZero), ..Choices::default() });
    let saved = SavedEpisode { source: Some("Why?\n*x\ny\n".into()), choices, ..SavedEpisode::new(sums(4), 0) };
    let text = tab.edit(&done(now(tab.episodes.add(saved, &[]))).id).text().unwrap();
    assert_eq!((edit::read(&text, &Media::default()).episode, text.choices), (Some(sums(4)), Choices::default()));
}

fn pictures() -> Media {
    let mut media = Media::default();
    for (id, uri) in [("a.png", "data:image/png;base64,AA"), ("b.png", "data:image/png;base64,BB")] {
        media.insert(id.into(), Clip::new(uri, format!("What {id} shows")).unwrap());
    }
    media
}

#[test]
fn our_text_is_labelled_unless_only_json_holds_the_cards() {
    let changed = |change: fn(&mut Staging, &mut Card)| {
        let mut deck = deck_of(&sums(3));
        change(&mut deck.staging, Arc::make_mut(&mut deck.cards[1]));
        assert_survives_text(&deck, &pictures())
    };
    let labelled: [fn(&mut Staging, &mut Card); 10] = [
        |_, _| {},
        |staging, _| staging.shuffle = true,
        |_, card| card.difficulty = Some(Difficulty::Hard),
        |_, card| card.media.push("a.png".into()),
        |_, card| card.media.push("missing.png".into()),
        |_, card| card.rows[0] = Row { picture: Some("b.png".into()), ..Row::default() },
        |_, card| card.mark(1, false),
        |_, card| card.set_kind(KindName::Several),
        |_, card| card.set_kind(KindName::Typed),
        |_, card| card.set_kind(KindName::Order),
    ];
    assert_eq!(labelled.map(changed), [Format::Labelled; 10]);
    assert_eq!(changed(|_, card| card.prize = Some(500)), Format::Json);
    assert_eq!(changed(|staging, _| staging.mode = Some(Mode::Party)), Format::Json);
}

fn words() -> impl Strategy<Value = String> {
    let odd = ["", "", "A", "2", "True", "*x", "a -> b", "Answer: B", "1. Why?", "one\ntwo", "![](a.png)", "“é” = {x}"];
    prop_oneof![3 => "[a-z]{1,6}( [a-z]{1,6}){0,2}", 1 => proptest::sample::select(odd.to_vec()).prop_map(String::from)]
}

fn card() -> impl Strategy<Value = Card> {
    let picture = || proptest::option::weighted(0.15, proptest::sample::select(vec!["a.png", "b.png", "lost.png"]));
    let row = (words(), words(), picture(), any::<bool>()).prop_map(|(text, partner, picture, is_right)| Row {
        text,
        partner,
        picture: picture.map(Into::into),
        is_right,
    });
    let parts = (proptest::sample::select(KindName::ALL.to_vec()), [words(), words(), words()], picture());
    let numbers = (proptest::sample::select(vec!["", "", "0,5", "x"]), proptest::option::weighted(0.05, 1..9_u64));
    (parts, proptest::collection::vec(row, 0..6), numbers).prop_map(
        |((kind, texts, picture), rows, (within, prize))| {
            let ([prompt, category, explanation], media) = (texts, picture.map(Into::into).into_iter().collect());
            Card { kind, category, prompt, media, rows, within: within.into(), explanation, prize, ..Card::default() }
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_cards_survive_text_and_back(
        title in words(),
        cards in proptest::collection::vec(card().prop_map(Arc::new), 0..5),
        shuffle: bool,
        has_ladder in proptest::bool::weighted(0.1),
    ) {
        let ladder = has_ladder.then(|| OwnLadder { safe: Some(vec![2]), ..OwnLadder::default() });
        assert_survives_text(&Deck { title, staging: Staging { mode: None, shuffle, language: (shuffle && has_ladder).then(|| "hi".into()), ladder }, cards }, &pictures());
    }

    #[test]
    fn a_finished_card_is_made_again_from_its_question(card in card()) {
        if let Ok(question) = card.question(&pictures()) {
            prop_assert_eq!(Card::from(question.fields()).question(&pictures()), Ok(question));
        }
    }
}

#[test]
fn a_question_that_was_left_out_is_a_card_in_its_place_with_what_was_read() {
    let labelled = "1. What melts?\nA) Ice\nB) Wood\nAnswer: A\n\n2. What floats?\nA) Cork\nB) Lead\nAnswer: Q\n\n3. What burns?\nA) Coal\nB) Sand\nAnswer: A\n";
    let json = r#"{"trivia": 1, "questions": [{"question": "What melts?", "options": ["Ice", "Wood"], "answer": "Ice"},
        {"question": "What floats?", "options": ["Cork", "Lead"], "answer": "Q"}]}"#;
    for text in [labelled, json] {
        let CardsRead { deck, uncarded, .. } = read(text);
        let card = &deck.cards[1];
        assert_eq!((deck.unfinished(&Media::default()), uncarded), (vec![1], Vec::new()), "{text}");
        assert_eq!((&*card.prompt, &*card.rows[1].text), ("What floats?", "Lead"), "{text}");
        assert!(card.left_out.as_ref().unwrap().1.quotes("Q"), "{text}");
    }
}

#[test]
fn a_question_of_which_nothing_could_be_read_keeps_its_lines() {
    let good = r#"{"question": "What melts?", "options": ["Ice", "Wood"], "answer": "Ice"}"#;
    let deck =
        read(&format!("{{\"trivia\": 1, \"questions\": [\n{{\"question\": [\"What floats?\"]}},\n{good}]}}")).deck;
    assert_eq!((&*deck.cards[0].prompt, deck.cards.len()), (r#"{"question":["What floats?"]}"#, 2));
}

#[test]
fn text_that_is_on_no_card_is_pointed_out() {
    let CardsRead { deck, uncarded, .. } = read("Half a thought");
    assert_eq!((deck.cards.len(), uncarded.len()), (0, 1));
    assert_eq!(read(" \n").uncarded, []);
}

#[test]
fn only_answers_that_are_numbers_are_asked_about_on_the_way_to_the_cards() {
    assert_eq!(read(r#"[{"question": "Why?", "options": ["x", "y", "z"], "answer": 1}]"#).doubt.len(), 1);
    let unmarked = read("What melts?\nIce\nWood\n\nWhat floats?\nCork\nLead\n");
    assert_eq!((unmarked.doubt.len(), unmarked.deck.cards.len(), unmarked.uncarded.len()), (0, 2, 0));
}
