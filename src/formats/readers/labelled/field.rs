//! Lines that say what they are: "Answer: B", "【答案】B", "Explanation - …", "The correct answer is B".

use super::piece::{Kind, Piece};
use crate::formats::label::{Alphabet, Labelled};
use crate::formats::serial::Serial;
use crate::formats::text::{after, has_question_mark, trim};
use crate::formats::vocabulary::{Role, Roles, truth};

const LONGEST_NAME: usize = 64;
const SEPARATORS: [&str; 12] = [":", "：", "】", "=>", "->", "→", "=", "\t", " - ", " – ", " — ", "]"];

pub fn find(pieces: &mut [Piece], roles: &mut Roles) {
    let mut is_above_list = false;
    for piece in pieces.iter_mut().rev() {
        match field(piece.line.text, roles).filter(|_| piece.is_free()) {
            // "Choose the right answer:" and "Answers:" lead to the options.
            Some((role, "")) if is_above_list && role.is_answer() && piece.rest.split(' ').count() > 2 => {}
            Some((role, "")) if is_above_list && role.is_answer() => {
                (piece.kind, piece.rest) = (Kind::Field(Role::Options), "")
            }
            // A blank for the pupil to fill in.
            Some((_, value)) if value.len() > 2 && value.chars().all(|c| "_.… ".contains(c)) && value != "..." => {
                piece.kind = Kind::Rule
            }
            Some((Role::Prompt, value)) => (piece.kind, piece.rest) = (Kind::Start(None), value),
            Some((role, value)) => (piece.kind, piece.rest) = (Kind::Field(role), value),
            None => {}
        }
        is_above_list = piece.list_span().is_some();
    }
}

/// "4. Answer: B" below question 4 is its answer. In a key it would be one too, so keys are found first.
pub fn find_numbered_answers(pieces: &mut [Piece], roles: &mut Roles) {
    for piece in
        pieces.iter_mut().filter(|piece| piece.is_free() && piece.rest.starts_with(char::is_numeric) && !piece.asks())
    {
        let named = Serial::of(piece.rest).and_then(|serial| field(serial.rest, roles));
        if let Some((role, value)) = named.filter(|(role, value)| {
            role.is_answer()
                && Labelled::of(value)
                    .map_or(value.len() == 1 && value.starts_with(char::is_alphabetic), |label| label.is_punctuated())
        }) {
            (piece.kind, piece.rest) = (Kind::Field(role), value);
        }
    }
}

pub fn field<'a>(text: &'a str, roles: &mut Roles) -> Option<(Role, &'a str)> {
    // This is how text2qti gives feedback.
    if let Some(feedback) = text.strip_prefix("... ") {
        return Some((Role::Explanation, trim(feedback)));
    }
    let is_quoted = text.starts_with("=\"");
    let bracketed = text.strip_prefix(['(', '[']).and_then(|text| text.strip_suffix([')', ']']));
    let text = bracketed.unwrap_or(text).trim_start_matches(|c: char| !c.is_alphanumeric());
    let start = text
        .get(..text.floor_char_boundary(LONGEST_NAME))
        .filter(|start| !start.starts_with(char::is_numeric) && !is_quoted)?;
    let separators = start.char_indices().filter(|&(at, c)| {
        matches!(c, ':' | '：' | '】' | '=' | '-' | '→' | '\t' | ']')
            || (c == ' ' && text.get(at + 1..).is_some_and(|rest| rest.starts_with(['-', '–', '—'])))
    });
    let mut named = separators.filter_map(|(at, _)| {
        let (name, rest) = text.split_at_checked(at)?;
        SEPARATORS.iter().find_map(|separator| Some((name, *separator, rest.strip_prefix(separator)?)))
    });
    let by_name = named.next().and_then(|(name, separator, value)| {
        let role = role(name, roles).filter(|role| {
            (separator.starts_with([':', '：', '】']) || (separator == "\t" && name.len() > 1))
                || (role.is_answer() && name.len() > 1)
                || (name.len() > 8 && separator.starts_with(' '))
        })?;
        // The name may be in italics.
        let value = value.strip_prefix("* ").unwrap_or(value);
        Some((role, trim(value.strip_prefix("- ").or_else(|| value.strip_prefix(':')).unwrap_or(value))))
    });
    let (role, value) = by_name.or_else(|| without_separator(text, roles))?;
    // People join a name to its value with any run of signs: "Answer :- b", "Answer [=]".
    let bare = value.trim_start_matches([' ', '=', '>', ']', ':', '–', '-']);
    let is_joint = role.is_answer()
        && !value.starts_with("=\"")
        && (bare.starts_with('(')
            || value.len() - bare.len() > 1
                && value.contains(' ')
                && bare.starts_with(char::is_alphabetic)
                && !value.starts_with("--"));
    Some((role, if is_joint || (bare.is_empty() && text.contains("[=")) { bare } else { value }))
}

