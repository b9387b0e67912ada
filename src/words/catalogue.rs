//! One language's messages, with all of Fluent's syntax already worked out, so that the page needs no parser.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Catalogue {
    /// As a tag: "en".
    pub(super) language: String,
    /// In the order of their ids.
    pub(super) messages: Vec<(String, Pattern)>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Pattern {
    Text(String),
    Variable(Variable),
    Sequence(Vec<Pattern>),
}

/// A variable that is shown or, if it has variants, chooses among them.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Variable {
    #[serde(rename = "$")]
    pub name: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ungrouped: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ordinal: bool,
    /// Each key is a number, a word or a plural category. The last variant is the default.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub variants: Vec<(String, Pattern)>,
}

impl Catalogue {
    pub(super) fn pattern(&self, id: &str) -> Option<&Pattern> {
        let index = self.messages.binary_search_by(|(own, _)| own.as_str().cmp(id)).ok()?;
        self.messages.get(index).map(|(_, pattern)| pattern)
    }

    /// Takes out the messages whose ids don't pass the test.
    pub fn split_off_unless(&mut self, stays: impl Fn(&str) -> bool) -> Self {
        let messages = self.messages.extract_if(.., |(id, _)| !stays(id)).collect();
        Self { language: self.language.clone(), messages }
    }

    pub fn add(&mut self, other: Self) {
        for message in other.messages {
            self.messages.insert(self.messages.partition_point(|(id, _)| *id < message.0), message);
        }
    }

    /// Each message's id, with the names of its variables in order.
    pub fn messages(&self) -> impl Iterator<Item = (&str, Vec<&str>)> {
        self.messages.iter().map(|(id, pattern)| {
            let mut names = pattern.variables();
            names.sort_unstable();
            names.dedup();
            (id.as_str(), names)
        })
    }
}

impl Pattern {
    fn variables(&self) -> Vec<&str> {
        match self {
            Self::Text(_) => Vec::new(),
            Self::Variable(Variable { name, variants, .. }) => {
                variants.iter().flat_map(|(_, variant)| variant.variables()).chain([name.as_str()]).collect()
            }
            Self::Sequence(parts) => parts.iter().flat_map(Self::variables).collect(),
        }
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PatternVisitor)
    }
}

/// Does the work of `#[serde(untagged)]` in far fewer of the page's bytes.
struct PatternVisitor;

impl<'de> Visitor<'de> for PatternVisitor {
    type Value = Pattern;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a message")
    }

    fn visit_str<E>(self, text: &str) -> Result<Pattern, E> {
        Ok(Pattern::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Pattern, A::Error> {
        let mut parts = Vec::new();
        while let Some(part) = sequence.next_element()? {
            parts.push(part);
        }
        Ok(Pattern::Sequence(parts))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Pattern, A::Error> {
        Variable::deserialize(MapAccessDeserializer::new(map)).map(Pattern::Variable)
    }
}
