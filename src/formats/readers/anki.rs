//! Anki's text export, whose first lines say how the others are written.
//!
//! ```text
//! #separator:tab
//! #html:true
//! #tags column:3
//! Which planet is closest to the Sun?⇥<b>Mercury</b>⇥space
//! ```

use std::collections::BTreeSet;

use crate::formats::document::{Document, Picture};
use crate::formats::draft::{Draft, Grammar, Key, Manuscript};
use crate::formats::habits::take_truths;
use crate::formats::records::delimited;
use crate::formats::records::grid::row::Row;
use crate::formats::source::html::{self, Shown};
use crate::formats::text::{BLANK, is_number, trim};

const SEPARATORS: [(&str, &str); 6] =
    [("tab", "\t"), ("pipe", "|"), ("semicolon", ";"), ("colon", ":"), ("comma", ","), ("space", " ")];
/// Each card of a note repeats its text.
const MOST_GAPS: usize = 20;

#[derive(Default)]
struct Header<'a> {
    separator: Option<&'static str>,
    is_html: Option<bool>,
    deck: &'a str,
    deck_column: Option<usize>,
    /// The columns that hold none of a note's fields.
    asides: Vec<usize>,
    /// Whether any of its lines could only be Anki's.
    is_evident: bool,
}

impl<'a> Header<'a> {
    fn take(&mut self, name: &str, value: &'a str) {
        let column = || value.trim().parse::<usize>().ok()?.checked_sub(1);
        match name.trim().to_ascii_lowercase().as_str() {
            "separator" => {
                let is_it = |(word, sign): &(&str, &str)| word.eq_ignore_ascii_case(value.trim()) || *sign == value;
                self.separator = SEPARATORS.into_iter().find(is_it).map(|(_, sign)| sign);
            }
            "html" => self.is_html = value.trim().to_ascii_lowercase().parse().ok(),
            "deck" => self.deck = value,
            "deck column" => self.deck_column = column(),
            "guid column" | "notetype column" | "tags column" => self.asides.extend(column()),
            _ => {}
        }
        self.is_evident = self.separator.is_some() || self.is_html.is_some() || !self.asides.is_empty();
    }

    fn shown(&self, field: &str) -> Shown {
        let is_html = self.is_html.unwrap_or_else(|| html::has_markup(field));
        let mut shown = if is_html { html::shown(field) } else { Shown::plain(field) };
        let mut parts = shown.text.split("[sound:");
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (address, rest) = part.split_once(']').unwrap_or(("", part));
            shown.pictures.push(Picture::at(address));
            text += rest;
        }
        Shown { text: trim(&text).into(), ..shown }
    }
}

pub fn read(document: &Document) -> Manuscript {
    let (mut header, mut rest, mut lines) = (Header::default(), document.text().trim_start_matches('\u{feff}'), 0);
    while let Some((line, below)) =
        rest.split_once('\n').filter(|(line, _)| line.starts_with('#') || trim(line).is_empty())
    {
        line.trim_start_matches('#').split_once(':').into_iter().for_each(|(name, value)| header.take(name, value));
        (rest, lines) = (below, lines + 1);
    }
    if !header.is_evident {
        return Manuscript::default();
    }
    let guessed = || {
        SEPARATORS
            .into_iter()
            .map(|(_, sign)| sign)
            .find(|sign| rest.lines().next().is_some_and(|first| first.contains(sign)))
    };
    let mut manuscript = Manuscript::of(Grammar::Literal);
    manuscript.title = Some(header.deck.into());
    for row in delimited::rows(rest, header.separator.or_else(guessed).unwrap_or("\t")) {
        // A note may be commented out.
        if !(row.cells.len() == 1 && row.text(0).starts_with('#')) {
            manuscript.drafts.extend(drafts(&row, row.line + lines, &header));
        }
        if manuscript.is_overfull() {
            break;
        }
    }
    take_truths(manuscript.drafts.iter_mut());
    manuscript
}

/// The first field asks and the second answers. Any others explain.
fn drafts(row: &Row, line: u32, header: &Header) -> Vec<Draft> {
    let columns =
        (0..row.cells.len()).filter(|column| !header.asides.contains(column) && header.deck_column != Some(*column));
    let mut fields: Vec<Shown> = columns.map(|column| header.shown(row.text(column))).collect();
    // Some kinds of note count themselves first.
    if fields.iter().filter(|field| !field.text.is_empty()).count() > 2
        && fields.first().is_some_and(|first| is_number(&first.text))
    {
        fields.remove(0);
    }
    let mut fields = fields.into_iter();
    let Shown { text: prompt, pictures } = fields.next().unwrap_or_default();
    let mut others = fields.map(|field| field.text).filter(|text| !text.is_empty());
    let deck = header.deck_column.and_then(|column| row.text(column).rsplit("::").next()).unwrap_or_default();
    let cards = Some(gaps(&prompt)).filter(|cards| !cards.is_empty()).unwrap_or_else(|| vec![(prompt, others.next())]);
    let explanation = others.collect::<Vec<_>>().join("\n");
    let draft = |(prompt, answer): (String, Option<String>)| {
        let key = answer.map_or(Key::Missing, |answer| Key::Typed(vec![answer]));
        let (category, explanation, pictures) = (deck.into(), explanation.clone(), pictures.clone());
        Draft { category, prompt, key, explanation, pictures, ..Draft::at(line) }
    };
    cards.into_iter().map(draft).collect()
}

/// A card for each number among a text's gaps: "{{c1::Lima::a city}} is in {{c2::Peru}}".
fn gaps(text: &str) -> Vec<(String, Option<String>)> {
    fn gap(part: &str) -> Option<(usize, &str, &str)> {
        let (number, rest) = part.split_once("::")?;
        let (inside, after) = rest.split_once("}}")?;
        Some((number.parse().ok()?, inside, after))
    }
    let numbers: BTreeSet<usize> = text.split("{{c").skip(1).filter_map(gap).map(|(number, ..)| number).collect();
    let card = |asked: usize| {
        let mut parts = text.split("{{c");
        let (mut prompt, mut answers) = (parts.next().unwrap_or_default().to_owned(), Vec::new());
        for part in parts {
            let Some((number, inside, after)) = gap(part) else {
                prompt.extend(["{{c", part]);
                continue;
            };
            let (answer, hint) = inside.split_once("::").map_or((inside, None), |(answer, hint)| (answer, Some(hint)));
            if number == asked {
                answers.push(answer);
                prompt += &hint.map_or(BLANK.into(), |hint| format!("{BLANK} ({hint})"));
            } else {
                prompt += answer;
            }
            prompt += after;
        }
        (prompt, Some(answers.join(", ")))
    };
    numbers.into_iter().take(MOST_GAPS).map(card).collect()
}
