//! A question on one line and its answer on the next, or a term and its meaning.

use super::cues::{self, is_evident_heading, is_question, words};
use super::deck::{Deck, Evidence};
use super::guard::asks;
use crate::episode::MOST_OPTIONS;
use crate::formats::document::{Document, Line};
use crate::formats::draft::Choice;
use crate::formats::text::{QUESTION_MARKS, after, ends_sentence, has_question_mark, is_heading, starts_small};
use crate::formats::vocabulary::truth;

pub fn questions(document: &Document, lines: &[Line]) -> Option<Deck> {
    let is_numbered = |line: &Line| cues::numbered(line.text).0.is_some();
    let count = |test: &dyn Fn(&Line) -> bool| lines.iter().filter(|line| test(line)).count();
    let asking = count(&|line| is_question(line.text));
    // Lines that are named "Answer:" may have any number of others above them, and are labelled text.
    let named = count(&|line| ["answer:", "ans:", "a:"].iter().any(|name| after(line.text, name).is_some()));
    (named * 2 < asking.max(1) && (asking + count(&|line| truth(line.text).is_some())) * 4 > lines.len())
        .then_some(())?;
    let has_numbers = count(&|line| is_numbered(line) && is_question(line.text)) * 2 > asking;
    let opens = |line: &Line| {
        let is_counted = has_numbers && is_numbered(line);
        !is_evident_heading(line)
            && (is_counted || has_question_mark(line.text) || (is_question(line.text) && words(line.text) > 3))
    };
    let (mut deck, mut rest) = (Deck::of(Evidence::Against), lines);
    while let Some((line, below)) = rest.split_first() {
        let is_answer = |next: &&Line| !opens(next) && !is_evident_heading(next);
        // A clue needn't ask, if it stands where a question would and a question follows its answer.
        let is_clue = || {
            (words(line.text) > 3
                || below.first().is_some_and(|answer| truth(answer.text).is_some() && words(line.text) > 1))
                && !is_evident_heading(line)
                && below.first().is_some_and(|answer| {
                    truth(answer.text).is_some()
                        || (!deck.manuscript.drafts.is_empty() && words(answer.text) <= words(line.text))
                })
        };
        let is_prompt = opens(line) || is_clue();
        // An answer that reads like a question stands between two that are.
        let is_between = |next: &&Line| {
            !has_question_mark(next.text)
                && !is_numbered(next)
                && !is_evident_heading(next)
                && below.get(1).is_none_or(opens)
        };
        let Some(answer) = below.first().filter(|next| is_prompt && (is_answer(next) || is_between(next))) else {
            deck.stray(line.number, line.text);
            rest = below;
            continue;
        };
        let is_more = |more: &&Line| is_answer(more) && !more.after_break;
        let more = below.get(1..)?.iter().take(2 * MOST_OPTIONS).take_while(is_more).collect::<Vec<_>>();
        // Lines that are like the answer are options. Longer ones are clues, each with its own answer.
        let is_statement = below.get(2).is_some_and(|next| truth(next.text).is_some() && truth(answer.text).is_some());
        let are_clues =
            more.first().is_some_and(|clue| words(clue.text) > 3.max(words(answer.text)) && !starts_small(clue.text))
                && more.len() > 1;
        let is_next_heading = matches!(more.as_slice(), [only] if only.text.ends_with(':') || (is_heading(only.text) && below.get(2).is_some_and(|next| next.after_break || cues::numbered(next.text).0 == Some(1))));
        let own = if are_clues || is_statement || is_next_heading { &[] } else { more.as_slice() };
        deck.lettered += own.iter().filter(|line| cues::is_second_option(line.text)).count();
        match own {
            [] => drop(deck.card(line.number, line.text, &[answer.text])),
            [note] if words(note.text) > 4 && words(note.text) > words(answer.text) * 2 => {
                deck.card(line.number, line.text, &[answer.text])?.explanation = note.text.into();
            }
            _ => {
                let option = |line: &&Line| Choice {
                    line: Some(line.number),
                    style: document.style_of(line.text),
                    ..Choice::new(line.text)
                };
                deck.card(line.number, line.text, &[])?.options = [answer].iter().chain(own).map(option).collect();
            }
        }
        rest = below.get(1 + own.len()..)?;
    }
    let cards = deck.cards().count();
    let asked = deck.cards().filter(|(prompt, answer)| asks(prompt, answer) && !has_own_answer(prompt, answer)).count();
    let left_over = deck.manuscript.drafts.len() - cards + deck.strays + deck.headings.saturating_sub(2) / 2;
    (asked * 10 >= cards * 7 && left_over * 3 <= cards).then_some(deck)
}

/// Then the line below it is the next question.
fn has_own_answer(prompt: &str, answer: &str) -> bool {
    answer.contains(QUESTION_MARKS)
        || (prompt.contains(QUESTION_MARKS) && !ends_sentence(prompt) && !prompt.ends_with([')', ']']))
}

/// Nothing shows which line is which but that they take turns, so they have to throughout.
pub fn terms(lines: &[Line]) -> Option<Deck> {
    let mut deck = Deck::of(Evidence::Slight);
    let (title, lines) = lines.split_at(lines.len() % 2);
    title.iter().for_each(|line| deck.stray(line.number, line.text));
    let (pairs, _) = lines.as_chunks::<2>();
    let is_pair = |[term, meaning]: &&[Line; 2]| {
        words(term.text) <= 4
            && words(meaning.text) > words(term.text)
            && !meaning.after_break
            && !is_evident_heading(term)
    };
    (pairs.iter().filter(is_pair).count() * 10 >= pairs.len() * 9).then_some(())?;
    for [term, meaning] in pairs {
        deck.card(term.number, term.text.trim_end_matches(':'), &[meaning.text]);
    }
    Some(deck)
}
