//! The text being written. It lives in its text box and in its draft; the preview follows after a pause.

use leptos::prelude::*;

use super::text_box::TextBox;
use crate::browser::page;
use crate::episode::Choices;
use crate::saved::Pen;
use crate::ui::app::{App, spawn};
use crate::ui::{parts::focus_soon, route::Route};
use crate::worker::{Editable, Preview, Request, ShowPreview};

const PAUSE_MILLISECONDS: i32 = 150;

#[derive(Clone, Copy)]
pub struct Writing {
    pen: StoredValue<Pen>,
    choices: StoredValue<Choices>,
    pub preview: RwSignal<Preview>,
    lines: RwSignal<usize>,
    /// These count what was asked for, so that only the latest is done.
    typings: RwSignal<usize>,
    previews: RwSignal<usize>,
}

impl Writing {
    pub fn new(id: &str, choices: Choices) -> Self {
        Self {
            pen: StoredValue::new(App.saved.take_pen(id)),
            choices: StoredValue::new(choices),
            preview: RwSignal::default(),
            lines: RwSignal::new(0),
            typings: RwSignal::new(0),
            previews: RwSignal::new(0),
        }
    }

    pub fn view(self) -> AnyView {
        view! {
            <div class="writing">
                <div class="numbers" aria-hidden="true" />
                <textarea
                    aria-label="Episode text" spellcheck="false" autocapitalize="off" wrap="off" readonly
                    on:input=move |_| self.typed() on:click=move |_| self.show(None) on:focus=move |_| self.show(None)
                    on:scroll=move |_| self.number_lines()
                />
            </div>
        }
        .into_any()
    }

    /// `None` once the author has left, as they may while the worker is busy.
    pub fn pen(self) -> Option<Pen> {
        self.pen.try_get_value()
    }

    fn text_box(self) -> Option<TextBox> {
        self.pen().and(TextBox::find())
    }

    pub fn text(self) -> String {
        self.text_box().map(|text_box| text_box.text()).unwrap_or_default()
    }

    pub fn choices(self) -> Choices {
        self.choices.try_get_value().unwrap_or_default()
    }

    pub fn editable(self) -> Editable {
        Editable { text: self.text(), choices: self.choices(), ..Editable::default() }
    }

    /// Shows a text that needs no draft yet. Until then the box is read-only, so that nothing typed is overwritten.
    pub fn load(self, text: &str) {
        if let Some(text_box) = self.text_box() {
            text_box.set_text(text);
            self.count_lines(text);
            self.show(None);
        }
    }

    /// Shows a text, and keeps it as the draft.
    pub fn replace(self, text: &str) {
        self.load(text);
        self.changed();
    }

    /// Has the worker write something into the text. Returns whether it could.
    pub async fn edit(self, request: impl Request<Reply = Option<Editable>>) -> bool {
        let before = self.text();
        let reply = App.ask_worker(request).await.flatten();
        let Some(after) = reply.as_ref().map(|after| &after.text).filter(|_| self.text() == before) else {
            return false;
        };
        if !self.text_box().is_some_and(|text_box| text_box.type_changes(after)) {
            self.replace(after);
        }
        true
    }

    fn count_lines(self, text: &str) {
        self.lines.set(text.split('\n').count());
        self.number_lines();
    }

    fn number_lines(self) {
        self.text_box().inspect(|text_box| text_box.number(self.lines.get_untracked()));
    }

    /// Text that arrives in one go, as from dictation, comes as an event for each line. One look at it will do.
    fn typed(self) {
        let is_latest = count(self.typings);
        spawn(async move {
            page::pause(0).await;
            if is_latest() {
                self.changed();
            }
        });
    }

    fn changed(self) {
        let Some(mut pen) = self.pen() else { return };
        let (text, id) = (self.text(), pen.id.clone());
        self.count_lines(&text);
        if App.saved.keep_draft(&mut pen, text).is_err() {
            App.tell("There is no room to keep this draft, so a reload would lose it. Copy the text somewhere safe.");
        } else if pen.id != id {
            page::set_fragment(&Route::Edit(pen.id.clone()).fragment(), true);
            App.tell("Another tab has written in this draft, so your text is now a draft of its own. Both are kept.");
        }
        self.pen.set_value(pen);
        self.show(None);
    }

    /// Previews the questions around a line, or around the cursor.
    pub fn show(self, line: Option<u32>) {
        let is_latest = count(self.previews);
        spawn(async move {
            page::pause(PAUSE_MILLISECONDS).await;
            let Some(text_box) = self.text_box().filter(|_| is_latest()) else { return };
            let line = line.unwrap_or_else(|| text_box.cursor_line());
            let preview = App.ask_worker(ShowPreview { text: self.editable(), line }).await;
            if let Some(preview) = preview.filter(|preview| is_latest() && *self.preview.read_untracked() != *preview) {
                let had_focus = page::element(".reading-pane :focus").is_some();
                self.preview.set(preview);
                // Whoever is marking answers by keyboard goes on to the next.
                if had_focus {
                    focus_soon(".reading-pane .listed button, .reading-pane button, #app h1");
                }
            }
        });
    }
}

/// Counts one more, and returns a test of whether that is still the latest.
fn count(counter: RwSignal<usize>) -> impl Fn() -> bool + Copy {
    counter.try_update(|count| *count += 1);
    let own = counter.try_get_untracked();
    move || own.is_some() && counter.try_get_untracked() == own
}

/// Puts the cursor on a line.
pub fn go_to(line: u32) {
    // On a phone the text is on the other tab.
    page::element(".tabs input").inspect(|tab| tab.click());
    TextBox::find().inspect(|text_box| text_box.go_to(line));
}
