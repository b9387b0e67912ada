//! A key: the answers to many questions, below them. As a list, on one line, in a table, or with explanations.

use std::collections::{HashMap, HashSet, VecDeque};

use super::answer;
use super::entries::{across, counted, is_short, letters, numbered, pairs};
use super::field::{field, names_answer};
use super::piece::{Kind, Piece};
use crate::formats::draft::{Draft, Key};
use crate::formats::fault::LeftOut;
use crate::formats::meaning::Meaning;
use crate::formats::serial::{Number, Serial};
use crate::formats::text::{after, has_question_mark, is_heading, trim};
use crate::formats::vocabulary::{Role, Roles};
use crate::formats::wording::says_any_answer;

pub struct AnswerKey<'a> {
    pub line: u32,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    line: u32,
    number: Option<Number>,
    answer: &'a str,
    explanation: Vec<&'a str>,
    /// It stands below a heading such as "Sample answers".
    is_example: bool,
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
            // "Answer: D, A, C" below its options names several of them, or their order.
            let is_own = piece.is_answer()
                && entries.first().is_some_and(|first| first.line == piece.line.number)
                && letters(piece.rest).is_some_and(|all| {
                    all.iter().map(|(_, letter)| letter).collect::<HashSet<_>>().len() == all.len()
                        && (answered > 0 || all.len() != asked)
                        && !piece.rest.contains(char::is_numeric)
                })
                && index.checked_sub(1).and_then(|above| pieces.get(above)).is_some_and(Piece::is_item);
            let is_key = match entries.first() {
                _ if is_own => false,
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
                // A row's own name may have been cut off its numbers.
                let is_its_name = |above: &&Piece| {
                    above.line.number == piece.line.number
                        && above.line.text.starts_with(char::is_alphabetic)
                        && !above.is_item()
                };
                let start =
                    index - pieces.get(..index).unwrap_or_default().iter().rev().take(1).filter(is_its_name).count();
                pieces.iter_mut().take(index + length).skip(start).for_each(|piece| piece.kind = Kind::Rule);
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
    let piece = pieces.first().filter(|piece| !piece.is_item() && !has_question_mark(piece.rest))?;
    let name = piece.line.text.split([':', '：']).next().unwrap_or_default();
    let is_short_entry =
        |piece: &Piece| numbered(piece.line.text).is_some_and(|(_, answer)| is_short(answer) && !answer.contains(' '));
    let is_named =
        name.len() < 80 && name.split(' ').count() <= 7 && !has_question_mark(name) && Serial::of(name).is_none();
    if is_named
        && (!piece.is_answer()
            || piece.rest.is_empty()
            || pairs(piece.rest).is_some()
            || letters(piece.rest).is_some()
            || counted(piece.rest).is_some())
        && names_answer(name, roles)
    {
        return Some(true);
    }
    let is_listed = pairs(piece.line.text).is_some()
        || (piece.rest.starts_with('1') && letters(piece.rest).is_some() || counted(piece.rest).is_some())
        || across(pieces).is_some()
        || (pieces.len() > 1 && pieces.iter().take(2).all(is_short_entry));
    let first = numbered(piece.line.text).filter(|(number, _)| number.value == 1);
    let is_named_entry = first
        .and_then(|(_, words)| field(words, roles))
        .is_some_and(|(role, value)| role == Role::Answer && is_short(value));
    (is_listed || is_named_entry).then_some(false)
}

/// The entries from here on, how many pieces they take, and how many were looked at.
fn entries<'a>(pieces: &[Piece<'a>], roles: &mut Roles) -> (Vec<Entry<'a>>, usize, usize) {
    const MOST_LINES_BETWEEN: usize = 40;
    let (mut entries, mut index, mut length): (Vec<Entry>, _, _) = (Vec::new(), 0, 0);
    let mut is_example = false;
    while let Some((piece, rest)) = pieces
        .get(index)
        .zip(pieces.get(index..))
        .filter(|_| index - length < if entries.is_empty() { 6 } else { MOST_LINES_BETWEEN })
    {
        let (line, text) = (
            piece.line.number,
            if piece.is_answer() && pairs(piece.rest).or_else(|| counted(piece.rest)).is_some() {
                piece.rest
            } else {
                piece.line.text
            },
        );
        is_example |= is_heading(text) && numbered(text).is_none() && says_any_answer(text);
        let entry = |(number, answer): (Number, &'a str)| Entry {
            line,
            number: Some(number),
            answer,
            explanation: Vec::new(),
            is_example,
        };
        let (listed, taken) = across(rest)
            .or_else(|| {
                Some((
                    pairs(text).or_else(|| counted(text)).or_else(|| {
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
            let answer = field(words, roles).filter(|(role, _)| role.is_answer()).map_or(words, |(_, value)| value);
            entries.push(entry((number, answer)));
        } else if is_unnumbered && has_question_mark(text) {
            break;
        } else if is_unnumbered && index > 1 && is_short(text) {
            entries.push(Entry { line, number: None, answer: text, explanation: Vec::new(), is_example });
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
            let (answer, remark) = answer::split(
                entry.answer.strip_prefix(draft.prompt.as_str()).map_or(entry.answer, trim),
                &draft.options,
            );
            let is_open = draft.key == Key::Missing
                || (!draft.options.is_empty() && Meaning::of_key(draft).is_some_and(|meaning| !meaning.is_something()));
            if is_open && entry.is_example && draft.options.is_empty() && answer.split(' ').count() > 4 {
                draft.key = Key::left_out(&LeftOut::Essay, draft.line);
            } else if is_open && !answer.is_empty() {
                draft.key = Key::written(answer, entry.line);
            }
            if draft.explanation.is_empty() {
                draft.explanation = trim(&[&[remark], entry.explanation.as_slice()].concat().join("\n")).into();
            }
        }
    }
}
