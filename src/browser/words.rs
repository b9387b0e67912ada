//! The catalogue of sentences: those that the page came with, and those that come with its parts.

use wasm_bindgen::prelude::*;

use super::page;
use crate::words;

/// Call it once, before anything is shown.
pub fn install() {
    page::element(&format!("script#{}", words::ELEMENT)).and_then(|block| block.text_content()).map(add);
}

/// For `public/parts.js`. Returns whether it was a catalogue.
#[wasm_bindgen(js_name = addWords)]
pub fn add(json: String) -> bool {
    serde_json::from_str(&json).map(words::install).is_ok()
}
