//! A question that says "match", above two lists and a key, or above pairs.
//!
//! ```text
//! 4. Match each country with its capital.
//! 1. Peru    a. Suva
//! 2. Fiji    b. Lima
//! Answer: 1-b, 2-a
//! ```
//!
//! Its lists look like questions and options, and its key like the whole file's. So they are taken out first.

use std::collections::{HashMap, HashSet};

use super::piece::{Kind, Piece};
use crate::episode::MOST_ITEMS;
use crate::formats::document::Line;
use crate::formats::draft::{Draft, Key};
use crate::formats::habits::is_marked;
use crate::formats::label::{Labelled, split_bullet};
use crate::formats::serial::Serial;
use crate::formats::text::{has_question_mark, is_heading, trim};
use crate::formats::vocabulary::Role;
use crate::formats::wording::asks_for_pairs;

/// Two lists, their headings, and a line of the key for each pair.
const MOST_LINES: usize = 3 * MOST_ITEMS + 4;
const JOINTS: [&str; 7] = [" -> ", " → ", " = ", " - ", " – ", " — ", ": "];
/// Takes the place of a question's lists and key.
const STAND_IN: &str = "\u{fffc}";

type Pairs = Vec<(String, String)>;

/// Each question's pairs, by the line that stands in for them.
#[derive(Default)]
pub struct Matchings(HashMap<u32, Pairs>);

impl Matchings {
    pub fn take(lines: &mut Vec<Line>) -> Self {
        let (mut found, mut kept, mut rest) = (Self::default(), Vec::with_capacity(lines.len()), lines.as_slice());
        while let Some((line, below)) = rest.split_first() {
            kept.push(*line);
            rest = below;
            let says_so = ["atch", "air", "onnect", "elacion", "ssoc", "mparej", "rdn", "elie", "bbina"]
                .iter()
                .any(|part| line.text.contains(part));
            if !((says_so || !line.text.is_ascii()) && asks_for_pairs(line.text)) {
                continue;
            }
            let near = below.get(..MOST_LINES).unwrap_or(below);
            if let Some(((pairs, length), first)) =
                keyed(near).or_else(|| side_by_side(near).filter(|_| is_command(line.text))).zip(below.first())
            {
                kept.push(Line { text: STAND_IN, ..*first });
                found.0.insert(first.number, pairs);
                rest = below.get(length..).unwrap_or_default();
            }
        }
        *lines = kept;
        found
    }

    /// Makes each stand-in its question's answer line.
    pub fn mark(&self, pieces: &mut [Piece]) {
        let is_stand_in = |piece: &&mut Piece| piece.rest == STAND_IN && self.0.contains_key(&piece.line.number);
        pieces.iter_mut().filter(is_stand_in).for_each(|piece| piece.kind = Kind::Field(Role::Answer));
    }

    pub fn give(mut self, drafts: &mut [Draft]) {
        for draft in drafts {
            if let Key::Written { line, .. } = draft.key
                && let Some(pairs) = self.0.remove(&line)
            {
                (draft.key, draft.options) = (Key::Match(pairs), Vec::new());
            }
        }
    }
}

/// "Which pair matches?" has options that are pairs, and its answer may be anywhere.
fn is_command(prompt: &str) -> bool {
    let prompt = Serial::of(prompt).map_or(prompt, |serial| serial.rest);
    !has_question_mark(prompt) && prompt.split_inclusive(' ').next().is_some_and(asks_for_pairs)
}

/// The cells of a line, but for blanks to fill in. A label stays with its text.
fn cells(text: &str) -> Vec<&str> {
    let (mut cells, mut start) = (Vec::new(), 0);
    for (at, gap) in text.match_indices(['\t', ' ', '|']) {
        let (cell, rest) = (trim(text.get(start..at).unwrap_or_default()), text.get(at + 1..).unwrap_or_default());
        let is_gap = gap != " " || rest.starts_with(' ');
        if is_gap && cell.chars().nth(3).is_some() && (gap == "|" || item(trim(rest)).is_some()) {
            cells.push(cell);
            start = at + 1;
        }
    }
    cells.extend(text.get(start..).map(trim));
    cells.into_iter().map(|cell| cell.trim_matches(['_', ' ', '\t', '|'])).filter(|cell| !cell.is_empty()).collect()
}

/// A label, its text, and the label that was filled in before it: "_b_ 1. Peru".
fn item(cell: &str) -> Option<(&str, &str, Option<&str>)> {
    let plain = |text| Labelled::punctuated(text).filter(|label| !label.rest.is_empty() && !label.is_named);
    let filled = || {
        let (answer, rest) = cell.trim_start_matches(['_', '(', '[', ' ']).split_at_checked(1)?;
        let label = plain(rest.strip_prefix(['_', ')', ']', ' ', '\t'])?.trim_start_matches(['_', ' ', '\t']))?;
        (answer.starts_with(char::is_alphabetic) && label.token.starts_with(char::is_numeric)).then_some((
            label.token,
            label.rest,
            Some(answer),
        ))
    };
    filled().or_else(|| plain(cell).map(|label| (label.token, label.rest, None)))
}

/// Without its label or bullet.
fn bare(text: &str) -> &str {
    item(text).map(|item| item.1).or_else(|| Some(split_bullet(text)?.1)).unwrap_or(text)
}

