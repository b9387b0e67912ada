//! Lines that name a part of a question: "Answer: b", "Ans. b", "The correct answer is b", "Answer Key".

use crate::formats::first::labels::option_label;
use crate::formats::first::records::{Role, Roles};
use crate::formats::first::text::{after, is_number, split_short, trim};

const LONGEST_NAME: usize = 48;
const MOST_WORDS: usize = 3;
const COLONS: [&str; 3] = [":", "：", "】"];
const OTHER_SEPARATORS: [&str; 11] = [" - ", " – ", "=>", "->", "→", "=", ".", ")", " is ", "-", ""];
/// Words that don't change what a name means.
const FILLERS: [&str; 14] =
    ["quick", "the", "is", "are", "here", "quiz", "la", "es", "est", "die", "ist", "é", "è", "your"];
/// What a web page leaves in copied text.
const BUTTONS: [&str; 5] = ["view answer", "show answer", "reveal answer", "hide answer", "your answer"];
const OPTIONS_HEADINGS: [&str; 4] = ["options", "choices", "select one", "choose one"];

/// The part that a line names, and its value.
pub fn field<'a>(text: &'a str, roles: &mut Roles) -> Option<(Role, &'a str)> {
    let is_only =
        |phrases: &[&str]| phrases.iter().any(|phrase| text.trim_end_matches(':').eq_ignore_ascii_case(phrase));
    if is_only(&BUTTONS) {
        return Some((Role::Aside, ""));
    } else if is_only(&OPTIONS_HEADINGS) {
        return Some((Role::Options, ""));
    } else if let Some(title) = after(text, "quiz title:") {
        return Some((Role::Name, title));
    }
    if heads_reasons(text) {
        return Some((Role::Explanation, text));
    }
    // "B) Feedback: …" is an option, and "3. Explain: …" a question.
    if option_label(text).is_some() && !text.starts_with("R:") {
        return None;
    }
    let start = where_a_name_could_be(text);
    let named = |separator: &str| {
        let name =
            if separator.is_empty() { Some(text).filter(|_| start == text)? } else { split_short(start, separator)?.0 };
        let value = text.get(name.len() + separator.len()..)?;
        let role = role(name, separator, trim(value), roles)?;
        // As in "Ans.: b", "Ans:- b" and "*Answer:* b".
        let value = if separator == ":" { value } else { value.trim_start_matches([':', '.', ')']) };
        Some((role, ["- ", "* ", "_ ", "__ "].iter().find_map(|mark| value.strip_prefix(mark)).unwrap_or(value)))
    };
    COLONS.into_iter().chain(OTHER_SEPARATORS).find_map(named).or_else(|| {
        let (name, letter) = text.rsplit_once(' ').filter(|(_, letter)| is_letter(letter))?;
        role(name, " is ", letter, roles).filter(|&role| role == Role::Answer).map(|role| (role, letter))
    })
}

/// The start of a line, as far as a name could reach.
fn where_a_name_could_be(text: &str) -> &str {
    let start = text.get(..text.floor_char_boundary(LONGEST_NAME)).unwrap_or_default();
    start.split('?').next().unwrap_or_default()
}

fn is_filler(word: &str) -> bool {
    FILLERS.iter().any(|filler| word.eq_ignore_ascii_case(filler))
}

/// "Why B is correct:", "Why the others are wrong:".
fn heads_reasons(text: &str) -> bool {
    let name = after(text, "why ").and_then(|rest| rest.split_once(':')).map(|(name, _)| name);
    name.is_some_and(|name| name.len() < LONGEST_NAME && ["correct", "wrong"].iter().any(|end| name.ends_with(end)))
}

fn is_letter(text: &str) -> bool {
    matches!(text.trim_matches(['(', ')', '.']).as_bytes(), [b'A'..=b'F' | b'a'..=b'f'])
}

fn role(name: &str, separator: &str, value: &str, roles: &mut Roles) -> Option<Role> {
    // "Answers and explanations" heads a key.
    let name = [" and ", " with ", " & "]
        .iter()
        .find_map(|joint| split_short(name, joint))
        .filter(|(_, rest)| roles.of(rest) == Some(Role::Explanation))
        .map_or(name, |(first, _)| first);
    let mut words: Vec<&str> = name.split_whitespace().filter(|word| !is_filler(word)).collect();
    let gives_label = || is_letter(value) || option_label(value).is_some_and(|(_, words)| !words.is_empty());
    // "Answer 3: B" answers question 3, but "Answer 3: Mars" is an option.
    words.pop_if(|last| is_number(last) && gives_label());
    if words.len() > MOST_WORDS || name.contains('?') || (separator == "-" && !is_letter(value)) {
        return None;
    }
    let has_colon = COLONS.contains(&separator);
    // Short for "resposta" or "réponse", and otherwise an initial.
    if name == "R" && has_colon && gives_label() {
        return Some(Role::Answer);
    }
    let role = if let [word] = *words { roles.of(word) } else { roles.of(&words.join(" ")) }?;
    let is_field = match role {
        Role::Answer => true,
        // "Right angles: …" and "Good work. …" only contain a word for right.
        Role::Right if words.len() == 1 => match separator {
            "" => name.eq_ignore_ascii_case("solutions"),
            "." | " is " => is_letter(value),
            _ => true,
        },
        Role::Right => {
            let names_answer =
                |word: &&str| word.len() > 2 && matches!(roles.of(word), Some(Role::Answer | Role::Options));
            words.len() == 2 && words.iter().any(names_answer)
        }
        Role::Options => has_colon,
        Role::Name => has_colon && name.eq_ignore_ascii_case("title"),
        Role::Explanation => {
            words.len() <= 2
                && (has_colon
                    || name.eq_ignore_ascii_case("explanation")
                    || (name == "Feedback" && separator.is_empty()))
        }
        Role::Category | Role::Difficulty | Role::Aside => words.len() <= 2 && has_colon,
        _ => false,
    };
    is_field.then_some(if role == Role::Right { Role::Answer } else { role })
}
