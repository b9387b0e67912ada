//! Paragraphs, tables and text boxes, as lines and rows in the order in which they are read.

use std::mem::take;

use super::block::{Block, Line, Span, joined};
use super::drawing::{TextBox, chosen};
use super::field::Fields;
use super::look::{Look, Setting, shading};
use super::numbering::Lists;
use super::runs::{Content, Runs, shown};
use super::styles::{Layout, Styles};
use super::table::{self, Cell, Table};
use crate::formats::document::{Colour, Role, Style};
use crate::formats::fault::Refusal;
use crate::formats::source::omission::Omission;
use crate::formats::source::opened::MOST_LINES;
use crate::formats::source::package::Links;
use crate::formats::source::room::Room;
use crate::formats::source::xml::Element;
use crate::formats::text::trim;

/// A text box with fewer lines than this is a label or a call-out, where it floats beside something.
const LINES_OF_A_PASSAGE: usize = 3;
/// Two centimetres, of floating pictures.
const UNITS_IN_A_ROW: i64 = 720_000;

pub struct Body<'r> {
    styles: &'r Styles,
    links: &'r Links,
    lists: Lists,
    fields: Fields,
    table: Table,
    /// The fill of the cell that is being read.
    fill: Option<Colour>,
    /// What is left of paragraphs whose end was deleted. It runs on into the next.
    carried: Vec<Line>,
    page_breaks: u32,
    has_begun: bool,
    room: Room,
    /// Small text boxes that were taken out of the flow. `None` leaves each where it is anchored.
    pub asides: Option<Vec<Vec<Block>>>,
    pub omissions: Vec<Omission>,
}

impl<'r> Body<'r> {
    pub fn new(styles: &'r Styles, links: &'r Links, lists: Lists, moves_boxes: bool) -> Self {
        Self {
            styles,
            links,
            lists,
            fields: Fields::default(),
            table: Table::default(),
            fill: None,
            carried: Vec::new(),
            page_breaks: 0,
            has_begun: false,
            room: Room::default(),
            asides: moves_boxes.then(Vec::new),
            omissions: Vec::new(),
        }
    }

    pub fn read(&mut self, element: Element, blocks: &mut Vec<Block>) -> Result<(), Refusal> {
        match element.name {
            "p" => self.paragraph(element, blocks),
            "tr" => self.row(element, blocks),
            "AlternateContent" => chosen(element).into_iter().try_for_each(|one| self.read(one, blocks)),
            "altChunk" => {
                self.omissions.push(Omission::EmbeddedFile);
                Ok(())
            }
            "del" | "moveFrom" => Ok(()),
            _ => element.children().try_for_each(|child| self.read(child, blocks)),
        }
    }

    /// Where no paragraph follows for a deleted end to run on into.
    pub fn flush(&mut self, blocks: &mut Vec<Block>) {
        blocks.extend(self.carried.drain(..).filter(|line| !line.is_empty()).map(Block::Line));
    }

    /// What a cell or a text box holds.
    fn within(&mut self, container: Element, fill: Option<Colour>) -> Result<Vec<Block>, Refusal> {
        let outer = (take(&mut self.table), take(&mut self.fields), self.fill);
        let mut blocks = Vec::new();
        self.fill = fill.or(self.fill);
        self.read(container, &mut blocks)?;
        self.flush(&mut blocks);
        (self.table, self.fields, self.fill) = outer;
        Ok(blocks)
    }

    fn add(&mut self, block: Block, blocks: &mut Vec<Block>) -> Result<(), Refusal> {
        self.room.take(block.bytes())?;
        blocks.push(block);
        if blocks.len() > MOST_LINES { Err(Refusal::TooManyLines) } else { Ok(()) }
    }

    fn row(&mut self, row: Element, blocks: &mut Vec<Block>) -> Result<(), Refusal> {
        self.flush(blocks);
        if row.at(&["trPr", "del"]).is_some() {
            return Ok(());
        }
        let (cells, start, mut end) = (table::cells(row), self.page_breaks, self.page_breaks);
        let mut read = |cell: Element| {
            // Each cell of a row that runs over a page has the same break.
            self.page_breaks = start;
            let content = self.within(cell, cell.at(&["tcPr", "shd"]).and_then(shading));
            end = end.max(self.page_breaks);
            content
        };
        if let [only] = cells[..] {
            blocks.extend(read(only)?);
        } else {
            let cell = |cell| Ok(Cell::new(cell, joined(read(cell)?.into_iter().map(Block::flattened), "\n")));
            let cells = cells.into_iter().map(cell).collect::<Result<_, Refusal>>()?;
            let row = self.table.row(row, cells, &mut self.omissions);
            self.add(row, blocks)?;
        }
        self.page_breaks = end;
        Ok(())
    }

