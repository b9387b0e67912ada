//! Tells where a problem is in the terms of the author's own program. Word shows no line numbers, and a workbook
//! has a row 4 on every sheet.

use crate::episode::Problem;
use crate::formats::document::{Document, Part};
use crate::formats::draft::Draft;
use crate::formats::format::Format;
use crate::formats::text::excerpt;
use crate::words::{Message, message};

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
    pub fn tell(&self, problem: Problem, others: &[u32]) -> Problem {
        let Some(line) = problem.line else { return problem };
        let above = self.questions.partition_point(|(start, ..)| *start <= line).checked_sub(1);
        let question = above.and_then(|index| self.questions.get(index)).map(|(_, number, words)| {
            (number, Some(excerpt(words)).filter(|words| !words.is_empty() && !problem.message.quotes(words)))
        });
        let part = self.document.part_at(line).map(|(_, part)| part);
        let told = repeated(problem.message, others, question.is_some() || part.is_some());
        let message = match (question, part) {
            (_, Some(Part::Sheet(name))) => {
                message!("place-sheet", name = excerpt(name), row = self.line(line), problem = told)
            }
            (Some((number, None)), None) => message!("place-question", number = number, problem = told),
            (Some((number, Some(prompt))), None) => {
                message!("place-prompt", number = number, prompt = prompt, problem = told)
            }
            (Some((number, None)), Some(Part::Page(page))) => {
                message!("place-question-page", number = number, page = page, problem = told)
            }
            (Some((number, Some(prompt))), Some(Part::Page(page))) => {
                message!("place-prompt-page", number = number, prompt = prompt, page = page, problem = told)
            }
            (None, Some(Part::Page(page))) => message!("place-page", page = page, problem = told),
            (None, None) => told,
        };
        Problem { message, line: Some(self.line(line)), ..problem }
    }
}

/// Adds where else it came up: the lines, or only how many where the author's program shows no line numbers.
fn repeated(problem: Message, others: &[u32], has_no_lines: bool) -> Message {
    let (count, lines) = (others.len(), others.iter().take(MOST_LINES_LISTED).collect::<Vec<_>>());
    match count {
        0 => problem,
        _ if has_no_lines => message!("place-also-elsewhere", problem = problem, count = count),
        1..=MOST_LINES_LISTED => message!("place-also-lines", problem = problem, lines = lines, count = count),
        _ => message!("place-also-many", problem = problem, lines = lines, more = count - MOST_LINES_LISTED),
    }
}
