//! A Word document as text for the other readers: a line for each paragraph, with its automatic label.
//! A row of a wide table becomes a line with tabs in it.

use std::io::BufRead;

use super::numbering::{Lists, Place};
use super::xml::{Attributes, Step, walk};
use crate::episode::Problem;
use crate::formats::first::detect::{MOST_LINES, too_many_lines};
use crate::formats::first::labels::option_label;

/// A table this wide has a question a row. A narrower one only lays out a page.
const QUESTION_ROW_CELLS: usize = 4;

/// The text, and the lines of it that are all bold or highlighted.
pub fn text(document: impl BufRead, lists: Lists) -> Result<(String, Vec<u32>), Problem> {
    let mut reader = Reader { lists, ..Reader::default() };
    walk(document, |step| reader.step(step))?;
    if reader.line_ends.len() > MOST_LINES {
        return Err(too_many_lines());
    }
    Ok((reader.text, reader.stressed))
}

#[derive(Default)]
struct Line {
    text: String,
    /// The part that is neither bold nor highlighted.
    plain: String,
    has_stress: bool,
}

impl Line {
    /// A label that was typed by hand is often left plain.
    fn is_stressed(&self) -> bool {
        let is_wordless = |text: &str| !text.contains(char::is_alphanumeric);
        let is_label = || option_label(self.plain.trim()).is_some_and(|(_, rest)| is_wordless(rest));
        self.has_stress && (is_wordless(&self.plain) || is_label())
    }
}

#[derive(Default)]
struct Run {
    stressed: bool,
    /// The digits 0 to 9 as this run sets them, so that 10² doesn't become 102.
    digits: &'static str,
}

#[derive(Default)]
struct Reader {
    lists: Lists,
    /// The finished lines, where each ends, and the numbers of those that are stressed.
    text: String,
    line_ends: Vec<usize>,
    stressed: Vec<u32>,
    line: Line,
    place: Option<Place>,
    is_heading: bool,
    run: Option<Run>,
    in_text: bool,
    /// How deep we are in what doesn't show: a drawing's stand-in, moved text, or earlier formatting.
    hidden: usize,
    /// The first line of each cell of the table row that we are in.
    cells: Vec<usize>,
}

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₋";
const HIDDEN: [&str; 4] = ["Fallback", "moveFrom", "rPrChange", "pPrChange"];

impl Reader {
    fn step(&mut self, step: Step) {
        match step {
            _ if self.line_ends.len() > MOST_LINES => {}
            Step::Open(name, _) if HIDDEN.contains(&name) => self.hidden += 1,
            Step::Close(name) if HIDDEN.contains(&name) => self.hidden = self.hidden.saturating_sub(1),
            _ if self.hidden > 0 => {}
            Step::Open(name, attributes) => self.open(name, &attributes),
            Step::Text(text) if self.in_text => self.write(text),
            Step::Close("t") => self.in_text = false,
            Step::Close("r") => self.run = None,
            Step::Close("pPr") => {
                let label = self.place.take().and_then(|place| self.lists.next_label(place));
                self.line.text += &label.unwrap_or(if self.is_heading { "# ".into() } else { String::new() });
            }
            Step::Close("p") => self.end_line(),
            Step::Close("tr") => self.end_row(),
            _ => {}
        }
    }

    fn open(&mut self, name: &str, attributes: &Attributes) {
        let value = || attributes.get("val").unwrap_or_default();
        match (name, &mut self.run) {
            ("p", _) => self.is_heading = false,
            ("pStyle", _) => {
                self.place = self.lists.of_style(&value());
                self.is_heading = value().starts_with("Heading");
            }
            ("numId", _) => self.place.get_or_insert_default().0 = attributes.number("val").unwrap_or(0),
            ("ilvl", _) => self.place.get_or_insert_default().1 = attributes.number("val").unwrap_or(0),
            ("tc", _) => self.cells.push(self.line_ends.len()),
            ("r", _) => self.run = Some(Run::default()),
            ("t", _) => self.in_text = true,
            ("b" | "highlight", Some(run)) => {
                run.stressed |= !["0", "false", "off", "none", "white"].contains(&&*value())
            }
            ("shd", Some(run)) => {
                run.stressed |= attributes
                    .get("fill")
                    .is_some_and(|fill| !["auto", "ffffff"].contains(&fill.to_lowercase().as_str()))
            }
            ("rStyle", Some(run)) => run.stressed |= value().starts_with("Strong"),
            ("vertAlign", Some(run)) if value() == "superscript" => run.digits = RAISED,
            ("vertAlign", Some(run)) if value() == "subscript" => run.digits = LOWERED,
            ("position", Some(run)) if value() != "0" => {
                run.digits = if value().starts_with('-') { LOWERED } else { RAISED }
            }
            ("tab", Some(_)) => self.write("\t"),
            ("noBreakHyphen", Some(_)) => self.write("-"),
            ("br" | "cr", Some(_)) => self.end_line(),
            ("blip" | "imagedata", _) => self.line.text += " ![]()",
            // The parts of an equation's fraction or power would otherwise run together.
            ("den", _) => self.write("/"),
            ("sup", _) => self.write("^"),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        let Run { stressed, digits } = self.run.as_ref().unwrap_or(&Run { stressed: false, digits: "" });
        let raised = |c: char| "0123456789-".find(c).and_then(|place| digits.chars().nth(place));
        if digits.is_empty() && !text.contains('\n') {
            self.line.text += text;
        } else {
            self.line.text.extend(text.chars().map(|c| if c == '\n' { ' ' } else { raised(c).unwrap_or(c) }));
        }
        self.line.has_stress |= *stressed && text.contains(char::is_alphanumeric);
        self.line.plain += if *stressed { "" } else { text };
    }

    fn end_line(&mut self) {
        self.text.extend([&self.line.text, "\n"]);
        self.line_ends.push(self.text.len());
        if self.line.is_stressed() {
            self.stressed.extend(u32::try_from(self.line_ends.len()));
        }
        self.line.text.clear();
        self.line.plain.clear();
        self.line.has_stress = false;
    }

    /// Makes one line of all the lines of a wide row.
    fn end_row(&mut self) {
        let cells = std::mem::take(&mut self.cells);
        let Some(&first) = cells.first().filter(|_| cells.len() >= QUESTION_ROW_CELLS) else { return };
        let offset =
            |line: usize| line.checked_sub(1).and_then(|above| self.line_ends.get(above)).map_or(0, |&end| end);
        let ends = cells.iter().skip(1).copied().chain([self.line_ends.len()]);
        let cell = |(&start, end): (&usize, usize)| {
            self.text.get(offset(start)..offset(end)).unwrap_or_default().trim_end_matches('\n').replace('\n', " ")
        };
        let row = cells.iter().zip(ends).map(cell).collect::<Vec<_>>().join("\t");
        self.text.truncate(offset(first));
        self.line_ends.truncate(first);
        self.stressed.truncate(self.stressed.partition_point(|&number| number as usize <= first));
        self.line = Line { text: row, ..Line::default() };
        self.end_line();
    }
}
