//! Questions with no options, among others that have some: which have an answer to type, and which are essays or have
//! lost their options.

use crate::formats::draft::{Draft, Key, Manuscript};
use crate::formats::fault::{LeftOut, Repair};
use crate::formats::label::leading_number;
use crate::formats::text::{has_question_mark, is_heading, trim};
use crate::formats::vocabulary::truth;
use crate::formats::wording::{asks_for_essay, points_at_options, says_any_answer};

/// `is_our_own` is whether the text may be the editor's, where each question's kind was chosen.
pub fn settle(manuscript: &mut Manuscript, is_our_own: bool) {
    let mut drafts = std::mem::take(&mut manuscript.drafts);
    let listed = drafts.iter().filter(|draft| !draft.options.is_empty()).count();
    let is_open =
        |draft: &&mut Draft| draft.options.is_empty() && matches!(draft.key, Key::Missing | Key::Written { .. });
    let mut open: Vec<&mut Draft> = drafts.iter_mut().filter(is_open).collect();
    if listed > 0 && !is_our_own {
        take_unnamed_answers(&mut open, manuscript);
    }
    let is_rare = open.len() * 4 <= listed && !is_our_own;
    for draft in open {
        take_blanks(draft);
        let is_under_essays = says_any_answer(&draft.category) && !is_our_own;
        let why = match &draft.key {
            Key::Missing if is_under_essays || asks_for_essay(&draft.prompt) => LeftOut::Essay,
            Key::Written { text, .. }
                if is_under_essays && !is_heading(text) || text.contains(" vary") && says_any_answer(text) =>
            {
                LeftOut::Essay
            }
            Key::Written { .. } if listed > 0 && !is_our_own && points_at_options(&draft.prompt) => {
                LeftOut::NoOptions(draft.prompt.clone())
            }
            Key::Written { .. } if is_rare && !draft.prompt.contains("__") => {
                manuscript.warn_once(draft.line, &Repair::TypedAmongChoices);
                continue;
            }
            _ => continue,
        };
        draft.key = Key::left_out(&why, draft.line);
    }
    manuscript.drafts = drafts;
}

/// A part of a test may have its answers after the question mark, or on the line below.
fn take_unnamed_answers(open: &mut [&mut Draft], manuscript: &mut Manuscript) {
    let split = |draft: &Draft| {
        let mut cuts =
            ["\n", " - ", " – ", " — ", " / ", " → "].iter().filter_map(|joint| draft.prompt.rsplit_once(joint));
        let is_truth = |answer: &str| answer.len() > 3 && truth(answer).is_some();
        let is_answer = |answer: &str| {
            is_heading(answer.trim_end_matches('.'))
                && !answer.contains(['_', '?', '\n', '('])
                && !asks_for_essay(answer)
        };
        let (prompt, answer) =
            cuts.find(|(prompt, answer)| is_truth(answer) || (has_question_mark(prompt) && is_answer(answer)))?;
        (draft.key == Key::Missing).then(|| (prompt.to_owned(), trim(answer).to_owned()))
    };
    let found = open.iter().filter(|draft| split(draft).is_some()).count();
    if found > 1 && found * 2 > open.iter().filter(|draft| draft.key == Key::Missing).count() {
        for draft in open {
            if let Some((prompt, answer)) = split(draft) {
                (draft.prompt, draft.key) = (prompt, Key::written(answer, draft.line));
                manuscript.warn_once(draft.line, &Repair::TypedAmongChoices);
            }
        }
    }
}

/// Chinese platforms count the blanks: "第1空: …". One answer can fill only one.
fn take_blanks(draft: &mut Draft) {
    let Key::Written { text, line, .. } = &draft.key else { return };
    let all = [text.as_str(), &draft.explanation].join("\n");
    let Some((_, rest)) = all.strip_prefix('第').and_then(leading_number) else { return };
    let Some(answer) = rest.strip_prefix('空').map(|rest| trim(rest.trim_start_matches([':', '：']))) else { return };
    if answer.contains("第2空") {
        draft.key = Key::left_out(&LeftOut::Cloze, draft.line);
    } else {
        let (answer, remark) = answer.split_once('\n').unwrap_or((answer, ""));
        (draft.key, draft.explanation) =
            (if answer.is_empty() { Key::Missing } else { Key::written(answer, *line) }, remark.into());
    }
}
