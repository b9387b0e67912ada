//! The answers that may be typed: the answer itself, its other spellings, or what a template keeps in its options.

use crate::formats::draft::{Draft, Key};
use crate::formats::fault::LeftOut;
use crate::formats::habits::has_lone_mark;
use crate::formats::records::packed;
use crate::formats::records::record::Record;
use crate::formats::records::value::Value;
use crate::formats::text::trim;
use crate::formats::vocabulary::{Kind, Role, field_role};

/// Leaves a question that has options to choose from as it is. In a table that we wrote, a cell is one answer.
pub fn read(record: &Record, kind: Option<Kind>, is_ours: bool, draft: &mut Draft) {
    let mut answers = match (is_ours, kind) {
        (true, Some(Kind::Typed)) => record.text(Role::Answer).map(String::from).into_iter().collect(),
        _ if let Some(blanks) = blanks(record).filter(|_| draft.key == Key::Missing) => match blanks {
            [blank] => accepted_in(blank),
            _ => return draft.key = Key::left_out(&LeftOut::Cloze, draft.line),
        },
        _ if let Some(answers) = given(record, kind == Some(Kind::Typed), draft) => answers,
        _ => return,
    };
    // One for each blank are no spellings of one answer.
    let blanks = draft.prompt.split(|c| c != '_').filter(|run| run.len() > 2).count();
    if blanks > 1 && blanks == answers.len() {
        answers = vec![answers.join(", ")];
    }
    let answer_is_elsewhere = record.has_answer();
    for value in record.all(Role::Also) {
        // With no other answer, this very cell was taken for one.
        answers.retain(|answer| is_ours || answer_is_elsewhere || Some(answer.as_str()) != value.text().map(trim));
        let text = value.text().filter(|_| is_ours).map(|text| vec![text.to_owned()]);
        answers.extend(text.unwrap_or_else(|| spellings(value, &['|', ';', '\n'])));
    }
    let margin = record.with(Role::Aside).find(|field| field.name_has(&["within", "toleran"]));
    draft.within = margin.and_then(|field| trim(field.value.text()?).replace(',', ".").parse().ok());
    // A lone answer stays as it was written, for the whole file to say whether it names an option that is missing.
    if is_ours
        || draft.within.is_some()
        || !matches!(&draft.key, Key::Written { text, .. } if answers == [text.as_str()])
    {
        let mut seen = std::collections::HashSet::new();
        answers.retain(|answer| !trim(answer).is_empty() && seen.insert(answer.clone()));
        (draft.key, draft.options) = (Key::Typed(answers), Vec::new());
    }
}

/// `None` if it is no typed question after all.
fn given(record: &Record, is_stated: bool, draft: &Draft) -> Option<Vec<String>> {
    let options = || draft.texts().filter(|text| !text.is_empty()).map(String::from);
    let has_name = |role, parts| record.with(role).any(|field| !field.value.is_empty() && field.name_has(parts));
    match &draft.key {
        Key::Written { text, line, .. } if draft.options.is_empty() => Some(spellings(&Value::of(text, *line), &['|'])),
        Key::Typed(answers) => Some(answers.clone()),
        _ if !is_stated => None,
        Key::Written { text, .. } if has_name(Role::Options, &["altern", "varia"]) => {
            Some([text.clone()].into_iter().chain(options()).collect())
        }
        // Options that are not all right are a bank of words.
        Key::Several(right) if right.len() == options().count() => Some(options().collect()),
        Key::Written { .. } if record.fields.iter().any(|field| field.name_has(&["typing"])) => {
            Some(options().collect())
        }
        Key::Option(_) if draft.options.len() == 1 => Some(options().collect()),
        // So may those be that a file calls "options" and gives no place for an answer.
        Key::Missing => {
            let has_answers = record.with(Role::Answer).chain(record.with(Role::Right)).next().is_some();
            let are_answers = draft.options.len() < 2 || ((has_answers || !record.is_typed) && !has_lone_mark(draft));
            are_answers.then(|| options().collect())
        }
        _ => None,
    }
}

/// A list, or a cell with one of these signs between its answers. "a || b" and "ls | wc" are one each.
fn spellings(value: &Value, signs: &[char]) -> Vec<String> {
    let Some(text) = value.text().map(trim) else {
        return value.children().filter_map(Value::inner_text).map(String::from).collect();
    };
    let is_spaced = signs.len() == 1 && (text.contains(" |") || text.contains("| "));
    let is_one = is_spaced || text.contains(['(', '\\', '$']) || text.split(signs).any(|part| trim(part).is_empty());
    match packed::printed(text).filter(|_| signs.len() > 1) {
        Some(list) if list.list().is_some() => spellings(&list, signs),
        _ if is_one => vec![text.into()],
        _ => text.split(signs).map(|part| trim(part).into()).collect(),
    }
}

fn blanks<'a>(record: &Record<'a>) -> Option<&'a [Value<'a>]> {
    let field = record.fields.iter().find(|field| field.name == "blanks" || field.name == "gaps")?;
    field.value.list().filter(|blanks| !blanks.is_empty())
}

/// "Peru", `["Peru", "Perú"]` or `{"answer": "Peru", "accepted": ["Perú"]}`.
fn accepted_in(blank: &Value) -> Vec<String> {
    let Some(entries) = blank.entries() else { return spellings(blank, &['|']) };
    let answers =
        entries.iter().filter(|(name, _)| matches!(field_role(name), Some(Role::Answer | Role::Right | Role::Also)));
    answers.flat_map(|(_, value)| spellings(value, &['|'])).collect()
}
