//! Answer keys on keyboards of other languages.

use trivia_challenge::app::keys::Key;

#[test]
fn a_key_is_what_it_types_or_else_where_it_is() {
    let cases = [
        ("b", "KeyB", false, Some('b')),
        ("B", "KeyB", true, Some('b')),
        ("2", "Numpad2", false, Some('2')),
        // AZERTY: its A is where a US keyboard has Q, and its digits need Shift.
        ("a", "KeyQ", false, Some('a')),
        ("&", "Digit1", false, Some('1')),
        ("é", "Digit2", false, Some('2')),
        ("2", "Digit2", true, Some('2')),
        (",", "KeyM", false, None),
        ("ф", "KeyA", false, Some('a')),
        ("И", "KeyB", true, Some('b')),
        ("ो", "KeyA", false, Some('a')),
        ("१", "Digit1", false, Some('1')),
        ("!", "Digit1", true, None),
        ("End", "Numpad1", false, None),
        ("Dead", "Digit7", false, None),
    ];
    for (key, code, shift, typed) in cases {
        assert_eq!(Key::typed(key, code, shift), typed.map(Key::Typed), "{key} at {code}");
    }
}
