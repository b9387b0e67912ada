//! The player's settings, as a signal.

use leptos::prelude::*;

use super::{Changes, Shared};
use crate::app::Progress;
use crate::browser::sound::{self, Sound};
use crate::saved::Settings;
use crate::ui::tasks::watch;

#[derive(Clone, Copy)]
pub struct Preferences {
    settings: RwSignal<Settings>,
    progress: Shared<Progress>,
}

impl Preferences {
    pub fn new(progress: Shared<Progress>, changes: Changes) -> Self {
        let settings = RwSignal::new(progress.rc().settings());
        watch(Box::new(move || {
            changes.track();
            let stored = progress.rc().settings();
            if *settings.read_untracked() != stored {
                settings.set(stored);
            }
        }));
        Self { settings, progress }
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn settings(self) -> Settings {
        self.settings.get()
    }

    pub fn change(self, mut change: impl FnMut(&mut Settings)) {
        self.settings.set(self.progress.rc().change_settings(&mut change));
    }

    /// Plays it, if sound is on.
    pub fn sound(self, sound: Sound) {
        if self.settings.read_untracked().sound {
            sound::play(sound);
        }
    }
}
