//! The answer that a line or a key states, without the emphasis around it or the remark after it.

use crate::formats::first::draft::{Draft, Key};
use crate::formats::first::marks::TICKS;
use crate::formats::first::meaning::{Meaning, lists_several};
use crate::formats::first::records::vocabulary::truth;
use crate::formats::first::text::{quoted, trim};

const EXPLAINS: &str = "Explanation:";
/// What may stand between an answer and a remark on it.
const JOINTS: [&str; 7] = [EXPLAINS, ". ", " - ", " – ", " — ", " (", ": "];

/// Gives a draft its answer. A mark on an option has to agree with it.
pub fn give_answer(draft: &mut Draft, written: &str, line: u32) {
    let (answer, remark) = split(draft, trim(written));
    if draft.explanation.is_empty() {
        draft.explanation = remark.into();
    }
    match draft.key {
        Key::Option(marked) => {
            let Meaning { text, label, number, .. } = Meaning::of(answer, &draft.options, draft.alphabet);
            if ![text, label, number.and_then(|number| number.checked_sub(1))].contains(&Some(marked)) {
                let message = format!("The answer {} is not the option that is marked.", quoted(answer));
                draft.key = Key::LeftOut(crate::formats::first::error(
                    line,
                    message,
                    "Remove the mark or the answer, whichever is wrong.",
                ));
            }
        }
        Key::LeftOut(_) => {}
        _ => match truth(answer).filter(|_| draft.options.is_empty()) {
            Some(truth) => draft.true_or_false(truth),
            None => draft.key = Key::written(answer, line),
        },
    }
}

/// The answer and the remark. Text that is an option as it stands is never cut.
fn split<'a>(draft: &Draft, written: &'a str) -> (&'a str, &'a str) {
    let meaning = |text: &str| Meaning::of(text, &draft.options, draft.alphabet);
    if meaning(written).text.is_some() {
        return (written, "");
    }
    // A test bank lists points and page numbers after the answer.
    let written = written.split_once("PTS:").map_or(written, |(answer, _)| trim(answer));
    let is_plain = |text: &str| meaning(text).is_something() && !meaning(text).stray_words;
    let bare = |text: &'a str| {
        let bare = text.trim_matches(|c: char| TICKS.contains(&c) || "*_`|\" ".contains(c));
        Some(text).filter(|text| is_plain(text)).or(Some(bare).filter(|bare| is_plain(bare)))
    };
    if lists_several(written, &draft.options, draft.alphabet) {
        return (written, "");
    }
    let cuts = JOINTS.iter().flat_map(|joint| written.match_indices(joint).take(2));
    let with_remark = cuts.filter_map(|(at, joint)| {
        let (answer, remark) = (bare(written.get(..at)?)?, trim(written.get(at + joint.len()..)?));
        let remark = remark.strip_suffix(')').filter(|_| joint == " (").unwrap_or(remark);
        // After a bare label, the words may be an option's text, which has to agree with it.
        let is_remark = answer.len() > 3 && remark.contains(' ') && !meaning(remark).is_something();
        (is_remark || joint == EXPLAINS).then_some((answer, remark))
    });
    with_remark.min_by_key(|(answer, _)| answer.len()).or_else(|| Some((bare(written)?, ""))).unwrap_or((written, ""))
}
