//! Finds the author's mark: what sets exactly one option apart in nearly every question.
//!
//! Evidence has ranks. A written answer comes first, then the file's mark, then a lone sign that everyone knows.
//! Once a higher rank has given the answers, a star in an option is text.

use std::collections::BTreeMap;

use super::mark::{Aspect, Mark, marks};
use super::twice;
use crate::episode::MOST_OPTIONS;
use crate::formats::draft::{Choice, Draft, Key, Manuscript};
use crate::formats::fault::{Look, Repair};
use crate::formats::text::asks;
use crate::formats::wording::asks_for_several;

const SAMPLE_QUESTIONS: usize = 300;

pub fn take(manuscript: &mut Manuscript) {
    let mut drafts = std::mem::take(&mut manuscript.drafts);
    let sample: Vec<Draft> = drafts.iter().filter(|draft| has_options(draft)).take(SAMPLE_QUESTIONS).cloned().collect();
    let is_answered = sample.iter().filter(|draft| draft.key != Key::Missing).count() * 2 > sample.len();
    let unkeyed: Vec<usize> =
        (0..).zip(&drafts).filter(|(_, draft)| draft.key == Key::Missing).map(|(place, _)| place).collect();
    let steady = is_answered.then(|| twice::steady_mark(&sample)).flatten();
    let habit = habit(&sample).or_else(|| steady.filter(|&mark| twice::is_borne_out(&sample, mark)));
    let opposite = habit.and_then(|mark| opposite(&sample, mark));
    let trusts_looks = is_answered
        || habit.is_some()
        || sample.iter().filter(|draft| lone_marks(draft, true).is_some()).count() * 2 > sample.len();
    let mut is_told =
        habit.is_none_or(|mark| mark.convention().is_some() || (mark == Mark::Before("+") && opposite.is_some()));
    for draft in drafts.iter_mut().filter(|draft| has_options(draft)) {
        if twice::disagrees(draft, steady) {
            manuscript.warn(draft.line, &Repair::AnswersDisagree);
        }
        let marked = habit.map(|mark| marked(draft, mark)).unwrap_or_default();
        if let (Some(mark), Some(&first)) = (habit, marked.first()) {
            if draft.key == Key::Missing && !std::mem::replace(&mut is_told, true) {
                manuscript.warn(line_of(draft, first), &Repair::MarkInferred(mark.into()));
            }
            for (place, option) in draft.options.iter_mut().enumerate() {
                let own = if marked.contains(&place) { Some(mark) } else { opposite };
                own.and_then(|mark| mark.taken_off(&option.text))
                    .map(String::from)
                    .into_iter()
                    .for_each(|bare| option.text = bare);
            }
            if draft.key == Key::Missing {
                answer(draft, marked);
            }
        } else if draft.key == Key::Missing
            && let Some((marked, look)) = lone_marks(draft, trusts_looks)
        {
            // Among written answers, a star may well be the option's own.
            let is_star = || is_answered && draft.texts().any(|text| text.starts_with('*') || text.ends_with('*'));
            if let Some(look) = look.or_else(|| is_star().then_some(Look::Star)).filter(|_| marked.len() == 1) {
                manuscript.warn_once(
                    marked.first().map_or(draft.line, |&first| line_of(draft, first)),
                    &Repair::LoneMark(look),
                );
            }
            draft.options.iter_mut().for_each(take_off_known_marks);
            answer(draft, marked);
        }
    }
    let several: Vec<&Draft> = unkeyed
        .iter()
        .filter_map(|&place| drafts.get(place))
        .filter(|draft| matches!(draft.key, Key::Several(_)))
        .collect();
    // Where nearly every question has one mark, a second may be a slip.
    if several.len() == 1 || several.len() * 8 <= drafts.len() {
        let has_boxes = |draft: &Draft| draft.options.iter().any(|option| option.signs.contains(['[', '☐', '☑', '☒']));
        for draft in several.into_iter().filter(|draft| !has_boxes(draft) && !asks_for_several(&draft.prompt)) {
            manuscript.warn(draft.line, &Repair::SeveralMarked);
        }
    }
    manuscript.drafts = drafts;
}

