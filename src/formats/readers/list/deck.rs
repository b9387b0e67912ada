//! What one layout makes of a file: its cards, with the headings above them and the lines that are left over.

use std::collections::HashSet;

use super::cues::{self, first_word, has_word, is_question, names_round};
use super::guard::Verdict;
use crate::formats::draft::{Draft, Key, Manuscript};
use crate::formats::fault::{LeftOut, Repair};
use crate::formats::habits::take_truths;
use crate::formats::label::split_bullet;
use crate::formats::text::{after, is_heading, trim};
use crate::formats::vocabulary::{self, Role};
use crate::formats::wording::asks_for_essay;

/// What the layout says about cards that ask nothing, such as a term and its meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Prose or a ledger has this layout.
    Against,
    /// Settings have it too.
    Slight,
    #[default]
    Some,
    /// Programs for flashcards write it.
    Usual,
    /// A header or a title says that they are cards.
    Named,
}

#[derive(Default)]
pub struct Deck {
    pub manuscript: Manuscript,
    pub evidence: Evidence,
    pub category: String,
    /// How many lines are no card, and how many of those are headings or second options.
    pub strays: usize,
    pub headings: usize,
    pub lettered: usize,
}

impl Deck {
    pub fn of(evidence: Evidence) -> Self {
        Self { evidence, ..Self::default() }
    }

    /// With no answers, it is a question that lacks one.
    pub fn card(&mut self, line: u32, prompt: &str, answers: &[&str]) -> Option<&mut Draft> {
        let answers: Vec<String> =
            answers.iter().map(|text| trim(text).to_owned()).filter(|text| !text.is_empty()).collect();
        self.lettered +=
            usize::from(cues::is_second_option(prompt) || answers.iter().any(|answer| cues::is_second_option(answer)));
        let key = if answers.is_empty() { Key::Missing } else { Key::Typed(answers) };
        (!self.manuscript.is_overfull()).then_some(())?;
        let draft = Draft { category: self.category.clone(), prompt: trim(prompt).into(), key, ..Draft::at(line) };
        self.manuscript.drafts.push(draft);
        self.manuscript.drafts.last_mut()
    }

    /// The first is the title, unless it is a round's. It also names its questions, if later ones have a heading.
    fn heading(&mut self, line: u32, text: &str) {
        let (text, manuscript) = (trim(text.trim_matches(['#', ':', '=', '*'])), &mut self.manuscript);
        self.headings += 1;
        manuscript.drafts.last_mut().into_iter().for_each(|last| last.end = last.end.or(Some(line)));
        if manuscript.drafts.is_empty() && manuscript.title.is_none() && !names_round(text) && self.headings == 1 {
            manuscript.title = Some(text.into());
            return;
        }
        if let Some(title) = manuscript.title.as_ref().filter(|_| self.headings == 2) {
            manuscript
                .drafts
                .iter_mut()
                .filter(|draft| draft.category.is_empty())
                .for_each(|draft| draft.category = title.clone());
        }
        self.category = text.into();
    }

    /// For a line that the layout doesn't fit.
    pub fn stray(&mut self, line: u32, text: &str) {
        let (number, words) = cues::numbered(text);
        if cues::is_second_option(text) {
            self.lettered += 1;
            self.skip(line, text);
        } else if names_round(text) || (is_heading(text) && !is_question(text) && text.contains(char::is_alphabetic)) {
            self.heading(line, text);
        } else if is_question(words) || number.is_some() {
            self.card(line, text, &[]);
        } else {
            self.skip(line, text);
        }
    }

    pub fn skip(&mut self, line: u32, text: &str) {
        self.strays += 1;
        self.manuscript.skip(line, text);
    }

    /// Each prompt that has an answer, with the first of them.
    pub fn cards(&self) -> impl Iterator<Item = (&str, &str)> {
        self.manuscript.drafts.iter().filter_map(|draft| match &draft.key {
            Key::Typed(answers) => Some((cues::numbered(&draft.prompt).1, answers.first()?.as_str())),
            _ => None,
        })
    }

