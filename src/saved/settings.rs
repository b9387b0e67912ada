//! What a player has chosen: for the whole site, and among each episode's options.

use serde::{Deserialize, Serialize};

use super::{Full, Mergeable, Record, Saved};
use crate::game::Setup;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub name: String,
    pub sound: bool,
    pub no_shortcuts: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_offered_music: bool,
}

impl Record for Settings {
    const KIND: &'static str = "settings";
}

impl Mergeable for Settings {
    fn merge(&mut self, other: Self) {
        // An offer that was let pass is no choice to protect.
        if *self == (Self { was_offered_music: self.was_offered_music, ..Self::default() }) {
            *self = other;
        }
    }
}

impl Record for Option<Setup> {
    const KIND: &'static str = "setup";
}

impl Saved {
    pub fn settings(&self) -> Settings {
        self.merged("")
    }

    pub fn change_settings(&self, change: &mut dyn FnMut(&mut Settings)) -> Result<(), Full> {
        self.change("", change)
    }

    /// The options of the episode's last game, if they weren't its usual ones.
    pub fn setup(&self, episode: &str) -> Option<Setup> {
        self.merged(episode)
    }

    pub fn keep_setup(&self, episode: &str, setup: Option<Setup>) -> Result<(), Full> {
        if setup == self.setup(episode) {
            return Ok(());
        }
        self.change(episode, &mut |kept: &mut Option<Setup>| kept.clone_from(&setup))
    }
}
