//! How a line starts when its author began a new one, however full the line above is.

use crate::formats::label::{Labelled, split_bullet, split_sign};
use crate::formats::serial::{Form, Serial};

/// With a list's label or a question's number.
pub fn is_numbered(text: &str) -> bool {
    Labelled::punctuated(text).is_some() || Serial::of(text).is_some_and(|serial| serial.form > Form::Apart)
}

/// The "Answer" of "Answer: B".
pub fn field_name(text: &str) -> Option<&str> {
    let (name, value) = text.split_once([':', '：'])?;
    let is_short = name.split_whitespace().count() <= 3 && name.chars().nth(24).is_none();
    let is_name = name.ends_with(|c: char| !c.is_numeric()) && !value.starts_with("//");
    // A small word before a closing colon is the end of a wrapped sentence.
    let ends_sentence = value.is_empty() && name.starts_with(char::is_lowercase);
    (is_short && is_name && !ends_sentence).then_some(name)
}

pub fn starts_anew(text: &str) -> bool {
    let sign = split_sign(text).0;
    is_numbered(text)
        || Labelled::of(text).is_some_and(|label| label.token.starts_with(|c| ('A'..='H').contains(&c)))
        || Serial::of(text).is_some_and(|serial| serial.form == Form::Apart)
        || split_bullet(text).is_some()
        || sign.starts_with(|c| !",;:?!)]%&/…”’。、，？".contains(c))
        || field_name(text).is_some()
        || gives_a_label(text)
}

/// "Ans. (b)" and "Answer - C", which have no colon.
fn gives_a_label(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    text.starts_with(char::is_uppercase)
        && (text.starts_with("Ans") || words.nth(1).is_some_and(|word| word.len() == 1) && words.next().is_none())
}
