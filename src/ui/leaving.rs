//! What stands in for a screen that has nothing to show.

use leptos::prelude::*;

use super::context::Navigator;
use super::later::{Draw, draw};
use super::tasks::spawn;
use crate::words::t;

/// For an episode that couldn't be opened.
pub fn missing_episode() -> Draw {
    draw(|| {
        let navigator = Navigator::get();
        leave(move || navigator.fall_back(t!("episode-missing")))
    })
}

/// Shows nothing, and goes elsewhere once it has been drawn.
pub fn leave(go: impl FnOnce() + 'static) -> AnyView {
    spawn(async { go() });
    ().into_any()
}
