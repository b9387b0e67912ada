//! The document itself, and what a reader can ask of it.

use std::ops::Range;

use super::style::Style;
use crate::formats::text::{is_blank, trim};

/// What a line is to the program that shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Text,
    /// A title is level 0.
    Heading(u8),
    /// An item of an automatic list, at this depth from 0. Its text starts with the number or bullet that is shown.
    Item(u8),
    /// A row of a table or a sheet. Its text has a tab between cells, and a cell may hold line breaks.
    Row,
    Quote,
    Code,
    /// A line across the page, or other markup that only parts the text around it.
    Rule,
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1, rising through the document. In a workbook it runs on from sheet to sheet: see `Part`.
    pub number: u32,
    /// Without the spaces and invisible marks at either end. Empty only in a rule.
    pub text: &'a str,
    /// What stood before `text`.
    pub indent: &'a str,
    /// Whether more blank lines stand before it than between any two lines, as they do in a double-spaced file.
    pub after_break: bool,
    pub role: Role,
}

/// A page or a sheet, which starts at a line and runs to the next one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Page(u32),
    /// Its row 1 has the number of the line where it starts.
    Sheet(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// Where its bytes are: a part of the package, or a link.
    pub address: String,
    pub description: String,
    /// It stands beside or below its line, rather than among the words.
    pub floats: bool,
}

