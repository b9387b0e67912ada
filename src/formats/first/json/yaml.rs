//! YAML, turned into the values that JSON gives, and then read as those are.
//!
//! ```text
//! - question: Which planet is closest to the Sun?
//!   options: [Venus, Mercury]
//!   answer: Mercury
//! ```
//!
//! Few authors know which text needs quotes there, so what YAML would quietly drop is kept or reported.

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};

use super::parser::{MOST_LEVELS, MOST_VALUES, Program};
use crate::episode::{MOST_QUESTIONS, Problem};
use crate::formats::first::detect::too_many_questions;
use crate::formats::first::draft::{Draft, Manuscript};
use crate::formats::first::records::value::{Data, Entry, Value};
use crate::formats::first::records::vocabulary::role;
use crate::formats::first::records::{Role, Roles};
use crate::formats::first::table::MOST_COLUMNS;
use crate::formats::first::text::quoted;

const USE_QUOTES: &str =
    "Check the indent, and put quotes around text that has “: ” or “ #” in it or starts with a sign.";
/// The numbers that could be an option's position. Any other is only text.
const POSITIONS: [&str; 11] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
/// The parser holds all of a bracketed list before it gives any of it, at some hundred bytes for each item.
const MOST_COMMAS: usize = 200_000;

/// Labelled text such as "Question: …" is often valid YAML too, so only keys in small letters, or nested ones, count.
pub fn recognises(sample: &str) -> bool {
    let sample = unfenced(sample).0;
    let mut roles = Roles::default();
    let keys: Vec<KeyLine> = sample.lines().filter_map(KeyLine::of).collect();
    let mut named = |test: fn(&KeyLine) -> bool, wanted: &[Role]| {
        keys.iter().any(|key| test(key) && roles.of(key.name).is_some_and(|role| wanted.contains(&role)))
    };
    let has_siblings = keys
        .windows(2)
        .any(|pair| matches!(pair, [one, next] if one.opens_item && one.column == next.column && !next.opens_item));
    let is_evident = has_siblings && named(|key| key.column > 0 && key.is_small(), &[Role::Prompt]);
    is_evident
        || (named(|key| key.column > 0 || key.is_small(), &[Role::Prompt, Role::Name])
            && super::has_a_whole_question(&read(sample)))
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
            (inside.split("\n```").next().unwrap_or(inside), line_count(before) + 1)
        }
        _ => (text, 0),
    }
}

fn line_count(text: &str) -> u32 {
    text.bytes().map(|byte| u32::from(byte == b'\n')).sum()
}

pub fn read(text: &str) -> Manuscript {
    let (text, above) = unfenced(text);
    if longest_bracketed(text) > MOST_COMMAS {
        return Manuscript::refused(too_large("This YAML holds more than 200,000 commas and brackets in one item."));
    }
    if is_plainly_overfull(text) {
        return Manuscript::refused(too_many_questions());
    }
    let mut room = MOST_VALUES;
    let (values, faults) = match parse(text, above, &mut room) {
        Ok(values) => (values, Vec::new()),
        Err(Fault::Slip(problem)) => match parse_each_item(text, above) {
            Ok((values, faults)) if !faults.is_empty() => (values, faults),
            Ok(_) => return Manuscript::refused(problem),
            Err(problem) => return Manuscript::refused(problem),
        },
        Err(Fault::Limit(problem)) => return Manuscript::refused(problem),
    };
    let mut manuscript = super::read_values(Program { values, names: Vec::new() });
    manuscript.drafts.extend(faults.into_iter().map(Draft::left_out));
    warn_of_comments(text, above, &mut manuscript);
    manuscript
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
    let mut roles = Roles::default();
    let mut names_prompt = |key: &KeyLine| key.column > 0 && roles.of(key.name) == Some(Role::Prompt);
    let keys = || text.lines().filter_map(KeyLine::of);
    let Some(column) =
        keys().find(|key| names_prompt(key)).or_else(|| keys().find(|key| key.opens_item)).map(|key| key.column)
    else {
        return Ok(Default::default());
    };
    let mut starts = Vec::new();
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        starts
            .extend(KeyLine::of(line.trim_end()).filter(|key| key.opens_item && key.column == column).map(|_| offset));
        offset += line.len();
    }
    if starts.len() > MOST_QUESTIONS {
        return Err(too_many_questions());
    }
    above += line_count(starts.first().and_then(|&first| text.get(..first)).unwrap_or_default());
    let (mut values, mut faults, mut room) = (Vec::new(), Vec::new(), MOST_VALUES);
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    for item in starts.iter().zip(ends).filter_map(|(&start, end)| text.get(start..end)) {
        match parse(item, above, &mut room) {
            Ok(parsed) => values.extend(parsed),
            Err(Fault::Slip(problem)) => faults.push(problem),
            Err(Fault::Limit(problem)) => return Err(problem),
        }
        above += line_count(item);
    }
    Ok((values, faults))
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
            let message = format!("{} is a comment in YAML, and was skipped.", quoted(&format!("#{comment}")));
            manuscript.warn(number, message, USE_QUOTES);
        }
    }
}

