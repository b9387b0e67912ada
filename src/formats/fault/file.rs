//! Why a whole file gives no questions.

use super::wording::Fault;
use crate::episode::Problem;
use crate::formats::format::Format;
use crate::formats::text::quoted;

const SPLIT_IT: &str = "Split it into smaller files.";

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Empty,
    NotText,
    UnknownEncoding(String),
    UnknownReader(String),
    /// A kind of file that is known and not read: what it is, with its article, and the way to one that is read.
    Unread {
        what: &'static str,
        instead: &'static str,
    },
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
        const WRITE_ONE: &str =
            "Write each question on a line, then its answers one a line, with a * before the right one.";
        let error = |code, message: &str, hint| Problem::error(code, message, hint);
        match self {
            Self::Empty => error("empty-file", "This file is empty.", "Write some questions in it and save it."),
            Self::NotText => error(
                "not-text",
                "This file doesn't hold text.",
                "Open a quiz saved as text, JSON, CSV, a spreadsheet, Word (.docx) or PDF.",
            ),
            Self::UnknownEncoding(name) => {
                error("unknown-encoding", &format!("{name} is not an encoding."), "Try UTF-8 or windows-1252.")
            }
            Self::UnknownReader(name) => {
                error("unknown-format", &format!("{name} is not a format."), "Try labelled, starred or table.")
            }
            Self::Unread { what, instead } => {
                error("unread-format", &format!("This is {what}, which can't be read."), instead)
            }
            Self::Damaged => error(
                "damaged-file",
                "This file is damaged, or was cut short.",
                "Open it in the program that made it, and save it again.",
            ),
            Self::UnpacksTooLarge => error("file-too-large", "This file unpacks to more than 100 MB.", SPLIT_IT),
            Self::TooManyLines => error("too-many-lines", "This file has more than 2,000,000 lines.", SPLIT_IT),
            Self::TooManyQuestions => {
                error("too-many-questions", "This file has more than 100,000 questions.", SPLIT_IT)
            }
            Self::NotAQuiz { format, first } => {
                let (what, first) = (format.description(), quoted(first));
                let message = format!(
                    "No questions were found. This seems to be {what} that is not a quiz: from \
                 {first} on, nothing reads as a question with options."
                );
                error("not-a-quiz", &message, WRITE_ONE)
            }
            Self::NoQuestions(format) => {
                let hint = match format {
                    Format::Json | Format::Yaml => {
                        r#"Write a list of questions, each with a "question", its "options" and the "answer"."#
                    }
                    Format::Table => "Give it a header such as: Question, A, B, C, D, Answer.",
                    _ => WRITE_ONE,
                };
                error(
                    "not-a-quiz",
                    &format!("No questions were found in this file, read as {}.", format.description()),
                    hint,
                )
            }
            Self::NothingMarked => error(
                "nothing-marked",
                "No right answer is marked anywhere in this file.",
                "Put a * before each right option. If the first is always right, say so with --answers first.",
            ),
            Self::CountingUnknown => error(
                "counting-unknown",
                "The answer numbers could count from 0 or from 1, and the file doesn't say which.",
                "Say which with --answers from-0 or --answers from-1, or write each answer as \
                 its option's text.",
            ),
        }
    }
}
