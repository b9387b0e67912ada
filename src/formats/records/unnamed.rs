//! Finds the answers under a name that we don't know: `"pick": "B"`.
//! A grade or a group may be a letter too, and points a number, so the whole file decides.

use std::collections::BTreeMap;

use super::fault::Slip;
use super::record::Record;
use crate::formats::draft::{Draft, Key, Manuscript};
use crate::formats::habits::has_lone_mark;
use crate::formats::meaning::Meaning;
use crate::formats::source::opened::MOST_COLUMNS;
use crate::formats::text::trim;

/// How a value names an option, from the surest way to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    Text,
    Letter,
    Number,
    NotAtAll,
}

/// Under each unknown name: the position of each draft with no key, its value there, and how that names an option.
#[derive(Default)]
pub struct Unnamed(BTreeMap<String, Vec<(usize, String, Way)>>);

impl Unnamed {
    /// `draft` was read from `record`, and will have this position.
    pub fn note(&mut self, record: &Record, draft: &Draft, position: usize) {
        let is_open = draft.key == Key::Missing && draft.options.len() > 1;
        for field in record.fields.iter().filter(|field| is_open && field.role.is_none()).take(MOST_COLUMNS) {
            let Some(text) = field.value.text().map(trim).filter(|text| !text.is_empty()) else { continue };
            let way = match Meaning::of(text, &draft.options) {
                Meaning { number: Some(_), .. } => Way::Number,
                Meaning { label: Some(_), stray_words: false, .. } => Way::Letter,
                Meaning { text: Some(_), .. } => Way::Text,
                _ => Way::NotAtAll,
            };
            self.0.entry(field.name.into()).or_default().push((position, text.into(), way));
        }
    }

    /// Gives the drafts their keys, if one name fits better than any other.
    pub fn take(self, manuscript: &mut Manuscript) {
        let drafts = &mut manuscript.drafts;
        let way = |values: &[(usize, String, Way)]| {
            let up_to = |way| values.iter().filter(|(.., own)| *own <= way).count();
            // Letters or numbers that never fall count the questions, or group them.
            let varies = !values.is_sorted_by_key(|(_, text, _)| text);
            let way = [Way::Text, Way::Letter, Way::Number].into_iter().find(|&way| up_to(way) * 2 > drafts.len())?;
            (way == Way::Text || (varies && (way == Way::Letter || up_to(way) == values.len()))).then_some(way)
        };
        let mut fitting: Vec<_> =
            self.0.into_iter().filter_map(|(name, values)| Some((way(&values)?, name, values))).collect();
        fitting.sort_by_key(|(way, ..)| *way);
        let mut fitting = fitting.into_iter();
        let Some((way, name, values)) = fitting.next() else { return };
        let is_marked = drafts.iter().filter(|draft| has_lone_mark(draft)).count() * 2 > drafts.len();
        if is_marked || fitting.next().is_some_and(|(rival, ..)| rival == way) {
            return;
        }
        let line = values.first().and_then(|(position, ..)| drafts.get(*position)).map(|draft| draft.line);
        for (position, text, _) in values {
            drafts.get_mut(position).into_iter().for_each(|draft| draft.key = Key::written(&text, draft.line));
        }
        manuscript.warn(line, &Slip::AnswersGuessed(name));
    }
}
