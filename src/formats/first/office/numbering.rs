//! Word's automatic numbering. A paragraph only names its list and level, so its "3." or "b)" has to be counted.

use std::collections::HashMap;

use super::xml::{Step, walk};
use crate::episode::Problem;
use crate::formats::first::labels::roman;

const LEVELS: usize = 9;

/// A list and a level in it.
pub type Place = (usize, usize);

#[derive(Default)]
struct Level {
    format: String,
    start: usize,
}

#[derive(Default)]
pub struct Lists {
    /// By definition and level. Lists that share a definition count on from each other.
    levels: HashMap<Place, Level>,
    definitions: HashMap<usize, usize>,
    /// Where a list starts again at its first paragraph.
    restarts: HashMap<Place, usize>,
    styles: HashMap<String, Place>,
    counts: HashMap<Place, usize>,
}

impl Lists {
    pub fn new(numbering: &str, styles: &str) -> Result<Self, Problem> {
        let mut lists = Self::default();
        let (mut definition, mut list, mut level) = (None, 0, 0);
        walk(numbering.as_bytes(), |step| {
            let Step::Open(name, attributes) = step else { return };
            let value = attributes.number("val").unwrap_or(1);
            match (name, definition) {
                ("abstractNum", _) => definition = attributes.number("abstractNumId"),
                ("num", _) => (definition, list) = (None, attributes.number("numId").unwrap_or(0)),
                ("lvl" | "lvlOverride", _) => level = attributes.number("ilvl").unwrap_or(0),
                ("abstractNumId", _) => drop(lists.definitions.insert(list, value)),
                ("startOverride", _) => drop(lists.restarts.insert((list, level), value)),
                ("start", Some(definition)) => lists.levels.entry((definition, level)).or_default().start = value,
                ("numFmt", Some(definition)) => {
                    lists.levels.entry((definition, level)).or_default().format =
                        attributes.get("val").unwrap_or_default().into()
                }
                _ => {}
            }
        })?;
        let mut style = String::new();
        walk(styles.as_bytes(), |step| match step {
            Step::Open("style", attributes) => style = attributes.get("styleId").unwrap_or_default().into(),
            Step::Open("numId", attributes) => {
                lists.styles.entry(style.clone()).or_default().0 = attributes.number("val").unwrap_or(0)
            }
            Step::Open("ilvl", attributes) => {
                lists.styles.entry(style.clone()).or_default().1 = attributes.number("val").unwrap_or(0)
            }
            _ => {}
        })?;
        Ok(lists)
    }

    pub fn of_style(&self, style: &str) -> Option<Place> {
        self.styles.get(style).copied()
    }

    /// The label of the next paragraph at this place.
    pub fn next_label(&mut self, (list, level): Place) -> Option<String> {
        let definition = *self.definitions.get(&list).filter(|_| level < LEVELS)?;
        let Level { format, start } = self.levels.get(&(definition, level))?;
        let counted_on = self.counts.get(&(definition, level)).map(|count| count.saturating_add(1));
        let count = self.restarts.remove(&(list, level)).or(counted_on).unwrap_or(*start).max(1);
        self.counts.insert((definition, level), count);
        for deeper in level + 1..LEVELS {
            self.counts.remove(&(definition, deeper));
        }
        let letter = |letters: &str| letters.chars().cycle().nth((count - 1) % 26).map(|letter| format!("{letter}) "));
        match format.as_str() {
            "none" => None,
            "bullet" => Some("- ".into()),
            "lowerLetter" | "upperLetter" => letter("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
            "russianLower" | "russianUpper" => letter("абвгдежзик"),
            "lowerRoman" => Some(format!("{}. ", roman::numeral(count).unwrap_or_else(|| count.to_string()))),
            // Capitals more often count questions or sections, and those read best as numbers.
            "upperRoman" if level > 0 => Some(format!("{}. ", roman::numeral(count)?.to_uppercase())),
            _ => Some(format!("{count}. ")),
        }
    }
}
