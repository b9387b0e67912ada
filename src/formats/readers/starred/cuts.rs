//! Scores every way to cut lines into questions, and finds the best by dynamic programming.

use crate::episode::MOST_OPTIONS;
use crate::formats::document::{Document, Line, Style};
use crate::formats::habits::is_marked;
use crate::formats::serial::Serial;
use crate::formats::text::{asks, ends_sentence, has_question_mark, is_heading, is_true_and_false, starts_small};

const ONE_STAR: i32 = 10;
/// A paragraph with one star is a question as it stands, however its lines read.
const WHOLE_PARAGRAPH: i32 = 40;
const NONE_OR_SEVERAL_STARS: i32 = 1;
const SIGN_OF_A_PROMPT: i32 = 4;
const NO_SIGN_OF_A_PROMPT: i32 = -8;
const PROMPT_AS_OPTION: i32 = -6;
const WRAPPED_LINE: i32 = -3;
const SKIPPED_HEADING: i32 = -1;
const SKIPPED_LINE: i32 = -5;

/// What can be told about a line by itself.
#[derive(Clone, Copy)]
struct Signs {
    starred: bool,
    asks: bool,
    question_mark: bool,
    /// Set off by a blank line, an indent or a number.
    opens: bool,
    after_break: bool,
    heading: bool,
    continues: bool,
}

/// A question of so many lines, or, with no options, one line that belongs to none.
#[derive(Clone, Copy, Default)]
pub struct Cut {
    pub prompt: usize,
    pub options: usize,
}

fn signs(lines: &[Line], document: &Document) -> Vec<Signs> {
    // Whichever indent the fewer lines have sets the prompts off.
    let indented = lines.iter().filter(|line| !line.indent.is_empty()).count();
    let stars = lines.iter().filter(|line| is_marked(line.text)).count();
    let indents_tell = indented.min(lines.len() - indented) * 10 >= stars.max(1) * 9 && stars > 1;
    let styles: Vec<Style> = lines.iter().take(40).map(|line| document.style_of(line.text)).collect();
    let usual_style = styles
        .iter()
        .max_by_key(|style| styles.iter().filter(|other| other == style).count())
        .copied()
        .unwrap_or_default();
    let previous = [None].into_iter().chain(lines.iter().map(Some));
    let sign = |(index, (line, previous)): (usize, (&Line, Option<&Line>))| {
        let set_off = indents_tell && line.indent.is_empty() == (indented * 2 > lines.len());
        let states =
            matches!(lines.get(index + 1..index + 3), Some([one, other]) if is_true_and_false(&[one.text, other.text]));
        let asks = asks(line.text) || (states && ends_sentence(line.text));
        Signs {
            starred: is_marked(line.text)
                || (document.style_of(line.text) != usual_style && !asks && previous.is_some() && !line.after_break),
            asks,
            question_mark: has_question_mark(line.text),
            opens: previous.is_none() || line.after_break || set_off || (asks && Serial::of(line.text).is_some()),
            after_break: previous.is_none() || line.after_break,
            heading: !asks && is_heading(line.text),
            continues: previous.is_some_and(|previous| starts_small(line.text) && !ends_sentence(previous.text)),
        }
    };
    lines.iter().zip(previous).enumerate().map(sign).collect()
}

pub fn best_cuts(lines: &[Line], document: &Document) -> Vec<Cut> {
    let signs = &signs(lines, document);
    let count = |test: fn(&Signs) -> bool| signs.iter().filter(|line| test(line)).count();
    let questions = count(|line| line.starred).max(count(|line| line.question_mark)).max(1);
    let usual = ((signs.len() + questions / 2) / questions).saturating_sub(1).clamp(2, 6);
    let prompts_show = count(|line| line.asks || line.opens) * 4 >= questions * 3;
    // Filled from the end of the file: the best score from each line on, and the cut that starts it.
    let mut best = vec![(0, Cut::default()); signs.len() + 1];
    for (start, line) in signs.iter().enumerate().rev() {
        let from = |length: usize| best.get(start + length).map(|(score, _)| *score);
        let is_heading = !line.starred && (start == 0 || (line.heading && line.opens));
        let skip = if is_heading { SKIPPED_HEADING } else { SKIPPED_LINE - ONE_STAR * i32::from(line.starred) };
        let mut winner = (from(1).unwrap_or(0) + skip, Cut { prompt: 1, options: 0 });
        let paragraph = signs.iter().skip(start + 1).take(MOST_OPTIONS + 1).take_while(|line| !line.after_break);
        let (options, stars) = (paragraph.clone().count(), paragraph.clone().filter(|line| line.starred).count());
        let is_wrapped = !line.asks
            && paragraph.clone().take(2).any(|line| line.asks && !line.starred)
            && paragraph.filter(|line| line.asks).count() == 1;
        if line.after_break && stars == 1 && (2..=MOST_OPTIONS).contains(&options) && !is_wrapped {
            winner = (from(1 + options).unwrap_or(0) + WHOLE_PARAGRAPH, Cut { prompt: 1, options });
        }
        for prompt in 1..=3 {
            let Some(prompt_lines) = signs.get(start..start + prompt) else { break };
            let Some(mut score) = prompt_score(prompt_lines, prompts_show) else { break };
            let mut stars = 0;
            for (options, option) in (1..=MOST_OPTIONS + 2).zip(signs.iter().skip(start + prompt)) {
                stars += usize::from(option.starred);
                score += PROMPT_AS_OPTION * i32::from(option.question_mark && !option.starred);
                score += PROMPT_AS_OPTION / 2 * i32::from(option.opens && options > 1);
                // A blank line parts a prompt from its options only where it parts it from the question above too.
                score +=
                    WHOLE_PARAGRAPH * -i32::from(options == 1 && option.after_break && !line.after_break && !line.asks);
                let marks = if stars == 1 { ONE_STAR } else { NONE_OR_SEVERAL_STARS };
                let unusual = i32::try_from(options.abs_diff(usual).min(3)).unwrap_or(0);
                let total = from(prompt + options).unwrap_or(0) + score + marks - unusual;
                if options >= 2 && total > winner.0 {
                    winner = (total, Cut { prompt, options });
                }
            }
        }
        if let Some(slot) = best.get_mut(start) {
            *slot = winner;
        }
    }
    let mut start = 0;
    std::iter::from_fn(|| {
        let cut = best.get(start).filter(|_| start < signs.len())?.1;
        start += cut.prompt + cut.options;
        Some(cut)
    })
    .collect()
}

fn prompt_score(lines: &[Signs], prompts_show: bool) -> Option<i32> {
    let (first, rest) = lines.split_first()?;
    if lines.iter().any(|line| line.starred) {
        return None;
    }
    let asks = lines.last()?.asks || (first.asks && !first.question_mark);
    let shown = match i32::from(asks) + i32::from(first.opens) {
        0 if prompts_show => NO_SIGN_OF_A_PROMPT,
        signs => signs * SIGN_OF_A_PROMPT,
    };
    // A heading or a whole question doesn't run on into the next line.
    let complete = first.heading || first.question_mark;
    let wrap = |line: &Signs| {
        WRAPPED_LINE * if line.continues && line.asks { 0 } else { 1 + i32::from(complete || line.opens) }
    };
    Some(shown + rest.iter().map(wrap).sum::<i32>())
}
