//! Finds the lists and objects in a text: one, one a line, or those that a program gives names to.

use crate::episode::Problem;
use crate::formats::fault::Fault;
use crate::formats::records::parser::Parser;
use crate::formats::records::value::{Data, Value};
use crate::formats::vocabulary::{Role, role};

#[derive(Default)]
pub struct Program<'a> {
    pub values: Vec<Value<'a>>,
    /// One for each value, and empty where it has none.
    pub names: Vec<&'a str>,
    /// How much of the text is neither a value nor a comment.
    pub other_bytes: usize,
    /// Whether the file is meant as JSON, whatever that turns out to hold.
    pub is_plainly_json: bool,
    pub limit: Option<Problem>,
}

impl<'a> Program<'a> {
    pub fn of(text: &'a str) -> Self {
        let (mut program, mut parser) = (Self::default(), Parser::new(text));
        let is_one_a_line = is_one_a_line(text);
        while program.limit.is_none() && program.reach_value(&mut parser) {
            let start = parser;
            let name = text.get(..text.len() - start.rest.len()).and_then(assigned_name).unwrap_or_default();
            let is_named = matches!(role(name), Some(Role::Prompt | Role::Options | Role::Answer | Role::Right));
            let value = if is_one_a_line {
                parser.line_item()
            } else {
                parser.item(1).unwrap_or_else(|why| parser.broken(why))
            };
            program.limit = parser.passed_limit().map(|limit| limit.at(parser.line));
            let is_alone = program.other_bytes == 0 && name.is_empty();
            let is_meant = opens_as_json(start) && (is_named || is_alone || start.rest.starts_with(['[', '{']));
            program.is_plainly_json |= is_meant && (is_alone || role(name) == Some(Role::Prompt));
            if is_meant || !matches!(value.data, Data::Broken(_)) {
                program.values.push(value);
                program.names.push(name);
            } else {
                // `pair = [left, right]` is the program's own, and "[x] Mars" is prose.
                parser.skip_line();
                program.other_bytes += start.rest.len() - parser.rest.len();
            }
        }
        // `["Science"] quiz` is a title.
        program.is_plainly_json &= program.other_bytes * 2 < text.len();
        program
    }

    /// Moves to the next list or object that starts a line or follows `=`.
    fn reach_value(&mut self, parser: &mut Parser) -> bool {
        loop {
            while parser.eat(b',') || parser.eat(b';') {}
            let left = parser.rest.len();
            let before = parser.advance(parser.rest.find(['[', '{', '(', '\n']).unwrap_or(left)).trim_end();
            match parser.peek() {
                Some(b'[' | b'{') if before.is_empty() || before.ends_with('=') || before == "export default" => {
                    return true;
                }
                Some(b'(') if before.ends_with('=') && opens_as_json(*parser) => return true,
                // A type: `String[] questions`.
                _ if parser.rest.starts_with("[]") => _ = parser.advance(2),
                _ => parser.skip_line(),
            }
            self.other_bytes += left - parser.rest.len();
            if parser.rest.is_empty() {
                return false;
            }
        }
    }
}

/// JSON Lines.
fn is_one_a_line(text: &str) -> bool {
    let lines = || text.lines().map(str::trim_end).filter(|line| !line.is_empty());
    let whole = lines().take_while(|line| line.starts_with('{')).filter(|line| line.ends_with('}')).count();
    whole > 1 && lines().all(|line| line.starts_with('{')) && whole * 2 > lines().count()
}

/// Whether the bracket here holds texts, lists or named values, rather than a sum or a note.
fn opens_as_json(mut parser: Parser) -> bool {
    let is_object = parser.advance(1) == "{";
    parser.skip_space();
    let is_empty = parser.rest.trim_end().len() <= 1;
    is_empty || parser.rest.starts_with(['"', '\'', '(', '[', '{']) || (is_object && parser.is_at_key())
}

/// The name in `const name: Type =`, if that is how the text ends.
fn assigned_name(before: &str) -> Option<&str> {
    const LONGEST_DECLARATION: usize = 200;
    let before = before.trim_end().strip_suffix('=')?;
    let near = before.get(before.ceil_char_boundary(before.len().saturating_sub(LONGEST_DECLARATION))..)?;
    let declared = near.rsplit(['\n', ';']).next()?.split(':').next()?;
    declared.trim_end().rsplit([' ', '\t', '.']).next()
}
