//! A value in a record: what JSON can hold, and so also a table's cell, with the line where it starts.

use std::borrow::Cow;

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
    /// An item of a list that couldn't be parsed, and why.
    Broken(&'static str),
}

impl<'a> Value<'a> {
    /// Anything but a list or an object, as text.
    pub fn text(&self) -> Option<&str> {
        match &self.data {
            Data::Bool(truth) => Some(if *truth { "True" } else { "False" }),
            Data::Number(digits) => Some(digits),
            Data::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn list(&self) -> Option<&[Value<'a>]> {
        if let Data::List(items) = &self.data { Some(items) } else { None }
    }

    pub fn entries(&self) -> Option<&[Entry<'a>]> {
        if let Data::Object(entries) = &self.data { Some(entries) } else { None }
    }

    pub fn get(&self, key: &str) -> Option<&Value<'a>> {
        self.entries()?.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    pub fn is_empty(&self) -> bool {
        match &self.data {
            Data::Null => true,
            Data::Text(text) => text.trim().is_empty(),
            Data::List(items) => items.is_empty(),
            _ => false,
        }
    }
}
