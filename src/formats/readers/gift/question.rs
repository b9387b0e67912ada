//! One question: its prompt, its kind and its answers.

use super::slip::Slip;
use super::syntax::{cut, has, is_cloze, signs, unescaped};
use crate::formats::draft::{Choice, Draft, Key, Manuscript};
use crate::formats::fault::{Kind, LeftOut};
use crate::formats::source::html::{self, Shown};
use crate::formats::text::trim;
use crate::formats::vocabulary::truth;

/// How a text is marked up. The prompt's holds for each other text that names none of its own.
#[derive(Clone, Copy)]
enum Markup {
    /// Moodle's own: lines as they are typed, with HTML where the author likes.
    Auto,
    Html,
    Plain,
}

impl Markup {
    fn of(self, written: &str) -> (Self, &str) {
        let tags =
            [("[html]", Self::Html), ("[moodle]", Self::Auto), ("[plain]", Self::Plain), ("[markdown]", Self::Plain)];
        let written = trim(written);
        tags.into_iter().find_map(|(tag, markup)| Some((markup, written.strip_prefix(tag)?))).unwrap_or((self, written))
    }

    fn shown(self, written: &str) -> Shown {
        let (markup, written) = self.of(written);
        let plain = |text: &str| Shown { text: trim(text).into(), pictures: Vec::new() };
        let text = unescaped(written);
        let marked_up = || html::has_markup(&text).then(|| html::shown_with_line_breaks(&text));
        match markup {
            Self::Html => html::shown(&text),
            Self::Plain => plain(&text),
            // A text that would show as nothing, such as the option `<br>`, is about its tags.
            Self::Auto if let Some(shown) = marked_up().filter(|shown| *shown != Shown::default()) => shown,
            Self::Auto if text.contains("```") => plain(&text),
            Self::Auto => plain(&unescaped(&written.lines().map(trim).collect::<Vec<_>>().join("\n"))),
        }
    }
}

pub fn draft(line: u32, name: &str, [before, answers, after]: [&str; 3], manuscript: &mut Manuscript) -> Draft {
    if has(before, b"{}") || has(answers, b"{}") || has(after, b"{}") {
        manuscript.warn_once(line, &Slip::Unescaped);
    }
    let (markup, _) = Markup::Auto.of(before);
    let after = if trim(after).starts_with("//") { "" } else { after };
    // Answers that stand within a sentence leave a blank in it. End tags alone are no more of the sentence.
    let blank = if html::shown(&unescaped(after)).text.is_empty() { "" } else { "_____" };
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
        draft.key = Key::left_out(&LeftOut::OtherKind(Kind::Essay), line);
    } else if is_cloze(answers) {
        draft.key = Key::left_out(&LeftOut::OtherKind(Kind::Cloze), line);
    } else if first.is_empty() {
        draft.key = numbers(feedback);
    } else if let Some(truth) = truth(first).filter(|_| !has(first, b"=~")) {
        draft.true_or_false(truth);
        // The first feedback is for those who got it wrong, so it is the one that explains.
        let (if_wrong, if_right) = cut(feedback, "#").unwrap_or((feedback, ""));
        let texts = [draft.explanation, markup.shown(if_wrong).text, markup.shown(if_right).text];
        draft.explanation = texts.into_iter().find(|text| !text.is_empty()).unwrap_or_default();
    } else if has(answers, b"~") {
        read_options(answers, markup, &mut draft, manuscript);
    } else {
        draft.key = words(answers, markup);
    }
    draft
}

struct Answer<'a> {
    /// In per cent.
    weight: f32,
    text: &'a str,
    feedback: &'a str,
}

