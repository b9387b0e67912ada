//! A question and its answer on one line, joined by something that ordinary text has too.

use super::cues::{self, is_evident_heading, is_question, words};
use super::deck::{Deck, Evidence};
use crate::formats::document::{Document, Line};
use crate::formats::habits::truth_and_remark;
use crate::formats::text::{QUESTION_MARKS, ends_sentence, has_question_mark, starts_small, trim};
use crate::formats::vocabulary::{Role, role, truth};

/// A word processor turns some of an author's hyphens into dashes, so each family is one joint.
const SIGNS: [(&[&str], Evidence); 10] = [
    (&[" - ", " – ", " — ", " -- ", "—"], Evidence::Some),
    (&["->", "=>", "→"], Evidence::Some),
    (&[" / ", "//"], Evidence::Some),
    (&["="], Evidence::Slight),
    (&[": ", "：", " :"], Evidence::Slight),
    (&["  ", "\t"], Evidence::Slight),
    (&[":"], Evidence::Slight),
    (&["/"], Evidence::Against),
    (&["\\"], Evidence::Against),
    (&["-"], Evidence::Against),
];
/// How many places in a line are looked at.
const MOST_PLACES: usize = 16;

#[derive(Clone, Copy)]
pub enum Joint {
    Sign(&'static [&'static str], Evidence),
    /// "Answer:" within the line.
    Named,
    /// The answer is in brackets at the end.
    Brackets,
    /// The answer looks different.
    Style,
    /// The answer is what follows the question mark, or a statement's last word.
    End,
}

impl Joint {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Named].into_iter().chain(SIGNS.map(|(signs, evidence)| Self::Sign(signs, evidence))).chain([
            Self::Brackets,
            Self::Style,
            Self::End,
        ])
    }

    fn split<'a>(self, document: &'a Document, text: &'a str) -> Option<(&'a str, &'a str)> {
        let (prompt, answer) = match self {
            Self::Sign(signs, _) => at_sign(text, signs)?,
            Self::Named => at_name(text)?,
            Self::Brackets => [('(', ')'), ('[', ']'), ('（', '）')].into_iter().find_map(|(open, close)| {
                text.trim_end_matches('.')
                    .strip_suffix(close)?
                    .rsplit_once(open)
                    .filter(|(_, inside)| !inside.contains(close))
            })?,
            Self::Style => {
                let runs = || document.runs(text).filter(|(words, _)| words.contains(char::is_alphanumeric));
                let own = runs().next()?.1;
                let (last, _) = runs().filter(|(_, style)| *style == own).last()?;
                let (first, _) = runs().find(|(words, _)| words.as_ptr() > last.as_ptr())?;
                let (prompt, answer) =
                    text.split_at_checked(first.as_ptr().addr().checked_sub(text.as_ptr().addr())?)?;
                Some((prompt.trim_end_matches([' ', '-', '–', '\t']), answer)).filter(|_| !has_question_mark(answer))?
            }
            Self::End => at_end(text)?,
        };
        let (prompt, answer) = (trim(prompt), trim(answer));
        let is_told_first = truth(prompt).is_some() && words(answer) > 2;
        (!prompt.is_empty() && !answer.is_empty()).then_some(if is_told_first {
            (answer, prompt)
        } else {
            (prompt, answer)
        })
    }
}

fn at_name(text: &str) -> Option<(&str, &str)> {
    text.match_indices([':', '：', '-', '–', '=', '.']).take(MOST_PLACES).find_map(|(at, sign)| {
        let before = text.get(..at)?.trim_end();
        let prompt = before.trim_end_matches(char::is_alphabetic);
        let name = before.get(prompt.len()..)?;
        let is_name = (matches!(name, "A" | "R") && sign == ":")
            || ((3..16).contains(&name.len()) && !starts_small(name) && role(name) == Some(Role::Answer));
        let answer = text.get(at + sign.len()..).filter(|_| is_name)?;
        let answer = if prompt.ends_with(['(', '[']) { answer.trim_end_matches([')', ']']) } else { answer };
        Some((prompt.trim_end_matches([' ', '(', '[', '-', '–', '|', ',', ';']), answer))
    })
}

