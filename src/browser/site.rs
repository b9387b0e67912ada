//! The site that the page came from: its catalogue, its files, and the service worker that keeps them for offline use.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::{clock, page};
use crate::app::Device;
use crate::episode::Episode;
use crate::game::Chance;
use crate::release::{self, Bundled, Release};
use crate::saved::Pending;

pub struct Site {
    pub release: Release,
    /// A downloaded game is a site of one episode, or of none if it is homework.
    pub is_downloaded: bool,
}

#[wasm_bindgen]
extern "C" {
    /// In `public/offline.js`.
    #[wasm_bindgen(js_name = keepOffline)]
    fn keep_release(folder: &str) -> js_sys::Promise;
}

impl Site {
    pub fn read() -> Self {
        let Some(episode) = data(release::EPISODE_ELEMENT).and_then(|json| Episode::from_json(&json)) else {
            let release = data(release::ELEMENT).and_then(|json| serde_json::from_str(&json).ok());
            return Self {
                release: release.unwrap_or_default(),
                is_downloaded: block(release::HOMEWORK_ELEMENT).is_some(),
            };
        };
        let only = Bundled::new(episode.fingerprint().to_string(), &episode);
        Self { release: Release { episodes: vec![only], ..Release::default() }, is_downloaded: true }
    }

    /// Tells it from others on the same origin. Downloaded games share one, so that moving a file loses no scores.
    pub fn name(&self) -> String {
        let path = window().location().pathname().unwrap_or_default();
        if self.is_downloaded { "downloaded".into() } else { path.trim_end_matches("index.html").into() }
    }

    /// In a downloaded game, the id of its episode.
    pub fn only_episode(&self) -> Option<&str> {
        self.release.episodes.first().filter(|_| self.is_downloaded).map(|only| only.id.as_str())
    }

    /// Finishes with true once every file of this page's release is kept and checked, after fetching any that was lost.
    /// Browsers offer this only over HTTPS or on loopback.
    pub async fn keep_offline(&self) -> bool {
        self.release.works_offline && JsFuture::from(keep_release(&self.release.folder)).await.is_ok()
    }

    /// A few short files are in the page, under their paths.
    async fn file(&self, path: &str) -> Option<String> {
        if let Some(text) = data(if self.is_downloaded { release::EPISODE_ELEMENT } else { path }) {
            return Some(release::unescaped(&text));
        }
        let request = window().fetch_with_str(&format!("{}/{path}", self.release.folder));
        let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
        JsFuture::from(Some(response).filter(Response::ok)?.text().ok()?).await.ok()?.as_string()
    }
}

impl Device for Site {
    fn now(&self) -> u64 {
        clock::now()
    }

    fn instant(&self) -> u64 {
        clock::instant()
    }

    fn chance(&self) -> Chance {
        super::chance()
    }

    fn fetch<'a>(&'a self, path: &'a str) -> Pending<'a, Option<String>> {
        Box::pin(self.file(path))
    }
}

/// What a data block of the page holds.
pub fn data(id: &str) -> Option<String> {
    block(id)?.text_content()
}

fn block(id: &str) -> Option<web_sys::HtmlElement> {
    page::element(&format!("script[id='{id}']"))
}
