//! An answer that is given twice, by a mark and in writing. The written one counts, and a difference is told.

use super::mark::{Mark, marks};
use crate::formats::draft::{Choice, Draft, Key};
use crate::formats::meaning::Meaning;

/// A sign that everyone takes for "right", on one option of nearly every question, whatever their answers say.
pub fn steady_mark(sample: &[Draft]) -> Option<Mark<'_>> {
    let is_steady = |&mark: &Mark| {
        let times = sample.iter().filter(|draft| only_place(draft, mark).is_some()).count();
        times > 1 && times * 5 >= sample.len() * 4
    };
    sample
        .iter()
        .take(3)
        .flat_map(|draft| &draft.options)
        .flat_map(marks)
        .filter(|mark| mark.says_right())
        .find(is_steady)
}

/// Whether enough answers agree with it that it can't be the options' own text.
pub fn is_borne_out(sample: &[Draft], mark: Mark) -> bool {
    let agrees = |draft: &&Draft| only_place(draft, mark).is_some_and(|place| names(draft, mark, place));
    sample.len() > 2 && sample.iter().filter(agrees).count() * 2 > sample.len()
}

/// Whether the written answer is another option than the one with the file's mark, or with a sign before its label.
pub fn disagrees(draft: &Draft, steady: Option<Mark>) -> bool {
    let signed = draft.options.iter().filter(|option| !option.signs.is_empty());
    let signs = signed.flat_map(marks).filter(|mark| matches!(mark, Mark::Sign(_)) && mark.says_right());
    let differs = |mark: Mark| {
        let Some((place, meaning)) = only_place(draft, mark).zip(meaning_without(draft, mark)) else { return false };
        // A number may yet turn out to count from 0.
        meaning.is_something() && meaning.number != Some(place) && !names(draft, mark, place)
    };
    matches!(draft.key, Key::Written { .. }) && signs.chain(steady).any(differs)
}

/// Whether the question's answer is the option in this place.
pub fn names(draft: &Draft, mark: Mark, place: usize) -> bool {
    let Some(Meaning { text, label, number, .. }) = meaning_without(draft, mark) else {
        return draft.key == Key::Option(place);
    };
    [text, label, number.and_then(|number| number.checked_sub(1))].contains(&Some(place))
}

/// What a written answer means once the mark is off the options.
fn meaning_without(draft: &Draft, mark: Mark) -> Option<Meaning> {
    let Key::Written { text, .. } = &draft.key else { return None };
    let bare = |option: &Choice| Choice {
        label: option.label,
        ..Choice::new(mark.taken_off(&option.text).unwrap_or(&option.text))
    };
    Some(Meaning::of(text, &draft.options.iter().map(bare).collect::<Vec<_>>()))
}

fn only_place(draft: &Draft, mark: Mark) -> Option<usize> {
    let mut places = (0..).zip(&draft.options).filter(|(_, option)| mark.is_on(option)).map(|(place, _)| place);
    places.next().filter(|_| places.next().is_none())
}
