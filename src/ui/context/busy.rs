//! Long work that goes on behind the screen. It shows above it, and can be cancelled.

use std::pin::pin;

use futures_channel::oneshot;
use futures_util::future::{Either, select};
use leptos::prelude::*;

use crate::browser::parts::in_part;
use crate::ui::later::{Draw, draw, later};
use crate::ui::widgets::when;
use crate::words::t;

struct Task {
    id: u32,
    label: String,
    /// The percentage of the PDF reader that has come, while the task waits for that.
    downloaded: Option<usize>,
    /// Dropping it cancels the task.
    _running: oneshot::Sender<()>,
}

#[derive(Clone, Copy)]
pub struct Busy {
    tasks: RwSignal<Vec<Task>>,
    started: StoredValue<u32>,
}

impl Busy {
    pub fn new() -> Self {
        Self { tasks: RwSignal::default(), started: StoredValue::new(0) }
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Finishes with `None` if it is cancelled. The work is handed a way to report the PDF reader's download.
    pub async fn run<Work: Future>(
        self,
        label: String,
        work: impl FnOnce(Box<dyn Fn(usize)>) -> Work,
    ) -> Option<Work::Output> {
        *self.started.write_value() += 1;
        let (id, (_running, cancelled)) = (self.started.get_value(), oneshot::channel());
        self.tasks.write().push(Task { id, label, downloaded: None, _running });
        let downloading = move |percentage: usize| {
            if let Some(task) = self.tasks.write().iter_mut().find(|task| task.id == id) {
                task.downloaded = (percentage < 100).then_some(percentage);
            }
        };
        let finished = match select(pin!(work(Box::new(downloading))), cancelled).await {
            Either::Left((output, _)) => Some(output),
            Either::Right(_) => None,
        };
        self.tasks.write().retain(|task| task.id != id);
        finished
    }
}

#[component]
pub fn BusyHost() -> impl IntoView {
    let Busy { tasks, .. } = Busy::get();
    when(move || !tasks.read().is_empty(), || later(load))
}

in_part! { files, fn load() -> Draw {
    draw(|| view! { <OldestTask /> })
} }

/// Only the bar changes during a download, so that a screen reader says the words once.
#[component]
fn OldestTask() -> impl IntoView {
    let Busy { tasks, .. } = Busy::get();
    let downloaded = move || tasks.read().first().and_then(|task| task.downloaded);
    let label = move || match downloaded() {
        Some(_) => t!("downloading-pdf-reader"),
        None => tasks.read().first().map(|task| task.label.clone()).unwrap_or_default(),
    };
    let bar = move || downloaded().map(|done| view! { <progress aria-label=t!("pdf-reader") value=done max="100" /> });
    let cancel = move |_| tasks.update(|tasks| drop(tasks.drain(..tasks.len().min(1))));
    view! {
        <p class="waiting">
            <span dir="auto">{label}</span>
            {bar}
            <button type="button" class="small" on:click=cancel>{t!("stop-reading")}</button>
        </p>
    }
}
