//! What counts the items of a list, in any script: "b)", "(3)", "iv.", "②", "Option C:".
//! One line can't say which alphabet its label is from, nor whether it is a label at all. A run of them can.

use super::text::{after, trim};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Alphabet {
    #[default]
    Latin,
    /// Which of `LETTERS`.
    Other(u8),
    Roman,
    Digits,
}

#[rustfmt::skip]
const LETTERS: [&str; 18] = [
    "абвгдежзик", "αβγδεζηθ", "أبجده", "ابجده", "אבגדה", "कखगघङ", "अबसदय", "①②③④⑤⑥⑦⑧⑨⑩", "ⓐⓑⓒⓓⓔⓕ", "アイウエオ",
    "가나다라마", "ㄱㄴㄷㄹㅁ", "㉮㉯㉰㉱㉲", "กขคงจ", "কখগঘঙ", "甲乙丙丁戊", "աբգդե", "აბგდე",
];
/// A filled number stands for its plain one, and is how some papers mark the answer.
pub const FILLED: &str = "❶❷❸❹❺❻❼❽❾❿";
/// Typists mix these up with a, b, c, e, and the page looks the same.
const LOOK_ALIKES: [(char, char); 6] = [('a', 'а'), ('b', 'в'), ('c', 'с'), ('e', 'е'), ('a', 'α'), ('b', 'β')];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub alphabet: Alphabet,
    /// "a", "i" and "1" are 1.
    pub value: usize,
}

impl Alphabet {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Latin]
            .into_iter()
            .chain((0..).zip(LETTERS).map(|(which, _)| Self::Other(which)))
            .chain([Self::Roman, Self::Digits])
    }

    /// What a label without its punctuation counts as in this alphabet.
    pub fn value(self, token: &str) -> Option<usize> {
        if let (Self::Latin, [letter]) = (self, token.as_bytes()) {
            return letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() - b'a') + 1);
        }
        if matches!(self, Self::Other(_)) && token.is_ascii() && !token.eq_ignore_ascii_case("a") {
            return None;
        }
        let mut chars = token.chars();
        let letter = chars.next().filter(|_| chars.next().is_none()).and_then(|c| c.to_lowercase().next());
        let place = match self {
            Self::Digits => return leading_number(token).filter(|(_, rest)| rest.is_empty()).map(|(number, _)| number),
            Self::Roman => return roman(token),
            Self::Latin => latin_place(letter?),
            Self::Other(which) => {
                let (letters, letter) = (LETTERS.get(usize::from(which))?, letter?);
                let is_it = |known| known == letter || (letter == 'a' && LOOK_ALIKES.contains(&(letter, known)));
                let filled = FILLED.chars().position(|known| known == letter).filter(|_| letters.starts_with('①'));
                letters.chars().position(is_it).or(filled)
            }
        };
        place.map(|place| place + 1)
    }
}

fn latin_place(letter: char) -> Option<usize> {
    let letter = LOOK_ALIKES.iter().find(|(_, other)| *other == letter).map_or(letter, |(latin, _)| *latin);
    // Plain, full-width, and the italics of an equation in both cases.
    let place = ['a', 'ａ', '𝑎', '𝐴'].into_iter().filter_map(|a| (letter as usize).checked_sub(a as usize)).min();
    place.filter(|&place| place < 26)
}

/// A lone letter as a label, in the alphabet that it is truly from.
pub fn letter(c: char) -> Option<Label> {
    let token = c.encode_utf8(&mut [0; 4]).to_owned();
    let others = (0..).zip(LETTERS).map(|(which, _)| Alphabet::Other(which)).filter(|_| !c.is_ascii());
    others.chain([Alphabet::Latin]).find_map(|alphabet| Some(Label { alphabet, value: alphabet.value(&token)? }))
}

fn roman(numeral: &str) -> Option<usize> {
    // Up to 89, which is as far as quizzes count in them.
    const TENS: [&str; 9] = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx"];
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let with_tens = |(tens, start): (usize, &&str)| {
        let rest = after(numeral, start)?;
        Some(tens * 10 + UNITS.iter().position(|unit| rest.eq_ignore_ascii_case(unit))?)
    };
    TENS.iter().enumerate().find_map(with_tens).filter(|&value| value > 0)
}

