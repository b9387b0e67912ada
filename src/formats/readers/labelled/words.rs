//! Turns pieces back into text.

use super::piece::Piece;
use crate::formats::document::{Document, Role as LineRole, Style};
use crate::formats::label::leading_number;
use crate::formats::text::{after, ends_sentence, squeeze, starts_small, trim};

/// A line shorter than this ended because its author ended it.
const SHORTEST_WRAPPED_LINE: usize = 40;

/// The first piece gives its text without its number or name, and the others all of theirs.
pub fn joined(document: &Document, pieces: &[Piece]) -> String {
    let mut text = String::new();
    let mut last: Option<&Piece> = None;
    for piece in pieces {
        match last.filter(|_| !text.is_empty()) {
            Some(last) if piece.line.role == LineRole::Code && last.line.role == LineRole::Code => {
                text.extend((last.line.number..piece.line.number).take(2).map(|_| '\n'))
            }
            Some(last) => {
                text.push(if piece.shares_line && last.line.number == piece.line.number || is_wrapped(last, piece) {
                    ' '
                } else {
                    '\n'
                })
            }
            None => {}
        }
        if piece.line.role == LineRole::Code {
            text.extend([piece.line.indent, piece.line.text]);
        } else {
            text += &visible(
                document,
                if last.is_none() || text.is_empty() && !piece.is_item() { piece.rest } else { piece.line.text },
            );
        }
        last = Some(piece);
    }
    text
}

pub fn is_wrapped(line: &Piece, next: &Piece) -> bool {
    let is_prose = |piece: &Piece| piece.line.role != LineRole::Code && !piece.line.text.contains(['{', '}', ';', '=']);
    let is_long = line.line.text.len() >= SHORTEST_WRAPPED_LINE || !line.is_free();
    is_long
        && is_prose(line)
        && is_prose(next)
        && !next.is_item()
        && !next.line.after_break
        && !ends_sentence(line.line.text)
        && !line.line.text.ends_with(':')
        && starts_small(next.rest)
}

/// A question may be about its underlined word, so an underline under part of a text stays in sight.
pub fn visible(document: &Document, text: &str) -> String {
    let is_underlined = |(words, style): &(&str, Style)| style.underline && words.contains(char::is_alphanumeric);
    if !document.runs(text).any(|run| is_underlined(&run)) || document.style_of(text).underline {
        return if text.contains('\t') { squeeze(text) } else { text.into() };
    }
    document
        .runs(text)
        .map(|run| {
            if is_underlined(&run) {
                run.0.replacen(trim(run.0), &format!("_{}_", trim(run.0)), 1)
            } else {
                run.0.into()
            }
        })
        .collect()
}

/// "2 marks", "1 point".
pub fn is_points(text: &str) -> bool {
    let unit = leading_number(text)
        .map(|(_, rest)| rest.trim_start_matches(|c: char| c.is_ascii_digit() || ". ,".contains(c)));
    unit.is_some_and(|unit| {
        unit.len() < 9
            && ["mark", "point", "pt", "punt", "pont", "punkt", "điểm", "分", "балл"]
                .iter()
                .any(|word| after(unit, word).is_some())
    })
}

/// What a page of Moodle's, or of a site for practice, has around each question when it is copied.
pub fn is_furniture(text: &str) -> bool {
    const LINES: [&str; 12] = [
        "flag question",
        "question text",
        "select one",
        "select one or more",
        "not yet answered",
        "answer saved",
        "view answer",
        "show answer",
        "clear my choice",
        "remove flag",
        "group",
        "end_group",
    ];
    let is_marks = ["mark ", "marked "].iter().any(|start| after(text, start).is_some())
        && text.contains("out of ")
        && text.len() < 28;
    is_marks || LINES.iter().any(|line| after(text.trim_end_matches(':'), line) == Some(""))
}

/// `="…"` holds any text at all, with JSON's escapes. Our own writer uses it where plain text would be misread.
pub fn unquote(text: &mut String) -> bool {
    let quoted =
        text.strip_prefix('=').filter(|rest| rest.starts_with('"')).and_then(|rest| serde_json::from_str(rest).ok());
    quoted.map(|plain| *text = plain).is_some()
}
