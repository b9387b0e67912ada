//! Puts the catalogue of sentences into the page. A mistake in it fails the build.

use std::{fs, path::Path};

use trivia_challenge::release::data_block;
use trivia_challenge::words::{self, Catalogue};

use super::Outcome;

const LANGUAGE: &str = "en";

/// It goes at the end of the body, so that the first screen doesn't wait for it.
pub fn add_to(page: &str, source: &Path) -> Outcome<String> {
    let path = format!("locales/{LANGUAGE}.ftl");
    let fluent = fs::read_to_string(source.join(&path))?;
    let catalogue = Catalogue::from_fluent(LANGUAGE, &fluent).map_err(|error| format!("{path}: {error}"))?;
    let (body, end) = page.rsplit_once("</body>").ok_or("index.html needs a </body>.")?;
    Ok(format!("{body}{}</body>{end}", data_block(words::ELEMENT, &serde_json::to_string(&catalogue)?)))
}
