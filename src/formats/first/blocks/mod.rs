//! Blocks: a title, then the same few lines for each question.
//!
//! ```text
//! Night Sky
//! Neighbours
//! Which planet is closest to the Sun?
//! Venus
//! Mercury
//! Mars
//! Earth
//! 2
//! It circles the Sun in 88 days.
//! ```
//!
//! Counting eight lines at a time would let one slip shift every later question. So `layout` first finds each run of
//! options and its answer, and `between` then shares out the lines that lie between two runs.
//! Forgives: no title, category or explanation; a line of points; labelled options; wrapped and glued lines.

mod answer_first;
mod between;
mod layout;
mod slashes;

use between::Between;
use layout::{Layout, Points, Run};

use super::draft::{Draft, Key, Manuscript};
use super::labels::{self, Alphabet, bullets, option_label, question_number, serials};
use super::meaning::Meaning;
use super::records::{Role, Roles};
use super::text::{Line, is_number, quoted, squeeze, trim};

const EIGHT_LINES: &str =
    "A question has eight lines: category, question, four answers, the right answer, an explanation.";

pub fn read(lines: &[Line]) -> Manuscript {
    let mut manuscript = classroom(lines).or_else(|| answer_first::read(lines)).unwrap_or_else(|| forgiving(lines));
    drop_leading_numbers(&mut manuscript);
    strip_option_labels(&mut manuscript.drafts);
    bullets::strip(&mut manuscript.drafts);
    drop_line_names(&mut manuscript.drafts, Role::Category, |draft| &mut draft.category);
    drop_line_names(&mut manuscript.drafts, Role::Explanation, |draft| &mut draft.explanation);
    strip_question_numbers(&mut manuscript.drafts);
    slashes::break_lines(&mut manuscript);
    manuscript
}

/// "A-Team" and "B-Movie" may be names, but not where most of the file's options have labels.
fn strip_option_labels(drafts: &mut [Draft]) {
    let is_labelled = |draft: &&Draft| draft.options.iter().all(|option| option_label(option).is_some());
    let has_labels = drafts.iter().filter(is_labelled).count() * 2 > drafts.len();
    for draft in drafts {
        if has_labels && draft.options.iter().all(|option| option.get(1..2) == Some("-")) {
            let mut spaced: Vec<String> = draft.options.iter().map(|option| option.replacen('-', "- ", 1)).collect();
            if labels::strip_option_labels(&mut spaced) == Some(Alphabet::Latin) {
                draft.options = spaced;
                continue;
            }
        }
        draft.strip_option_labels();
    }
}

/// A number before every list of words is their count, or the question's points, and no option.
pub fn drop_leading_numbers(manuscript: &mut Manuscript) {
    let read = || manuscript.drafts.iter().filter(|draft| !draft.options.is_empty());
    let leads = |draft: &Draft| {
        let is_marked = draft.key == Key::Option(0);
        draft.options.len() > 2 && draft.options.first().is_some_and(|first| is_number(first)) && !is_marked
    };
    let is_alone = |draft: &&Draft| draft.options.iter().filter(|option| is_number(option)).count() == 1;
    if read().count() > 2 && read().all(leads) && read().filter(is_alone).count() * 2 > read().count() {
        let message = "A number stands before each question's options. It was taken for points, and skipped.";
        manuscript.warn(None, message, "The game doesn't use points, so those lines can go.");
        for draft in manuscript.drafts.iter_mut().filter(|draft| !draft.options.is_empty()) {
            draft.options.remove(0);
            if let Key::Option(marked) = &mut draft.key {
                *marked -= 1;
            }
        }
    }
}

/// "Category: Moons" and "Explanation: …" in their own places, where most of the file's lines have such a name.
fn drop_line_names(drafts: &mut [Draft], role: Role, part: fn(&mut Draft) -> &mut String) {
    let mut roles = Roles::default();
    let mut bare = |text: &str| {
        let (name, value) = text.split_once(':')?;
        (roles.of(name) == Some(role)).then(|| trim(value).to_owned())
    };
    let values: Vec<Option<String>> = drafts.iter_mut().map(|draft| bare(part(draft))).collect();
    if values.iter().flatten().count() * 2 > drafts.len() {
        for (draft, value) in drafts.iter_mut().zip(values) {
            value.into_iter().for_each(|value| *part(draft) = value);
        }
    }
}

/// A file in exactly the classroom layout is read by position, where a blank line is an empty category or explanation.
fn classroom(lines: &[Line]) -> Option<Manuscript> {
    let (title, rest) = lines.split_first()?;
    let slot = |line: &Line| line.number - title.number - 1;
    let mut manuscript = Manuscript { title: Some(squeeze(title.text)), ..Manuscript::default() };
    for block in rest.chunk_by(|one, next| slot(one) / 8 == slot(next) / 8) {
        let line = |place: u32| block.iter().find(|line| slot(line) % 8 == place);
        let text = |place: u32| line(place).map(|line| squeeze(line.text));
        let (prompt, answer) = (line(1)?, line(6)?);
        let options: Vec<String> = (2..6).map(text).collect::<Option<_>>()?;
        // A prompt among the options means that two slips have cancelled out.
        if !layout::is_answer(answer.text, &options) || layout::asking_options(&options) > 0 {
            return None;
        }
        manuscript.drafts.push(Draft {
            category: text(0).unwrap_or_default(),
            prompt: squeeze(prompt.text),
            options,
            key: Key::written(answer.text, answer.number),
            explanation: text(7).unwrap_or_default(),
            ..Draft::at(prompt.number)
        });
    }
    // Bare numbers in these places are points, or the real answers.
    let drafts = &manuscript.drafts;
    let numbers = drafts.iter().filter(|draft| is_number(&draft.explanation) || is_number(&draft.category)).count();
    (numbers * 2 < drafts.len()).then_some(manuscript)
}

