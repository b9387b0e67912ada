//! An answer in brackets within its own prompt, as teachers' copies have it: "The nearest planet is ( B )."

use crate::formats::first::draft::{Draft, Key, Manuscript};
use crate::formats::first::labelled::field;
use crate::formats::first::labels::letter;
use crate::formats::first::records::{Role, Roles};
use crate::formats::first::text::trim;

/// The option that the prompt's last brackets name, and the prompt without it.
fn find(draft: &Draft, roles: &mut Roles) -> Option<(usize, String)> {
    let (before, rest) = draft.prompt.rsplit_once(['(', '（']).filter(|_| draft.key == Key::Missing)?;
    let (inside, after) = rest.split_once([')', '）'])?;
    let named = field(trim(inside), roles).filter(|(role, _)| *role == Role::Answer);
    let mut letters = trim(named.map_or(inside, |(_, value)| value)).chars();
    let label = letters
        .next()
        .filter(|c| (c.is_uppercase() || named.is_some()) && letters.next().is_none())
        .and_then(letter)?;
    let blank = if trim(after).is_empty() { "" } else { "( )" };
    (label.alphabet == draft.alphabet && label.place < draft.options.len())
        .then(|| (label.place, [before, blank, after].concat()))
}

/// "Assertion (A)" looks the same, so most questions must have one, and not all the same letter.
pub fn take(manuscript: &mut Manuscript) {
    let mut roles = Roles::default();
    let found: Vec<_> = manuscript.drafts.iter().map(|draft| find(draft, &mut roles)).collect();
    let places = || found.iter().flatten().map(|(place, _)| place);
    if places().count() * 2 <= found.len() || places().min() == places().max() {
        return;
    }
    let mut first = None;
    for (draft, found) in manuscript.drafts.iter_mut().zip(found) {
        if let Some((place, prompt)) = found {
            (draft.key, draft.prompt) = (Key::Option(place), prompt);
            first.get_or_insert(draft.line);
        }
    }
    let message = "The letter in brackets in each question was taken as its answer.";
    manuscript.warn(first, message, "To be sure, write each answer on a line of its own: “Answer: B”.");
}
