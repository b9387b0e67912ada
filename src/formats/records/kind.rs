//! What a record's "type" says where its parts alone don't: the options of a typed question are all accepted answers.

use super::fault::Slip;
use super::record::Record;
use super::value::Value;
use crate::formats::draft::{Draft, Key};
use crate::formats::vocabulary::{Kind, Role, kind};

fn stated<'a>(record: &Record<'a>) -> Option<(&'a str, Kind)> {
    let types = record.with(Role::Aside).filter(|field| field.name_has(&["type", "kind"]));
    types.filter_map(|field| field.value.text()).find_map(|name| Some((name, kind(name)?)))
}

pub fn is_slide(record: &Record) -> bool {
    matches!(stated(record), Some((_, Kind::Unmarked))) && !record.has(Role::Prompt) && record.has(Role::Name)
}

/// An error is for a slide or a poll. One plain answer among options outweighs any type, which may well be a topic.
pub fn apply(record: &Record, draft: &mut Draft) -> Result<(), Slip> {
    let is_plain = matches!(draft.key, Key::Option(_) | Key::Written { .. }) && draft.options.len() > 1;
    let Some((name, kind)) = (!is_plain).then(|| stated(record)).flatten() else { return Ok(()) };
    match (kind, &draft.key) {
        (Kind::Unmarked, _) => return Err(Slip::NothingToAnswer(name.into())),
        (Kind::Typed, Key::Missing | Key::Option(_) | Key::Several(_)) => {
            let accepted = draft.options.drain(..).map(|option| option.text);
            draft.key = Key::Typed(accepted.filter(|text| !text.is_empty()).collect());
        }
        (Kind::Typed, _) => {}
        (Kind::Order, key) => {
            if let Key::Several(order) = key {
                draft.options = order.iter().filter_map(|&place| draft.options.get(place).cloned()).collect();
            }
            draft.key = Key::Order;
        }
        (Kind::Match, _) => {
            draft.key = Key::Match(record.fields.iter().find_map(|field| pairs(field.value)).unwrap_or_default())
        }
    }
    Ok(())
}

/// `[["Oak", "acorn"], …]`, `[{"left": "Oak", "right": "acorn"}, …]` or `{"Oak": "acorn", …}`.
fn pairs(value: &Value) -> Option<Vec<(String, String)>> {
    let listed = |pair: &Value| match pair.children().filter_map(Value::text).collect::<Vec<_>>().as_slice() {
        [.., left, right] => Some((left.to_string(), right.to_string())),
        _ => None,
    };
    match value.entries() {
        Some(entries) => entries.iter().map(|(left, right)| Some((left.to_string(), right.text()?.into()))).collect(),
        None => value.list()?.iter().map(listed).collect(),
    }
}
