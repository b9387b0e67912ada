//! What every mode has in common: the question on the screen, an attempt at it, and a final score.

use serde::{Deserialize, Serialize};

use super::{Deal, Refused};
use crate::episode::{Currency, Mode, Question};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// No one may answer yet.
    Waiting,
    Open,
    /// An option is chosen, and can still be changed.
    Chosen(usize),
    /// It is final, and the screen holds the verdict back for a moment.
    Locked(usize),
    /// The right answer shows, and so does the option that was chosen, if one was.
    Revealed(Option<usize>),
    /// The right answer shows, with no verdict on anyone.
    Shown,
}

/// The question in play, as the screen needs it.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// How many turns came before this one.
    pub position: usize,
    pub question: Question,
    pub stage: Stage,
    /// Options that are out of play.
    pub gone: Vec<usize>,
}

impl Turn {
    pub(super) fn new(deal: &Deal, position: usize, stage: Stage) -> Option<Self> {
        Some(Self { position, question: deal.questions.get(position)?.clone(), stage, gone: Vec::new() })
    }

    pub fn can_choose(&self, option: usize) -> bool {
        matches!(self.stage, Stage::Open | Stage::Chosen(_))
            && option < self.question.options.len()
            && !self.gone.contains(&option)
    }

    pub fn is_revealed(&self) -> bool {
        matches!(self.stage, Stage::Revealed(_) | Stage::Shown)
    }

    /// Whether the answer was right, once that is known.
    pub fn verdict(&self) -> Option<bool> {
        let Stage::Revealed(chosen) = self.stage else { return None };
        Some(chosen.is_some_and(|option| self.question.is_right(option)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub question: Question,
    /// `None` when the time ran out.
    pub chosen: Option<usize>,
}

impl Attempt {
    pub(super) fn new(question: Option<&Question>, chosen: Option<usize>) -> Result<Self, Refused> {
        let question = question.filter(|question| chosen.is_none_or(|option| option < question.options.len()));
        Ok(Self { question: question.ok_or(Refused)?.clone(), chosen })
    }

    pub fn is_right(&self) -> bool {
        self.chosen.is_some_and(|option| self.question.is_right(option))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub mode: Mode,
    pub length: usize,
    pub points: u64,
    /// Where the points are winnings.
    pub currency: Option<Currency>,
}

impl Score {
    /// Only scores from the same kind of round can be compared.
    pub fn rivals(&self, other: &Self) -> bool {
        (self.mode, self.length, &self.currency) == (other.mode, other.length, &other.currency)
    }

    /// "8 of 10" or "₹3,20,000".
    pub fn describe(&self) -> Message {
        match &self.currency {
            Some(currency) => Message::Ready(currency.format(self.points)),
            None => message!("score-out-of", points = self.points, length = self.length),
        }
    }
}
