//! Labelled text: what most people type, in a text file, Markdown, Word or a PDF. Aiken is one case of it.
//!
//! ```text
//! 1. Which planet is closest to the Sun?
//! a) Venus
//! b) Mercury
//! Answer: b
//! ```
//!
//! No line is taken for anything by its looks alone. Labels are what counts up within a question, numbers are what
//! counts up through the file, and an answer is what names an option. Each step below claims the pieces that it is
//! sure of, and what none claims is text.

mod answer;
mod cut;
mod entries;
mod field;
mod headers;
mod items;
mod key;
mod lists;
mod options;
mod piece;
mod prompts;
mod question;
mod starts;
mod words;

use items::Item;
use options::Drafter;
use piece::{Kind, Piece};

use crate::formats::document::Document;
use crate::formats::draft::{Choice, Draft, Grammar, Key, Manuscript};
use crate::formats::label::Alphabet;
use crate::formats::text::{ends_sentence, has_question_mark, is_heading, starts_small};
use crate::formats::vocabulary::{self, Role, Roles};

/// How many lines may head a question, and how long one of them may be.
const MOST_HEADING_LINES: usize = 12;
const LONGEST_HEADING: usize = 400;

pub fn read(document: &Document) -> Manuscript {
    let (mut roles, mut manuscript) = (Roles::default(), Manuscript::default());
    let mut pieces = cut::pieces(&document.lines(), &mut roles);
    lists::find(&mut pieces);
    if headers::strip(&mut pieces, &mut manuscript) {
        pieces.iter_mut().for_each(|piece| *piece = Piece::new(piece.line, piece.shares_line));
        lists::find(&mut pieces);
    }
    field::find(&mut pieces, &mut roles);
    let keys = key::take(&mut pieces, &mut roles);
    field::find_numbered_answers(&mut pieces, &mut roles);
    starts::find(&mut pieces);
    lists::find_bullets(&mut pieces);
    let items = items::find(&pieces);

    let asides = pieces
        .iter()
        .filter(|piece| matches!(piece.kind, Kind::Field(Role::Aside | Role::Category | Role::Id | Role::Prize)));
    let below = |item: &Item| {
        pieces
            .get(item.options.as_ref()?.end..item.answer?)?
            .first()
            .filter(|piece| piece.is_free() && !starts_small(piece.rest))
    };
    let has_remarks = items.iter().filter_map(below).count() * 2 > items.len().max(3);
    let has_asides = asides.count() * 2 > items.len().max(2);
    let mut manuscript =
        drafts(Drafter { document, manuscript, usual_options: 0, has_asides, has_remarks }, &pieces, &items);
    let is_aiken = |piece: &Piece| piece.line.text.starts_with("ANSWER: ") && piece.rest.len() == 1;
    manuscript.answers_are_labels = pieces.iter().filter(|piece| piece.is_answer() && !piece.asks()).all(is_aiken)
        && keys.is_empty()
        && pieces.iter().any(is_aiken);
    drop_instructions(&mut manuscript);
    let mut rest = manuscript.drafts.as_mut_slice();
    for key in keys {
        let (above, below) = rest.split_at_mut(rest.partition_point(|draft| draft.line < key.line));
        key.apply(above);
        rest = below;
    }
    manuscript.drafts.iter_mut().for_each(take_truth);
    prompts::tidy(&mut manuscript);
    unquote(&mut manuscript);
    manuscript
}

fn drafts(mut drafter: Drafter, pieces: &[Piece], items: &[Item]) -> Manuscript {
    let mut category = String::new();
    let top = pieces.get(..items.first().map_or(pieces.len(), |first| first.start)).unwrap_or_default();
    take_headings(top, &mut category, &mut drafter);
    let ends = items.iter().skip(1).map(|next| next.start).chain([pieces.len()]);
    for (item, end) in items.iter().zip(ends) {
        let all = pieces.get(item.start..end).unwrap_or_default();
        let shifted = |place: usize| place - item.start;
        let item = Item {
            start: 0,
            options: item.options.clone().map(|own| shifted(own.start)..shifted(own.end)),
            answer: item.answer.map(shifted),
        };
        let (own, below) = all.split_at(own_length(all, &item, pieces.get(end), drafter.document));
        if !own.is_empty() {
            let draft = drafter.draft(own, &item);
            let category = if draft.category.is_empty() { category.clone() } else { draft.category.clone() };
            drafter.manuscript.drafts.push(Draft { category, ..draft });
        }
        take_headings(below, &mut category, &mut drafter);
        if drafter.manuscript.is_overfull() {
            break;
        }
    }
    drafter.manuscript
}

/// How many of the pieces up to the next question are this one's. The rest head the next one, or close the file.
fn own_length(pieces: &[Piece], item: &Item, next: Option<&Piece>, document: &Document) -> usize {
    let (is_last, is_next_apart) = (next.is_none(), next.is_none_or(|next| next.line.after_break));
    let Some(first) = pieces.first() else { return 0 };
    let is_bold = |piece: &Piece| document.style_of(piece.rest).bold;
    let words = || pieces.iter().filter(|piece| piece.kind != Kind::Rule);
    // A numbered line with nothing below it may be a section's heading.
    let is_title = is_heading(first.rest) && !first.asks() && !first.rest.is_empty();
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
fn take_headings(pieces: &[Piece], category: &mut String, drafter: &mut Drafter) {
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

/// Numbered lines with no options, above a question 1, are the paper's instructions.
fn drop_instructions(manuscript: &mut Manuscript) {
    let is_numbered = |option: &Choice| option.label.is_some_and(|label| label.alphabet == Alphabet::Digits);
    let is_instruction = |draft: &&Draft| {
        let is_list = draft.number.is_none() && draft.options.iter().all(is_numbered);
        (draft.options.is_empty() || is_list) && draft.key == Key::Missing && !has_question_mark(&draft.prompt)
    };
    let count = manuscript.drafts.iter().take_while(is_instruction).count();
    if manuscript.drafts.get(count).and_then(|first| first.number).is_some_and(|number| number.value == 1) {
        for draft in manuscript.drafts.drain(..count).collect::<Vec<_>>() {
            let texts = [draft.prompt.as_str()].into_iter().chain(draft.texts());
            manuscript.skip(draft.line, &texts.collect::<Vec<_>>().join(" "));
        }
    }
}

fn take_truth(draft: &mut Draft) {
    if let Key::Written { text, .. } = &draft.key
        && let Some(truth) = vocabulary::truth(text).filter(|_| draft.options.is_empty())
    {
        draft.true_or_false(truth);
        prompts::drop_true_or_false(draft);
    }
}

fn unquote(manuscript: &mut Manuscript) {
    let parts = manuscript.drafts.iter_mut().flat_map(|Draft { prompt, category, explanation, options, .. }| {
        [prompt, category, explanation].into_iter().chain(options.iter_mut().map(|option| &mut option.text))
    });
    let quoted = parts.chain(&mut manuscript.title).map(words::unquote).filter(|&was_quoted| was_quoted).count();
    if quoted > 0 && manuscript.drafts.iter().all(|draft| draft.key != Key::Missing) {
        manuscript.grammar = Grammar::Literal;
    }
}
