//! The properties of a run of text, as far as they show.

use std::mem::discriminant;

use crate::formats::document::{Colour, Script, Style};
use crate::formats::source::colour;
use crate::formats::source::symbols::Font;
use crate::formats::source::xml::Element;

/// In half points. Converters from PDF nudge ordinary text by less.
const LEAST_SHIFT: f32 = 4.0;

#[derive(Clone, Copy, Default)]
pub struct Look {
    style: Style,
    /// Arabic, Hebrew, Thai and the scripts of India have a bold of their own.
    is_complex: bool,
    complex_bold: Option<bool>,
    highlight: Option<Colour>,
    pub script: Script,
    /// Moved off the line by a distance, which may be meant as a script.
    pub shift: Script,
    pub font: Font,
    pub is_hidden: bool,
    pub is_struck: bool,
}

impl Look {
    pub fn style(&self) -> Style {
        let bold = self.complex_bold.filter(|_| self.is_complex).unwrap_or(self.style.bold);
        Style { bold, background: self.highlight.or(self.style.background), ..self.style }
    }
}

/// One property, as a style or an author sets it.
#[derive(Clone, Copy)]
pub enum Setting {
    Bold(bool),
    ComplexBold(bool),
    Complex(bool),
    Italic(bool),
    Underline(bool),
    Hidden(bool),
    Struck(bool),
    DoublyStruck,
    Colour(Option<Colour>),
    Shading(Option<Colour>),
    Highlight(Option<Colour>),
    Script(Script),
    Shift(Script),
    Font(Font),
}

/// Of an `rPr`.
pub fn settings(properties: Option<Element<'_>>) -> impl Iterator<Item = Setting> {
    properties.into_iter().flat_map(Element::children).filter_map(Setting::of)
}

impl Setting {
    fn of(property: Element) -> Option<Self> {
        Some(match property.name {
            "b" => Self::Bold(property.is_on()),
            "bCs" => Self::ComplexBold(property.is_on()),
            "cs" | "rtl" => Self::Complex(property.is_on()),
            "i" => Self::Italic(property.is_on()),
            "u" => Self::Underline(property.is_on()),
            "vanish" => Self::Hidden(property.is_on()),
            "strike" => Self::Struck(property.is_on()),
            "dstrike" if property.is_on() => Self::DoublyStruck,
            "color" => Self::Colour(colour_of(property, "val", "themeColor").and_then(colour::ink)),
            "shd" => Self::Shading(shading(property)),
            "highlight" => Self::Highlight(property.get("val").and_then(|name| named(&name)).and_then(colour::paper)),
            "vertAlign" if property.is("val", "superscript") => Self::Script(Script::Raised),
            "vertAlign" if property.is("val", "subscript") => Self::Script(Script::Lowered),
            "vertAlign" => Self::Script(Script::Level),
            "position" => Self::Shift(match property.number::<f32>("val")? {
                distance if distance >= LEAST_SHIFT => Script::Raised,
                distance if distance <= -LEAST_SHIFT => Script::Lowered,
                _ => Script::Level,
            }),
            "rFonts" => Self::Font(Font::named(&property.get("asciiTheme").or_else(|| property.get("ascii"))?)),
            _ => return None,
        })
    }

    /// Between styles these toggle (ECMA-376 part 1, 17.7.3): a bold style in a bold paragraph is plain.
    pub fn toggling(self, base: Look) -> Self {
        match self {
            Self::Bold(on) => Self::Bold(on != base.style.bold),
            Self::Italic(on) => Self::Italic(on != base.style.italic),
            other => other,
        }
    }

    pub fn apply(mut look: Look, setting: Self) -> Look {
        match setting {
            Self::Bold(on) => look.style.bold = on,
            Self::ComplexBold(on) => look.complex_bold = Some(on),
            Self::Complex(on) => look.is_complex |= on,
            Self::Italic(on) => look.style.italic = on,
            Self::Underline(on) => look.style.underline = on,
            Self::Hidden(on) => look.is_hidden = on,
            Self::Struck(on) => look.is_struck = on,
            Self::DoublyStruck => look.is_struck = true,
            Self::Colour(colour) => look.style.colour = colour,
            Self::Shading(colour) => look.style.background = colour,
            Self::Highlight(colour) => look.highlight = colour,
            Self::Script(script) => look.script = script,
            Self::Shift(script) => look.shift = script,
            Self::Font(font) => look.font = font,
        }
        look
    }
}

/// Keeps the last of each kind, so that a style costs the same however much its definition repeats itself.
pub fn last_of_each(settings: impl Iterator<Item = Setting>) -> Vec<Setting> {
    settings.fold(Vec::new(), |mut kept, setting| {
        kept.retain(|other| discriminant(other) != discriminant(&setting));
        kept.push(setting);
        kept
    })
}

/// Word writes a theme's colour as RGB too. Other programs may only name it.
fn colour_of(property: Element, rgb: &str, theme: &str) -> Option<u32> {
    let rgb = property.get(rgb).and_then(|hex| colour::from_hex(&hex));
    rgb.filter(|&rgb| rgb != 0).or_else(|| named(&property.get(theme)?)).or(rgb)
}

fn named(name: &str) -> Option<u32> {
    match name {
        "none" => None,
        "black" | "text1" | "dark1" => Some(0),
        "white" | "background1" | "light1" => Some(0xff_ffff),
        _ => Some(colour::by_place(name.bytes().fold(0, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())))),
    }
}

/// Of a `shd`, whose pattern is drawn over its fill.
pub fn shading(shd: Element) -> Option<Colour> {
    const GREY: u32 = 0xd9_d9d9;
    let fill = colour_of(shd, "fill", "themeFill").and_then(colour::paper);
    match shd.get("val").as_deref() {
        Some("nil") => None,
        Some("clear") | None => fill,
        Some("solid") => colour_of(shd, "color", "themeColor").and_then(colour::paper),
        Some(_) => fill.or(Some(Colour::new(GREY))),
    }
}
