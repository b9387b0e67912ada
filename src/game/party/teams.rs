//! A party's teams: who is playing, their points in each round, and their places.

use serde::{Deserialize, Serialize};

use super::{FEWEST_TEAMS, Points};
use crate::game::shuffle::small;
use crate::game::{Refused, Setup};
use crate::words::t;

/// The column of what a team brought with it. Each round's follows, or one for the whole game.
pub const CARRIED: usize = 0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    /// Blank for one that goes by its number.
    pub name: String,
    /// It keeps its number and its points, in case it comes back.
    pub has_left: bool,
    pub columns: Vec<Points>,
}

/// A team is known by its position here, which never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Teams {
    all: Vec<Team>,
    /// For each tie-break, the teams in it, each with its rank: the lower the better.
    tie_breaks: Vec<Vec<(usize, usize)>>,
}

impl Team {
    pub fn total(&self) -> Points {
        self.columns.iter().fold(Points::default(), |sum, &points| sum.plus(points))
    }
}

fn unnamed(team: usize) -> String {
    t!("team-unnamed", number = team + 1)
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    let letters = |name| str::chars(name).filter(|letter| !letter.is_whitespace()).map(small);
    letters(one).eq(letters(other))
}

impl Teams {
    pub(super) fn new(setup: &Setup, rounds: usize) -> Self {
        let team = |team: usize| {
            let mut columns = vec![setup.night.carried.get(team).copied().unwrap_or_default()];
            columns.resize(1 + rounds.max(1), Points::default());
            Team { name: setup.teams.get(team).cloned().unwrap_or_default(), has_left: false, columns }
        };
        Self { all: (0..setup.teams.len().max(FEWEST_TEAMS)).map(team).collect(), tie_breaks: Vec::new() }
    }

    pub fn all(&self) -> &[Team] {
        &self.all
    }

    pub fn is_playing(&self, team: usize) -> bool {
        self.all.get(team).is_some_and(|team| !team.has_left)
    }

    pub fn playing(&self) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(|&team| self.is_playing(team))
    }

    /// Counted from 0.
    pub fn name(&self, team: usize) -> String {
        let own = self.all.get(team).map(|team| team.name.clone()).filter(|name| !name.is_empty());
        own.unwrap_or_else(|| unnamed(team))
    }

    pub fn total(&self, team: usize) -> Points {
        self.all.get(team).map(Team::total).unwrap_or_default()
    }

    /// Of those that are playing. One that goes by its number keeps that, though another before it has left.
    pub fn names_to_keep(&self) -> Vec<String> {
        let name = |(seat, team): (usize, usize)| {
            if seat == team {
                self.all().get(team).map(|it| it.name.clone()).unwrap_or_default()
            } else {
                self.name(team)
            }
        };
        self.playing().enumerate().map(name).collect()
    }

    /// Of the same teams, in the same order.
    pub fn totals(&self) -> Vec<Points> {
        self.playing().map(|team| self.total(team)).collect()
    }

    /// Whether another team has the name that this would give one. Moves don't ask, since a number's words can change.
    pub fn is_taken(&self, team: usize, name: &str) -> bool {
        let name = if name.trim().is_empty() { unnamed(team) } else { name.into() };
        (0..self.all.len()).any(|other| other != team && is_same_name(&self.name(other), &name))
    }

    /// The place and number of each that is playing, best first. Those that tie share a place, and the next is skipped.
    pub fn places(&self) -> Vec<(usize, usize)> {
        let mut places: Vec<(usize, usize)> = Vec::new();
        for team in self.playing() {
            let place = self.place(team);
            places.insert(places.partition_point(|&(better, _)| better <= place), (place, team));
        }
        places
    }

    /// Each place that teams share, best first, with those teams.
    pub fn ties(&self) -> Vec<(usize, Vec<usize>)> {
        let places = self.places();
        let shared = places.chunk_by(|one, next| one.0 == next.0).filter(|teams| teams.len() > 1);
        shared.filter_map(|teams| Some((teams.first()?.0, teams.iter().map(|&(_, team)| team).collect()))).collect()
    }

    /// A tie-break changes no score. It counts for as long as all who are level were in it.
    fn place(&self, team: usize) -> usize {
        let total = self.total(team);
        let mut place = 1 + self.playing().filter(|&other| self.total(other) > total).count();
        let mut level: Vec<usize> = self.playing().filter(|&other| self.total(other) == total).collect();
        for tie in &self.tie_breaks {
            let rank = |team: usize| tie.iter().find(|&&(own, _)| own == team).map(|&(_, rank)| rank);
            if level.iter().all(|&other| rank(other).is_some()) {
                place += level.iter().filter(|&&other| rank(other) < rank(team)).count();
                level.retain(|&other| rank(other) == rank(team));
            }
        }
        place
    }

    /// "The winner: Owls", or who tied.
    pub fn winners(&self) -> String {
        let names: Vec<String> =
            self.playing().filter(|&team| self.place(team) == 1).map(|team| self.name(team)).collect();
        t!("winners", count = names.len(), teams = names)
    }

    pub(super) fn add(&mut self, team: usize, column: usize, points: Points) -> Result<(), Refused> {
        self.cell(team, column).map(|cell| *cell = cell.plus(points))
    }

    pub(super) fn break_tie(&mut self, ranks: Vec<(usize, usize)>) {
        self.tie_breaks.push(ranks);
    }

    pub(super) fn cell(&mut self, team: usize, column: usize) -> Result<&mut Points, Refused> {
        self.all.get_mut(team).and_then(|team| team.columns.get_mut(column)).ok_or(Refused)
    }

    pub(super) fn join(&mut self, name: &str, most: usize) -> Result<(), Refused> {
        self.check_name(self.all.len(), name)?;
        let columns = self.all.first().filter(|_| self.playing().count() < most).ok_or(Refused)?.columns.len();
        self.all.push(Team { name: name.trim().into(), has_left: false, columns: vec![Points::default(); columns] });
        Ok(())
    }

    pub(super) fn rename(&mut self, team: usize, name: &str) -> Result<(), Refused> {
        self.check_name(team, name)?;
        self.all.get_mut(team).ok_or(Refused)?.name = name.trim().into();
        Ok(())
    }

    pub(super) fn come_or_go(&mut self, team: usize, most: usize) -> Result<(), Refused> {
        let playing = self.playing().count();
        let own = self.all.get_mut(team).filter(|it| if it.has_left { playing < most } else { playing > FEWEST_TEAMS });
        own.ok_or(Refused)?.has_left ^= true;
        Ok(())
    }

    fn check_name(&self, team: usize, name: &str) -> Result<(), Refused> {
        let is_rival =
            |(other, own): (usize, &Team)| other != team && !own.name.is_empty() && is_same_name(&own.name, name);
        if self.all.iter().enumerate().any(is_rival) { Err(Refused) } else { Ok(()) }
    }
}