    fn paragraph(&mut self, paragraph: Element, blocks: &mut Vec<Block>) -> Result<(), Refusal> {
        let properties = paragraph.child("pPr");
        let style = properties.and_then(|properties| properties.value("pStyle"));
        let (inherited, base) = self.styles.paragraph(style.as_deref());
        let own = properties.map(Layout::of).unwrap_or_default();
        let mut layout = own.over(inherited);
        let depth_of_style = || self.lists.depth_of(layout.list?, style.as_deref()?);
        layout.depth = own.depth.or_else(depth_of_style).or(layout.depth);

        let Content { mut lines, line, boxes, has_rule, struck, .. } = self.content(paragraph, base);
        lines.push(line);
        let mark = properties.and_then(|properties| properties.child("rPr"));
        let mark_look = self.styles.run(base, mark);
        if mark.is_some_and(|mark| mark.child("del").or_else(|| mark.child("moveFrom")).is_some()) {
            self.carried = lines;
            return self.place(boxes, blocks.len(), blocks);
        }
        let is_empty = boxes.is_empty() && lines.iter().all(Line::is_empty);
        // A struck-out paragraph still shows its number, so the others keep theirs.
        let label = self.label(layout, mark_look, is_empty);
        let is_struck = !trim(&struck).is_empty();
        self.omissions.extend(is_struck.then_some(Omission::StruckOut(struck)));
        if is_empty && (is_struck || mark_look.is_hidden) {
            return Ok(());
        }

        let heading = layout.rank.filter(|&rank| rank <= 9).map(Role::Heading);
        let background = layout.shading.flatten().or(self.fill);
        let is_rule = is_empty && (has_rule || paragraph.at(&["pPr", "pBdr", "bottom"]).is_some_and(is_drawn));
        let item = label.as_ref().map(|_| Role::Item(layout.depth.unwrap_or(0)));
        // The label stands before the first words, also where a page break comes before those.
        let first = lines.iter().position(|line| !line.is_empty()).unwrap_or(0);
        let (start, mut label) = (blocks.len(), label);
        for (index, mut line) in lines.into_iter().enumerate() {
            line.draw_blanks();
            line.role = heading.unwrap_or_default();
            if let Some(label) = label.take_if(|_| index == first) {
                line.spans.splice(0..0, label);
                line.role = heading.or(item).unwrap_or_default();
            } else if is_rule {
                line.role = Role::Rule;
            }
            line.spans.iter_mut().for_each(|span| span.style.background = span.style.background.or(background));
            self.add(Block::Line(line), blocks)?;
        }
        self.place(boxes, start, blocks)
    }

    fn content<'a>(&mut self, paragraph: Element<'a>, base: Look) -> Content<'a> {
        let mut lines = take(&mut self.carried);
        let line = lines.pop().unwrap_or_else(|| Line { page_breaks: self.page_breaks, ..Line::default() });
        let stops = || paragraph.at(&["pPr", "tabs"]).into_iter().flat_map(|tabs| tabs.all("tab"));
        let mut runs = Runs {
            styles: self.styles,
            links: self.links,
            fields: &mut self.fields,
            base,
            has_ruled_tabs: stops().next().is_some() && stops().all(|stop| stop.is("leader", "underscore")),
            content: Content { lines, line, page_breaks: self.page_breaks, ..Content::default() },
        };
        runs.read(paragraph);
        let mut content = runs.content;
        // They are stored in the order in which they were added, and seen in rows.
        content.floating.sort_by_key(|&((down, across), _)| (down / UNITS_IN_A_ROW, across));
        content.line.pictures.extend(content.floating.drain(..).map(|(_, picture)| picture));
        // A field that is never closed would otherwise hide the rest of the document.
        if self.fields.hide_text() {
            self.fields = Fields::default();
        }
        self.page_breaks = content.page_breaks;
        self.omissions.extend(content.omission.take());
        content
    }

    /// The number or bullet, and the gap after it.
    fn label(&mut self, layout: Layout, mark: Look, is_empty: bool) -> Option<[Span; 2]> {
        let (text, level) = self.lists.next(layout.list?, layout.depth.unwrap_or(0))?;
        // The underline and the shading of a paragraph's mark don't reach its label.
        let inherited = [Setting::Underline(false), Setting::Shading(None)];
        let look = inherited.iter().chain(&level.settings).copied().fold(mark, Setting::apply);
        let text: String = match &*shown(&text, look.font) {
            _ if level.is_bullet() && is_empty => return None,
            "o" if level.is_bullet() => "◦".into(),
            "." if level.is_bullet() => "•".into(),
            text if trim(text).is_empty() => return None,
            text => text.into(),
        };
        // Without punctuation, only a tab tells the label "A" from the word.
        let gap = if text.ends_with(char::is_alphanumeric) { "\t" } else { " " };
        let gap = Span { style: Style { underline: false, ..look.style() }, ..Span::plain(gap) };
        Some([Span { text, style: look.style(), ..Span::default() }, gap])
    }

    /// Text boxes follow the paragraph that anchors them, which is `blocks` from `start` on. But a small one that floats
    /// beside words or a picture would be taken for part of them, so it is set aside, or put first if it is a title.
    fn place(&mut self, mut boxes: Vec<TextBox>, start: usize, blocks: &mut Vec<Block>) -> Result<(), Refusal> {
        let is_beside_something = !blocks.iter().skip(start).all(Block::is_empty);
        let is_first = !self.has_begun;
        self.has_begun |= is_beside_something || !boxes.is_empty();
        boxes.sort_by_key(|text_box| text_box.floats_at);
        let mut titles = Vec::new();
        for TextBox { content, floats_at } in boxes {
            let content = self.within(content, None)?;
            let filled = content.iter().flat_map(Block::lines).filter(|line| line.has_text()).count();
            let is_apart = floats_at.is_some() && is_beside_something && filled < LINES_OF_A_PASSAGE;
            match &mut self.asides {
                _ if content.iter().all(Block::is_empty) => {}
                Some(_) if is_apart && is_first => titles.extend(content),
                Some(asides) if is_apart && filled > 0 => {
                    let words = content.iter().flat_map(Block::texts).flat_map(str::chars).take(100).collect();
                    self.omissions.push(Omission::TextBoxMoved(words));
                    asides.push(content);
                }
                _ => blocks.extend(content),
            }
        }
        blocks.splice(start..start, titles);
        Ok(())
    }
}

fn is_drawn(border: Element) -> bool {
    border.is_on() && !border.is("val", "nil")
}
