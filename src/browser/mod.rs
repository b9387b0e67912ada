//! What the game needs from the browser, one capability a file.

pub mod big_screen;
pub mod clock;
pub mod database;
pub mod files;
pub mod folders;
pub mod home;
pub mod keyboard;
pub mod music;
pub mod page;
pub mod parts;
pub mod pictures;
pub mod site;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod tabs;
pub mod words;
pub mod worker;

use crate::game::Chance;

pub fn chance() -> Chance {
    Chance::new(js_sys::Math::random().to_bits())
}
