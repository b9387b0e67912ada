//! Why one question is left out. Texts are the author's own: a prompt or an answer.

use super::wording::Fault;
use crate::episode::{Flaw, Problem};
use crate::formats::text::quoted;

pub const EIGHT_LINES: &str =
    "A question has eight lines: category, question, four answers, the right answer, an explanation.";

#[derive(Clone, Debug, PartialEq)]
pub enum LeftOut {
    NoAnswer(String),
    NoOptions(String),
    AnswerIsNoOption(String),
    SeveralRight,
    /// With its article: "a matching".
    OtherKind(&'static str),
    OptionsArePictures,
    Flawed(Flaw),
    KeyDoesNotFit {
        answers: usize,
        questions: usize,
    },
    OptionCount {
        prompt: String,
        found: usize,
        usual: usize,
    },
    LinesMissing(String),
    Unfinished(String),
}

impl Fault for LeftOut {
    fn problem(&self) -> Problem {
        const GIVE_OPTIONS: &str =
            "The game plays multiple choice and true or false. Give it options, with one of them right.";
        let (code, message, hint) = match self {
            Self::NoAnswer(prompt) => (
                "no-answer",
                format!("No right answer is marked for {}.", quoted(prompt)),
                "Put a * before the right option, or give the answer.",
            ),
            Self::NoOptions(prompt) => ("no-options", format!("{} has no options.", quoted(prompt)), GIVE_OPTIONS),
            Self::AnswerIsNoOption(answer) => (
                "answer-is-no-option",
                format!("The answer {} matches none of the options.", quoted(answer)),
                "Write the right option's number, its letter or its exact text.",
            ),
            Self::SeveralRight => (
                "several-right",
                "This question has several right answers.".into(),
                "The game plays questions with one right answer. Keep one, or split the question.",
            ),
            Self::OtherKind(kind) => ("other-kind", format!("This is {kind} question."), GIVE_OPTIONS),
            Self::OptionsArePictures => (
                "picture-options",
                "This question's options are pictures.".into(),
                "The game shows no pictures. Put each option in words.",
            ),
            Self::Flawed(flaw) => {
                let (code, hint) = match flaw {
                    Flaw::NoPrompt => ("no-prompt", "Write the question before its options."),
                    Flaw::EmptyOption => ("empty-option", "Fill it in or remove it."),
                    Flaw::TooFewOptions => ("too-few-options", "Give it 2 to 10 different options."),
                    Flaw::TooManyOptions => ("too-many-options", "Give it 2 to 10 different options."),
                    Flaw::AnswerIsNoOption => ("answer-is-no-option", "Write the right option's exact text."),
                };
                (code, flaw.to_string(), hint)
            }
            Self::KeyDoesNotFit { answers, questions } => (
                "key-does-not-fit",
                format!("The key has {answers} answers for {questions} questions, so it can't be matched to them."),
                "Put each question's number before its answer.",
            ),
            Self::OptionCount { prompt, found, usual } => (
                "option-count",
                format!("{} has {found} answers, where the others have {usual}.", quoted(prompt)),
                "Give it as many answers as the others, each on its own line, and check the right answer's number.",
            ),
            Self::LinesMissing(text) => {
                ("lines-missing", format!("{} doesn't have the lines of a whole question.", quoted(text)), EIGHT_LINES)
            }
            Self::Unfinished(text) => {
                ("unfinished", format!("{} isn't finished where the file ends.", quoted(text)), EIGHT_LINES)
            }
        };
        Problem::error(code, message, hint)
    }
}
