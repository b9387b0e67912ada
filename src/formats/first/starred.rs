//! Starred: a question, then its options, the right one marked.
//!
//! ```text
//! Which planet is closest to the Sun?
//! Venus
//! *Mercury
//! Mars
//! ```
//!
//! Nothing labels the lines, and blank lines may be anywhere or nowhere. So every way to cut the file into questions
//! is scored, by stars, question marks, spacing and the usual number of options, and the best is taken.
//! Forgives: a star or tick at either end, a title, headings, wrapped prompts, and `$…$` from a pasted web page.

use super::blocks::{drop_leading_numbers, strip_question_numbers};
use super::draft::{Draft, Key, Manuscript};
use super::labels::{bullets, question_number};
use super::marks::{habits, unmarked};
use super::text::{
    Line, asks, ends_sentence, has_question_mark, is_heading, is_true_and_false, quoted, squeeze, starts_small,
    unwrap_lines,
};
use crate::episode::MOST_OPTIONS;

const LAYOUT: &str = "Write the question on one line, then each answer on its own, with a * before the right one.";

const ONE_STAR: i32 = 10;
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
    heading: bool,
    continues: bool,
}

/// A question of so many lines, or, with no options, one line that belongs to none.
#[derive(Clone, Copy, Default)]
struct Cut {
    prompt: usize,
    options: usize,
}

pub fn read(lines: &[Line]) -> Manuscript {
    let Some(wrapped) = lines.iter().find(|line| line.text.starts_with("$*") && undollar(line.text).starts_with('*'))
    else {
        return read_plain(lines);
    };
    let texts: Vec<String> = lines.iter().map(|line| undollar(line.text)).collect();
    let plain: Vec<Line> = lines.iter().zip(&texts).map(|(line, text)| Line { text, ..*line }).collect();
    let mut manuscript = read_plain(&plain);
    let message =
        "The stars, digits and signs are wrapped in $…$, as if copied from a web page. The wrapping was removed.";
    manuscript.warn(wrapped.number, message, "Check any question that has a real dollar sign.");
    manuscript
}

/// Removes pairs of dollars that hug what they wrap. In "$5 or $10" and "$5-$10" they don't.
fn undollar(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('$') {
        let is_pair = |(inside, next): &(&str, &str)| {
            let price_follows = next.starts_with(|c: char| c.is_ascii_digit()) && *inside != "*";
            !inside.is_empty() && !inside.contains(' ') && !price_follows
        };
        let (kept, next) = after.split_once('$').filter(is_pair).unwrap_or(("$", after));
        plain.extend([before, kept]);
        rest = next;
    }
    plain + rest
}

fn read_plain(lines: &[Line]) -> Manuscript {
    let mut manuscript = Manuscript::default();
    let signs = signs(lines);
    let mut category = String::new();
    let mut skipped = 0;
    let mut rest = lines;
    for cut in best_cuts(&signs) {
        let Some((taken, after)) = rest.split_at_checked(cut.prompt + cut.options) else { break };
        let (prompt, options) = taken.split_at(cut.prompt);
        let Some(first) = prompt.first() else { break };
        if !options.is_empty() {
            let draft = question(prompt, options, &mut manuscript);
            manuscript.drafts.push(Draft { category: category.clone(), ..draft });
        } else if rest.len() == lines.len() && !has_question_mark(first.text) && unmarked(first.text).is_none() {
            manuscript.title = Some(squeeze(first.text));
        } else if is_heading(first.text) && !asks(first.text) && unmarked(first.text).is_none() && !after.is_empty() {
            category = squeeze(first.text);
            if !first.after_break && !manuscript.drafts.is_empty() {
                manuscript.warn(first.number, format!("{} was read as a heading.", quoted(first.text)), LAYOUT);
            }
        } else {
            skipped += 1;
            let message = format!("{} is not part of a whole question.", quoted(first.text));
            manuscript.drafts.push(Draft::left_out(crate::formats::first::error(first.number, message, LAYOUT)));
        }
        if manuscript.is_overfull() {
            break;
        }
        rest = after;
    }
    bullets::strip(&mut manuscript.drafts);
    habits::take(&mut manuscript);
    if !signs.iter().any(|line| line.starred) && !is_regular(&manuscript.drafts, skipped) {
        return Manuscript::default();
    }
    drop_leading_numbers(&mut manuscript);
    strip_question_numbers(&mut manuscript.drafts);
    manuscript
}

