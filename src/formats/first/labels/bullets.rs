//! Bullets before options, including what Word's turn into when they are pasted as text.

use crate::formats::first::draft::{Draft, Key};
use crate::formats::first::text::{starts_small, trim};

/// The last four are Word's Symbol and Wingdings bullets, which have no code of their own.
const SYMBOLS: [char; 20] = [
    '•', '◦', '○', '◯', '●', '◉', '▪', '■', '□', '‣', '⁃', '·', '►', '▶', '➢', '➤', '\u{f0b7}', '\u{f0a7}', '\u{f0d8}',
    '\u{f076}',
];
/// Without the space, these are part of the text.
const SPACED: [&str; 4] = ["- ", "* ", "+ ", "o\t"];
/// Before a digit, these are minus signs.
const DASHES: [&str; 2] = ["– ", "— "];
/// Also an article, a suffix's hyphen, or a paragraph sign.
const DOUBTFUL: [&str; 3] = ["o ", "-", "§ "];

/// What follows a bullet that can be nothing else.
pub fn after_bullet(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(SYMBOLS).filter(|rest| !rest.starts_with(SYMBOLS));
    let dashed =
        || DASHES.iter().find_map(|dash| text.strip_prefix(dash)).filter(|rest| !rest.starts_with(char::is_numeric));
    rest.or_else(dashed)
        .or_else(|| SPACED.iter().find_map(|bullet| text.strip_prefix(bullet)))
        .map(trim)
        .filter(|rest| !rest.is_empty())
}

/// Takes off the bullets that are left, where nearly all questions have the same one before each option.
pub fn strip(drafts: &mut [Draft]) {
    let Some(first) = drafts.iter().find_map(|draft| draft.options.first()) else { return };
    let plain = after_bullet(first).and_then(|rest| first.strip_suffix(rest));
    let doubtful = DOUBTFUL.into_iter().find(|bullet| first.starts_with(bullet));
    let Some(bullet) = plain.or(doubtful).map(str::to_owned) else { return };
    let is_plain = plain.is_some();
    let has_them =
        |draft: &Draft| draft.options.len() > 1 && draft.options.iter().all(|text| text.starts_with(&bullet));
    let all = drafts.iter().filter(|draft| !draft.options.is_empty()).count();
    let bulleted = || drafts.iter().filter(|draft| has_them(draft));
    let words = || bulleted().flat_map(|draft| &draft.options).filter_map(|text| text.strip_prefix(&bullet)).map(trim);
    let is_name = |text: &&str| text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    let has_capitals = words().filter(is_name).count() * 2 > words().count();
    // No run of questions has the same article before every option, but one about sums may have all its minuses.
    let is_no_article = bullet == "o " && (all > 2 || !words().any(starts_small));
    if bulleted().count() * 10 < all * 9 || !(is_plain || has_capitals || is_no_article) {
        return;
    }
    for draft in drafts.iter_mut().filter(|draft| has_them(draft)) {
        let answer = if let Key::Written { text, .. } = &mut draft.key { Some(text) } else { None };
        for text in draft.options.iter_mut().chain(answer) {
            *text = trim(text.strip_prefix(&bullet).unwrap_or(text)).into();
        }
        draft.strip_option_labels();
    }
}
