//! What each line of labelled text is, as far as the line itself can tell.

use std::borrow::Cow;

use super::field::field;
use super::markdown::{Plain, plain};
use super::tokens::{Kind, Seen, Token};
use crate::formats::first::labels::bullets::after_bullet;
use crate::formats::first::labels::{Alphabet, option_label, question_number, without_option_word};
use crate::formats::first::marks::{uncrossed, unmarked};
use crate::formats::first::records::Roles;
use crate::formats::first::text::{Line, after, trim};

/// A letter later than this is an initial, not a label.
const MOST_LETTERS: usize = 12;
/// "Explanation:" is the longest that we write before verbatim text.
const LONGEST_LABEL: usize = 13;

/// `source` is the line, or one option's part of it.
pub fn classify<'a>(line: &'a Line<'a>, source: Cow<'a, str>, roles: &mut Roles) -> Token<'a> {
    let is_verbatim =
        source.ends_with('"') && source.split_once(" =\"").is_some_and(|(label, _)| label.len() <= LONGEST_LABEL);
    let Plain { text, is_bold, has_picture } = if is_verbatim { Plain::unchanged(source) } else { plain(source) };
    let mut token = Token::new(line, Kind::Text, text);
    token.stressed |= is_bold;
    token.has_picture = has_picture;
    token.read_as(|whole| see(whole, is_verbatim, roles));
    token
}

fn see<'a>(whole: &'a str, is_verbatim: bool, roles: &mut Roles) -> Seen<'a> {
    let (opened_as, text) = opening(whole);
    if is_divider(if opened_as == Kind::Heading { text } else { whole }) {
        return Kind::Divider.with("");
    }
    if let Some(option) = checkbox(text).or_else(|| numbered_checkbox(text)) {
        return option;
    }
    if let Some(field) = adorned_field(text, roles) {
        return field;
    }
    let unstarred = if is_verbatim { None } else { unmarked(text).or_else(|| unsigned(text)) };
    let text = if is_verbatim { text } else { uncrossed(text) };
    let labelled = option_label(unstarred.unwrap_or(text));
    if let Some((label, rest)) =
        labelled.filter(|(label, _)| label.place < MOST_LETTERS || label.alphabet == Alphabet::Digits)
    {
        let bare = if is_verbatim || unstarred.is_some() { None } else { unmarked(rest) };
        let has_star_apart = whole.starts_with("* ") && label.alphabet != Alphabet::Digits;
        let text = bare.unwrap_or(if is_verbatim { rest } else { uncrossed(rest) });
        return Seen { kind: Kind::Labelled(label), text, marked: unstarred.or(bare).is_some() || has_star_apart };
    }
    // This may yet be the first of options that count from 0.
    let bare = unstarred.unwrap_or(text);
    let bare = without_option_word(bare);
    if let Some((Some(0), rest)) = bare.starts_with(['0', '(', '[']).then(|| question_number(bare)).flatten() {
        return Seen { marked: unstarred.is_some(), ..Kind::Question(Some(0)).with(rest) };
    }
    match (adorned_question(text), opened_as) {
        (Some((number, rest)), _) => Kind::Question(number).with(rest),
        (None, Kind::Bullet) => Seen { marked: unstarred.is_some(), ..Kind::Bullet.with(unstarred.unwrap_or(text)) },
        (None, Kind::Text) => Kind::Text.with(whole),
        (None, kind) => kind.with(text),
    }
}

fn is_divider(line: &str) -> bool {
    let is_rule = line.len() >= 3 && line.chars().all(|c| matches!(c, '-' | '_' | '*' | '=' | '—' | '^' | '`' | ' '));
    is_rule || line.trim_start_matches(['<', '/']).starts_with("quiz>")
}

/// What a line's first sign makes of it, unless its words say more; and those words.
fn opening(line: &str) -> (Kind, &str) {
    let heading = || line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ');
    let remark = || line.strip_prefix("> ").or_else(|| line.strip_prefix("... "));
    (heading().map(|rest| (Kind::Heading, trim(rest))))
        .or_else(|| remark().map(|rest| (Kind::Remark, trim(rest))))
        .or_else(|| after_bullet(line).map(|rest| (Kind::Bullet, rest)))
        .unwrap_or((Kind::Text, line))
}

fn checkbox(text: &str) -> Option<Seen<'_>> {
    const BOXES: [(bool, &[&str]); 2] =
        [(true, &["[x]", "[*]", "(x)", "(*)", "☒", "☑"]), (false, &["[ ]", "[]", "( )", "☐"])];
    if text.starts_with(char::is_alphanumeric) {
        return None;
    }
    BOXES.into_iter().find_map(|(marked, boxes)| {
        let text = boxes.iter().find_map(|mark| after(text, mark))?;
        (text.is_empty() || text.starts_with([' ', '\t'])).then_some(Seen { kind: Kind::Option(None), text, marked })
    })
}

fn numbered_checkbox(text: &str) -> Option<Seen<'_>> {
    checkbox(option_label(text).filter(|(label, _)| label.alphabet == Alphabet::Digits)?.1)
}

/// A tick, a pointing finger or a bracket often stands before "Answer:".
fn adorned_field<'a>(text: &'a str, roles: &mut Roles) -> Option<Seen<'a>> {
    let (role, value) = field(text.trim_start_matches(|c: char| !c.is_alphanumeric()), roles)?;
    let bracketed = value.strip_suffix([')', ']']).filter(|_| text.starts_with(['(', '[']));
    Some(Kind::Field(role).with(bracketed.unwrap_or(value)))
}

/// An emoji, or a blank for the pupil's answer, may stand before a question's number.
fn adorned_question(text: &str) -> Option<(Option<usize>, &str)> {
    let is_adornment = |c: char| c == '_' || c == ' ' || (c >= '←' && !c.is_alphanumeric());
    question_number(text).or_else(|| question_number(text.strip_prefix(is_adornment)?.trim_start_matches(is_adornment)))
}

/// "+B) Mars" without the sign that marks it. "+1. Mars" could be a number.
fn unsigned(text: &str) -> Option<&str> {
    let is_lettered = |rest: &&str| option_label(rest).is_some_and(|(label, _)| label.alphabet != Alphabet::Digits);
    text.strip_prefix(['+', '=']).filter(is_lettered)
}
