//! What is said above the screen: alerts, a notice, and offers such as Undo. `frame` shows them.

use std::rc::Rc;

use leptos::prelude::*;

use crate::browser::{page, parts::NotLoaded};
use crate::episode::Group;
use crate::saved::Trouble;
use crate::ui::tasks::spawn;
use crate::words::t;

/// A button.
#[derive(Clone)]
pub struct Action {
    pub label: String,
    pub run: Rc<dyn Fn()>,
}

impl Action {
    pub fn new(label: String, run: impl Fn() + 'static) -> Self {
        Self { label, run: Rc::new(run) }
    }
}

/// Why something couldn't be done.
#[derive(Clone, Default)]
pub struct Alert {
    pub message: String,
    pub problems: Vec<Group>,
    pub action: Option<Action>,
}

impl From<String> for Alert {
    fn from(message: String) -> Self {
        Self { message, ..Self::default() }
    }
}

#[derive(Clone, Copy)]
pub struct Messages {
    pub alerts: RwSignal<Vec<Alert>, LocalStorage>,
    pub notice: RwSignal<String>,
    /// Only the last shows. Once it is taken, the one before does.
    pub offers: RwSignal<Vec<(String, Action)>, LocalStorage>,
    pub trouble: RwSignal<Option<Trouble>>,
    reported: StoredValue<Vec<Trouble>>,
}

impl Messages {
    pub fn new() -> Self {
        Self {
            alerts: RwSignal::new_local(Vec::new()),
            notice: RwSignal::default(),
            offers: RwSignal::new_local(Vec::new()),
            trouble: RwSignal::default(),
            reported: StoredValue::default(),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn alert(self, alert: Alert) {
        self.alerts.write().push(alert);
        page::scroll_to_top();
    }

    pub fn tell(self, notice: String) {
        self.notice.set(notice);
    }

    pub fn offer(self, words: String, action: Action) {
        self.offers.write().push((words, action));
    }

    pub fn offer_count(self) -> usize {
        self.offers.read_untracked().len()
    }

    /// Full storage is told each time that it costs something, and other trouble once.
    pub fn report(self, trouble: Trouble) {
        let is_new = !self.reported.read_value().contains(&trouble);
        if is_new {
            self.reported.write_value().push(trouble);
        }
        if is_new || trouble == Trouble::Full {
            self.trouble.set(Some(trouble));
        }
    }

    pub fn dismiss_trouble(self) {
        self.trouble.set(None);
    }

    pub fn clear(self) {
        self.alerts.write().clear();
        self.notice.write().clear();
        self.offers.write().clear();
    }

    /// Runs a task whose code may first have to be downloaded.
    pub fn attempt<Task>(self, task: impl Fn() -> Task + Clone + 'static)
    where
        Task: Future<Output = Result<(), NotLoaded>> + 'static,
    {
        spawn(async move {
            if task().await.is_err() {
                self.offer_retry(task);
            }
        });
    }

    pub fn offer_retry<Task>(self, task: impl Fn() -> Task + Clone + 'static)
    where
        Task: Future<Output = Result<(), NotLoaded>> + 'static,
    {
        let action = Some(Action::new(t!("try-again"), move || self.attempt(task.clone())));
        self.alert(Alert { action, ..t!("part-not-loaded").into() });
    }
}
