//! A question. Loose `Fields` become a `Question` only if it can be played.

use std::{ops::Deref, sync::Arc};

use serde::{Deserialize, Serialize};

use super::kinds::{Choice, Kind, Match, Options, Order, Several, Typed};
use super::{Difficulty, Fields, Fingerprint, Flaw, KindName};

/// Parts that can be read but no longer changed. Clones are cheap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Question(Arc<Parts>);

#[derive(Clone, Debug, PartialEq)]
pub struct Parts {
    pub category: String,
    pub prompt: String,
    /// The ids of the prompt's pictures and sounds.
    pub media: Vec<String>,
    pub kind: Kind,
    pub explanation: String,
    pub difficulty: Option<Difficulty>,
    pub prize: Option<u64>,
}

impl TryFrom<Fields> for Question {
    type Error = Flaw;

    fn try_from(fields: Fields) -> Result<Self, Flaw> {
        let Fields { category, prompt, media, explanation, difficulty, prize, .. } = fields;
        if prompt.trim().is_empty() {
            return Err(Flaw::NoPrompt);
        }
        let options = || Options::new(fields.options, fields.option_media);
        let kind = match fields.kind {
            KindName::Choice => Kind::Choice(Choice::new(options()?, &fields.answer)?),
            KindName::Several => Kind::Several(Several::new(options()?, fields.answers)?),
            KindName::Typed => Kind::Typed(Typed::new(fields.answers, fields.within)?),
            KindName::Order => Kind::Order(Order::new(fields.answers)?),
            KindName::Match => Kind::Match(Match::new(fields.pairs)?),
        };
        Ok(Self(Arc::new(Parts { category, prompt, media, kind, explanation, difficulty, prize })))
    }
}

impl From<Question> for Fields {
    fn from(question: Question) -> Self {
        question.fields()
    }
}

impl Deref for Question {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl Question {
    pub fn fields(&self) -> Fields {
        let mut fields = Fields {
            kind: self.kind.name(),
            category: self.category.clone(),
            prompt: self.prompt.clone(),
            media: self.media.clone(),
            options: self.options().into(),
            option_media: self.kind.options().map(|options| options.pictures().into()).unwrap_or_default(),
            explanation: self.explanation.clone(),
            difficulty: self.difficulty,
            prize: self.prize,
            ..Fields::default()
        };
        match &self.kind {
            Kind::Choice(choice) => fields.answer = choice.answer().into(),
            Kind::Several(several) => fields.answers = several.answers().into(),
            Kind::Typed(typed) => (fields.answers, fields.within) = (typed.answers().into(), typed.within()),
            Kind::Order(order) => fields.answers = order.items().into(),
            Kind::Match(pairs) => fields.pairs = pairs.pairs().into(),
        }
        fields
    }

    /// Empty for a kind that has none.
    pub fn options(&self) -> &[String] {
        self.kind.options().map_or(&[], Options::texts)
    }

    /// Whether this option is the right one, or one of several.
    pub fn is_right(&self, option: usize) -> bool {
        match &self.kind {
            Kind::Choice(choice) => choice.is_right(option),
            Kind::Several(several) => several.includes(option),
            Kind::Typed(_) | Kind::Order(_) | Kind::Match(_) => false,
        }
    }

    pub fn choice(&self) -> Option<&Choice> {
        if let Kind::Choice(choice) = &self.kind { Some(choice) } else { None }
    }

    /// `None` unless it is a choice of one.
    pub fn right_option(&self) -> Option<usize> {
        self.choice().map(Choice::right)
    }

    /// A choice among four options, of which at least two are wrong, as 50-50 needs.
    pub fn is_one_of_four(&self) -> bool {
        let has_four = self.choice().is_some() && self.options().len() == 4;
        has_four && (0..4).filter(|&option| !self.is_right(option)).count() >= 2
    }

    pub fn media_ids(&self) -> impl Iterator<Item = &String> {
        self.media.iter().chain(self.kind.options().into_iter().flat_map(Options::pictures).flatten())
    }

    /// Whether version 1 of our JSON holds all of it.
    pub fn is_plain(&self) -> bool {
        self.choice().is_some() && self.media_ids().next().is_none()
    }

    /// The same question with its options in another order, if `order` names each of them once.
    pub fn reordered(&self, order: &[usize]) -> Option<Self> {
        let fields = self.fields();
        let options = super::kinds::arranged(&fields.options, order)?;
        let option_media = super::kinds::arranged(&fields.option_media, order).unwrap_or_default();
        Fields { options, option_media, ..fields }.try_into().ok()
    }

    /// Hashes what is asked, whatever order the options are in.
    pub fn fingerprint(&self) -> Fingerprint {
        let asked = self.hash_without_options(Fingerprint::EMPTY);
        let each = self.options().iter().chain(self.media_ids()).map(|part| asked.with(part).0);
        each.reduce(u64::wrapping_add).map_or(asked, Fingerprint)
    }

    pub(super) fn hash_without_options(&self, hash: Fingerprint) -> Fingerprint {
        let hash = hash.with(&self.prompt);
        let with_all = |texts: &[String]| texts.iter().fold(hash, |hash, text| hash.with(text));
        match &self.kind {
            Kind::Choice(choice) => hash.with(choice.answer()),
            Kind::Several(several) => with_all(several.answers()),
            Kind::Typed(typed) => with_all(typed.answers()),
            Kind::Order(order) => with_all(order.items()),
            Kind::Match(pairs) => pairs.pairs().iter().fold(hash, |hash, (left, right)| hash.with(left).with(right)),
        }
    }
}
