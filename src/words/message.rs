//! What to say, before it is said in any language: an id and its data.
//!
//! In JSON it is `{"@":"question-count","count":3}`, or a plain string where the sentence is ready.

use std::{borrow::Cow, fmt};

use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde::ser::{SerializeMap, Serializer};
use serde::{Deserialize, Serialize};

use super::language;

/// The key of the id in JSON. No variable can have this name.
const ID: &str = "@";

type Name = Cow<'static, str>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Text that is shown as it stands, such as a sentence that the first release saved.
    Ready(String),
    /// The arguments are in the order of their names.
    Named { id: Name, arguments: Box<[(Name, Value)]> },
}

/// What a variable stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Number(i64),
    Message(Message),
    List(Vec<Value>),
}

impl Message {
    /// Use `message!`, whose ids are checked.
    #[doc(hidden)]
    #[inline(never)]
    pub fn new(id: &'static str) -> Self {
        Self::Named { id: Cow::Borrowed(id), arguments: Box::default() }
    }

    #[doc(hidden)]
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: Value) -> Self {
        if let Self::Named { arguments, .. } = &mut self {
            insert(arguments, name.into(), value);
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Ready(text) if text.is_empty())
    }

    /// Whether one of its arguments is this text.
    pub fn quotes(&self, text: &str) -> bool {
        let is_it = |value: &Value| matches!(value, Value::Message(Self::Ready(own)) if own == text);
        matches!(self, Self::Named { arguments, .. } if arguments.iter().any(|(_, value)| is_it(value)))
    }
}

fn insert(arguments: &mut Box<[(Name, Value)]>, name: Name, value: Value) {
    let mut grown = std::mem::take(arguments).into_vec();
    grown.reserve_exact(1);
    grown.insert(grown.partition_point(|(other, _)| *other < name), (name, value));
    *arguments = grown.into();
}

/// Says nothing.
impl Default for Message {
    fn default() -> Self {
        Self::Ready(String::new())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&language::sentence(self))
    }
}

impl From<Message> for String {
    #[inline(never)]
    fn from(message: Message) -> Self {
        language::sentence(&message)
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Value {
            fn from(number: $integer) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
from_integers!(u8, u16, u32, u64, usize, i32, i64);

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Message(Message::Ready(text))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        String::from(text).into()
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Into<Self>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl<T: Clone + Into<Self>> From<&T> for Value {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Ready(text) => serializer.serialize_str(text),
            Self::Named { id, arguments } => {
                let mut map = serializer.serialize_map(Some(1 + arguments.len()))?;
                map.serialize_entry(ID, id)?;
                for (name, value) in arguments {
                    map.serialize_entry(name, value)?;
                }
                map.end()
            }
        }
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::Message(message) => Ok(message),
            _ => Err(D::Error::custom("expected a message")),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

/// Does the work of `#[serde(untagged)]` in far fewer of the page's bytes.
struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a message")
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element()? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let (mut id, mut arguments) = (None, Box::default());
        while let Some(name) = map.next_key::<String>()? {
            if name == ID {
                id = Some(map.next_value::<String>()?);
            } else {
                insert(&mut arguments, name.into(), map.next_value()?);
            }
        }
        let id = id.ok_or_else(|| A::Error::missing_field(ID))?.into();
        Ok(Value::Message(Message::Named { id, arguments }))
    }
}
