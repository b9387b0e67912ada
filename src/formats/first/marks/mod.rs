//! How people mark the right option: a star, a tick, "(correct)", or a plus among minuses.

pub mod habits;

use super::text::{after, trim};

pub const TICKS: [char; 5] = ['✓', '✔', '✅', '☑', '\u{fe0f}'];
const CROSSES: [char; 4] = ['❌', '✗', '✘', '❎'];
const WORDS_FOR_RIGHT: [&str; 9] =
    ["correct", "correct answer", "right answer", "correcta", "correcte", "correta", "richtig", "✓", "✔"];
/// After a mere dash, these could be the end of the option.
#[rustfmt::skip]
const WORDS_IN_BRACKETS: [&str; 17] = [
    "right", "answer", "respuesta correcta", "correcto", "bonne réponse", "resposta correta", "corretta", "juist",
    "poprawna", "doğru", "benar", "правильный ответ", "правильный", "правильно", "верный", "верно", "正确",
];

/// An option without the star, tick or "(correct)" that marks it as right, if it has one.
pub fn unmarked(text: &str) -> Option<&str> {
    let may_be_marked =
        text.starts_with('*') || text.ends_with(['*', '_', ')', ']']) || text.contains('-') || !text.is_ascii();
    if !may_be_marked {
        return None;
    }
    let unticked = trim(text.trim_matches(TICKS));
    let bare = if let Some(rest) = before_note(unticked) {
        trim(rest.trim_end_matches(TICKS))
    } else if unticked.len() < text.len() {
        before_any(unticked, &[" correct", " correct answer"]).filter(|rest| rest.ends_with(TICKS)).unwrap_or(unticked)
    } else {
        unstarred(text)?
    };
    Some(trim(bare.trim_end_matches(TICKS))).filter(|bare| !bare.is_empty())
}

/// Stars at both ends are emphasis, and two in a row belong to the text, as in "**kwargs".
fn unstarred(text: &str) -> Option<&str> {
    match (text.strip_prefix('*'), text.strip_suffix('*').or_else(|| text.strip_suffix("(*)"))) {
        (Some(rest), None) if !rest.starts_with('*') && !rest.contains("* ") => Some(trim(rest)),
        (Some(rest), None) if rest.contains(" * ") => Some(trim(rest)),
        (None, Some(rest)) if ends_italics(rest) => None,
        (None, Some(rest)) if !rest.ends_with('*') => Some(trim(rest)),
        (None, Some(_)) if !text.trim_end_matches('*').contains('*') && text.ends_with("***") => {
            Some(trim(text.trim_end_matches('*')))
        }
        _ => None,
    }
}

/// Whether a star after this would close the one before its last words, as in "B) *Emma*".
fn ends_italics(text: &str) -> bool {
    let opened = text.rsplit_once('*').filter(|(before, _)| before.ends_with(' '));
    opened.is_some_and(|(_, words)| words.starts_with(char::is_alphabetic) && !words.ends_with(' '))
}

/// What stands before "(correct)", "*[Correct answer]*" or "<-- correct".
fn before_note(text: &str) -> Option<&str> {
    const POINTERS: [&str; 7] = ["<--", "<-", "←", " --", " -", " –", " —"];
    let text = text.trim_end_matches(['*', '_']);
    if let Some(inside) = text.strip_suffix([')', ']']) {
        let (rest, note) = inside.rsplit_once(['(', '['])?;
        let is_note = |word: &&str| after(trim(note), word) == Some("");
        return WORDS_FOR_RIGHT
            .iter()
            .chain(&WORDS_IN_BRACKETS)
            .any(is_note)
            .then(|| trim(rest.trim_end_matches(['*', '_'])));
    }
    before_any(before_any(text, &WORDS_FOR_RIGHT)?, &POINTERS)
}

fn before_any<'a>(text: &'a str, endings: &[&str]) -> Option<&'a str> {
    endings.iter().find_map(|ending| {
        let (rest, end) = text.split_at_checked(text.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then(|| trim(rest))
    })
}

/// An option without the cross that gives it away as wrong.
pub fn uncrossed(text: &str) -> &str {
    Some(trim(text.trim_matches(CROSSES))).filter(|bare| !bare.is_empty()).unwrap_or(text)
}

/// The options that start with a sign for right where all others have its opposite: pluses among minuses, or filled
/// rings among empty ones.
pub fn signed_right(options: &[impl AsRef<str>]) -> Vec<usize> {
    let among = |is_right: &dyn Fn(&str) -> bool, is_wrong: &dyn Fn(&str) -> bool| {
        let texts = || options.iter().map(AsRef::as_ref);
        let right: Vec<usize> =
            (0..).zip(texts()).filter_map(|(place, text)| is_right(text).then_some(place)).collect();
        let wrong = texts().filter(|text| is_wrong(text)).count();
        // "+ 1, + 2, - 1, - 2" are numbers.
        let is_words = || texts().any(|text| text.contains(char::is_alphabetic));
        (wrong > 0 && right.len() + wrong == options.len() && (right.len() == 1 || is_words())).then_some(right)
    };
    among(&|text| text.starts_with(['●', '◉', '■']), &|text| text.starts_with(['○', '◯', '□']))
        .or_else(|| among(&|text| is_signed(text, &['+', '*']), &|text| is_signed(text, &['-'])))
        .unwrap_or_default()
}

/// "-1" is only a number.
fn is_signed(option: &str, signs: &[char]) -> bool {
    option.strip_prefix(signs).is_some_and(|rest| {
        rest.starts_with(' ') || rest.chars().nth(2).is_some() && rest.starts_with(char::is_alphabetic)
    })
}
