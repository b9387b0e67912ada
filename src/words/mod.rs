//! Every sentence that a person sees comes from a catalogue in `locales/`. Code names one with `t!` to show it now,
//! or with `message!` to send, save or compare it first.
//!
//! Ids are always literals, so that `tests/words.rs` can check each use against the catalogue.

mod catalogue;
mod english;
#[cfg(not(target_arch = "wasm32"))]
mod fluent;
#[cfg(target_arch = "wasm32")]
mod intl;
mod message;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod sentence;

pub use catalogue::Catalogue;
#[cfg(target_arch = "wasm32")]
use intl as language;
#[cfg(target_arch = "wasm32")]
pub use intl::{add_english, translate};
pub use message::{Message, Value};
#[cfg(not(target_arch = "wasm32"))]
use native as language;

pub use crate::{__message as message, __t as t};

/// The tag of the language that is in the page itself.
pub const ENGLISH: &str = "en";
/// The id of the page's element that holds the catalogue.
pub const ELEMENT: &str = "words";

/// A [`Message`]: `message!("question-count", count = 3)`.
#[macro_export]
#[doc(hidden)]
macro_rules! __message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Message::new($id)$(.with(stringify!($name), $crate::words::Value::from($value)))*
    };
}

/// A sentence in the page's language, from the same arguments as `message!`.
#[macro_export]
#[doc(hidden)]
macro_rules! __t {
    ($($arguments:tt)*) => {
        ::std::string::String::from($crate::__message!($($arguments)*))
    };
}
