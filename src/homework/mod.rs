//! Homework with no server. A `Homework` goes to the pupils with no answers in it, a `HandIn` comes back with no score,
//! and the teacher's browser, which alone has the key, does the marking.

mod class;
mod hand_in;
mod marking;
mod seal;
mod sitting;
mod table;

use serde::{Deserialize, Serialize};

use crate::episode::notation::{Span, spans};
use crate::episode::{Episode, Media};
use crate::game::exam::{Blank, Form, Terms};
use crate::link::{self, BadLink};

pub use class::{Class, Ruling};
pub use hand_in::{About, Found, HandIn, ResultLink};
pub use marking::{Given, MarkedQuestion, MarkedResult, Marking, Standing};
pub use seal::{Sealed, described_answers};
pub use sitting::{LONGEST_NAME, Sitting, Work};
pub use table::table;

pub const LINK_VERSION: u32 = 1;

/// All that a pupil gets. Its serde form is what a homework link holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    /// Random, since an episode's own id is a hash of its answers.
    pub id: String,
    pub title: String,
    pub terms: Terms,
    /// Where its results go. Only a downloaded game needs to be told.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub site: String,
    /// What `Sealed::fingerprint` gives for its questions.
    pub fingerprint: u32,
    pub questions: Vec<Blank>,
    #[serde(default, skip_serializing_if = "Media::is_empty")]
    pub media: Media,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_dollar_maths: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl Homework {
    pub fn new(id: String, episode: &Episode, terms: Terms) -> Self {
        let sealed = Sealed::new(episode);
        Self {
            id,
            title: episode.title.clone(),
            terms,
            site: String::new(),
            fingerprint: sealed.fingerprint(),
            questions: sealed.questions.into_iter().map(|question| question.blank).collect(),
            media: sealed.media,
            language: episode.staging.language.clone(),
            has_dollar_maths: episode.has_dollar_maths(),
        }
    }

    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok().filter(|homework: &Self| !homework.questions.is_empty() && is_id(&homework.id))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// From the `VERSION/DATA` of its link.
    pub fn unpack(link: &str) -> Result<Self, BadLink> {
        Self::from_json(&link::unsqueeze(link, LINK_VERSION)?).ok_or(BadLink::CutShort)
    }

    /// How many questions each pupil gets.
    pub fn length(&self) -> usize {
        self.terms.length.unwrap_or(usize::MAX).clamp(1, crate::game::exam::MOST_QUESTIONS).min(self.questions.len())
    }

    pub fn has_maths(&self) -> bool {
        let texts = self.questions.iter().flat_map(|blank| {
            let items = if let Form::Match { items, .. } = &blank.form { items.as_slice() } else { &[] };
            [&blank.prompt].into_iter().chain(blank.choices()).chain(items)
        });
        texts.flat_map(|text| spans(text, self.has_dollar_maths)).any(|span| matches!(span, Span::Maths { .. }))
    }
}

/// It goes into keys and addresses as it is.
fn is_id(id: &str) -> bool {
    (1..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
