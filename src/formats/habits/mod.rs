//! What only the whole file shows: how its author numbers questions, labels options and marks the right one.
//! These run on every reader's drafts, so a reader says what it saw and guesses none of this.

mod labels;
mod mark;
mod marking;
mod numbering;
mod points;
mod truth;
mod twice;

pub use mark::is_marked;
pub use marking::has_lone_mark;
pub use truth::{take_truths, truth_and_remark};

use super::draft::{Grammar, Manuscript};

pub fn apply(manuscript: &mut Manuscript) {
    if manuscript.grammar < Grammar::Literal {
        numbering::strip(&mut manuscript.drafts);
        points::strip(manuscript);
        labels::strip(manuscript);
        marking::take(manuscript);
        marking::drop_legend(manuscript);
    }
}
