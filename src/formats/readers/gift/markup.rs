//! A text as Moodle shows it, by the tag before it.

use super::syntax::unescaped;
use crate::formats::source::html::{self, Shown};
use crate::formats::text::trim;

/// How a text is marked up. The prompt's holds for each other text that names none of its own.
#[derive(Clone, Copy)]
pub enum Markup {
    /// Moodle's own: lines as they are typed, with HTML where the author likes.
    Auto,
    Html,
    Plain,
}

impl Markup {
    pub fn of(self, written: &str) -> (Self, &str) {
        let tags =
            [("[html]", Self::Html), ("[moodle]", Self::Auto), ("[plain]", Self::Plain), ("[markdown]", Self::Plain)];
        let written = trim(written);
        tags.into_iter().find_map(|(tag, markup)| Some((markup, written.strip_prefix(tag)?))).unwrap_or((self, written))
    }

    pub fn shown(self, written: &str) -> Shown {
        let (markup, written) = self.of(written);
        // Most texts are only words, with no escape, tag, entity or line to look after.
        if !matches!(markup, Self::Html) && !written.bytes().any(|byte| b"\\<&\n".contains(&byte)) {
            return Shown::plain(written);
        }
        let text = unescaped(written);
        let marked_up = || html::has_markup(&text).then(|| html::shown_with_line_breaks(&text));
        match markup {
            Self::Html => html::shown(&text),
            Self::Plain => Shown::plain(&text),
            // A text that would show as nothing, such as the option `<br>`, is about its tags.
            Self::Auto if let Some(shown) = marked_up().filter(|shown| *shown != Shown::default()) => shown,
            Self::Auto if text.contains("```") => Shown::plain(&text),
            Self::Auto => Shown::plain(&unescaped(&written.lines().map(trim).collect::<Vec<_>>().join("\n"))),
        }
    }
}
