//! A piece of HTML as a browser shows it.

use crate::formats::document::Picture;

#[derive(Debug, Default, PartialEq)]
pub struct Shown {
    pub text: String,
    pub pictures: Vec<Picture>,
}

pub fn shown(html: &str) -> Shown {
    Shown { text: htmlize::unescape(html).into(), pictures: Vec::new() }
}
