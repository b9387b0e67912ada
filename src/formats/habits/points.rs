//! A number before every list of words is their count, or the question's points, and no option.

use crate::formats::draft::{Draft, Grammar, Manuscript};
use crate::formats::fault::Repair;
use crate::formats::text::is_number;

pub fn strip(manuscript: &mut Manuscript) {
    let read = || manuscript.drafts.iter().filter(|draft| !draft.options.is_empty());
    let leads = |draft: &Draft| {
        draft.options.len() > 2
            && draft.options.first().is_some_and(|first| first.label.is_none() && is_number(&first.text))
    };
    let is_alone =
        |draft: &&Draft| draft.texts().filter(|text| text.contains(|c: char| c.is_ascii_digit())).count() == 1;
    if manuscript.grammar == Grammar::Loose
        && read().count() > 2
        && read().all(leads)
        && read().filter(is_alone).count() * 2 > read().count()
    {
        manuscript.warn(None, &Repair::PointsSkipped);
        manuscript
            .drafts
            .iter_mut()
            .filter(|draft| !draft.options.is_empty())
            .for_each(|draft| drop(draft.options.remove(0)));
    }
}
