//! The characters that a page shows, as someone would type them.

use pdf_inspector::TextItem;
use unicode_normalization::UnicodeNormalization;

use super::signs;
use crate::formats::document::Script;

pub fn script_of(item: &TextItem) -> Script {
    match item.baseline_shift {
        shift if shift > 0.0 => Script::Raised,
        shift if shift < 0.0 => Script::Lowered,
        _ => Script::Level,
    }
}

/// pdf-inspector has already parted the ligatures.
pub fn plain(item: &TextItem) -> String {
    let mut text = String::new();
    for (place, c) in item.text.nfc().enumerate() {
        match c {
            // An item tells only of the font that it starts in.
            '!'..='ÿ' if place == 0 => text.push(signs::shown_in(&item.font, c)),
            // The italic and bold letters of equations.
            '\u{1d400}'..='\u{1d7ff}' | 'ℎ' => text.extend([c].into_iter().nfkc()),
            _ if c.is_whitespace() => text.push(' '),
            _ => text.push(signs::shown(c).unwrap_or(c)),
        }
    }
    // Some programs store a bracket as it looks and some as it means, and pdf-inspector turns them all.
    let mut start = text.trim_start().chars();
    if start.next().is_some_and(is_right_to_left) && start.next() == Some('(') {
        text.replacen('(', ")", 1)
    } else {
        text
    }
}

/// Whether much of it is no letter at all, or is the accented Latin that another alphabet turns into.
pub fn is_garbled(text: &str) -> bool {
    let count = |is: fn(&char) -> bool| text.chars().filter(is).count();
    let all = count(|c| !c.is_whitespace());
    let unknown = count(|c| matches!(c, '\u{80}'..='\u{9f}' | '\u{e000}'..='\u{f8ff}' | '\u{fffd}'));
    unknown * 4 > all || (all > 40 && count(|c| ('¡'..='ÿ').contains(c) && *c != '·') * 2 > all)
}

pub fn is_right_to_left(c: char) -> bool {
    ('\u{590}'..='\u{8ff}').contains(&c)
}

/// Chinese, Japanese and Thai put no space between words.
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{eff}' | '\u{3000}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}')
}

/// Korean has spaces, but a line may end within a word.
pub fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}
