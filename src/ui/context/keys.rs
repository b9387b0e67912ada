//! The keyboard. One listener turns key presses into `Key`s, and hands them to the screen that is showing.

use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{Dialogs, Messages, Preferences};
use crate::app::keys::Key;
use crate::browser::{page, parts::in_part};
use crate::ui::widgets::Checkbox;
use crate::words::t;

/// Returns whether it used the key.
type Handler<Pressed> = Rc<dyn Fn(Pressed) -> bool>;
/// The component that asked last owns it, so it goes when that does.
type Slot<Pressed> = StoredValue<Option<StoredValue<Handler<Pressed>, LocalStorage>>>;

#[derive(Clone, Copy)]
pub struct Keys {
    handler: Slot<Key>,
    place_handler: Slot<char>,
    dialogs: Dialogs,
    preferences: Preferences,
    messages: Messages,
}

impl Keys {
    pub fn new(dialogs: Dialogs, preferences: Preferences, messages: Messages) -> Self {
        Self { handler: StoredValue::new(None), place_handler: StoredValue::new(None), dialogs, preferences, messages }
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Sends keys to `handler` for as long as the calling component shows.
    pub fn handle(self, handler: impl Fn(Key) -> bool + 'static) {
        self.handler.set_value(Some(StoredValue::new_local(Rc::new(handler))));
    }

    /// The same for a letter key by its place, as the capital that a US keyboard has there. It is asked first.
    pub fn handle_places(self, handler: impl Fn(char) -> bool + 'static) {
        self.place_handler.set_value(Some(StoredValue::new_local(Rc::new(handler))));
    }

    pub fn listen(self) {
        page::listen("keydown", Box::new(move |event| self.press(event.unchecked_ref())));
    }

    pub fn show_help(self) {
        self.messages.attempt(move || show_help(self.dialogs));
    }

    fn press(self, event: &KeyboardEvent) {
        let (name, within) = (event.key(), |selector| page::closest(event, selector).is_some());
        if name == "Enter" && !event.is_composing() && within("dialog input[type=text]") {
            event.prevent_default();
            return self.dialogs.close(Some(0));
        }
        let is_typing = within("input:not([type=checkbox], [type=radio]), textarea, select");
        if is_typing || event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        // A held Enter would press whichever button gets the focus next, and then the one after that.
        if event.repeat() {
            if name == "Enter" {
                event.prevent_default();
            }
            return;
        }
        let key = match name.as_str() {
            _ if self.dialogs.is_open() => None,
            "Enter" => Some(Key::Enter { on_control: within("a, button, summary") }),
            _ if untrack(|| self.preferences.settings()).no_shortcuts => None,
            _ if self.use_place(&event.code()) => return event.prevent_default(),
            "?" => return self.show_help(),
            _ => Key::typed(&name, &event.code(), event.shift_key()),
        };
        let handler = self.handler.get_value().and_then(|handler| handler.try_get_value());
        if key.zip(handler).is_some_and(|(key, handler)| handler(key)) {
            event.prevent_default();
        }
    }

    fn use_place(self, code: &str) -> bool {
        let handler = self.place_handler.get_value().and_then(|handler| handler.try_get_value());
        code.strip_prefix("Key")
            .and_then(|it| it.chars().next())
            .zip(handler)
            .is_some_and(|(place, handler)| handler(place))
    }
}

in_part! { library, async fn show_help(dialogs: Dialogs) {
    dialogs.show(t!("keys-title"), Rc::new(|| view! { <Help /> }.into_any()), vec![t!("close")]).await;
} }

#[component]
fn Help() -> impl IntoView {
    let preferences = Preferences::get();
    let rows = [
        ("1–9, A–J".into(), t!("keys-choose")),
        (t!("key-enter"), t!("keys-go-on")),
        ("quit, lifeline".into(), t!("keys-crorepati")),
        ("Q P Z M W O X N".into(), t!("keys-teams")),
        ("R, U, T, V".into(), t!("keys-host")),
        (t!("key-tab"), t!("keys-move")),
        ("?".into(), t!("keys-help")),
    ];
    let row = |(keys, does): (String, String)| view! { <dt>{keys}</dt><dd>{does}</dd> };
    view! {
        <dl class="keys">{rows.into_iter().map(row).collect_view()}</dl>
        <Checkbox
            label=t!("keys-use-shortcuts")
            checked=!preferences.settings().no_shortcuts
            on_change=Box::new(move |on| preferences.change(|settings| settings.no_shortcuts = !on))
        />
    }
}
