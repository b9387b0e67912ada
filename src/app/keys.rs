//! What a key press means, whatever the keyboard's layout.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Enter, and whether the focus is on something that Enter would press.
    Enter { on_control: bool },
    /// A Latin letter, made small, or a digit.
    Typed(char),
}

impl Key {
    /// From an event's `key`, which is what was typed, and its `code`, which is where on the keyboard.
    /// A key that types no Latin letter or digit counts as the one in its place on a US keyboard.
    pub fn typed(key: &str, code: &str, shift: bool) -> Option<Self> {
        // Longer ones are names, such as "End" on a number pad. A Hindi key can type three characters.
        let is_character = key.len() == 1 || !key.is_ascii();
        let typed = match (key.as_bytes(), code.as_bytes()) {
            (&[typed], _) if typed.is_ascii_alphanumeric() => typed,
            (_, [b'D', b'i', b'g', b'i', b't', digit]) if is_character && !shift => *digit,
            (_, [b'K', b'e', b'y', letter]) if !key.is_ascii() => *letter,
            _ => return None,
        };
        Some(Self::Typed(typed.to_ascii_lowercase().into()))
    }

    /// The option that has this number or letter.
    pub fn option(self) -> Option<usize> {
        let Self::Typed(typed) = self else { return None };
        ["1234567890", "abcdefghij"].iter().find_map(|keys| keys.chars().position(|key| key == typed))
    }
}
