//! YAML as the values that JSON gives.

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};

use super::fault::YamlSlip;
use crate::episode::Problem;
use crate::formats::fault::Fault;
use crate::formats::records::fault::Slip;
use crate::formats::records::value::{Data, Entry, MOST_LEVELS, Value};
use crate::formats::source::opened::MOST_COLUMNS;
use crate::formats::vocabulary::{Role, role};

/// The numbers that could be an option's position. Any other is only text.
const POSITIONS: [&str; 11] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

pub enum Failure {
    Slip(Problem),
    Limit(Problem),
}

fn slip(line: u32, why: YamlSlip) -> Failure {
    Failure::Slip(why.at(line))
}

/// One value for each document. `above` lines stand before the text, and `room` is how many more values there may be.
pub fn parse<'a>(text: &'a str, above: u32, room: &mut u32) -> Result<Vec<Value<'a>>, Failure> {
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
    fn event(&mut self) -> Result<(Event<'a>, u32), Failure> {
        loop {
            match self.parser.next() {
                Some(Ok((Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _))) => {}
                Some(Ok((event, span))) => return Ok((event, self.line(span.start.line()))),
                Some(Err(error)) => {
                    return Err(slip(self.line(error.marker().line()), YamlSlip::Broken(error.info().into())));
                }
                None => return Ok((Event::StreamEnd, self.above)),
            }
        }
    }

    /// `None` at the end of a list, a mapping or the text.
    fn value(&mut self, depth: usize) -> Result<Option<Value<'a>>, Failure> {
        let (event, line) = self.event()?;
        *self.room = self.room.checked_sub(1).ok_or_else(|| Failure::Limit(Slip::TooManyValues.at(line)))?;
        let data = match event {
            Event::SequenceStart(..) | Event::MappingStart(..) if depth > MOST_LEVELS => {
                return Err(Failure::Limit(Slip::TooDeep.at(line)));
            }
            Event::SequenceStart(..) => Data::List(self.list(depth)?),
            Event::MappingStart(..) => Data::Object(self.mapping(depth)?),
            Event::Scalar(text, style, 0, None) => scalar(&text, style),
            Event::Scalar(text, _, 0, Some(tag)) if tag.is_yaml_core_schema() => Data::Text(text),
            Event::Scalar(..) | Event::Alias(_) => return Err(slip(line, YamlSlip::Anchor)),
            _ => return Ok(None),
        };
        Ok(Some(Value { line, data }))
    }

    fn list(&mut self, depth: usize) -> Result<Vec<Value<'a>>, Failure> {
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

    fn mapping(&mut self, depth: usize) -> Result<Vec<Entry<'a>>, Failure> {
        let mut entries: Vec<Entry> = Vec::new();
        while let Some(key) = self.value(depth + 1)? {
            let name = key.text().ok_or_else(|| slip(key.line, YamlSlip::NoName))?;
            // A missing dash would otherwise fold a question into the one before.
            if entries.iter().take(MOST_COLUMNS).any(|(earlier, _)| earlier == name) {
                return Err(slip(key.line, YamlSlip::NameTwice(name.into())));
            }
            let mut value = self.value(depth + 1)?.ok_or_else(|| slip(key.line, YamlSlip::NoValue))?;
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
