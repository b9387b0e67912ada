//! The catalogue of sentences that the page came with.

use super::page;
use crate::words;

/// Call it once, before anything is shown.
pub fn install() {
    let json = page::element(&format!("script#{}", words::ELEMENT)).and_then(|block| block.text_content());
    if let Some(catalogue) = json.and_then(|json| serde_json::from_str(&json).ok()) {
        words::install(catalogue);
    }
}
