//! The shapes that a key's entries come in: one a line, many on a line, or in the rows of a table.

use super::piece::{Kind, Piece};
use crate::formats::label::{self, Labelled, leading_number};
use crate::formats::serial::{Number, Serial};
use crate::formats::text::after;
use crate::formats::vocabulary;

/// A label, with or without its option's text, or true or false.
pub fn is_short(answer: &str) -> bool {
    let bare = answer.trim_matches(|c: char| !c.is_alphanumeric());
    let mut letters = bare.split([',', ' ']).filter(|part| !part.is_empty());
    let is_letter = |part: &str| part.chars().nth(1).is_none() && part.chars().all(|c| label::letter(c).is_some());
    !bare.is_empty()
        && (letters.all(is_letter)
            || vocabulary::truth(bare).is_some()
            || Labelled::punctuated(answer).is_some_and(|label| is_letter(label.token))
            || answer
                .split_once([' ', '\t'])
                .is_some_and(|(first, rest)| is_letter(first) && rest.starts_with(['(', '—', '→'])))
}

/// "3. B", "Q3: B", "3 → B", "Answer 3: B", "3B", or "Question 3" alone.
pub fn numbered(text: &str) -> Option<(Number, &str)> {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '(');
    let text = ["answer", "ans"]
        .iter()
        .find_map(|word| after(text, word))
        .map_or(text, |rest| rest.trim_start_matches([' ', '.']));
    let plain = || leading_number(text).map(|(value, rest)| (Number { section: 0, value }, rest));
    let (number, rest) = Serial::of(text)
        .filter(|_| !text.starts_with(['I', 'V', 'X', 'i', 'v', 'x']))
        .map(|serial| (serial.number, serial.rest))
        .or_else(plain)?;
    let is_negative = rest.strip_prefix('-').is_some_and(|digits| digits.starts_with(char::is_numeric))
        && text.strip_suffix(rest).is_some_and(|before| before.ends_with([' ', '\t']));
    Some((number, rest.trim_start_matches(|c: char| !is_negative && " \t.:=>-–—→⇒".contains(c))))
}

/// "1-A, 2-B", or the cells of a table that has several questions to a row.
pub fn pairs(text: &str) -> Option<Vec<(Number, &str)>> {
    // A word before the first number stands before the others too.
    let (word, text) = text.split_at(text.find(char::is_numeric).filter(|&at| at < 12)?);
    let word = word.trim();
    let starts = text.char_indices().filter(|&(at, c)| {
        c.is_ascii_digit()
            && text.get(..at).is_some_and(|before| !before.ends_with(|c: char| c.is_ascii_digit() || c == '.'))
    });
    let starts: Vec<usize> = starts.map(|(at, _)| at).chain([text.len()]).collect();
    let pair = |(&start, &end): (&usize, &usize)| {
        let (value, rest) = leading_number(text.get(start..end)?)?;
        let answer = rest.trim_end().strip_suffix(word).unwrap_or(rest).trim_matches(|c: char| !c.is_alphanumeric());
        (is_short(answer) && answer.len() < 12).then_some((Number { section: 0, value }, answer))
    };
    starts
        .iter()
        .zip(starts.iter().skip(1))
        .map(pair)
        .collect::<Option<Vec<_>>>()
        .filter(|pairs| pairs.len() > 1 && pairs.is_sorted_by(|one, next| one.0.value < next.0.value))
}

/// "1-5 BCADA 6-10 CCBAD", or from the first question on, "B, C, A, D".
pub fn letters(text: &str) -> Option<Vec<(Number, &str)>> {
    let (mut found, mut next, mut rest) = (Vec::new(), 1, text);
    while let Some(words) =
        Some(rest.trim_start_matches([' ', '\t', ',', ';', '.', ':', '：', '、'])).filter(|words| !words.is_empty())
    {
        if let Some((first, range)) = leading_number(words) {
            (next, rest) = (first, leading_number(range.strip_prefix(['-', '–', '—', '~', '～'])?)?.1);
        } else {
            let (letter, after) = words.split_at_checked(1).filter(|(letter, _)| ("A"..="E").contains(letter))?;
            found.push((Number { section: 0, value: next }, letter));
            (next, rest) = (next + 1, after);
        }
    }
    // Several right options of one question are in order, and differ.
    (found.len() > 2 && !found.is_sorted_by(|one, next| one.1 < next.1)).then_some(found)
}

/// A row of numbers over a row of answers. A first cell may name each row.
pub fn across<'a>(pieces: &[Piece<'a>]) -> Option<(Vec<(Number, &'a str)>, usize)> {
    let cells = |index: usize| {
        let line = pieces.get(index)?.line.number;
        let row: Vec<&Piece> = pieces.iter().skip(index).take_while(|piece| piece.line.number == line).collect();
        Some((
            row.iter().flat_map(|piece| piece.line.text.split_whitespace()).collect::<Vec<&'a str>>(),
            index + row.len(),
        ))
    };
    pieces.first().filter(|first| first.line.text.ends_with(|c: char| c.is_ascii_digit() || c == '.'))?;
    let (numbers, next) = cells(0)?;
    let (answers, end) = cells(next + usize::from(pieces.get(next)?.kind == Kind::Rule))?;
    let values = numbers
        .iter()
        .rev()
        .map_while(|cell| leading_number(cell.trim_start_matches('Q')).filter(|(_, rest)| rest.len() < 2));
    let mut pairs: Vec<(Number, &str)> =
        values.zip(answers.iter().rev()).map(|((value, _), answer)| (Number { section: 0, value }, *answer)).collect();
    pairs.reverse();
    let counts_up = pairs.windows(2).all(|pair| matches!(pair, [one, next] if one.0.leads_to(next.0)));
    let is_whole = answers.iter().rev().nth(pairs.len()).is_none_or(|name| name.chars().nth(1).is_some());
    (pairs.len() > 2 && counts_up && is_whole && pairs.iter().all(|(_, answer)| is_short(answer) || answer.len() == 1))
        .then_some((pairs, end))
}

/// "1. Mars, 2. Neon" or "1.(2) 2.(3)": any short answers, parted by numbers that count up.
pub fn counted(text: &str) -> Option<Vec<(Number, &str)>> {
    let (word, text) = text.split_at(text.find(char::is_numeric).filter(|&at| at < 12)?);
    let (mut value, mut rest) = leading_number(text)?;
    let mut found = Vec::new();
    while let Some(words) = rest.strip_prefix(['.', ')', ':', '-']) {
        let next = format!(" {}", value + 1);
        let near = words.get(..words.floor_char_boundary(64))?;
        let is_number =
            |at: &usize| words.get(at + next.len()..).is_some_and(|after| after.starts_with(['.', ')', ':', '-']));
        let end = near.match_indices(&next).map(|(at, _)| at).filter(|&at| at > 0).find(is_number);
        let answer = words.get(..end.unwrap_or(words.len())).filter(|answer| answer.len() < 64)?.trim();
        found.push((
            Number { section: 0, value },
            answer.strip_suffix(word.trim()).unwrap_or(answer).trim_end_matches([',', ';', '|', ' ']),
        ));
        (value, rest) = (value + 1, end.and_then(|end| words.get(end + next.len()..)).unwrap_or_default());
    }
    (found.len() > 2).then_some(found)
}
