//! The forgiving form between the readers and the model. A reader says what it saw; `answers` and `validate` judge it.

use super::labels::{self, Alphabet, roman};
use super::marks;
use crate::episode::{Difficulty, MOST_QUESTIONS, Problem, Staging};

/// A file of nothing but slips would otherwise fill the memory with them.
const MOST_WARNINGS: usize = MOST_QUESTIONS;

/// What a file says about a question's right answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Key {
    #[default]
    Missing,
    /// This option is the right one.
    Option(usize),
    /// A number, a letter or an option's text. Which it is can depend on the file's other questions.
    Written { text: String, line: u32, likely_text: bool },
    /// The question can't be played.
    LeftOut(Problem),
}

impl Key {
    pub fn written(text: impl Into<String>, line: u32) -> Self {
        Self::Written { text: text.into(), line, likely_text: false }
    }

    /// From the options that carry a mark.
    pub fn marked(marked: &[usize], line: u32) -> Self {
        match marked {
            [] => Self::Missing,
            [option] => Self::Option(*option),
            _ => Self::several(line),
        }
    }

    pub fn several(line: u32) -> Self {
        let hint = "The game plays questions with one right answer. Keep one, or split the question.";
        Self::LeftOut(crate::formats::first::error(line, "This question has several right answers.", hint))
    }

    /// `kind` comes with its article: "a matching".
    pub fn other_kind(kind: &str, line: u32) -> Self {
        let hint = "The game plays multiple choice and true or false. Give it options, with one of them right.";
        Self::LeftOut(crate::formats::first::error(line, format!("This is {kind} question."), hint))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub line: u32,
    pub category: String,
    pub prompt: String,
    /// An empty one keeps the place of an empty cell or a skipped letter, so that later ones keep their numbers.
    pub options: Vec<String>,
    /// The line of each option, where each has one to itself.
    pub option_lines: Vec<u32>,
    pub alphabet: Alphabet,
    pub key: Key,
    pub explanation: String,
    /// What the file says about single options. The right one's stands in for a missing explanation.
    pub feedback: Vec<(usize, String)>,
    pub difficulty: Option<Difficulty>,
    pub prize: Option<u64>,
    pub has_picture: bool,
}

impl Draft {
    pub fn at(line: u32) -> Self {
        Self { line, ..Self::default() }
    }

    pub fn left_out(problem: Problem) -> Self {
        Self { line: problem.line.unwrap_or(1), key: Key::LeftOut(problem), ..Self::default() }
    }

    pub fn strip_option_labels(&mut self) {
        if let Some(alphabet) = labels::strip_option_labels(&mut self.options) {
            self.alphabet = alphabet;
        }
    }

    /// Where the first options have Roman numerals and the others don't, those are statements of the prompt.
    pub fn lift_statements(&mut self) {
        let counts =
            |(place, text): &(usize, &String)| roman::label(text).is_some_and(|(label, _)| label.place == *place);
        let statements = self.options.iter().enumerate().take_while(counts).count();
        if statements > 1 && self.options.len() > statements + 1 {
            self.options.drain(..statements).for_each(|statement| self.prompt.extend(["\n", &statement]));
            self.option_lines.drain(..statements.min(self.option_lines.len()));
        }
    }

    /// Takes the stars and ticks off the options, and makes the key from them.
    pub fn take_marks(&mut self) {
        let signed = marks::signed_right(&self.options);
        if !signed.is_empty() {
            for option in &mut self.options {
                *option = option.strip_prefix(|_| true).unwrap_or_default().trim().into();
            }
            self.key = Key::marked(&signed, self.line);
            return;
        }
        let mut marked = Vec::new();
        for (position, option) in self.options.iter_mut().enumerate() {
            let bare = marks::unmarked(option);
            marked.extend(bare.map(|_| position));
            *option = bare.unwrap_or_else(|| marks::uncrossed(option)).into();
        }
        self.key = Key::marked(&marked, self.line);
    }

    /// Makes the key from the one option that is bold or highlighted, if there is just one.
    pub fn take_stressed(&mut self, stressed: &[bool], warnings: &mut Vec<Problem>) {
        let mut found = stressed.iter().enumerate().filter(|(_, stressed)| **stressed);
        if let (Some((option, _)), None) = (found.next(), found.next()) {
            self.key = Key::Option(option);
            let line = self.option_lines.get(option).copied().unwrap_or(self.line);
            let message = "This option alone is bold or highlighted, so it was taken as the right one.";
            warnings.push(crate::formats::first::warning(
                line,
                message,
                "To be sure, put a * before each right option.",
            ));
        }
    }

    pub fn true_or_false(&mut self, truth: bool) {
        self.options = vec!["True".into(), "False".into()];
        self.key = Key::Option(usize::from(!truth));
    }

    /// For formats that give the right answer apart from the wrong ones.
    pub fn put_first(&mut self, answer: String) {
        self.options.insert(0, answer);
        self.feedback.iter_mut().for_each(|(option, _)| *option += 1);
        self.key = Key::Option(0);
    }
}

/// What a format says about where answer numbers start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    /// People count from 1, so a 0 may be a slip.
    #[default]
    FromOne,
    /// The options are numbered from 1, but a program may still have written the answers from 0.
    LikelyFromOne,
    /// The options themselves are numbered from 0.
    FromZero,
    Unknown,
}

/// All that a reader found in a file.
#[derive(Debug, Default)]
pub struct Manuscript {
    pub title: Option<String>,
    pub staging: Staging,
    pub drafts: Vec<Draft>,
    pub problems: Vec<Problem>,
    pub counting: Counting,
    /// With this many questions or more, answers that never match an option are options themselves.
    pub answers_may_be_options: Option<usize>,
    /// Our own JSON, which gets no repairs.
    pub exact: bool,
}

impl Manuscript {
    pub fn refused(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }

    /// Readers stop here, so that a file past the limit is refused without being read to its end.
    pub fn is_overfull(&self) -> bool {
        self.drafts.len() > MOST_QUESTIONS
    }

    pub fn warn(&mut self, line: impl Into<Option<u32>>, message: impl Into<String>, hint: &'static str) {
        const MEND_THESE: &str = "Mend the earlier ones, and try again.";
        if self.problems.len() < MOST_WARNINGS {
            self.problems.push(crate::formats::first::warning(line, message, hint));
        } else if self.problems.last().is_some_and(|last| last.hint != MEND_THESE) {
            self.problems.push(crate::formats::first::warning(
                line,
                "There are too many warnings to list from here on.",
                MEND_THESE,
            ));
        }
    }
}
