//! What one written answer could mean. "2" among 2, 4, 6, 8 means two things; `settle` chooses between them.

use super::draft::{Choice, Draft, Key};
use super::label::{self, Alphabet, Label, Labelled};
use super::text::{after, alike, loose, trim};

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

/// An option, as far as an answer can name it.
pub trait Named {
    fn text(&self) -> &str;

    fn label(&self) -> Option<Label> {
        None
    }
}

impl Named for Choice {
    fn text(&self) -> &str {
        &self.text
    }

    fn label(&self) -> Option<Label> {
        self.label
    }
}

impl Named for &str {
    fn text(&self) -> &str {
        self
    }
}

impl Meaning {
    pub fn of_key(draft: &Draft) -> Option<Self> {
        if let Key::Written { text, .. } = &draft.key { Some(Self::of(text, &draft.options)) } else { None }
    }

    pub fn of(answer: &str, options: &[impl Named]) -> Self {
        let answer = trim(answer);
        let mut meaning = Self { text: by_text(answer, options), ..Self::default() };
        let bare = answer.trim_matches(['(', ')', '[', ']', '.', '"', '\'', '*', '`', ' ', '。', '（', '）']);
        let number =
            Alphabet::Digits.value(bare.strip_suffix(".0").unwrap_or(bare)).filter(|_| !answer.starts_with('.'));
        // Numbers that run on from question to question are labels like any other.
        let runs_on = options
            .first()
            .and_then(Named::label)
            .is_some_and(|first| first.alphabet == Alphabet::Digits && first.value > 1);
        if let Some(number) = number.filter(|_| !runs_on) {
            meaning.number = Some(number).filter(|&number| number <= options.len());
        } else if let Some(option) = by_label(bare, options) {
            meaning.label = Some(option);
        } else if let Some((option, words)) = label_with_words(answer, options).filter(|_| meaning.text.is_none()) {
            let by_words = by_text(words, options);
            let own = options.get(option).map_or("", Named::text);
            let agrees =
                alike(own, words) || (by_words.is_none() && (starts_alike(words, own) || starts_alike(own, words)));
            // Where the letter says one option and the words another, the answer means nothing.
            if agrees || by_words.is_none() {
                (meaning.label, meaning.stray_words) = (Some(option), !agrees);
            }
        }
        meaning
    }

    pub fn is_something(self) -> bool {
        self.text.or(self.label).or(self.number).is_some()
    }

    pub fn is_plain(self) -> bool {
        self.is_something() && !self.stray_words
    }
}

fn starts_alike(words: &str, start: &str) -> bool {
    let mut words = loose(words);
    // "10" doesn't start with the option "1".
    !start.is_empty()
        && loose(start).all(|c| words.next() == Some(c))
        && !words.next().is_some_and(|c| c.is_ascii_digit())
}

fn by_text(answer: &str, options: &[impl Named]) -> Option<usize> {
    let texts = || options.iter().map(|option| trim(option.text())).enumerate().filter(|(_, text)| !text.is_empty());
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

/// "b", "Option B", "choice_2": the option that shows this label or, where none are shown, stands in its place.
fn by_label(text: &str, options: &[impl Named]) -> Option<usize> {
    const WORDS: [&str; 10] =
        ["option", "choice", "answer", "opt", "ans", "letter", "letra", "alternativa", "opción", "вариант"];
    let named = WORDS.iter().find_map(|word| after(text, word)).or_else(|| text.strip_suffix('번'));
    let token = named.map_or(text, |rest| rest.trim_start_matches([' ', '_', '-', '(']));
    let shown = options.iter().find_map(Named::label).map(|label| label.alphabet);
    let placed = |value: usize| value.checked_sub(1).filter(|&place| place < options.len());
    if let Some(label) = shown.and_then(|alphabet| Some(Label { alphabet, value: alphabet.value(token)? })) {
        let mut showing = (0..).zip(options).filter(|(_, option)| option.label() == Some(label));
        let has_repeats = || options.windows(2).any(|pair| matches!(pair, [one, next] if one.label() == next.label()));
        return match (showing.next(), showing.next()) {
            (Some((option, _)), None) => Some(option),
            // A label that was typed twice took the place of its neighbour.
            _ => placed(label.value).filter(|_| has_repeats()),
        };
    }
    let mut chars = token.chars();
    let is_lettered = shown.is_some_and(|alphabet| alphabet == Alphabet::Latin);
    let letter = chars.next().filter(|_| chars.next().is_none() && !is_lettered).and_then(label::letter);
    // A Latin B looks like the third Cyrillic letter.
    let letter = letter.filter(|_| shown != Some(Alphabet::Other(0)));
    placed(letter.map(|label| label.value).or_else(|| Alphabet::Digits.value(token))?)
}

/// "B) Mars", "B (Mars)", "Mars (B)", "B, Mars". With no punctuation after the label, the words have to be its option's.
fn label_with_words<'a>(answer: &'a str, options: &[impl Named]) -> Option<(usize, &'a str)> {
    let answer = ["letra ", "letter "].iter().find_map(|word| after(answer, word)).unwrap_or(answer);
    let bare = |words: &'a str| {
        Some(words.trim_start_matches(['-', '–', '.', ':', ' '])).filter(|bare| {
            bare.starts_with(char::is_alphabetic)
                || by_text(bare, options).is_some() && by_text(words, options).is_none()
        })
    };
    let labelled = Labelled::of(answer).map(|label| Labelled {
        rest: bare(label.rest).filter(|_| by_text(label.rest, options).is_none()).unwrap_or(label.rest),
        ..label
    });
    let is_tight = |label: &Labelled| {
        answer.strip_prefix(label.token).is_some_and(|rest| rest.starts_with('-'))
            && !label.token.starts_with(char::is_numeric)
            && (label.rest.len() > 1 || by_text(label.rest, options).is_some())
    };
    let labelled = labelled.filter(|label| label.is_punctuated() || is_tight(label));
    let bracketed = || {
        let (outside, inside) = answer.trim_end_matches('.').strip_suffix(')')?.split_once(" (")?;
        let is_letter = |(label, _): &(&str, &str)| Alphabet::Digits.value(label).is_none();
        let pairs = [(outside, inside), (inside, outside)].into_iter().filter(is_letter);
        pairs.into_iter().find_map(|(label, words)| Some((by_label(label, options)?, words)))
    };
    let spaced = || {
        let (label, words) = answer.split_once(' ')?;
        let (option, words) =
            (by_label(label.trim_end_matches(','), options)?, words.trim_start_matches(['—', '→', '=', ' ']));
        (by_text(words, options) == Some(option)).then_some((option, words))
    };
    labelled.and_then(|label| Some((by_label(label.token, options)?, label.rest))).or_else(bracketed).or_else(spaced)
}

