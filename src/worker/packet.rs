//! How a request or a reply crosses between threads: as JSON, with its one long text beside it and not escaped.

use std::mem::take;

use serde::{Serialize, de::DeserializeOwned};

use crate::episode::Editable;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Packet {
    pub json: String,
    /// A long text in UTF-8, or a file's bytes.
    pub body: Vec<u8>,
}

pub trait Sendable: Serialize + DeserializeOwned {
    /// The field that travels as the packet's body.
    fn long_text(&mut self) -> Option<&mut String> {
        None
    }

    fn pack(mut self) -> Packet {
        let body = self.long_text().map(take).unwrap_or_default().into_bytes();
        Packet { json: serde_json::to_string(&self).unwrap_or_default(), body }
    }

    fn unpack(Packet { json, body }: Packet) -> Option<Self> {
        let mut value: Self = serde_json::from_str(&json).ok()?;
        if let Some(text) = value.long_text() {
            *text = String::from_utf8(body).ok()?;
        }
        Some(value)
    }
}

impl Sendable for () {}

impl<T: Sendable> Sendable for Option<T> {
    fn long_text(&mut self) -> Option<&mut String> {
        self.as_mut()?.long_text()
    }
}

impl Sendable for Editable {
    fn long_text(&mut self) -> Option<&mut String> {
        Some(&mut self.text)
    }
}
