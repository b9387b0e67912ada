//! The language in a browser: the catalogue that the page came with, and `Intl` for its plurals and numbers.

use std::cell::OnceCell;

use js_sys::{Array, Intl::PluralRules, Number, Object, Reflect};

use super::{Catalogue, Message};

thread_local! {
    /// Set once, like a locale.
    static CATALOGUE: OnceCell<Catalogue> = const { OnceCell::new() };
}

/// Call it before the first sentence. A worker has no catalogue: it sends messages, and never says them.
pub fn install(catalogue: Catalogue) {
    CATALOGUE.with(|installed| installed.set(catalogue).ok());
}

pub fn sentence(message: &Message) -> String {
    CATALOGUE.with(|installed| installed.get().unwrap_or(&Catalogue::default()).sentence(message))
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
