//! Rows that a document has as its own: a workbook's sheets, or the tables of a Word file.

use crate::episode::Problem;
use crate::formats::document::{Document, Line, Role};
use crate::formats::draft::{Grammar, Manuscript};
use crate::formats::fault::Fault;
use crate::formats::records::collector::Collector;
use crate::formats::records::grid::{self, row::Row};
use crate::formats::text::{excerpt, is_heading};
use crate::words::message;

struct SheetSkipped<'a>(&'a str);

impl Fault for SheetSkipped<'_> {
    fn problem(&self) -> Problem {
        Problem::warning("sheet-skipped", message!("problem-sheet", name = excerpt(self.0)), message!("hint-header"))
    }
}

/// `None` if no such rows hold a question. Where several sheets have some, their names are the categories.
pub fn read(document: &Document) -> Option<Manuscript> {
    let (lines, prose): (Vec<Line>, Vec<Line>) = document.lines().into_iter().partition(|line| line.role == Role::Row);
    let sheet = |line: &Line| document.sheet_of(line);
    let (mut collector, mut used) = (Collector::new(document, Grammar::Loose), Vec::new());
    collector.has_cells = true;
    for lines in lines.chunk_by(|one, next| sheet(one) == sheet(next)) {
        let rows: Vec<Row> =
            lines.iter().take(grid::MOST_ROWS).map(|line| Row::of(line.number, document.cells(line))).collect();
        let (first, start, was_quiz) = (lines.first()?, collector.manuscript.drafts.len(), collector.is_quiz);
        collector.is_quiz = false;
        grid::read(&rows, &mut collector);
        if collector.is_quiz && lines.len() > rows.len() {
            return Some(Manuscript::overfull());
        } else if collector.is_quiz {
            used.push((sheet(first), start..collector.manuscript.drafts.len()));
        } else {
            collector.manuscript.drafts.truncate(start);
            collector.manuscript.warn(first.number, &SheetSkipped(sheet(first)));
        }
        collector.is_quiz |= was_quiz;
    }
    let mut manuscript = Some(collector.finish(false)).filter(|_| !used.is_empty())?;
    for (name, drafts) in used.iter().filter(|_| used.len() > 1) {
        let drafts = manuscript.drafts.get_mut(drafts.clone()).into_iter().flatten();
        drafts.filter(|draft| draft.category.is_empty()).for_each(|draft| draft.category = name.to_string());
    }
    let top = lines.first().map_or(0, |row| row.number);
    for line in prose.iter().filter(|line| !line.text.is_empty()) {
        if manuscript.title.is_none() && line.number < top && is_heading(line.text) {
            manuscript.title = Some(line.text.into());
        } else {
            manuscript.skip(line.number, line.text);
        }
    }
    Some(manuscript)
}
