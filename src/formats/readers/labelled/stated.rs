//! A line above a question that states its kind, as Respondus has: `Type: MT`.

use super::pairs;
use super::piece::{Kind, Piece};
use crate::formats::draft::{Draft, Key};
use crate::formats::fault::LeftOut;
use crate::formats::text::after;
use crate::formats::vocabulary::Role;

pub fn apply(pieces: &[Piece], drafts: &mut [Draft]) {
    let is_type = |piece: &&Piece| piece.kind == Kind::Field(Role::Aside) && after(piece.line.text, "type").is_some();
    for piece in pieces.iter().filter(is_type) {
        let below = drafts.partition_point(|draft| draft.line < piece.line.number);
        let Some(draft) = drafts.get_mut(below).filter(|draft| draft.key == Key::Missing) else { continue };
        match piece.rest {
            "E" => draft.key = Key::left_out(&LeftOut::Essay, draft.line),
            "F" | "FB" | "S" => take_accepted(draft),
            "ORD" if !draft.options.is_empty() => draft.key = Key::Order,
            "MT" => pairs::take_stated(draft),
            _ => {}
        }
    }
}

/// Each option is an answer to type. One alone makes no list, and is still in the prompt.
fn take_accepted(draft: &mut Draft) {
    let mut answers: Vec<String> = draft.options.drain(..).map(|option| option.text).collect();
    if let Some((prompt, answer)) = draft.prompt.rsplit_once("\na. ").or_else(|| draft.prompt.rsplit_once("\na) ")) {
        answers.push(answer.into());
        draft.prompt = prompt.into();
    }
    if !answers.is_empty() {
        draft.key = Key::Typed(answers);
    }
}
