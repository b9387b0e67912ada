//! Going from screen to screen.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

use super::{Dialogs, Messages};
use crate::browser::page;
use crate::ui::{route::Route, widgets};
use crate::words::t;

#[derive(Clone, Copy)]
pub struct Navigator {
    /// The route, and how many came before it.
    visit: RwSignal<(Route, u32)>,
    has_arrived: StoredValue<bool>,
    messages: Messages,
    dialogs: Dialogs,
}

impl Navigator {
    pub fn new(messages: Messages, dialogs: Dialogs) -> Self {
        let visit = RwSignal::new((Route::Home, 0));
        Self { visit, has_arrived: StoredValue::new(false), messages, dialogs }
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Has the caller run again at each visit, even of the same route.
    pub fn route(self) -> Route {
        self.visit.get().0
    }

    /// Changes whenever a screen is gone to.
    pub fn visits(self) -> u32 {
        self.visit.read_untracked().1
    }

    pub fn go(self, route: Route) {
        page::set_fragment(&route.fragment(), route == self.visit.read_untracked().0);
        self.messages.dismiss_trouble();
        self.show(route);
    }

    /// Goes to a screen that takes the present one's place in the history.
    pub fn redirect(self, route: Route) {
        page::set_fragment(&route.fragment(), true);
        self.show(route);
    }

    /// Gives the present screen another address.
    pub fn rename(self, route: Route) {
        if route != self.visit.read_untracked().0 {
            page::set_fragment(&route.fragment(), true);
            self.visit.write_untracked().0 = route;
        }
    }

    /// Goes home, saying why.
    pub fn fall_back(self, why: String) {
        self.redirect(Route::Home);
        self.messages.alert(why.into());
    }

    /// Does what a browser does for a new page: sets the title, scrolls to the top, and starts reading at the heading.
    pub fn arrive(self, title: Option<&str>) {
        document().set_title(&title.map_or_else(|| t!("product"), |title| t!("page-title", title = title)));
        page::scroll_to_top();
        // A page that has just loaded is read from its top as it is.
        if std::mem::replace(&mut *self.has_arrived.write_value(), true) {
            widgets::focus_screen();
        }
    }

    /// The screen that comes next is this one drawn again, so it leaves the focus alone.
    pub fn stay(self) {
        self.has_arrived.set_value(false);
    }

    pub fn follow_the_address(self) {
        self.visit.write_untracked().0 = Route::parse(&page::fragment());
        page::listen("hashchange", Box::new(move |_| self.show(Route::parse(&page::fragment()))));
        // The browser would follow a link too, but a frame later. A new tab or window is left to it.
        let follow = move |event: web_sys::Event| {
            let click: &MouseEvent = event.unchecked_ref();
            let href = page::closest(&event, "a[href^='#/']").and_then(|link| link.get_attribute("href"));
            let is_plain = !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key());
            if let Some(href) = href.filter(|_| is_plain) {
                event.prevent_default();
                self.go(Route::parse(href.trim_start_matches('#')));
            }
        };
        page::listen("click", Box::new(follow));
    }

    fn show(self, route: Route) {
        self.dialogs.close(None);
        self.messages.clear();
        self.visit.set((route, self.visits() + 1));
    }
}
