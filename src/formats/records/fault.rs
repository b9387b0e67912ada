//! What can go wrong in records, whichever format holds them.

use super::value::{Data, Value};
use crate::episode::Problem;
use crate::formats::fault::Fault;
use crate::formats::text::quoted;

#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    BrokenJson(&'static str),
    TooDeep,
    TooManyValues,
    NotAQuestion,
    UnevenLists {
        found: usize,
        questions: usize,
    },
    TooManyCells,
    EmptyCellDropped,
    AnswersGuessed(String),
    AnswerColumnDoubtful,
    /// The kind that the file gives it: "survey".
    NothingToAnswer(String),
    UnknownMode(String),
    BadLadder(&'static str),
}

/// The first thing within a value that couldn't be parsed.
pub fn first_broken(value: &Value) -> Option<Problem> {
    value.search(&|value| {
        if let Data::Broken(why) = value.data { Some(Slip::BrokenJson(why).at(value.line)) } else { None }
    })
}

impl Fault for Slip {
    #[rustfmt::skip]
    fn problem(&self) -> Problem {
        let error = |code, message: &str, hint| Problem::error(code, message, hint);
        let warning = |code, message: &str, hint| Problem::warning(code, message, hint);
        match self {
            Self::BrokenJson(why) => error("broken-json", &format!("The JSON is broken here: {why}."), "Look on that line and the one before for a missing quote, comma or bracket."),
            Self::TooDeep => error("too-deep", "This file is nested more than 64 levels deep.", "Flatten it."),
            Self::TooManyValues => error("too-many-values", "This file holds more than 3,000,000 values.", "Split it into smaller files."),
            Self::NotAQuestion => error("not-a-question", "This item is not a question.", r#"Give it a "question", "options" and an "answer", as the others have."#),
            Self::UnevenLists { found, questions } => error("uneven-lists", &format!("This list is {found} long and the list of questions {questions}, so they can't be matched."), "Give the lists of questions, options and answers one item each for every question."),
            Self::TooManyCells => error("too-many-cells", "This row has more cells than the header.", "Put quotes around any cell that has the separator in it."),
            Self::EmptyCellDropped => warning("empty-cell-dropped", "This row has an empty cell too many, which was skipped.", "Give the row as many cells as the header."),
            Self::AnswersGuessed(name) => warning("answers-guessed", &format!("{} was taken to hold the answers.", quoted(name)), "To be sure, call it “answer”."),
            Self::AnswerColumnDoubtful => warning("answer-column-doubtful", "There is no header, and more than one column could hold the answers. The likeliest was taken.", "Add a first row such as: Question, A, B, C, D, Answer."),
            Self::NothingToAnswer(kind) => warning("nothing-to-answer", &format!("An item of the type {} has no right answer, and was skipped.", quoted(kind)), "The game has no slides or polls, so these can go."),
            Self::UnknownMode(name) => warning("unknown-mode", &format!("The mode {} is unknown, and was ignored.", quoted(name)), "The modes are classic, crorepati, practice and party."),
            Self::BadLadder(why) => error("bad-ladder", &format!("The ladder was left out. {why}"), r#"Write it as {"currency": "points", "prizes": [10, 20, 50, 100, 200], "safe": [2]}."#),
        }
    }
}
