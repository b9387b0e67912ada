//! What the room may see of a party now. The big screen draws this and nothing else, so it can't tell too much.

use super::{Party, Points, Scene, Style, Teams};
use crate::episode::{Kind, Question, kinds::arranged};
use crate::game::exam::{Blank, Form};
use crate::game::{Chance, Deal, Rules, Stage};
use crate::words::t;

#[derive(Clone, Debug, PartialEq)]
pub enum Slide {
    /// Words alone: a small line, a large one, and a small one.
    Card(String, String, String),
    Question(Box<Posed>),
    /// A title, and each team, best first. One that is yet to be revealed is `None`.
    Standings(String, Vec<Option<Standing>>),
    /// A tie's question, its answer, and each team's guess, the nearest first.
    Guesses(String, String, Vec<(usize, String, String)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Posed {
    /// Its items and partners are in the order in which the host's screen offers them.
    pub blank: Blank,
    /// The options that have been tried, and were wrong.
    pub wrong: Vec<usize>,
    /// The question whole, once its answer has been revealed.
    pub revealed: Option<Question>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub place: usize,
    pub name: String,
    pub total: Points,
}

impl Posed {
    /// `seed` is the one by which its turn scrambles things.
    pub fn new(question: &Question, seed: u64) -> Self {
        let mut blank = Blank::of(question);
        let shown = blank.shown(&mut Chance::new(seed));
        if let Form::Order(choices) | Form::Match { partners: choices, .. } = &mut blank.form {
            *choices = arranged(choices, &shown).unwrap_or_default();
        }
        Self { blank, wrong: Vec::new(), revealed: None }
    }

    /// What teams write for an order or a match: "C, A, B", or "1 B, 2 A". It is empty for any other kind.
    pub fn letters(&self, question: &Question) -> String {
        let mut free: Vec<(char, &String)> = ('A'..='Z').zip(self.blank.choices()).collect();
        let marks: Vec<String> = match &question.kind {
            Kind::Order(order) => {
                let letter =
                    |item| free.iter().position(|&(_, own)| own == item).map(|place| free.remove(place).0.into());
                order.items().iter().filter_map(letter).collect()
            }
            Kind::Match(pairs) => {
                let letter = |partner| free.iter().find(|&&(_, own)| own == partner).map(|&(letter, _)| letter);
                (1..)
                    .zip(pairs.pairs())
                    .filter_map(|(item, (_, partner))| Some(format!("{item} {}", letter(partner)?)))
                    .collect()
            }
            _ => return String::new(),
        };
        t!("as-letters", marks = marks)
    }
}

impl Teams {
    pub fn standings(&self) -> Vec<Standing> {
        self.places()
            .into_iter()
            .map(|(place, team)| Standing { place, name: self.name(team), total: self.total(team) })
            .collect()
    }
}

impl Party {
    /// `seed` gives that of the turn at a position.
    pub fn slide(&self, deal: &Deal, seed: &dyn Fn(usize) -> u64) -> Slide {
        let (number, round) = (self.round + 1, deal.rounds().get(self.round));
        let standings = |title, steps: usize| {
            let all = self.teams.standings();
            let places: Vec<_> = all.chunk_by(|one, next| one.place == next.place).collect();
            let hidden = places.len().saturating_sub(steps);
            let rows = places
                .iter()
                .enumerate()
                .flat_map(|(step, own)| own.iter().map(move |it| (step >= hidden).then(|| it.clone())));
            Slide::Standings(title, rows.collect())
        };
        match (&self.scene, self.turn(deal), round) {
            (Scene::Title, _, Some(round)) => {
                let facts = t!("round-facts", count = round.length, points = round.worth);
                let count = t!("round-of", number = number, total = deal.rounds().len());
                match round.title.as_str() {
                    "" => Slide::Card(deal.title.clone(), count, facts),
                    title => Slide::Card(count, title.into(), facts),
                }
            }
            (Scene::Swap, ..) => Slide::Card(deal.round_name(self.round), t!("swap-papers"), t!("answers-coming")),
            (Scene::Totals, ..) => {
                Slide::Card(deal.round_name(self.round), t!("hand-in-papers"), t!("standings-coming"))
            }
            (&Scene::Standings(steps), ..) => standings(t!("standings-after", number = number), steps),
            (Scene::Guessing(prompt, None), ..) => {
                Slide::Card(t!("tie-break"), prompt.clone(), t!("nearest-wins", teams = self.tied_names()))
            }
            (Scene::Guessing(prompt, Some(nearest)), ..) => {
                let guess = |(name, (guess, nearer)): (String, &(String, usize))| (nearer + 1, name, guess.clone());
                let mut guesses: Vec<_> = self.tied_names().into_iter().zip(&nearest.guesses).map(guess).collect();
                guesses.sort_by_key(|&(place, ..)| place);
                Slide::Guesses(prompt.clone(), nearest.answer.clone(), guesses)
            }
            (_, Some(turn), _) => Slide::Question(Box::new(Posed {
                wrong: turn
                    .gone
                    .iter()
                    .copied()
                    .chain(turn.marked().filter(|it| !it.is_right).and_then(|it| it.option()))
                    .collect(),
                revealed: (turn.is_revealed() || turn.stage == Stage::Judging).then(|| turn.question.clone()),
                ..Posed::new(&turn.question, seed(turn.position))
            })),
            (_, None, _) => standings(t!("final-standings"), usize::MAX),
        }
    }

    /// Where in the night the question stands: in words, and as so many done of so many.
    pub fn progress(&self, deal: &Deal) -> (String, usize, usize) {
        let span = deal.round_span(self.round);
        let (done, total) = (self.position.saturating_sub(span.start), span.len());
        match deal.rounds() {
            _ if !self.tied.is_empty() => (t!("tie-break"), total, total),
            [] => (t!("question-of", number = done + 1, total = total), done, total),
            _ => (t!("round-question-of", round = self.round + 1, number = done + 1, total = total), done, total),
        }
    }

    /// Who is to do what.
    pub fn call(&self, deal: &Deal) -> String {
        let is_asking = !matches!(self.scene, Scene::Shown | Scene::With(_, Stage::Revealed(_)));
        match (self.answering(), self.locked_out.last(), self.style()) {
            (Some(team), ..) => t!("call-to-answer", team = self.teams.name(team)),
            (_, Some(&(team, _)), _) if is_asking => t!("call-locked-out", team = self.teams.name(team)),
            (_, _, Style::Buzzers) if is_asking => t!("call-buzz"),
            _ if is_asking && !self.tied.is_empty() => t!("call-to-answer", team = self.tied_names()),
            _ if !self.to_tick(deal).is_empty() => t!("call-tick"),
            (_, _, Style::Everyone) if !is_asking || (deal.answers_later() && self.scene == Scene::Waiting) => {
                t!("call-mark")
            }
            (_, _, Style::Everyone) => t!("style-everyone"),
            _ => match self.scorers.first() {
                Some(&(team, _)) => t!("call-point", team = self.teams.name(team), points = deal.worth(self.round)),
                None => t!("call-no-point"),
            },
        }
    }

    /// For the host's eyes: the question that the next press or two will bring, or else what will come in its place.
    pub fn coming(&self, deal: &Deal) -> String {
        let is_last = self.position + 1 >= deal.round_span(self.round).end;
        let prompt = |position: usize| deal.questions.get(position).map(|it| it.prompt.clone()).unwrap_or_default();
        match self.scene {
            _ if !self.tied.is_empty() => t!("final-standings"),
            Scene::Title | Scene::Swap => prompt(self.position),
            Scene::Standings(_) if self.round + 1 < deal.rounds().len() => deal.round_name(self.round + 1),
            Scene::Standings(_) => t!("final-standings"),
            _ if !is_last => prompt(self.position + 1),
            Scene::Asking => t!("swap-papers"),
            _ if deal.rounds().is_empty() => t!("final-standings"),
            _ => t!("standings-after", number = self.round + 1),
        }
    }

    fn tied_names(&self) -> Vec<String> {
        self.tied.iter().map(|&team| self.teams.name(team)).collect()
    }
}
