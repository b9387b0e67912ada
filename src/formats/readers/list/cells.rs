//! Rows of cells for `columns`: a sheet's or a table's own, or cut from text at a separator.

use super::cues::{is_drawn, is_question};
use super::deck::{Deck, Evidence};
use super::{board, columns};
use crate::formats::document::{Document, Line, Role};
use crate::formats::draft::Key;
use crate::formats::records::delimited;
use crate::formats::records::grid::{MOST_ROWS, row::Row};
use crate::formats::source::html;
use crate::formats::text::{QUESTION_MARKS, has_question_mark, is_number, trim};

/// Of two that start alike, the longer comes first.
pub const SEPARATORS: [&str; 15] = ["\t", "|||", "||", "|", ";;", ";", ",", "`", ":::", "::", "*", "##", "#", "~", "^"];

#[derive(Default)]
pub struct Cells {
    pub line: u32,
    /// Up to the last that holds something.
    pub texts: Vec<String>,
}

impl Cells {
    fn new<'a>(line: u32, texts: impl Iterator<Item = &'a str>) -> Self {
        let mut texts: Vec<String> = texts.map(|text| trim(text).into()).collect();
        texts.truncate(texts.iter().rposition(|text| !text.is_empty()).map_or(0, |last| last + 1));
        Self { line, texts }
    }

    pub fn text(&self, column: usize) -> &str {
        self.texts.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().map(String::as_str).filter(|text| !text.is_empty())
    }
}

/// Where several sheets have cards, their names are the categories.
pub fn own(document: &Document, lines: &[Line]) -> Option<Deck> {
    lines.iter().find(|line| line.role == Role::Row)?;
    let sheet = |line: &Line| document.sheet_of(line);
    let row = |line: &Line| match line.role {
        Role::Row => Cells::new(line.number, document.cells(line)),
        _ => Cells::new(line.number, [line.text].into_iter()),
    };
    let (mut deck, sheets) = (Deck::of(Evidence::Usual), || lines.chunk_by(|one, next| sheet(one) == sheet(next)));
    let has_several = sheets().nth(1).is_some();
    for lines in sheets() {
        deck.category = if has_several { sheet(lines.first()?).into() } else { String::new() };
        let rows: Vec<Cells> = lines.iter().take(MOST_ROWS).map(row).collect();
        if board::read(&rows, &mut deck).or_else(|| columns::read(&rows, &mut deck)).is_none() {
            lines.iter().for_each(|line| deck.skip(line.number, line.text));
        }
    }
    Some(deck)
}

/// Whatever signs follow the question mark in most lines.
pub fn own_separator<'a>(lines: &[Line<'a>]) -> Option<&'a str> {
    let signs = |line: &Line<'a>| {
        let rest = line.text.rsplit_once(QUESTION_MARKS)?.1;
        rest.get(..rest.find(|c: char| c.is_alphanumeric() || "\"'(".contains(c))?).filter(|signs| signs.len() < 9)
    };
    let mut all: Vec<&str> = lines.iter().filter_map(signs).collect();
    all.sort_unstable();
    let most = all.chunk_by(|one, next| one == next).max_by_key(|alike| alike.len())?.first()?;
    let is_known =
        SEPARATORS.contains(&trim(most)) || most.chars().all(|c| c.is_whitespace() || "-–—:=/.!)[]”’".contains(c));
    (!is_known || most.contains("...")).then_some(most)
}

pub fn delimited(document: &Document, lines: &[Line], separator: &str) -> Option<Deck> {
    let holding = || lines.iter().filter(|line| line.text.contains(separator));
    let count = Some(holding().count()).filter(|count| count * 4 > lines.len())?;
    // A sheet's tabs are its cells, which have had their try.
    lines.iter().all(|line| line.role != Role::Row).then_some(())?;
    let spaced = format!("{separator} ");
    let is_spaced =
        holding().filter(|line| line.text.matches(separator).count() == line.text.matches(&spaced).count()).count() * 2
            > count;
    let rows = || delimited::rows(document.text(), separator).take(MOST_ROWS);
    let mut widths: Vec<usize> = rows().take(200).map(|row| row.width()).filter(|&width| width > 1).collect();
    widths.sort_unstable();
    let usual = widths.get(widths.len() / 3).copied()?;
    let mut rows: Vec<Cells> = rows().map(|row| mended(&row, separator, is_spaced, row.width() > usual)).collect();
    rows.retain(|row| !row.filled().all(is_drawn));
    // Blank paragraphs are no part of a document's text, so its lines have numbers of their own.
    let mut numbers = vec![0];
    let offset = |text: &str| text.as_ptr().addr().saturating_sub(document.text().as_ptr().addr());
    let (mut rest, mut end) = (lines.iter().peekable(), 0);
    for text in document.text().split('\n') {
        end += text.len() + 1;
        let own = std::iter::from_fn(|| rest.next_if(|line| offset(line.text) < end)).last();
        numbers.push(own.map(|line| line.number).or(numbers.last().copied()).unwrap_or(1));
    }
    rows.iter_mut().for_each(|row| row.line = numbers.get(row.line as usize).copied().unwrap_or(row.line));
    let mut deck = Deck::of(match separator {
        "\t" | "`" | "::" => Evidence::Usual,
        "," if is_spaced => Evidence::Against,
        "#" | "##" => Evidence::Slight,
        _ => Evidence::Some,
    });
    board::read(&rows, &mut deck).or_else(|| columns::read(&rows, &mut deck))?;
    show_html(&mut deck);
    Some(deck)
}

