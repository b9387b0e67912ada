//! Party: teams in one room, who take turns, race to buzz, or all answer on paper. This file has the course of one
//! question, and `night` all that comes between questions.

mod night;
mod plan;
mod points;
mod slide;
mod tally;
mod teams;

use serde::{Deserialize, Serialize};

use super::{Attempt, Deal, Move, Play, Refused, Response, Rules, Score, Stage, Turn};
use crate::episode::{Kind, Question};

pub use night::{Act, Nearest};
pub use plan::{MOST_ROUNDS, Night, Plan, Round, Rounds, plan, round_name, seat};
pub use points::Points;
pub use slide::{Posed, Slide, Standing};
pub use tally::Tally;
pub use teams::{CARRIED, Team, Teams, is_same_name};

pub const FEWEST_TEAMS: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    #[default]
    Turns,
    Buzzers,
    Everyone,
}

impl Style {
    pub fn most_teams(self) -> usize {
        if self == Self::Everyone { 30 } else { 8 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Party {
    style: Style,
    pub teams: Teams,
    pub scene: Scene,
    /// Counted from 0, as is the position among the deal's questions.
    pub round: usize,
    position: usize,
    /// The team whose turn came last.
    last_up: Option<usize>,
    /// The teams that are locked out of this question, each with the option that it tried, if there are options.
    pub locked_out: Vec<(usize, Option<usize>)>,
    /// The teams that have scored on this question, each with whether it was only half right.
    pub scorers: Vec<(usize, bool)>,
    /// The teams in the tie that is being broken.
    pub tied: Vec<usize>,
    spares_used: usize,
    /// The questions that no team got.
    missed: Vec<Question>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Title,
    /// A question is asked, and its answer has to wait for the end of the round.
    Asking,
    /// The papers change hands, before the round is gone through.
    Swap,
    /// For a buzzer, or for the host to reveal the answer.
    Waiting,
    /// One team has the question, from being asked to its verdict.
    With(usize, Stage),
    Shown,
    /// The host types each team's total for the round.
    Totals,
    /// So many places show, from the last up.
    Standings(usize),
    Over,
    /// A tie's question, and how it came out once that is known.
    Guessing(String, Option<Nearest>),
}

impl Party {
    pub(super) fn new(deal: &Deal) -> Self {
        let mut party = Self {
            style: deal.setup.style,
            teams: Teams::new(&deal.setup, deal.rounds().len()),
            scene: Scene::Title,
            round: 0,
            position: 0,
            last_up: None,
            locked_out: Vec::new(),
            scorers: Vec::new(),
            tied: Vec::new(),
            spares_used: 0,
            missed: Vec::new(),
        };
        if deal.rounds().is_empty() {
            party.ask();
        }
        party
    }

    /// The team that has the right to answer.
    pub fn answering(&self) -> Option<usize> {
        if let Scene::With(team, Stage::Open | Stage::Judging) = self.scene { Some(team) } else { None }
    }

    /// A tie's spare question is for all who are in it.
    pub fn style(&self) -> Style {
        if self.tied.is_empty() { self.style } else { Style::Everyone }
    }

    pub fn may_buzz(&self, team: usize) -> bool {
        self.style() == Style::Buzzers && self.scene == Scene::Waiting && self.is_in(team)
    }

    /// The teams that the host may tick now.
    pub fn to_tick(&self, deal: &Deal) -> Vec<usize> {
        match (&self.scene, self.style()) {
            (Scene::Shown, _) if !self.tied.is_empty() => self.tied.clone(),
            (Scene::Shown, Style::Everyone) if !deal.marks_totals() => self.teams.playing().collect(),
            _ => Vec::new(),
        }
    }

    /// Of the grid, where points now go.
    pub fn column(&self) -> usize {
        self.round + 1
    }

    fn is_in(&self, team: usize) -> bool {
        self.teams.is_playing(team) && self.locked_out.iter().all(|&(out, _)| out != team)
    }

    fn ask(&mut self) {
        self.scene = Scene::Waiting;
        if self.style() == Style::Turns {
            let next = self.teams.playing().find(|&team| Some(team) > self.last_up).or(self.teams.playing().next());
            (self.scene, self.last_up) = (Scene::With(next.unwrap_or_default(), Stage::Open), next);
        }
    }

    /// A total that is yet to be typed would replace it, so it then goes in the column before.
    fn correct(&mut self, deal: &Deal, team: usize, points: Points) -> Result<(), Refused> {
        let is_marked =
            matches!(self.scene, Scene::Totals | Scene::Standings(_) | Scene::Over) || !self.tied.is_empty();
        self.teams.add(team, self.column() - usize::from(deal.marks_totals() && !is_marked), points)
    }

    /// Gives a team this question's points or half of them, or takes back the same.
    fn tick(&mut self, deal: &Deal, team: usize, is_half: bool) -> Result<(), Refused> {
        let worth = i64::from(deal.worth(self.round)) * i64::from(self.tied.is_empty());
        let points = |mark: Option<bool>| {
            mark.map(|is_half| if is_half { Points::half_of(worth) } else { Points::whole(worth) })
        };
        let before = self.scorers.iter().find(|&&(own, _)| own == team).map(|&(_, was_half)| was_half);
        let now = Some(is_half).filter(|_| before != Some(is_half));
        self.teams.add(
            team,
            self.column(),
            points(now).unwrap_or_default().minus(points(before).unwrap_or_default()),
        )?;
        self.scorers.retain(|&(other, _)| other != team);
        self.scorers.extend(now.map(|is_half| (team, is_half)));
        Ok(())
    }

    fn answer(&mut self, deal: &Deal, team: usize, turn: &Turn, played: &Move) -> Result<(), Refused> {
        let stage = turn.stage_after(played)?;
        self.scene = Scene::With(team, stage.clone());
        let Stage::Revealed(marked) = stage else { return Ok(()) };
        if marked.is_right {
            return self.tick(deal, team, false);
        }
        // To judge what was said aloud, the host has shown the answer to all.
        let is_secret = marked.response != Response::Unwritten;
        // The first release gave the last option away, and its games have no plan.
        let is_given_away =
            deal.plan.is_some() && marked.option().is_some() && turn.gone.len() + 2 >= turn.question.options().len();
        let has_rival = self.teams.playing().any(|other| other != team && self.is_in(other));
        if self.style == Style::Buzzers && is_secret && !is_given_away && has_rival {
            self.locked_out.push((team, marked.option()));
            self.scene = Scene::Waiting;
        }
        Ok(())
    }
}

impl Rules for Party {
    fn play(&self) -> Play<'_> {
        Play::Party(self)
    }

    fn boxed(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn apply(&mut self, deal: &Deal, played: &Move) -> Result<(), Refused> {
        // These can still be done at the podium.
        match played {
            &Move::Correct(team, points) => return self.correct(deal, team, Points::whole(points)),
            Move::Host(act) => return self.act(deal, act),
            _ => {}
        }
        let turn = self.turn(deal).ok_or(Refused)?;
        let is_typed = matches!(turn.question.kind, Kind::Typed(_));
        match (&self.scene, played) {
            (Scene::Waiting, &Move::Buzz(team)) if self.may_buzz(team) => self.scene = Scene::With(team, Stage::Open),
            (Scene::Waiting, Move::Reveal) => self.scene = Scene::Shown,
            (Scene::With(_, Stage::Open), Move::Reveal) if self.style != Style::Turns && !is_typed => {
                self.scene = Scene::Shown
            }
            (Scene::Shown, &Move::Tick(team)) if self.to_tick(deal).contains(&team) => self.tick(deal, team, false)?,
            (Scene::With(_, Stage::Revealed(_)) | Scene::Shown, Move::Next) => self.close_question(deal, turn.question),
            (&Scene::With(team, _), _) => self.answer(deal, team, &turn, played)?,
            _ => return Err(Refused),
        }
        Ok(())
    }

    /// Between questions it has the nearest one, which no one may answer.
    fn turn(&self, deal: &Deal) -> Option<Turn> {
        let stage = match &self.scene {
            Scene::Over => return None,
            Scene::With(_, stage) => stage.clone(),
            Scene::Shown => Stage::Shown,
            _ => Stage::Waiting,
        };
        let gone = self.locked_out.iter().filter_map(|&(_, option)| option).collect();
        match self.spare(deal).filter(|_| !self.tied.is_empty()) {
            Some(spare) => {
                Some(Turn { position: deal.questions.len() + self.spares_used, question: spare.clone(), stage, gone })
            }
            None => Some(Turn { gone, ..Turn::new(deal, self.position, stage)? }),
        }
    }

    /// Not while a round is gone through, when the answers are already written.
    fn is_timed(&self, deal: &Deal) -> bool {
        let is_open = matches!(self.scene, Scene::Waiting | Scene::With(_, Stage::Open));
        self.scene == Scene::Asking || (is_open && !(deal.answers_later() && self.tied.is_empty()))
    }

    /// A room's answers say nothing about what this device's owner knows.
    fn attempts(&self) -> &[Attempt] {
        &[]
    }

    fn missed(&self) -> Vec<Question> {
        self.missed.clone()
    }

    fn score(&self, _: &Deal) -> Option<Score> {
        None
    }
}
