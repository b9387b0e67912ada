//! Dealing: from an episode and the player's choices to the questions of one game.
//! All that is random about the questions is decided here, so a saved deal never depends on a seed.

use serde::{Deserialize, Serialize};

use super::{Chance, Memory, card_id, crorepati, exam, party, practice, shuffle};
use crate::episode::{Currency, Episode, Media, Mode, OwnLadder, Question};
use crate::words::{Message, message, t};

/// What the player chose on the episode screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub mode: Mode,
    pub random_order: bool,
    pub shuffle_options: bool,
    pub length: Option<usize>,
    pub skipped_categories: Vec<String>,
    /// For each question.
    pub seconds: Option<u32>,
    /// For the whole of an exam.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<u32>,
    /// A percentage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pass_mark: Option<u8>,
    pub currency: Option<Currency>,
    pub poll: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub switch: bool,
    pub style: party::Style,
    /// A team without a name has a blank one. `team_name` is what to show.
    pub teams: Vec<String>,
    #[serde(skip_serializing_if = "party::Night::is_usual")]
    pub night: party::Night,
}

impl Setup {
    pub fn for_episode(episode: &Episode) -> Self {
        Self {
            mode: episode
                .staging
                .mode
                .filter(|&mode| mode != Mode::Crorepati || crorepati::rungs(episode).is_ok())
                .unwrap_or_default(),
            shuffle_options: episode.needs_shuffling(),
            ..Self::default()
        }
    }

    /// The name of a team, counted from 0.
    pub fn team_name(&self, team: usize) -> String {
        let own = self.teams.get(team).map(|name| name.trim()).filter(|name| !name.is_empty());
        own.map_or_else(|| t!("team-unnamed", number = team + 1), Into::into)
    }

    /// For each question, in this mode.
    pub fn timer(&self) -> Option<u32> {
        if self.mode == Mode::Party { self.night.countdown } else { self.seconds }
    }

    /// A party's questions, and its rounds.
    pub fn party_plan(
        &self,
        episode: &Episode,
        chance: &mut Chance,
    ) -> Result<(Vec<Question>, party::Plan), CannotDeal> {
        party::plan(self, episode, Self { length: None, ..self.clone() }.round(episode, chance))
    }

    /// The questions of the chosen categories, in the chosen order, up to the chosen length.
    pub(super) fn round(&self, episode: &Episode, chance: &mut Chance) -> Vec<Question> {
        self.round_of(episode.questions(), chance)
    }

    pub(super) fn round_of(&self, all: &[Question], chance: &mut Chance) -> Vec<Question> {
        let order = if self.random_order { chance.order(all.len()) } else { (0..all.len()).collect() };
        let chosen = order.into_iter().filter_map(|position| all.get(position));
        let chosen = chosen.filter(|question| !self.skipped_categories.contains(&question.category));
        chosen.take(self.length.unwrap_or(usize::MAX)).cloned().collect()
    }
}

/// Why there is no game with this episode and these choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotDeal {
    NoCategory,
    TooFewForCrorepati,
    TooFewForTurns,
    TooManyTeams,
    SameName,
}

impl CannotDeal {
    pub fn message(self) -> Message {
        match self {
            Self::NoCategory => message!("deal-no-category"),
            Self::TooFewForCrorepati => message!("deal-too-few-for-crorepati"),
            Self::TooFewForTurns => message!("deal-too-few-for-turns"),
            Self::TooManyTeams => message!("deal-too-many-teams"),
            Self::SameName => message!("name-taken"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// The id of the episode, which may have changed or gone since.
    pub episode: String,
    pub title: String,
    pub setup: Setup,
    pub questions: Vec<Question>,
    /// What those questions name.
    #[serde(default, skip_serializing_if = "Media::is_empty")]
    pub media: Media,
    /// Only the whole episode tells.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_dollar_maths: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// For each question that was rewritten to be dealt, its card as it is now, and the one that it stands for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<(u64, u64)>,
    pub ladder: Option<OwnLadder>,
    /// A party's rounds and spare questions, unless the first release dealt it. Crorepati has a spare for each rung, or none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plan: Option<party::Plan>,
    /// A second go at missed questions, which counts for nothing.
    pub retry: bool,
}

impl Deal {
    /// The card on which an answer to one of its questions is remembered.
    pub fn card(&self, question: &Question) -> u64 {
        let dealt = card_id(question);
        self.cards.iter().find(|(rewritten, _)| *rewritten == dealt).map_or(dealt, |&(_, own)| own)
    }

    pub fn new(
        id: &str,
        episode: &Episode,
        mut setup: Setup,
        memory: &Memory,
        now: u64,
        chance: &mut Chance,
    ) -> Result<Self, CannotDeal> {
        let (mut plan, mut ladder) = (None, None);
        let questions = match setup.mode {
            Mode::Classic => setup.round(episode, chance),
            Mode::Crorepati => {
                let (drawn, own) = crorepati::draw(episode, &setup, memory, chance)?;
                plan = setup.switch.then(|| party::Plan {
                    rounds: Vec::new(),
                    spares: crorepati::spares(episode, &drawn, memory, chance),
                });
                ladder = Some(own);
                drawn
            }
            Mode::Practice => {
                practice::draw(Setup { length: None, ..setup.clone() }.round(episode, chance), memory, now)
            }
            Mode::Party => {
                party::seat(&mut setup)?;
                let (asked, own) = setup.party_plan(episode, chance)?;
                plan = Some(own);
                asked
            }
            Mode::Exam => exam::draw(episode, &setup, chance),
        };
        Ok(Self { ladder, ..Self::of(id, episode, setup, questions, plan, chance)? })
    }

    /// The same for Classic alone, whatever mode the setup names.
    pub fn classic(id: &str, episode: &Episode, setup: Setup, chance: &mut Chance) -> Result<Self, CannotDeal> {
        let questions = setup.round(episode, chance);
        Self::of(id, episode, Setup { mode: Mode::Classic, ..setup }, questions, None, chance)
    }

    /// From questions that have been drawn.
    pub(super) fn of(
        id: &str,
        episode: &Episode,
        mut setup: Setup,
        mut questions: Vec<Question>,
        mut plan: Option<party::Plan>,
        chance: &mut Chance,
    ) -> Result<Self, CannotDeal> {
        setup.seconds = setup.seconds.filter(|_| setup.mode == Mode::Classic);
        if questions.is_empty() {
            return Err(CannotDeal::NoCategory);
        }
        let spares = plan.as_mut().map_or(&mut [][..], |plan| &mut plan.spares);
        if setup.shuffle_options {
            questions
                .iter_mut()
                .chain(&mut *spares)
                .for_each(|question| *question = shuffle::shuffled(question, chance));
        }
        let media = episode.media().only(&mut questions.iter().chain(&*spares).flat_map(Question::media_ids));
        Ok(Self {
            episode: id.into(),
            title: episode.title.clone(),
            setup,
            questions,
            media,
            language: episode.staging.language.clone(),
            has_dollar_maths: episode.has_dollar_maths(),
            cards: Vec::new(),
            ladder: None,
            plan,
            retry: false,
        })
    }
}