/// Joins what a separator in a text that has no quotes has cut: "In Peru, what…?", "1,000" and "Lima, Peru".
fn mended(row: &Row, separator: &str, is_spaced: bool, is_wide: bool) -> Cells {
    let raw: Vec<&str> = row.cells.iter().map(|cell| cell.text().unwrap_or_default()).collect();
    let asking = raw.iter().take(row.width().saturating_sub(1)).position(|text| has_question_mark(text));
    let mut texts: Vec<String> = Vec::new();
    for (column, text) in raw.iter().enumerate() {
        let is_group = |last: &str| {
            separator == "," && text.len() == 3 && is_number(text) && last.ends_with(|c: char| c.is_ascii_digit())
        };
        let goes_on = |last: &&mut String| {
            let is_inner = asking.is_some_and(|asking| column <= asking);
            let is_prose = text.starts_with(' ') && matches!(separator, "," | ";") && !has_question_mark(last);
            let is_sentence = || {
                trim(text).starts_with(|c: char| !c.is_uppercase())
                    && (last.contains(' ') || last.starts_with(char::is_uppercase))
            };
            match (is_inner, is_spaced) {
                (true, _) if trim(text).starts_with('?') => true,
                (true, true) => is_prose && is_sentence() && !is_number(trim(last)),
                (true, false) => is_prose || is_group(last) && !is_number(last),
                (false, _) if !is_wide => false,
                (false, true) => is_group(last),
                (false, false) => {
                    is_prose || (is_group(last) && column > 1 && (text.starts_with('0') || last.len() < 3))
                }
            }
        };
        match texts.last_mut().filter(goes_on) {
            Some(last) => last.extend([separator, text]),
            None => texts.push((*text).into()),
        }
    }
    Cells::new(row.line, texts.iter().map(String::as_str))
}

pub fn run_on(lines: &[Line], end: char) -> Option<Deck> {
    let [line] = lines else { return None };
    let separator = ['\t', ','].into_iter().find(|separator| line.text.contains(*separator))?;
    let cards = line.text.split(end).take(MOST_ROWS).map(|card| Cells::new(line.number, card.splitn(2, separator)));
    let mut deck = Deck::of(if separator == '\t' { Evidence::Usual } else { Evidence::Some });
    columns::read(&cards.filter(|card| !card.texts.is_empty()).collect::<Vec<_>>(), &mut deck)?;
    Some(deck)
}

/// Anki once wrote no header to say that its cards are HTML. Then they have it throughout, and don't ask about it.
fn show_html(deck: &mut Deck) {
    let has_markup =
        |text: &str| ["<br", "</", "&nbsp;", "<img "].iter().any(|tag| text.contains(tag)) && html::has_markup(text);
    let is_about_it =
        |prompt: &str| is_question(prompt) && ["HTML", " tag", "element"].iter().any(|word| prompt.contains(word));
    let marked =
        deck.cards().filter(|(prompt, answer)| (has_markup(prompt) || has_markup(answer)) && !is_about_it(prompt));
    if marked.count() * 3 > deck.cards().count() {
        for draft in &mut deck.manuscript.drafts {
            let shown = html::shown(&draft.prompt);
            (draft.prompt, draft.pictures) = (shown.text, shown.pictures);
            let answers = if let Key::Typed(answers) = &mut draft.key { answers.as_mut_slice() } else { &mut [] };
            answers.iter_mut().chain([&mut draft.explanation]).for_each(|text| *text = html::shown(text).text);
        }
    }
}
