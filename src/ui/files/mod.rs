//! The way in for a dropped, picked or pasted file, or a link: read it, ask what needs asking, keep it, show it.

mod clash;
mod clips;
mod doubt;
mod opening;
mod reading;

use leptos::prelude::*;
use web_sys::File;

use super::context::{Busy, Dialogs, Messages, Navigator, Shared, Site};
use crate::app::{Drafts, Episodes, Games, Library};
use crate::browser::worker::Workers;
use crate::words::t;
pub use clash::settle;
pub use clips::Clips;
pub use doubt::{Told, ask as ask_about_answers};
pub use opening::open_link;
pub use reading::{Unread, failure_words};

#[derive(Clone, Copy)]
pub struct Intake {
    episodes: Shared<Episodes>,
    drafts: Shared<Drafts>,
    games: Shared<Games>,
    library: Shared<Library>,
    workers: Shared<Workers>,
    site: Site,
    busy: Busy,
    dialogs: Dialogs,
    messages: Messages,
    navigator: Navigator,
    /// The file that was opened last, and its episode's id, so that it can be read again in another way.
    last_file: StoredValue<Option<(String, File)>, LocalStorage>,
}

impl Intake {
    /// Needs the other contexts.
    pub fn new() -> Self {
        Self {
            episodes: Shared::get(),
            drafts: Shared::get(),
            games: Shared::get(),
            library: Shared::get(),
            workers: Shared::get(),
            site: Site::get(),
            busy: Busy::get(),
            dialogs: Dialogs::get(),
            messages: Messages::get(),
            navigator: Navigator::get(),
            last_file: StoredValue::new_local(None),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn open_files(self, files: Vec<File>) {
        if files.is_empty() {
            return;
        }
        if self.site.is_downloaded() {
            return self.messages.alert(t!("only-own-episode").into());
        }
        let visit = self.navigator.visits();
        self.messages.tell_of_download();
        self.messages.attempt(move || opening::open_files(self, files.clone(), visit));
    }

    pub fn paste(self) {
        let visit = self.navigator.visits();
        self.messages.tell_of_download();
        self.messages.attempt(move || opening::paste(self, visit));
    }

    /// The file that an episode was read from, while the page has it.
    pub fn file_of(self, episode: &str) -> Option<File> {
        self.last_file.get_value().filter(|(id, _)| id == episode).map(|(_, file)| file)
    }

    pub fn remember_file(self, episode: &str, file: Option<File>) {
        self.last_file.set_value(file.map(|file| (episode.into(), file)));
    }
}
