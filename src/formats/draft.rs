//! The forgiving form between the readers and the model. A reader says what it saw, and `settle` judges it.

use super::document::{Picture, Style};
use super::fault::{Fault, Refusal, Repair};
use super::label::{Alphabet, Label};
use super::serial::Number;
use crate::episode::{Difficulty, MOST_QUESTIONS, Problem, Staging};

/// A file of nothing but slips would otherwise fill the memory with them.
const MOST_WARNINGS: usize = MOST_QUESTIONS;

/// What a file says about a question's answer, which also tells its kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Key {
    #[default]
    Missing,
    /// This option is the right one.
    Option(usize),
    /// A number, a letter or an option's text. Which it is can depend on the file's other questions.
    Written {
        text: String,
        line: u32,
        likely_text: bool,
    },
    /// All of these options are right.
    Several(Vec<usize>),
    /// Any of these may be typed.
    Typed(Vec<String>),
    /// The options are in their right order.
    Order,
    Match(Vec<(String, String)>),
    /// The question is broken, or of a kind that no game could mark.
    LeftOut(Box<Problem>),
}

impl Key {
    pub fn written(text: impl Into<String>, line: u32) -> Self {
        Self::Written { text: text.into(), line, likely_text: false }
    }

    /// From the options that carry a mark.
    pub fn marked(marked: Vec<usize>) -> Self {
        match marked.as_slice() {
            [] => Self::Missing,
            [option] => Self::Option(*option),
            _ => Self::Several(marked),
        }
    }

    pub fn left_out(why: &impl Fault, line: u32) -> Self {
        Self::LeftOut(Box::new(why.at(line)))
    }
}

/// An option, with all that could mark it as right.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    /// An empty one keeps the place of an empty cell, so that later ones keep their numbers.
    pub text: String,
    /// Where it has a line to itself.
    pub line: Option<u32>,
    /// As the file shows it. An answer may name it.
    pub label: Option<Label>,
    /// What stood apart from its text: a bullet, a box, a star before its label, the names of flags that are set.
    /// Spaces part one from the next.
    pub signs: String,
    pub style: Style,
    pub label_style: Style,
    /// The right option's stands in for a missing explanation.
    pub feedback: String,
    pub pictures: Vec<Picture>,
    /// Its text is a letter that we gave it, so it is nothing without its picture.
    pub is_wordless: bool,
}

impl Choice {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn is_numbered(&self) -> bool {
        self.label.is_some_and(|label| label.alphabet == Alphabet::Digits)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub line: u32,
    /// The line of a heading that ends it. Pictures below that are not its own.
    pub end: Option<u32>,
    /// As the file shows it.
    pub number: Option<Number>,
    pub category: String,
    pub prompt: String,
    pub options: Vec<Choice>,
    pub key: Key,
    /// How far off a typed number may be.
    pub within: Option<f64>,
    pub explanation: String,
    pub difficulty: Option<Difficulty>,
    pub prize: Option<u64>,
    pub pictures: Vec<Picture>,
}

impl Draft {
    pub fn at(line: u32) -> Self {
        Self { line, ..Self::default() }
    }

    pub fn left_out(why: &impl Fault, line: u32) -> Self {
        Self { key: Key::left_out(why, line), ..Self::at(line) }
    }

    pub fn true_or_false(&mut self, truth: bool) {
        self.options = vec![Choice::new("True"), Choice::new("False")];
        self.key = Key::Option(usize::from(!truth));
    }

    /// For formats that give the right answer apart from the wrong ones.
    pub fn put_first(&mut self, answer: Choice) {
        self.options.insert(0, answer);
        self.key = Key::Option(0);
    }

    /// `order` names each option once.
    pub fn put_in_order(&mut self, order: &[usize]) {
        self.options = order.iter().filter_map(|&option| self.options.get(option).cloned()).collect();
        self.key = Key::Order;
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.options.iter().map(|option| option.text.as_str())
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

/// How much of its own structure a file spells out, and so how little is left to guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grammar {
    /// The reader found the questions by how the lines read.
    #[default]
    Loose,
    /// Syntax or names say what each part is: JSON, a headed table. The author's habits still show within the parts.
    Strict,
    /// Syntax also gives the answers, so every sign is text: GIFT.
    Literal,
    /// Our own JSON, where even spaces stay.
    Exact,
}

/// All that a reader found in a file.
#[derive(Debug, Default)]
pub struct Manuscript {
    pub title: Option<String>,
    pub staging: Staging,
    pub drafts: Vec<Draft>,
    pub problems: Vec<Problem>,
    pub grammar: Grammar,
    pub counting: Counting,
    /// With this many questions or more, answers that never match an option are options themselves.
    pub answers_may_be_options: Option<usize>,
    /// The grammar says that a letter is a label, even where an option's text is that letter.
    pub answers_are_labels: bool,
    /// How much of the text is neither in a question nor structure.
    pub unexplained_bytes: usize,
    /// In our own JSON a picture's address is an id, and this says what each id stands for.
    pub media: Vec<(String, Picture)>,
    /// From a reader that can tell. What is no quiz is read only if a person asks for that.
    pub is_quiz: Option<bool>,
    /// Each habit's first warning, and the lines where it came up again.
    habits: Vec<(Problem, Vec<u32>)>,
}

impl Manuscript {
    pub fn of(grammar: Grammar) -> Self {
        Self { grammar, ..Self::default() }
    }

    /// The file is plainly in this reader's grammar, but none of it can be read.
    pub fn refused(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::of(Grammar::Strict) }
    }

    pub fn overfull() -> Self {
        Self::refused(Refusal::TooManyQuestions.problem())
    }

    /// Readers stop here, so that a file past the limit is refused without being read to its end.
    pub fn is_overfull(&self) -> bool {
        self.drafts.len() > MOST_QUESTIONS
    }

    /// For a slip, which the author would mend where it is.
    pub fn warn(&mut self, line: impl Into<Option<u32>>, repair: &impl Fault) {
        if self.problems.len() < MOST_WARNINGS {
            self.problems.push(repair.problem().at(line));
        } else if self.problems.len() == MOST_WARNINGS {
            self.problems.push(Repair::TooManyWarnings.problem().at(line));
        }
    }

    /// For what an author may do throughout. However often it comes up, it is one warning.
    pub fn warn_once(&mut self, line: u32, repair: &impl Fault) {
        let problem = repair.at(line);
        match self.habits.iter_mut().find(|(first, _)| first.code == problem.code) {
            Some((_, lines)) => lines.push(line),
            None => self.habits.push((problem, Vec::new())),
        }
    }

    /// For text that is dropped.
    pub fn skip(&mut self, line: u32, text: &str) {
        self.unexplained_bytes += text.len();
        self.warn_once(line, &Repair::Skipped(text.chars().take(64).collect()));
    }

    /// Each with the other lines that it stands for.
    pub fn take_problems(&mut self) -> impl Iterator<Item = (Problem, Vec<u32>)> {
        self.problems.drain(..).map(|problem| (problem, Vec::new())).chain(self.habits.drain(..))
    }

    pub fn warning_count(&self) -> usize {
        self.problems.len() + self.habits.iter().map(|(_, lines)| 1 + lines.len()).sum::<usize>()
    }
}
