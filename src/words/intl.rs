//! The language in a browser: the chosen catalogue, and `Intl` for its plurals and numbers.
//! English does without `Intl`, whose first use takes a slow phone a tenth of a second.

use std::cell::RefCell;

use js_sys::{Array, Intl::PluralRules, Number, Object, Reflect};

use super::{Catalogue, ENGLISH, Message, english};

thread_local! {
    /// One of each for the whole page, like a locale. A worker has neither: it sends messages, and never says them.
    static ORIGINAL: RefCell<Catalogue> = RefCell::default();
    static TRANSLATION: RefCell<Option<Catalogue>> = RefCell::default();
}

/// Adds messages to those that can be said.
pub fn add_english(catalogue: Catalogue) {
    ORIGINAL.with_borrow_mut(|installed| {
        installed.language.clone_from(&catalogue.language);
        installed.add(catalogue);
    });
}

/// With `None`, it is English again.
pub fn translate(catalogue: Option<Catalogue>) {
    TRANSLATION.set(catalogue);
}

pub fn sentence(message: &Message) -> String {
    let translated = TRANSLATION.with_borrow(|own| own.as_ref().map(|catalogue| catalogue.sentence(message)));
    translated.unwrap_or_else(|| ORIGINAL.with_borrow(|installed| installed.sentence(message)))
}

pub fn group(number: i64, language: &str) -> String {
    if language == ENGLISH {
        return english::group(number);
    }
    Number::from(number as f64).to_locale_string(language).into()
}

pub fn plural_category(number: i64, is_ordinal: bool, language: &str) -> String {
    if language == ENGLISH {
        return english::plural_category(number, is_ordinal).into();
    }
    let options = Object::new();
    if is_ordinal {
        Reflect::set(&options, &"type".into(), &"ordinal".into()).ok();
    }
    PluralRules::new(&Array::of1(&language.into()), &options).select(number as f64).into()
}
