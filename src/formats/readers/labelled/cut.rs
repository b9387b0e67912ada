//! Cuts lines that hold several parts of a question: options side by side, an answer after them, the next number.

use super::field::field;
use super::piece::Piece;
use crate::formats::document::{Line, Role as LineRole};
use crate::formats::label::{Alphabet, Labelled, after_box};
use crate::formats::serial::{Form, Serial};
use crate::formats::text::{ends_sentence, has_question_mark, is_heading, trim};
use crate::formats::vocabulary::{self, Role, Roles};

const LONGEST_CUT_LINE: usize = 4000;

pub fn pieces<'a>(lines: Vec<Line<'a>>, roles: &mut Roles) -> Vec<Piece<'a>> {
    let parts = |line: Line<'a>| {
        line.text
            .split('\n')
            .map(trim)
            .filter(move |text| !text.is_empty() || line.role == LineRole::Rule)
            .map(move |text| Line { text, ..line })
    };
    let (mut pieces, mut last_start, mut was_cut) = (Vec::with_capacity(lines.len()), None, false);
    let mut lines = lines.into_iter().flat_map(parts).peekable();
    while let Some(mut line) = lines.next() {
        // A numbered task list is a task list.
        line.text = Serial::of(line.text)
            .map(|serial| serial.rest)
            .filter(|rest| rest.starts_with('[') && after_box(rest).is_some())
            .unwrap_or(line.text);
        let is_quoted = line.text.contains(" =\"") && (line.text.ends_with('"') || line.text.contains("\" -> "));
        if line.role == LineRole::Code
            || line.text.len() > LONGEST_CUT_LINE
            || is_quoted
            || line.text.starts_with("- [")
        {
            pieces.push(Piece::new(line, false));
            continue;
        }
        let glued = glued_start(line.text, &mut last_start);
        let own = line.text.get(..glued.unwrap_or(line.text.len())).unwrap_or_default();
        let mut cuts = labels(own, lines.peek().map_or("", |next| next.text), was_cut);
        let is_named = |roles| {
            Labelled::of(own).is_none()
                && field(own, roles).is_some_and(|(role, _)| !matches!(role, Role::Options | Role::Prompt))
        };
        if !cuts.is_empty() && is_named(roles) {
            cuts.clear();
        }
        was_cut = !cuts.is_empty();
        cuts.extend(names(own, cuts.last().copied().unwrap_or(0), roles).into_iter().chain(glued));
        let (starts, ends) =
            ([0].into_iter().chain(cuts.iter().copied()), cuts.iter().copied().chain([line.text.len()]));
        for (start, end) in starts.zip(ends) {
            let text = trim(line.text.get(start..end).unwrap_or_default());
            let text = if end < line.text.len() { without_joint(text) } else { text };
            let after_break = line.after_break && start == 0;
            pieces.extend(
                (!text.is_empty() || cuts.is_empty())
                    .then(|| Piece::new(Line { text, after_break, ..line }, !cuts.is_empty())),
            );
        }
    }
    pieces
}

/// Without the comma or bullet that led to the next part.
fn without_joint(text: &str) -> &str {
    let joints = [",", ";", "|", " -", " •", "←", "→", "—", "–", " /"];
    joints
        .iter()
        .find_map(|joint| text.strip_suffix(joint))
        .map(trim)
        .filter(|rest| !rest.ends_with([')', '.']) || rest.len() > 3)
        .unwrap_or(text)
}

