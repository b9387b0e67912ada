//! YAML, turned into the values that JSON gives, and then read as those are.
//!
//! ```text
//! - question: Which planet is closest to the Sun?
//!   options: [Venus, Mercury]
//!   answer: Mercury
//! ```
//!
//! Few authors know which text needs quotes there, so what YAML would quietly drop is kept or reported.

mod fault;
mod parser;

use std::collections::HashSet;

use fault::YamlSlip;
use parser::{Failure, parse};

use crate::episode::{MOST_QUESTIONS, Problem};
use crate::formats::document::Document;
use crate::formats::draft::{Draft, Grammar, Key, Manuscript};
use crate::formats::fault::{Fault, Refusal};
use crate::formats::records::tree;
use crate::formats::records::value::{MOST_VALUES, Value};
use crate::formats::text::count_line_ends;
use crate::formats::vocabulary::{Role, Roles, sides};

/// The parser holds all of a bracketed list before it gives any of it, at some hundred bytes for each item.
const MOST_COMMAS: usize = 200_000;

/// Labelled text such as "Question: …" is often valid YAML too, so only keys in small letters, or nested ones, count.
pub fn read(document: &Document) -> Manuscript {
    const TOP_LINES: usize = 400;
    // Pasted text has no-break spaces after its colons, and in its indents.
    let plain = document.text().contains('\u{a0}').then(|| document.text().replace('\u{a0}', " "));
    let whole = plain.as_deref().unwrap_or(document.text());
    let (text, above) = unfenced(whole);
    let keys: Vec<KeyLine> = text.lines().take(TOP_LINES).filter_map(KeyLine::of).collect();
    let mut roles = Roles::default();
    let mut names = |test: fn(&KeyLine) -> bool, wanted: &[Role]| {
        keys.iter().any(|key| test(key) && roles.of(key.name).is_some_and(|role| wanted.contains(&role)))
    };
    let is_json = text.trim_start().starts_with(['[', '{']);
    let has_cards = sides(keys.iter().filter(|key| key.column > 0).map(|key| key.name)).is_some();
    if is_json || !(has_cards || names(|key| key.column > 0 || key.is_small(), &[Role::Prompt, Role::Name])) {
        return Manuscript::default();
    }
    let has_siblings = keys
        .windows(2)
        .any(|pair| matches!(pair, [one, next] if one.opens_item && one.column == next.column && !next.opens_item));
    let is_evident = has_siblings && names(|key| key.column > 0 && key.is_small(), &[Role::Prompt]);
    let mut manuscript = questions(text, above, document).unwrap_or_else(Manuscript::refused);
    manuscript.unexplained_bytes += whole.len() - text.len();
    // "question: …" and "answer: …" at the margin are labelled text.
    let is_nested = has_cards || names(|key| key.column > 0, &[Role::Prompt]);
    let is_open = |draft: &Draft| is_nested && matches!(draft.key, Key::Written { .. } | Key::Typed(_) | Key::Match(_));
    let has_a_whole_question =
        manuscript.drafts.iter().any(|draft| (draft.options.len() > 1 || is_open(draft)) && !draft.prompt.is_empty());
    if is_evident || has_a_whole_question { manuscript } else { Manuscript::default() }
}

fn questions(text: &str, above: u32, document: &Document) -> Result<Manuscript, Problem> {
    if longest_bracketed(text) > MOST_COMMAS {
        return Err(YamlSlip::TooManyCommas.problem());
    }
    if is_plainly_overfull(text) {
        return Err(Refusal::TooManyQuestions.problem());
    }
    let (values, slips) = match parse(text, above, &mut { MOST_VALUES }) {
        Ok(values) => (values, Vec::new()),
        Err(Failure::Slip(problem)) => {
            Some(parse_each_item(text, above)?).filter(|(_, slips)| !slips.is_empty()).ok_or(problem)?
        }
        Err(Failure::Limit(problem)) => return Err(problem),
    };
    let mut manuscript = tree::read(values, &[], document);
    let left_out =
        |slip: Problem| Draft { line: slip.line.unwrap_or(1), key: Key::LeftOut(slip.into()), ..Draft::default() };
    manuscript.drafts.extend(slips.into_iter().map(left_out));
    manuscript.grammar = Grammar::Strict;
    warn_of_comments(text, above, &mut manuscript);
    Ok(manuscript)
}

/// A line such as "  - question: Why?".
struct KeyLine<'a> {
    name: &'a str,
    column: usize,
    opens_item: bool,
}

impl<'a> KeyLine<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let item = line.trim_start().strip_prefix("- ");
        let text = item.map_or(line, |item| item.trim_start_matches('{')).trim_start();
        let (name, value) = text.split_once(':')?;
        let is_key = name.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'))
            && (value.is_empty() || value.starts_with(' '));
        is_key.then_some(Self { name, column: line.len() - text.len(), opens_item: item.is_some() })
    }

    fn is_small(&self) -> bool {
        self.name.starts_with(char::is_lowercase)
    }
}

