//! What people put around an option or a prompt: "b)", "(3)", "Option C:", "Question 4.".

pub mod bullets;
pub mod roman;
pub mod serials;

use super::text::{after, trim};

/// The letters, or the numbers, that count a question's options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Alphabet {
    #[default]
    Latin,
    /// Which of `OTHER_ALPHABETS`.
    Other(u8),
    Digits,
    /// Never told from one line, where "i)" is the ninth letter.
    Roman,
}

const OTHER_ALPHABETS: [&str; 11] = [
    "абвгдежзик",
    "αβγδεζηθ",
    "أبجده",
    "אבגדה",
    "कखगघङ",
    "ａｂｃｄｅｆｇｈ",
    "①②③④⑤⑥⑦⑧⑨⑩",
    "アイウエオ",
    "가나다라마",
    "กขคงจ",
    "কখগঘঙ",
];

/// What stands before a question's number. Of two that start alike, the longer comes first.
#[rustfmt::skip]
const QUESTION_WORDS: [&str; 35] = [
    "question", "pregunta", "pergunta", "questão", "frage", "aufgabe", "domanda", "vraag", "pytanie", "zadanie",
    "otázka", "întrebarea", "fråga", "вопрос", "задание", "питання", "завдання", "ερώτηση", "soru", "soal", "câu",
    "प्रश्न", "السؤال", "سؤال", "ข้อ", "문제", "问题", "問題", "問", "第", "№", "ques", "que", "qn", "q",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub alphabet: Alphabet,
    /// "a" and "1" are place 0.
    pub place: usize,
}

pub fn letter(c: char) -> Option<Label> {
    if c.is_ascii() {
        let place = usize::from(u8::try_from(c).ok()?.to_ascii_lowercase().checked_sub(b'a')?);
        return (place < 26).then_some(Label { alphabet: Alphabet::Latin, place });
    }
    let small = c.to_lowercase().next()?;
    (0..).zip(OTHER_ALPHABETS).find_map(|(which, letters)| {
        Some(Label { alphabet: Alphabet::Other(which), place: letters.chars().position(|known| known == small)? })
    })
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text.get(..text.len() - rest.len())?.parse().ok()?, rest))
}

/// What follows the punctuation that ends a label. "1.5" and "1:30" have no label.
fn after_punctuation(text: &str, numbered: bool) -> Option<&str> {
    if let Some(rest) = text.strip_prefix('\t') {
        return Some(trim(rest));
    }
    if let Some(rest) = [" - ", " – ", "- "].iter().find_map(|dash| text.strip_prefix(dash)) {
        // "5 - 3" is a sum.
        return (!numbered || !rest.starts_with(|c: char| c.is_ascii_digit())).then(|| trim(rest));
    }
    let spaced = text.strip_prefix(' ').unwrap_or(text);
    if let Some(rest) = spaced.strip_prefix([')', ']', '）', '、', '．', '：']).or_else(|| text.strip_prefix(".)"))
    {
        return Some(trim(rest.strip_prefix(". ").unwrap_or(rest)));
    }
    let rest = spaced.strip_prefix(['.', ':'])?;
    let rest = rest.strip_prefix("- ").unwrap_or(rest);
    (!numbered || !rest.starts_with(|c: char| c.is_ascii_digit())).then(|| trim(rest))
}

/// "Option C: Mars" from its label on.
#[inline]
pub fn without_option_word(text: &str) -> &str {
    ["option ", "choice "].iter().find_map(|word| after(text, word)).unwrap_or(text)
}

/// Splits "b) Mars" into its label and "Mars".
pub fn option_label(text: &str) -> Option<(Label, &str)> {
    let text = without_option_word(text);
    let text = text.strip_prefix(['(', '[', '（']).unwrap_or(text);
    if let Some((number, rest)) = leading_number(text) {
        let label = Label { alphabet: Alphabet::Digits, place: number.checked_sub(1)? };
        return Some((label, after_punctuation(rest, true)?));
    }
    let mut chars = text.chars();
    let first = chars.next()?;
    let label = letter(first)?;
    let circled = first.is_numeric().then(|| trim(chars.as_str()));
    Some((label, after_punctuation(chars.as_str(), false).or(circled)?))
}

