//! A key: the answers to many questions, below them. As a list, on one line, in a table, or with explanations.

use std::collections::{HashMap, HashSet, VecDeque};

use super::answer;
use super::field::{field, names_answer};
use super::piece::{Kind, Piece};
use crate::formats::draft::{Draft, Key};
use crate::formats::fault::LeftOut;
use crate::formats::label::{self, Labelled, leading_number};
use crate::formats::meaning::Meaning;
use crate::formats::serial::{Number, Serial};
use crate::formats::text::{after, has_question_mark, trim};
use crate::formats::vocabulary::{self, Role, Roles};

pub struct AnswerKey<'a> {
    pub line: u32,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    line: u32,
    number: Option<Number>,
    answer: &'a str,
    explanation: Vec<&'a str>,
}

/// Finds the keys, and blanks out their pieces.
pub fn take<'a>(pieces: &mut [Piece<'a>], roles: &mut Roles) -> Vec<AnswerKey<'a>> {
    let mut keys = Vec::new();
    let (mut index, mut asked, mut answered, mut numbers) = (0, 0, 0, HashSet::new());
    // A try that fails has looked ahead for nothing, which mustn't happen at every line.
    let mut patience = 2 * pieces.len() + 10_000;
    while let Some((&piece, rest)) = pieces.get(index).zip(pieces.get(index..)) {
        let is_due = asked.max(numbers.len()) > answered * 2;
        if (is_due || (piece.is_answer() && piece.rest.len() != 1) || piece.is_styled_heading())
            && asked + numbers.len() > 0
            && patience > 0
            && let Some(is_headed) = opens_key(rest, roles)
        {
            let (entries, length, looked_at) = entries(rest, roles);
            let is_known =
                |entry: &Entry| entry.number.is_none_or(|number| numbers.contains(&number) || number.value == 1);
            let labels = entries.iter().filter(|entry| is_short(entry.answer)).count();
            let is_last = rest.len() - length < 4;
            let is_key = match entries.first() {
                // A key may sum up answers that were given already.
                Some(first) if !is_due => {
                    first.number.is_some_and(|number| number.value == 1)
                        && entries.len() * 2 > asked.max(4)
                        && labels == entries.len()
                }
                Some(first) if first.number.is_none() => {
                    is_headed
                        && is_last
                        && asked > 1
                        && (entries.len() > 1 || after(piece.line.text, "answers").is_some())
                }
                Some(first) => {
                    is_known(first)
                        && (entries.len() > 1 || (is_headed && is_last && asked == 1))
                        && (is_headed || entries.len() * 2 > asked)
                        && (labels * 2 > entries.len() || (is_headed && is_last))
                }
                None => false,
            };
            if is_key {
                keys.push(AnswerKey { line: piece.line.number, entries });
                pieces.iter_mut().skip(index).take(length).for_each(|piece| piece.kind = Kind::Rule);
                (index, asked, answered) = (index + length, 0, 0);
                numbers.clear();
                continue;
            }
            patience = patience.saturating_sub(looked_at);
        }
        asked += usize::from(piece.list_span().is_some());
        answered += usize::from(piece.is_answer() && piece.line.text.len() < 200 && !piece.rest.starts_with('_'));
        let may_be_numbered = !piece.is_item() && !piece.is_answer();
        numbers.extend(may_be_numbered.then(|| numbered(piece.line.text)).flatten().map(|(number, _)| number));
        index += 1;
    }
    keys
}

/// Whether a key may start here, and if so whether with a heading.
fn opens_key(pieces: &[Piece], roles: &mut Roles) -> Option<bool> {
    let piece = pieces.first().filter(|piece| !piece.is_item())?;
    let name = piece.line.text.split([':', '：']).next().unwrap_or_default();
    let is_short_entry =
        |piece: &Piece| numbered(piece.line.text).is_some_and(|(_, answer)| is_short(answer) && !answer.contains(' '));
    let is_named =
        name.len() < 80 && name.split(' ').count() <= 7 && !has_question_mark(name) && Serial::of(name).is_none();
    if is_named
        && (!piece.is_answer() || piece.rest.is_empty() || pairs(piece.rest).is_some() || letters(piece.rest).is_some())
        && names_answer(name, roles)
    {
        return Some(true);
    }
    let is_listed = pairs(piece.line.text).is_some()
        || (piece.rest.starts_with('1') && letters(piece.rest).is_some())
        || across(pieces).is_some()
        || (pieces.len() > 1 && pieces.iter().take(2).all(is_short_entry));
    is_listed.then_some(false)
}