/// What a chat assistant's reply has in its fence, and how many lines stand before that.
fn unfenced(text: &str) -> (&str, u32) {
    let fenced = ["```yaml\n", "```yml\n"].iter().find_map(|fence| text.split_once(fence));
    match fenced.filter(|(before, _)| before.is_empty() || before.ends_with('\n')) {
        Some((before, inside)) if !inside.contains("\n```y") && !before.contains("?\n") => {
            (inside.split("\n```").next().unwrap_or(inside), count_line_ends(before) + 1)
        }
        _ => (text, 0),
    }
}

/// Counting the items that open with a prompt takes a fraction of the time that parsing them does.
fn is_plainly_overfull(text: &str) -> bool {
    let mut roles = Roles::default();
    let items = text.lines().filter_map(KeyLine::of).filter(|key| key.opens_item);
    items.filter(|key| roles.of(key.name) == Some(Role::Prompt)).nth(MOST_QUESTIONS).is_some()
}

/// The most commas and brackets between two lines that start with a dash, which no bracketed list can span.
fn longest_bracketed(text: &str) -> usize {
    let so_far = |count: &mut usize, line: &str| {
        let own = line.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count();
        *count = own + if line.trim_start().starts_with("- ") { 0 } else { *count };
        Some(*count)
    };
    text.lines().scan(0, so_far).max().unwrap_or(0)
}

/// YAML stops at its first slip. So that one costs only its own question, each is then parsed by itself.
fn parse_each_item(text: &str, mut above: u32) -> Result<(Vec<Value<'_>>, Vec<Problem>), Problem> {
    let starts = item_starts(text);
    if starts.len() > MOST_QUESTIONS {
        return Err(Refusal::TooManyQuestions.problem());
    }
    above += count_line_ends(starts.first().and_then(|&first| text.get(..first)).unwrap_or_default());
    let (mut values, mut slips, mut room) = (Vec::new(), Vec::new(), MOST_VALUES);
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    for item in starts.iter().zip(ends).filter_map(|(&start, end)| text.get(start..end)) {
        match parse(item, above, &mut room) {
            _ if dash_column(item).is_none() => slips.push(YamlSlip::NoDash.at(above + 1)),
            Ok(parsed) => values.extend(parsed),
            Err(Failure::Slip(problem)) => slips.push(problem),
            Err(Failure::Limit(problem)) => return Err(problem),
        }
        above += count_line_ends(item);
    }
    Ok((values, slips))
}

/// A question starts at its dash or, where that is lost, at a key that the one before it already has.
fn item_starts(text: &str) -> Vec<usize> {
    let mut roles = Roles::default();
    let keys = || text.lines().filter_map(KeyLine::of);
    let first = keys().find(|key| key.column > 0 && roles.of(key.name) == Some(Role::Prompt));
    let column = first.or_else(|| keys().find(|key| key.opens_item)).map_or(0, |key| key.column);
    let Some(dashes) = text.lines().filter_map(dash_column).filter(|&dash| dash < column).max() else {
        return Vec::new();
    };
    let (mut starts, mut seen, mut offset) = (Vec::new(), HashSet::new(), 0);
    for line in text.split_inclusive('\n') {
        let name = KeyLine::of(line.trim_end()).filter(|key| key.column == column).map(|key| key.name);
        let is_first = |name| starts.is_empty() && matches!(roles.of(name), Some(Role::Prompt | Role::Options));
        if dash_column(line) == Some(dashes)
            || name.is_some_and(|name| seen.contains(name))
            || name.is_some_and(is_first)
        {
            starts.push(offset);
            seen = HashSet::new();
        }
        seen.extend(name.filter(|_| !starts.is_empty()));
        offset += line.len();
    }
    starts
}

fn dash_column(line: &str) -> Option<usize> {
    let rest = line.trim_start_matches(' ').strip_prefix('-')?;
    rest.chars().next().is_none_or(char::is_whitespace).then(|| line.len() - rest.len() - 1)
}

/// In "question: Who was #1 in 1990?", YAML sees a comment.
fn warn_of_comments(text: &str, above: u32, manuscript: &mut Manuscript) {
    for (line, number) in text.lines().zip(above + 1..).filter(|(line, _)| line.contains('#')) {
        let Some((kept, comment)) = line.split_once(" #") else { continue };
        let value = kept.split_once(": ").map(|(_, value)| value).or_else(|| kept.trim_start().strip_prefix("- "));
        let is_unquoted = (value.is_some() || kept.ends_with([':', '-']))
            && !value.unwrap_or_default().trim_start().starts_with(['"', '\'', '[', '{']);
        let reads_on = comment.starts_with(char::is_alphanumeric) || comment.ends_with('?');
        if is_unquoted && reads_on && !kept.trim_start().starts_with('#') {
            manuscript.warn(number, &YamlSlip::Comment(format!("#{comment}")));
        }
    }
}
