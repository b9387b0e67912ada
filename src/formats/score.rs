//! One score for any reader's drafts. It asks the same of each: how many questions are whole, how much of the text
//! they explain, and how alike they are.

use super::draft::{Choice, Draft, Grammar, Key, Manuscript};
use super::habits;
use super::label::{Alphabet, Labelled, counting};
use super::meaning::{Meaning, several};
use super::text::{asks, has_question_mark, is_heading, starts_small, trim};
use super::vocabulary::{self, Role};
use crate::episode::MOST_OPTIONS;

/// This counts before the points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Nonsense,
    Plausible,
    /// The whole file fits a strict grammar, so there is nothing to guess.
    Literal,
}

pub struct Score {
    pub standing: Standing,
    pub points: f32,
}

impl Score {
    /// `bytes` is the length of the text that was read.
    pub fn of(manuscript: &Manuscript, bytes: usize) -> Self {
        let (drafts, is_strict) = (&manuscript.drafts, manuscript.grammar > Grammar::Loose);
        let whole: f32 = without_key(drafts).iter().map(|draft| worth(draft, is_strict)).sum();
        // Without this, cutting a file into more and worse questions would pay.
        let cut = drafts.iter().filter(|draft| draft.options.len() > 1 || is_open(draft)).count();
        let sound = (whole / cut.max(1) as f32).min(1.0);
        let explained = 1.0 - share(manuscript.unexplained_bytes, bytes);
        let with_options = |count| drafts.iter().filter(|draft| draft.options.len() == count).count();
        let open = drafts.iter().filter(|draft| is_open(draft)).count();
        let alike = share((2..=MOST_OPTIONS).map(with_options).fold(open, usize::max), drafts.len());
        let repaired = share(manuscript.warning_count(), drafts.len());
        // What fits a strict grammar needs no guess, and even its failure says more than a guess that finds nothing.
        let is_recognised = is_strict && !(drafts.is_empty() && manuscript.problems.is_empty());
        let standing = match is_recognised {
            _ if manuscript.is_quiz == Some(false) => Standing::Nonsense,
            true if explained > 0.9 && (drafts.is_empty() || whole > 0.0) => Standing::Literal,
            _ if is_recognised || makes_sense(drafts, manuscript.is_quiz == Some(true), explained, alike) => {
                Standing::Plausible
            }
            _ => Standing::Nonsense,
        };
        let literal = if is_recognised {
            1.25
        } else if manuscript.is_quiz == Some(false) {
            0.01
        } else {
            1.0
        };
        Self {
            standing,
            points: whole * sound.sqrt() * explained * (0.9 + 0.1 * alike) * (1.0 - 0.1 * repaired) * literal,
        }
    }
}

/// Whether a loose reading is of a quiz at all. Any text can be cut into a line and the lines below it.
fn makes_sense(drafts: &[Draft], is_judged: bool, explained: f32, alike: f32) -> bool {
    let is_answered = |draft: &Draft| {
        matches!(draft.key, Key::Option(_) | Key::Order) || Meaning::of_key(draft).is_some_and(Meaning::is_plain)
    };
    let with_options = || drafts.iter().filter(|draft| draft.options.len() > 1);
    let is_listed =
        |draft: &Draft| draft.options.iter().all(|option| option.label.is_some() || option.signs.contains('['));
    let sure = with_options().filter(|draft| is_listed(draft) && is_answered(draft) && is_worded(draft)).count();
    // Verse and code run on from line to line, and options don't.
    let runs_on = |draft: &Draft| draft.texts().any(|text| text.ends_with([',', ';', ':', '{', '}']));
    let is_misanswered = |draft: &Draft| matches!(&draft.key, Key::Written { text, .. } if text.len() > 2);
    let likely = with_options().filter(|draft| is_worded(draft)).filter(|draft| {
        match (is_answered(draft), asks(&draft.prompt)) {
            (true, true) => true,
            (true, false) => {
                is_listed(draft)
                    || ((alike > 0.5 || draft.texts().all(|text| vocabulary::truth(text).is_some())) && !runs_on(draft))
            }
            (false, asks) => {
                is_listed(draft)
                    || (asks
                        && !runs_on(draft)
                        && !is_misanswered(draft)
                        && (drafts.len() > 3 || draft.texts().all(is_heading)))
            }
        }
    });
    let open = Some(drafts.iter().filter(|draft| is_open(draft) && (is_judged || is_worded(draft))).count())
        .filter(|&open| open > 1 || explained > 0.9);
    sure > 1 || (explained > 0.4 && (likely.count() + open.unwrap_or(0)) * 2 >= drafts.len().max(1))
}

/// Whether a person could have asked it. Programs, settings and changelogs have stars, bullets and repeated lines too.
fn is_worded(draft: &Draft) -> bool {
    let is_lettered = |option: &Choice| {
        option.signs.contains('[') || option.label.is_some_and(|label| label.alphabet != Alphabet::Digits)
    };
    let first = draft.prompt.lines().next().unwrap_or_default();
    let is_sum = first.contains(char::is_numeric)
        && first.contains(['+', '×', '÷', '=', '*'])
        && first.matches(char::is_alphabetic).count() < 3;
    let is_prose = first.starts_with(|c: char| c.is_alphanumeric() || !c.is_ascii() || "\"'(_".contains(c))
        && first.matches(char::is_alphabetic).count() * 3 > first.chars().count()
        && !(first.is_ascii() && first.ends_with([';', ',', '{', '\\']))
        && !(first.is_ascii()
            && starts_small(first)
            && (first.contains([':', '(', '_', '\'', '=']) || draft.prompt.contains('\n')))
        && draft.prompt.lines().nth(5).is_none();
    let is_asked = draft.prompt.lines().any(has_question_mark)
        || draft.prompt.contains("___")
        || draft.number.is_some() && is_prose;
    is_asked
        || is_sum
        || draft.prompt.starts_with("=\"")
        || (draft.options.len() > 1 && draft.options.iter().all(is_lettered))
        || (is_prose
            && draft.texts().all(|text| text.chars().any(|c| !c.is_ascii_punctuation()) && !text.starts_with("##")))
}