/// Where the next "Question 5:" stands within a line. `last` is the last one's first letters, and its number.
fn glued_start<'a>(text: &'a str, last: &mut Option<(&'a str, usize)>) -> Option<usize> {
    let worded = |text| Serial::of(text).filter(|serial| serial.form == Form::Worded);
    if let Some(serial) = worded(text) {
        *last = text
            .split(|c: char| !c.is_alphabetic())
            .find(|word| word.len() > 2)
            .map(|word| (word, serial.number.value));
        return None;
    }
    let (word, number) = last.as_mut()?;
    let is_next = |rest: &'a str| {
        worded(rest).is_some_and(|serial| {
            serial.number.value == *number + 1
                && rest.split(serial.rest).next().is_some_and(|start| start.contains(':') || serial.rest.is_empty())
        })
    };
    let at = text.match_indices(*word).map(|(at, _)| at).find(|&at| text.get(at..).is_some_and(is_next))?;
    *number += 1;
    Some(at)
}

struct Found<'a> {
    at: usize,
    label: Labelled<'a>,
    /// After a tab or several spaces, as in a column.
    is_apart: bool,
}

/// Where labels that count up stand within a line, but for one at its start.
fn labels(text: &str, next_line: &str, follows_cut_line: bool) -> Vec<usize> {
    // Most lines have no punctuation that could end a label, but for their own first one.
    // A short one may be only the labels of two pictures.
    let middle = text.as_bytes().get(3..text.len() - usize::from(text.len() > 12)).unwrap_or_default();
    if !middle.iter().any(|byte| b").:]\t-/".contains(byte) || !byte.is_ascii()) {
        return Vec::new();
    }
    let may_start = |&(at, c): &(usize, char)| {
        let before = text.get(..at).unwrap_or_default();
        let is_word_start = before.ends_with([' ', '\t', '\u{a0}', '\u{3000}', '?', '？', '。'])
            || ('①'..='❿').contains(&c)
            || ((c.is_ascii_uppercase() || matches!(c, '(' | '（')) && before.ends_with(|c: char| c > '\u{2e80}'));
        at == 0 || (is_word_start && !c.is_whitespace())
    };
    let found = text.char_indices().filter(may_start).filter_map(|(at, _)| {
        let (before, rest) = text.split_at_checked(at)?;
        let label = Labelled::of(rest).filter(|label| {
            label.is_punctuated()
                && (at == 0
                    || !rest.starts_with(|c: char| !c.is_alphanumeric())
                    || !rest.get(..label.sign.len() + 1).is_some_and(|sign| sign.contains(' ')))
        })?;
        // A cell that holds one letter is a label only where cells aren't the options themselves.
        (label.end != '\t' || before.is_empty() || before.ends_with('\t')).then_some(Found {
            at,
            label,
            is_apart: before.ends_with('\t') || before.ends_with("  "),
        })
    });
    let mut found: Vec<Found> = found.collect();
    found.dedup_by_key(|found| found.label.token.as_ptr());
    if found.iter().all(|found| found.at == 0) {
        return Vec::new();
    }
    let next = Labelled::punctuated(next_line);
    let chains = Alphabet::all().filter_map(|alphabet| chain(text, &found, alphabet, next, follows_cut_line));
    chains.reduce(|best, other| if other.len() > best.len() { other } else { best }).unwrap_or_default()
}

