//! Why a whole file gives no questions.

use super::Fault;
use super::unread::Unread;
use crate::episode::Problem;
use crate::formats::format::Format;
use crate::formats::text::excerpt;
use crate::words::message;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Empty,
    NotText,
    UnknownEncoding(String),
    UnknownReader(String),
    Unread(Unread),
    Damaged,
    UnpacksTooLarge,
    TooManyLines,
    TooManyQuestions,
    /// No reader found a question. `first` is the file's first line.
    NotAQuiz {
        format: Format,
        first: String,
    },
    /// This reader was asked for, or is the one that the file is plainly meant for.
    NoQuestions(Format),
    NothingMarked,
    CountingUnknown,
}

impl Fault for Refusal {
    fn problem(&self) -> Problem {
        let (code, message, hint) = match self {
            Self::Empty => ("empty-file", message!("problem-empty"), message!("hint-empty")),
            Self::NotText => ("not-text", message!("problem-not-text"), message!("hint-not-text")),
            Self::UnknownEncoding(name) => {
                ("unknown-encoding", message!("problem-encoding", name = name), message!("hint-encoding"))
            }
            Self::UnknownReader(name) => {
                ("unknown-format", message!("problem-format", name = name), message!("hint-format"))
            }
            Self::Unread(kind) => return kind.problem(),
            Self::Damaged => ("damaged-file", message!("problem-damaged"), message!("hint-damaged")),
            Self::UnpacksTooLarge => ("file-too-large", message!("problem-unpacks"), message!("hint-split")),
            Self::TooManyLines => ("too-many-lines", message!("problem-many-lines"), message!("hint-split")),
            Self::TooManyQuestions => {
                ("too-many-questions", message!("problem-many-questions"), message!("hint-split"))
            }
            Self::NotAQuiz { format, first } => (
                "not-a-quiz",
                message!("problem-not-a-quiz", format = format.description(), text = excerpt(first)),
                message!("hint-write-one"),
            ),
            Self::NoQuestions(format) => {
                let hint = match format {
                    Format::Json | Format::Yaml => message!("hint-write-list"),
                    Format::Table => message!("hint-header"),
                    _ => message!("hint-write-one"),
                };
                ("not-a-quiz", message!("problem-no-questions", format = format.description()), hint)
            }
            Self::NothingMarked => ("nothing-marked", message!("problem-nothing-marked"), message!("hint-flag-first")),
            Self::CountingUnknown => ("counting-unknown", message!("problem-counting"), message!("hint-flag-counting")),
        };
        Problem::error(code, message, hint)
    }
}