enum Fault {
    Slip(Problem),
    Limit(Problem),
}

fn slip(line: u32, why: &str) -> Fault {
    Fault::Slip(crate::formats::first::error(line, format!("The YAML is broken here: {why}."), USE_QUOTES))
}

fn too_large(message: &str) -> Problem {
    crate::formats::first::error(None, message, "Split it into smaller files.")
}

/// One value for each document. `above` lines stand before the text, and `room` is how many more values there may be.
fn parse<'a>(text: &'a str, above: u32, room: &mut u32) -> Result<Vec<Value<'a>>, Fault> {
    let mut builder = Builder { parser: Parser::new_from_str(text), above, room };
    std::iter::from_fn(|| builder.value(1).transpose()).collect()
}

struct Builder<'a, 'room> {
    parser: Parser<'a, StrInput<'a>>,
    above: u32,
    room: &'room mut u32,
}

impl<'a> Builder<'a, '_> {
    fn line(&self, line: usize) -> u32 {
        self.above.saturating_add(u32::try_from(line).unwrap_or(u32::MAX))
    }

    /// The next event that is or ends a value.
    fn event(&mut self) -> Result<(Event<'a>, u32), Fault> {
        loop {
            match self.parser.next() {
                Some(Ok((Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _))) => {}
                Some(Ok((event, span))) => return Ok((event, self.line(span.start.line()))),
                Some(Err(error)) => return Err(slip(self.line(error.marker().line()), error.info())),
                None => return Ok((Event::StreamEnd, self.above)),
            }
        }
    }

    /// `None` at the end of a list, a mapping or the text.
    fn value(&mut self, depth: usize) -> Result<Option<Value<'a>>, Fault> {
        let (event, line) = self.event()?;
        *self.room = self
            .room
            .checked_sub(1)
            .ok_or_else(|| Fault::Limit(too_large("This YAML holds more than 3,000,000 values.")))?;
        let data = match event {
            Event::SequenceStart(..) | Event::MappingStart(..) if depth > MOST_LEVELS => {
                return Err(Fault::Limit(crate::formats::first::error(
                    line,
                    "This YAML is nested more than 64 levels deep.",
                    "Flatten it.",
                )));
            }
            Event::SequenceStart(..) => Data::List(self.list(depth)?),
            Event::MappingStart(..) => Data::Object(self.mapping(depth)?),
            Event::Scalar(text, style, 0, None) => scalar(&text, style),
            Event::Scalar(text, _, 0, Some(tag)) if tag.is_yaml_core_schema() => Data::Text(text),
            Event::Scalar(..) | Event::Alias(_) => return Err(slip(line, "anchors, aliases and tags aren't read")),
            _ => return Ok(None),
        };
        Ok(Some(Value { line, data }))
    }

    fn list(&mut self, depth: usize) -> Result<Vec<Value<'a>>, Fault> {
        let mut items: Vec<Value> =
            std::iter::from_fn(|| self.value(depth + 1).transpose()).collect::<Result<_, _>>()?;
        // Among plain texts, "- Alien: Covenant" is one more, though YAML sees a name and its value.
        if items.iter().any(|item| item.text().is_some()) {
            for item in &mut items {
                if let Some([(name, value)]) = item.entries()
                    && let Some(text) = value.text()
                {
                    item.data = Data::Text(format!("{name}: {text}").into());
                }
            }
        }
        items.shrink_to_fit();
        Ok(items)
    }

    fn mapping(&mut self, depth: usize) -> Result<Vec<Entry<'a>>, Fault> {
        let mut entries: Vec<Entry> = Vec::new();
        while let Some(key) = self.value(depth + 1)? {
            let name = key.text().ok_or_else(|| slip(key.line, "a name was expected"))?;
            // A missing dash would otherwise fold a question into the one before.
            if entries.iter().take(MOST_COLUMNS).any(|(earlier, _)| earlier == name) {
                return Err(slip(key.line, &format!("{} is given twice", quoted(name))));
            }
            let mut value = self.value(depth + 1)?.ok_or_else(|| slip(key.line, "a value was expected"))?;
            value.line = key.line;
            // As an option or an answer, "null" is the word itself.
            if value.text() == Some("null")
                && matches!(role(name), Some(Role::Explanation | Role::Category | Role::Picture))
            {
                value.data = Data::Null;
            }
            entries.push((name.to_owned().into(), value));
        }
        entries.shrink_to_fit();
        Ok(entries)
    }
}

fn scalar(text: &str, style: ScalarStyle) -> Data<'static> {
    // The parser's own strings have room for over a hundred bytes more than they hold, so they aren't kept.
    let copy = || Data::Text(text.to_owned().into());
    match text {
        _ if style != ScalarStyle::Plain => copy(),
        "" | "~" => Data::Null,
        "true" | "True" | "TRUE" => Data::Bool(true),
        "false" | "False" | "FALSE" => Data::Bool(false),
        word => POSITIONS.into_iter().find(|&position| position == word).map_or_else(copy, Data::Number),
    }
}
