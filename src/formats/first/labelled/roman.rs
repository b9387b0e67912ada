//! Tells options with Roman numerals from the statements that a prompt lists in them, whose own options come below.

use super::tokens::{Kind, Seen, Token};
use crate::formats::first::labels::bullets::after_bullet;
use crate::formats::first::labels::{Alphabet, Label, roman};
use crate::formats::first::marks::unmarked;
use crate::formats::first::records::Role;
use crate::formats::first::text::starts_small;

/// How many lines a prompt may go on for after its statements.
const LONGEST_REST: usize = 4;

pub fn find_options(tokens: &mut [Token]) {
    let mut start = 0;
    while let Some(rest) = tokens.get(start..).filter(|rest| !rest.is_empty()) {
        let (list, below) = rest.split_at(list_length(rest));
        let length = list.len();
        if length > 0 && is_options(tokens.get(..start).unwrap_or_default(), list, below) {
            for token in tokens.iter_mut().skip(start).take(length).filter(|token| option(&token.whole).is_some()) {
                token.read_as(|whole| option(whole).unwrap_or(Kind::Text.with(whole)));
            }
        }
        start += length.max(1);
    }
}

fn option(line: &str) -> Option<Seen<'_>> {
    let line = after_bullet(line).unwrap_or(line);
    let starred = line.strip_prefix(['*', '+']);
    let (label, text) = roman::label(starred.unwrap_or(line))?;
    let bare = unmarked(text);
    Some(Seen { kind: Kind::Option(Some(label)), text: bare.unwrap_or(text), marked: starred.or(bare).is_some() })
}

/// How many lines from here count up from "i", with those that wrap. 0 unless there is a "ii".
fn list_length(tokens: &[Token]) -> usize {
    let (mut place, mut length) = (0, 0);
    for (index, token) in tokens.iter().enumerate().take_while(|(_, token)| token.kind != Kind::Code) {
        let wanted = Kind::Option(Some(Label { alphabet: Alphabet::Roman, place }));
        let wraps = place > 0 && index == length && token.kind == Kind::Text && starts_small(token.text());
        if option(&token.whole).is_some_and(|seen| seen.kind == wanted) {
            (place, length) = (place + 1, index + 1);
        } else if !wraps {
            break;
        }
    }
    if place > 1 { length } else { 0 }
}

fn is_options(above: &[Token], list: &[Token], below: &[Token]) -> bool {
    // A list within an option or an explanation is part of it.
    let follows_prompt = above.last().is_some_and(|last| match last.kind {
        Kind::Field(role) => matches!(role, Role::Options | Role::Answer | Role::Category | Role::Difficulty),
        Kind::Labelled(label) => label.alphabet == Alphabet::Digits,
        _ => true,
    });
    let is_marked = list.iter().any(|token| option(&token.whole).is_some_and(|seen| seen.marked));
    follows_prompt && (is_marked || !has_options_below(below))
}

fn has_options_below(below: &[Token]) -> bool {
    let prose = below
        .iter()
        .take(LONGEST_REST)
        .take_while(|token| matches!(token.kind, Kind::Text | Kind::Code | Kind::Question(None)))
        .count();
    let kind = |index: usize| below.get(prose + index).map(|token| token.kind);
    match (kind(0), kind(1)) {
        // A "1." with no "2." below it starts the next section's questions.
        (Some(Kind::Labelled(Label { alphabet: Alphabet::Digits, place })), next) => {
            place == 0 && next == Some(Kind::Labelled(Label { alphabet: Alphabet::Digits, place: 1 }))
        }
        (Some(Kind::Labelled(label)), _) => label.place <= 1,
        (Some(Kind::Bullet), _) => below.get(prose).is_some_and(|token| option(&token.whole).is_none()),
        (Some(Kind::Option(_) | Kind::Field(Role::Options)), _) => true,
        // Plain lines before the answer are options with no labels.
        (Some(Kind::Field(Role::Answer)), _) => prose > 1,
        _ => false,
    }
}