fn role(name: &str, roles: &mut Roles) -> Option<Role> {
    let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || " .*_".contains(c));
    match roles.of(name) {
        _ if name.split(' ').count() > 5 => None,
        // "Answer all questions. Time: 20 minutes" is two sentences.
        _ if name.split_once(". ").is_some_and(|(first, _)| first.contains(' ')) => None,
        // "Round 2: Sport" is a heading, number and all.
        _ if name.eq_ignore_ascii_case("round") => None,
        _ if name.eq_ignore_ascii_case("quiz title") => Some(Role::Name),
        _ if name.eq_ignore_ascii_case("quiz description") => Some(Role::Aside),
        _ if name.split_once('.').is_some_and(|(_, rest)| rest.starts_with(char::is_alphabetic)) => None,
        _ if name.len() == 1 => [("Q", Role::Prompt), ("q", Role::Prompt), ("A", Role::Answer)]
            .iter()
            .find(|(letter, _)| *letter == name)
            .map(|(_, role)| *role),
        // The vocabulary is generous to keys, and finds "right" in "Brighton".
        Some(Role::Right | Role::Wrong) if !name.contains(' ') && !is_plain_word(name) => None,
        Some(Role::Right | Role::Wrong) if name.split(' ').nth(1).is_some() && !names_answer(name, roles) => None,
        None if after(name, "why").is_none() && names_answer(name, roles) => Some(Role::Answer),
        Some(Role::Option(_) | Role::OptionZero | Role::Code) => None,
        Some(Role::Name) if !name.eq_ignore_ascii_case("title") => None,
        role => role,
    }
}

fn is_plain_word(word: &str) -> bool {
    !["right", "good"].iter().any(|part| word.len() > part.len() && word.to_ascii_lowercase().contains(part))
        || word.to_ascii_lowercase().contains("ans")
}

/// Whether a word for "answer" is among these: "Show answer", "Answer key", "Đáp án".
pub fn names_answer(text: &str, roles: &mut Roles) -> bool {
    // Chinese has no spaces between its words.
    if text == "答" || (text.len() < 25 && text.contains("答案")) {
        return true;
    }
    let words: Vec<&str> = text.split([' ', '\t']).take(8).collect();
    let pairs = words.windows(2).map(<[&str]>::concat);
    let mut names = words.iter().map(|word| (*word).to_owned()).chain(pairs).filter(|name| name.len() > 2);
    names.any(|name| match roles.of(&name) {
        Some(Role::Right) => {
            !name.is_ascii()
                || ["key", "sol", "option", "choice", "gabarito", "kunci", "corrig"]
                    .iter()
                    .any(|part| name.to_ascii_lowercase().contains(part))
        }
        role => role == Some(Role::Answer),
    })
}

/// A name alone, "Ans. b", "ANSWER Mars", "The answer is Mars", "La respuesta correcta es la a", "C is the answer".
fn without_separator<'a>(text: &'a str, roles: &mut Roles) -> Option<(Role, &'a str)> {
    let is_label =
        |word: &str| Alphabet::all().any(|alphabet| alphabet.value(word.trim_matches(['(', ')', '.'])).is_some());
    let (first, rest) = text.split_once([' ', '.', ')', '-', '–', '(']).map_or((text, ""), |(first, rest)| {
        (first, trim(text.get(first.len()..).filter(|rest| rest.starts_with('(')).unwrap_or(rest)))
    });
    if let Some(role) = (text.len() < 24 && !text.contains(['(', '?']))
        .then(|| roles.of(text))
        .flatten()
        .filter(|role| matches!(role, Role::Explanation | Role::Options | Role::Answer))
    {
        return Some((role, ""));
    }
    if ["Q", "Ques", "Que", "Question"].contains(&first)
        && text.get(first.len()..).is_some_and(|rest| rest.starts_with(['.', ')']))
    {
        return Some((Role::Prompt, rest.trim_start_matches([')', ' '])));
    }
    if has_question_mark(text) && !first.starts_with("Ans") {
        return None;
    }
    let is_stated = |name: &str| name.split(' ').count() <= 4;
    if let Some((name, value)) = text.split_once(" is ").filter(|(name, _)| {
        is_stated(name) && name.chars().all(|c| c.is_alphanumeric() || " ,".contains(c) || name.len() < 4)
    }) {
        let name = after(name, "option ").unwrap_or(name);
        return match is_label(name) {
            true => (is_stated(value) && (names_answer(value, roles) || after(value, "correct").is_some()))
                .then_some((Role::Answer, name)),
            false => name
                .rsplit(' ')
                .next()
                .is_some_and(|last| names_answer(last, roles) || (last == "option" && name.contains("orrect")))
                .then_some((Role::Answer, value)),
        };
    }
    // "ANSWER KEY" is a heading.
    let is_shouted = first.len() > 2
        && !first.contains(char::is_lowercase)
        && (rest.len() < 3 || rest.contains(|c: char| c.is_lowercase() || c.is_numeric()) || truth(rest).is_some());
    let is_cut_short =
        text.get(first.len()..).is_some_and(|after| !after.starts_with(' ') || rest.starts_with(['-', '–']));
    let starts_with_label = rest
        .split(' ')
        .next()
        .is_some_and(|word| is_label(word) && (word.len() == rest.len() || !word.ends_with(char::is_alphanumeric)));
    if (is_shouted || is_cut_short || starts_with_label)
        && !rest.is_empty()
        && roles
            .of(first)
            .is_some_and(|role| role == Role::Answer || (role == Role::Right && (starts_with_label || first == "Sol")))
    {
        return Some((Role::Answer, rest.trim_start_matches(['-', '–', ' '])));
    }
    let (name, last) = text.rsplit_once(' ').filter(|(name, last)| {
        name.len() < 40 && last.len() < 5 && is_label(last) && !last.starts_with(char::is_numeric)
    })?;
    (names_answer(name, roles) || after(name, "chọn") == Some("")).then_some((Role::Answer, last))
}