/// The options that "1,4", "A and C", "AC" or "B) Mars, D) Venus" names, with numbers counted from `first`.
pub fn several(answer: &str, options: &[Choice], first: usize) -> Option<Vec<usize>> {
    let is_lettered = options.iter().any(|option| option.label.is_some());
    let named = |part: &str| {
        let meaning = Some(Meaning::of(part, options)).filter(|meaning| meaning.is_plain())?;
        meaning
            .label
            .filter(|_| is_lettered)
            .or(meaning.text)
            .or(meaning.label)
            .or_else(|| Some(meaning.number?.saturating_sub(first)))
    };
    // "d) Both a and b" is one option.
    let spelled_out =
        label_with_words(answer, options).and_then(|(option, words)| Some(alike(&options.get(option)?.text, words)));
    let answer = Some(answer.trim_end_matches('.')).filter(|_| spelled_out != Some(true))?;
    let list = [" are correct", " are right", " are true", " only"].iter().find_map(|end| answer.strip_suffix(end));
    let spaced = list.unwrap_or(answer).replace(" and ", ",");
    let is_letters = spaced.len() < 20 && spaced.chars().all(|c| c == ' ' || c.is_uppercase());
    let parts: Vec<&str> = if is_letters {
        spaced.split("").collect()
    } else {
        spaced.split([',', ';', '&', '|', '/', '、', '，']).collect()
    };
    let mut found: Vec<usize> =
        parts.into_iter().map(trim).filter(|part| !part.is_empty()).map(named).collect::<Option<_>>()?;
    // "B, Mars" names one option twice.
    found.dedup();
    (found.len() > 1).then_some(found)
}

/// The order that "B, A, C", "2-1-3" or "Tin → Zinc → Lead" puts the options in, if it names each of them once.
pub fn sequence(answer: &str, options: &[Choice]) -> Option<Vec<usize>> {
    const JOINTS: [&str; 11] = [",", "->", "→", "=>", ">", "<", ";", "、", "-", "–", " "];
    let answer =
        Some(answer.trim_end_matches('.')).filter(|answer| options.len() > 1 && answer.len() >= options.len())?;
    let ways: [fn(Meaning) -> Option<usize>; 3] =
        [|meaning| meaning.label, |meaning| meaning.text, |meaning| meaning.number?.checked_sub(1)];
    JOINTS.into_iter().filter(|joint| answer.contains(joint)).chain([""]).find_map(|joint| {
        let parts = || answer.split(joint).map(trim).filter(|part| !part.is_empty());
        (parts().take(options.len() + 1).count() == options.len()).then_some(())?;
        ways.iter().find_map(|way| {
            let order: Vec<usize> = parts().map(|part| way(Meaning::of(part, options))).collect::<Option<_>>()?;
            (0..options.len()).all(|option| order.contains(&option)).then_some(order)
        })
    })
}
