//! Which kind of question a record is, by its "type" and its parts.

mod order;
mod pairs;
mod typed;

use super::fault::Slip;
use super::record::{Field, Record};
use crate::formats::draft::{Draft, Grammar, Key, Manuscript};
use crate::formats::fault::LeftOut;
use crate::formats::meaning::Meaning;
use crate::formats::vocabulary::{Kind, Role, kind};

fn stated<'a>(record: &Record<'a>) -> Option<(&'a str, Kind)> {
    let says = |field: &Field<'a>| {
        let text = field.value.text().filter(|_| !field.value.is_empty())?;
        if field.name_has(&["typing"]) {
            return (field.value.flag() != Some(false)).then_some((text, Kind::Typed));
        }
        field.name_has(&["typ", "kind", "tipo", "ип", "型"]).then(|| Some((text, kind(text)?)))?
    };
    record.with(Role::Aside).find_map(says)
}

/// Whether its type makes an item of something that has only a title: a slide, or things to match or put in order.
pub fn is_titled_item(record: &Record) -> bool {
    let has_list = || record.fields.iter().any(|field| field.value.list().is_some());
    (!record.has(Role::Prompt) && record.has(Role::Name))
        && stated(record).is_some_and(|(_, kind)| match kind {
            Kind::Order | Kind::Match => has_list() && !record.holds_questions(),
            kind => kind == Kind::Unmarked,
        })
}

/// An error is for a slide or a poll. One plain answer among options outweighs any type, which may well be a topic.
/// `ids` are what the answer may call the options by.
pub fn apply(
    record: &Record,
    ids: &[(usize, String)],
    draft: &mut Draft,
    manuscript: &mut Manuscript,
) -> Result<(), Slip> {
    let (name, kind) = stated(record).unzip();
    let is_ours = manuscript.grammar == Grammar::Literal;
    let has_one_answer = draft.options.len() > 1 && matches!(draft.key, Key::Option(_) | Key::Written { .. });
    let is_plain = |draft: &Draft| has_one_answer && Meaning::of_key(draft).is_none_or(Meaning::is_plain);
    let answers = || record.all(Role::Right).chain(record.all(Role::Answer).filter(|answer| answer.list().is_none()));
    match kind {
        Some(Kind::Several) if let Some(Meaning { label: Some(option), .. }) = Meaning::of_key(draft) => {
            draft.key = Key::Several(vec![option]);
        }
        Some(Kind::Options | Kind::Several) if draft.options.is_empty() && draft.key != Key::Missing => {
            draft.key = Key::left_out(&LeftOut::NoOptions(draft.prompt.clone()), draft.line);
        }
        Some(Kind::Options | Kind::Several) => {}
        Some(Kind::Typed) if is_ours || record.fields.iter().any(|field| field.name_has(&["typing"])) => {
            typed::read(record, kind, is_ours, draft);
        }
        Some(Kind::Match) if answers().any(|answer| answer.children().nth(1).is_some()) => {
            pairs::read(record, draft, manuscript);
        }
        Some(_) if is_plain(draft) => {}
        Some(Kind::Unmarked) if !has_one_answer => return Err(Slip::NothingToAnswer(name.unwrap_or_default().into())),
        Some(Kind::Essay) => draft.key = Key::left_out(&LeftOut::Essay, draft.line),
        Some(Kind::Order) => order::read(record, ids, draft),
        Some(Kind::Match) => pairs::read(record, draft, manuscript),
        None if order::is_evident(record, draft) => order::read(record, ids, draft),
        None if !has_one_answer && pairs::are_named(record) => pairs::read(record, draft, manuscript),
        _ => typed::read(record, kind, is_ours, draft),
    }
    Ok(())
}

/// Whether a record's type says that its answer is typed, however much that looks like an option's letter.
pub fn is_stated_as_typed(record: &Record) -> bool {
    matches!(stated(record), Some((_, Kind::Typed | Kind::PerhapsTyped)))
}
