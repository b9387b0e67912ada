//! A pupil's work on one homework: the sitting that is under way, and what has been handed in.

use serde::{Deserialize, Serialize};

use super::{About, HandIn, Homework, ResultLink, single_spaced};
use crate::episode::by_category;
use crate::game::exam::{MOST_QUESTIONS, Sheet, Step, draw_evenly};
use crate::game::{Chance, Refused, Response};

/// In characters.
pub const LONGEST_NAME: usize = 60;
/// Enough to know it by. The rest would only lengthen each result link.
const LONGEST_TITLE: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub title: String,
    pub sitting: Option<Sitting>,
    /// Oldest first.
    pub handed_in: Vec<ResultLink>,
    /// Whether the clock ended the last of those.
    pub ran_out: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    about: About,
    name: String,
    pass_mark: Option<u8>,
    /// The positions in the homework of this pupil's questions, in their order on the sheet.
    pub questions: Vec<usize>,
    pub sheet: Sheet,
}

impl Work {
    /// Refused without a name, and while another sitting is under way.
    pub fn begin(&mut self, homework: &Homework, name: &str, now: u64, chance: &mut Chance) -> Result<(), Refused> {
        let name: String = single_spaced(name).chars().take(LONGEST_NAME).collect();
        if name.is_empty() || self.sitting.is_some() {
            return Err(Refused);
        }
        let (bank, terms) = (homework.questions.len(), homework.terms);
        let categories =
            by_category(&mut homework.questions.iter().map(|blank| blank.category.as_str()), MOST_QUESTIONS);
        let drawn = draw_evenly(&categories, bank, terms.length, chance);
        let questions: Vec<usize> = chance.order(bank).into_iter().filter(|&it| drawn.get(it) == Some(&true)).collect();
        let about = About {
            id: homework.id.clone(),
            title: homework.title.chars().take(LONGEST_TITLE).collect(),
            fingerprint: homework.fingerprint,
            bank,
        };
        self.sitting = Some(Sitting {
            about,
            name,
            pass_mark: terms.pass_mark,
            sheet: Sheet::new(questions.len(), terms.minutes),
            questions,
        });
        self.take(&Step::Look, now)
    }

    pub fn take(&mut self, step: &Step, now: u64) -> Result<(), Refused> {
        self.sitting.as_mut().ok_or(Refused)?.sheet.take(step, now)?;
        if let Some(over) = self.sitting.take_if(|sitting| sitting.sheet.took().is_some()) {
            self.ran_out = over.sheet.ran_out();
            self.handed_in.push(over.result());
        }
        Ok(())
    }

    /// Keeps every result of both, and its own sitting if it has one that the other hasn't handed in.
    pub fn merge(&mut self, other: Self) {
        if self.title.is_empty() {
            (self.title, self.ran_out) = (other.title, other.ran_out);
        }
        for theirs in other.handed_in {
            if !self.handed_in.contains(&theirs) {
                self.handed_in.insert(self.handed_in.partition_point(|own| own.hand_in < theirs.hand_in), theirs);
            }
        }
        let is_open =
            |sitting: &Sitting| self.handed_in.iter().all(|done| Some(done.hand_in.began()) != sitting.sheet.began());
        self.sitting = self.sitting.take().into_iter().chain(other.sitting).find(is_open);
    }
}

impl HandIn {
    fn began(&self) -> u64 {
        self.at.saturating_sub(self.seconds.saturating_mul(1000))
    }
}

impl Sitting {
    fn result(self) -> ResultLink {
        let Self { about, name, pass_mark, questions, sheet } = self;
        let trimmed = |response: &Response| match response {
            Response::Text(text) => Response::Text(text.trim().into()),
            other => other.clone(),
        };
        let mut responses: Vec<_> =
            questions.into_iter().zip(sheet.lines().iter().map(|it| trimmed(&it.response))).collect();
        responses.sort_by_key(|(question, _)| *question);
        let seconds = sheet.took().unwrap_or_default();
        let at = sheet.began().unwrap_or_default().saturating_add(seconds.saturating_mul(1000));
        ResultLink { about, hand_in: HandIn { at, name, seconds, pass_mark, responses } }
    }
}
