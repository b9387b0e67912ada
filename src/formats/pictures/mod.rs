//! How pictures and sounds get to their questions: where a file shows or names them, and where their bytes are.

mod alt;
mod beside;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod gather;
mod named;
mod placed;
mod wordless;

pub use beside::{Beside, Found, Within};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use gather::{Gathered, Shown};
pub use named::take_named;
pub use placed::{give_placed, name_wordless};
pub use wordless::{WORDLESS_PROMPT, asks_without_words, has_words_for_options, without_media};

/// What an option that is only a picture is called.
pub fn letter(position: usize) -> String {
    ('A'..='Z').skip(position).take(1).collect()
}

pub fn mentions_picture(prompt: &str) -> bool {
    const PICTURES: [&str; 6] = ["image", "picture", "photo", "diagram", "figure", "graph"];
    let is_any = |word: &str, words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    let words =
        || prompt.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).filter_map(|word| str::from_utf8(word).ok());
    let mut before = "";
    words().any(|word| {
        let points_at_one = (is_any(word, &PICTURES) && is_any(before, &["this", "following"]))
            || (is_any(word, &["below", "above", "shown"]) && is_any(before, &PICTURES));
        before = word;
        points_at_one || word == "pictured"
    })
}
