//! Options that share a line: "Which is a gas? A) Neon B) Iron Answer: A".

use super::classify::classify;
use super::field::field;
use super::tokens::{Kind, Token, verbatim};
use crate::formats::first::detect::MOST_LINES;
use crate::formats::first::labels::{Alphabet, Label, option_label, roman};
use crate::formats::first::records::{Role, Roles, unpack};
use crate::formats::first::table::MOST_COLUMNS;
use crate::formats::first::text::has_question_mark;

const CAPITALS: &str = "ABCDEFGHIJ";
const SMALL_LETTERS: &str = "abcdefghij";
/// What stands before and after a label's letter.
const STYLES: [(&str, &str); 8] =
    [("(", ")"), ("", ")"), ("", ". "), ("", ".\t"), ("", "．"), ("", "、"), ("[", "]"), ("", ": ")];
/// How many words after the last label an "Answer:" is looked for.
const LONGEST_OPTION: usize = 60;

/// Splits such lines, unless the next line shows that the options have lines of their own.
/// Stops just past `MOST_LINES` tokens. `lines` is how many to make room for.
pub fn split<'a>(tokens: impl Iterator<Item = Token<'a>>, lines: usize) -> Vec<Token<'a>> {
    let mut roles = Roles::default();
    let mut split: Vec<Token> = Vec::with_capacity(lines);
    let mut tokens = tokens.peekable();
    while let Some(token) = tokens.next().filter(|_| split.len() <= MOST_LINES) {
        let opens_roman = roman::label(&token.whole).is_some_and(|(label, _)| label.place == 0);
        let wanted = latin_place(&token).filter(|_| !opens_roman).map_or(0, |place| place + 1);
        let could_split = match token.kind {
            Kind::Code | Kind::Option(_) | Kind::Field(Role::Answer | Role::Explanation) => false,
            // "D. Robert E. Lee" is one option, unless those before it shared a line.
            _ => wanted <= 1 || split.last().is_some_and(|last| last.inline),
        };
        let follows = tokens.peek().and_then(latin_place) == Some(wanted);
        let parts = if could_split && !follows && verbatim(token.text()).is_none() {
            parts(&token.whole, wanted, &mut roles)
        } else {
            Vec::new()
        };
        if !parts.is_empty() {
            let classified = parts
                .into_iter()
                .filter(|part| !part.is_empty())
                .map(|part| classify(token.line, part.to_owned().into(), &mut roles));
            split.extend(classified.map(on_shared_line));
        } else if token.kind == Kind::Field(Role::Options) && !token.text().is_empty() {
            split.extend(listed_options(&token));
        } else {
            split.push(token);
        }
    }
    split
}

fn latin_place(token: &Token) -> Option<usize> {
    if let Kind::Labelled(Label { alphabet: Alphabet::Latin, place }) = token.kind { Some(place) } else { None }
}

fn on_shared_line(mut token: Token) -> Token {
    (token.inline, token.stressed) = (true, false);
    token
}

/// "Options: Neon, Iron" lists them all, and "Option: Neon" gives one.
fn listed_options<'a>(token: &Token<'a>) -> Vec<Token<'a>> {
    let is_plural = token.whole.split(':').next().is_some_and(|name| name.trim_end().ends_with(['s', 'S']));
    let texts = if is_plural { unpack(token.text()) } else { vec![token.text().to_owned()] };
    let option = |text: String| on_shared_line(Token::new(token.line, Kind::Option(None), text.into()));
    texts.into_iter().take(MOST_COLUMNS).map(option).collect()
}

/// "A) Neon B) Iron" as its options, labels and all.
pub fn options_on_one_line(text: &str) -> Option<Vec<String>> {
    option_label(text).filter(|(label, _)| label.place == 0 && !text.contains('\n'))?;
    let parts = parts(text, 1, &mut Roles::default());
    (parts.len() > 1).then(|| parts.into_iter().map(Into::into).collect())
}

/// The line cut before each label from the letter at `first` on. Empty if it has too few of them.
fn parts<'a>(line: &'a str, first: usize, roles: &mut Roles) -> Vec<&'a str> {
    let mut cuts = label_cuts(line, first);
    let (labels, Some(&last)) = (cuts.len(), cuts.last()) else { return Vec::new() };
    cuts.extend(answer_cut(line, last, roles));
    let (starts, ends) = ([0].into_iter().chain(cuts.iter().copied()), cuts.iter().copied().chain([line.len()]));
    let mut parts: Vec<&str> =
        starts.zip(ends).filter_map(|(start, end)| line.get(start..end)).map(str::trim).collect();
    // "A) Neon, B) Iron": what stands between all the options is part of none.
    let between = parts.get_mut(usize::from(first == 0)..labels).unwrap_or_default();
    // In "- A) Neon - B) Iron", each has its bullet.
    let mut marks = [',', ';', '|'].into_iter().chain(line.starts_with("- ").then_some('-'));
    if let Some(mark) = marks.find(|&mark| between.iter().all(|part| part.ends_with(mark))) {
        between.iter_mut().for_each(|part| *part = part.trim_end_matches(mark).trim_end());
    }
    parts
}

