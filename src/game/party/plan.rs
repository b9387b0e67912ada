//! How a host sets a night up, and the rounds that its questions are dealt into.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{FEWEST_TEAMS, Points, Style, is_same_name};
use crate::episode::{Episode, Question};
use crate::game::{CannotDeal, Deal, Setup};
use crate::words::t;

/// Each is a column of the grid.
pub const MOST_ROUNDS: usize = 30;
const MOST_SPARES: usize = 5;

/// A host's choices beyond the style and the teams.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Night {
    pub rounds: Rounds,
    /// The points for a question, by `Round::key`, where they aren't 1.
    pub worth: Vec<(String, u32)>,
    /// These two hold only where everyone answers, in rounds.
    pub answers_later: bool,
    pub marks_totals: bool,
    /// In seconds.
    pub countdown: Option<u32>,
    pub keeps_spare: bool,
    /// What each team brings from the episode before.
    pub carried: Vec<Points>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Rounds {
    #[default]
    Off,
    ByCategory,
    Of(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// They take the deal's questions in order. With rounds off there are none.
    pub rounds: Vec<Round>,
    /// Questions that were left over: for a party's ties, or one for each of Crorepati's rungs.
    pub spares: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// The category that all its questions have, if they have one.
    pub title: String,
    pub length: usize,
    pub worth: u32,
}

impl Night {
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    /// What tells a round from the others, however the questions are then shuffled.
    pub fn key(&self, position: usize, title: &str) -> String {
        if self.rounds == Rounds::ByCategory { title.into() } else { position.to_string() }
    }
}

impl Deal {
    pub fn rounds(&self) -> &[Round] {
        self.plan.as_ref().map_or(&[], |plan| &plan.rounds)
    }

    /// The positions of a round's questions. With rounds off, that is all of them.
    pub fn round_span(&self, round: usize) -> Range<usize> {
        let start = self.rounds().iter().take(round).fold(0, |sum: usize, round| sum.saturating_add(round.length));
        start..self.rounds().get(round).map_or(self.questions.len(), |own| start.saturating_add(own.length))
    }

    /// "Round 2: Rivers". It is empty with rounds off.
    pub fn round_name(&self, round: usize) -> String {
        self.rounds().get(round).map(|own| round_name(round, &own.title)).unwrap_or_default()
    }

    /// The points for each question of a round.
    pub(super) fn worth(&self, round: usize) -> u32 {
        self.rounds().get(round).map_or(1, |own| own.worth)
    }

    pub fn answers_later(&self) -> bool {
        self.setup.night.answers_later && self.is_on_paper()
    }

    pub fn marks_totals(&self) -> bool {
        self.setup.night.marks_totals && self.is_on_paper()
    }

    fn is_on_paper(&self) -> bool {
        self.setup.style == Style::Everyone && !self.rounds().is_empty()
    }
}

/// "Round 2: Rivers", for a round that is counted from 0.
pub fn round_name(round: usize, title: &str) -> String {
    if title.is_empty() {
        t!("round-number", number = round + 1)
    } else {
        t!("round-titled", number = round + 1, title = title)
    }
}

/// Settles how many teams there are, and what they are called.
pub fn seat(setup: &mut Setup) -> Result<(), CannotDeal> {
    setup.teams.resize(setup.teams.len().max(FEWEST_TEAMS), String::new());
    setup.teams.iter_mut().for_each(|name| *name = name.trim().into());
    let is_taken = |team| (0..team).any(|other| is_same_name(&setup.team_name(team), &setup.team_name(other)));
    if setup.teams.len() > setup.style.most_teams() {
        Err(CannotDeal::TooManyTeams)
    } else if (0..setup.teams.len()).any(is_taken) {
        Err(CannotDeal::SameName)
    } else {
        Ok(())
    }
}

/// From all the `chosen` questions, those to ask, in their order. Where teams take turns, each round has as many for each.
pub fn plan(setup: &Setup, episode: &Episode, mut chosen: Vec<Question>) -> Result<(Vec<Question>, Plan), CannotDeal> {
    let (night, teams) = (&setup.night, if setup.style == Style::Turns { setup.teams.len().max(1) } else { 1 });
    let most = chosen.len() - usize::from(night.keeps_spare && chosen.len() > 1);
    let mut spares = chosen.split_off(setup.length.unwrap_or(most).min(most));
    let (mut asked, mut rounds) = (Vec::new(), Vec::new());
    let categories = if night.rounds == Rounds::ByCategory { episode.categories() } else { Vec::new() };
    let groups: Vec<Vec<Question>> = match night.rounds {
        _ if chosen.is_empty() => return Err(CannotDeal::NoCategory),
        Rounds::Of(length) => chosen.chunks(length.max(1)).map(Vec::from).collect(),
        _ if categories.len() < 2 => vec![chosen],
        _ => categories
            .iter()
            .map(|(name, _)| chosen.iter().filter(|it| it.category == *name).cloned().collect())
            .collect(),
    };
    for mut group in groups {
        let length = if rounds.len() < MOST_ROUNDS { group.len() - group.len() % teams } else { 0 };
        spares.extend(group.split_off(length));
        let Some(first) = group.first() else { continue };
        let title =
            if group.iter().all(|it| it.category == first.category) { first.category.clone() } else { String::new() };
        let key = night.key(rounds.len(), &title);
        let worth = night.worth.iter().find(|(own, _)| *own == key).map_or(1, |&(_, worth)| worth);
        rounds.push(Round { title, length, worth });
        asked.append(&mut group);
    }
    rounds.retain(|_| night.rounds != Rounds::Off);
    spares.truncate(MOST_SPARES);
    if asked.is_empty() { Err(CannotDeal::TooFewForTurns) } else { Ok((asked, Plan { rounds, spares })) }
}