fn digit(c: char) -> Option<usize> {
    const ZEROS: [char; 12] = ['0', '٠', '۰', '०', '০', '੦', '૦', '௦', '౦', '๐', '၀', '０'];
    let zeros = if c.is_ascii() { ZEROS.get(..1)? } else { &ZEROS };
    zeros.iter().find_map(|&zero| (c as usize).checked_sub(zero as usize).filter(|&digit| digit < 10))
}

pub fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c| digit(c).is_some());
    let mut digits = text.get(..text.len() - rest.len()).filter(|digits| !digits.is_empty())?.chars().filter_map(digit);
    Some((digits.try_fold(0, |number: u32, digit| number.checked_mul(10)?.checked_add(digit as u32))? as usize, rest))
}

/// A text that starts with what may be a label.
#[derive(Clone, Copy, Debug)]
pub struct Labelled<'a> {
    /// A bullet, a star or a box before the label.
    pub sign: &'a str,
    /// Without its punctuation.
    pub token: &'a str,
    /// What ends it: ')', '.', ':', '-' or '\t'. A space where nothing does, which is only a label by habit.
    pub end: char,
    pub rest: &'a str,
    /// "Option C:"
    pub is_named: bool,
}

impl<'a> Labelled<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let (sign, text) = split_sign(text);
        let named =
            ["option ", "choice ", "answer ", "option", "alternativa "].iter().find_map(|word| after(text, word));
        // "A1.", "A2."
        let named = named
            .map(|rest| rest.trim_start_matches('_'))
            .or_else(|| text.strip_prefix('A').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())));
        let text = named.unwrap_or(text);
        let opened = text.strip_prefix(['(', '[', '（']);
        let text = opened.map_or(text, str::trim_start);
        let first = text.chars().next().filter(|c| c.is_alphanumeric())?;
        let rest = match leading_number(text) {
            Some((_, rest)) => rest,
            None if matches!(first, 'i' | 'v' | 'x' | 'I' | 'V' | 'X') => {
                text.trim_start_matches(['i', 'v', 'x', 'I', 'V', 'X'])
            }
            None => text.get(first.len_utf8()..)?,
        };
        let token = text.get(..text.len() - rest.len())?;
        // "B*. Mars"
        let starred = rest.strip_prefix('*').filter(|rest| rest.starts_with(['.', ')']) && rest.len() > 2);
        let (sign, rest) = starred.map_or((sign, rest), |rest| ("*", rest));
        let is_circled = matches!(first, '①'..='⓿' | '❶'..='❿' | '㉮'..='㉻');
        let (end, rest) = match punctuation(rest, digit(first).is_some()) {
            Some(('.' | ':' | '-', _)) if opened.is_some() => return None,
            Some(punctuated) => punctuated,
            None if is_circled => (')', trim(rest)),
            None if opened.is_none() && rest.starts_with([' ', '-']) => (' ', trim(rest.get(1..)?)),
            None => return None,
        };
        Some(Self { sign, token, end, rest, is_named: named.is_some() })
    }

    /// Only with punctuation after it, as few ordinary words have.
    pub fn punctuated(text: &'a str) -> Option<Self> {
        Self::of(text).filter(Self::is_punctuated)
    }

    /// Whether a list could start with it.
    pub fn opens_list(&self) -> bool {
        counting([self.token].into_iter()).is_some()
    }

    pub fn is_punctuated(&self) -> bool {
        self.end != ' '
    }
}

