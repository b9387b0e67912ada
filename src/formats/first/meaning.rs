//! What one written answer could mean. "2" among 2, 4, 6, 8 means two things; `answers` chooses between them.

use super::labels::{self, Alphabet, Label, roman};
use super::text::{after, alike, is_number, loose, trim};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Meaning {
    /// The option that has this very text.
    pub text: Option<usize>,
    /// The option that has this letter, or this name ("option2").
    pub label: Option<usize>,
    /// A number that names an option if counted from 0 or from 1.
    pub number: Option<usize>,
    /// The label came with words that are not its option's.
    pub stray_words: bool,
}

impl Meaning {
    pub fn of(answer: &str, options: &[impl AsRef<str>], alphabet: Alphabet) -> Self {
        let answer = trim(answer);
        let mut meaning = Self { text: by_text(answer, options), ..Self::default() };
        let bare = answer.trim_matches(['(', ')', '[', ']', '.', '"', '\'', '*', ' ', '。', '（', '）']);
        let whole = bare.strip_suffix(".0").unwrap_or(bare);
        if is_number(whole) && !answer.starts_with('.') {
            meaning.number = whole.parse().ok().filter(|&number| number <= options.len());
            return meaning;
        }
        let place = |label: Label| {
            let letters =
                if matches!(alphabet, Alphabet::Digits | Alphabet::Roman) { Alphabet::Latin } else { alphabet };
            // A Cyrillic В looks like a Latin B, but is the third letter.
            ([alphabet, letters, Alphabet::Digits].contains(&label.alphabet) && label.place < options.len())
                .then_some(label.place)
        };
        let is_roman = alphabet == Alphabet::Roman;
        let numeral = is_roman.then(|| roman::value(bare)).flatten().map(|value| Label { alphabet, place: value - 1 });
        let numeral_with_words = || roman::label(answer).filter(|_| is_roman);
        if let Some(label) = numeral.or_else(|| lone_label(bare)) {
            meaning.label = place(label);
        } else if meaning.text.is_none()
            && let Some((label, words)) =
                numeral_with_words().or_else(|| label_with_words(answer)).or_else(|| label_before_text(answer, options))
        {
            let (by_label, by_words) = (place(label), by_text(words, options));
            let own = by_label.and_then(|place| options.get(place)).map(AsRef::as_ref);
            let agrees = own.is_some_and(|own| alike(own, words) || (by_words.is_none() && starts_alike(words, own)));
            // Where the letter says one option and the words another, the answer means nothing.
            if agrees || by_words.is_none() {
                meaning.label = by_label;
                meaning.stray_words = !agrees;
            }
        }
        meaning
    }

    pub fn is_something(self) -> bool {
        self.text.or(self.label).or(self.number).is_some()
    }
}

fn starts_alike(words: &str, option: &str) -> bool {
    let mut words = loose(words);
    // "10" doesn't start with the option "1".
    loose(option).all(|c| words.next() == Some(c)) && !words.next().is_some_and(|c| c.is_ascii_digit())
}

fn by_text(answer: &str, options: &[impl AsRef<str>]) -> Option<usize> {
    let texts = || options.iter().map(|option| trim(option.as_ref())).enumerate().filter(|(_, text)| !text.is_empty());
    if let Some((position, _)) = texts().find(|&(_, text)| text == answer) {
        return Some(position);
    }
    let initial = |text: &str| {
        [("t", "true"), ("f", "false")].iter().any(|(short, long)| {
            options.len() == 2 && answer.eq_ignore_ascii_case(short) && text.eq_ignore_ascii_case(long)
        })
    };
    let mut similar = texts().filter(|&(_, text)| alike(text, answer) || initial(text));
    let (position, text) = similar.next()?;
    // "PRINT" could be either of "print" and "Print".
    similar.all(|(_, other)| other == text).then_some(position)
}

/// "b", "Option B", "choice_2".
fn lone_label(text: &str) -> Option<Label> {
    let named = ["option", "choice", "answer", "opt", "ans", "letter", "letra", "alternativa"]
        .iter()
        .find_map(|word| after(text, word));
    let text = named.map_or(text, |rest| rest.trim_start_matches([' ', '_', '-', '(']));
    // Korean counts options with a word after the number.
    let (named, text) = text.strip_suffix('번').map_or((named, text), |number| (Some(number), number));
    if named.is_some() && is_number(text) {
        return Some(Label { alphabet: Alphabet::Digits, place: text.parse::<usize>().ok()?.checked_sub(1)? });
    }
    let mut chars = text.chars();
    labels::letter(chars.next()?).filter(|_| chars.next().is_none())
}

/// "B) Mars", "B (Mars)", "Mars (B)".
fn label_with_words(answer: &str) -> Option<(Label, &str)> {
    labels::option_label(answer).or_else(|| {
        let (outside, inside) = answer.strip_suffix(')')?.split_once(" (")?;
        Some((lone_label(outside), inside))
            .into_iter()
            .chain([(lone_label(inside), outside)])
            .find_map(|(label, words)| Some((label?, words)))
    })
}

/// "B Mars", "B, Mars", "B — Mars". With no punctuation to show a label, the words have to be an option's.
fn label_before_text<'a>(answer: &'a str, options: &[impl AsRef<str>]) -> Option<(Label, &'a str)> {
    let (label, words) = answer.split_once(' ')?;
    let (label, words) = (lone_label(label.trim_end_matches(','))?, words.trim_start_matches(['—', ' ']));
    (by_text(words, options) == Some(label.place)).then_some((label, words))
}

/// "1,4", "A and C", "B) Mars, D) Venus".
pub fn lists_several(answer: &str, options: &[String], alphabet: Alphabet) -> bool {
    let spaced = answer.replace(" and ", ",");
    let parts = || spaced.split([',', ';', '&', '|', '/', '、']).map(trim).filter(|part| !part.is_empty());
    let names_option = |part: &str| {
        let meaning = Meaning::of(part, options, alphabet);
        meaning.is_something() && !meaning.stray_words
    };
    let run_together = answer.len() > 1 && answer.bytes().all(|byte| (b'A'..=b'F').contains(&byte));
    // "B, Mars" names one option twice.
    let named = |part: &str| {
        let meaning = Meaning::of(part, options, alphabet);
        meaning.text.or(meaning.label)
    };
    let is_one = || parts().next().and_then(named).is_some_and(|first| parts().all(|part| named(part) == Some(first)));
    run_together || (parts().nth(1).is_some() && parts().all(names_option) && !is_one())
}
