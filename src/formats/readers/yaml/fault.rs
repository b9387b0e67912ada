//! What can go wrong in YAML's own syntax.

use crate::episode::Problem;
use crate::formats::fault::Fault;
use crate::formats::text::quoted;

pub enum YamlSlip {
    Broken(String),
    Comment(String),
    TooManyCommas,
}

impl Fault for YamlSlip {
    fn problem(&self) -> Problem {
        const USE_QUOTES: &str =
            "Check the indent, and put quotes around text that has “: ” or “ #” in it or starts with a sign.";
        match self {
            Self::Broken(why) => Problem::error("broken-yaml", format!("The YAML is broken here: {why}."), USE_QUOTES),
            Self::Comment(text) => Problem::warning(
                "yaml-comment",
                format!("{} is a comment in YAML, and was skipped.", quoted(text)),
                USE_QUOTES,
            ),
            Self::TooManyCommas => Problem::error(
                "too-many-values",
                "This YAML holds more than 200,000 commas and brackets in one item.",
                "Split it into smaller files.",
            ),
        }
    }
}
