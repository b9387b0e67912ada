//! Undoes what Open Trivia DB and its like do to text: HTML entities, percent-encoding or Base64.
//! Each is undone only where the whole file shows it, so that a quiz about "&amp;" keeps its text.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::formats::first::draft::{Draft, Key};
use crate::formats::first::records::value::{Data, Value};

pub fn undo(values: &mut [Value]) {
    // Open Trivia DB encodes its "type" too, which is a word that we know.
    let decode: fn(&str) -> Option<String> = match values.iter().find_map(|value| first(value, "type")) {
        Some("bXVsdGlwbGU=" | "Ym9vbGVhbg==") => |text| String::from_utf8(BASE64_STANDARD.decode(text).ok()?).ok(),
        _ => match values.iter().find_map(|value| first(value, "question")) {
            Some(prompt) if !prompt.contains(' ') && prompt.contains("%20") => percent_decoded,
            Some(prompt) if !prompt.contains(' ') && prompt.contains('+') && prompt.contains("%3F") => {
                |text| percent_decoded(&text.replace('+', " "))
            }
            _ => return,
        },
    };
    values.iter_mut().for_each(|value| rewrite(value, decode));
}

fn first<'a>(value: &'a Value, key: &str) -> Option<&'a str> {
    match &value.data {
        Data::List(items) => first(items.first()?, key),
        Data::Object(entries) => {
            value.get(key).and_then(Value::text).or_else(|| entries.iter().find_map(|(_, value)| first(value, key)))
        }
        _ => None,
    }
}

fn rewrite(value: &mut Value, decode: fn(&str) -> Option<String>) {
    match &mut value.data {
        Data::Text(text) => *text = decode(text).map_or_else(|| text.clone(), Into::into),
        Data::List(items) => items.iter_mut().for_each(|item| rewrite(item, decode)),
        Data::Object(entries) => entries.iter_mut().for_each(|(_, value)| rewrite(value, decode)),
        _ => {}
    }
}

fn percent_decoded(text: &str) -> Option<String> {
    percent_encoding::percent_decode_str(text).decode_utf8().ok().map(Into::into)
}

/// `from_a_service` is for the shape that services send, with the wrong answers apart, which always has entities.
pub fn undo_entities(drafts: &mut [Draft], from_a_service: bool) {
    let mut has_entities = false;
    for text in drafts.iter_mut().flat_map(texts) {
        // Text that was escaped for a web page has no bare angle brackets left.
        if !from_a_service && (text.contains('<') || text.contains("entit")) {
            return;
        }
        has_entities |= text.contains('&') && text.contains(';');
    }
    let is_lone_entity = |text: &String| text.starts_with('&') && text.ends_with(';') && text.matches('&').count() == 1;
    for draft in drafts.iter_mut().filter(|_| has_entities) {
        if from_a_service || !draft.options.iter().any(is_lone_entity) {
            for text in texts(draft).filter(|text| text.contains('&') && text.contains(';')) {
                *text = htmlize::unescape_attribute(text.as_str()).into_owned();
            }
        }
    }
}

/// A rich-text editor wraps all that it saves in a paragraph, which shows in every prompt.
pub fn undo_paragraphs(drafts: &mut [Draft]) {
    let inside = |text: &str| Some(text.trim().strip_prefix("<p>")?.strip_suffix("</p>")?.replace("</p><p>", "\n"));
    if drafts.iter().all(|draft| draft.prompt.is_empty() || inside(&draft.prompt).is_some()) {
        for text in drafts.iter_mut().flat_map(texts) {
            *text = inside(text).unwrap_or_else(|| std::mem::take(text));
        }
    }
}

fn texts(draft: &mut Draft) -> impl Iterator<Item = &mut String> {
    let answer = if let Key::Written { text, .. } = &mut draft.key { Some(text) } else { None };
    [&mut draft.category, &mut draft.prompt, &mut draft.explanation].into_iter().chain(&mut draft.options).chain(answer)
}
