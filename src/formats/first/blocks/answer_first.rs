//! Blocks whose answer stands between the prompt and the options.

use std::ops::RangeInclusive;

use super::layout::{asking_options, is_answer};
use crate::formats::first::draft::{Draft, Key, Manuscript};
use crate::formats::first::marks::unmarked;
use crate::formats::first::text::{Line, asks, is_number, squeeze};

/// A prompt, an answer, and two to six options.
const BLOCK_LINES: RangeInclusive<usize> = 4..=8;

/// Any other layout can look like this one in places, so every block has to fit it. A last one may be cut short.
pub fn read(lines: &[Line]) -> Option<Manuscript> {
    let mut layouts = [0, 1].into_iter().flat_map(|title| BLOCK_LINES.map(move |length| (title, length)));
    let (title, blocks) = layouts.find_map(|(title, length)| {
        let blocks = lines.get(title..)?.chunks_exact(length);
        (blocks.len() > 1 && blocks.clone().all(fits) && is_evident(blocks.clone())).then_some((title, blocks))
    })?;
    let mut manuscript = Manuscript { drafts: blocks.clone().filter_map(draft).collect(), ..Manuscript::default() };
    manuscript.title = lines.first().filter(|_| title > 0).map(|line| squeeze(line.text));
    let message = "The line between each question and its options was taken as the answer.";
    manuscript.warn(lines.get(title + 1)?.number, message, "To be sure, put a * before each right option instead.");
    super::between::leave_out(blocks.remainder(), "isn't finished where the file ends", &mut manuscript);
    Some(manuscript)
}

fn fits(block: &[Line]) -> bool {
    let texts: Vec<&str> = block.iter().map(|line| line.text).collect();
    let [_, answer, options @ ..] = texts.as_slice() else { return false };
    let is_marked = options.iter().any(|option| unmarked(option).is_some());
    answer.len() == 1 && is_answer(answer, options) && asking_options(options) == 0 && !is_marked
}

/// The number isn't the same points each time, nor the first of options that are numbers, and no answer follows.
fn is_evident<'a>(blocks: impl ExactSizeIterator<Item = &'a [Line<'a>]> + Clone) -> bool {
    let mostly = |test: fn(&[Line]) -> bool| blocks.clone().filter(|block| test(block)).count() * 2 > blocks.len();
    let answers = || blocks.clone().filter_map(|block| Some(block.get(1)?.text));
    let has_only_words = |block: &[Line]| {
        let options: Vec<&str> = block.iter().skip(2).map(|line| line.text).collect();
        let repeats = |(place, option): (usize, &&str)| is_answer(option, options.get(..place).unwrap_or_default());
        !options.iter().any(|option| is_number(option) || option.len() == 1) && !options.iter().enumerate().any(repeats)
    };
    answers().min() != answers().max()
        && mostly(|block| block.first().is_some_and(|line| asks(line.text)))
        && mostly(has_only_words)
}

fn draft(block: &[Line]) -> Option<Draft> {
    let [prompt, answer, options @ ..] = block else { return None };
    Some(Draft {
        prompt: squeeze(prompt.text),
        options: options.iter().map(|line| squeeze(line.text)).collect(),
        key: Key::written(answer.text, answer.number),
        ..Draft::at(prompt.number)
    })
}
