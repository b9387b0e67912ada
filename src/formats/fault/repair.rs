//! What was read with a repair or a guess, which the author may want to check.

use super::wording::Fault;
use crate::episode::Problem;
use crate::formats::text::quoted;

#[derive(Clone, Debug, PartialEq)]
pub enum Repair {
    EncodingGuessed(&'static str),
    BytesReplaced(&'static str),
    StrayBytes,
    TooManyColumns,
    Skipped(String),
    PageHeader(String),
    /// How the mark looks: “@”, or "bold".
    MarkInferred(String),
    LoneMark(String),
    AnswerInBrackets,
    AnswerBeforeOptions,
    CountsFromZero,
    NumbersAreTexts,
    AnswersAdded,
    PositionOrText {
        answer: String,
        taken: String,
    },
    LabelWithOtherWords {
        answer: String,
        taken: String,
    },
    NumberAmongTexts {
        answer: String,
        taken: String,
    },
    AnswersDisagree,
    LabelSkipped,
    LabelRepeated,
    OptionJoined(String),
    LinesJoined(usize),
    OptionAsks(String),
    OptionCount {
        found: usize,
        usual: usize,
    },
    LineMissing(&'static str),
    SpareLine,
    TakenAsHeading(String),
    Glued(String),
    PointsSkipped,
    /// Which of them: "first".
    TwoNumbers(&'static str),
    SlashBreaks,
    DollarsRemoved,
    RepeatedOption(String),
    NeedsPicture,
    TooManyWarnings,
}

impl Fault for Repair {
    fn problem(&self) -> Problem {
        const SAVE_AS_UTF8: &str = "If letters look wrong, choose another encoding, or save the file as UTF-8.";
        const STAR_IT: &str = "To be sure, put a * before each right option.";
        const CHECK_LABELS: &str = "Check the options' letters, and the answer.";
        const ONE_LINE: &str = "Keep each part of a question on one line, and a blank line between questions.";
        let doubtful = |code, answer: &str, why: &str, taken: &str| {
            let message = format!("The answer {} {why}. It was read as {}.", quoted(answer), quoted(taken));
            (code, message, "If that is wrong, write the right option's letter instead.")
        };
        let (code, message, hint) = match self {
            Self::EncodingGuessed(name) => (
                "encoding-guessed",
                format!("This file isn't UTF-8. It was read as {name}, which is a guess."),
                SAVE_AS_UTF8,
            ),
            Self::BytesReplaced(name) => {
                ("bytes-replaced", format!("Some bytes are not {name}, and show as �."), SAVE_AS_UTF8)
            }
            Self::StrayBytes => (
                "stray-bytes",
                "This file is UTF-8 but for a few bytes, which were read as windows-1252.".into(),
                SAVE_AS_UTF8,
            ),
            Self::TooManyColumns => (
                "too-many-columns",
                "This row has more than 64 columns. The rest were not read.".into(),
                "Move the questions, options and answers into the first 64 columns.",
            ),
            Self::Skipped(text) => (
                "skipped-text",
                format!("{} is not part of a question, and was skipped.", quoted(text)),
                "If it belongs to a question, put it before that question's options.",
            ),
            Self::PageHeader(text) => (
                "page-header",
                format!("{} repeats like a page's header or footer, and was skipped.", quoted(text)),
                "If it belongs to a question, word it differently each time.",
            ),
            Self::MarkInferred(look) => (
                "mark-inferred",
                format!("In each question, the one option with {look} was taken as the right one."),
                STAR_IT,
            ),
            Self::LoneMark(look) => {
                ("lone-mark", format!("This option alone has {look}, so it was taken as the right one."), STAR_IT)
            }
            Self::AnswerInBrackets => (
                "answer-in-brackets",
                "The letter in brackets in each question was taken as its answer.".into(),
                STAR_IT,
            ),
            Self::AnswerBeforeOptions => (
                "answer-before-options",
                "The line between each question and its options was taken as the answer.".into(),
                STAR_IT,
            ),
            Self::CountsFromZero => (
                "counts-from-zero",
                "The options are numbered from 1, but the answers count from 0, and were read so.".into(),
                "Write each answer as its option's text to remove all doubt.",
            ),
            Self::NumbersAreTexts => (
                "numbers-are-texts",
                "Each answer is a number that is also an option's text, and was read as that text.".into(),
                "If they are positions, say so with --answers from-0 or --answers from-1.",
            ),
            Self::AnswersAdded => (
                "answers-added",
                "No answer matches any of its options, so each answer was added as one more option.".into(),
                "If the answers are meant to name options, write them exactly as the options are.",
            ),
            Self::PositionOrText { answer, taken } => {
                doubtful("position-or-text", answer, "could be an option's position or its text", taken)
            }
            Self::LabelWithOtherWords { answer, taken } => {
                doubtful("label-with-other-words", answer, "has an option's label, but other words", taken)
            }
            Self::NumberAmongTexts { answer, taken } => {
                doubtful("number-among-texts", answer, "is no option's text, as the file's other answers are", taken)
            }
            Self::AnswersDisagree => (
                "answers-disagree",
                "This question's answer is given twice, and the two differ. Its answer line was followed.".into(),
                "Remove the one that is wrong.",
            ),
            Self::LabelSkipped => ("label-skipped", "An option is missing before this one.".into(), CHECK_LABELS),
            Self::LabelRepeated => ("label-repeated", "This label is used twice.".into(), CHECK_LABELS),
            Self::OptionJoined(text) => {
                ("option-joined", format!("{} was read as the rest of the option above it.", quoted(text)), ONE_LINE)
            }
            Self::LinesJoined(count) => {
                ("lines-joined", format!("These {count} lines were read as one text."), ONE_LINE)
            }
            Self::OptionAsks(text) => (
                "option-asks",
                format!("{} reads like a question, but was taken as an option.", quoted(text)),
                ONE_LINE,
            ),
            Self::OptionCount { found, usual } => (
                "unusual-option-count",
                format!("This question has {found} options, where the others have {usual}."),
                ONE_LINE,
            ),
            Self::LineMissing(part) => (
                "line-missing",
                format!("A question's {part} line is missing here."),
                "Add the line, or leave a blank line in its place.",
            ),
            Self::SpareLine => (
                "spare-line",
                "This line was read as an explanation, though most questions have none.".into(),
                ONE_LINE,
            ),
            Self::TakenAsHeading(text) => {
                ("taken-as-heading", format!("{} was read as a heading.", quoted(text)), ONE_LINE)
            }
            Self::Glued(text) => (
                "lines-glued",
                format!("This line runs into {}, which was read as a line of its own.", quoted(text)),
                ONE_LINE,
            ),
            Self::PointsSkipped => (
                "points-skipped",
                "A number stands before each question's options. It was taken for points, and skipped.".into(),
                "The game doesn't use points, so those lines can go.",
            ),
            Self::TwoNumbers(which) => (
                "two-numbers",
                format!("Two lines of numbers could each be the answer. The {which} was taken, throughout."),
                "Check an answer or two. The game doesn't use points, so that line can go.",
            ),
            Self::SlashBreaks => (
                "slash-breaks",
                "This file uses “/” to break long lines, and was read so.".into(),
                "Long lines wrap by themselves, so these slashes can go.",
            ),
            Self::DollarsRemoved => (
                "dollars-removed",
                "The stars, digits and signs are wrapped in $…$, as if copied from a web page. \
                 The wrapping was removed."
                    .into(),
                "Remove the dollar signs, or copy the text again.",
            ),
            Self::RepeatedOption(text) => (
                "repeated-option",
                format!("The option {} appears twice.", quoted(text)),
                "Change one of them. Until then, if it is the answer, either counts as right.",
            ),
            Self::NeedsPicture => (
                "needs-picture",
                "This question seems to need a picture.".into(),
                "The game shows no pictures. Describe it in words, or remove the question.",
            ),
            Self::TooManyWarnings => (
                "too-many-warnings",
                "There are too many warnings to list from here on.".into(),
                "Mend the earlier ones, and try again.",
            ),
        };
        Problem::warning(code, message, hint)
    }
}
