//! An episode on its way from the worker: its questions as JSON, and a summary of them.
//!
//! The summary is enough to list it, save it and show its screen. So the page parses a long episode only once a
//! question is wanted, and never writes again what the worker has just written.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::value::RawValue;

use super::{Episode, Json, Question, Staging};

/// Each field is what the method of `Episode` with that name gives.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Summary {
    pub count: usize,
    pub count_of_four: usize,
    pub fingerprint: u64,
    pub is_plain: bool,
    pub is_predictable: bool,
    pub prompt_hashes: Vec<u32>,
}

#[derive(Debug)]
pub(super) struct Questions {
    list: OnceLock<Vec<Question>>,
    packed: Option<(Box<RawValue>, Summary)>,
}

impl Questions {
    pub fn new(list: Vec<Question>) -> Self {
        Self { list: list.into(), packed: None }
    }

    pub fn list(&self) -> &[Question] {
        // Only `serialize` below writes that JSON, from questions that were valid.
        let parse = || serde_json::from_str(self.packed.as_ref()?.0.get()).ok();
        self.list.get_or_init(|| parse().unwrap_or_default())
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.packed.as_ref().map(|(_, summary)| summary)
    }
}

impl PartialEq for Questions {
    fn eq(&self, other: &Self) -> bool {
        self.list() == other.list()
    }
}

impl Serialize for Questions {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match &self.packed {
            Some((json, _)) => json.serialize(out),
            None => self.list().serialize(out),
        }
    }
}

/// For `#[serde(with)]`, on what a worker sends and on nothing that a person could have changed.
pub fn serialize<S: Serializer>(episode: &Option<Episode>, out: S) -> Result<S::Ok, S::Error> {
    let summary = |episode: &Episode| Summary {
        count: episode.count(),
        count_of_four: episode.count_of_four(),
        fingerprint: episode.fingerprint().0,
        is_plain: episode.is_plain(),
        is_predictable: episode.is_predictable(),
        prompt_hashes: episode.prompt_hashes(),
    };
    episode.as_ref().map(|episode| (episode, summary(episode))).serialize(out)
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Episode>, D::Error> {
    let Some((json, summary)) = Option::<(Json<Box<RawValue>>, Summary)>::deserialize(from)? else { return Ok(None) };
    let Json { title, language, mode, shuffle, ladder, questions, media, alt, .. } = json;
    Ok(Some(Episode {
        title,
        staging: Staging { mode, shuffle, ladder, language },
        questions: Arc::new(Questions { list: OnceLock::new(), packed: Some((questions, summary)) }),
        media: (media, alt).try_into().map_err(D::Error::custom)?,
    }))
}
