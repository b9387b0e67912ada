//! JSON as people leave it, with the line of every value.
//!
//! Forgives: comments, trailing and missing commas, bare keys, single quotes, Python's `True` and `None`, one value a
//! line, and `const questions = …;` around it. A broken item in a list is skipped, and the rest is kept.
//! The JSON crates either keep no lines or stop at the first slip, which is why this is our own.

use std::borrow::Cow;

use crate::episode::Problem;
use crate::formats::first::records::Role;
use crate::formats::first::records::value::{Data, Entry, Value};
use crate::formats::first::records::vocabulary::role;

pub const MOST_LEVELS: usize = 64;
/// Thirty for each of the most questions that an episode can have. More would only fill the memory.
pub const MOST_VALUES: u32 = 3_000_000;
const TOO_DEEP: &str = "This JSON is nested more than 64 levels deep.";
const TOO_MANY: &str = "This JSON holds more than 3,000,000 values.";
pub const CUT_SHORT: &str = "the file ends in the middle of it";

struct Fault {
    line: u32,
    why: &'static str,
}

fn is_limit(why: &str) -> bool {
    why == TOO_DEEP || why == TOO_MANY
}

pub fn broken(line: u32, why: &str) -> Problem {
    let hint = "Look on that line and the one before for a missing quote, comma or bracket.";
    crate::formats::first::error(line, format!("The JSON is broken here: {why}."), hint)
}

/// Every value at the top of the text: one, or one a line.
pub fn parse(text: &str) -> Result<Vec<Value<'_>>, Problem> {
    Ok(parse_program(text)?.values)
}

#[derive(Default)]
pub struct Program<'a> {
    pub values: Vec<Value<'a>>,
    /// The name that each value is given, if any, with the value's position.
    pub names: Vec<(&'a str, usize)>,
}

pub fn parse_program(text: &str) -> Result<Program<'_>, Problem> {
    let mut parser = Parser { rest: text, line: 1, values: 0 };
    let mut program = Program::default();
    while parser.reach_value() {
        let start = parser.rest;
        let name = text.get(..text.len() - start.len()).and_then(assigned_name);
        let parsed = parser.item(1);
        let read = start.get(..start.len() - parser.rest.len()).unwrap_or_default();
        let value = match parsed {
            Ok(value) => value,
            Err(Fault { line, why: TOO_DEEP }) => {
                return Err(crate::formats::first::error(line, TOO_DEEP, "Flatten it."));
            }
            Err(Fault { why: TOO_MANY, .. }) => {
                return Err(crate::formats::first::error(None, TOO_MANY, "Split it into smaller files."));
            }
            Err(_) if name.is_some_and(|name| is_code(name, read)) => {
                parser.skip_line();
                continue;
            }
            Err(Fault { line, why }) => {
                parser.rest = "";
                Value { line, data: Data::Broken(why) }
            }
        };
        program.names.extend(name.map(|name| (name, program.values.len())));
        program.values.push(value);
    }
    Ok(program)
}

/// Whether an assignment that broke off after `read` is the program's own, and no part of the quiz:
/// `pair = [left, right]` has no text in it so far, and `line = ("Score:", score)` is in round brackets.
fn is_code(name: &str, read: &str) -> bool {
    let is_part_of_quiz = matches!(role(name), Some(Role::Prompt | Role::Options | Role::Answer | Role::Right));
    !read.contains(['"', '\'', ':']) || (read.starts_with('(') && !is_part_of_quiz)
}

/// The name in `const name: Type =`, if that is how the text ends.
fn assigned_name(before: &str) -> Option<&str> {
    const LONGEST_DECLARATION: usize = 200;
    let before = before.trim_end().strip_suffix('=')?;
    let near = before.get(before.ceil_char_boundary(before.len().saturating_sub(LONGEST_DECLARATION))..)?;
    let declared = near.rsplit(['\n', ';']).next()?.split(':').next()?;
    declared.trim_end().rsplit([' ', '\t', '.']).next()
}

