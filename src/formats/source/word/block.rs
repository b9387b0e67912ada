//! Lines and table rows that have been read but not yet written, since their place can depend on what follows.

use crate::formats::document::{Builder, Picture, Role, Script, Style};
use crate::formats::source::room::CELL_BYTES;
use crate::formats::text::{BLANK, trim};

/// A stretch of text that looks the same throughout.
#[derive(Clone, Debug, Default)]
pub struct Span {
    pub text: String,
    pub style: Style,
    pub script: Script,
}

impl Span {
    pub fn plain(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn is_blank(&self) -> bool {
        trim(&self.text).is_empty()
    }
}

#[derive(Clone, Default)]
pub struct Line {
    pub spans: Vec<Span>,
    pub role: Role,
    pub pictures: Vec<Picture>,
    /// How many page breaks came before its first word.
    pub page_breaks: u32,
}

impl Line {
    pub fn push(&mut self, text: &str, style: Style, script: Script) {
        match self.spans.last_mut() {
            Some(last) if (last.style, last.script) == (style, script) => last.text += text,
            _ => self.spans.push(Span { text: text.into(), style, script }),
        }
    }

    pub fn has_text(&self) -> bool {
        !self.spans.iter().all(Span::is_blank)
    }

    pub fn is_empty(&self) -> bool {
        !self.has_text() && self.pictures.is_empty()
    }

    /// Underlined spaces are a blank to fill in. One or two are a slip of the mouse.
    pub fn draw_blanks(&mut self) {
        for stretch in self.spans.chunk_by_mut(|one, next| one.style.underline == next.style.underline) {
            let width =
                |span: &Span| span.text.chars().map(|c| if c == ' ' { 1 } else { c.len_utf8() + 2 }).sum::<usize>();
            let is_blank = stretch.iter().all(|span| span.style.underline && span.is_blank());
            if is_blank && stretch.iter().map(width).sum::<usize>() > 2 {
                for (index, span) in stretch.iter_mut().enumerate() {
                    *span = Span::plain(if index == 0 { BLANK } else { "" });
                }
            }
        }
    }

    /// Adds another line to its end.
    pub fn join(&mut self, between: &str, other: Self) {
        self.spans.extend((!between.is_empty()).then(|| Span::plain(between)));
        self.spans.extend(other.spans);
        self.pictures.extend(other.pictures);
    }

    fn write(self, builder: &mut Builder) {
        self.spans.iter().for_each(|span| builder.push(&span.text, span.style, span.script));
        self.pictures.into_iter().for_each(|picture| builder.picture(picture));
    }
}

pub enum Block {
    Line(Line),
    /// A line for each cell, with line breaks in it.
    Row(Vec<Line>),
}

impl Block {
    pub fn lines(&self) -> &[Line] {
        match self {
            Self::Line(line) => std::slice::from_ref(line),
            Self::Row(cells) => cells,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.lines().iter().all(Line::is_empty)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.lines().iter().flat_map(|line| &line.spans).map(|span| span.text.as_str())
    }

    /// How much room it takes.
    pub fn bytes(&self) -> usize {
        let addresses = self.lines().iter().flat_map(|line| &line.pictures).map(|picture| picture.address.as_str());
        self.texts().chain(addresses).map(str::len).sum::<usize>() + self.lines().len() * CELL_BYTES
    }

    /// For a table within a table.
    pub fn flattened(self) -> Line {
        match self {
            Self::Line(line) => line,
            Self::Row(cells) => joined(cells.into_iter(), "\t"),
        }
    }

    pub fn write(self, builder: &mut Builder) {
        match self {
            Self::Line(line) => {
                let role = line.role;
                line.write(builder);
                builder.end_line(role);
            }
            Self::Row(cells) => {
                for cell in cells {
                    cell.write(builder);
                    builder.end_cell();
                }
                builder.end_line(Role::Row);
            }
        }
    }
}

/// Those that hold something, as one.
pub fn joined(lines: impl Iterator<Item = Line>, between: &str) -> Line {
    let mut lines = lines.filter(|line| !line.is_empty());
    let mut all = lines.next().unwrap_or_default();
    for line in lines {
        all.join(if all.spans.is_empty() || !line.has_text() { "" } else { between }, line);
    }
    all
}