    /// Without what the author puts around every prompt or answer.
    pub fn tidied(mut self) -> Self {
        if self
            .manuscript
            .title
            .as_ref()
            .is_some_and(|title| has_word("quiz trivia flashcards vocabulary glossary", title))
        {
            self.evidence = Evidence::Named;
        }
        // A host's copy asks each question once more, with its answer.
        let answered: HashSet<String> = self.cards().map(|(prompt, _)| prompt.into()).collect();
        let is_repeated =
            |draft: &Draft| draft.key == Key::Missing && answered.contains(cues::numbered(&draft.prompt).1);
        self.manuscript.drafts.retain(|draft| !is_repeated(draft));
        let drafts = &mut self.manuscript.drafts;
        strip_habit(drafts.iter_mut().map(|draft| &mut draft.prompt).collect(), |text| named(text, Role::Prompt));
        let strips: [fn(&str) -> Option<&str>; 4] =
            [bracketed, bulleted, |text| named(text, Role::Answer), numbered_alike];
        for strip in strips {
            strip_habit(drafts.iter_mut().filter_map(first_answer).collect(), strip);
        }
        for answer in drafts.iter_mut().filter_map(first_answer) {
            after(answer, "answer:").map(|bare| trim(bare).to_owned()).into_iter().for_each(|bare| *answer = bare);
        }
        self
    }

    pub fn into_manuscript(mut self, verdict: Verdict) -> Manuscript {
        if verdict.is_guess {
            self.manuscript.warn(None, &Repair::TakenAsCards);
        }
        for draft in
            self.manuscript.drafts.iter_mut().filter(|draft| draft.key == Key::Missing && draft.options.is_empty())
        {
            if asks_for_essay(cues::numbered(&draft.prompt).1) {
                draft.key = Key::left_out(&LeftOut::Essay, draft.line);
            }
        }
        self.manuscript.is_quiz = Some(verdict.is_quiz);
        take_truths(self.manuscript.drafts.iter_mut());
        self.manuscript
    }
}

fn first_answer(draft: &mut Draft) -> Option<&mut String> {
    if let Key::Typed(answers) = &mut draft.key { answers.first_mut() } else { None }
}

fn strip_habit(texts: Vec<&mut String>, strip: impl Fn(&str) -> Option<&str>) {
    let bare = |text: &str| strip(text).map(trim).filter(|bare| !bare.is_empty()).map(String::from);
    if texts.iter().filter(|text| bare(text).is_some()).count() * 3 > texts.len() * 2 {
        for text in texts {
            bare(text).into_iter().for_each(|bare| *text = bare);
        }
    }
}

/// "Question What…", "R: Lima", "def: …", and a lone option's "a. Lima".
fn named(text: &str, role: Role) -> Option<&str> {
    let (name, rest) = text.split_at_checked(first_word(text).len())?;
    let value = rest.trim_start().strip_prefix([':', '：', '.', ')', '-', '–', '=']);
    let own = if role == Role::Prompt { "term front clue q p f v в" } else { "def definition back a r o о" };
    let is_spelled_out = name.len() > 2 && name.len() < 24 && vocabulary::role(name) == Some(role);
    // "Question 4:" is a number.
    let is_counted = role == Role::Prompt && rest.trim_start().starts_with(char::is_numeric);
    if is_spelled_out && !is_counted { value.or(Some(rest)) } else { value.filter(|_| has_word(own, name)) }
}

fn bracketed(text: &str) -> Option<&str> {
    let pairs = [("(", ")"), ("[", "]"), ("{", "}"), ("（", "）"), ("**", "**"), ("||", "||")];
    pairs
        .iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close)))
}

fn bulleted(text: &str) -> Option<&str> {
    let arrow = ["->", "=>", "→", ">", "= ", "✅", "👉"].iter().find_map(|arrow| text.strip_prefix(arrow));
    let tight = text.strip_prefix('-').filter(|rest| rest.starts_with(char::is_uppercase));
    arrow.or(tight).or_else(|| Some(split_bullet(text)?.1))
}

/// "A4: Lima" below "Q4: …".
fn numbered_alike(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('A').filter(|rest| rest.starts_with(char::is_numeric))?;
    rest.trim_start_matches(char::is_numeric).strip_prefix([':', '.', ')']).filter(|rest| rest.starts_with(' '))
}