/// Where the labels start, in the style that finds the most of them. Empty unless that makes two options or more.
fn label_cuts(line: &str, first: usize) -> Vec<usize> {
    // Most lines lack even the one label that any cut needs.
    if !has_label(line, first.max(1)) {
        return if first == 0 { roman_cuts(line) } else { Vec::new() };
    }
    let options = |cuts: &Vec<usize>| cuts.len() + first.min(1);
    let places = possible_labels(line);
    let cuts_by = |style, letters: &str| cuts_in_style(line, &places, style, letters.bytes().skip(first));
    let styled = STYLES.into_iter().flat_map(|style| [CAPITALS, SMALL_LETTERS].map(|letters| cuts_by(style, letters)));
    // Without a space after the stop, two labels could be an abbreviation.
    let tight = |letters| Some(cuts_by(("", "."), letters)).filter(|cuts| options(cuts) > 2);
    // In small letters they could be code, as in "a.x + b.x + c.x", unless the question has ended.
    let follows_question =
        |cuts: &Vec<usize>| cuts.first().and_then(|&at| line.get(..at)).is_some_and(has_question_mark);
    let tight = tight(CAPITALS).or_else(|| tight(SMALL_LETTERS).filter(follows_question));
    styled.chain(tight).filter(|cuts| options(cuts) >= 2).rev().max_by_key(Vec::len).unwrap_or_default()
}

/// "(i) Neon (ii) Iron", on a line with nothing before it. Within a prompt these would be its statements.
fn roman_cuts(line: &str) -> Vec<usize> {
    let counts =
        |at: usize, place| line.get(at..).and_then(roman::label).is_some_and(|(label, _)| label.place == place);
    let mut cuts: Vec<usize> = if counts(0, 0) { vec![0] } else { return Vec::new() };
    for (space, _) in line.match_indices([' ', '\t']) {
        cuts.extend(counts(space + 1, cuts.len()).then_some(space + 1));
    }
    if cuts.len() > 2 { cuts } else { Vec::new() }
}

fn has_label(line: &str, place: usize) -> bool {
    let Some(letter) = CAPITALS.as_bytes().get(place) else { return false };
    let mut found = line.bytes().enumerate().filter(|(_, byte)| byte.eq_ignore_ascii_case(letter));
    found.any(|(at, _)| line.get(at + 1..).is_some_and(|rest| rest.starts_with([')', ']', '.', ':', '．', '、'])))
}

/// Each letter that stands by itself before some sign, with its position.
fn possible_labels(line: &str) -> Vec<(usize, u8)> {
    let alone = |(before, three): (usize, &[u8])| match *three {
        [left, letter, right]
            if letter.is_ascii_alphabetic()
                && !left.is_ascii_alphanumeric()
                && !right.is_ascii_alphanumeric()
                && right != b' ' =>
        {
            Some((before + 1, letter))
        }
        _ => None,
    };
    line.as_bytes().windows(3).enumerate().filter_map(alone).collect()
}

fn cuts_in_style(
    line: &str,
    places: &[(usize, u8)],
    (open, close): (&str, &str),
    letters: impl Iterator<Item = u8>,
) -> Vec<usize> {
    let before = |at: usize| line.get(..at).unwrap_or_default();
    let mut cuts: Vec<usize> = Vec::new();
    for letter in letters {
        let from = cuts.last().map_or(0, |cut| cut + 1);
        let label_start = |&(at, _): &(usize, u8)| {
            let start = before(at)
                .strip_suffix(open)
                .filter(|_| line.get(at + 1..).is_some_and(|rest| rest.starts_with(close)))?;
            let starts_word = start.trim_end_matches('*').ends_with([' ', '\t', '?', '？']);
            (start.len() > from && starts_word).then_some(start.len())
        };
        let Some(at) = places.iter().filter(|(_, own)| *own == letter).find_map(label_start) else { break };
        cuts.push(at - usize::from(before(at).ends_with(" *")));
    }
    cuts
}

/// Where "Answer: B" starts, after the last option.
fn answer_cut(line: &str, last_label: usize, roles: &mut Roles) -> Option<usize> {
    let past_label = last_label + "(A) ".len();
    let words = line.match_indices([' ', '\t']).map(|(at, _)| at + 1).filter(|&at| at > past_label);
    words.take(LONGEST_OPTION).find(|&at| {
        let named = line.get(at..).and_then(|rest| field(rest, roles));
        named.is_some_and(|(role, value)| role == Role::Answer && !value.is_empty())
    })
}
