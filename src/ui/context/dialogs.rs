//! The one modal dialog. Showing it is a call that finishes with the player's answer, so a task can ask and go on.

use std::rc::Rc;

use futures_channel::oneshot;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use crate::browser::{page, parts::in_part};
use crate::ui::later::{Draw, draw, later};
use crate::ui::{tasks::spawn, widgets::afresh, widgets::when};

#[derive(Clone)]
struct Dialog {
    title: String,
    body: Rc<dyn Fn() -> AnyView>,
    buttons: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Dialogs {
    open: RwSignal<Option<Dialog>, LocalStorage>,
    waiting: StoredValue<Option<oneshot::Sender<usize>>>,
}

impl Dialogs {
    pub fn new() -> Self {
        Self { open: RwSignal::new_local(None), waiting: StoredValue::new(None) }
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn is_open(self) -> bool {
        self.open.read_untracked().is_some()
    }

    /// Finishes with the position of the button that was pressed, or `None` after Escape. The first has the focus.
    pub async fn show(self, title: String, body: Rc<dyn Fn() -> AnyView>, buttons: Vec<String>) -> Option<usize> {
        let (sender, answer) = oneshot::channel();
        self.waiting.set_value(Some(sender));
        self.open.set(Some(Dialog { title, body, buttons }));
        answer.await.ok()
    }

    /// Finishes with the value beside the chosen label. Put the choice that loses nothing first.
    pub async fn choose<T>(self, title: String, detail: String, choices: Vec<(String, T)>) -> Option<T> {
        let (labels, values): (Vec<String>, Vec<T>) = choices.into_iter().unzip();
        values.into_iter().nth(self.show(title, paragraph(detail), labels).await?)
    }

    /// Closes the dialog with an answer, or with none.
    pub fn close(self, answer: Option<usize>) {
        // Closing it, rather than just removing it, returns the focus to where it was.
        element().inspect(HtmlDialogElement::close);
        self.open.set(None);
        if let Some((sender, answer)) = self.waiting.write_value().take().zip(answer) {
            sender.send(answer).ok();
        }
    }
}

fn paragraph(words: String) -> Rc<dyn Fn() -> AnyView> {
    Rc::new(move || view! { <p dir="auto">{words.clone()}</p> }.into_any())
}

fn element() -> Option<HtmlDialogElement> {
    page::element("dialog").map(JsCast::unchecked_into)
}

#[component]
pub fn DialogHost() -> impl IntoView {
    let dialogs = Dialogs::get();
    let was_wanted = Memo::new(move |before| before == Some(&true) || dialogs.open.read().is_some());
    when(move || was_wanted.get(), || later(load))
}

in_part! { game, fn load() -> Draw {
    draw(|| view! { <Modal /> })
} }

#[component]
fn Modal() -> impl IntoView {
    let dialogs = Dialogs::get();
    let content = afresh(move || {
        let Some(Dialog { title, body, buttons }) = dialogs.open.get() else { return ().into_any() };
        spawn(async {
            page::drawn().await;
            element().map(|dialog| dialog.show_modal());
        });
        // A button that is alone only closes the dialog, which Enter then does whatever else is in it.
        let primary = (buttons.len() > 1).then_some(0);
        let button = |(position, label): (usize, String)| {
            let class = if Some(position) == primary { "primary" } else { "" };
            view! { <button type="button" class=class autofocus=primary.is_none() on:click=move |_| dialogs.close(Some(position))>{label}</button> }
        };
        view! {
            <h2 id="dialog-title" dir="auto">{title}</h2>
            {untrack(|| body())}
            <div class="row">{buttons.into_iter().enumerate().map(button).collect_view()}</div>
        }
        .into_any()
    });
    // Browsers may skip `cancel`, but never `close`. That comes late, when the next dialog may already be open.
    let closed = move |_: web_sys::Event| {
        if element().is_some_and(|dialog| !dialog.open()) {
            dialogs.close(None);
        }
    };
    view! {
        <dialog aria-labelledby="dialog-title" on:cancel=move |_: web_sys::Event| dialogs.close(None) on:close=closed>
            {content}
        </dialog>
    }
}
