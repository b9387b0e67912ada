//! A party without its questions: what outlasts it as its standings, and what the next one starts from.

use serde::{Deserialize, Serialize};

use super::{CARRIED, Night, Party, Plan, Points, Style, Teams, is_same_name, round_name};
use crate::episode::Question;
use crate::game::{Deal, Setup};
use crate::words::t;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// The ids of its game and its episode.
    pub game: String,
    pub episode: String,
    pub title: String,
    /// In milliseconds.
    pub began: u64,
    pub style: Style,
    pub night: Night,
    /// Their titles.
    pub rounds: Vec<String>,
    pub teams: Teams,
    pub is_over: bool,
}

impl Tally {
    /// Gives a new party the same teams, style and kind of night. They start from nothing.
    pub fn seat_again(&self, setup: &mut Setup) {
        let worth = std::mem::take(&mut setup.night.worth);
        (setup.style, setup.teams) = (self.style, self.teams.names_to_keep());
        setup.night = Night { worth, carried: Vec::new(), ..self.night.clone() };
    }

    /// For each of a new party's teams, the total that it has here. They go by name, so seats may change.
    pub fn totals_for(&self, setup: &Setup) -> Vec<Points> {
        let total =
            |team| self.teams.playing().find(|&own| is_same_name(&self.teams.name(own), &setup.team_name(team)));
        (0..setup.teams.len()).map(|team| total(team).map(|own| self.teams.total(own)).unwrap_or_default()).collect()
    }

    /// The grid's columns that are worth showing, each with its heading.
    pub fn columns(&self) -> Vec<(usize, String)> {
        let has_carried = self.teams.all().iter().any(|team| team.columns.get(CARRIED) != Some(&Points::default()));
        let carried = (has_carried || !self.night.carried.is_empty()).then(|| (CARRIED, t!("column-carried")));
        let round = |(round, title): (usize, &String)| (round + 1, round_name(round, title));
        let whole = self.rounds.is_empty().then(|| (CARRIED + 1, t!("column-points")));
        carried.into_iter().chain(self.rounds.iter().enumerate().map(round)).chain(whole).collect()
    }

    /// A header, then each team, best first. Those that left come last, with no place.
    pub fn table(&self) -> Vec<Vec<String>> {
        let (columns, teams) = (self.columns(), &self.teams);
        let headings = columns.iter().map(|(_, heading)| heading.clone());
        let header =
            [t!("column-place"), t!("column-team")].into_iter().chain(headings).chain([t!("column-total")]).collect();
        let placed = teams.places().into_iter().map(|(place, team)| (place.to_string(), team));
        let left = (0..teams.all().len()).filter(|&team| !teams.is_playing(team)).map(|team| (t!("team-left"), team));
        let row = |(place, team): (String, usize)| {
            let cells = columns.iter().filter_map(|&(column, _)| teams.all().get(team)?.columns.get(column).copied());
            [place, teams.name(team)]
                .into_iter()
                .chain(cells.chain([teams.total(team)]).map(|it| it.to_string()))
                .collect()
        };
        [header].into_iter().chain(placed.chain(left).map(row)).collect()
    }
}

impl Party {
    /// The same choices, for the teams as they now are, from nothing.
    pub fn setup_again(&self, deal: &Deal) -> Setup {
        let night = Night { carried: Vec::new(), ..deal.setup.night.clone() };
        Setup { teams: self.teams.names_to_keep(), night, ..deal.setup.clone() }
    }

    /// The teams play on, with their scores, through these questions.
    pub(in crate::game) fn retry(&self, deal: &Deal, questions: Vec<Question>) -> Deal {
        let mut setup = self.setup_again(deal);
        setup.night.carried = self.teams.totals();
        let spares = deal.plan.iter().flat_map(|plan| &plan.spares).skip(self.spares_used).cloned().collect();
        Deal { questions, setup, plan: Some(Plan { rounds: Vec::new(), spares }), ..deal.clone() }
    }
}