/// After the question's end. Failing that, a term is short and so is the answer to a clue.
fn at_sign<'a>(text: &'a str, signs: &[&str]) -> Option<(&'a str, &'a str)> {
    let places = signs.iter().flat_map(|sign| text.match_indices(sign).take(MOST_PLACES));
    let mut cuts: Vec<(&str, &str)> =
        places.filter_map(|(at, sign)| Some((text.get(..at)?, text.get(at + sign.len()..)?))).collect();
    cuts.sort_by_key(|(prompt, _)| prompt.len());
    let after_question = cuts.iter().find(|(prompt, _)| has_question_mark(prompt));
    // What asks is no answer, unless it is worded so for a clue.
    let mut others =
        cuts.iter().filter(|(prompt, answer)| !answer.contains(QUESTION_MARKS) || words(prompt) > words(answer) + 2);
    let (first, last) = (others.next(), others.next_back());
    let is_term =
        |(term, _): &&(&str, &str)| words(term) <= 3 && last.is_none_or(|(_, answer)| truth(answer).is_none());
    after_question.or(first.filter(is_term)).or(last).or(first).copied()
}

fn at_end(text: &str) -> Option<(&str, &str)> {
    if let Some((statement, last)) = text.rsplit_once([' ', '\t']).filter(|(_, last)| truth(last).is_some()) {
        let statement = statement.trim_end_matches([' ', '\t', '-', '–', ':', '=']);
        if ends_sentence(statement) || !last.contains(char::is_lowercase) {
            return Some((statement, last));
        }
    }
    let mut sentences = text.match_indices(". ").take(MOST_PLACES).filter_map(|(at, _)| text.split_at_checked(at + 1));
    let told_first =
        text.split_once(' ').filter(|(first, rest)| truth(first).is_some() && rest.starts_with(char::is_uppercase));
    let is_answer = |(task, rest): &(&str, &str)| {
        truth_and_remark(trim(rest)).is_some()
            || (cues::is_task(task) && words(rest) < 5 && !ends_sentence(rest) && !task.contains(QUESTION_MARKS))
    };
    if let Some(found) = told_first.or_else(|| sentences.find(is_answer)) {
        return Some(found);
    }
    let answer = text.rsplit_once(QUESTION_MARKS)?.1.trim_start_matches(['"', '”', '\'', '’', ')']);
    let prompt = text.get(..text.len() - answer.len())?;
    let bare =
        ["- ", "–", "—", ":", "=>", "->", "→", "=", "/ "].iter().find_map(|sign| trim(answer).strip_prefix(sign));
    let answer = trim(bare.unwrap_or(answer));
    answer.starts_with(|c: char| c.is_alphanumeric() || "([\"“'‘$£€-".contains(c)).then_some((prompt, answer))
}

pub fn read(document: &Document, lines: &[Line], joint: Joint) -> Option<Deck> {
    let mut deck = Deck::of(if let Joint::Sign(_, evidence) = joint { evidence } else { Evidence::Against });
    if let Joint::Sign(signs, _) = joint {
        let holding = lines.iter().filter(|line| signs.iter().any(|sign| line.text.contains(sign)));
        (holding.count() * 4 > lines.len()).then_some(())?;
    }
    // Where most lines have a tab within them, that is what parts them, whatever else they hold.
    let is_at_tabs = matches!(joint, Joint::Sign(signs, _) if signs.contains(&"\t"));
    let with_tabs = lines.iter().filter(|line| cues::numbered(line.text).1.contains('\t')).count();
    (is_at_tabs || matches!(joint, Joint::Named) || with_tabs * 4 < lines.len() * 3).then_some(())?;
    let mut joined_again = 0;
    for line in lines {
        let bare = cues::numbered(line.text).1;
        let split =
            joint.split(document, bare).filter(|(prompt, _)| !is_evident_heading(line) || has_question_mark(prompt));
        // An author may leave the joint out after a question mark.
        let split = split.or_else(|| {
            Joint::End
                .split(document, bare)
                .filter(|_| !matches!(joint, Joint::End) && deck.manuscript.drafts.len() > 1 && is_question(bare))
        });
        let Some((prompt, answer)) = split else {
            deck.stray(line.number, line.text);
            continue;
        };
        if let Joint::Sign(signs, _) = joint {
            joined_again += usize::from(signs.iter().any(|sign| {
                answer.contains(sign)
                    || (prompt.contains(sign) && !has_question_mark(prompt) && truth(answer).is_none())
            }));
        }
        let number = line.text.get(..line.text.len() - bare.len()).unwrap_or_default();
        deck.card(line.number, &[number, prompt].concat(), &[answer]);
    }
    // Then they are cells, and `columns` has had its try.
    (joined_again * 2 < deck.cards().count()).then_some(deck)
}
