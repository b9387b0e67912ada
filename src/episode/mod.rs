//! An episode, valid by construction, and what is said about the file it came from.
//! Its serde form is our own JSON: the one format that the page, storage, links and backups know.

mod clip_file;
mod deck;
mod editable;
mod fields;
mod file;
mod hash;
pub mod kinds;
mod ladder;
mod media;
mod missing;
pub mod notation;
pub mod packed;
mod problem;
mod question;
mod report;
mod summary;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::words::{Message, message};

pub use clip_file::{Header, MOST_CLIP_BYTES, MOST_MEDIA_BYTES, MOST_PIXELS, Unfit, bytes_of};
pub use deck::{Card, Deck, Lack, Leftovers, Row};
pub use editable::Editable;
pub use fields::{Difficulty, Fields, Flaw, KindName, Unfinished};
pub use file::{PDF_HEADER_BYTES, Target, Written, is_pdf};
pub use hash::Fingerprint;
pub use kinds::{Kind, MOST_ITEMS, MOST_OPTIONS};
pub use ladder::{Currency, Ladder, LadderFlaw, OwnLadder};
use media::Texts;
pub use media::{Clip, Media};
pub use missing::{Missing, Owner, base_name, file_id, file_ids, is_clip_name, is_web_address};
use packed::Questions;
pub use problem::{Problem, Severity};
pub use question::Question;
pub use report::{Answers, Choices, Doubt, Example, Group, Report, WayToRead};

/// The latest. An episode is written in the first that holds it.
pub const JSON_VERSION: u32 = 2;
pub const MOST_QUESTIONS: usize = 100_000;
pub const MOST_FILE_BYTES: usize = 20 * 1024 * 1024;
/// With all the pictures and sounds that an episode can have, in base64.
pub const MOST_FILE_BYTES_WITH_MEDIA: usize = MOST_FILE_BYTES + MOST_MEDIA_BYTES / 3 * 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Classic,
    Crorepati,
    Practice,
    Party,
    Exam,
}

impl Mode {
    pub const ALL: [Self; 5] = [Self::Classic, Self::Crorepati, Self::Practice, Self::Party, Self::Exam];

    /// As a file writes it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Crorepati => "crorepati",
            Self::Practice => "practice",
            Self::Party => "party",
            Self::Exam => "exam",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Classic => message!("mode-classic"),
            Self::Crorepati => message!("mode-crorepati"),
            Self::Practice => message!("mode-practice"),
            Self::Party => message!("mode-party"),
            Self::Exam => message!("mode-exam"),
        }
    }
}

/// How an episode asks to be played. The player can overrule it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Staging {
    pub mode: Option<Mode>,
    pub shuffle: bool,
    pub ladder: Option<OwnLadder>,
    /// Of its text, as a BCP 47 tag.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

/// Whether it has the shape of one: "hi", "es-419".
pub fn is_language_tag(text: &str) -> bool {
    let mut parts = text.split('-');
    parts.next().is_some_and(|first| (2..=3).contains(&first.len()) && first.bytes().all(|it| it.is_ascii_alphabetic()))
        && parts.all(|part| (1..=8).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_alphanumeric()))
}

/// Whatever their regions.
pub fn is_same_language(one: &str, other: &str) -> bool {
    one.split('-').next().zip(other.split('-').next()).is_some_and(|(one, other)| one.eq_ignore_ascii_case(other))
}

/// A title, at least one question, and just the pictures and sounds that they name. Clones share the questions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Json<Vec<Question>>", into = "Json<Arc<Questions>>")]
pub struct Episode {
    pub title: String,
    pub staging: Staging,
    questions: Arc<Questions>,
    media: Media,
}

impl Episode {
    pub fn new(title: String, staging: Staging, questions: Vec<Question>) -> Option<Self> {
        Self::with_media(title, staging, questions, &Media::default())
    }

    /// `None` also if a question names a clip that isn't among `media`.
    pub fn with_media(title: String, staging: Staging, questions: Vec<Question>, media: &Media) -> Option<Self> {
        let ids = || questions.iter().flat_map(Question::media_ids);
        let is_whole = !questions.is_empty() && ids().all(|id| media.get(id).is_some());
        let media = is_whole.then(|| media.only(&mut ids()))?;
        Some(Self { title, staging, questions: Arc::new(Questions::new(questions)), media })
    }

    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn questions(&self) -> &[Question] {
        self.questions.list()
    }

    pub fn media(&self) -> &Media {
        &self.media
    }

    /// The first version of our JSON that holds all of it, so that it opens in as many releases as it can.
    pub fn version(&self) -> u32 {
        if self.staging.mode != Some(Mode::Exam) && self.is_plain() { 1 } else { JSON_VERSION }
    }

    pub fn needs_shuffling(&self) -> bool {
        self.staging.shuffle || self.is_predictable()
    }

    pub fn categories(&self) -> Vec<(&str, Vec<usize>)> {
        // Past this many, they are no longer something to choose from.
        const MOST: usize = 60;
        by_category(&mut self.questions().iter().map(|question| question.category.as_str()), MOST)
    }
}

/// From each question's category: each category, in order of first appearance, with the positions of its questions.
/// More than the `most` count as one, which keeps the search short.
pub fn by_category<'a>(
    categories: &mut dyn ExactSizeIterator<Item = &'a str>,
    most: usize,
) -> Vec<(&'a str, Vec<usize>)> {
    let (count, mut found) = (categories.len(), Vec::<(&str, Vec<usize>)>::new());
    for (position, category) in categories.enumerate() {
        match found.iter_mut().find(|(name, _)| *name == category) {
            Some((_, positions)) => positions.push(position),
            None => found.push((category, vec![position])),
        }
        if found.len() > most {
            return vec![("", (0..count).collect())];
        }
    }
    found
}

#[derive(Serialize, Deserialize)]
struct Json<Questions> {
    trivia: u32,
    title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<Mode>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shuffle: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    ladder: Option<OwnLadder>,
    questions: Questions,
    #[serde(default, skip_serializing_if = "Texts::is_empty")]
    media: Texts,
    #[serde(default, skip_serializing_if = "Texts::is_empty")]
    alt: Texts,
}

impl From<Episode> for Json<Arc<Questions>> {
    fn from(episode: Episode) -> Self {
        let trivia = episode.version();
        let Episode { title, staging: Staging { mode, shuffle, ladder, language }, questions, media } = episode;
        let (media, alt) = media.into();
        Self { trivia, title, language, mode, shuffle, ladder, questions, media, alt }
    }
}

impl TryFrom<Json<Vec<Question>>> for Episode {
    type Error = &'static str;

    fn try_from(
        Json { trivia, title, language, mode, shuffle, ladder, questions, media, alt }: Json<Vec<Question>>,
    ) -> Result<Self, Self::Error> {
        let is_known = (1..=JSON_VERSION).contains(&trivia) && ladder.as_ref().is_none_or(|own| own.flaw().is_none());
        let episode =
            Self::with_media(title, Staging { mode, shuffle, ladder, language }, questions, &(media, alt).try_into()?);
        episode.filter(|_| is_known).ok_or("not an episode that this release can play")
    }
}
