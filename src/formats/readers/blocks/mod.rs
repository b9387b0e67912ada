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

mod between;
mod layout;
mod repeating;
mod slashes;

use between::Between;
use layout::{Layout, Points, Run};

use crate::formats::document::{Document, Line};
use crate::formats::draft::{Choice, Draft, Grammar, Key, Manuscript};
use crate::formats::fault::{LeftOut, Repair};
use crate::formats::habits::is_marked;
use crate::formats::label::Labelled;
use crate::formats::meaning::Meaning;
use crate::formats::text::{is_number, squeeze, trim};
use crate::formats::vocabulary::{Role, Roles};

pub fn read(document: &Document) -> Manuscript {
    let lines = document.lines();
    // Blank lines are empty fields, or else mere spacing.
    let closed_up = |line: &Line| lines.partition_point(|above| above.number < line.number);
    let strict = classroom(&lines, |line| line.number as usize)
        .or_else(|| classroom(&lines, closed_up).filter(|_| lines.len() % 8 == 1))
        .or_else(|| repeating::answer_first(&lines))
        .or_else(|| repeating::counted(&lines));
    let mut manuscript = strict.unwrap_or_else(|| forgiving(&lines));
    drop_line_names(&mut manuscript.drafts, Role::Prompt, |draft| &mut draft.prompt);
    drop_line_names(&mut manuscript.drafts, Role::Category, |draft| &mut draft.category);
    drop_line_names(&mut manuscript.drafts, Role::Explanation, |draft| &mut draft.explanation);
    slashes::break_lines(&mut manuscript);
    manuscript
}

/// "Category: Moons" and "Explanation: …" in their own places, where most of the file's lines have such a name.
fn drop_line_names(drafts: &mut [Draft], role: Role, part: fn(&mut Draft) -> &mut String) {
    let mut roles = Roles::default();
    let mut bare = |text: &str| {
        let (name, value) = text.split_once(':')?;
        (roles.of(name) == Some(role)).then(|| trim(value).to_owned())
    };
    let values: Vec<Option<String>> = drafts.iter_mut().map(|draft| bare(part(draft))).collect();
    if values.iter().flatten().count() * 2 > drafts.len().max(2) {
        for (draft, value) in drafts.iter_mut().zip(values) {
            value.into_iter().for_each(|value| *part(draft) = value);
        }
    }
}

/// A file in exactly the classroom layout is read by position, where a blank line is an empty category or explanation.
fn classroom(lines: &[Line], place: impl Fn(&Line) -> usize) -> Option<Manuscript> {
    let (title, rest) = lines.split_first()?;
    let slot = |line: &Line| place(line) - place(title) - 1;
    let mut manuscript = Manuscript::default();
    manuscript.title = Some(squeeze(title.text));
    for block in rest.chunk_by(|one, next| slot(one) / 8 == slot(next) / 8) {
        let line = |place: usize| block.iter().find(|line| slot(line) % 8 == place);
        let text = |place: usize| line(place).map(|line| squeeze(line.text));
        let (prompt, answer) = (line(1)?, line(6)?);
        let options: Vec<&str> = (2..6).map(|place| Some(line(place)?.text)).collect::<Option<_>>()?;
        // A prompt among the options means that two slips have cancelled out.
        if !layout::is_answer(answer.text, &options) || layout::asking_options(&options) > 0 {
            return None;
        }
        manuscript.drafts.push(Draft {
            category: text(0).unwrap_or_default(),
            prompt: squeeze(prompt.text),
            options: options.into_iter().map(|text| Choice::new(squeeze(text))).collect(),
            key: Key::written(answer.text, answer.number),
            explanation: text(7).unwrap_or_default(),
            ..Draft::at(prompt.number)
        });
    }
    // Bare numbers in these places are points, or the real answers.
    let drafts = &manuscript.drafts;
    let numbers = drafts.iter().filter(|draft| is_number(&draft.explanation) || is_number(&draft.category)).count();
    // Starred numbers below a title can fall into the same places.
    let may_be_starred = drafts
        .iter()
        .all(|draft| draft.explanation.is_empty() && draft.category.is_empty() && draft.texts().any(is_marked));
    let has_label =
        |text: &str| Labelled::punctuated(text).is_some_and(|label| label.token.starts_with(char::is_alphabetic));
    let is_labelled =
        |draft: &Draft| (has_label(&draft.prompt) || has_label(&draft.explanation)) && draft.texts().any(has_label);
    let may_be_labelled =
        drafts.iter().any(|draft| is_labelled(draft) || draft.texts().any(|text| text.contains("? ")));
    let fits = numbers * 2 < drafts.len();
    manuscript.grammar = if may_be_starred || may_be_labelled { Grammar::Loose } else { Grammar::Strict };
    fits.then_some(manuscript)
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
        draft.options = run.option_lines(lines).iter().map(|line| Choice::new(squeeze(line.text))).collect();
        if let Some(answer) = lines.get(run.answer) {
            // Here "2. Why?" is more likely the next prompt than option 2 with a remark.
            let is_stray = Meaning::of(answer.text, &draft.options).stray_words;
            draft.key = if is_stray {
                Key::left_out(&LeftOut::AnswerIsNoOption(answer.text.into()), answer.number)
            } else {
                Key::written(answer.text, answer.number)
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
        draft.options.len() == 2 && pair.iter().all(|word| draft.texts().any(|text| text.eq_ignore_ascii_case(word)))
    };
    if is_pair(["true", "false"]) || is_pair(["yes", "no"]) {
        return;
    }
    let found = draft.options.len();
    match Meaning::of_key(draft) {
        Some(Meaning { text: Some(_), number: None, label: None, .. }) => {
            manuscript.warn(draft.line, &Repair::OptionCount { found, usual })
        }
        _ => {
            draft.key = Key::left_out(&LeftOut::OptionCount { prompt: draft.prompt.clone(), found, usual }, draft.line)
        }
    }
}

fn warn_of_two_numbers(lines: &[Line], layout: Layout, runs: &[Run], manuscript: &mut Manuscript) {
    let (step, repair) = match layout.points {
        Points::None => return,
        Points::BeforeAnswer => (-1, Repair::SecondOfTwoNumbers),
        Points::Elsewhere => (1, Repair::FirstOfTwoNumbers),
    };
    let could_be_answer = |run: &&Run| {
        let other = run.answer.checked_add_signed(step).and_then(|index| lines.get(index));
        let options: Vec<&str> = run.option_lines(lines).iter().map(|line| line.text).collect();
        other.is_some_and(|line| Meaning::of(line.text, &options).number.is_some())
    };
    if runs.iter().filter(could_be_answer).count() * 2 > runs.len() {
        let line = runs.first().and_then(|run| lines.get(run.answer)).map(|line| line.number);
        manuscript.warn(line, &repair);
    }
}