/// A reader that knows no keys takes one for a last question: it asks nothing, and has a numbered line for each other.
/// Below only two questions it stays one, and so an error: a reader of keys would take their stars for text.
fn without_key(drafts: &[Draft]) -> &[Draft] {
    match drafts.split_last() {
        Some((last, others))
            if last.key == Key::Missing
                && !has_question_mark(&last.prompt)
                && others.len() > 2
                && last.options.len() == others.len()
                && last.options.iter().all(Choice::is_numbered)
                && others.iter().any(|other| !other.options.iter().all(Choice::is_numbered)) =>
        {
            others
        }
        _ => drafts,
    }
}

/// Whether it has an answer, and no options.
fn is_open(draft: &Draft) -> bool {
    draft.options.is_empty() && matches!(draft.key, Key::Written { .. } | Key::Typed(_) | Key::Match(_))
}

fn share(part: usize, all: usize) -> f32 {
    (part as f32 / all.max(1) as f32).min(1.0)
}

/// From 0 to 1: how much one draft looks like a question that its author wrote.
fn worth(draft: &Draft, is_strict: bool) -> f32 {
    let is_labelled = draft.options.first().is_some_and(|option| option.label.is_some());
    let is_evident = is_strict || is_labelled;
    if matches!(draft.key, Key::Order | Key::Match(_)) {
        return 1.0;
    }
    if is_open(draft) && !is_strict && !trim(&draft.prompt).is_empty() {
        // More lines may well be options that this reader missed.
        return match (draft.prompt.contains('\n'), asks(&draft.prompt)) {
            (false, true) => 0.7,
            (false, false) => 0.4,
            (true, true) => 0.25,
            (true, false) => 0.05,
        };
    }
    if trim(&draft.prompt).is_empty() || !(2..=MOST_OPTIONS).contains(&draft.options.len()) {
        return if is_strict || (draft.options.len() > MOST_OPTIONS && draft.key != Key::Missing && asks(&draft.prompt))
        {
            0.4
        } else {
            0.0
        };
    }
    let reads_well = is_evident || (asks(&draft.prompt) && !draft.texts().all(asks));
    let answered = match (&draft.key, Meaning::of_key(draft)) {
        (_, Some(meaning)) if meaning.is_plain() => 1.0,
        (_, Some(meaning)) if meaning.is_something() && is_evident => 0.8,
        (Key::Option(_), _) => 1.0,
        (Key::Several(_), _) => 0.6,
        (Key::Written { text, .. }, _) if is_evident && several(text, &draft.options, 1).is_some() => 0.9,
        (Key::Written { text, .. }, _) if is_strict || text.len() <= 2 => 0.5,
        (Key::Written { .. }, _) if is_evident => 0.35,
        (Key::Written { .. }, _) => 0.15,
        _ if is_evident => 0.4,
        _ if reads_well => 0.3,
        _ if draft.texts().all(is_heading) => 0.15,
        _ => 0.05,
    };
    let is_written = matches!(draft.key, Key::Written { .. });
    let mut texts = draft
        .prompt
        .lines()
        .skip(1)
        .chain([&*draft.explanation, &draft.category])
        .chain(draft.texts().filter(|_| is_written));
    let unexplained_marks = !is_evident && texts.any(habits::is_marked);
    let has_named_answer =
        matches!(&draft.key, Key::Written { text, .. } if !is_strict && name(text) == Some(Role::Answer));
    let flaws =
        [(!reads_well, 0.8), (unexplained_marks, 0.5), (!is_evident && is_miscut(draft), 0.1), (has_named_answer, 0.5)];
    flaws.into_iter().filter(|(has, _)| *has).fold(answered, |worth, (_, factor)| worth * factor)
}

fn name(text: &str) -> Option<Role> {
    vocabulary::role(text.split_once(':')?.0)
}

/// Labels or an answer line left among the options mean that a reader cut the file in the wrong places.
/// "J. K. Rowling" has only an initial.
fn is_miscut(draft: &Draft) -> bool {
    let labels = || draft.texts().map(Labelled::punctuated);
    let opens_list = |one: Labelled, next: Labelled| {
        let is_initial = Labelled::of(one.rest).is_some_and(|second| second.end == '.');
        one.end == next.end && !is_initial && counting([one.token, next.token].into_iter()).is_some()
    };
    let in_order = labels()
        .zip(labels().skip(1))
        .any(|(one, next)| one.zip(next).is_some_and(|(one, next)| opens_list(one, next)));
    let has_answer_line =
        draft.texts().any(|text| matches!(name(text), Some(Role::Answer | Role::Options | Role::Explanation)));
    let has_bullets = draft.texts().filter(|text| text.starts_with('•')).count() > 1;
    in_order
        || has_bullets
        || has_answer_line
        || labels().flatten().any(|label| label.end == ')' && label.token.len() == 1 && !label.rest.is_empty())
}
