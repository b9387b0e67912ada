//! What can go wrong in YAML's own syntax.

use crate::episode::Problem;
use crate::formats::fault::Fault;
use crate::formats::text::excerpt;
use crate::words::message;

pub enum YamlSlip {
    /// In the words of the library that parses it.
    Broken(String),
    NoDash,
    Anchor,
    NoName,
    NoValue,
    NameTwice(String),
    Comment(String),
    TooManyCommas,
}

impl Fault for YamlSlip {
    fn problem(&self) -> Problem {
        let use_quotes = message!("hint-yaml");
        let message = match self {
            Self::Broken(reason) => message!("problem-yaml", reason = reason),
            Self::NoDash => message!("problem-yaml-dash"),
            Self::Anchor => message!("problem-yaml-anchor"),
            Self::NoName => message!("problem-yaml-name"),
            Self::NoValue => message!("problem-yaml-value"),
            Self::NameTwice(name) => message!("problem-yaml-twice", name = excerpt(name)),
            Self::Comment(text) => {
                return Problem::warning(
                    "yaml-comment",
                    message!("problem-yaml-comment", text = excerpt(text)),
                    use_quotes,
                );
            }
            Self::TooManyCommas => {
                return Problem::error("too-many-values", message!("problem-yaml-commas"), message!("hint-split"));
            }
        };
        Problem::error("broken-yaml", message, use_quotes)
    }
}
