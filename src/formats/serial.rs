//! A number at the start of a prompt: "4.", "Question 4:", "(4)", "2.1", "#4", "IV.".
//! "1984: who wrote it?" starts the same way, so it takes the whole file to say whether these number its questions.

use super::label::{Alphabet, Labelled, leading_number, punctuation};
use super::text::{after, trim};

/// What stands before a question's number. Of two that start alike, the longer comes first.
#[rustfmt::skip]
const QUESTION_WORDS: [&str; 42] = [
    "question", "pregunta", "pergunta", "questão", "frage", "aufgabe", "domanda", "vraag", "pytanie", "zadanie",
    "otázka", "întrebarea", "fråga", "вопрос", "задание", "питання", "завдання", "ερώτηση", "soru", "soal", "câu hỏi",
    "câu", "प्रश्न", "प्र", "السؤال", "سؤال", "س", "ข้อ", "문제", "问题", "問題", "题目", "問", "第", "№", "problem", "mcq", "quest",
    "ques", "que", "qn", "q",
];
/// Higher numbers are years or amounts, unless the file has counted up to them.
pub const EARLIEST_YEAR: usize = 1000;

/// How plainly a serial is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// "4 litres"
    Bare,
    /// "4 Why", "#4", "IV."
    Apart,
    /// "4." with that punctuation.
    Punctuated(char),
    /// "Question 4"
    Worded,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Number {
    /// The 2 of "2.1".
    pub section: usize,
    pub value: usize,
}