impl Picture {
    pub fn at(address: impl Into<String>) -> Self {
        Self { address: address.into(), ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub(super) struct StoredLine {
    pub number: u32,
    pub range: Range<usize>,
    pub role: Role,
}

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub(super) text: String,
    /// Blank ones are left out. They show as gaps in the numbers.
    pub(super) lines: Vec<StoredLine>,
    /// Each style holds from its offset to the next one's.
    pub(super) styles: Vec<(usize, Style)>,
    pub(super) cells: Vec<Range<usize>>,
    pub(super) pictures: Vec<(u32, Picture)>,
    pub(super) parts: Vec<(u32, Part)>,
}

impl Document {
    /// Plain text, whose lines end in `\n`. `None` if more than `most_lines` of them hold something.
    pub fn plain(text: String, most_lines: usize) -> Option<Self> {
        let (mut lines, mut start) = (Vec::new(), 0);
        for (number, line) in (1..).zip(text.split('\n')) {
            if !trim(line).is_empty() {
                lines.push(StoredLine { number, range: start..start + line.len(), role: Role::Text });
            }
            if lines.len() > most_lines {
                return None;
            }
            start += line.len() + 1;
        }
        Some(Self { text, lines, ..Self::default() })
    }

    /// All of it, for the grammars that care nothing for lines. Plain text is here exactly as it was saved.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text with each line at its own number, which a line break within a cell would upset.
    pub fn into_numbered_text(self) -> String {
        if self.cells.is_empty() {
            return self.text;
        }
        let (mut text, mut last) = (String::new(), 1);
        for line in &self.lines {
            text.extend((last..line.number).map(|_| '\n'));
            text += &self.slice(&line.range).replace('\n', " ");
            last = line.number;
        }
        text
    }

    pub(super) fn slice(&self, range: &Range<usize>) -> &str {
        self.text.get(range.clone()).unwrap_or_default()
    }

    /// Where a slice of this document's own text lies.
    fn range_of(&self, slice: &str) -> Option<Range<usize>> {
        let start = slice.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        (start + slice.len() <= self.text.len()).then(|| start..start + slice.len())
    }

    /// The lines that hold something.
    pub fn lines(&self) -> Vec<Line<'_>> {
        let gaps = || self.lines.iter().zip(self.lines.iter().skip(1)).map(|(one, next)| next.number - one.number);
        // Double spacing survives the odd place where an author forgot it.
        let is_spaced = gaps().filter(|&gap| gap <= 1).count() * 10 <= self.lines.len();
        let spacing = gaps().filter(|&gap| gap > 1 && is_spaced).min().unwrap_or(1);
        let mut last = 0;
        let view = |&StoredLine { number, ref range, role }: &StoredLine| {
            let whole = self.slice(range);
            let (indent, rest) = whole.split_at(whole.len() - whole.trim_start_matches(is_blank).len());
            let after_break = number - last > spacing;
            last = number;
            Line { number, text: trim(rest), indent, after_break, role }
        };
        self.lines.iter().map(view).collect()
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// A row's cells from its first column on, empty ones too. Any other line has none.
    pub fn cells(&self, line: &Line) -> impl Iterator<Item = &str> {
        let stored = self.lines.get(self.lines.partition_point(|stored| stored.number < line.number));
        let range = stored.filter(|stored| stored.role == Role::Row).map(|stored| stored.range.clone());
        let first = range.as_ref().map_or(0, |row| self.cells.partition_point(|cell| cell.start < row.start));
        let cells = self.cells.get(first..).unwrap_or_default().iter();
        cells.take_while(move |cell| range.as_ref().is_some_and(|row| cell.end <= row.end)).map(|cell| self.slice(cell))
    }

    /// A slice of this document's own text, cut where its style changes.
    pub fn runs<'a>(&'a self, slice: &'a str) -> impl Iterator<Item = (&'a str, Style)> {
        let range = self.range_of(slice).filter(|_| !self.styles.is_empty()).unwrap_or_default();
        let first = self.styles.partition_point(|(start, _)| *start <= range.start).saturating_sub(1);
        let styles = self.styles.get(first..).unwrap_or_default();
        let ends = styles.iter().skip(1).map(|(start, _)| *start).chain([usize::MAX]);
        let within = styles.iter().zip(ends).take_while(move |((start, _), _)| *start < range.end);
        within.map(move |((start, style), end)| (self.slice(&(range.start.max(*start)..range.end.min(end))), *style))
    }

    /// How most of a slice of this document's own text looks.
    pub fn style_of(&self, slice: &str) -> Style {
        if self.styles.len() < 2 {
            self.styles.first().map(|run| run.1).unwrap_or_default()
        } else {
            Style::of_most(|| self.runs(slice))
        }
    }

    /// The pictures on these lines.
    pub fn pictures(&self, lines: Range<u32>) -> impl Iterator<Item = &(u32, Picture)> {
        let first = self.pictures.partition_point(|(line, _)| *line < lines.start);
        self.pictures.get(first..).unwrap_or_default().iter().take_while(move |(line, _)| *line < lines.end)
    }

    /// The page or sheet that a line is on, and the line where that starts.
    pub fn part_at(&self, line: u32) -> Option<&(u32, Part)> {
        self.parts.get(self.parts.partition_point(|(start, _)| *start <= line).checked_sub(1)?)
    }

    /// The name of the sheet that a line is on. It is empty outside a workbook.
    pub fn sheet_of(&self, line: &Line) -> &str {
        match self.part_at(line.number) {
            Some((_, Part::Sheet(name))) => name,
            _ => "",
        }
    }

    /// A copy of its start, up to this many lines and bytes. A line is cut only where it alone passes the bytes.
    pub fn start(&self, most_lines: usize, most_bytes: usize) -> Self {
        let mut lines: Vec<StoredLine> =
            self.lines.iter().take(most_lines).take_while(|line| line.range.start < most_bytes).cloned().collect();
        let whole = lines.last().map_or(0, |line| line.range.end);
        let end = self.text.floor_char_boundary(whole.min(most_bytes.saturating_mul(2)));
        lines.iter_mut().last().into_iter().for_each(|line| line.range.end = end);
        let last = lines.last().map_or(0, |line| line.number);
        Self {
            text: self.slice(&(0..end)).into(),
            styles: self.styles.iter().take_while(|(start, _)| *start < end).copied().collect(),
            cells: self.cells.iter().take_while(|cell| cell.end <= end).cloned().collect(),
            pictures: self.pictures(0..last + 1).cloned().collect(),
            parts: self.parts.iter().take_while(|(line, _)| *line <= last).cloned().collect(),
            lines,
        }
    }
}
