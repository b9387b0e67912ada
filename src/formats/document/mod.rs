//! What the author sees in their own program: lines of text, how each part of them looks, table cells and pictures.
//! Every source makes one, and every reader reads one.
//!
//! The text is one string, and all else points into it. So a reader cuts plain `&str`s as it likes, and can still ask
//! how any of them looks.

mod builder;
mod content;
mod script;
mod style;

pub use builder::Builder;
pub use content::{Document, Line, Part, Picture, Role};
pub use script::{Script, spelled};
pub use style::{Colour, Style};