/// Takes the labels off options that all have them, in order. Returns what they were counted in.
pub fn strip_option_labels(options: &mut [String]) -> Option<Alphabet> {
    let read = if roman::label(options.first()?).is_some() { roman::label } else { option_label };
    let (first, _) = read(options.first()?)?;
    let mut bare: Vec<String> = Vec::new();
    for (place, option) in options.iter().enumerate() {
        let (label, rest) = read(option)?;
        // "1. May, 2. May" are dates, but "3. n/a, 4. n/a" only fill a list up.
        let is_filler = !rest.chars().take(2).all(char::is_alphanumeric);
        let repeated = label.alphabet == Alphabet::Digits && !is_filler && bare.iter().any(|earlier| earlier == rest);
        if label != (Label { place, ..first }) || rest.is_empty() || repeated {
            return None;
        }
        bare.push(rest.into());
    }
    (options.len() > 1).then(|| {
        options.swap_with_slice(&mut bare);
        first.alphabet
    })
}

/// Splits "Question 4: Why?", "Q4. Why?", "(4) Why?" or "Q: Why?" into its number, if any, and "Why?".
pub fn question_number(text: &str) -> Option<(Option<usize>, &str)> {
    match QUESTION_WORDS.iter().find_map(|word| after(text, word)) {
        Some(rest) => after_question_word(rest, text.len() - rest.len() > 1),
        None => {
            let (number, rest) = leading_number(text.strip_prefix(['(', '[', '（', '#']).unwrap_or(text))?;
            let keycap = rest.trim_start_matches('\u{fe0f}').strip_prefix('\u{20e3}').map(trim);
            let rest = rest.strip_prefix(['ª', 'º']).unwrap_or(rest);
            Some((Some(number), keycap.or_else(|| after_punctuation(rest, true))?))
        }
    }
}

/// `spelled_out` is whether the word was more than a "Q".
fn after_question_word(text: &str, spelled_out: bool) -> Option<(Option<usize>, &str)> {
    const FILLERS: [char; 5] = [' ', '.', '#', '№', '-'];
    let counted = text.trim_start_matches(FILLERS);
    let counted = ["no", "nr", "n°", "nº"].iter().find_map(|word| after(counted, word)).unwrap_or(counted);
    let Some((number, rest)) = leading_number(counted.trim_start_matches(FILLERS)) else {
        // "Question Seven: Why?"
        let spelled =
            text.strip_prefix(' ').and_then(|rest| rest.split_once(": ")).filter(|(word, _)| is_number_word(word));
        return Some((None, spelled.map(|(_, rest)| trim(rest)).or_else(|| after_punctuation(text, false))?));
    };
    // "Q2.1 Why?" is the first of a section, but "Q2.1 litre is what?" lacks a space.
    let is_apart = |rest: &str| rest.is_empty() || rest.starts_with([':', '.', ')']) || starts_sentence(rest);
    let in_section = rest.strip_prefix('.').and_then(leading_number).filter(|(_, rest)| is_apart(rest));
    let (number, rest) = in_section.unwrap_or((number, rest));
    let total = rest.strip_prefix(" of ").or_else(|| rest.strip_prefix('/')).and_then(leading_number);
    let rest = total.map_or(rest, |(_, rest)| rest).trim_start_matches(['题', '題', '問']);
    // "Q3 sales" is a quarter, not a question's number.
    let has_note = rest.starts_with(" (") && rest.contains("):");
    let stands_apart = rest.is_empty() || starts_sentence(rest) || has_note || (spelled_out && rest.starts_with(' '));
    Some((Some(number), after_punctuation(rest, false).or(stands_apart.then(|| trim(rest)))?))
}

/// A space, then a capital.
fn starts_sentence(text: &str) -> bool {
    text.strip_prefix(' ').is_some_and(|words| words.starts_with(char::is_uppercase))
}

fn is_number_word(word: &str) -> bool {
    const WORDS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
        sixteen seventeen eighteen nineteen twenty thirty forty fifty";
    word.split(['-', ' ']).all(|part| WORDS.split(' ').any(|known| part.eq_ignore_ascii_case(known)))
}
