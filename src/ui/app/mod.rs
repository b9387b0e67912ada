//! What the screens share: storage, the worker, the game in play, and the messages shown above them all.

mod episodes;
mod playing;

use std::{
    cell::{Cell, RefCell},
    ops::Deref,
    rc::Rc,
};

use leptos::prelude::*;
use web_sys::File;

pub use episodes::{Home, Opened};

use super::parts::dialog::{self, Dialog};
use super::route::Route;
use crate::browser::{page, site, sound, sound::Sound, storage, worker::Workers};
use crate::episode::Group;
use crate::release::Release;
use crate::saved::{Kept, Saved, Settings, Sitting, Trouble};
use crate::worker::Request;

/// Why something couldn't be opened.
#[derive(Clone, Default)]
pub struct Alert {
    pub message: String,
    pub problems: Vec<Group>,
    /// The name and text of the file, if it can be mended in the editor.
    pub mendable: Option<(String, String)>,
    /// The file, if it may open at another try.
    pub retry: Option<File>,
}

pub struct State {
    pub release: Release,
    pub saved: Saved,
    pub workers: Workers,
    /// The episode that was last opened, and all that have nowhere else to be.
    pub opened: RefCell<Vec<Rc<Opened>>>,
    /// In a downloaded game, the id of its one episode.
    pub only: Option<String>,
    /// A file's name and text, on their way to the editor.
    pub handed: Cell<Option<(String, String)>>,
    /// The game in play. `changed` tells the screen when it has.
    sitting: RefCell<Option<Sitting>>,
    changed: ArcTrigger,
    /// Whether a screen has been shown yet.
    pub has_arrived: Cell<bool>,
    /// Notices that are given once.
    told: RefCell<Vec<&'static str>>,
    pub route: RwSignal<Route>,
    pub settings: RwSignal<Settings>,
    pub alerts: RwSignal<Vec<Alert>>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub notice: RwSignal<String>,
    /// What the page is waiting for, or nothing.
    pub busy: RwSignal<String>,
    /// Whether the PDF worker is on its way, and the percentage of it that has come.
    pub is_downloading: RwSignal<bool>,
    pub downloaded: RwSignal<usize>,
    pub ready_offline: RwSignal<bool>,
    /// While this is set, the screen holds a verdict back.
    pub suspense: RwSignal<bool>,
}

thread_local! {
    static STATE: &'static State = Box::leak(Box::new(State::new()));
}

/// The way to the page's one `State`. It holds nothing, so any closure can use it.
#[derive(Clone, Copy)]
pub struct App;

impl Deref for App {
    type Target = State;

    fn deref(&self) -> &'static State {
        STATE.with(|state| *state)
    }
}

impl State {
    fn new() -> Self {
        let (release, saved) = (site::release(), storage::open());
        let only = site::only_episode()
            .map(|episode| Rc::new(Opened { kept: Kept::new(episode, 0), home: Home::Site, file: None }));
        Self {
            workers: Workers::new(&release.folder),
            only: only.as_ref().map(|opened| opened.kept.entry.id.clone()),
            opened: RefCell::new(only.into_iter().collect()),
            handed: Cell::default(),
            sitting: RefCell::default(),
            changed: ArcTrigger::new(),
            has_arrived: Cell::new(false),
            told: RefCell::default(),
            route: RwSignal::new(Route::Home),
            settings: RwSignal::new(saved.settings()),
            alerts: RwSignal::default(),
            dialog: RwSignal::default(),
            notice: RwSignal::default(),
            busy: RwSignal::default(),
            is_downloading: RwSignal::new(false),
            downloaded: RwSignal::default(),
            ready_offline: RwSignal::new(false),
            suspense: RwSignal::new(false),
            release,
            saved,
        }
    }

    pub fn go(&self, route: Route) {
        page::set_fragment(&route.fragment(), route == self.route.get_untracked());
        self.show(route);
    }

    /// Goes to a screen that takes the present one's place in the history.
    pub fn redirect(&self, route: Route) {
        page::set_fragment(&route.fragment(), true);
        self.show(route);
    }

    pub fn show(&self, route: Route) {
        dialog::close(None);
        self.alerts.set(Vec::new());
        self.notice.set(String::new());
        self.route.set(route);
    }

    pub fn alert(&self, message: &str) {
        self.alerts.write().push(Alert { message: message.into(), ..Alert::default() });
    }

    /// Goes home, saying why.
    pub fn fall_back(&self, why: &str) {
        self.redirect(Route::Home);
        self.alert(why);
    }

    pub fn tell(&self, notice: &str) {
        self.notice.set(notice.into());
    }

    pub fn tell_once(&self, notice: &'static str) {
        if !self.told.borrow().contains(&notice) {
            self.told.borrow_mut().push(notice);
            self.tell(notice);
        }
    }

    /// Says what storage couldn't do, if anything.
    pub fn tell_trouble(&self) {
        match self.saved.take_trouble() {
            Some(Trouble::Unreadable) => self.tell_once(
                "Some saved data can't be read, so a score, game or episode may be missing. It was left as it is.",
            ),
            Some(Trouble::Full) => {
                self.tell("This browser's storage is full, so new scores and settings can't be remembered.")
            }
            None => {}
        }
    }

    pub fn change_settings(&self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings.write());
        self.saved.change_settings(change);
        self.tell_trouble();
    }

    pub fn sound(&self, sound: Sound) {
        if self.settings.with_untracked(|settings| settings.sound) {
            sound::play(sound);
        }
    }

    /// If the worker fails, says so.
    pub async fn ask_worker<R: Request>(&self, request: R) -> Option<R::Reply> {
        let failed = "The reader stopped, or couldn't be downloaded. A new one will start if you try again.";
        self.workers.ask(request).await.inspect_err(|_| self.tell(failed)).ok()
    }
}

pub fn show_download(percentage: usize) {
    App.downloaded.set(percentage);
    if matches!(percentage, 0 | 100) {
        App.is_downloading.set(percentage == 0);
    }
}

/// Runs a task. Boxing it first keeps one copy of the executor's code in the download.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    let task: std::pin::Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    wasm_bindgen_futures::spawn_local(task);
}
