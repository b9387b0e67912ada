//! Pairs to match, in the shapes that files give them:
//!
//! ```text
//! [["Oak", "acorn"], …]    [{"left": "Oak", "right": "acorn"}, …]    {"Oak": "acorn", …}    ["Oak -> acorn", …]
//! "left": ["Oak", …], "right": ["cone", …], "answer": [1, 0]
//! ```

use crate::episode::kinds::MOST_ITEMS;
use crate::formats::draft::{Draft, Key, Manuscript};
use crate::formats::label::{Labelled, counting};
use crate::formats::records::fault::Slip;
use crate::formats::records::record::{Field, Record};
use crate::formats::records::value::{Data, Value};
use crate::formats::text::{is_number, trim};
use crate::formats::vocabulary::{Role, role};

const JOINTS: [&str; 9] = [" -> ", "->", "→", "=>", "::", "|", "=", " - ", ":"];
const LEFT: [&str; 8] = ["left", "columna", "column_a", "term", "premise", "prompt", "items", "stem"];
const RIGHT: [&str; 9] =
    ["right", "columnb", "column_b", "definition", "response", "target", "matches", "choices", "options"];

type Pairs<'a> = Vec<(&'a str, &'a str)>;

pub fn are_named(record: &Record) -> bool {
    record.fields.iter().any(|field| field.name_has(&["pairs"]) && field.value.children().nth(1).is_some())
}

pub fn read(record: &Record, draft: &mut Draft, manuscript: &mut Manuscript) {
    let is_part = |field: &&Field| matches!(field.role, None | Some(Role::Options | Role::Answer | Role::Right));
    let mut fields: Vec<&Field> = record.fields.iter().filter(is_part).collect();
    // What is offered may be shuffled, so the answer comes first.
    fields.sort_by_key(|field| (!field.role.is_some_and(Role::is_answer), !field.name_has(&["pair"])));
    let list = |names| {
        let field = record.fields.iter().find(|field| field.name_has(names) && side(field.value).is_some())?;
        Some((field.value, side(field.value)?))
    };
    let lists = list(&LEFT).zip(list(&RIGHT)).filter(|(left, right)| left.0 != right.0);
    let is_side = |value: &Value| lists.as_ref().is_some_and(|(left, right)| left.0 == value || right.0 == value);
    let mut keys = fields.iter().map(|field| field.value).filter(|value| !is_side(value));
    let owned = |pairs: Pairs| pairs.into_iter().map(|(left, right)| (left.into(), right.into())).collect();
    let pairs = match &lists {
        Some(((_, left), (_, right))) => {
            let (pairs, is_guess) = joined(left, right, keys, record.has(Role::Answer));
            if is_guess && pairs.is_some() {
                manuscript.warn_once(draft.line, &Slip::PairsGuessed);
            }
            pairs.map(owned)
        }
        None => (keys.find_map(|value| paired(value).filter(|pairs| !only_points(pairs))))
            .or_else(|| split(draft.texts().filter(|text| !text.is_empty()).collect()))
            .map(owned),
    };
    draft.key = pairs.map_or_else(|| Key::left_out(&Slip::NoPairs, draft.line), Key::Match);
    draft.options.clear();
}

/// The pairs that one value spells out.
fn paired<'a>(value: &'a Value) -> Option<Pairs<'a>> {
    let pair = |pair: &'a Value| {
        let named = |names| {
            let mut fields = pair.entries()?.iter().map(|(name, value)| Field { name, role: None, value });
            fields.find(|field| field.name_has(names))?.value.inner_text()
        };
        let is_text = |(name, _): &&(_, Value)| {
            !matches!(role(AsRef::as_ref(name)), Some(Role::Id | Role::Explanation | Role::Picture))
        };
        let unnamed = pair.entries().unwrap_or_default().iter().filter(is_text).map(|(_, value)| value);
        let texts = unnamed.chain(pair.list().unwrap_or_default()).filter(|value| !matches!(value.data, Data::Bool(_)));
        match (
            named(&["left"]).zip(named(&["right"])),
            texts.filter_map(Value::inner_text).collect::<Vec<_>>().as_slice(),
        ) {
            (Some(pair), _) => Some(pair),
            (_, &[left, right]) => Some((left, right)),
            _ => None,
        }
    };
    let pairs: Pairs = match &value.data {
        Data::Object(entries) => entries.iter().map(|(left, right)| Some((left.as_ref(), right.text()?))).collect(),
        Data::List(items) if let Some(texts) = items.iter().map(Value::text).collect() => split(texts),
        Data::List(items) => items.iter().map(pair).collect(),
        Data::Text(text) => split(text.split(['\n', ';', ',']).collect()),
        _ => None,
    }?;
    (pairs.len() > 1).then_some(pairs)
}

