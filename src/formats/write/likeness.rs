//! Reading back what was written, and how like the original it came out.

use super::right_options;
use crate::episode::{Choices, Fields, KindName, Question};
use crate::formats::text::is_blank;
use crate::formats::{Reading, read};

pub fn read_back(text: &str) -> Reading {
    read("", text.as_bytes(), &Choices::default())
}

/// Whether a text gives just these questions, word for word.
pub fn reads_back<'a>(questions: impl Iterator<Item = &'a Fields>, text: &str) -> bool {
    let reading = read_back(text);
    let mut back = reading.questions().iter().map(Question::fields);
    let is_same = |one: &Fields, other: Fields| one.kind == other.kind && same_words(one, &other);
    questions.into_iter().all(|one| back.next().is_some_and(|other| is_same(one, other))) && back.next().is_none()
}

/// Whether two questions have the same words and the same answers.
pub fn same_words(one: &Fields, other: &Fields) -> bool {
    (&one.category, &one.explanation) == (&other.category, &other.explanation)
        && same_key(one, other)
        && asked(one).eq(asked(other))
}

/// Whether a player would be asked and marked alike. Spacing may differ.
pub fn asks_the_same(one: &Fields, other: &Fields) -> bool {
    let unspaced = |text: &String| text.replace(is_blank, "");
    same_key(one, other) && asked(one).map(unspaced).eq(asked(other).map(unspaced))
}

/// Several right, of which there is one, is marked as a choice is.
fn same_key(one: &Fields, other: &Fields) -> bool {
    let key = |fields: &Fields| match fields.kind {
        KindName::Choice | KindName::Several => (KindName::Choice, right_options(fields), 0.0),
        KindName::Typed => (KindName::Typed, Vec::new(), fields.within.unwrap_or(0.0)),
        kind => (kind, Vec::new(), 0.0),
    };
    key(one) == key(other)
}

/// The prompt, and then the texts that its kind has.
fn asked(fields: &Fields) -> impl Iterator<Item = &String> {
    let (texts, pairs): (&[_], &[_]) = match fields.kind {
        KindName::Choice | KindName::Several => (&fields.options, &[]),
        KindName::Typed | KindName::Order => (&fields.answers, &[]),
        KindName::Match => (&[], &fields.pairs),
    };
    [&fields.prompt].into_iter().chain(texts).chain(pairs.iter().flat_map(|(left, right)| [left, right]))
}