/// The labels of "Answer: 1-b, 2-a", or of "b, a".
fn key(text: &str) -> Option<Vec<&str>> {
    let text = text.split_once(':').filter(|(name, _)| name.len() > 2 && is_heading(name)).map_or(text, |(_, key)| key);
    let mut labels = Vec::new();
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let (first, second) = word
            .split_at(word.find(|c: char| c.is_numeric() != word.starts_with(char::is_numeric)).unwrap_or(word.len()));
        labels.extend([first, second].into_iter().filter(|label| !label.is_empty()));
    }
    let is_label =
        |label: &&str| label.chars().count() == 1 || label.chars().all(|c| c.is_numeric() || "ivxIVX".contains(c));
    labels.iter().all(is_label).then_some(labels)
}

/// The pairs that a key makes of two lists, and how many lines all that takes.
fn keyed(lines: &[Line]) -> Option<(Pairs, usize)> {
    let (mut items, mut labels, mut length, mut headings) = (Vec::<(&str, &str)>::new(), Vec::new(), 0, 0);
    let mut is_filled_in = false;
    for line in lines {
        let own: Option<Vec<_>> = cells(line.text).into_iter().map(item).collect();
        let is_new = |own: &Vec<(&str, &str, Option<&str>)>| {
            own.iter().all(|(label, ..)| items.iter().all(|(other, _)| other != label))
        };
        let told =
            key(line.text).filter(|told| items.len() > 3 && !is_filled_in && (!told.is_empty() || labels.is_empty()));
        match (told, own.filter(is_new)) {
            (Some(told), _) if told.len() != 1 => labels.extend(told),
            (_, Some(own))
                if (labels.is_empty() || (is_filled_in && !(line.after_break && items.len() >= labels.len())))
                    && !has_question_mark(line.text) =>
            {
                for (label, text, answer) in own {
                    items.push((label, text));
                    labels.extend(answer.into_iter().flat_map(|answer| [label, answer]));
                    is_filled_in |= answer.is_some();
                }
            }
            _ if labels.is_empty()
                && headings < 3
                && line.text.len() < 60
                && !has_question_mark(line.text)
                && item(line.text).is_none() =>
            {
                headings += 1
            }
            _ => break,
        }
        length += 1;
    }
    let place = |label: &&str| {
        let find = |is_it: &dyn Fn(&str) -> bool| items.iter().position(|(own, _)| is_it(own));
        find(&|own| own == *label).or_else(|| find(&|own| own.eq_ignore_ascii_case(label)))
    };
    let places: Vec<usize> = labels.iter().map(place).collect::<Option<_>>()?;
    let sort = |label: &str| (label.starts_with(char::is_numeric), label.starts_with(char::is_uppercase));
    let is_first_list =
        |place: &usize| items.get(*place).map(|item| sort(item.0)) == items.first().map(|item| sort(item.0));
    let first_list: Vec<usize> = (0..items.len()).filter(is_first_list).collect();
    let pairs: Vec<(usize, usize)> = if places.iter().any(is_first_list) {
        let (pairs, []) = places.as_chunks::<2>() else { return None };
        pairs.iter().all(|[left, right]| is_first_list(left) != is_first_list(right)).then_some(())?;
        pairs.iter().map(|&pair| pair.into()).collect()
    } else {
        (places.len() == first_list.len()).then(|| first_list.into_iter().zip(places).collect())?
    };
    (pairs.iter().map(|(left, _)| left).collect::<HashSet<_>>().len() == pairs.len()).then_some(())?;
    let text = |place: usize| Some(items.get(place)?.1.to_owned());
    let pairs: Pairs = pairs.into_iter().map(|(left, right)| text(left).zip(text(right))).collect::<Option<_>>()?;
    (pairs.len() > 1).then_some((pairs, length))
}

/// "Peru - Lima" on each line, and then no answer. Two columns with nothing between them may well be shuffled.
fn side_by_side(lines: &[Line]) -> Option<(Pairs, usize)> {
    let label = |line: &Line| item(line.text).map(|(label, ..)| label.starts_with(char::is_numeric));
    let first = lines.first()?;
    let joint = JOINTS.into_iter().find(|joint| bare(first.text).contains(joint))?;
    let pair = |(place, line): (usize, &'_ Line<'_>)| {
        let text = bare(line.text);
        let (left, right) =
            text.split_once(joint).filter(|_| (place == 0 || !line.after_break) && label(line) == label(first))?;
        let is_plain = |side: &str| {
            item(side).is_none_or(|(label, ..)| label.len() > 3)
                && !side.starts_with("=\"")
                && !is_marked(side)
                && !side.contains(joint)
        };
        (is_plain(left)
            && is_plain(right)
            && !has_question_mark(left)
            && !has_question_mark(right)
            && !left.starts_with("Ans")
            && !line.text.starts_with('*'))
        .then(|| (left.to_owned(), right.to_owned()))
    };
    let pairs: Pairs = lines.iter().enumerate().map_while(pair).collect();
    let next = lines.get(pairs.len());
    let is_answered = next.is_some_and(|next| {
        ["ans", "correct"]
            .iter()
            .any(|name| next.text.to_lowercase().trim_start_matches(|c: char| !c.is_alphabetic()).starts_with(name))
    });
    let is_cut_short =
        next.is_some_and(|next| !next.after_break && label(first) == Some(false) && label(next) == Some(false));
    // Among options that are pairs, the question is which of them is right.
    (pairs.len() > 2 && !is_answered && !is_cut_short).then(|| {
        let length = pairs.len();
        (pairs, length)
    })
}