/// "+: right" and "-: wrong" above the first question say what the marks mean.
pub fn drop_legend(manuscript: &mut Manuscript) {
    let is_legend = |first: &&Draft| {
        has_options(first)
            && first.number.is_none()
            && !asks(&first.prompt)
            && first.texts().all(|text| text.starts_with(": "))
    };
    if manuscript.drafts.len() > 1 && manuscript.drafts.first().filter(is_legend).is_some() {
        let legend = manuscript.drafts.remove(0);
        manuscript.skip(legend.line, &legend.prompt);
    }
}

fn has_options(draft: &Draft) -> bool {
    (2..=2 * MOST_OPTIONS).contains(&draft.options.len())
}

fn line_of(draft: &Draft, option: usize) -> u32 {
    draft.options.get(option).and_then(|option| option.line).unwrap_or(draft.line)
}

/// Some authors give the answer as a marked copy of its option, below the others.
fn answer(draft: &mut Draft, marked: Vec<usize>) {
    let last = draft.options.len() - 1;
    let original =
        draft.texts().position(|text| draft.texts().last() == Some(text)).filter(|&place| place < last && last > 1);
    draft.key = match original.filter(|_| marked == [last]) {
        Some(place) => {
            draft.options.pop();
            Key::Option(place)
        }
        None => Key::marked(marked),
    };
    // With a tick as well as a star or bold, both come off.
    if let Key::Option(right) = draft.key
        && let Some(option) = draft.options.get_mut(right)
    {
        let is_sure = |mark: &Mark| {
            matches!(mark, Mark::After(text) if text.len() > 1 && (!mark.has_words() || text.contains("orrect")))
                && mark.convention() == Some(true)
        };
        let bare = marks(option).filter(is_sure).find_map(|mark| mark.taken_off(&option.text)).map(String::from);
        bare.into_iter().for_each(|bare| option.text = bare);
    }
}

fn places(draft: &Draft, has: impl Fn(&Choice) -> bool) -> Vec<usize> {
    let places: Vec<usize> =
        (0..).zip(&draft.options).filter_map(|(place, option)| has(option).then_some(place)).collect();
    // What every option has sets none apart, unless it is a box that each could have had ticked.
    let is_ticked =
        || draft.options.iter().all(|option| option.signs.contains('[') || option.text.contains(['✅', '✓', '✔']));
    if places.len() == draft.options.len() && !is_ticked() { Vec::new() } else { places }
}

/// The options with the file's mark. Where an answer is written, only if the two agree.
fn marked(draft: &Draft, mark: Mark) -> Vec<usize> {
    let mut found = places(draft, |option| mark.is_on(option));
    // "**bold**" and "*italics*" are no star before a star.
    let is_emphasis = |text: &str| text.len() > 6 && text.starts_with("**") && text.ends_with("**");
    if found.is_empty() && !draft.texts().any(is_emphasis) {
        found = places(draft, |option| mark.taken_off(&option.text).is_some());
    }
    match found.as_slice() {
        _ if draft.key == Key::Missing => found,
        [place] if twice::names(draft, mark, *place) => found,
        _ => Vec::new(),
    }
}

