//! The rules. A game is a deal and the moves made so far; each move either applies or is refused.
//! There is no browser, clock or hidden randomness here, so replaying the moves gives the very same game.

mod celebration;
mod chance;
mod classic;
pub mod crorepati;
mod deal;
pub mod exam;
mod medley;
mod memory;
pub mod paper;
pub mod party;
pub mod practice;
mod response;
mod shuffle;
mod solution;
mod turn;

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::episode::{Mode, Question};

pub use celebration::{Celebration, longest_streak, streak};
pub use chance::Chance;
pub use classic::Classic;
use crorepati::Crorepati;
pub use deal::{CannotDeal, Deal, Setup};
use exam::Exam;
pub use medley::Medley;
pub use memory::{Card, Memory, card_id};
use party::Party;
use practice::Practice;
pub use response::{Marked, Response, words_of};
pub use shuffle::{fixed_options, scrambled, shuffled};
pub use solution::{given, named_options, solution};
pub use turn::{Attempt, Score, Stage, Turn};

/// Saved games hold these by name, so a move's name and meaning never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Answer(usize),
    /// Answers a question of any other kind than a choice of one.
    Respond(Marked),
    /// Whether the answer that now shows was known.
    Judge(bool),
    /// Has a typed answer count as right after all.
    Overrule,
    TimeUp,
    Choose(usize),
    LockIn,
    /// The two options that go.
    FiftyFifty(Vec<usize>),
    /// Each option's share of the vote.
    Poll(Vec<usize>),
    /// Has the rung's spare question asked instead.
    Switch,
    Quit,
    Next,
    /// Goes on from a missed question, which comes back with its options in this order.
    Again(Vec<usize>),
    /// These name a team.
    Buzz(usize),
    Tick(usize),
    Correct(usize, i64),
    /// Shows the answer: to be judged, to be ticked, or because the host passes on the question.
    Reveal,
    /// All else that a party's host does.
    Host(party::Act),
    /// Takes back a party's last step. It leaves no move behind.
    Undo,
    /// A step in an exam, as `exam::sit` makes it.
    Sit {
        step: exam::Step,
        at: u64,
        mark: Option<bool>,
    },
    /// Whether the long answer at this position of an exam was right.
    Mark(usize, bool),
}

/// The move isn't allowed now, and nothing changed.
#[derive(Debug, PartialEq, Eq)]
pub struct Refused;

/// What each mode decides for itself.
trait Rules: Send + Sync {
    fn play(&self) -> Play<'_>;
    fn boxed(&self) -> Box<dyn Rules>;
    fn apply(&mut self, deal: &Deal, played: &Move) -> Result<(), Refused>;
    /// `None` once the game is over.
    fn turn(&self, deal: &Deal) -> Option<Turn>;
    fn upcoming(&self, deal: &Deal) -> Option<Question> {
        deal.questions.get(self.turn(deal)?.position + 1).cloned()
    }
    /// Whether a question's timer, if it has one, is running.
    fn is_timed(&self, deal: &Deal) -> bool {
        self.turn(deal).is_some_and(|turn| turn.stage == Stage::Open)
    }
    /// The player's answers so far.
    fn attempts(&self) -> &[Attempt];
    /// How many of them can no longer be overruled.
    fn settled(&self) -> usize {
        self.attempts().len()
    }
    fn missed(&self) -> Vec<Question> {
        self.attempts().iter().filter(|attempt| !attempt.is_right()).map(|attempt| attempt.question.clone()).collect()
    }
    /// The score that counts towards the best, as soon as nothing can change it.
    fn score(&self, deal: &Deal) -> Option<Score>;
}

