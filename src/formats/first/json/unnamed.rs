//! Finds the answers under a key that we don't know, where they are letters: `"pick": "B"`.
//! A grade or a group may be a letter too, so the whole file decides.

use crate::formats::first::draft::{Draft, Key, Manuscript};
use crate::formats::first::meaning::Meaning;
use crate::formats::first::records::Roles;
use crate::formats::first::records::value::Entry;
use crate::formats::first::text::{quoted, trim};

/// The fields that could be answers.
#[derive(Default)]
pub struct Unnamed {
    /// The one key that they all have.
    name: Option<String>,
    has_rival: bool,
    /// The position of each one's draft, and the option that it names.
    answers: Vec<(usize, usize)>,
}

impl Unnamed {
    /// `draft` was read from `entries`, and will have this position.
    pub fn note(&mut self, entries: &[Entry], draft: &Draft, position: usize, roles: &mut Roles) {
        for (name, value) in entries.iter().filter(|(name, _)| draft.key == Key::Missing && roles.of(name).is_none()) {
            let letter = value.text().filter(|text| trim(text).chars().nth(1).is_none());
            if let Some(option) = letter.and_then(|letter| Meaning::of(letter, &draft.options, draft.alphabet).label) {
                self.has_rival |= self.name.get_or_insert_with(|| name.to_string()) != name;
                self.answers.push((position, option));
            }
        }
    }

    /// Gives the drafts their keys, if most have such a field, and its letters neither stay the same nor only rise.
    pub fn take(self, manuscript: &mut Manuscript) {
        let varies = !self.answers.is_sorted_by_key(|(_, option)| option);
        let is_evident = varies && !self.has_rival && self.answers.len() * 2 > manuscript.drafts.len();
        let Some(name) = self.name.filter(|_| is_evident) else { return };
        let mut first = None;
        for (position, option) in self.answers {
            let Some(draft) = manuscript.drafts.get_mut(position) else { continue };
            draft.key = Key::Option(option);
            first.get_or_insert(draft.line);
        }
        let message = format!("The field {} was taken to hold the answers.", quoted(&name));
        manuscript.warn(first, message, r#"To be sure, call it "answer"."#);
    }
}
