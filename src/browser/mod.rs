//! What the game needs from the browser, one capability a file.

pub mod files;
pub mod page;
pub mod parts;
pub mod site;
pub mod sound;
pub mod storage;
pub mod words;
pub mod worker;

use crate::game::Chance;

/// Milliseconds since 1970 on the local clock, so that a new day starts at the player's midnight.
pub fn now() -> u64 {
    let date = js_sys::Date::new_0();
    (date.get_time() - date.get_timezone_offset() * 60_000.0) as u64
}

pub fn chance() -> Chance {
    Chance::new(js_sys::Math::random().to_bits())
}