/// Whether the text opens as JSON does, or as a program that only names some JSON.
pub fn opens_as_json(text: &str) -> bool {
    let mut parser = Parser { rest: text, line: 1, values: 0 };
    parser.skip_space();
    if parser.rest.starts_with("```") {
        parser.skip_line();
        parser.skip_space();
    }
    let preamble = parser.rest.split(['[', '{']).next().unwrap_or_default();
    let declares = preamble.len() < 200 && (preamble.trim_end().ends_with('=') || preamble.trim() == "export default");
    if !preamble.is_empty() && (!declares || preamble.contains('?')) {
        return false;
    }
    parser.advance(preamble.len());
    let opener = parser.peek();
    parser.advance(1);
    parser.skip_space();
    match (opener, parser.peek()) {
        (Some(b'['), Some(b'{' | b'[' | b'(' | b'"' | b'\'') | None) | (Some(b'{'), Some(b'"' | b'\'') | None) => true,
        (Some(b'['), Some(b']')) | (Some(b'{'), Some(b'}')) => parser.rest.trim_end().len() <= 2,
        (Some(b'{'), _) => !parser.word().is_empty() && parser.rest.trim_start().starts_with(':'),
        _ => false,
    }
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    rest: &'a str,
    line: u32,
    values: u32,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Option<u8> {
        self.rest.bytes().next()
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.ceil_char_boundary(bytes));
        self.line += taken.bytes().map(|byte| u32::from(byte == b'\n')).sum::<u32>();
        self.rest = rest;
        taken
    }

    fn eat(&mut self, byte: u8) -> bool {
        self.skip_space();
        self.peek() == Some(byte) && !self.advance(1).is_empty()
    }

    fn fault<T>(&self, why: &'static str) -> Result<T, Fault> {
        Err(Fault { line: self.line, why: if self.rest.is_empty() { CUT_SHORT } else { why } })
    }

    fn skip_line(&mut self) {
        self.advance(self.rest.find('\n').unwrap_or(self.rest.len()));
    }

    fn skip_space(&mut self) {
        loop {
            self.advance(self.rest.len() - self.rest.trim_start().len());
            match self.peek() {
                Some(b'#') => self.skip_line(),
                Some(b'/') if self.rest.starts_with("//") => self.skip_line(),
                Some(b'/') if self.rest.starts_with("/*") => {
                    self.advance(self.rest.find("*/").map_or(self.rest.len(), |end| end + 2));
                }
                _ => return,
            }
        }
    }

    /// Moves to the next list or object that starts a line or follows `=`. Program text around them is passed over.
    fn reach_value(&mut self) -> bool {
        loop {
            while self.eat(b',') || self.eat(b';') {}
            let stop = self.rest.find(['[', '{', '(', '\n']).unwrap_or(self.rest.len());
            let before = self.advance(stop).trim_end();
            let is_type = self.rest.starts_with("[]") && !before.is_empty();
            match self.peek() {
                None => return false,
                Some(b'[' | b'{') if before.is_empty() || before.ends_with('=') || before == "export default" => {
                    return true;
                }
                Some(b'(') if before.ends_with('=') && self.opens_tuple() => return true,
                _ if is_type => self.advance(2),
                Some(b'\n') => self.advance(1),
                _ => self.advance(self.rest.find('\n').unwrap_or(self.rest.len())),
            };
        }
    }

    /// Whether the bracket here holds texts or lists, rather than a sum or a function's arguments.
    fn opens_tuple(mut self) -> bool {
        self.advance(1);
        self.skip_space();
        matches!(self.peek(), Some(b'"' | b'\'' | b'(' | b'[' | b'{'))
    }

    /// Java and C write a list in braces: `{"Venus", "Mars"}`.
    fn opens_braced_list(mut self) -> bool {
        self.advance(1);
        self.eat(b'{') || (self.key().is_ok() && (self.eat(b',') || self.eat(b'}')))
    }

    /// An item of a list. If it is a broken object, reading goes on at the next one.
    fn item(&mut self, depth: usize) -> Result<Value<'a>, Fault> {
        let start = *self;
        match self.value(depth) {
            Err(Fault { line, why }) if !is_limit(why) && start.peek() == Some(b'{') => {
                let next = if why == CUT_SHORT { None } else { start.next_sibling(self.rest.len()) };
                *self = Self { values: self.values, ..next.ok_or(Fault { line, why })? };
                Ok(Value { line, data: Data::Broken(why) })
            }
            other => other,
        }
    }

    /// The next object that opens with the same key as this one, from the fault's line on.
    fn next_sibling(mut self, left_at_fault: usize) -> Option<Self> {
        let first_key = |mut parser: Self| {
            parser.advance(1);
            parser.skip_space();
            parser.key().ok()
        };
        let key = first_key(self)?;
        self.advance((self.rest.len() - left_at_fault).max(1));
        loop {
            self.advance(self.rest.find('{')?);
            let opening = Self { rest: self.rest.get(..self.rest.floor_char_boundary(200))?, ..self };
            if first_key(opening).as_ref() == Some(&key) {
                return Some(self);
            }
            self.advance(1);
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value<'a>, Fault> {
        self.skip_space();
        let line = self.line;
        self.values += 1;
        let data = match self.peek() {
            _ if self.values > MOST_VALUES => return Err(Fault { line, why: TOO_MANY }),
            Some(b'[' | b'(' | b'{') if depth > MOST_LEVELS => return self.fault(TOO_DEEP),
            Some(b'[') => Data::List(self.list(b']', depth)?),
            Some(b'(') => Data::List(self.list(b')', depth)?),
            Some(b'{') if self.opens_braced_list() => Data::List(self.list(b'}', depth)?),
            Some(b'{') => Data::Object(self.object(depth)?),
            Some(b'"' | b'\'' | b'`') => Data::Text(self.string()?),
            _ => match self.word() {
                "true" | "True" => Data::Bool(true),
                "false" | "False" => Data::Bool(false),
                "null" | "None" | "undefined" | "NaN" => Data::Null,
                word if word.parse::<f64>().is_ok() => Data::Number(word),
                // A class's name: `Question("Why?", …)` is the list of its arguments.
                "new" if self.rest.starts_with(' ') && depth <= MOST_LEVELS => return self.value(depth + 1),
                word if word.starts_with(char::is_uppercase) && self.peek() == Some(b'(') => return self.value(depth),
                _ => return self.fault("a value was expected, and text needs quotes"),
            },
        };
        Ok(Value { line, data })
    }

    fn list(&mut self, closer: u8, depth: usize) -> Result<Vec<Value<'a>>, Fault> {
        self.advance(1);
        let mut items: Vec<Value> = Vec::new();
        while !self.eat(closer) {
            match self.item(depth + 1) {
                Ok(item) => items.push(item),
                // With no later item to go on at, the whole ones before the fault are still kept.
                Err(Fault { line, why }) if !is_limit(why) && items.last().is_some_and(holds_a_list_or_many) => {
                    items.push(Value { line, data: Data::Broken(why) });
                    self.advance(self.rest.len());
                    break;
                }
                Err(fault) => return Err(fault),
            }
            let line = self.line;
            // Two strings on one line with no comma are more likely one string with a stray quote in it.
            if !self.eat(b',')
                && self.peek() != Some(closer)
                && self.peek() != Some(b'{')
                && self.line == line
                && !self.rest.is_empty()
            {
                return self.fault("a comma or a closing bracket was expected");
            }
        }
        items.shrink_to_fit();
        Ok(items)
    }

    fn object(&mut self, depth: usize) -> Result<Vec<Entry<'a>>, Fault> {
        self.advance(1);
        let mut entries: Vec<Entry> = Vec::new();
        while !self.eat(b'}') {
            if self.rest.is_empty()
                && entries
                    .last()
                    .is_some_and(|(_, value)| value.list().is_some_and(|items| items.iter().any(holds_a_list_or_many)))
            {
                break;
            }
            let key = self.key()?;
            // Ruby and Perl print an arrow.
            if !(self.eat(b':') || (self.eat(b'=') && self.eat(b'>'))) {
                return self.fault("a colon was expected after the name");
            }
            entries.push((key, self.value(depth + 1)?));
            let line = self.line;
            if !self.eat(b',') && self.peek() != Some(b'}') && self.line == line && !self.rest.is_empty() {
                return self.fault("a comma or a closing brace was expected");
            }
        }
        entries.shrink_to_fit();
        Ok(entries)
    }

    fn key(&mut self) -> Result<Cow<'a, str>, Fault> {
        if matches!(self.peek(), Some(b'"' | b'\'')) {
            return self.string();
        }
        match self.word() {
            "" => self.fault("a name in quotes was expected"),
            word => Ok(word.into()),
        }
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_$.+-".contains(c));
        self.advance(self.rest.len() - rest.len())
    }

    fn string(&mut self) -> Result<Cow<'a, str>, Fault> {
        let quote = self.peek();
        self.advance(1);
        let mut text = Cow::Borrowed("");
        loop {
            let ends = |byte: u8| Some(byte) == quote || byte == b'\\' || (byte == b'\n' && quote != Some(b'`'));
            let run = self.advance(self.rest.bytes().position(ends).unwrap_or(self.rest.len()));
            text += run;
            match self.peek() {
                Some(b'\\') => self.escape(text.to_mut()),
                Some(b'\n') | None => return self.fault("a closing quote is missing"),
                Some(_) => {
                    self.advance(1);
                    return Ok(text);
                }
            }
        }
    }

    fn escape(&mut self, text: &mut String) {
        let mut units = Vec::new();
        while let Some(unit) =
            self.rest.strip_prefix("\\u").and_then(|rest| u16::from_str_radix(rest.get(..4)?, 16).ok())
        {
            units.push(unit);
            self.advance(6);
        }
        if !units.is_empty() {
            return text.push_str(&String::from_utf16_lossy(&units));
        }
        self.advance(1);
        match self.advance(1) {
            "n" => text.push('\n'),
            "t" => text.push('\t'),
            "r" => text.push('\r'),
            "b" => text.push('\x08'),
            "f" => text.push('\x0c'),
            same @ ("\"" | "'" | "`" | "\\" | "/") => text.push_str(same),
            // As in "C:\Users" or "\(x\)": the author meant the backslash.
            other => text.extend(["\\", other]),
        }
    }
}

/// Whether an item is large enough to be a question, rather than an option of one.
fn holds_a_list_or_many(item: &Value) -> bool {
    let nested = |(_, value): &Entry| value.list().is_some() || value.entries().is_some();
    item.entries().is_some_and(|entries| entries.len() > 3 || entries.iter().any(nested))
}
