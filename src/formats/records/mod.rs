//! Records: questions whose parts have names. A JSON object is one, and so is a table's row under its header.
//! The JSON, YAML and table readers only parse. What their values mean is settled here, once for all three.
//!
//! ```text
//! values ─▶ tree ─┬─▶ Record ─▶ options, answer, kinds ─▶ Collector ─▶ Manuscript
//! rows   ─▶ grid ─┘
//! ```

mod answer;
mod broken;
pub mod collector;
pub mod delimited;
mod escapes;
pub mod fault;
pub mod grid;
mod kinds;
mod open;
mod options;
mod packed;
mod parallel;
pub mod parser;
mod pictures;
mod record;
pub mod staging;
pub mod tree;
mod unnamed;
pub mod value;
