//! How one line of a list reads: as a question, as a heading, or as words at all.

use crate::formats::document::{Line, Role as LineRole};
use crate::formats::label::{Labelled, split_bullet};
use crate::formats::serial::{EARLIEST_YEAR, Form, Serial};
use crate::formats::text::{after, asks, has_question_mark, is_heading, starts_small};
use crate::formats::vocabulary::{self, Role};

const TASKS: &str = "name identify complete finish translate spell unscramble solve calculate explain describe define \
    discuss list give state write compare";
const ROUNDS: &str = "round part section category topic chapter unit lesson bonus tie tiebreak tiebreaker ronda rodada \
    runde ronde manche runda раунд тур";

/// Counts no further than a sentence needs. Scripts without spaces count by their length.
pub fn words(text: &str) -> usize {
    let dense = text.chars().take(64).filter(|c| ('\u{3040}'..='\u{9fff}').contains(c)).count() / 2;
    text.split_whitespace().take(32).count().max(dense)
}

/// Whether a word of `text` is in a list of them, in any letter case.
pub fn has_word(list: &str, text: &str) -> bool {
    let mut own = text.split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|word| !word.is_empty()).take(32);
    own.any(|word| list.split(' ').any(|known| after(word, known) == Some("")))
}

pub fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default()
}

/// The number that a line starts with, where it is plainly one, and the rest.
pub fn numbered(text: &str) -> (Option<usize>, &str) {
    let is_plain = |serial: &Serial| serial.form > Form::Apart && serial.number.value < EARLIEST_YEAR;
    let serial = Serial::of(text).filter(|serial| is_plain(serial) && !serial.rest.is_empty());
    serial.map_or((None, text), |serial| (Some(serial.number.value), serial.rest))
}

pub fn is_question(text: &str) -> bool {
    let text = numbered(text).1;
    has_question_mark(text)
        || ["? ", "？", "___", "[...]", "?]"].iter().any(|sign| text.contains(sign))
        || after(text, "true or false").is_some()
        || (words(text) > 3 && !starts_small(text) && asks(text))
        || is_task(text)
        || is_sum(text)
}

pub fn is_task(text: &str) -> bool {
    words(text) > 2 && !starts_small(text) && has_word(TASKS, first_word(text)) && text.split(' ').nth(1) != Some("of")
}

/// "7 x 8" and "12+5=", but no date or phone number.
fn is_sum(text: &str) -> bool {
    let is_operation = text.contains(['+', '×', '÷', '*', 'x', '^']) || text.contains(" - ") || text.contains(" / ");
    is_operation
        && text.starts_with(|c: char| c.is_ascii_digit())
        && !text.starts_with("0x")
        && text.split(['x', '×']).all(|factor| factor.len() < 3 || !factor.bytes().all(|byte| byte.is_ascii_digit()))
        && text.chars().all(|c| c.is_ascii_digit() || " +-×÷*x/^=().?".contains(c))
}

pub fn is_drawn(text: &str) -> bool {
    text.len() > 2 && text.chars().all(|c| "-=—─━_*~".contains(c))
}

/// "Round 2: Who said it?"
pub fn names_round(text: &str) -> bool {
    let rest = text.get(first_word(text).len()..).unwrap_or_default();
    let is_counted = rest.trim_start().starts_with(|c: char| c.is_numeric() || ":-–#".contains(c))
        || has_word(
            "one two three four five six seven eight nine ten i ii iii iv v a b c d round",
            first_word(rest.trim()),
        );
    text.len() < 100
        && ((has_word(ROUNDS, first_word(text)) && is_counted) || (is_heading(text) && text.ends_with(" Round")))
}

/// "Answers", "Round 1 answers:", "Lösungen".
pub fn names_answers(text: &str) -> bool {
    let is_answers = |word: &str| {
        word.len() > 3
            && (vocabulary::role(word) == Some(Role::Answer) || has_word("solutions lösungen gabarito", word))
    };
    words(text) <= 7 && text.len() < 80 && !is_question(text.trim_end_matches(':')) && text.split(' ').any(is_answers)
}

/// Whether nothing else could be meant. Any short line may be a heading, or an answer.
pub fn is_evident_heading(line: &Line) -> bool {
    names_round(line.text) || (matches!(line.role, LineRole::Heading(_)) && !is_question(line.text))
}

/// "b) Neon" or "- [ ] Neon": where there is such a line, the file has options.
pub fn is_second_option(text: &str) -> bool {
    split_bullet(text).is_some_and(|(bullet, _)| bullet.contains('['))
        || Labelled::punctuated(text).is_some_and(|label| matches!(label.token, "b" | "B" | "б" | "Б"))
}

/// Words, as an address, a path, a date, an amount or a name in a program are not.
pub fn is_wordy(text: &str) -> bool {
    let signs = || text.chars().take(200).filter(|c| !c.is_whitespace());
    let is_dotted = |word: &str| word.trim_end_matches('.').split('.').filter(|part| part.len() > 1).count() > 1;
    let is_technical =
        text.contains(['@', '_', '\\', '=', '{']) || text.contains("://") || text.split(' ').any(is_dotted);
    signs().filter(|c| !c.is_numeric() && !c.is_ascii_punctuation()).count() * 10 > signs().count() * 6
        && !text.starts_with(['/', '.', '$', '#', '<', '[', '%'])
        && !text.starts_with("--")
        && (!is_technical || words(text) > 5)
}
