//! One question: its prompt and its kind.

use super::answers;
use super::markup::Markup;
use super::slip::Slip;
use super::syntax::{cut, has, is_cloze, signs, unescaped};
use crate::formats::draft::{Draft, Key, Manuscript};
use crate::formats::fault::LeftOut;
use crate::formats::source::html::{self, Shown};
use crate::formats::text::{BLANK, trim};
use crate::formats::vocabulary::truth;

pub fn draft(line: u32, name: &str, [before, answers, after]: [&str; 3], manuscript: &mut Manuscript) -> Draft {
    if has(before, b"{}") || has(answers, b"{}") || has(after, b"{}") {
        manuscript.warn_once(line, &Slip::Unescaped);
    }
    let (markup, _) = Markup::Auto.of(before);
    let after = if trim(after).starts_with("//") { "" } else { after };
    // Answers that stand within a sentence leave a blank in it. End tags alone are no more of the sentence.
    let blank = if after.is_empty() || html::shown(&unescaped(after)).text.is_empty() { "" } else { BLANK };
    let Shown { text, pictures } = markup.shown(&[before, blank, after].concat());
    let prompt = if text.is_empty() { unescaped(name) } else { text };
    let mut draft = Draft { prompt, pictures, ..Draft::at(line) };
    // In "#####", the first sign starts an answer's empty feedback.
    let general = signs(answers, b"#").filter(|&(at, _)| answers.split_at(at).1.starts_with("####")).last();
    let (answers, general) = answers.split_at(general.map_or(answers.len(), |(at, _)| at));
    draft.explanation = markup.shown(general.trim_start_matches('#')).text;
    let answers = trim(answers);
    let (first, feedback) = cut(answers, "#").unwrap_or((answers, ""));
    if answers.is_empty() {
        draft.key = Key::left_out(&LeftOut::Essay, line);
    } else if is_cloze(answers) {
        draft.key = Key::left_out(&LeftOut::Cloze, line);
    } else if first.is_empty() {
        answers::numbers(feedback, markup, &mut draft, manuscript);
    } else if first.lines().filter(|line| truth(line).is_some()).nth(1).is_some() && !has(first, b"=~") {
        draft.key = Key::left_out(&Slip::NoneRight, line);
    } else if let Some(truth) = truth(first).filter(|_| !has(first, b"=~")) {
        draft.true_or_false(truth);
        // The first feedback is for those who got it wrong, so it is the one that explains.
        let (if_wrong, if_right) = cut(feedback, "#").unwrap_or((feedback, ""));
        let texts = [draft.explanation, markup.shown(if_wrong).text, markup.shown(if_right).text];
        draft.explanation = texts.into_iter().find(|text| !text.is_empty()).unwrap_or_default();
    } else if has(answers, b"~") {
        answers::options(answers, markup, &mut draft, manuscript);
    } else {
        answers::words(answers, markup, &mut draft, manuscript);
    }
    draft
}
