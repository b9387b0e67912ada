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
mod cover;
mod cut;
mod entries;
mod field;
mod headers;
mod headings;
mod items;
mod key;
mod kinds;
mod lists;
mod matching;
mod open;
mod options;
mod pairs;
mod piece;
mod prompt_start;
mod prompts;
mod question;
mod starts;
mod stated;
mod words;

use items::Item;
use matching::Matchings;
use options::Drafter;
use piece::{Kind, Piece};

use crate::formats::document::Document;
use crate::formats::draft::{Choice, Draft, Grammar, Key, Manuscript};
use crate::formats::habits::take_truths;
use crate::formats::text::{has_question_mark, starts_small};
use crate::formats::vocabulary::{Role, Roles};

pub fn read(document: &Document) -> Manuscript {
    let (mut roles, mut manuscript) = (Roles::default(), Manuscript::default());
    let mut lines = document.lines();
    let matchings = Matchings::take(&mut lines);
    let mut pieces = cut::pieces(lines, &mut roles);
    lists::find(&mut pieces);
    if headers::strip(&mut pieces, &mut manuscript) {
        pieces.iter_mut().for_each(|piece| *piece = Piece::new(piece.line, piece.shares_line));
        lists::find(&mut pieces);
    }
    field::find(&mut pieces, &mut roles);
    cover::free_instructions(&mut pieces);
    matchings.mark(&mut pieces);
    kinds::find(&mut pieces);
    let keys = key::take(&mut pieces, &mut roles);
    field::find_numbered_answers(&mut pieces, &mut roles);
    starts::find(&mut pieces);
    lists::find_bullets(&mut pieces);
    // Options in digits or bullets are only known now.
    kinds::find(&mut pieces);
    let items = items::find(&pieces);

    let (has_asides, has_remarks) = (has_asides(&pieces, &items), has_remarks(&pieces, &items));
    let means_plurals = kinds::means_plurals(&pieces);
    let drafter = Drafter { document, manuscript, usual_options: 0, has_asides, has_remarks, means_plurals };
    let mut manuscript = drafts(drafter, &pieces, &items);
    manuscript.answers_are_labels = keys.is_empty() && is_aiken(&pieces);
    drop_instructions(&mut manuscript);
    let mut rest = manuscript.drafts.as_mut_slice();
    for key in keys {
        let (above, below) = rest.split_at_mut(rest.partition_point(|draft| draft.line < key.line));
        key.apply(above);
        rest = below;
    }
    matchings.give(&mut manuscript.drafts);
    stated::apply(&pieces, &mut manuscript.drafts);
    take_written_truths(&mut manuscript);
    let is_our_own = kinds::is_titled(&pieces);
    open::settle(&mut manuscript, is_our_own);
    take_written_truths(&mut manuscript);
    prompts::tidy(&mut manuscript);
    pairs::take(&mut manuscript, is_our_own);
    unquote(&mut manuscript);
    manuscript
}

fn has_asides(pieces: &[Piece], items: &[Item]) -> bool {
    let is_aside =
        |piece: &&Piece| matches!(piece.kind, Kind::Field(Role::Aside | Role::Category | Role::Id | Role::Prize));
    pieces.iter().filter(is_aside).count() * 2 > items.len().max(2)
}

fn has_remarks(pieces: &[Piece], items: &[Item]) -> bool {
    let below_options = |item: &Item| pieces.get(item.options.as_ref()?.end..item.answer?)?.first();
    let remarks = items.iter().filter_map(below_options).filter(|piece| piece.is_free() && !starts_small(piece.rest));
    remarks.count() * 2 > items.len().max(3)
}

/// Aiken gives every answer as "ANSWER: B", and means a label by it.
fn is_aiken(pieces: &[Piece]) -> bool {
    let mut answers = pieces.iter().filter(|piece| piece.is_answer() && !piece.asks()).peekable();
    answers.peek().is_some() && answers.all(|piece| piece.line.text.starts_with("ANSWER: ") && piece.rest.len() == 1)
}

fn drafts(mut drafter: Drafter, pieces: &[Piece], items: &[Item]) -> Manuscript {
    let mut category = String::new();
    let (top, below) = items.first().and_then(|first| pieces.split_at_checked(first.start)).unwrap_or((pieces, &[]));
    headings::take(&cover::without_form(top, below), &mut category, &mut drafter);
    let ends = items.iter().skip(1).map(|next| next.start).chain([pieces.len()]);
    for (item, end) in items.iter().zip(ends) {
        let all = pieces.get(item.start..end).unwrap_or_default();
        let shifted = |place: usize| place - item.start;
        let item = Item {
            start: 0,
            options: item.options.clone().map(|own| shifted(own.start)..shifted(own.end)),
            answer: item.answer.map(shifted),
        };
        let (own, below) = all.split_at(headings::own_length(all, &item, pieces.get(end), drafter.document));
        if !own.is_empty() {
            let draft = drafter.draft(own, &item);
            let category = if draft.category.is_empty() { category.clone() } else { draft.category.clone() };
            drafter.manuscript.drafts.push(Draft { category, ..draft });
        }
        headings::take(below, &mut category, &mut drafter);
        if drafter.manuscript.is_overfull() {
            break;
        }
    }
    drafter.manuscript
}

/// Numbered lines with no options, above a question 1, are the paper's instructions.
fn drop_instructions(manuscript: &mut Manuscript) {
    let is_instruction = |draft: &&Draft| {
        let is_list = draft.number.is_none() && draft.options.iter().all(Choice::is_numbered);
        // "Answer: in ink" looks like an answer to the title above it.
        let is_unanswered = draft.key == Key::Missing || (draft.number.is_none() && draft.options.is_empty());
        (draft.options.is_empty() || is_list) && is_unanswered && !has_question_mark(&draft.prompt)
    };
    let count = manuscript.drafts.iter().take_while(is_instruction).count();
    if manuscript.drafts.get(count).and_then(|first| first.number).is_some_and(|number| number.value == 1) {
        for draft in manuscript.drafts.drain(..count).collect::<Vec<_>>() {
            let texts = [draft.prompt.as_str()].into_iter().chain(draft.texts());
            manuscript.skip(draft.line, &texts.collect::<Vec<_>>().join(" "));
        }
    }
}

/// An answer that was quoted, or has other spellings, is one to type.
fn take_written_truths(manuscript: &mut Manuscript) {
    take_truths(manuscript.drafts.iter_mut().filter(|draft| matches!(draft.key, Key::Written { .. })));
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
