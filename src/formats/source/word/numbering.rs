//! Automatic numbering. A paragraph only names its list and depth, so its "3." or "b)" has to be counted.

use std::collections::HashMap;

use super::look::{Setting, last_of_each, settings};
use super::numerals::numeral;
use super::styles::Styles;
use crate::formats::fault::Refusal;
use crate::formats::source::package::Package;
use crate::formats::source::xml::Element;

const DEPTHS: u8 = 9;
/// Word allows less. A longer pattern would be paid for in every paragraph.
const LONGEST_PATTERN: usize = 100;

/// A list or a definition, and a depth in it.
type Place = (u32, u8);

pub struct Level {
    start: u32,
    format: String,
    /// Such as "%1.%2)".
    pattern: String,
    /// Only this many of the outermost levels make it start again.
    restarts_after: u8,
    /// Whether every number in it is written in digits.
    is_legal: bool,
    style: Option<String>,
    pub settings: Vec<Setting>,
}

impl Level {
    fn of(level: Element) -> Self {
        // A custom format comes as an example, "α, β, γ, ...", with a stand-in for older programs after it.
        let format = level.find("numFmt").and_then(|format| format.get("format").or_else(|| format.get("val")));
        let own_number = || format!("%{}.", level.number("ilvl").unwrap_or(0_u8).saturating_add(1)).into();
        Self {
            start: level.number_in("start").unwrap_or(0),
            format: format.unwrap_or_default().split(',').take(1).collect(),
            pattern: level.value("lvlText").unwrap_or_else(own_number).chars().take(LONGEST_PATTERN).collect(),
            restarts_after: level.number_in("lvlRestart").unwrap_or(DEPTHS),
            is_legal: level.child("isLgl").is_some_and(Element::is_on),
            style: level.value("pStyle").map(String::from),
            settings: last_of_each(settings(level.child("rPr"))),
        }
    }

    pub fn is_bullet(&self) -> bool {
        self.format == "bullet"
    }
}

#[derive(Default)]
pub struct Lists {
    /// By list. Lists that share a definition count on from each other.
    definitions: HashMap<u32, u32>,
    /// By definition.
    levels: HashMap<Place, Level>,
    counts: HashMap<Place, u32>,
    /// By list.
    overrides: HashMap<Place, Level>,
    /// By list: where it starts again, at its first paragraph.
    restarts: HashMap<Place, u32>,
}

impl Lists {
    pub fn read(package: &mut Package, part: &str, styles: &Styles) -> Result<Self, Refusal> {
        let mut lists = Self::default();
        // A definition may only name a list style, whose own list has the levels.
        let mut borrowed = HashMap::new();
        package.walk(part, &["abstractNum", "num"], |element| {
            if let Some(definition) = element.number::<u32>("abstractNumId") {
                let levels =
                    element.all("lvl").filter_map(|lvl| Some(((definition, lvl.number("ilvl")?), Level::of(lvl))));
                lists.levels.extend(levels);
                let lender = element.value("numStyleLink").and_then(|style| styles.list_of(&style));
                borrowed.extend(lender.map(|list| (definition, list)));
            } else if let Some(list) = element.number("numId") {
                lists.definitions.extend(element.number_in("abstractNumId").map(|definition| (list, definition)));
                for change in element.all("lvlOverride") {
                    let place = (list, change.number("ilvl").unwrap_or(0));
                    lists.restarts.extend(change.number_in("startOverride").map(|start| (place, start)));
                    lists.overrides.extend(change.child("lvl").map(|level| (place, Level::of(level))));
                }
            }
            Ok(())
        })?;
        let own = lists.definitions.clone();
        for definition in lists.definitions.values_mut() {
            *definition = *borrowed.get(definition).and_then(|list| own.get(list)).unwrap_or(definition);
        }
        Ok(lists)
    }

    fn level(&self, list: u32, depth: u8) -> Option<&Level> {
        self.overrides.get(&(list, depth)).or_else(|| self.levels.get(&(*self.definitions.get(&list)?, depth)))
    }

    /// The depth that a list keeps for paragraphs of a style.
    pub fn depth_of(&self, list: u32, style: &str) -> Option<u8> {
        (0..DEPTHS).find(|&depth| self.level(list, depth).is_some_and(|level| level.style.as_deref() == Some(style)))
    }

    /// Counts one more paragraph, and gives its label.
    pub fn next(&mut self, list: u32, depth: u8) -> Option<(String, &Level)> {
        let definition = *self.definitions.get(&list).filter(|_| list != 0 && depth < DEPTHS)?;
        for other in 0..DEPTHS {
            let Some(&Level { start, restarts_after, .. }) = self.level(list, other) else { continue };
            let place = (definition, other);
            if other < depth {
                // A level that was skipped counts as begun.
                self.counts.entry(place).or_insert(start);
            } else if other == depth {
                let counted_on = self.counts.get(&place).map(|count| count.saturating_add(1));
                self.counts.insert(place, self.restarts.remove(&(list, depth)).or(counted_on).unwrap_or(start));
            } else if depth < restarts_after {
                self.counts.remove(&place);
            }
        }
        let level = self.level(list, depth)?;
        let number = |digit: char| {
            let depth = (digit.to_digit(10)? as u8).checked_sub(1)?;
            let named = self.level(list, depth)?;
            let count = self.counts.get(&(definition, depth)).unwrap_or(&named.start);
            Some(numeral(if level.is_legal { "decimal" } else { &named.format }, *count))
        };
        let mut pieces = level.pattern.split('%');
        let mut label = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let mut rest = piece.chars();
            label += &rest.next().and_then(number).map_or_else(|| format!("%{piece}"), |shown| shown + rest.as_str());
        }
        Some((label, level))
    }
}
