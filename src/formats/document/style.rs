//! How a piece of text looks, as far as an author might use that to mark an answer.

/// Colours are numbers that tell one from another, such as RGB. Plain black text and white paper have none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub colour: Option<u32>,
    /// A highlight, shading, or a cell's fill.
    pub background: Option<u32>,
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
        let colour = |of: fn(Self) -> Option<u32>| {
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
