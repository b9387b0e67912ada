//! Why a question is without a picture or a sound that its file gives it.

use super::Fault;
use crate::episode::{Problem, Unfit};
use crate::words::message;

#[derive(Clone, Debug, PartialEq)]
pub enum Absence {
    /// No file of this base name came with the quiz.
    Missing(String),
    OnTheWeb(String),
    Unfit(Unfit),
    /// A chart, a shape or a formula, which has no file.
    Drawn,
    /// A sound or a second picture in an option, or a picture in an item to be put in order.
    NoPlace,
}

impl Absence {
    /// Of the file that would mend it.
    pub fn name(&self) -> Option<&str> {
        if let Self::Missing(name) | Self::OnTheWeb(name) = self { Some(name) } else { None }
    }
}

impl Fault for Absence {
    fn problem(&self) -> Problem {
        let (message, hint) = match self {
            Self::Missing(name) => return Problem::missing_clip(name),
            Self::OnTheWeb(name) => (message!("problem-clip-on-web", name = name), message!("hint-clip-on-web")),
            Self::Unfit(why) => (why.message(), why.hint()),
            Self::Drawn => (message!("problem-clip-drawn"), message!("hint-clip-drawn")),
            Self::NoPlace => (message!("problem-clip-no-place"), message!("hint-clip-no-place")),
        };
        Problem::warning("needs-picture", message, hint)
    }
}
