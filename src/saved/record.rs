//! A record as text: `{"v":2,"data":…}`. A release reads only the versions that it knows.

use serde::{Serialize, de::DeserializeOwned};

/// A kind of record. Its `KIND` is part of its key.
pub trait Record: Serialize + DeserializeOwned {
    const KIND: &'static str;
}

fn opening(version: u32) -> String {
    format!(r#"{{"v":{version},"data":"#)
}

pub fn to_text(version: u32, record: &impl Record) -> String {
    let mut bytes = opening(version).into_bytes();
    // Writing to memory can't fail, and no record has a key that isn't text.
    serde_json::to_writer(&mut bytes, record).ok();
    bytes.push(b'}');
    String::from_utf8(bytes).unwrap_or_default()
}

pub fn from_text<R: Record>(version: u32, text: &str) -> Option<R> {
    serde_json::from_str(text.strip_prefix(&opening(version))?.strip_suffix('}')?).ok()
}
