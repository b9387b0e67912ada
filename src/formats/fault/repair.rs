//! What was read with a repair or a guess, which the author may want to check.

use super::Fault;
use crate::episode::Problem;
use crate::formats::text::excerpt;
use crate::words::message;

#[derive(Clone, Debug, PartialEq)]
pub enum Repair {
    EncodingGuessed(&'static str),
    BytesReplaced(&'static str),
    StrayBytes,
    TooManyColumns,
    Skipped(String),
    PageHeader(String),
    MarkInferred(Look),
    LoneMark(Look),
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
    TakenAsCards,
    TakenAsSpellings,
    TakenAsPairs,
    TypedAmongChoices,
    SeveralMarked,
    LabelSkipped,
    LabelRepeated,
    OptionJoined(String),
    LinesJoined(usize),
    OptionAsks(String),
    OptionCount {
        found: usize,
        usual: usize,
    },
    CategoryMissing,
    ExplanationMissing,
    SpareLine,
    TakenAsHeading(String),
    Glued(String),
    PointsSkipped,
    FirstOfTwoNumbers,
    SecondOfTwoNumbers,
    SlashBreaks,
    DollarsRemoved,
    RepeatedOption(String),
    NeedsPicture,
    PictureInExplanation,
    /// The name of another quiz file in the same archive.
    OtherQuiz(String),
    TooManyWarnings,
}

/// What sets an option apart.
#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Sign(String),
    Star,
    Highlight,
    Colour,
    Bold,
    Underline,
    Italic,
}

impl Look {
    /// The catalogue's key for it, and the sign if it is one.
    fn variant(&self) -> (&'static str, &str) {
        match self {
            Self::Sign(sign) => ("sign", sign),
            Self::Star => ("star", ""),
            Self::Highlight => ("highlight", ""),
            Self::Colour => ("colour", ""),
            Self::Bold => ("bold", ""),
            Self::Underline => ("underline", ""),
            Self::Italic => ("italic", ""),
        }
    }
}

impl Fault for Repair {
    fn problem(&self) -> Problem {
        let (code, message, hint) = match self {
            Self::EncodingGuessed(name) => {
                ("encoding-guessed", message!("problem-guessed", encoding = name), message!("hint-utf8"))
            }
            Self::BytesReplaced(name) => {
                ("bytes-replaced", message!("problem-bytes", encoding = name), message!("hint-utf8"))
            }
            Self::StrayBytes => ("stray-bytes", message!("problem-stray-bytes"), message!("hint-utf8")),
            Self::TooManyColumns => ("too-many-columns", message!("problem-columns"), message!("hint-columns")),
            Self::Skipped(text) => {
                ("skipped-text", message!("problem-skipped", text = excerpt(text)), message!("hint-skipped"))
            }
            Self::PageHeader(text) => {
                ("page-header", message!("problem-page-header", text = excerpt(text)), message!("hint-page-header"))
            }
            Self::MarkInferred(look) => {
                let (look, sign) = look.variant();
                ("mark-inferred", message!("problem-mark", look = look, sign = sign), message!("hint-star"))
            }
            Self::LoneMark(look) => {
                let (look, sign) = look.variant();
                ("lone-mark", message!("problem-lone-mark", look = look, sign = sign), message!("hint-star"))
            }
            Self::AnswerInBrackets => ("answer-in-brackets", message!("problem-in-brackets"), message!("hint-star")),
            Self::AnswerBeforeOptions => {
                ("answer-before-options", message!("problem-answer-first"), message!("hint-star"))
            }
            Self::CountsFromZero => ("counts-from-zero", message!("problem-from-zero"), message!("hint-from-zero")),
            Self::NumbersAreTexts => {
                ("numbers-are-texts", message!("problem-numbers-are-texts"), message!("hint-flag-positions"))
            }
            Self::AnswersAdded => ("answers-added", message!("problem-answers-added"), message!("hint-answers-added")),
            Self::PositionOrText { answer, taken } => (
                "position-or-text",
                message!("problem-position-or-text", answer = excerpt(answer), option = excerpt(taken)),
                message!("hint-letter"),
            ),
            Self::LabelWithOtherWords { answer, taken } => (
                "label-with-other-words",
                message!("problem-other-words", answer = excerpt(answer), option = excerpt(taken)),
                message!("hint-letter"),
            ),
            Self::NumberAmongTexts { answer, taken } => (
                "number-among-texts",
                message!("problem-lone-number", answer = excerpt(answer), option = excerpt(taken)),
                message!("hint-letter"),
            ),
            Self::AnswersDisagree => ("answers-disagree", message!("problem-disagree"), message!("hint-disagree")),
            Self::TakenAsCards => ("taken-as-cards", message!("problem-as-cards"), message!("hint-as-cards")),
            Self::TakenAsSpellings => {
                ("taken-as-spellings", message!("problem-as-spellings"), message!("hint-as-spellings"))
            }
            Self::TakenAsPairs => ("taken-as-pairs", message!("problem-as-pairs"), message!("hint-as-pairs")),
            Self::TypedAmongChoices => ("taken-as-typed", message!("problem-as-typed"), message!("hint-as-typed")),
            Self::SeveralMarked => {
                ("several-marked", message!("problem-several-marked"), message!("hint-several-marked"))
            }
            Self::LabelSkipped => ("label-skipped", message!("problem-label-skipped"), message!("hint-labels")),
            Self::LabelRepeated => ("label-repeated", message!("problem-label-repeated"), message!("hint-labels")),
            Self::OptionJoined(text) => {
                ("option-joined", message!("problem-option-joined", text = excerpt(text)), message!("hint-one-line"))
            }
            Self::LinesJoined(count) => {
                ("lines-joined", message!("problem-lines-joined", count = count), message!("hint-one-line"))
            }
            Self::OptionAsks(text) => {
                ("option-asks", message!("problem-option-asks", text = excerpt(text)), message!("hint-one-line"))
            }
            Self::OptionCount { found, usual } => (
                "unusual-option-count",
                message!("problem-option-count", found = found, usual = usual),
                message!("hint-one-line"),
            ),
            Self::CategoryMissing => ("line-missing", message!("problem-no-category"), message!("hint-add-line")),
            Self::ExplanationMissing => ("line-missing", message!("problem-no-explanation"), message!("hint-add-line")),
            Self::SpareLine => ("spare-line", message!("problem-spare-line"), message!("hint-one-line")),
            Self::TakenAsHeading(text) => {
                ("taken-as-heading", message!("problem-heading", text = excerpt(text)), message!("hint-one-line"))
            }
            Self::Glued(text) => {
                ("lines-glued", message!("problem-glued", text = excerpt(text)), message!("hint-one-line"))
            }
            Self::PointsSkipped => ("points-skipped", message!("problem-points"), message!("hint-points")),
            Self::FirstOfTwoNumbers => ("two-numbers", message!("problem-first-number"), message!("hint-two-numbers")),
            Self::SecondOfTwoNumbers => {
                ("two-numbers", message!("problem-second-number"), message!("hint-two-numbers"))
            }
            Self::SlashBreaks => ("slash-breaks", message!("problem-slashes"), message!("hint-slashes")),
            Self::DollarsRemoved => ("dollars-removed", message!("problem-dollars"), message!("hint-dollars")),
            Self::RepeatedOption(text) => (
                "repeated-option",
                message!("problem-repeated-option", text = excerpt(text)),
                message!("hint-repeated-option"),
            ),
            Self::NeedsPicture => ("needs-picture", message!("problem-needs-picture"), message!("hint-needs-picture")),
            Self::PictureInExplanation => {
                ("skipped-picture", message!("problem-clip-explains"), message!("hint-clip-explains"))
            }
            Self::OtherQuiz(name) => {
                ("skipped-file", message!("problem-other-quiz", name = name), message!("hint-other-quiz"))
            }
            Self::TooManyWarnings => {
                ("too-many-warnings", message!("problem-many-warnings"), message!("hint-many-warnings"))
            }
        };
        Problem::warning(code, message, hint)
    }
}
