//! What the page does, with no browser: open, keep, edit, play, back up.
//!
//! A method is an intent, and returns an outcome. Where only the person can decide, the outcome is a question, which
//! holds all that is needed to go on with their answer. What doesn't fit in storage is held for as long as the page
//! lives, and is marked as not saved.

mod adopt;
mod arrival;
mod draft_clips;
mod draft_ends;
mod drafts;
mod due;
mod editing;
mod episodes;
mod first_game;
mod games;
mod history;
mod import;
pub mod keys;
mod library;
mod mending;
mod parties;
mod playing;
mod progress;
mod pupil;
mod query;
mod reading;
mod search;
mod shelves;
mod stand_ins;
mod teacher;

use std::rc::Rc;

pub use arrival::{Cause, Clash, Placed, Saving};
pub use drafts::{DraftOutcome, Drafts, ListedDraft};
pub use due::DUE_GAME;
pub use editing::Editing;
pub use episodes::{Episodes, Listed, OpenEpisode, Place};
pub use games::{Games, ListedGame, NewGame, Start, StartOver};
pub use library::{Backup, Library, Restored, Undo};
pub use playing::{GameInProgress, SaveState};
pub use progress::{Progress, Reset};
pub use pupil::Pupil;
pub use query::Query;
pub use reading::{NextStep, Refusal};
pub use search::{Filter, Search, Wanted};
pub use shelves::{Collection, Shelved, Shelves};
pub use teacher::{Collected, MarkedClass, OpenClass, Teacher};

use crate::game::Chance;
use crate::release::Bundled;
use crate::saved::{Pending, Saved};

/// What the app can't know by itself.
pub trait Device {
    /// Milliseconds since 1970 on the local clock, so that a new day starts at the player's midnight.
    fn now(&self) -> u64;
    /// The same in UTC, which a change of time zone doesn't move.
    fn instant(&self) -> u64;
    fn chance(&self) -> Chance;
    /// A file of the site's release.
    fn fetch<'a>(&'a self, path: &'a str) -> Pending<'a, Option<String>>;
}

impl dyn Device {
    /// One that no other tab will think of.
    fn new_id(&self) -> String {
        let mut chance = self.chance();
        format!("{:06x}{:06x}", chance.below(1 << 24), chance.below(1 << 24))
    }
}

/// The app's parts. A screen is given only those that it needs.
pub struct App {
    pub episodes: Rc<Episodes>,
    pub drafts: Rc<Drafts>,
    pub games: Rc<Games>,
    pub progress: Rc<Progress>,
    pub library: Rc<Library>,
}

impl App {
    pub fn new(saved: Rc<Saved>, device: Rc<dyn Device>, bundled: Vec<Bundled>) -> Self {
        let episodes = Rc::new(Episodes::new(saved.clone(), device.clone(), bundled));
        let drafts = Rc::new(Drafts::new(saved.clone(), device.clone(), episodes.clone()));
        let games = Rc::new(Games::new(saved.clone(), device, episodes.clone()));
        let progress = Rc::new(Progress::new(saved.clone(), episodes.clone()));
        let library = Library { saved, episodes: episodes.clone(), drafts: drafts.clone(), games: games.clone() };
        Self { episodes, drafts, games, progress, library: Rc::new(library) }
    }
}

/// These two keep nothing of their own, so they are made when they are wanted, and the first download is spared them.
impl Episodes {
    pub fn teacher(self: &Rc<Self>) -> Teacher {
        Teacher { saved: self.saved.clone(), episodes: self.clone() }
    }

    pub fn pupil(&self) -> Pupil {
        Pupil { saved: self.saved.clone(), device: self.device.clone() }
    }
}