/// A game's state, as its own mode has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play<'a> {
    Classic(&'a Classic),
    Crorepati(&'a Crorepati),
    Practice(&'a Practice),
    Party(&'a Party),
    Exam(&'a Exam),
}

/// Gives the rules of a deal's mode, before any move.
type Start = fn(&Deal) -> Box<dyn Rules>;

/// Only `new` and `replay` name every mode. So a page that calls neither, and plays Classic, downloads no other.
pub struct Game {
    deal: Arc<Deal>,
    start: Start,
    rules: Box<dyn Rules>,
    moves: Vec<Move>,
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self { deal: self.deal.clone(), start: self.start, rules: self.rules.boxed(), moves: self.moves.clone() }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Game").field(&self.deal).field(&self.play()).field(&self.moves).finish()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.moves, self.play(), &self.deal) == (&other.moves, other.play(), &other.deal)
    }
}

impl Game {
    pub fn new(deal: Arc<Deal>) -> Self {
        Self::starting(deal, |deal| match deal.setup.mode {
            Mode::Crorepati if !deal.retry => Box::new(Crorepati::new(deal)),
            Mode::Practice if !deal.retry => Box::new(Practice::new(deal)),
            Mode::Party if !deal.retry => Box::new(Party::new(deal)),
            Mode::Exam if !deal.retry => Box::new(Exam::new(deal)),
            _ => Box::new(Classic::default()),
        })
    }

    /// For a deal that `Deal::classic` made.
    pub fn classic(deal: Arc<Deal>) -> Self {
        Self::starting(deal, |_| Box::new(Classic::default()))
    }

    fn starting(deal: Arc<Deal>, start: Start) -> Self {
        Self { rules: start(&deal), start, deal, moves: Vec::new() }
    }

    pub fn replay(deal: Arc<Deal>, moves: &[Move]) -> Result<Self, Refused> {
        Self::new(deal).with_moves(moves)
    }

    /// The same deal, after these moves in place of its own.
    pub fn with_moves(&self, moves: &[Move]) -> Result<Self, Refused> {
        let mut game = Self::starting(self.deal.clone(), self.start);
        moves.iter().try_for_each(|played| game.apply(played.clone()))?;
        Ok(game)
    }

    pub fn apply(&mut self, played: Move) -> Result<(), Refused> {
        if played == Move::Undo && matches!(self.play(), Play::Party(_)) {
            // Going on to the next question is no step of its own, so one undo brings back the answer before it.
            let mut last_step = self.moves.iter().rposition(|earlier| *earlier != Move::Next).ok_or(Refused)?;
            // A change to the teams or the grid is no part of the question that was left.
            if matches!(self.moves.get(last_step..), Some([Move::Host(act), _, ..]) if !matches!(act, party::Act::Half(_)))
            {
                last_step = self.moves.len() - 1;
            }
            *self = self.with_moves(self.moves.get(..last_step).ok_or(Refused)?)?;
            return Ok(());
        }
        self.rules.apply(&self.deal, &played)?;
        // The first step holds the time at which the exam began, and one that ended it has done nothing else.
        if let (Move::Sit { step, .. }, [_, .., Move::Sit { step: last, .. }]) = (&played, self.moves.as_slice())
            && step.replaces(last)
            && self.turn().is_some()
        {
            self.moves.pop();
        }
        self.moves.push(played);
        Ok(())
    }

    pub fn deal(&self) -> &Arc<Deal> {
        &self.deal
    }

    pub fn play(&self) -> Play<'_> {
        self.rules.play()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// `None` once the game is over.
    pub fn turn(&self) -> Option<Turn> {
        self.rules.turn(&self.deal)
    }

    pub fn is_timed(&self) -> bool {
        self.rules.is_timed(&self.deal)
    }

    /// The question after this one, if the game goes on.
    pub fn upcoming(&self) -> Option<Question> {
        self.rules.upcoming(&self.deal)
    }

    pub fn attempts(&self) -> &[Attempt] {
        self.rules.attempts()
    }

    /// Those that can no longer be overruled.
    pub fn settled_attempts(&self) -> &[Attempt] {
        self.attempts().get(..self.rules.settled()).unwrap_or_default()
    }

    pub fn score(&self) -> Option<Score> {
        self.rules.score(&self.deal).filter(|_| !self.deal.retry)
    }

    /// Just the questions that were missed, if any were: a classic round, or more of the same party.
    pub fn retry(&self) -> Option<Deal> {
        let questions = Some(self.rules.missed()).filter(|missed| !missed.is_empty())?;
        Some(match self.play() {
            Play::Party(party) => party.retry(&self.deal, questions),
            _ => Deal { questions, retry: true, ..Deal::clone(&self.deal) },
        })
    }
}
