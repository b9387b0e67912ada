//! Tells where a problem is in the terms of the author's own program. Word shows no line numbers, and a workbook
//! has a row 4 on every sheet.

use crate::episode::Problem;
use crate::formats::document::{Document, Part};
use crate::formats::draft::Draft;
use crate::formats::format::Format;
use crate::formats::text::quoted;

const MOST_LINES_LISTED: usize = 6;

pub struct Places<'a> {
    document: &'a Document,
    /// The line, the number and the first words of each question, in a file whose lines can't be counted.
    questions: Vec<(u32, String, String)>,
}

impl<'a> Places<'a> {
    pub fn new(document: &'a Document, format: Format, drafts: &[Draft]) -> Self {
        let name = |(draft, position): (&Draft, usize)| {
            let number = match draft.number {
                Some(number) if number.section > 0 => format!("{}.{}", number.section, number.value),
                number => number.map_or(position, |number| number.value).to_string(),
            };
            (draft.line, number, draft.prompt.chars().take(64).collect())
        };
        let is_paged = matches!(format, Format::Word | Format::Pdf);
        Self { document, questions: drafts.iter().zip(1..).filter(|_| is_paged).map(name).collect() }
    }

    /// The number that a person or a program is given: in a workbook, the row.
    pub fn line(&self, line: u32) -> u32 {
        match self.document.part_at(line) {
            Some((start, Part::Sheet(_))) => line - start + 1,
            _ => line,
        }
    }

    /// `others` are the lines where the same thing came up again.
    pub fn tell(&self, mut problem: Problem, others: &[u32]) -> Problem {
        let Some(line) = problem.line else { return problem };
        let above = self.questions.partition_point(|(start, ..)| *start <= line).checked_sub(1);
        let question = above.and_then(|index| self.questions.get(index)).map(|(_, number, words)| {
            let is_quoted = words.is_empty() || problem.message.contains(&quoted(words));
            if is_quoted { format!("Question {number}") } else { format!("Question {number}, {}", quoted(words)) }
        });
        let place = match (question, self.document.part_at(line)) {
            (_, Some((_, Part::Sheet(name)))) => Some(format!("Sheet {}, row {}", quoted(name), self.line(line))),
            (Some(question), Some((_, Part::Page(page)))) => Some(format!("{question}, page {page}")),
            (None, Some((_, Part::Page(page)))) => Some(format!("Page {page}")),
            (question, None) => question,
        };
        let listed: Vec<String> = others.iter().take(MOST_LINES_LISTED).map(u32::to_string).collect();
        problem.message += &match (others.len(), &place) {
            (0, _) => String::new(),
            (1, Some(_)) => " The same goes for one more place.".into(),
            (more, Some(_)) => format!(" The same goes for {more} more places."),
            (1, None) => format!(" The same goes for line {}.", listed.concat()),
            (..=MOST_LINES_LISTED, None) => format!(" The same goes for lines {}.", listed.join(", ")),
            (more, None) => format!(" The same goes for lines {} and {} more.", listed.join(", "), more - listed.len()),
        };
        problem.message = place.map_or(problem.message.clone(), |place| format!("{place}: {}", problem.message));
        problem.at(self.line(line))
    }
}
