//! The styles of an OpenDocument spreadsheet. Each sets a few properties, and leaves the rest to its parent.

use std::collections::HashMap;
use std::iter::successors;

use super::cell::Look;
use crate::formats::document::{Colour, Script};
use crate::formats::source::package::LONGEST_NAME;
use crate::formats::source::xml::Element;
use crate::formats::source::{colour, symbols};

/// Styles can be each other's parents in a circle.
const MOST_ANCESTORS: usize = 16;

#[derive(Default)]
struct Style {
    parent: String,
    bold: Option<bool>,
    italic: Option<bool>,
    underline: Option<bool>,
    struck: Option<bool>,
    colour: Option<Option<Colour>>,
    fill: Option<Option<Colour>>,
    script: Option<Script>,
    face: Option<symbols::Font>,
    hides_sheet: bool,
}

#[derive(Default)]
pub struct Styles(HashMap<String, Style>);

impl Styles {
    /// Takes a `style`.
    pub fn define(&mut self, style: Element) {
        let text = |name| style.child("text-properties")?.get(name);
        let fill = style.child("table-cell-properties").and_then(|cell| cell.get("background-color"));
        let definition = Style {
            parent: style.get("parent-style-name").filter(|name| name.len() <= LONGEST_NAME).unwrap_or_default().into(),
            bold: text("font-weight")
                .map(|weight| weight == "bold" || weight.parse().is_ok_and(|weight: u32| weight >= 600)),
            italic: text("font-style").map(|slant| slant != "normal"),
            underline: text("text-underline-style").map(|line| line != "none"),
            struck: text("text-line-through-style").map(|line| line != "none"),
            colour: text("color").map(|hex| colour::from_hex(&hex).and_then(colour::ink)),
            fill: fill.map(|hex| colour::from_hex(&hex).and_then(colour::paper)),
            script: text("text-position").map(|position| script(&position)),
            face: text("font-name").map(|name| symbols::Font::named(&name)),
            hides_sheet: style.child("table-properties").is_some_and(|table| table.is("display", "false")),
        };
        self.0.extend(style.get("name").map(|name| (name.into(), definition)));
    }

    pub fn hides_sheet(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|style| style.hides_sheet)
    }

    /// `base` with what this style sets.
    pub fn look(&self, name: &str, base: Look) -> Look {
        let family = || successors(self.0.get(name), |style| self.0.get(&style.parent)).take(MOST_ANCESTORS);
        let Look { mut font, mut fill } = base;
        for style in family().collect::<Vec<_>>().into_iter().rev() {
            font.style.bold = style.bold.unwrap_or(font.style.bold);
            font.style.italic = style.italic.unwrap_or(font.style.italic);
            font.style.underline = style.underline.unwrap_or(font.style.underline);
            font.style.colour = style.colour.unwrap_or(font.style.colour);
            font.is_struck = style.struck.unwrap_or(font.is_struck);
            font.script = style.script.unwrap_or(font.script);
            font.face = style.face.unwrap_or(font.face);
            fill = style.fill.unwrap_or(fill);
        }
        Look { font, fill }
    }
}

/// Of "super 58%", or "-33% 58%".
fn script(position: &str) -> Script {
    let height = position.split([' ', '%']).next().unwrap_or_default();
    match height.parse::<f32>() {
        _ if height == "super" => Script::Raised,
        _ if height == "sub" => Script::Lowered,
        Ok(10.0..) => Script::Raised,
        Ok(..=-5.0) => Script::Lowered,
        _ => Script::Level,
    }
}
