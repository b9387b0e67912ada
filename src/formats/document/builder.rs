//! How a source writes a document: text in order, a cell and a line at a time.

use std::mem::take;

use super::content::{Document, Part, Picture, Role, StoredLine};
use super::script::{Script, spelled};
use super::style::Style;
use crate::formats::text::trim;

#[derive(Default)]
pub struct Builder {
    document: Document,
    lines_ended: u32,
    line_start: usize,
    cell_start: usize,
    /// Raised or lowered text that may go on in the next run, and is spelled as a whole.
    shifted: (String, Script),
}

impl Builder {
    /// `text` may hold a line break only within a cell.
    pub fn push(&mut self, text: &str, style: Style, script: Script) {
        if text.is_empty() {
            return;
        }
        if script != self.shifted.1 {
            self.flush();
        }
        let Document { styles, text: all, .. } = &mut self.document;
        if self.shifted.0.is_empty() && styles.last().map(|(_, last)| *last) != Some(style) {
            styles.pop_if(|(start, _)| *start == all.len());
            styles.push((all.len(), style));
        }
        self.shifted.1 = script;
        let text = &text.replace('\u{a0}', " ");
        if script == Script::Level { all.push_str(text) } else { self.shifted.0.push_str(text) }
    }

    fn flush(&mut self) {
        let (text, script) = take(&mut self.shifted);
        if !text.is_empty() {
            self.document.text += &spelled(&text, script, &self.document.text);
        }
    }

    /// It belongs to the line being written.
    pub fn picture(&mut self, picture: Picture) {
        self.document.pictures.push((self.line_number(), picture));
    }

    /// It starts with the line being written.
    pub fn start_part(&mut self, part: Part) {
        self.document.parts.push((self.line_number(), part));
    }

    /// Each cell of a row is ended, the last one too, and then the line as a `Role::Row`.
    pub fn end_cell(&mut self) {
        self.flush();
        self.document.cells.push(self.cell_start..self.document.text.len());
        self.document.text.push('\t');
        self.cell_start = self.document.text.len();
    }

    /// A line with nothing in it is a blank line, and counts.
    pub fn end_line(&mut self, role: Role) {
        self.flush();
        let (number, range) = (self.line_number(), self.line_start..self.document.text.len());
        if role == Role::Rule || !trim(self.document.slice(&range)).is_empty() {
            self.document.lines.push(StoredLine { number, range, role });
        }
        self.document.text.push('\n');
        self.lines_ended = number;
        (self.line_start, self.cell_start) = (self.document.text.len(), self.document.text.len());
    }

    /// Moves on to a later line at no cost, as a sheet does over its empty rows.
    pub fn skip_to(&mut self, line: u32) {
        self.lines_ended = self.lines_ended.max(line.saturating_sub(1));
    }

    /// Of the line being written.
    pub fn line_number(&self) -> u32 {
        self.lines_ended.saturating_add(1)
    }

    /// How many lines hold something, and how many bytes of text there are: for a source to hold to its limits.
    pub fn size(&self) -> (usize, usize) {
        (self.document.lines.len(), self.document.text.len() + self.shifted.0.len())
    }

    pub fn finish(mut self) -> Document {
        if self.size().1 > self.line_start {
            self.end_line(Role::Text);
        }
        self.document
    }
}