/// At the first sign that each of them has just once.
fn split(texts: Vec<&str>) -> Option<Pairs<'_>> {
    JOINTS.iter().chain(&["-"]).find_map(|joint| {
        let pairs = texts.iter().map(|text| text.split_once(joint).filter(|(_, right)| !right.contains(joint)));
        pairs.map(|pair| pair.map(|(left, right)| (trim(left), trim(right)))).collect()
    })
}

/// "A" or "1" on the left is the label of an option, or of an item that is somewhere else.
fn only_points(pairs: &Pairs) -> bool {
    let is_short = |text: &str| text.chars().nth(2).is_none();
    let counts = counting(pairs.iter().map(|(left, _)| *left)).is_some();
    counts && (pairs.iter().all(|(_, right)| is_short(right)) || !pairs.iter().any(|(left, _)| is_number(left)))
}

/// An item on one side, with what a key may call it by.
struct Item<'a> {
    id: &'a str,
    text: &'a str,
}

fn side<'a>(value: &'a Value) -> Option<Vec<Item<'a>>> {
    let listed = |item: &'a Value| {
        let id = ["id", "key"].iter().find_map(|name| item.get(name)?.text()).unwrap_or_default();
        let text =
            item.inner_text().or_else(|| ["label", "content", "value"].iter().find_map(|name| item.get(name)?.text()));
        Some(Item { id, text: text.filter(|_| item.entries().is_none_or(|entries| entries.len() < 3))? })
    };
    let mut items: Vec<Item> = match value.entries() {
        Some(entries) => entries.iter().map(|(id, text)| Some(Item { id, text: text.text()? })).collect(),
        None => value.list()?.iter().map(listed).collect::<Option<_>>(),
    }?;
    let labels: Option<Vec<Labelled>> = items.iter().map(|item| Labelled::punctuated(item.text)).collect();
    if let Some(labels) = labels.filter(|labels| counting(labels.iter().map(|label| label.token)).is_some()) {
        items = labels.into_iter().map(|label| Item { id: label.token, text: label.rest }).collect();
    }
    (2..=2 * MOST_ITEMS).contains(&items.len()).then_some(items)
}

/// The pairs that a key makes of two lists, and whether they could be meant otherwise.
fn joined<'a>(
    left: &[Item<'a>],
    right: &[Item<'a>],
    mut keys: impl Iterator<Item = &'a Value<'a>> + Clone,
    has_answer: bool,
) -> (Option<Pairs<'a>>, bool) {
    let lefts = || left.iter().map(|item| item.text);
    if let Some(key) = keys.clone().find_map(paired) {
        let (lefts, rights): (Vec<_>, Vec<_>) = key.into_iter().unzip();
        let pairs = named(left, &lefts).zip(named(right, &rights));
        return (pairs.map(|(lefts, rights)| lefts.into_iter().zip(rights).collect()), false);
    }
    let Some(key) = keys.find_map(|key| key.list().filter(|partners| partners.len() == left.len())) else {
        let in_step = lefts().zip(right.iter().map(|item| item.text)).collect();
        return ((left.len() == right.len() && !has_answer).then_some(in_step), true);
    };
    let names: Vec<&str> = key.iter().filter_map(Value::text).collect();
    let partners = named(right, &names).filter(|partners| partners.len() == left.len());
    // Some programs list, for each item on the right, its partner on the left.
    (partners.map(|partners| lefts().zip(partners).collect()), names.iter().all(|name| is_number(name)))
}

/// The texts that these name, all in one way: by text, by id, by letter or by position.
fn named<'a>(items: &[Item<'a>], names: &[&str]) -> Option<Vec<&'a str>> {
    let by = |is: &dyn Fn(&str, usize, &Item) -> bool| {
        let item = |name: &&str| items.iter().enumerate().find(|(place, item)| is(trim(name), *place, item));
        names.iter().map(|name| Some(item(name)?.1.text)).collect::<Option<Vec<_>>>()
    };
    let first = usize::from(!names.contains(&"0"));
    // With neither the first nor the last named, numbers could count from 0 or from 1.
    let is_clear = first == 0 || names.iter().any(|name| name.parse() == Ok(items.len()));
    by(&|name, _, item| name == trim(item.text))
        .or_else(|| by(&|name, _, item| name.eq_ignore_ascii_case(item.id)))
        .or_else(|| by(&|name, _, item| Labelled::of(name).is_some_and(|label| label.rest == item.text)))
        .or_else(|| by(&|name, place, _| name.to_ascii_lowercase().chars().eq(('a'..='z').nth(place))))
        .or_else(|| by(&|name, place, _| is_clear && name.parse() == Ok(place + first)))
}
