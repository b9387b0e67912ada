//! The language outside a browser, which is always English.

use std::sync::LazyLock;

use super::{Catalogue, Message, english};

/// A mistake in the file fails the tests and the site's build.
static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::from_fluent("en", include_str!("../../locales/en.ftl")).unwrap_or_default());

pub fn sentence(message: &Message) -> String {
    CATALOGUE.sentence(message)
}

pub fn group(number: i64, _language: &str) -> String {
    english::group(number)
}

pub fn plural_category(number: i64, is_ordinal: bool, _language: &str) -> &'static str {
    english::plural_category(number, is_ordinal)
}
