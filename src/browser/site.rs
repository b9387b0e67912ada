//! The site that the page came from: its catalogue, its files, and the service worker that keeps them for offline use.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::page;
use crate::episode::Episode;
use crate::release::{self, Release};

pub fn release() -> Release {
    data(release::ELEMENT).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

/// The episode of a downloaded game.
pub fn only_episode() -> Option<Episode> {
    Episode::from_json(&data(release::EPISODE_ELEMENT)?)
}

fn data(id: &str) -> Option<String> {
    page::element(&format!("script[id='{id}']"))?.text_content()
}

/// A file of the release. A few short ones are in the page, under their paths.
pub async fn fetch(release: &Release, path: &str) -> Option<String> {
    if let Some(text) = data(path) {
        return Some(text);
    }
    let request = window().fetch_with_str(&format!("{}/{path}", release.folder));
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    JsFuture::from(Some(response).filter(Response::ok)?.text().ok()?).await.ok()?.as_string()
}

#[wasm_bindgen]
extern "C" {
    /// In `public/offline.js`.
    #[wasm_bindgen(js_name = keepOffline)]
    fn keep_release(folder: &str) -> js_sys::Promise;
}

/// Finishes with `Some` once every file of this page's release is kept and checked, after fetching any that was lost.
/// Browsers offer this only over HTTPS or on loopback.
pub async fn keep_offline() -> Option<()> {
    JsFuture::from(keep_release(&release().folder)).await.ok().map(drop)
}
