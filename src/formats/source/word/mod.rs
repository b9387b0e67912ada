//! A Word document as its author sees it: a line for each paragraph, line break and table row.

mod block;
mod body;
mod drawing;
mod equation;
mod field;
mod look;
mod numbering;
mod numerals;
mod runs;
mod styles;
mod table;

use block::Block;
use body::Body;
use numbering::Lists;
use styles::Styles;

use super::omission::Omissions;
use super::opened::{MOST_LINES, Opened};
use super::package::Package;
use crate::formats::document::{Builder, Part, Role};
use crate::formats::fault::Refusal;
use crate::formats::format::Format;

/// No first page takes more XML than this.
const FIRST_PAGE_BYTES: u64 = 1024 * 1024;

/// `main` is the part that holds the text.
pub fn open(package: &mut Package, main: &str) -> Result<Opened, Refusal> {
    let links = package.links(main)?;
    let styles = Styles::read(package, &links.part("styles"))?;
    // Only Word itself notes where its pages broke.
    let has_pages = package.start(main, FIRST_PAGE_BYTES).contains("lastRenderedPageBreak");
    let mut read = |moves_boxes| {
        let lists = Lists::read(package, &links.part("numbering"), &styles)?;
        let mut body = Body::new(&styles, &links, lists, moves_boxes);
        let mut writer = Writer { has_pages, ..Writer::default() };
        let mut blocks = Vec::new();
        package.walk(main, &["p", "tr", "AlternateContent", "del", "moveFrom"], |element| {
            body.read(element, &mut blocks)?;
            body.omissions.drain(..).for_each(|omission| writer.omissions.note(omission, writer.builder.line_number()));
            blocks.drain(..).try_for_each(|block| writer.write(block))
        })?;
        body.flush(&mut blocks);
        blocks.into_iter().try_for_each(|block| writer.write(block))?;
        Ok((writer, body.asides.unwrap_or_default()))
    };
    let (mut writer, mut asides) = read(true)?;
    // Where most of the text is in small boxes, they are no decoration.
    if asides.iter().flatten().flat_map(Block::texts).map(str::len).sum::<usize>() > writer.builder.size().1 {
        (writer, asides) = read(false)?;
    }
    for aside in asides {
        writer.builder.end_line(Role::Rule);
        aside.into_iter().try_for_each(|block| writer.write(block))?;
    }
    let (document, problems) = (writer.builder.finish(), writer.omissions.problems());
    Ok(Opened { document, format: Format::Word, problems, ..Opened::default() })
}

#[derive(Default)]
struct Writer {
    builder: Builder,
    omissions: Omissions,
    has_pages: bool,
    page: u32,
}

impl Writer {
    fn write(&mut self, block: Block) -> Result<(), Refusal> {
        let page = block.lines().iter().map(|line| line.page_breaks + 1).max().unwrap_or(0);
        if self.has_pages && page > self.page {
            self.page = page;
            self.builder.start_part(Part::Page(page));
        }
        block.write(&mut self.builder);
        if self.builder.line_number() as usize - 1 > MOST_LINES { Err(Refusal::TooManyLines) } else { Ok(()) }
    }
}
