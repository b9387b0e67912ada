//! An episode's best and recent scores.

use serde::{Deserialize, Serialize};

use super::{Mergeable, Record, Saved};
use crate::episode::Mode;
use crate::game::Score;

const MOST_RECENT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    /// One for each mode, round length and currency.
    pub best: Vec<Score>,
    /// Oldest first.
    pub recent: Vec<Score>,
}

impl Record for Scores {
    const KIND: &'static str = "scores";
}

impl Mergeable for Scores {
    fn merge(&mut self, other: Self) {
        for best in &other.best {
            self.offer(best);
        }
        // Recent scores carry no dates, so two lists can be joined only where one goes on from the other.
        if other.recent.starts_with(&self.recent) {
            self.recent = other.recent;
        }
    }
}

impl Scores {
    pub fn best_beside(&self, score: &Score) -> Option<&Score> {
        self.best.iter().find(|best| best.rivals(score))
    }

    /// The one best to show for an episode that is meant for `mode`. Something beats nothing, then that mode beats
    /// the others, and then the kind of round that was played last.
    pub fn headline(&self, mode: Mode) -> Option<&Score> {
        let played = |best: &Score| self.recent.iter().rposition(|recent| recent.rivals(best));
        self.best.iter().max_by_key(|best| (best.points > 0, best.mode == mode, played(best)))
    }

    /// Returns whether the score is a new best.
    fn offer(&mut self, score: &Score) -> bool {
        let before = self.best_beside(score).map(|best| best.points);
        if before.is_none_or(|before| score.points > before) {
            self.best.retain(|best| !best.rivals(score));
            self.best.push(score.clone());
        }
        score.points > before.unwrap_or(0)
    }
}

impl Saved {
    pub fn scores(&self, episode: &str) -> Scores {
        self.merged(episode)
    }

    /// Returns whether the score is a new best.
    pub fn add_score(&self, episode: &str, score: &Score) -> bool {
        let mut is_best = false;
        let mut add = |scores: &mut Scores| {
            is_best = scores.offer(score);
            scores.recent.push(score.clone());
            scores.recent.drain(..scores.recent.len().saturating_sub(MOST_RECENT));
        };
        self.change(episode, &mut add).ok();
        is_best
    }
}
