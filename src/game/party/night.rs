//! All that a host does between questions: going through the rounds, keeping the teams and the grid, breaking a tie.
//!
//! ```text
//! Title ─▶ [Asking … ─▶ Swap] ─▶ each question and its answer ─▶ [Totals] ─▶ Standings ─▶ the next Title, or Over
//! ```

use serde::{Deserialize, Serialize};

use super::{Party, Points, Scene};
use crate::episode::{Question, kinds::number};
use crate::game::{Deal, Refused, Stage};

/// Saved games hold these by name. A first number is a team's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    /// Goes on from anything but an answer.
    On,
    /// To the question before, while a round is being asked.
    Back,
    ShowAllPlaces,
    /// Gives half the question's points, or takes them back.
    Half(usize),
    /// A cell of the grid, by its column.
    Set(usize, usize, Points),
    Join(String),
    Rename(usize, String),
    ComeOrGo(usize),
    /// These two start on the tie for a place.
    AskSpare(usize),
    AskNearest(usize, String),
    Solve(Nearest),
}

/// How a nearest-number question came out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nearest {
    pub answer: String,
    /// For each team in the tie: what it said, and how many came nearer.
    pub guesses: Vec<(String, usize)>,
}

impl Nearest {
    /// `None` unless each is a number. A team that gave none comes last.
    pub fn judge(answer: &str, guesses: &[String]) -> Option<Self> {
        let value = number(answer.trim())?;
        let distance = |guess: &String| match guess.trim() {
            "" => Some(f64::INFINITY),
            guess => number(guess).map(|guess| (guess - value).abs()),
        };
        let distances: Vec<f64> = guesses.iter().map(distance).collect::<Option<_>>()?;
        // 0.1 and 0.3 are as near to 0.2, which binary fractions don't quite see.
        let nearer =
            |own: &f64| distances.iter().filter(|&&other| other + (value.abs() + other) * 1e-13 < *own).count();
        let guesses = guesses.iter().zip(&distances).map(|(guess, own)| (guess.trim().into(), nearer(own))).collect();
        Some(Self { answer: answer.trim().into(), guesses })
    }
}

impl Party {
    /// The next that a tie can have.
    pub fn spare<'a>(&self, deal: &'a Deal) -> Option<&'a Question> {
        deal.plan.as_ref()?.spares.get(self.spares_used)
    }

    /// How many different places there are to reveal.
    fn steps_of_standings(&self) -> usize {
        self.teams.places().chunk_by(|one, next| one.0 == next.0).count()
    }

    pub(super) fn act(&mut self, deal: &Deal, act: &Act) -> Result<(), Refused> {
        let (span, most) = (deal.round_span(self.round), self.style.most_teams());
        match (&self.scene, act) {
            (_, Act::On) => self.go_on(deal)?,
            (Scene::Asking, Act::Back) if self.position > span.start => self.position -= 1,
            (Scene::Swap, Act::Back) => (self.scene, self.position) = (Scene::Asking, span.end.saturating_sub(1)),
            (Scene::Standings(_), Act::ShowAllPlaces) => self.scene = Scene::Standings(usize::MAX),
            (_, &Act::Half(team)) if self.to_tick(deal).contains(&team) => self.tick(deal, team, true)?,
            (_, &Act::Set(team, column, points)) => *self.teams.cell(team, column)? = points,
            (_, Act::Join(name)) => self.teams.join(name, most)?,
            (_, Act::Rename(team, name)) => self.teams.rename(*team, name)?,
            (_, &Act::ComeOrGo(team)) => {
                self.teams.come_or_go(team, most)?;
                if self.scene == Scene::With(team, Stage::Open) {
                    self.ask();
                }
            }
            (Scene::Over, &Act::AskSpare(place)) if self.spare(deal).is_some() => {
                self.open_tie(place, Scene::Waiting)?
            }
            (Scene::Over, Act::AskNearest(place, prompt)) => {
                self.open_tie(*place, Scene::Guessing(prompt.clone(), None))?
            }
            (Scene::Guessing(prompt, None), Act::Solve(nearest)) if nearest.guesses.len() == self.tied.len() => {
                self.teams.break_tie(
                    self.tied.iter().zip(&nearest.guesses).map(|(&team, &(_, rank))| (team, rank)).collect(),
                );
                self.scene = Scene::Guessing(prompt.clone(), Some(nearest.clone()));
            }
            _ => return Err(Refused),
        }
        Ok(())
    }

    pub(super) fn close_question(&mut self, deal: &Deal, question: Question) {
        let scorers = std::mem::take(&mut self.scorers);
        self.locked_out.clear();
        if !self.tied.is_empty() {
            let rank =
                |team| scorers.iter().find(|&&(own, _)| own == team).map_or(2, |&(_, is_half)| usize::from(is_half));
            self.teams.break_tie(self.tied.drain(..).map(|team| (team, rank(team))).collect());
            (self.scene, self.spares_used) = (Scene::Over, self.spares_used + 1);
            return;
        }
        // Totals don't say who had which.
        self.missed.extend((scorers.is_empty() && !deal.marks_totals()).then_some(question));
        if self.position + 1 < deal.round_span(self.round).end {
            self.position += 1;
            self.ask();
        } else if deal.rounds().is_empty() {
            self.scene = Scene::Over;
        } else {
            self.scene = if deal.marks_totals() { Scene::Totals } else { Scene::Standings(0) };
        }
    }

    fn go_on(&mut self, deal: &Deal) -> Result<(), Refused> {
        let span = deal.round_span(self.round);
        match self.scene {
            Scene::Title if deal.answers_later() => self.scene = Scene::Asking,
            Scene::Title | Scene::Swap => self.ask(),
            Scene::Asking if self.position + 1 < span.end => self.position += 1,
            Scene::Asking => (self.scene, self.position) = (Scene::Swap, span.start),
            Scene::Totals => self.scene = Scene::Standings(0),
            Scene::Standings(shown) if shown < self.steps_of_standings() => self.scene = Scene::Standings(shown + 1),
            Scene::Standings(_) if self.round + 1 < deal.rounds().len() => {
                (self.scene, self.round, self.position) = (Scene::Title, self.round + 1, span.end);
            }
            Scene::Standings(_) | Scene::Guessing(_, Some(_)) => (self.scene, self.tied) = (Scene::Over, Vec::new()),
            _ => return Err(Refused),
        }
        Ok(())
    }

    fn open_tie(&mut self, place: usize, scene: Scene) -> Result<(), Refused> {
        self.tied = self.teams.ties().into_iter().find(|(own, _)| *own == place).ok_or(Refused)?.1;
        self.scene = scene;
        Ok(())
    }
}
