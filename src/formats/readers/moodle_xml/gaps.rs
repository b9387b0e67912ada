//! Questions with their gaps in the text: words to pick or drag, as `[[1]]`, and Cloze, as `{1:SHORTANSWER:=Mars}`.

use super::question::markup;
use super::slip::Slip;
use super::text::{Markup, plain};
use crate::episode::kinds::MOST_ITEMS;
use crate::formats::draft::{Choice, Draft, Key, Manuscript};
use crate::formats::moodle::credit::{self, Answer};
use crate::formats::source::html::Shown;
use crate::formats::source::xml::Element;
use crate::formats::text::{BLANK, is_number, trim};

/// One gap is a choice among the words of its group. Several are numbered, and matched with their words.
pub fn numbered(question: Element, draft: &mut Draft, manuscript: &mut Manuscript) {
    let word = |word: Element| (Markup::Auto.shown(Some(word)).text, plain(word.child("group")));
    let words: Vec<(String, String)> = question.all("selectoption").chain(question.all("dragbox")).map(word).collect();
    let (mut texts, mut gaps, mut rest) = (vec![String::new()], Vec::new(), draft.prompt.as_str());
    while let Some((before, inside)) = rest.split_once("[[") {
        let (number, after) = inside.split_at(inside.find(|c: char| !c.is_ascii_digit()).unwrap_or(inside.len()));
        let after = after.strip_prefix("]]").filter(|_| is_number(number));
        texts.last_mut().into_iter().for_each(|text| text.extend([before, if after.is_some() { "" } else { "[[" }]));
        if after.is_some() {
            gaps.push(number.parse::<usize>().ok().and_then(|number| words.get(number.checked_sub(1)?)));
            texts.push(String::new());
        }
        rest = after.unwrap_or(inside);
    }
    texts.last_mut().into_iter().for_each(|text| *text += rest);
    match gaps.into_iter().collect::<Option<Vec<_>>>().as_deref() {
        None | Some([]) => draft.key = Key::left_out(&Slip::NoGap, draft.line),
        Some([(right, group)]) => {
            draft.prompt = texts.join(BLANK);
            draft.options = words.iter().filter(|(_, own)| own == group).map(|(text, _)| Choice::new(text)).collect();
            let right = draft.texts().position(|text| text == right);
            draft.key = right.map_or(Key::Missing, Key::Option);
        }
        Some(gaps) if gaps.len() > MOST_ITEMS => draft.key = Key::left_out(&Slip::ManyGaps(gaps.len()), draft.line),
        Some(gaps) => {
            let blank = |gap: usize| if gap == 0 { String::new() } else { format!("({gap}) {BLANK}") };
            draft.prompt = texts.iter().enumerate().map(|(gap, text)| blank(gap) + text).collect();
            let filled = (1..).zip(gaps).map(|(gap, (word, _))| (Choice::new(format!("({gap})")), word.clone()));
            let spare = words.iter().filter(|word| !gaps.contains(word));
            let spare = spare.map(|(word, _)| (Choice::default(), word.clone()));
            credit::pairs(filled.chain(spare).collect(), draft, manuscript);
        }
    }
}

/// Only one with a single gap is a question that the game has.
pub fn cloze(question: Element, draft: &mut Draft, manuscript: &mut Manuscript) {
    let holder = question.child("questiontext");
    let (written, markup) = (plain(holder), markup(question));
    let starts: Vec<usize> =
        written.match_indices('{').map(|(at, _)| at).filter(|&at| head(&written, at).is_some()).collect();
    let gap = starts.first().and_then(|&start| {
        let (kind, rest) = head(&written, start)?;
        let (inside, after) = cut(rest, '}')?;
        Some((written.get(..start)?, kind, inside, after))
    });
    let Some((before, kind, inside, after)) = gap.filter(|_| starts.len() == 1) else {
        let why = if starts.len() > 1 { Slip::ManyGaps(starts.len()) } else { Slip::NoGap };
        return draft.key = Key::left_out(&why, draft.line);
    };
    let blank = if markup.show(after, None).text.is_empty() { "" } else { BLANK };
    draft.prompt = markup.show(&[before, blank, after].concat(), None).text;
    let mut rest = Some(inside);
    let pieces = std::iter::from_fn(|| {
        let (piece, after) = cut(rest?, '~').map_or((rest?, None), |(piece, after)| (piece, Some(after)));
        rest = after;
        Some(trim(piece))
    });
    let answers = pieces.filter(|piece| !piece.is_empty()).map(|piece| answer(piece, holder)).collect();
    // Only the prompt's own pictures stay with it.
    draft.pictures = markup.show(&[before, after].concat(), holder).pictures;
    match kind {
        Gap::Words => credit::words(answers, draft, manuscript),
        Gap::Number => credit::numbers(answers, draft, manuscript),
        Gap::Options { is_single } => credit::options(answers, is_single, draft, manuscript),
    }
}

enum Gap {
    Words,
    Number,
    Options { is_single: bool },
}

/// The kind of the gap that opens at this brace, and what follows its name.
fn head(text: &str, brace: usize) -> Option<(Gap, &str)> {
    let rest = text.get(brace + 1..)?.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(':')?;
    let (name, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_uppercase() && c != '_')?);
    let is = |names: &[&str]| names.iter().any(|start| name.starts_with(start));
    let kind = match () {
        () if is(&["SHORTANSWER", "SA", "MW"]) => Gap::Words,
        () if is(&["NUMERICAL", "NM"]) => Gap::Number,
        () if is(&["MULTICHOICE", "MC"]) => Gap::Options { is_single: true },
        () if is(&["MULTIRESPONSE", "MR"]) => Gap::Options { is_single: false },
        () => return None,
    };
    Some((kind, rest.strip_prefix(':')?))
}

/// At the first such sign with no backslash before it. The # of `&#39;` is part of a letter.
fn cut(text: &str, sign: char) -> Option<(&str, &str)> {
    let is_bare = |before: &str| !(before.ends_with('\\') || (sign == '#' && before.ends_with('&')));
    let (at, _) = text.match_indices(sign).find(|&(at, _)| is_bare(text.split_at(at).0))?;
    Some((text.get(..at)?, text.get(at + 1..)?))
}

/// "=Mars#Yes", "%50%Venus" or "Earth".
fn answer(written: &str, holder: Option<Element>) -> Answer {
    let stated = || {
        let (weight, rest) = written.strip_prefix('%')?.split_once('%')?;
        Some((weight.replace(',', ".").parse().ok()?, rest))
    };
    let (weight, rest) = written.strip_prefix('=').map(|rest| (100.0, rest)).or_else(stated).unwrap_or((0.0, written));
    let (text, feedback) = cut(rest, '#').unwrap_or((rest, ""));
    let unescaped = |text: &str| text.replace("\\}", "}").replace("\\#", "#").replace("\\~", "~");
    let Shown { text, pictures } = Markup::Auto.show(&unescaped(text), holder);
    let feedback = Markup::Auto.show(&unescaped(feedback), None).text;
    Answer { weight, choice: Choice { pictures, feedback, ..Choice::new(text) } }
}
