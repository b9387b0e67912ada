//! What only the whole file shows: how its author numbers questions, labels options and marks the right one.
//! These run on every reader's drafts, so a reader says what it saw and guesses none of this.

mod labels;
mod mark;
mod marking;
mod numbering;
mod points;

pub use mark::is_marked;
pub use marking::has_lone_mark;

use super::document::Document;
use super::draft::{Grammar, Manuscript};

pub fn apply(manuscript: &mut Manuscript, document: &Document) {
    if manuscript.grammar < Grammar::Literal {
        numbering::strip(&mut manuscript.drafts);
        points::strip(manuscript);
        labels::strip(manuscript);
        marking::take(manuscript);
    }
    give_pictures(manuscript, document);
}

/// A picture belongs to the option on its line, or else to the question above it.
fn give_pictures(manuscript: &mut Manuscript, document: &Document) {
    let mut end = u32::MAX;
    for draft in manuscript.drafts.iter_mut().rev() {
        for (line, picture) in document.pictures(draft.line..end) {
            let option = draft.options.iter_mut().find(|option| option.line == Some(*line));
            option.map_or(&mut draft.pictures, |option| &mut option.pictures).push(picture.clone());
        }
        end = draft.line;
    }
}
