//! Why one question is left out. Texts are the author's own: a prompt or an answer.

use super::Fault;
use crate::episode::{Flaw, Problem};
use crate::formats::text::excerpt;
use crate::words::message;

#[derive(Clone, Debug, PartialEq)]
pub enum LeftOut {
    NoAnswer(String),
    NoOptions(String),
    AnswerIsNoOption(String),
    /// These two are kinds of question that the game doesn't play.
    Essay,
    Cloze,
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
        let (code, message, hint) = match self {
            Self::NoAnswer(prompt) => {
                ("no-answer", message!("problem-no-answer", prompt = excerpt(prompt)), message!("hint-no-answer"))
            }
            Self::NoOptions(prompt) => {
                ("no-options", message!("problem-no-options", prompt = excerpt(prompt)), message!("hint-give-options"))
            }
            Self::AnswerIsNoOption(answer) => (
                "answer-is-no-option",
                message!("problem-no-match", answer = excerpt(answer)),
                message!("hint-no-match"),
            ),
            Self::Essay => ("other-kind", message!("problem-essay"), message!("hint-give-options")),
            Self::Cloze => ("other-kind", message!("problem-cloze"), message!("hint-give-options")),
            Self::OptionsArePictures => ("picture-options", message!("problem-pictures"), message!("hint-pictures")),
            Self::Flawed(flaw) => {
                let (code, hint) = match flaw {
                    Flaw::NoPrompt => ("no-prompt", message!("hint-no-prompt")),
                    Flaw::EmptyOption => ("empty-option", message!("hint-empty-option")),
                    Flaw::TooFewOptions => ("too-few-options", message!("hint-two-to-ten")),
                    Flaw::TooManyOptions => ("too-many-options", message!("hint-two-to-ten")),
                    Flaw::AnswerIsNoOption => ("answer-is-no-option", message!("hint-exact-text")),
                    Flaw::NoAnswer => ("no-answer", message!("hint-give-answer")),
                    Flaw::NotAMargin => ("wrong-value", message!("hint-margin")),
                    Flaw::EmptyItem => ("empty-item", message!("hint-items")),
                    Flaw::TooFewItems => ("too-few-items", message!("hint-items")),
                    Flaw::TooManyItems => ("too-many-items", message!("hint-items")),
                };
                (code, flaw.message(), hint)
            }
            Self::KeyDoesNotFit { answers, questions } => (
                "key-does-not-fit",
                message!("problem-key", answers = answers, questions = questions),
                message!("hint-key"),
            ),
            Self::OptionCount { prompt, found, usual } => (
                "option-count",
                message!("problem-answer-count", prompt = excerpt(prompt), found = found, usual = usual),
                message!("hint-answer-count"),
            ),
            Self::LinesMissing(text) => {
                ("lines-missing", message!("problem-lines-missing", text = excerpt(text)), message!("hint-eight-lines"))
            }
            Self::Unfinished(text) => {
                ("unfinished", message!("problem-unfinished", text = excerpt(text)), message!("hint-eight-lines"))
            }
        };
        Problem::error(code, message, hint)
    }
}
