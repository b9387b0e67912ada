//! A number as its cell shows it. A spreadsheet stores 25% as 0.25, and a date as a count of days.

use std::collections::HashMap;

use ssfmt::ast::{DatePart, FormatPart};
use ssfmt::{DateSystem, FormatOptions, NumberFormat, Section};

/// Excel's own limit.
const LONGEST_CODE: usize = 255;
/// The end of the year 9999.
const LAST_DAY: f64 = 2_958_466.0;

#[derive(Default)]
pub struct Formats {
    /// By id. Built-in ones are added as they are met.
    parsed: HashMap<u16, Option<NumberFormat>>,
    options: FormatOptions,
}

impl Formats {
    pub fn count_days_from_1904(&mut self) {
        self.options.date_system = DateSystem::Date1904;
    }

    pub fn define(&mut self, id: u16, code: &str) {
        self.parsed.insert(id, parse(code));
    }

    pub fn show(&mut self, number: f64, id: u16) -> String {
        let format = self.parsed.entry(id).or_insert_with(|| parse(built_in(id)?)).as_ref();
        // 1.005 is stored as a little less, yet a spreadsheet rounds it up.
        let nudged = if number.fract() == 0.0 { number } else { number * (1.0 + f64::EPSILON) };
        let shown = format
            .filter(|format| can_show(format, number))
            .and_then(|format| format.try_format(nudged, &self.options).ok());
        // Spaces only line the digits up with those of other cells.
        shown.map_or_else(|| general(number), |shown| shown.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

/// ssfmt counts in whole numbers of a fixed size, which a huge value or a very fine second would overflow.
fn can_show(format: &NumberFormat, number: f64) -> bool {
    let has = |is_it: fn(&FormatPart) -> bool| format.sections().iter().flat_map(|section| &section.parts).any(is_it);
    if format.sections().iter().any(Section::has_date_parts) {
        (0.0..LAST_DAY).contains(&number) && !has(|part| matches!(part, FormatPart::DatePart(DatePart::SubSecond(4..))))
    } else {
        number.abs() < 1e17 || has(|part| matches!(part, FormatPart::Scientific { .. }))
    }
}

/// Some look different in each country, and the file doesn't say where it was made. Those are written as ISO 8601.
fn built_in(id: u16) -> Option<&'static str> {
    match id {
        14 | 27..=31 | 36 | 50..=54 | 57 | 58 => Some("yyyy-mm-dd"),
        22 => Some("yyyy-mm-dd h:mm"),
        32 | 34 | 55 => Some("h:mm"),
        33 | 35 | 56 => Some("h:mm:ss"),
        5 | 6 | 41 | 42 => Some("#,##0"),
        7 | 8 | 43 | 44 => Some("#,##0.00"),
        47 => Some("mm:ss.0"),
        _ => ssfmt::format_code_from_id(id.into()),
    }
}

fn parse(code: &str) -> Option<NumberFormat> {
    let after_colour = code.split_once(']').map_or(code, |(_, rest)| rest);
    let is_general = after_colour.trim().eq_ignore_ascii_case("general") || code == "@";
    NumberFormat::parse(Some(code).filter(|code| !is_general && code.len() <= LONGEST_CODE)?).ok()
}

/// As in a column that is wide enough: ten digits, or all those of a whole number.
fn general(number: f64) -> String {
    match number.abs() {
        0.0 => "0".into(),
        size if size < 1e15 && number.fract() == 0.0 => number.to_string(),
        1e-9..1e10 => format!("{number:.9e}").parse().unwrap_or(number).to_string(),
        _ => ssfmt::format_default(number, "General").unwrap_or_else(|_| number.to_string()),
    }
}
