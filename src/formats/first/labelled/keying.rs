//! Finds where an answer key starts, and gives its answers to the questions before it.

use std::collections::{HashMap, VecDeque};

use super::Reader;
use super::answer::give_answer;
use super::key::{self, KeyEntry};
use super::tokens::{Kind, Token};
use crate::episode::Problem;
use crate::formats::first::draft::Key;
use crate::formats::first::records::Role;

const ONE_EACH: &str = "Give the key one line for each question, with the question's number.";
/// "1-B 2-C". Anything shorter is one question's answer.
const SHORTEST_KEY: usize = 7;

impl Reader<'_> {
    /// If an answer key starts here, applies it and returns how many tokens it took.
    pub(super) fn answer_key(&mut self, token: &Token, rest: &[Token]) -> Option<usize> {
        let is_answer = token.kind == Kind::Field(Role::Answer);
        let headed = is_answer && token.text().is_empty();
        let inline =
            is_answer && token.text().len() >= SHORTEST_KEY && (token.text().starts_with('1') || names_many(token));
        let restarts =
            token.whole.starts_with('1') && matches!(token.kind, Kind::Question(_) | Kind::Text | Kind::Option(_));
        let is_plural = headed && names_many(token);
        let last = self.unkeyed.last().and_then(|(_, position)| self.manuscript.drafts.get(*position));
        let is_awaited = (headed || restarts || inline) && last.is_some_and(|draft| draft.key == Key::Missing);
        let heads_options = self.item.as_ref().is_some_and(|item| !item.has_options())
            && rest.get(1).is_some_and(|next| matches!(next.kind, Kind::Option(_)));
        if heads_options || !(is_plural || is_awaited) {
            return None;
        }
        let (entries, taken) =
            if inline { (key::on_one_line(token), 1) } else { key::read(rest.get(usize::from(headed)..)?, headed) };
        let is_numbered = entries.first()?.number.is_some() && entries.len() > 1;
        if !(is_plural || is_numbered || (inline && entries.len() == self.unkeyed.len() + 1)) {
            return None;
        }
        self.close();
        self.apply_key(entries);
        Some(taken + usize::from(headed))
    }

    fn apply_key(&mut self, entries: Vec<KeyEntry>) {
        let questions = std::mem::take(&mut self.unkeyed);
        if let Some(first) = entries.first().filter(|first| first.number.is_none() && entries.len() != questions.len())
        {
            let (answers, asked) = (entries.len(), questions.len());
            let message =
                format!("The key has {answers} answers for {asked} questions, so it can't be matched to them.");
            let start = questions.first().map_or(0, |(_, position)| *position);
            return self.leave_out_unanswered(start, crate::formats::first::error(first.line, message, ONE_EACH));
        }
        // Numbering may start again in each section, so a number can stand for several questions, in order.
        let by_number = entries.first().is_some_and(|first| first.number.is_some());
        let mut positions: HashMap<usize, VecDeque<usize>> = HashMap::new();
        for (count, (number, position)) in (1..).zip(questions) {
            positions.entry(number.filter(|_| by_number).unwrap_or(count)).or_default().push_back(position);
        }
        for (count, KeyEntry { number, answer, explanation, line }) in (1..).zip(entries) {
            let position = positions.get_mut(&number.unwrap_or(count)).and_then(VecDeque::pop_front);
            match position.and_then(|position| self.manuscript.drafts.get_mut(position)) {
                Some(draft) => {
                    give_answer(draft, &answer, line);
                    draft.explanation =
                        if explanation.is_empty() { std::mem::take(&mut draft.explanation) } else { explanation };
                }
                None => self.manuscript.warn(line, "This line of the key belongs to no question.", ONE_EACH),
            }
        }
    }

    /// From the draft at `start` on. The problem is reported even if all of them have an answer of their own.
    fn leave_out_unanswered(&mut self, start: usize, problem: Problem) {
        let drafts = self.manuscript.drafts.iter_mut().skip(start);
        let mut waiting = drafts.filter(|draft| draft.key == Key::Missing).peekable();
        if waiting.peek().is_none() {
            self.manuscript.problems.push(problem.clone());
        }
        waiting.for_each(|draft| draft.key = Key::LeftOut(problem.clone()));
    }
}

/// "Answers", "Answer key", "Solutions".
fn names_many(token: &Token) -> bool {
    let name = token.whole.split(':').next().unwrap_or_default().trim_end().to_lowercase();
    name.contains("key")
        || name.contains("answers")
        || (name.ends_with('s') && !name.ends_with(" is") && !name.ends_with("ans"))
}
