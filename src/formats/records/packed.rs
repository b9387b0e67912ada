//! Several options in one text: a cell of a table, or the end of a prompt.

use super::parser::Parser;
use super::value::{Data, Value};
use crate::episode::MOST_OPTIONS;
use crate::formats::draft::Choice;
use crate::formats::label::{Label, Labelled, counting};
use crate::formats::text::trim;

/// A list or an object that a program printed into a cell: `['Venus', 'Mars']`.
pub fn printed(cell: &str) -> Option<Value<'_>> {
    let mut parser = Parser::new(Some(cell).filter(|cell| cell.starts_with(['[', '{']))?);
    parser.item(1).ok().filter(|value| parser.rest.is_empty() && !matches!(value.data, Data::Broken(_)))
}

/// With labels, one a line, or with something between them.
pub fn unpack(cell: &str) -> Vec<Choice> {
    let separator = ["\n", "||", "|", ";", ","].into_iter().find(|separator| cell.contains(separator));
    let parts = cell.split(separator.unwrap_or("\n")).map(trim).filter(|part| !part.is_empty());
    labelled(cell).unwrap_or_else(|| parts.take(4 * MOST_OPTIONS).map(Choice::new).collect())
}

/// A program that only prints its questions keeps their options in the same text: "Why?\n(a) This\n(b) That".
pub fn take_from_prompt(prompt: &mut String) -> Option<Vec<Choice>> {
    let is_first = |&at: &usize| label_at(prompt, at + 1).is_some_and(|label| label.opens_list());
    let (asked, listed) = prompt.split_at(prompt.rmatch_indices('\n').map(|(at, _)| at).find(is_first)?);
    let options = labelled(trim(listed))?;
    prompt.truncate(asked.len());
    Some(options)
}

fn label_at(text: &str, at: usize) -> Option<Labelled<'_>> {
    const LONGEST: usize = 16;
    let label = Labelled::punctuated(text.get(at..text.ceil_char_boundary(at + LONGEST))?.trim_start())?;
    ["", "*"].contains(&label.sign).then_some(label)
}

/// "A. Venus B. Mars", cut before each label that counts on from the first.
fn labelled(text: &str) -> Option<Vec<Choice>> {
    const BETWEEN: [char; 5] = [' ', '\n', ',', ';', '|'];
    let first = label_at(text, 0)?;
    let (alphabet, start) = counting([first.token].into_iter())?;
    let gaps = if text.contains('\n') { &['\n'] } else { BETWEEN.as_slice() };
    let mut cuts = vec![0];
    for (at, _) in text.match_indices(gaps) {
        let is_next =
            |label: Labelled| label.end == first.end && alphabet.value(label.token) == Some(start + cuts.len());
        cuts.extend(label_at(text, at + 1).is_some_and(is_next).then_some(at + 1));
    }
    let ends = cuts.iter().skip(1).copied().chain([text.len()]);
    let parts: Vec<&str> = cuts.iter().zip(ends).filter_map(|(&from, to)| text.get(from..to)).map(trim).collect();
    // What stands between all the options, and not after the last, is part of none.
    let (last, others) = parts.split_last().filter(|(_, others)| !others.is_empty())?;
    let between = BETWEEN.into_iter().find(|&c| !last.ends_with(c) && others.iter().all(|part| part.ends_with(c)));
    let choice = |(part, value): (&&str, usize)| {
        let Labelled { sign, rest, .. } = Labelled::of(part.trim_end_matches(between.unwrap_or(' ')))?;
        Some(Choice { label: Some(Label { alphabet, value }), signs: sign.into(), ..Choice::new(trim(rest)) })
    };
    parts.iter().zip(start..).map(choice).collect()
}
