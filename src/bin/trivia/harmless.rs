//! A quiz may come from anyone, and a terminal obeys the control characters that are printed on it.

use std::borrow::Cow;

/// Those that move the cursor, start an escape sequence, end a line or turn the text around.
fn is_harmful(c: char) -> bool {
    (c.is_control() && c != '\t') || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells each as JSON does, `\u001b`, so that a line of JSON still holds the same data.
pub fn line(text: &str) -> Cow<'_, str> {
    if !text.contains(is_harmful) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_harmful(c) { shown += &format!("\\u{:04x}", u32::from(c)) } else { shown.push(c) }
    }
    shown.into()
}

pub fn lines(text: &str) -> String {
    text.lines().flat_map(|own| [line(own), "\n".into()]).collect()
}

#[test]
fn only_the_ends_of_lines_stay() {
    assert_eq!(lines("a\x1b[2J\tb\r\nc\rd\u{9b}\n"), "a\\u001b[2J\tb\nc\\u000dd\\u009b\n");
}