/// Without a single mark, only a very regular file is a quiz rather than prose.
fn is_regular(drafts: &[Draft], skipped: usize) -> bool {
    let half_ask = drafts.iter().filter(|draft| asks(&draft.prompt)).count() * 2 >= drafts.len();
    // Among questions, "A young swan is called a" is one too, if mere phrases follow it.
    let is_completed = |draft: &Draft| half_ask && draft.options.iter().all(|option| is_heading(option));
    let is_question =
        |draft: &Draft| (asks(&draft.prompt) || is_completed(draft)) && (2..=6).contains(&draft.options.len());
    (skipped + drafts.iter().filter(|draft| !is_question(draft)).count()) * 3 <= drafts.len()
}

fn question(prompt: &[Line], options: &[Line], manuscript: &mut Manuscript) -> Draft {
    let mut draft = Draft {
        prompt: unwrap_lines(prompt),
        options: options.iter().map(|line| squeeze(line.text)).collect(),
        option_lines: options.iter().map(|line| line.number).collect(),
        ..Draft::at(prompt.first().map_or(1, |line| line.number))
    };
    if prompt.len() > 1 {
        manuscript.warn(
            draft.line,
            format!("This question runs over {} lines, which were joined.", prompt.len()),
            LAYOUT,
        );
    }
    let mut asking = options.iter().filter(|line| has_question_mark(line.text));
    if let (Some(line), None) = (asking.next(), asking.next()) {
        manuscript.warn(
            line.number,
            format!("{} reads like a question, but was taken as an option.", quoted(line.text)),
            LAYOUT,
        );
    }
    draft.lift_statements();
    let options = options.get(options.len() - draft.options.len()..).unwrap_or_default();
    draft.take_marks();
    if draft.key == Key::Missing {
        draft.take_stressed(&options.iter().map(|line| line.stressed).collect::<Vec<_>>(), &mut manuscript.problems);
    }
    draft.strip_option_labels();
    draft
}

fn signs(lines: &[Line]) -> Vec<Signs> {
    // Whichever indent the fewer lines have sets the prompts off.
    let indented = lines.iter().filter(|line| !line.indent.is_empty()).count();
    let stars = lines.iter().filter(|line| unmarked(line.text).is_some()).count();
    let indents_tell = indented.min(lines.len() - indented) * 10 >= stars.max(1) * 9 && stars > 1;
    let previous = [None].into_iter().chain(lines.iter().map(Some));
    let sign = |(index, (line, previous)): (usize, (&Line, Option<&Line>))| {
        let set_off = indents_tell && line.indent.is_empty() == (indented * 2 > lines.len());
        let states =
            matches!(lines.get(index + 1..index + 3), Some([one, other]) if is_true_and_false(&[one.text, other.text]));
        let asks = asks(line.text) || (states && ends_sentence(line.text));
        Signs {
            starred: unmarked(line.text).is_some() || (line.stressed && !asks && previous.is_some()),
            asks,
            question_mark: has_question_mark(line.text),
            opens: previous.is_none() || line.after_break || set_off || (asks && question_number(line.text).is_some()),
            heading: !asks && is_heading(line.text),
            continues: previous.is_some_and(|previous| starts_small(line.text) && !ends_sentence(previous.text)),
        }
    };
    lines.iter().zip(previous).enumerate().map(sign).collect()
}

fn best_cuts(signs: &[Signs]) -> Vec<Cut> {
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
        for prompt in 1..=3 {
            let Some(prompt_lines) = signs.get(start..start + prompt) else { break };
            let Some(mut score) = prompt_score(prompt_lines, prompts_show) else { break };
            let mut stars = 0;
            for (options, option) in (1..=MOST_OPTIONS + 2).zip(signs.iter().skip(start + prompt)) {
                stars += usize::from(option.starred);
                score += PROMPT_AS_OPTION * i32::from(option.question_mark && !option.starred);
                score += PROMPT_AS_OPTION / 2 * i32::from(option.opens && options > 1);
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