/// The punctuation that ends a label, and what follows. "1.5", "1:30" and "5 - 3" have none.
pub fn punctuation(text: &str, after_number: bool) -> Option<(char, &str)> {
    let goes_on = |rest: &str| after_number && rest.starts_with(|c| digit(c).is_some());
    let spaced = text.strip_prefix(' ').unwrap_or(text);
    let mut chars = spaced.chars();
    let (first, rest) = (chars.next()?, chars.as_str());
    let (end, rest) = match first {
        '\t' => {
            return Some(
                punctuation(trim(rest), false).filter(|(_, rest)| rest.is_empty()).unwrap_or(('\t', trim(rest))),
            );
        }
        ')' | ']' | '）' => (')', rest.strip_prefix(". ").or_else(|| rest.strip_prefix(".\t")).unwrap_or(rest)),
        '.' if rest.starts_with(')') => (')', rest.get(1..)?),
        '-' if rest.starts_with(')') => (')', rest.get(1..)?),
        '、' | '．' | '।' => ('.', rest),
        '：' => (':', rest),
        ':' if spaced.len() < text.len() && goes_on(rest.trim_start()) && rest.contains('=') => return None,
        '.' | ':' if !goes_on(rest) => (first, rest.strip_prefix("- ").unwrap_or(rest)),
        '/' if rest.starts_with(' ') && spaced.len() == text.len() => (')', rest),
        '-' | '–' if rest.starts_with([' ', '\t']) && !goes_on(rest.trim_start()) => ('-', rest),
        _ => return None,
    };
    Some((end, trim(rest)))
}

/// Splits "- [x] Mars" or "*b) Mars" into the signs that it starts with, and the rest.
pub fn split_sign(text: &str) -> (&str, &str) {
    const MOST_BYTES: usize = 12;
    let is_sign = |c: char| !c.is_alphanumeric() && !"([（\"'“‘«`<$¿¡{_.\\".contains(c);
    let start = text.strip_prefix("o\t").unwrap_or(text);
    let rest = start
        .get(start.chars().take(MOST_BYTES + 1).take_while(|&c| is_sign(c)).map(char::len_utf8).sum()..)
        .unwrap_or(start);
    let rest = after_box(rest).map_or(rest, str::trim_start);
    let length = text.len() - rest.len();
    text.split_at_checked(length)
        .filter(|_| length <= MOST_BYTES)
        .map_or(("", text), |(sign, rest)| (sign.trim(), rest))
}

/// What follows a checkbox or a radio button, as people type them.
pub fn after_box(text: &str) -> Option<&str> {
    let boxes = ["[ ]", "[x]", "[X]", "[*]", "[] ", "[✓]", "[✔]", "( )", "(x) ", "(X) ", "(*)", "() "];
    text.starts_with(['[', '(']).then(|| boxes.iter().find_map(|known| text.strip_prefix(known))).flatten()
}

/// Splits "• Mars" into its bullet and "Mars".
pub fn split_bullet(text: &str) -> Option<(&str, &str)> {
    let rest = match text.chars().next()? {
        '-' | '*' | '+' | '–' | '—' | '§' => {
            text.get(text.ceil_char_boundary(1)..).filter(|rest| rest.starts_with([' ', '\t']))?
        }
        'o' => text.strip_prefix("o\t")?,
        // Shapes, boxes, arrowheads, and what Word's own bullets turn into when they are pasted.
        '•' | '·' | '‣' | '⁃' | '■'..='◿' | '☐'..='☒' | '❍'..='❖' | '➢'..='➤' | '\u{f000}'..='\u{f0ff}' => {
            text.get(text.ceil_char_boundary(1)..)?
        }
        _ => text,
    };
    let rest = after_box(rest.trim_start()).unwrap_or(rest);
    let (bullet, rest) = (trim(text.get(..text.len() - rest.len())?), trim(rest));
    (!bullet.is_empty() && !rest.is_empty()).then_some((bullet, rest))
}

/// The alphabet in which these labels count up from its start, if there is one.
pub fn counting<'a>(tokens: impl Iterator<Item = &'a str> + Clone) -> Option<(Alphabet, usize)> {
    let starts = Alphabet::all().map(|alphabet| (alphabet, 1)).chain([(Alphabet::Digits, 0)]);
    starts.into_iter().find(|&(alphabet, first)| {
        tokens.clone().zip(first..).all(|(token, value)| alphabet.value(token) == Some(value))
    })
}
