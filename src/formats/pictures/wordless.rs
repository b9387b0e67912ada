//! What is left of a question where its pictures and sounds can't go with it.

use crate::episode::{Fields, Question};

/// The prompt of a question that its author asks with nothing but a picture or a sound.
pub const WORDLESS_PROMPT: &str = "?";

pub fn without_media(fields: Fields) -> Fields {
    Fields { media: Vec::new(), option_media: Vec::new(), ..fields }
}

/// Its picture or its sound is all that it asks.
pub fn asks_without_words(question: &Question) -> bool {
    !question.media.is_empty() && question.prompt == WORDLESS_PROMPT
}

/// Without its picture, an option that has no words would be a bare letter.
pub fn has_words_for_options(question: &Question) -> bool {
    let options = question.kind.options();
    options.is_none_or(|options| !(0..options.texts().len()).any(|option| options.is_only_a_picture(option)))
}
