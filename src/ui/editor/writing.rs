//! The text being written. It lives in its text box and in its draft; the preview follows after a pause.

use std::{rc::Rc, sync::Arc};

use leptos::{ev, prelude::*};

use super::text_box::TextBox;
use crate::app::{DraftOutcome, Drafts, Editing, OpenEpisode};
use crate::browser::{page, worker::Workers};
use crate::episode::Editable;
use crate::ui::context::{Action, Alert, Messages, Navigator, Shared};
use crate::ui::{files::failure_words, route::Route, tasks::spawn, widgets::focus_soon};
use crate::words::t;
use crate::worker::{Preview, Request, ShowPreview};

const PAUSE_MILLISECONDS: i32 = 150;

#[derive(Clone, Copy)]
pub struct Writing {
    editing: StoredValue<Rc<Editing>, LocalStorage>,
    pub preview: RwSignal<Option<Preview>>,
    lines: StoredValue<usize>,
    /// Whether the box has changes that `editing` lacks.
    is_behind: StoredValue<bool>,
    /// Counts the previews that were asked for, so that only the latest is made.
    previews: StoredValue<usize>,
    drafts: Shared<Drafts>,
    workers: Shared<Workers>,
    messages: Messages,
    navigator: Navigator,
}

#[component]
pub fn WritingBox(writing: Writing) -> impl IntoView {
    // A page that is hidden may be closed without another word.
    let park = move || {
        if let Some(editing) = writing.text().and(writing.editing()) {
            writing.drafts.rc().park(&editing);
        }
    };
    let listeners = [
        window_event_listener(ev::pagehide, move |_| park()),
        window_event_listener_untyped("visibilitychange", move |_| park()),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    view! {
        <div class="writing">
            <div class="numbers" aria-hidden="true" />
            <textarea
                aria-label=t!("episode-text") spellcheck="false" autocapitalize="off" wrap="off" readonly
                on:input=move |_| writing.typed()
                on:click=move |_| writing.show(None)
                on:focus=move |_| writing.show(None)
                on:blur=move |_| writing.catch_up()
                on:scroll=move |_| writing.number_lines()
            />
        </div>
    }
}

impl Writing {
    pub fn new(editing: Rc<Editing>) -> Self {
        Self {
            editing: StoredValue::new_local(editing),
            preview: RwSignal::new(None),
            lines: StoredValue::new(0),
            is_behind: StoredValue::new(false),
            previews: StoredValue::new(0),
            drafts: Shared::get(),
            workers: Shared::get(),
            messages: Messages::get(),
            navigator: Navigator::get(),
        }
    }

    /// `None` once the author has left, as they may while the worker is busy.
    pub fn editing(self) -> Option<Rc<Editing>> {
        self.editing.try_get_value()
    }

    /// `None` also until there is a text.
    pub fn text(self) -> Option<Editable> {
        self.catch_up();
        self.text_box().filter(TextBox::is_open).and(self.editing()).map(|editing| editing.text())
    }

    /// Shows the draft, or else the episode's text, or else an example.
    /// Until then the box is read-only, so that nothing typed is overwritten.
    pub async fn begin(self, open: Option<Arc<OpenEpisode>>) {
        page::drawn().await;
        let Some(editing) = self.editing() else { return };
        match open {
            _ if editing.is_resumed() => {}
            None => editing.start_with(Editable {
                text: t!("example-episode") + "\n",
                title: t!("my-episode"),
                ..Editable::default()
            }),
            Some(open) => match self.workers.rc().ask(self.drafts.rc().text_for(&open).await).await {
                Ok(text) => editing.start_with(text),
                Err(failure) => {
                    let retry = Action::new(t!("try-again"), move || spawn(Box::pin(self.begin(Some(open.clone())))));
                    return self.messages.alert(Alert { action: Some(retry), ..failure_words(failure).into() });
                }
            },
        }
        self.put_in_box(&editing.text().text);
    }

    /// If the worker fails, says so.
    pub async fn ask<R: Request>(self, request: R) -> Option<R::Reply> {
        self.workers.rc().ask(request).await.map_err(|failure| self.messages.tell(failure_words(failure))).ok()
    }

    /// Has the worker write something into the text. Finishes with `None` if it couldn't.
    pub async fn edit<R: Request<Reply = Option<Editable>>>(self, request: impl FnOnce(Editable) -> R) -> Option<()> {
        let before = self.text()?;
        let after = self.ask(request(before.clone())).await??;
        self.text().filter(|now| *now == before)?;
        // Undoing would bring back the old text, but not the choices that it is read with.
        let can_be_undone = (&after.choices, &after.title) == (&before.choices, &before.title);
        if !(can_be_undone && self.text_box()?.type_changes(&after.text)) {
            self.put_in_box(&after.text);
        }
        self.editing()?.change(|text| *text = after);
        self.keep();
        Some(())
    }

    /// Previews the questions around a line, or around the cursor.
    pub fn show(self, line: Option<u32>) {
        let own = self.previews.try_update_value(|count| *count += 1).and(self.previews.try_get_value());
        let is_latest = move || own.is_some() && self.previews.try_get_value() == own;
        spawn(async move {
            page::pause(PAUSE_MILLISECONDS).await;
            let Some((text_box, text)) = self.text_box().filter(|_| is_latest()).zip(self.text()) else { return };
            let line = line.unwrap_or_else(|| text_box.cursor_line());
            let Some(preview) = self.ask(ShowPreview { text, line }).await.filter(|_| is_latest()) else { return };
            if self.editing().is_some_and(|editing| editing.note_title(preview.title.as_deref())) {
                self.keep();
            }
            if self.preview.read_untracked().as_ref() != Some(&preview) {
                // Whoever is marking answers by keyboard goes on to the next.
                let had_focus = page::element(".reading-pane :focus").is_some();
                self.preview.set(Some(preview));
                if had_focus {
                    focus_soon(".reading-pane .listed button, .reading-pane button, #app h1");
                }
            }
        });
    }

    fn text_box(self) -> Option<TextBox> {
        self.editing().and(TextBox::find())
    }

    fn put_in_box(self, text: &str) {
        if let Some(text_box) = self.text_box() {
            text_box.set_text(text);
            self.count_lines(text);
            self.show(None);
        }
    }

    /// Text that arrives in one go, as from dictation, comes as an event for each line. One look at it will do.
    fn typed(self) {
        if !std::mem::replace(&mut *self.is_behind.write_value(), true) {
            spawn(async move {
                page::pause(0).await;
                self.catch_up();
            });
        }
    }

    fn catch_up(self) {
        let was_behind = self.is_behind.try_update_value(std::mem::take) == Some(true);
        let Some((editing, text_box)) = self.editing().filter(|_| was_behind).zip(self.text_box()) else { return };
        let typed = text_box.text();
        self.count_lines(&typed);
        editing.change(|text| text.text = typed);
        self.keep();
        self.show(None);
    }

    fn keep(self) {
        let Some(editing) = self.editing() else { return };
        spawn(async move {
            match self.drafts.rc().keep(&editing).await {
                DraftOutcome::Saved | DraftOutcome::Queued => {}
                DraftOutcome::NotSaved => self.messages.tell(t!("draft-not-saved")),
                DraftOutcome::Moved => self.messages.tell(t!("draft-moved")),
            }
            // So that a reload finds it.
            self.editing().inspect(|editing| self.navigator.rename(Route::Edit(editing.id())));
        });
    }

    fn count_lines(self, text: &str) {
        self.lines.set_value(text.split('\n').count());
        self.number_lines();
    }

    fn number_lines(self) {
        self.text_box().inspect(|text_box| text_box.number(self.lines.get_value()));
    }
}

/// Puts the cursor on a line.
pub fn go_to(line: u32) {
    // On a phone the text is on the other tab.
    page::element(".tabs input").inspect(|tab| tab.click());
    TextBox::find().inspect(|text_box| text_box.go_to(line));
}
