//! Reads the catalogue of sentences, and puts it into the page. A mistake in it fails the build.

use std::{fs, path::Path};

use trivia_challenge::release::data_block;
use trivia_challenge::words::{self, Catalogue};

use super::{Outcome, page};

const LANGUAGE: &str = "en";

pub fn read(source: &Path) -> Outcome<Catalogue> {
    let path = format!("locales/{LANGUAGE}.ftl");
    let fluent = fs::read_to_string(source.join(&path))?;
    Ok(Catalogue::from_fluent(LANGUAGE, &fluent).map_err(|error| format!("{path}: {error}"))?)
}

/// It goes at the end of the body, so that the first screen doesn't wait for it.
pub fn add_to(page: &str, catalogue: &Catalogue) -> Outcome<String> {
    page::at_end(page, &data_block(words::ELEMENT, &serde_json::to_string(catalogue)?))
}
