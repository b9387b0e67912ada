//! What is said above the screen: alerts, a notice, and offers such as Undo. `frame` shows them.

use std::rc::Rc;

use leptos::prelude::*;

use crate::browser::{page, parts, parts::NotLoaded};
use crate::episode::Group;
use crate::saved::{Pending, Trouble};
use crate::ui::widgets::{Problems, focus_soon};
use crate::ui::{later::Draw, later::draw, tasks::spawn};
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
    pub details: Option<Rc<dyn Fn() -> AnyView>>,
    pub action: Option<Action>,
}

impl Alert {
    pub fn with_problems(message: String, groups: Vec<Group>) -> Self {
        let details = draw(move || view! { <Problems groups=groups.clone() /> });
        Self { message, details: Some(details.into()), action: None }
    }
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
    pub offers: RwSignal<Vec<Draw>, LocalStorage>,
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

    /// For a press that would otherwise seem lost while its code is downloaded.
    pub fn tell_of_download(self) {
        if !parts::are_at_hand() {
            self.tell(t!("loading"));
        }
    }

    pub fn download_is_over(self) {
        if *self.notice.read_untracked() == t!("loading") {
            self.tell(String::new());
        }
    }

    pub fn offer(self, words: String, action: Action) {
        self.offers.write().push(draw(move || view! { <Offer words=words.clone() action=action.clone() /> }));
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
    pub fn attempt<Task>(self, task: impl Fn() -> Task + 'static)
    where
        Task: Future<Output = Result<(), NotLoaded>> + 'static,
    {
        self.run(Rc::new(move || Box::pin(task())));
    }

    fn run(self, task: Rc<dyn Fn() -> Pending<'static, Result<(), NotLoaded>>>) {
        spawn(async move {
            if task().await.is_err() {
                self.offer_retry(move || self.run(task.clone()));
            }
        });
    }

    pub fn offer_retry(self, retry: impl Fn() + 'static) {
        self.download_is_over();
        self.alert(Alert { action: Some(Action::new(t!("try-again"), retry)), ..t!("part-not-loaded").into() });
    }
}

#[component]
fn Offer(words: String, action: Action) -> impl IntoView {
    let (messages, Action { label, run }) = (Messages::get(), action);
    let take = move |_| {
        messages.offers.write().pop();
        focus_soon("#app h1");
        run();
    };
    view! {
        <p class="note row offer">
            <span dir="auto">{words}</span>
            <button type="button" class="small" on:click=take>{label}</button>
        </p>
    }
}