/// A label, with or without its option's text, or true or false.
fn is_short(answer: &str) -> bool {
    let bare = answer.trim_matches(|c: char| !c.is_alphanumeric());
    let mut letters = bare.split([',', ' ']).filter(|part| !part.is_empty());
    let is_letter = |part: &str| part.chars().nth(1).is_none() && part.chars().all(|c| label::letter(c).is_some());
    !bare.is_empty()
        && (letters.all(is_letter)
            || vocabulary::truth(bare).is_some()
            || Labelled::of(answer).is_some_and(|label| label.is_punctuated() && is_letter(label.token))
            || answer
                .split_once([' ', '\t'])
                .is_some_and(|(first, rest)| is_letter(first) && rest.starts_with(['(', '—', '→'])))
}

/// "3. B", "Q3: B", "3 → B", "Answer 3: B", "3B", or "Question 3" alone.
fn numbered(text: &str) -> Option<(Number, &str)> {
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
    Some((number, rest.trim_start_matches(|c: char| " \t.:=>-–—→⇒".contains(c))))
}

/// "1-A, 2-B", or the cells of a table that has several questions to a row.
fn pairs(text: &str) -> Option<Vec<(Number, &str)>> {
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
fn letters(text: &str) -> Option<Vec<(Number, &str)>> {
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
fn across<'a>(pieces: &[Piece<'a>]) -> Option<(Vec<(Number, &'a str)>, usize)> {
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

/// The entries from here on, how many pieces they take, and how many were looked at.
fn entries<'a>(pieces: &[Piece<'a>], roles: &mut Roles) -> (Vec<Entry<'a>>, usize, usize) {
    const MOST_LINES_BETWEEN: usize = 40;
    let (mut entries, mut index, mut length): (Vec<Entry>, _, _) = (Vec::new(), 0, 0);
    while let Some((piece, rest)) = pieces
        .get(index)
        .zip(pieces.get(index..))
        .filter(|_| index - length < if entries.is_empty() { 6 } else { MOST_LINES_BETWEEN })
    {
        let (line, text) = (
            piece.line.number,
            if piece.is_answer() && pairs(piece.rest).is_some() { piece.rest } else { piece.line.text },
        );
        let entry =
            |(number, answer): (Number, &'a str)| Entry { line, number: Some(number), answer, explanation: Vec::new() };
        let (listed, taken) = across(rest)
            .or_else(|| {
                Some((
                    pairs(text).or_else(|| {
                        letters(if piece.is_answer() { piece.rest } else { text })
                            .filter(|_| piece.is_answer() || text.starts_with(char::is_numeric) || index < 2)
                    })?,
                    1,
                ))
            })
            .unwrap_or_default();
        let is_unnumbered = entries.first().is_none_or(|first| first.number.is_none());
        index += taken.max(1);
        if is_unnumbered && (!listed.is_empty() || numbered(text).is_some()) {
            if entries.len() > 1 || entries.iter().any(|entry| !entry.explanation.is_empty()) {
                break;
            }
            // That was a table's header.
            entries.clear();
        }
        if !listed.is_empty() {
            entries.extend(listed.into_iter().map(entry));
        } else if let Some((number, words)) = numbered(text).filter(|(number, words)| {
            is_short(words)
                || entries
                    .last()
                    .is_none_or(|last| last.number.is_some_and(|last| last.leads_to(*number) || number.value == 1))
        }) {
            let mut own =
                rest.iter().skip(1).take(4).take_while(|next| !next.is_answer() && numbered(next.line.text).is_none());
            if !is_short(words) && own.any(|next| next.list_span().is_some()) {
                break;
            }
            let answer = field(words, roles)
                .filter(|(role, _)| matches!(role, Role::Answer | Role::Right))
                .map_or(words, |(_, value)| value);
            entries.push(entry((number, answer)));
        } else if is_unnumbered && has_question_mark(text) {
            break;
        } else if is_unnumbered && index > 1 && is_short(text) {
            entries.push(Entry { line, number: None, answer: text, explanation: Vec::new() });
        } else if let Some(last) = entries.last_mut().filter(|_| piece.kind != Kind::Rule && !piece.is_styled_heading())
        {
            let is_answer = (piece.is_answer() && !is_short(last.answer))
                || (is_short(text) && !is_short(last.answer) && last.explanation.is_empty());
            if is_answer {
                (last.answer, last.line) = (if piece.is_answer() { piece.rest } else { text }, line);
            } else if piece.list_span().is_some() && index > length + 1 && last.explanation.is_empty() {
                break;
            } else if piece.kind == Kind::Field(Role::Explanation)
                || (index == length + 1 && !piece.reads_as_heading() && !piece.asks())
            {
                last.explanation.push(if piece.is_item() { text } else { piece.rest });
            } else {
                continue;
            }
        } else {
            continue;
        }
        length = index;
    }
    (entries, length, index)
}

impl AnswerKey<'_> {
    /// Answers the questions above it. By number where that leaves no doubt, or else in order if they are as many.
    pub fn apply(&self, drafts: &mut [Draft]) {
        let number = |draft: &Draft| draft.number.or_else(|| Some(Serial::of(&draft.prompt)?.number));
        let mut waiting: HashMap<Option<Number>, VecDeque<usize>> = HashMap::new();
        drafts.iter().enumerate().for_each(|(place, draft)| waiting.entry(number(draft)).or_default().push_back(place));
        let mut given: HashMap<Option<Number>, usize> = HashMap::new();
        self.entries.iter().for_each(|entry| *given.entry(entry.number).or_default() += 1);
        // Where sections count anew and the key skips one, that is the one with no options.
        for (number, places) in waiting.iter_mut().filter(|(_, places)| places.len() > 1) {
            let mut spare = places.len().saturating_sub(given.get(number).copied().unwrap_or(0));
            places.retain(|&place| {
                let is_skipped = spare > 0 && drafts.get(place).is_some_and(|draft| draft.options.is_empty());
                spare -= usize::from(is_skipped);
                !is_skipped
            });
        }
        let is_clear = |(number, given): (&Option<Number>, &usize)| {
            number.is_some() && waiting.get(number).is_none_or(|places| places.len() <= *given)
        };
        let by_number = given.iter().all(is_clear)
            && given.keys().filter(|number| waiting.contains_key(number)).count() * 2 > given.len();
        let misfit = LeftOut::KeyDoesNotFit { answers: self.entries.len(), questions: drafts.len() };
        if !by_number && self.entries.len() != drafts.len() {
            return drafts
                .iter_mut()
                .filter(|draft| draft.key == Key::Missing)
                .for_each(|draft| draft.key = Key::left_out(&misfit, self.line));
        }
        for (position, entry) in self.entries.iter().enumerate() {
            // A second key, with explanations, comes round to the same questions.
            let turn = |places: &mut VecDeque<usize>| places.pop_front().inspect(|&place| places.push_back(place));
            let place = if by_number { waiting.get_mut(&entry.number).and_then(turn) } else { Some(position) };
            let Some(draft) = place.and_then(|place| drafts.get_mut(place)) else { continue };
            let (answer, remark) = answer::split(entry.answer, &draft.options);
            let is_open = draft.key == Key::Missing
                || (!draft.options.is_empty() && Meaning::of_key(draft).is_some_and(|meaning| !meaning.is_something()));
            if is_open && !answer.is_empty() {
                draft.key = Key::written(answer, entry.line);
            }
            if draft.explanation.is_empty() {
                draft.explanation = trim(&[&[remark], entry.explanation.as_slice()].concat().join("\n")).into();
            }
        }
    }
}
