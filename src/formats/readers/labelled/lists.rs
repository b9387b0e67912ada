//! Finds the lists: labels that count up from the start of an alphabet, and rows of bullets or boxes.
//! Lists in digits look like the questions' own numbers, and are left to `starts`.

use super::piece::{Kind, Piece};
use crate::formats::document::Role as LineRole;
use crate::formats::label::{Alphabet, Label, Labelled, after_box, split_bullet};
use crate::formats::serial::{Form, Serial};
use crate::formats::text::has_question_mark;

/// How many other lines may stand between two options: a wrapped line, feedback, a page's header.
const WIDEST_GAP: usize = 8;
const LONGEST_LIST: usize = 26;

type Member<'a> = (usize, Label, Labelled<'a>);

pub fn find(pieces: &mut [Piece]) {
    // A box is surely an option's, whatever follows it.
    find_bulleted(pieces, |bullet| bullet.contains('['), 1);
    let (mut index, mut last) = (0, None);
    while index < pieces.len() {
        let members = pieces.get(index..).and_then(|rest| labelled(rest, last)).unwrap_or_default();
        let span = members.last().map_or(1, |(offset, ..)| offset + 1);
        last = members.last().map(|(_, label, shown)| (*label, shown.end)).or(last);
        for (offset, label, Labelled { sign, rest, .. }) in members {
            if let Some(piece) = pieces.get_mut(index + offset) {
                (piece.kind, piece.rest) =
                    (Kind::Item { label: Some(label), sign, span: if offset == 0 { span } else { 0 } }, rest);
            }
        }
        index += span;
    }
}

fn label_of<'a>(piece: &Piece<'a>) -> Option<Labelled<'a>> {
    Labelled::of(piece.line.text).filter(|_| piece.is_free())
}

/// The list that starts with the first of these pieces. `before` is how the last list ended.
fn labelled<'a>(pieces: &[Piece<'a>], before: Option<(Label, char)>) -> Option<Vec<Member<'a>>> {
    let first = label_of(pieces.first()?)
        .filter(|first| first.is_named || !first.token.starts_with(|c: char| c.is_ascii_digit()))?;
    let lists = Alphabet::all().filter_map(|alphabet| {
        let value = alphabet.value(first.token).filter(|_| alphabet != Alphabet::Digits || first.is_named)?;
        // Word's letters run on from one question to the next, if the author forgets to restart them.
        let runs_on = before == Some((Label { alphabet, value: value.wrapping_sub(1) }, first.end));
        let members = (value <= 2 || runs_on).then(|| extend(pieces, (0, Label { alphabet, value }, first)))?;
        let is_usual = before.is_some_and(|(_, end)| end == first.end);
        // "B. R. Ambedkar" above "C. Rajagopalachari" is no list that has lost its A.
        let least = if (first.is_punctuated() && value <= 1) || is_usual { 2 } else { 3 };
        (members.len() >= least && (value <= 1 || first.is_punctuated())).then_some(members)
    });
    lists.reduce(|best, other| if other.len() > best.len() { other } else { best })
}