impl<'a> Answer<'a> {
    /// `unsigned` is the weight of one that starts with neither = nor ~.
    fn new(written: &'a str, unsigned: f32) -> Self {
        let signed = [('=', 100.0), ('~', 0.0)]
            .into_iter()
            .find_map(|(sign, weight)| Some((weight, written.strip_prefix(sign)?)));
        let (weight, rest) = signed.unwrap_or((unsigned, written));
        let stated = rest.trim_start().strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let stated = stated.and_then(|(weight, rest)| Some((weight.replace(',', ".").parse::<f32>().ok()?, rest)));
        let (weight, rest) = stated.filter(|(weight, _)| weight.is_finite()).unwrap_or((weight, rest));
        let (text, feedback) = cut(rest, "#").unwrap_or((rest, ""));
        Self { weight, text, feedback }
    }
}

fn split<'a>(answers: &'a str, starts: &'a [usize], unsigned: f32) -> impl Iterator<Item = Answer<'a>> {
    let bounds = [0].into_iter().chain(starts.iter().copied()).zip(starts.iter().copied().chain([answers.len()]));
    let pieces = bounds.filter_map(|(start, end)| answers.get(start..end)).filter(|piece| !trim(piece).is_empty());
    pieces.map(move |piece| Answer::new(piece, unsigned))
}

fn every_start(answers: &str) -> Vec<usize> {
    signs(answers, b"=~").map(|(at, _)| at).collect()
}

/// Without their tolerances.
fn numbers(answers: &str) -> Key {
    let number = |answer: Answer| trim(answer.text.split(':').next().unwrap_or_default()).to_owned();
    Key::Typed(
        split(answers, &every_start(answers), 100.0).filter(|answer| answer.weight >= 100.0).map(number).collect(),
    )
}

fn words(answers: &str, markup: Markup) -> Key {
    let starts = every_start(answers);
    let all = || split(answers, &starts, 100.0);
    let pair = |answer: Answer| {
        answer.text.split_once("->").map(|(left, right)| (markup.shown(left).text, unescaped(trim(right))))
    };
    match all().map(pair).collect::<Option<Vec<_>>>() {
        Some(pairs) if pairs.len() > 1 => Key::Match(pairs),
        _ => Key::Typed(
            all().filter(|answer| answer.weight >= 100.0).map(|answer| unescaped(trim(answer.text))).collect(),
        ),
    }
}

fn read_options(answers: &str, markup: Markup, draft: &mut Draft, manuscript: &mut Manuscript) {
    let mut starts = every_start(answers);
    if let Some(fewer) = line_starts(answers, &starts).filter(|fewer| fewer.len() < starts.len()) {
        manuscript.warn_once(draft.line, &Slip::Unescaped);
        starts = fewer;
    }
    if starts.first() != Some(&0) {
        manuscript.warn_once(draft.line, &Slip::UnmarkedOption);
    }
    let (mut full, mut partial) = (Vec::new(), Vec::new());
    for (option, answer) in split(answers, &starts, 0.0).enumerate() {
        full.extend((answer.weight >= 100.0).then_some(option));
        partial.extend((answer.weight > 0.0).then_some(option));
        let Shown { text, pictures } = markup.shown(answer.text);
        draft.options.push(Choice { pictures, feedback: markup.shown(answer.feedback).text, ..Choice::new(text) });
    }
    draft.key = match Key::marked(if full.is_empty() { partial } else { full }) {
        Key::Missing => Key::left_out(&Slip::NoneRight, draft.line),
        key => key,
    };
}

/// Where each answer has a line of its own, the right one too, the = in "x = 2" or "1+1=2" is one that its author
/// forgot to escape. Moodle would make a second right answer of it.
fn line_starts(answers: &str, starts: &[usize]) -> Option<Vec<usize>> {
    let (leading, within): (Vec<usize>, Vec<usize>) = starts.iter().partition(|&&at| {
        let before = answers.split_at(at).0.trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    });
    let is_text = |&at: &usize| {
        let (before, rest) = answers.split_at(at);
        rest.strip_prefix('=').is_some_and(|after| !before.ends_with([' ', '\t']) || after.starts_with([' ', '=']))
    };
    let has_right = split(answers, &leading, 0.0).any(|answer| answer.weight > 0.0);
    (leading.len() > 1 && has_right && within.iter().all(is_text)).then_some(leading)
}
