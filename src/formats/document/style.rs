//! How a piece of text looks, as far as an author might use that to mark an answer.

use std::num::NonZeroU32;

/// It only tells one colour from another. Every option of a file holds four, so `Option` is kept from adding to its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(NonZeroU32);

impl Colour {
    /// From any number that stands for it, such as RGB.
    pub fn new(number: u32) -> Self {
        Self(NonZeroU32::MIN.saturating_add(number))
    }
}

/// Plain black text and white paper have no colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub colour: Option<Colour>,
    /// A highlight, shading, or a cell's fill.
    pub background: Option<Colour>,
}

impl Style {
    pub const BOLD: Self = Self { bold: true, italic: false, underline: false, colour: None, background: None };

    /// Each aspect that more than half of the characters have. Authors often miss a letter or two with the mouse.
    pub(super) fn of_most<'a, Runs: Iterator<Item = (&'a str, Self)>>(runs: impl Fn() -> Runs) -> Self {
        let weight = |has: &dyn Fn(Self) -> bool| -> usize {
            let texts = runs().filter(|(_, style)| has(*style));
            texts.map(|(text, _)| text.chars().filter(|c| !c.is_whitespace()).count()).sum()
        };
        let all = weight(&|_| true);
        let most = |has: &dyn Fn(Self) -> bool| weight(has) * 2 > all;
        let colour = |of: fn(Self) -> Option<Colour>| {
            let longest = runs().filter(|(_, style)| of(*style).is_some()).max_by_key(|(text, _)| text.len());
            longest.and_then(|(_, style)| of(style)).filter(|_| most(&|style| of(style).is_some()))
        };
        Self {
            bold: most(&|style| style.bold),
            italic: most(&|style| style.italic),
            underline: most(&|style| style.underline),
            colour: colour(|style| style.colour),
            background: colour(|style| style.background),
        }
    }
}