fn extend<'a>(pieces: &[Piece<'a>], first: Member<'a>) -> Vec<Member<'a>> {
    let (_, Label { alphabet, value: first_value }, form) = first;
    let value_at = |index: usize| alphabet.value(label_of(pieces.get(index)?).filter(Labelled::is_punctuated)?.token);
    let (mut members, mut gap) = (vec![first], 0);
    for (index, piece) in pieces.iter().enumerate().skip(1) {
        let Some(&(last_index, Label { value: last, .. }, last_shown)) = members.last() else { break };
        let found = label_of(piece)
            .filter(|shown| shown.is_named == form.is_named)
            .and_then(|shown| Some((shown, alphabet.value(shown.token)?)));
        let fits = found.filter(|(shown, value)| {
            let is_next_line = index == last_index + 1;
            let is_alike = is_next_line && shown.end == last_shown.end && shown.sign == last_shown.sign;
            // "E. coli lives where?" and its own option A may follow an option D.
            let is_prompt = value_at(index + 1) == Some(1) && (piece.line.after_break || has_question_mark(shown.rest));
            let count = (members.len() + first_value).saturating_sub(1);
            match value.checked_sub(last) {
                _ if is_prompt => false,
                _ if is_alike && last > count + 2 && *value == count + 1 => true,
                _ if !form.is_punctuated() => is_next_line && *value == last + 1,
                Some(1) if shown.is_punctuated() => gap == 0 || first_value <= 1 || shown.end == form.end,
                Some(1) => {
                    is_next_line
                        && !piece.line.after_break
                        && (value_at(index + 1) == Some(value + 1) || (*value == 4 && !piece.asks()))
                }
                // Options in two columns run down as often as across.
                _ if piece.shares_line => {
                    is_next_line
                        && shown.is_punctuated()
                        && (2..=10).contains(value)
                        && (*value == last || members.iter().all(|(_, label, _)| label.value != *value))
                }
                // One mistyped letter, between two that are right. "J. K. Rowling" has only initials.
                _ if is_alike && value_at(index + 1) == Some(count + 2) => {
                    !(shown.end == '.' && Labelled::of(shown.rest).is_some_and(|second| second.end == '.'))
                }
                Some(0) => is_alike && *value > 1 && shown.rest != last_shown.rest,
                Some(2) => is_alike && !piece.line.after_break,
                _ => false,
            }
        });
        if let Some((shown, value)) = fits {
            members.push((index, Label { alphabet, value }, shown));
            gap = 0;
            continue;
        }
        gap += usize::from(piece.line.role != LineRole::Code);
        let starts_anew = found.is_some_and(|(shown, value)| value == 1 && shown.is_punctuated());
        let is_numbered = piece.is_free()
            && Serial::of(piece.line.text)
                .is_some_and(|serial| serial.form >= Form::Punctuated('\0') && !serial.rest.is_empty());
        let ends_question = piece.is_styled_heading() || (piece.is_free() && first_value > 2 && piece.asks());
        if gap > WIDEST_GAP
            || members.len() >= LONGEST_LIST
            || starts_anew
            || is_numbered
            || ends_question
            || !form.is_punctuated()
        {
            break;
        }
    }
    members
}

/// Goes after everything else, because a prompt or an answer line may have a bullet too.
pub fn find_bullets(pieces: &mut [Piece]) {
    find_bulleted(pieces, |_| true, 2);
}

fn find_bulleted(pieces: &mut [Piece], is_wanted: fn(&str) -> bool, fewest: usize) {
    let has_bullet = |piece: &Piece| piece.is_free() && bullet_of(piece).is_some_and(|(bullet, _)| is_wanted(bullet));
    let mut index = 0;
    while let Some(rest @ [_, ..]) = pieces.get_mut(index..) {
        if !rest.first().is_some_and(has_bullet) {
            index += 1;
            continue;
        }
        let depth = rest.first().map_or(0, |first| first.line.indent.len());
        let is_spaced = rest
            .iter()
            .skip(1)
            .take(WIDEST_GAP)
            .find(|piece| has_bullet(piece))
            .is_some_and(|second| second.line.after_break);
        let goes_on = |(place, piece): &(usize, &Piece)| match has_bullet(piece) {
            true => {
                *place == 0
                    || is_spaced
                    || !piece.line.after_break
                    || rest.get(place - 1).is_some_and(|above| !has_bullet(above))
            }
            false => {
                *place > 0
                    && piece.kind == Kind::Text
                    && (matches!(piece.line.role, LineRole::Quote | LineRole::Code)
                        || piece.line.indent.len() > depth + 1)
            }
        };
        let length = rest.iter().enumerate().take_while(goes_on).count();
        let list = rest.get_mut(..length).unwrap_or_default();
        let mut span = list.iter().rposition(has_bullet).map_or(0, |last| last + 1);
        if list.iter().filter(|piece| has_bullet(piece)).count() >= fewest {
            for piece in list.iter_mut().filter(|piece| has_bullet(piece)) {
                if let Some((sign, rest)) = bullet_of(piece) {
                    (piece.kind, piece.rest) =
                        (Kind::Item { label: None, sign, span: std::mem::take(&mut span) }, rest);
                }
            }
        }
        index += length.max(1);
    }
}

/// A box may have its words, such as a block of code, on the lines below it.
fn bullet_of<'a>(piece: &Piece<'a>) -> Option<(&'a str, &'a str)> {
    let text = piece.line.text;
    if after_box(text.trim_start_matches(['-', '*', ' '])) == Some("") { Some((text, "")) } else { split_bullet(text) }
}