fn habit(sample: &[Draft]) -> Option<Mark<'_>> {
    let mut seen: BTreeMap<Mark, usize> = BTreeMap::new();
    sample.iter().flat_map(|draft| &draft.options).flat_map(marks).for_each(|mark| *seen.entry(mark).or_default() += 1);
    let unanswered = sample.iter().filter(|draft| draft.key == Key::Missing).count();
    let is_answered = unanswered * 2 < sample.len();
    // A star before "int*" or "*args" hides in the option's own.
    *seen.entry(Mark::Before("*")).or_default() +=
        sample.iter().flat_map(Draft::texts).filter(|text| text.starts_with('*')).count();
    let candidates = seen.into_iter().filter(|&(mark, times)| {
        times * 3 >= sample.len()
            && mark.convention() != Some(false)
            && (!mark.is_name() || opposite(sample, mark).is_some_and(|other| !other.says_answer()))
    });
    let scored = candidates.filter_map(|(mark, _)| {
        let counts = || sample.iter().map(|draft| marked(draft, mark).len());
        let (once, at_all) =
            (counts().filter(|&count| count == 1).count(), counts().filter(|&count| count > 0).count());
        let exactly = sample.iter().flat_map(|draft| &draft.options).filter(|option| mark.is_on(option)).count();
        let is_known = mark.convention().is_some();
        // The more a mark could be the option's own text, the more often it has to be seen.
        let (least, percent) = match mark {
            Mark::Before("*") | Mark::After("*") if is_answered => (3, 80),
            _ if is_known => (1, 50),
            _ if is_answered => return None,
            Mark::Look(_, Aspect::Italic) => (2, 75),
            Mark::Look(..) => (1, 50),
            _ => (2, 75),
        };
        let is_habit = once >= least && once * 2 >= at_all && at_all * 100 > (sample.len() * percent).saturating_sub(1);
        // A sign that everyone knows beats a style that is there a little more often.
        is_habit.then_some((
            once * if is_known && (exactly > 0 || sample.len() < 2) { 5 } else { 4 },
            std::cmp::Reverse(mark),
        ))
    });
    scored.max().map(|(_, mark)| mark.0)
}

/// What nearly all wrong options have where the right one has the mark: a minus for its plus.
fn opposite<'a>(sample: &'a [Draft], mark: Mark) -> Option<Mark<'a>> {
    // Among few questions, the wrong options may start alike by chance: -6, -5, -1.
    let is_enough = |other: Mark| {
        other.convention() == Some(false) || sample.len() > if mark.convention() == Some(true) { 3 } else { 1 }
    };
    let wrong = || sample.iter().flat_map(|draft| &draft.options).filter(|option| !mark.is_on(option));
    let same_side = |other: &Mark| {
        std::mem::discriminant(other) == std::mem::discriminant(&mark)
            || (other.convention() == Some(false) && !other.has_words())
    };
    let has = |other: Mark| wrong().filter(|option| other.taken_off(&option.text).is_some()).count();
    wrong()
        .take(3)
        .flat_map(marks)
        .filter(same_side)
        .find(|&other| is_enough(other) && has(other) * 10 >= wrong().count() * 8)
}

/// The options with a sign that everyone knows. Failing that the one that looks different, and how it looks.
fn lone_marks(draft: &Draft, trusts_looks: bool) -> Option<(Vec<usize>, Option<Look>)> {
    let is_shared = |mark: Mark| matches!(mark, Mark::Sign(_)) && draft.options.iter().all(|option| mark.is_on(option));
    let signed = places(draft, |option| marks(option).any(|mark| mark.says_right() && !is_shared(mark)));
    if !signed.is_empty() {
        return Some((signed, None));
    }
    let looks = draft
        .options
        .iter()
        .flat_map(marks)
        .filter(|mark| trusts_looks && matches!(mark, Mark::Look(_, aspect) if *aspect != Aspect::Italic));
    let mut apart =
        looks.map(|mark| (places(draft, |option| mark.is_on(option)), mark)).filter(|(places, _)| places.len() == 1);
    let (first, mark) = apart.next()?;
    apart.all(|(other, _)| other == first).then(|| (first, Some(mark.into())))
}

pub fn has_lone_mark(draft: &Draft) -> bool {
    lone_marks(draft, false).is_some()
}

fn take_off_known_marks(option: &mut Choice) {
    let bare = marks(option)
        .filter(|mark| mark.convention().is_some() && !mark.is_name())
        .find_map(|mark| mark.taken_off(&option.text))
        .map(String::from);
    bare.into_iter().for_each(|bare| option.text = bare);
}
