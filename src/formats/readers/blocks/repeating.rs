//! Blocks with a line between the prompt and the options: the answer, or how many options there are.
//! Any other layout can look like these in places, so every block has to fit.

use std::ops::RangeInclusive;

use super::between::leave_out;
use super::layout::{asking_options, is_answer};
use crate::formats::document::Line;
use crate::formats::draft::{Choice, Counting, Draft, Key, Manuscript};
use crate::formats::fault::{LeftOut, Repair};
use crate::formats::habits::is_marked;
use crate::formats::text::{asks, is_number, squeeze};

/// A prompt, an answer, and two to six options.
const BLOCK_LINES: RangeInclusive<usize> = 4..=8;

/// A last block may be cut short.
pub fn answer_first(lines: &[Line]) -> Option<Manuscript> {
    let mut layouts = [0, 1].into_iter().flat_map(|title| BLOCK_LINES.map(move |length| (title, length)));
    let (title, blocks) = layouts.find_map(|(title, length)| {
        let blocks = lines.get(title..)?.chunks_exact(length);
        (blocks.len() > 1 && blocks.clone().all(fits) && is_evident(blocks.clone())).then_some((title, blocks))
    })?;
    let mut manuscript = Manuscript::default();
    manuscript
        .drafts
        .extend(blocks.clone().filter_map(|block| Some(draft(block.first()?, block.get(2..)?, block.get(1)?))));
    manuscript.title = lines.first().filter(|_| title > 0).map(|line| squeeze(line.text));
    manuscript.warn(lines.get(title + 1)?.number, &Repair::AnswerBeforeOptions);
    leave_out(blocks.remainder(), LeftOut::Unfinished, &mut manuscript);
    Some(manuscript)
}

fn fits(block: &[Line]) -> bool {
    let texts: Vec<&str> = block.iter().map(|line| line.text).collect();
    let [_, answer, options @ ..] = texts.as_slice() else { return false };
    let is_marked = options.iter().any(|option| is_marked(option));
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

/// A prompt, a count, that many options, the answer, and any more numbers that a program keeps there.
pub fn counted(lines: &[Line]) -> Option<Manuscript> {
    let mut manuscript = Manuscript::default();
    let mut rest = lines;
    while let [prompt, count, more @ ..] = rest {
        let (options, more) = more.split_at_checked(count.text.parse().ok().filter(|&count| count > 1)?)?;
        let (answer, more) = more.split_first()?;
        let texts: Vec<&str> = options.iter().map(|line| line.text).collect();
        manuscript.drafts.push(is_answer(answer.text, &texts).then(|| draft(prompt, options, answer))?);
        rest = more.get(more.iter().take_while(|line| is_number(line.text)).count()..)?;
    }
    let has_words = |draft: &&Draft| !draft.texts().any(is_number);
    let is_evident =
        rest.is_empty() && manuscript.drafts.iter().filter(has_words).count() * 2 > manuscript.drafts.len().max(2);
    manuscript.counting = Counting::Unknown;
    is_evident.then_some(manuscript)
}

fn draft(prompt: &Line, options: &[Line], answer: &Line) -> Draft {
    Draft {
        prompt: squeeze(prompt.text),
        options: options.iter().map(|line| Choice::new(squeeze(line.text))).collect(),
        key: Key::written(answer.text, answer.number),
        ..Draft::at(prompt.number)
    }
}
