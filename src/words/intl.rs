//! The language in a browser: the catalogue that the page came with, and `Intl` for its plurals and numbers.

use std::cell::RefCell;

use js_sys::{Array, Intl::PluralRules, Number, Object, Reflect};

use super::{Catalogue, Message};

thread_local! {
    /// One for the whole page, like a locale.
    static CATALOGUE: RefCell<Catalogue> = RefCell::default();
}

/// Adds messages to those that can be said. A worker has no catalogue: it sends messages, and never says them.
pub fn install(catalogue: Catalogue) {
    CATALOGUE.with_borrow_mut(|installed| {
        installed.language.clone_from(&catalogue.language);
        installed.add(catalogue);
    });
}

pub fn sentence(message: &Message) -> String {
    CATALOGUE.with_borrow(|installed| installed.sentence(message))
}

pub fn group(number: i64, language: &str) -> String {
    Number::from(number as f64).to_locale_string(language).into()
}

pub fn plural_category(number: i64, is_ordinal: bool, language: &str) -> String {
    let options = Object::new();
    if is_ordinal {
        Reflect::set(&options, &"type".into(), &"ordinal".into()).ok();
    }
    PluralRules::new(&Array::of1(&language.into()), &options).select(number as f64).into()
}
