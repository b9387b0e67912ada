//! Trivia Challenge: the map of the modules. `docs/architecture.md` tells how they work together.
//!
//! ```text
//! ui ─▶ browser ─▶ app ─▶ saved ─▶ homework ─▶ game ─▶ episode ◀─ formats ◀─ worker
//! ```
//!
//! This library exists for the package's own binaries and tests, and has no stable API.
//! Programs should call the `trivia` command line tool.
#![doc(hidden)]

pub mod episode;
pub mod link;
pub mod release;
pub mod spreadsheet;
pub mod words;
pub mod worker;

#[cfg(feature = "readers")]
pub mod formats;

#[cfg(feature = "app")]
pub mod app;
#[cfg(feature = "app")]
pub mod game;
#[cfg(feature = "app")]
pub mod homework;
#[cfg(feature = "app")]
pub mod maths;
#[cfg(feature = "app")]
pub mod music;
#[cfg(feature = "app")]
pub mod qr;
#[cfg(feature = "app")]
pub mod saved;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod browser;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod ui;