fn chain(
    text: &str,
    found: &[Found],
    alphabet: Alphabet,
    next_line: Option<Labelled>,
    follows_cut_line: bool,
) -> Option<Vec<usize>> {
    let is_numeric = matches!(alphabet, Alphabet::Digits | Alphabet::Roman);
    let mut valued = found.iter().filter_map(|found| Some((found, alphabet.value(found.label.token)?))).peekable();
    // A question's own number may come before options that are numbered too.
    valued.next_if(|(first, _)| {
        is_numeric && first.at == 0 && found.iter().skip(1).any(|later| alphabet.value(later.label.token) == Some(1))
    });
    let (first, first_value) = valued.find(|(found, value)| found.at == 0 || *value == 1)?;
    let (mut chain, mut last) = (vec![first], first_value);
    for (found, value) in valued {
        let is_column = found.is_apart && value > last && value - last <= 3 && !is_numeric;
        if (value == last + 1 && (found.label.end == first.label.end || found.is_apart)) || is_column {
            chain.push(found);
            last = value;
        }
    }
    let next = next_line.and_then(|label| alphabet.value(label.token));
    let later = chain.get(1..)?;
    let text_of =
        |(one, next): (&&Found, &&Found)| text.get(text.len() - one.label.rest.len()..next.at).map_or("", trim);
    // "a.x + b.x" is a sum, and "(a) or (b)" a sentence.
    let is_sentence = chain.iter().zip(later).map(text_of).any(|words| {
        words.is_empty()
            || (words.len() > 1 && words.ends_with(['+', '=']) && !words.ends_with("++") && words.contains(' '))
            || ["or", "nor", "and", ",", "&"].contains(&words)
    });
    let is_evident = match later {
        [] => first.at > 0 && next == Some(2),
        _ if later.iter().all(|found| found.is_apart) => true,
        // In "A. Susan B. Anthony" the true B is on the next line.
        _ if next == Some(first_value + 1) || is_sentence => false,
        _ if is_numeric => later.len() > 1 || (first.label.end == ')' && (follows_cut_line || next == Some(last + 1))),
        _ if first.at > 0 => !has_question_mark(text) && (later.len() > 1 || first.label.end == ')'),
        _ => {
            first_value == 1 || follows_cut_line || later.len() > 1 || next == Some(last + 1) || first.label.end == ')'
        }
    };
    is_evident.then(|| chain.iter().map(|found| found.at).filter(|&at| at > 0).collect())
}

/// Where "Answer: B" stands after other words, from `from` on, and "Explanation:" after an answer.
fn names(text: &str, from: usize, roles: &mut Roles) -> Vec<usize> {
    let mut cuts = Vec::new();
    // The first word of a line is no other's end.
    if !text.split_once([' ', '\t']).is_some_and(|(_, rest)| rest.contains([':', '：'])) {
        return cuts;
    }

    let is_option = Labelled::punctuated(text).is_some_and(|label| !label.is_named && label.end != ':');
    let own = field(text, roles).map(|(role, _)| role).filter(|_| !is_option);
    let mut is_answered = own.is_some_and(Role::is_answer);
    for (colon, _) in text.match_indices([':', '：']).filter(|(colon, _)| *colon > from).take(8) {
        let before = text.get(from..colon).unwrap_or_default().trim_end();
        let starts =
            before.rmatch_indices([' ', '\t', '|', '?']).map(|(at, _)| from + at + 1).take(2).collect::<Vec<_>>();
        let named = |&start: &usize| {
            let (before, rest) = text.split_at_checked(start)?;
            let name = text.get(start..colon)?.trim_start_matches(['(', '[']);
            let (role, value) = field(rest, roles).filter(|_| {
                name.starts_with(char::is_alphabetic)
                    && name.split(' ').all(|word| word.len() > 2 && roles.of(word).is_some() || !name.is_ascii())
                    && roles.of(name).is_some()
            })?;
            let is_label = value.chars().count() == 1 && value.starts_with(char::is_alphabetic);
            let is_apart = from > 0
                || own == Some(Role::Options)
                || has_question_mark(before)
                || (name.starts_with(char::is_uppercase)
                    && (before.trim_end().ends_with("__") || ends_sentence(before))
                    && !value.is_empty()
                    && is_heading(value))
                || (before.len() > 4 && (is_label || vocabulary::truth(value).is_some()));
            let is_wanted = if is_answered {
                matches!(role, Role::Explanation | Role::Aside | Role::Difficulty)
            } else {
                role.is_answer()
                    && is_apart
                    && own.is_none_or(|own| matches!(own, Role::Prompt | Role::Options) || from > 0)
            };
            (is_wanted && before.contains(char::is_alphanumeric)).then_some(start)
        };
        if let Some(start) =
            starts.iter().rev().find_map(named).filter(|start| cuts.last().is_none_or(|last| start > last))
        {
            cuts.push(start);
            is_answered = true;
        }
    }
    cuts
}
