//! JSON as people leave it and programs print it, with the line of every value. A table's cell may hold some too.
//!
//! Forgives: comments, trailing and missing commas, bare keys, single quotes, Python's `True` and `None`, tuples and
//! constructors. A broken object or row is skipped, and the rest is kept.
//! The JSON crates either keep no lines or stop at the first slip, which is why this is our own.

use std::borrow::Cow;

use super::broken;
use super::fault::Slip;
use super::value::{Data, Entry, MOST_LEVELS, MOST_VALUES, Syntax, Value};
use crate::formats::text::count_line_ends;

/// Parsing failed where the parser now stands, for this reason.
type Parsed<T> = Result<T, Syntax>;

#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub rest: &'a str,
    pub line: u32,
    values: u32,
    is_too_deep: bool,
    /// How many more bytes may be searched for a broken item's end, so that time stays in step with size.
    patience: usize,
    /// Nothing more can be read, so every list and object ends with what it has.
    has_stopped: bool,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
            values: 0,
            is_too_deep: false,
            patience: text.len().saturating_mul(8),
            has_stopped: false,
        }
    }

    pub fn passed_limit(&self) -> Option<Slip> {
        self.is_too_deep.then_some(Slip::TooDeep).or((self.values > MOST_VALUES).then_some(Slip::TooManyValues))
    }

    pub fn peek(&self) -> Option<u8> {
        self.rest.bytes().next()
    }

    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.ceil_char_boundary(bytes));
        self.line += count_line_ends(taken);
        self.rest = rest;
        taken
    }

    pub fn eat(&mut self, byte: u8) -> bool {
        self.skip_space();
        self.peek() == Some(byte) && !self.advance(1).is_empty()
    }

    pub fn skip_line(&mut self) {
        self.advance(self.rest.find('\n').unwrap_or(self.rest.len()));
    }

    pub fn skip_space(&mut self) {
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

    /// Whether a name and its colon come next.
    pub fn is_at_key(mut self) -> bool {
        self.skip_space();
        self.key().is_ok() && self.eat(b':')
    }

    /// Java and C write a list in braces: `{"Venus", "Mars"}`.
    fn opens_braced_list(mut self) -> bool {
        self.advance(1);
        self.eat(b'{') || (self.key().is_ok() && (self.eat(b',') || self.eat(b'}')))
    }

    pub fn broken(&self, why: Syntax) -> Value<'a> {
        let why = if self.rest.is_empty() { Syntax::CutShort } else { why };
        Value { line: self.line, data: Data::Broken(why) }
    }

    /// A value that, if it is a broken object or row, costs only itself.
    pub fn item(&mut self, depth: usize) -> Parsed<Value<'a>> {
        self.skip_space();
        let start = self.rest;
        self.value(depth).or_else(|why| if start.starts_with(['{', '[']) { self.recover(start, why) } else { Err(why) })
    }

    /// An item that has to end on its line, so that one which is cut short can't swallow the next.
    pub fn line_item(&mut self) -> Value<'a> {
        let (line, below) = self.rest.split_at(self.rest.find('\n').unwrap_or(self.rest.len()));
        let mut own = Self { rest: line, ..*self };
        let item = own.item(1).ok().filter(|_| !own.has_stopped && own.rest.trim_end().len() < 2);
        *self = Self { rest: below, has_stopped: false, ..own };
        item.unwrap_or_else(|| self.broken(Syntax::NotOneObject))
    }

    /// Moves past the broken item that opens at `start`.
    fn recover(&mut self, start: &str, why: Syntax) -> Parsed<Value<'a>> {
        let (fault, may_search) = (start.len() - self.rest.len(), self.patience > 0 && self.passed_limit().is_none());
        let end = if may_search { broken::end_of(start, fault) } else { return Err(why) };
        let (Ok(searched) | Err(searched)) = end;
        self.patience = self.patience.saturating_sub(searched);
        let (end, value) = (end.map_err(|_| why)?, self.broken(why));
        self.advance(end - fault);
        Ok(value)
    }

    /// With nowhere to go on at, the whole questions before a fault are still kept.
    fn stop(&mut self, why: Syntax) -> Value<'a> {
        let broken = self.broken(why);
        (self.rest, self.has_stopped) = ("", true);
        broken
    }

    fn value(&mut self, depth: usize) -> Parsed<Value<'a>> {
        self.skip_space();
        let line = self.line;
        self.values += 1;
        self.is_too_deep |= depth > MOST_LEVELS && self.rest.starts_with(['[', '(', '{']);
        let data = match self.peek() {
            _ if self.passed_limit().is_some() => return Err(Syntax::TooLarge),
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
                _ => return Err(Syntax::NoValue),
            },
        };
        Ok(Value { line, data })
    }

    fn list(&mut self, closer: u8, depth: usize) -> Parsed<Vec<Value<'a>>> {
        self.advance(1);
        let mut items: Vec<Value> = Vec::new();
        while !self.has_stopped && !self.eat(closer) {
            let start = *self;
            let item =
                self.item(depth + 1).and_then(|item| self.end_item(closer, item.text().is_none()).map(|()| item));
            items.push(match item {
                Ok(item) => item,
                // What follows a whole question is another, though it may have lost its opening brace. So may the first.
                Err(why) if items.iter().any(is_large) || (items.is_empty() && depth <= 2 && start.is_at_key()) => {
                    self.recover(start.rest, why).unwrap_or_else(|why| self.stop(why))
                }
                Err(why) => return Err(why),
            });
            self.eat(b',');
        }
        items.shrink_to_fit();
        Ok(items)
    }

    fn object(&mut self, depth: usize) -> Parsed<Vec<Entry<'a>>> {
        self.advance(1);
        let mut entries: Vec<Entry> = Vec::new();
        while !self.has_stopped && !self.eat(b'}') {
            let holds_questions = |(_, value): &Entry| is_large(value) || value.children().any(is_large);
            entries.push(match self.entry(depth) {
                Ok(entry) => entry,
                Err(why) if self.rest.is_empty() && entries.iter().any(holds_questions) => ("".into(), self.stop(why)),
                Err(why) => return Err(why),
            });
            self.eat(b',');
        }
        entries.shrink_to_fit();
        Ok(entries)
    }

    fn entry(&mut self, depth: usize) -> Parsed<Entry<'a>> {
        let key = self.key()?;
        // Ruby and Perl print an arrow.
        if !(self.eat(b':') || (self.eat(b'=') && self.eat(b'>'))) {
            return Err(Syntax::NoColon);
        }
        self.skip_space();
        let value = if self.peek() == Some(b'{') { self.item(depth + 1) } else { self.value(depth + 1) }?;
        self.end_item(b'}', value.text().is_none()).map(|()| (key, value))
    }

    /// Two texts on one line with no comma are more likely one text with a stray quote in it.
    fn end_item(&mut self, closer: u8, is_bracketed: bool) -> Parsed<()> {
        let line = self.line;
        self.skip_space();
        let is_apart =
            is_bracketed || self.line > line || self.peek().is_none_or(|next| next == b',' || next == closer);
        is_apart.then_some(()).ok_or(Syntax::NoComma)
    }

    fn key(&mut self) -> Parsed<Cow<'a, str>> {
        if matches!(self.peek(), Some(b'"' | b'\'')) {
            return self.string();
        }
        match self.word() {
            "" => Err(Syntax::NoName),
            word => Ok(word.into()),
        }
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_$.+-".contains(c));
        self.advance(self.rest.len() - rest.len())
    }

    fn string(&mut self) -> Parsed<Cow<'a, str>> {
        let quote = self.peek();
        self.advance(1);
        let mut text = Cow::Borrowed("");
        loop {
            let ends = |byte: u8| Some(byte) == quote || byte == b'\\' || (byte == b'\n' && quote != Some(b'`'));
            let run = self.advance(self.rest.bytes().position(ends).unwrap_or(self.rest.len()));
            text += run;
            match self.peek() {
                Some(b'\\') => self.escape(text.to_mut()),
                Some(b'\n') | None => return Err(Syntax::NoClosingQuote),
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
fn is_large(item: &Value) -> bool {
    let parts = item.children();
    parts.clone().nth(3).is_some() || parts.clone().any(|part| part.children().next().is_some())
}
