//! What can be wrong in GIFT alone.

use crate::episode::Problem;
use crate::formats::fault::Fault;
use crate::formats::text::quoted;

pub enum Slip<'a> {
    /// The question's text, and what it has: "no closing brace".
    Braces(&'a str, &'static str),
    NoneRight,
    Unescaped,
    UnmarkedOption,
}

impl Fault for Slip<'_> {
    fn problem(&self) -> Problem {
        match self {
            Self::Braces(text, what) => Problem::error(
                "gift-braces",
                format!("{} has {what}.", quoted(text)),
                r"Put the answers in one pair of braces, as in {=right ~wrong}, and write any other brace as \{ or \}.",
            ),
            Self::NoneRight => Problem::error(
                "no-answer",
                "No answer here is marked as right.",
                "Start the right one with = instead of ~.",
            ),
            Self::Unescaped => Problem::warning(
                "gift-unescaped",
                "An = or a brace in this question was read as text, which Moodle wouldn't do.",
                r"Write it as \=, \{ or \}. If it starts an answer, give that answer a line of its own.",
            ),
            Self::UnmarkedOption => Problem::warning(
                "gift-unmarked-option",
                "This question's first answer has neither = nor ~ before it, and was read as a wrong one.",
                "Start each wrong answer with ~ and the right one with =.",
            ),
        }
    }
}