impl Number {
    pub fn leads_to(self, next: Self) -> bool {
        (next.section == self.section && next.value == self.value + 1)
            || (next.section > self.section && next.value == 1)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Serial<'a> {
    pub number: Number,
    pub form: Form,
    pub rest: &'a str,
}

impl<'a> Serial<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        // Every line is asked, and nearly all start with an ordinary word or an option's letter.
        let may_count = || text.bytes().take(20).any(|byte| byte.is_ascii_digit() || !byte.is_ascii());
        match text.as_bytes() {
            [b'Q' | b'q' | b'I' | b'V' | b'X' | b'i' | b'v' | b'x' | b'(' | b'_', ..] => {}
            [b'a'..=b'z' | b'A'..=b'Z', b')' | b'.', ..]
            | [b'*', b'a'..=b'h' | b'A'..=b'H', b')' | b'.', ..]
            | [b'-', b' ', b'[', ..] => return None,
            _ if !may_count() => return None,
            _ => {}
        }
        // An emoji or a bullet may come first.
        let text = text.trim_start_matches(|c: char| {
            c == ' ' || c == '\t' || c == '_' || !(c.is_ascii() || c.is_alphanumeric() || "（№¿“«‘−√±£€₹¥".contains(c))
        });
        let start = text.trim_start_matches(['[', '#']);
        let worded = QUESTION_WORDS.iter().find_map(|word| Self::worded(after(start, word)?, word.len() > 1));
        worded.or_else(|| Self::bare(text))
    }

    fn bare(text: &'a str) -> Option<Self> {
        let signed = ["#", "no.", "no ", "nr.", "n°", "nº"].iter().find_map(|sign| after(text, sign));
        let opened = text.strip_prefix(['(', '[', '（']);
        let Some((number, rest)) = number(signed.or(opened).map_or(text, trim)) else {
            text.starts_with(['I', 'V', 'X', 'i', 'v', 'x', '(']).then_some(())?;
            let Labelled { token, rest, .. } = Labelled::punctuated(text).filter(|label| label.sign.is_empty())?;
            return Some(Self {
                number: Number { section: 0, value: Alphabet::Roman.value(token)? },
                form: Form::Apart,
                rest,
            });
        };
        let rest = rest.strip_prefix(['ª', 'º', '°']).filter(|rest| rest.starts_with([')', '.'])).unwrap_or(rest);
        let keycap = rest.trim_start_matches('\u{fe0f}').strip_prefix('\u{20e3}').map(|rest| ('.', trim(rest)));
        // "4.2 litres" is no "4." and "1.1984 was…" no "1.1984", but "4.What" is plain.
        let (form, rest) = match keycap.or_else(|| punctuation(rest, true)) {
            Some((end, rest)) if opened.is_none() || end == ')' => (Form::Punctuated(end), rest),
            _ if opened.is_some() => return None,
            _ => {
                let noted = rest.strip_prefix('(').and_then(|note| note.split_once(") ")).map(|(_, words)| words);
                let glued = Some(rest)
                    .filter(|words| starts_sentence(words) && words.chars().skip(1).take(2).all(char::is_lowercase));
                let of_total = rest
                    .strip_prefix('/')
                    .and_then(leading_number)
                    .map(|(_, words)| trim(words))
                    .filter(|words| starts_sentence(words));
                let words = noted
                    .or(glued)
                    .or(of_total)
                    .or_else(|| rest.strip_prefix([' ', '-', '/', '\n', ',', '>']))
                    .map(trim)?;
                (if signed.is_some() || starts_sentence(words) { Form::Apart } else { Form::Bare }, words)
            }
        };
        Some(Self { number, form, rest })
    }

    /// `spelled_out` is whether the word was more than a "Q".
    fn worded(text: &'a str, spelled_out: bool) -> Option<Self> {
        const FILLERS: [char; 9] = ['=', ' ', '.', '#', '№', '-', ':', '(', '\t'];
        let counted = text.trim_start_matches(FILLERS);
        let named = ["number", "no", "nr", "n°", "nº"].iter().find_map(|word| after(counted, word));
        let (number, rest) = number(named.unwrap_or(counted).trim_start_matches(FILLERS)).or_else(|| spelled(text))?;
        let total = rest.strip_prefix(" of ").or_else(|| rest.strip_prefix('/')).and_then(leading_number);
        let rest = total.map_or(rest, |(_, rest)| rest).trim_start_matches(['题', '題', '問']);
        // In "Question: 12 is how many dozens?" and "Q3 sales" the number is part of the prompt.
        let is_after_colon =
            named.is_none() && text.trim_start().starts_with([':', '.']) && text.contains(char::is_whitespace);
        let words = trim(rest);
        let is_apart = words.is_empty()
            || (rest.starts_with(' ')
                && !(is_after_colon && text.starts_with(':'))
                && ((spelled_out && !words.starts_with(char::is_lowercase))
                    || starts_sentence(words)
                    || words.starts_with(['(', '[', '—'])));
        let rest = punctuation(rest, false).map(|(_, rest)| rest).or(is_apart.then_some(words))?;
        Some(Self { number, form: Form::Worded, rest: rest.strip_prefix("— ").unwrap_or(rest) })
    }
}

/// "4" or "2.1". With more levels, the last two.
fn number(text: &str) -> Option<(Number, &str)> {
    let (value, mut rest) = leading_number(text)?;
    let mut number = Number { section: 0, value };
    while let Some((value, after)) =
        rest.strip_prefix('.').and_then(leading_number).filter(|(value, _)| *value < EARLIEST_YEAR)
    {
        (number, rest) = (Number { section: number.value, value }, after);
    }
    Some((number, rest))
}

/// " Seven: Why?"
fn spelled(text: &str) -> Option<(Number, &str)> {
    const WORDS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
        sixteen seventeen eighteen nineteen twenty";
    let text = text.strip_prefix(' ')?;
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let value = WORDS.split(' ').position(|known| word.eq_ignore_ascii_case(known))? + 1;
    (!rest.starts_with(' ')).then_some((Number { section: 0, value }, rest))
}

/// A capital, but not a unit's: "1 KB is how many bytes?"
fn starts_sentence(words: &str) -> bool {
    let opens = |c: char| (c.is_alphabetic() && !c.is_lowercase()) || matches!(c, '¿' | '"' | '“' | '«');
    let is_unit = words.chars().take(2).all(char::is_uppercase) && words.contains(char::is_lowercase);
    words.starts_with(opens) && !is_unit
}
