//! Takes out of the prompts what is no part of the question: points, a difficulty, a heading, the answer.

use super::words::is_points;
use crate::formats::draft::{Draft, Key, Manuscript};
use crate::formats::fault::Repair;
use crate::formats::meaning::Meaning;
use crate::formats::text::{asks, is_heading, last_brackets, starts_small, trim};
use crate::formats::vocabulary;

pub fn tidy(manuscript: &mut Manuscript) {
    // "A star has (5 points)" is no note, unless many prompts end so.
    let is_noted = |draft: &&Draft| {
        last_brackets(&draft.prompt).is_some_and(|(_, note)| is_points(note) || vocabulary::difficulty(note).is_some())
    };
    let is_habit = manuscript.drafts.iter().filter(is_noted).count() * 3 > manuscript.drafts.len().max(3);
    manuscript.drafts.iter_mut().for_each(|draft| drop_notes(draft, is_habit));
    take_headings(&mut manuscript.drafts);
    take_bracketed_answers(manuscript);
}

fn drop_notes(draft: &mut Draft, is_habit: bool) {
    let mut prompt = trim(&draft.prompt);
    let mut is_note = |note: &str| {
        let level = vocabulary::difficulty(note);
        draft.difficulty = level.or(draft.difficulty);
        level.is_some() || is_points(note)
    };
    if let Some((_, rest)) = prompt
        .strip_prefix(['(', '[', '（'])
        .and_then(|rest| rest.split_once([')', ']', '）']))
        .filter(|(note, _)| draft.number.is_some() && is_note(note))
    {
        prompt = trim(rest.trim_start_matches([':', '.']));
    }
    if let Some((rest, _)) =
        last_brackets(prompt).filter(|(_, note)| (is_habit || note.contains("ark")) && is_note(note))
    {
        prompt = trim(rest);
    }
    let italic =
        prompt.strip_prefix('*').and_then(|rest| rest.strip_suffix('*')).filter(|inside| !inside.contains('*'));
    let prompt = italic.unwrap_or(prompt);
    if prompt.len() < draft.prompt.len() {
        draft.prompt = prompt.into();
    }
}

/// "1. Trees" above "Which tree bears acorns?" is a heading, where most questions have one.
fn take_headings(drafts: &mut [Draft]) {
    let headed = |draft: &Draft| {
        let (heading, rest) = draft.prompt.split_once('\n').filter(|_| draft.number.is_some())?;
        let is_name =
            is_heading(heading) && heading.split(' ').count() <= 3 && !asks(heading) && !heading.ends_with(':');
        (is_name && !starts_small(rest) && rest.lines().any(asks)).then(|| (heading.to_owned(), rest.to_owned()))
    };
    if drafts.iter().filter(|draft| headed(draft).is_some()).count() * 2 > drafts.len().max(2) {
        for draft in drafts {
            headed(draft).into_iter().for_each(|parts| (draft.category, draft.prompt) = parts);
        }
    }
}

/// Some authors fill in the brackets that a pupil would: "哪个是气体（ B ）".
fn take_bracketed_answers(manuscript: &mut Manuscript) {
    let bracketed = |draft: &Draft| {
        let found = draft.prompt.rmatch_indices(['(', '（', '[', '【']).take(8).find_map(|(at, opener)| {
            let (before, rest) = draft.prompt.split_at_checked(at)?;
            let (inside, after) = rest.strip_prefix(opener)?.split_once([')', '）', ']', '】'])?;
            let letters = trim(inside);
            let is_answer = letters.len() < 6
                && letters.chars().all(|c| Meaning::of(&c.to_string(), &draft.options).label.is_some());
            let is_last = !after.contains(char::is_alphanumeric) && !before.is_empty();
            (is_answer && !letters.is_empty() && !before.ends_with(|c: char| c.is_ascii_alphanumeric()))
                .then(|| (letters.to_owned(), [before, if is_last { "" } else { "( )" }, after].concat()))
        });
        found.filter(|_| draft.key == Key::Missing)
    };
    let with_options = manuscript.drafts.iter().filter(|draft| !draft.options.is_empty()).count();
    if manuscript.drafts.iter().filter(|draft| bracketed(draft).is_some()).count() * 3 > with_options.max(1) * 2 {
        manuscript.warn(manuscript.drafts.first().map(|draft| draft.line), &Repair::AnswerInBrackets);
        for draft in &mut manuscript.drafts {
            if let Some((answer, prompt)) = bracketed(draft) {
                (draft.key, draft.prompt) = (Key::written(answer, draft.line), prompt);
            }
        }
    }
}
