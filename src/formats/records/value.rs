//! A value in a record: what JSON can hold, and so also a table's cell, with the line where it starts.

use std::borrow::Cow;

use crate::formats::text::trim;
use crate::formats::vocabulary::truth;

pub const MOST_LEVELS: usize = 64;
/// Thirty for each of the most questions that an episode can have. More would only fill the memory.
pub const MOST_VALUES: u32 = 3_000_000;

pub type Entry<'a> = (Cow<'a, str>, Value<'a>);

#[derive(Clone, Debug, PartialEq)]
pub struct Value<'a> {
    pub line: u32,
    pub data: Data<'a>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Data<'a> {
    Null,
    Bool(bool),
    /// As it was written, so that "1.50" stays an option's text.
    Number(&'a str),
    Text(Cow<'a, str>),
    List(Vec<Value<'a>>),
    Object(Vec<Entry<'a>>),
    /// JSON that couldn't be parsed, and why.
    Broken(Syntax),
}

/// What is wrong with some JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    CutShort,
    NotOneObject,
    TooLarge,
    NoValue,
    NoColon,
    NoComma,
    NoName,
    NoClosingQuote,
}

impl<'a> Value<'a> {
    pub fn of(text: impl Into<Cow<'a, str>>, line: u32) -> Self {
        Self { line, data: Data::Text(text.into()) }
    }

    /// Anything but a list or an object, as text.
    pub fn text(&self) -> Option<&str> {
        match &self.data {
            Data::Bool(truth) => Some(if *truth { "True" } else { "False" }),
            Data::Number(digits) => Some(digits),
            Data::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Also where it is wrapped: `{"text": "Why?"}` or `["Why?"]`.
    pub fn inner_text(&self) -> Option<&str> {
        match &self.data {
            Data::List(items) if items.len() == 1 => items.first()?.text(),
            Data::Object(_) => ["text", "name", "title", "en"].iter().find_map(|key| self.get(key)?.text()),
            _ => self.text(),
        }
    }

    pub fn list(&self) -> Option<&[Value<'a>]> {
        if let Data::List(items) = &self.data { Some(items) } else { None }
    }

    pub fn entries(&self) -> Option<&[Entry<'a>]> {
        if let Data::Object(entries) = &self.data { Some(entries) } else { None }
    }

    /// The values of a list or an object.
    pub fn children(&self) -> impl Iterator<Item = &Value<'a>> + Clone {
        self.list().unwrap_or_default().iter().chain(self.entries().unwrap_or_default().iter().map(|(_, value)| value))
    }

    pub fn get(&self, key: &str) -> Option<&Value<'a>> {
        self.entries()?.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// The first that `find` gives for this value or any within it.
    pub fn search<'v, T>(&'v self, find: &impl Fn(&'v Self) -> Option<T>) -> Option<T> {
        find(self).or_else(|| self.children().find_map(|child| child.search(find)))
    }

    pub fn is_empty(&self) -> bool {
        match &self.data {
            Data::Null => true,
            Data::Text(text) => trim(text).is_empty(),
            Data::List(items) => items.is_empty(),
            _ => false,
        }
    }

    /// A yes or a no. An empty cell is a no.
    pub fn flag(&self) -> Option<bool> {
        let text = trim(self.text()?);
        let is_any = |words: &[&str]| words.iter().any(|word| text.eq_ignore_ascii_case(word));
        let is_set = is_any(&["1", "yes", "y", "x", "correct"]);
        (is_set || is_any(&["", "0", "no", "n", "incorrect"])).then_some(is_set).or_else(|| truth(text))
    }

    pub fn is_set(&self) -> bool {
        self.flag() == Some(true)
    }
}
