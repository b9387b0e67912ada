//! Writing an episode as a file. What a format can't hold is found by reading the result back, so none goes unsaid.

mod gift;
mod labelled;
mod likeness;
mod table;
mod text;

pub use labelled::labelled_text;
use likeness::{asks_the_same, read_back, same_words};

use crate::episode::{Episode, Fields, KindName, Question};
pub use crate::episode::{Target, Written};
use crate::formats::pictures::{asks_without_words, has_words_for_options, without_media};
use crate::words::{Message, message};

/// From a title and questions to their text, and why it has that layout.
type Writer = fn(&str, &[Fields]) -> (String, Option<Message>);

pub fn write(episode: &Episode, target: Target) -> Written {
    let writer: Writer = match target {
        Target::Json => {
            let text = serde_json::to_string_pretty(episode).unwrap_or_default() + "\n";
            return Written { text, notes: Vec::new(), left_out: 0 };
        }
        Target::Text => text::write,
        Target::Csv => |_, questions| (table::write(questions), None),
        Target::Gift => |title, questions| (gift::write(title, questions), None),
    };
    let attempt = |held: &[bool]| {
        let kept = episode.questions().iter().zip(held).filter(|(_, is_held)| **is_held);
        let kept: Vec<Fields> = kept.map(|(question, _)| without_media(question.fields())).collect();
        let (text, why) = writer(&episode.title, &kept);
        (read_back(&text).episode, kept, text, why)
    };
    let mut held: Vec<bool> = episode
        .questions()
        .iter()
        .map(|question| has_words_for_options(question) && !asks_without_words(question))
        .collect();
    let (mut back, mut kept, mut text, mut why) = attempt(&held);
    if !all_ask_the_same(&kept, back.as_ref()) && kept.iter().any(|fields| fields.kind != KindName::Choice) {
        for (question, is_held) in episode.questions().iter().zip(&mut held) {
            *is_held = *is_held && (question.choice().is_some() || holds(writer, question));
        }
        (back, kept, text, why) = attempt(&held);
    }
    let numbers = |wanted: bool| (1..).zip(&held).filter(move |(_, own)| **own == wanted).map(|(number, _)| number);
    let left_out = numbers(false).count();
    let omission = numbers(false).next().map(|first| message!("written-left-out", count = left_out, number = first));
    let lost = if kept.is_empty() { Vec::new() } else { losses(episode, numbers(true).zip(kept).collect(), back) };
    let loss = (!lost.is_empty()).then(|| message!("written-loss", lost = lost));
    Written { text, notes: why.into_iter().chain(omission).chain(loss).collect(), left_out }
}

fn all_ask_the_same(written: &[Fields], back: Option<&Episode>) -> bool {
    let back = back.map(Episode::questions).unwrap_or_default();
    back.len() == written.len() && written.iter().zip(back).all(|(one, other)| asks_the_same(one, &other.fields()))
}

/// Whether it reads back in a file of its own, after an ordinary question that shows what the format is.
fn holds(writer: Writer, question: &Question) -> bool {
    let options = vec!["One".to_owned(), "Two".to_owned()];
    let ordinary = Fields { prompt: "Which is more?".into(), options, answer: "Two".into(), ..Fields::default() };
    let both = [ordinary, without_media(question.fields())];
    all_ask_the_same(&both, read_back(&writer("Quiz", &both).0).episode.as_ref())
}

/// `written` has each question's number in the episode.
fn losses(episode: &Episode, written: Vec<(usize, Fields)>, back: Option<Episode>) -> Vec<Message> {
    let Some(back) = back.filter(|back| back.questions().len() == written.len()) else {
        return vec![message!("written-lost-questions")];
    };
    let read: Vec<Fields> = back.questions().iter().map(Question::fields).collect();
    let first_difference = |same: fn(&Fields, &Fields) -> bool| {
        written.iter().zip(&read).find(|((_, one), other)| !same(one, other)).map(|((number, _), _)| *number)
    };
    let differs = |same| first_difference(same).is_some();
    let (own, kept) = (&episode.staging, &back.staging);
    let is_whole = written.len() == episode.questions().len();
    let needs_shuffling = if is_whole { episode.needs_shuffling() } else { own.shuffle };
    let parts = [
        (back.title != episode.title, message!("written-lost-title")),
        (own.mode.is_some() && kept.mode != own.mode, message!("written-lost-mode")),
        (kept.language != own.language, message!("written-lost-language")),
        (kept.ladder != own.ladder, message!("written-lost-ladder")),
        (needs_shuffling && !back.needs_shuffling(), message!("written-lost-shuffle")),
        (differs(|one, other| one.difficulty == other.difficulty), message!("written-lost-difficulties")),
        (differs(|one, other| one.prize == other.prize), message!("written-lost-prizes")),
        (episode.media().iter().any(|(_, clip)| !clip.is_sound()), message!("written-lost-pictures")),
        (episode.media().iter().any(|(_, clip)| clip.is_sound()), message!("written-lost-sound")),
        (differs(|one, other| one.kind == other.kind), message!("written-lost-boxes")),
    ];
    let words = first_difference(same_words).map(|number| message!("written-lost-words", number = number));
    parts.into_iter().filter(|(lost, _)| *lost).map(|(_, part)| part).chain(words).collect()
}

fn letter(option: usize) -> char {
    ('A'..='Z').nth(option).unwrap_or('?')
}

/// "B", or "A, C".
fn letters(options: impl IntoIterator<Item = usize>) -> String {
    options.into_iter().map(|option| letter(option).to_string()).collect::<Vec<_>>().join(", ")
}

/// Of two that have the answer's text, the first stands for both.
fn right_options(fields: &Fields) -> Vec<usize> {
    let answers = match fields.kind {
        KindName::Choice => std::slice::from_ref(&fields.answer),
        KindName::Several => &fields.answers,
        KindName::Typed | KindName::Order | KindName::Match => &[],
    };
    let place = |answer: &String| fields.options.iter().position(|text| text == answer && !text.is_empty());
    let mut right: Vec<usize> = answers.iter().filter_map(place).collect();
    right.sort_unstable();
    right
}
