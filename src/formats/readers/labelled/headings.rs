//! The lines between two questions: the title, headings that name a category, and text that is skipped.

use super::answer;
use super::items::Item;
use super::options::Drafter;
use super::piece::{Kind, Piece};
use crate::formats::document::Document;
use crate::formats::draft::Choice;
use crate::formats::text::{ends_sentence, has_question_mark, is_heading};
use crate::formats::vocabulary::Role;

/// How many lines may head a question, and how long one of them may be.
const MOST_HEADING_LINES: usize = 12;
const LONGEST_HEADING: usize = 400;

/// How many of the pieces up to the next question are this one's. The rest head the next one, or close the file.
pub fn own_length(pieces: &[Piece], item: &Item, next: Option<&Piece>, document: &Document) -> usize {
    let (is_last, is_next_apart) = (next.is_none(), next.is_none_or(|next| next.line.after_break));
    let Some(first) = pieces.first() else { return 0 };
    let is_bold = |piece: &Piece| document.style_of(piece.rest).bold;
    let words = || pieces.iter().filter(|piece| piece.kind != Kind::Rule);
    // A numbered line with nothing below it may be a section's heading, unless the next question counts on from it.
    let numbers = (first.kind, next.map(|next| next.kind));
    let is_counted = matches!(numbers, (Kind::Start(Some(own)), Some(Kind::Start(Some(next)))) if own.leads_to(next));
    let is_title = !is_counted && !is_last && is_heading(first.rest) && !first.asks() && !first.rest.is_empty();
    if item.end().is_none()
        && words().count() == 1
        && (is_title || (first.is_styled_heading() && !has_question_mark(first.rest)))
    {
        return 0;
    }
    let least = item.end().unwrap_or(1).min(pieces.len());
    let mut length = pieces.len();
    let is_value =
        |length: usize| length == least + 1 && pieces.get(least - 1).is_some_and(|last| last.rest.is_empty());
    while let Some([above, piece]) = pieces
        .get(length.saturating_sub(2)..length)
        .filter(|_| length > least.max(pieces.len().saturating_sub(MOST_HEADING_LINES)) && !is_value(length))
    {
        let is_apart = piece.line.after_break || above.kind == Kind::Rule || is_bold(piece) && item.end().is_some();
        let is_explained =
            || pieces.iter().take(length).skip(least).any(|piece| piece.kind == Kind::Field(Role::Explanation));
        let heads = match piece.kind {
            Kind::Rule => !is_last || piece.line.text.is_empty() && length - 1 == least,
            Kind::Field(Role::Category | Role::Name) => {
                !is_last && (is_apart || piece.kind == Kind::Field(Role::Name) || length < pieces.len())
            }
            Kind::Field(Role::Aside | Role::Id) => !is_last,
            Kind::Text if piece.is_styled_heading() => true,
            _ if above.rest.is_empty() && above.kind != Kind::Rule => false,
            // A closing line: "Would you like some more?"
            Kind::Text if is_last => {
                piece.is_free()
                    && piece.line.after_break
                    && length == pieces.len()
                    && !ends_sentence(piece.rest.trim_end_matches(['?', '!']))
            }
            Kind::Text if is_bold(piece) && item.end().is_some() && !ends_sentence(piece.rest) => {
                piece.rest.len() > 2 && answer_is_given(pieces, item, piece)
            }
            _ => {
                piece.reads_as_heading()
                    && piece.rest.len() > 3
                    && answer_is_given(pieces, item, piece)
                    && (is_apart || (item.end().is_some() && !is_next_apart && !is_explained()))
            }
        };
        if !heads {
            break;
        }
        length -= 1;
    }
    // An instruction below a heading goes with it.
    let heading =
        pieces.iter().take(length).skip(least).position(|piece| piece.kind == Kind::Text && piece.is_styled_heading());
    heading.map_or(length, |heading| least + heading)
}

/// Whether this piece isn't needed as the answer: "✅ B) Neon" is short enough for a heading.
fn answer_is_given(pieces: &[Piece], item: &Item, piece: &Piece) -> bool {
    let list = item.options.clone().and_then(|options| pieces.get(options)).unwrap_or_default();
    let option = |piece: &Piece| match piece.kind {
        Kind::Item { label, .. } => Some(Choice { label, ..Choice::new(piece.rest) }),
        _ => None,
    };
    let options: Vec<_> = list.iter().filter_map(option).take(26).collect();
    answer::unnamed(piece.rest, &options).is_none()
        && (item.options.is_some() || item.answer.is_none_or(|answer| answer > 2) || piece.line.after_break)
}

/// The first heading is the title, and any later one names the category of the questions below it.
pub fn take(pieces: &[Piece], category: &mut String, drafter: &mut Drafter) {
    let Drafter { manuscript, document, .. } = drafter;
    for piece in pieces {
        let is_top = manuscript.drafts.is_empty() && manuscript.title.is_none();
        let is_short = piece.rest.len() < 100 && !ends_sentence(piece.rest) && !piece.rest.ends_with(':');
        let is_name = piece.is_styled_heading()
            || piece.reads_as_heading()
            || (is_short && (document.style_of(piece.rest).bold || is_top));
        match piece.kind {
            _ if piece.rest.len() > LONGEST_HEADING && piece.kind != Kind::Rule && !piece.rest.starts_with('=') => {
                manuscript.skip(piece.line.number, piece.line.text)
            }
            Kind::Field(Role::Category) => *category = piece.rest.into(),
            Kind::Field(Role::Name) if is_top => manuscript.title = Some(piece.rest.into()),
            Kind::Rule | Kind::Field(Role::Name | Role::Aside | Role::Id) => {}
            Kind::Text if is_name && is_top => manuscript.title = Some(piece.rest.into()),
            Kind::Text if is_name => *category = piece.rest.trim_end_matches(':').into(),
            Kind::Start(_) => *category = piece.rest.into(),
            _ => manuscript.skip(piece.line.number, piece.line.text),
        }
    }
}
