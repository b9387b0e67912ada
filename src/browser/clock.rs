//! The time, on the player's own clock.

use js_sys::{Date, Object, Reflect};
use leptos::prelude::document;

/// Milliseconds since 1970 on the local clock, so that a new day starts at the player's midnight.
pub fn now() -> u64 {
    let date = Date::new_0();
    (date.get_time() - date.get_timezone_offset() * 60_000.0) as u64
}

/// A time that `now` gave, as the page's language writes it: "Dec 29, 2026, 4:52 PM".
pub fn describe(time: u64) -> String {
    let options = Object::new();
    for (name, value) in [("dateStyle", "medium"), ("timeStyle", "short"), ("timeZone", "UTC")] {
        Reflect::set(&options, &name.into(), &value.into()).ok();
    }
    let language = document().document_element().and_then(|root| root.get_attribute("lang"));
    Date::new(&(time as f64).into()).to_locale_string(language.as_deref().unwrap_or("en"), &options).into()
}