fn forgiving(lines: &[Line]) -> Manuscript {
    let (layout, runs) = layout::find(lines);
    let mut manuscript = Manuscript::default();
    let Some(last) = runs.last() else { return manuscript };
    let text_between = |start: usize, end: usize| -> Vec<Line> {
        let is_points = |line: &Line| layout.points == Points::Elsewhere && is_number(line.text);
        lines.get(start..end).unwrap_or_default().iter().filter(|line| !is_points(line)).copied().collect()
    };
    let tail = text_between(last.answer + 1, lines.len());
    let between = Between::new(layout.between, !tail.is_empty());
    // Where the number of options often varies, that is the author's way and not a slip.
    let odd_runs = runs.iter().filter(|run| run.options != layout.options).count();
    let counts_vary = odd_runs >= 3 && odd_runs * 4 >= runs.len();
    let mut start = 0;
    for run in &runs {
        let mut draft = between.share_out(&text_between(start, run.start), &mut manuscript);
        draft.options = run.option_lines(lines).iter().map(|line| squeeze(line.text)).collect();
        if let Some(answer) = lines.get(run.answer) {
            // Here "2. Why?" is more likely the next prompt than option 2 with a remark.
            draft.key = match Meaning::of(answer.text, &draft.options, Alphabet::Latin) {
                Meaning { stray_words: true, .. } => Key::LeftOut(crate::formats::first::error(
                    answer.number,
                    format!("{} is not an answer.", quoted(answer.text)),
                    EIGHT_LINES,
                )),
                _ => Key::written(answer.text, answer.number),
            };
        }
        if run.options != layout.options && !counts_vary {
            judge_option_count(&mut draft, layout.options, &mut manuscript);
        }
        manuscript.drafts.push(draft);
        start = run.answer + 1;
    }
    between.finish(&tail, &mut manuscript);
    warn_of_two_numbers(lines, layout, &runs, &mut manuscript);
    manuscript
}

/// With an option too few or too many, a number may no longer point where its author meant.
fn judge_option_count(draft: &mut Draft, usual: usize, manuscript: &mut Manuscript) {
    let is_pair = |pair: [&str; 2]| {
        draft.options.len() == 2 && pair.iter().all(|word| draft.options.iter().any(|o| o.eq_ignore_ascii_case(word)))
    };
    if is_pair(["true", "false"]) || is_pair(["yes", "no"]) {
        return;
    }
    let message =
        format!("{} has {} answers, where the others have {usual}.", quoted(&draft.prompt), draft.options.len());
    let hint = "Give it as many answers as the others, each on its own line, and check the right answer's number.";
    match super::answers::meaning(draft) {
        Some(Meaning { text: Some(_), number: None, label: None, .. }) => manuscript.warn(draft.line, message, hint),
        _ => draft.key = Key::LeftOut(crate::formats::first::error(draft.line, message, hint)),
    }
}

fn warn_of_two_numbers(lines: &[Line], layout: Layout, runs: &[Run], manuscript: &mut Manuscript) {
    let (step, which) = match layout.points {
        Points::None => return,
        Points::BeforeAnswer => (-1, "second"),
        Points::Elsewhere => (1, "first"),
    };
    let could_be_answer = |run: &&Run| {
        let other = run.answer.checked_add_signed(step).and_then(|index| lines.get(index));
        let options: Vec<&str> = run.option_lines(lines).iter().map(|line| line.text).collect();
        other.is_some_and(|line| Meaning::of(line.text, &options, Alphabet::Latin).number.is_some())
    };
    if runs.iter().filter(could_be_answer).count() * 2 > runs.len() {
        let line = runs.first().and_then(|run| lines.get(run.answer)).map(|line| line.number);
        let message = format!("Two lines of numbers could each be the answer. The {which} was taken, throughout.");
        manuscript.warn(line, message, "Check an answer or two. The game doesn't use points, so that line can go.");
    }
}

/// Only where all have one, or they count up, because "1984: who wrote it?" has none.
pub fn strip_question_numbers(drafts: &mut [Draft]) {
    let bare =
        |draft: &Draft| question_number(&draft.prompt).map(|(_, rest)| rest.to_owned()).filter(|rest| !rest.is_empty());
    let mut prompts = drafts.iter().filter(|draft| !draft.prompt.is_empty());
    if prompts.all(|draft| bare(draft).is_some()) {
        for draft in drafts {
            draft.prompt = bare(draft).unwrap_or_default();
        }
    } else if drafts.len() > 1 && drafts.iter().all(|draft| after_sign(&draft.prompt).is_some()) {
        for draft in drafts {
            draft.prompt = after_sign(&draft.prompt).unwrap_or_default().into();
        }
    } else {
        serials::strip(drafts.iter_mut().map(|draft| &mut draft.prompt));
    }
}

/// Some testing programs start each prompt with a sign in place of a number.
fn after_sign(prompt: &str) -> Option<&str> {
    prompt.strip_prefix(['#', '?']).map(str::trim_start).filter(|rest| rest.starts_with(char::is_uppercase))
}
