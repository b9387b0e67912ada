//! Items to put in order. Where nothing gives the order, it is the one that they stand in.

use crate::formats::draft::{Choice, Draft, Key};
use crate::formats::fault::LeftOut;
use crate::formats::meaning::{Meaning, sequence};
use crate::formats::records::packed;
use crate::formats::records::record::{Field, Record};
use crate::formats::records::value::Value;
use crate::formats::text::{after, alike, is_number, trim};
use crate::formats::vocabulary::Role;

const NAMES: [&str; 2] = ["order", "sequence"];

/// Without a type: its answer is named an order, or lists all the options where the prompt asks for one.
pub fn is_evident(record: &Record, draft: &Draft) -> bool {
    let asks_for_order = || {
        let is_word = |word: &str| {
            ["order", "arrange", "sort", "rank", "sequence"].iter().any(|known| after(word, known) == Some(""))
        };
        draft.prompt.split(|c: char| !c.is_alphabetic()).any(is_word)
    };
    let lists_all = |field: &Field| field.value.list().is_some_and(|items| items.len() == draft.options.len());
    record.with(Role::Right).chain(record.with(Role::Answer)).any(|field| {
        let is_whole =
            || draft.options.len() > 2 && lists_all(field) && places(field.value, &[], &draft.options).is_some();
        let is_listed = field.value.children().nth(1).is_some();
        (is_listed && field.name_has(&NAMES)) || (record.has(Role::Options) && is_whole() && asks_for_order())
    })
}

pub fn read(record: &Record, ids: &[(usize, String)], draft: &mut Draft) {
    let is_list = |field: &&Field| field.role.is_none() && field.name_has(&NAMES) && field.value.list().is_some();
    let named = record.fields.iter().filter(is_list).map(|field| field.value);
    let answer = record.all(Role::Right).chain(named).chain(record.all(Role::Answer)).next();
    let Some(answer) = answer.filter(|answer| answer.children().all(|item| item.entries().is_none())) else {
        let order = numbered(record, draft.options.len()).unwrap_or_else(|| (0..draft.options.len()).collect());
        return draft.put_in_order(&order);
    };
    let printed = answer.text().and_then(|cell| packed::printed(trim(cell)));
    let answer = printed.as_ref().unwrap_or(answer);
    if let Some(items) = items_ordered_by(answer, ids, record) {
        draft.options = items;
    }
    if let Some(order) = places(answer, ids, &draft.options) {
        return draft.put_in_order(&order);
    }
    let texts: Vec<&str> = answer.children().filter_map(Value::text).collect();
    if draft.options.is_empty() && !texts.is_empty() {
        (draft.options, draft.key) = (texts.into_iter().map(Choice::new).collect(), Key::Order);
    } else if !draft.options.is_empty() {
        let written = answer.text().map_or_else(|| texts.join(", "), String::from);
        draft.key = Key::left_out(&LeftOut::AnswerIsNoOption(written), answer.line);
    }
}

/// An answer such as `[3, 1, 2]` may be the items themselves, unless it orders another list, whatever that is called.
fn items_ordered_by(answer: &Value, ids: &[(usize, String)], record: &Record) -> Option<Vec<Choice>> {
    let is_other = |field: &&Field| field.role.is_none() && field.value != answer && !record.has(Role::Options);
    let texts = |field: &Field| field.value.children().filter_map(Value::text).map(Choice::new).collect::<Vec<_>>();
    record.fields.iter().filter(is_other).map(texts).find(|items| places(answer, ids, items).is_some())
}

/// The options in the order that an answer names them, if it names each once. That also shows where numbers start.
fn places(answer: &Value, ids: &[(usize, String)], options: &[Choice]) -> Option<Vec<usize>> {
    let parts: Vec<&str> = match answer.text() {
        Some(text) if let Some(order) = sequence(trim(text), options) => return Some(order),
        Some(text) => text.split([',', ';', '|']).map(trim).collect(),
        None => answer.children().filter_map(Value::text).map(trim).collect(),
    };
    (parts.len() == options.len() && parts.len() > 1).then_some(())?;
    let by = |names: &dyn Fn(&str, usize) -> bool| {
        parts.iter().try_fold(Vec::new(), |mut order, part| {
            order.push((0..options.len()).find(|option| !order.contains(option) && names(part, *option))?);
            Some(order)
        })
    };
    by(&|part, option| options.get(option).is_some_and(|own| alike(&own.text, part)))
        .or_else(|| by(&|part, option| ids.iter().any(|(own, id)| *own == option && id == part)))
        .or_else(|| by(&|part, option| part.parse() == Ok(option)))
        .or_else(|| by(&|part, option| part.parse() == Ok(option + 1)))
        .or_else(|| by(&|part, option| !is_number(part) && Meaning::of(part, options).label == Some(option)))
}

/// Where each item says its own place: `{"text": "Sand", "position": 2}`.
fn numbered(record: &Record, count: usize) -> Option<Vec<usize>> {
    let place = |item: &Value| {
        let fields = item.entries()?.iter().map(|(name, value)| Field { name, role: None, value });
        let mut places = fields.filter(|field| field.name_has(&["order", "position", "rank", "correct"]));
        places.find_map(|field| field.value.text()?.parse::<usize>().ok())
    };
    let mut lists = record.fields.iter().filter_map(|field| field.value.list()).filter(|items| items.len() == count);
    let places: Vec<usize> = lists.find_map(|items| items.iter().map(place).collect())?;
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|&item| places.get(item));
    Some(order)
}
