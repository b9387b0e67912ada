//! The fonts, fills and number formats of an Excel workbook, and the texts that are written in them.

use super::cell::{Font, Look, Text, indexed};
use super::number::Formats;
use crate::formats::document::{Colour, Script};
use crate::formats::fault::Refusal;
use crate::formats::source::package::Package;
use crate::formats::source::xml::Element;
use crate::formats::source::{colour, symbols};

/// Of each kind. Excel allows fewer.
const MOST_STYLES: usize = 1 << 16;

#[derive(Default)]
pub struct Styles {
    /// Each with the id of its number format.
    looks: Vec<(Look, u16)>,
    palette: Vec<u32>,
    pub formats: Formats,
}

impl Styles {
    pub fn read(package: &mut Package, part: &str) -> Result<Self, Refusal> {
        let mut styles = Self::default();
        package.walk(part, &["styleSheet"], |sheet| {
            let list = |name| sheet.child(name).into_iter().flat_map(items);
            let palette = sheet.at(&["colors", "indexedColors"]).into_iter().flat_map(items).skip(8);
            styles.palette = palette.filter_map(|colour| colour::from_hex(&colour.get("rgb")?)).collect();
            for format in list("numFmts") {
                if let Some((id, code)) = format.number("numFmtId").zip(format.get("formatCode")) {
                    styles.formats.define(id, &code);
                }
            }
            let fonts: Vec<Font> = list("fonts").map(|font| styles.font(font)).collect();
            let fills: Vec<Option<Colour>> = list("fills").map(|fill| styles.fill(fill)).collect();
            let look = |style: Element| {
                let font = fonts.get(style.number("fontId").unwrap_or(0)).copied().unwrap_or_default();
                let fill = fills.get(style.number("fillId").unwrap_or(0)).copied().flatten();
                (Look { font, fill }, style.number("numFmtId").unwrap_or(0))
            };
            styles.looks = list("cellXfs").map(look).collect();
            Ok(())
        })?;
        Ok(styles)
    }

    pub fn look(&self, index: usize) -> (Look, u16) {
        self.looks.get(index).copied().unwrap_or_default()
    }

    /// Of a `font` or an `rPr`.
    fn font(&self, properties: Element) -> Font {
        let mut font = Font::default();
        for property in properties.children() {
            match property.name {
                "b" => font.style.bold = property.is_on(),
                "i" => font.style.italic = property.is_on(),
                "u" => font.style.underline = property.is_on(),
                "strike" => font.is_struck = property.is_on(),
                "color" => font.style.colour = self.colour(property).and_then(colour::ink),
                "name" | "rFont" => font.face = symbols::Font::named(&property.get("val").unwrap_or_default()),
                "vertAlign" if property.is("val", "superscript") => font.script = Script::Raised,
                "vertAlign" if property.is("val", "subscript") => font.script = Script::Lowered,
                _ => {}
            }
        }
        font
    }

    fn fill(&self, fill: Element) -> Option<Colour> {
        let pattern =
            fill.child("patternFill").filter(|fill| fill.get("patternType").is_some_and(|kind| kind != "none"));
        let colour = pattern.and_then(|pattern| pattern.child("fgColor")).or_else(|| fill.find("color"));
        self.colour(colour?).and_then(colour::paper)
    }

    /// A theme's first two colours are its paper and its ink, and a tint lightens or darkens one.
    fn colour(&self, colour: Element) -> Option<u32> {
        let tint: f32 = colour.number("tint").unwrap_or(0.0);
        let grey = |lightness: f32| u32::from((lightness * 255.0) as u8) * 0x01_0101;
        match colour.number::<u8>("theme") {
            Some(0) => Some(grey(1.0 + tint)),
            Some(1) => Some(grey(tint)),
            Some(place) => Some(colour::by_place(u32::from(place) << 8 | u32::from((tint * 100.0 + 100.0) as u8))),
            None => match colour.get("rgb") {
                Some(hex) => colour::from_hex(&hex),
                None => indexed(colour.number("indexed")?, &self.palette),
            },
        }
    }

    /// Of an `si` or an `is`, without the readings that Japanese text is stored with.
    pub fn text(&self, string: Element) -> Text {
        let mut text = Text::default();
        for child in string.children() {
            let words = if child.name == "t" { Some(child) } else { child.child("t").filter(|_| child.name == "r") };
            if let Some(words) = words {
                text.push(&unescaped(&words.text()), child.child("rPr").map(|font| self.font(font)));
            }
        }
        text
    }
}

fn items(list: Element<'_>) -> impl Iterator<Item = Element<'_>> {
    list.children().filter(|item| !item.name.is_empty()).take(MOST_STYLES)
}

/// What XML can't hold is written as `_x000D_`.
pub fn unescaped(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some((before, after)) = text.split_once("_x") {
        let escape = after.split_at_checked(4).and_then(|(hex, rest)| {
            Some((char::from_u32(u32::from_str_radix(hex, 16).ok()?)?, rest.strip_prefix('_')?))
        });
        plain += before;
        match escape {
            Some((c, _)) => plain.push(c),
            None => plain += "_x",
        }
        text = escape.map_or(after, |(_, rest)| rest);
    }
    plain + text
}
