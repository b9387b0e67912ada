//! Questions whose parts stand in separate lists, to be matched by position.
//!
//! ```text
//! questions = ["Which is a gas?", "Which is a metal?"]
//! options = [["Tin", "Neon"], ["Tin", "Neon"]]
//! answers = ["B", "A"]
//! ```

use super::collector::Collector;
use super::fault::Slip;
use super::record::{Field, Record};
use super::value::{Data, Entry, Value};
use crate::formats::draft::Draft;
use crate::formats::source::opened::MOST_COLUMNS;
use crate::formats::text::{asks, is_number};
use crate::formats::vocabulary::{Role, role};

/// One part of every question.
struct Column<'a> {
    role: Option<Role>,
    line: u32,
    cells: Vec<&'a Value<'a>>,
}

impl<'a> Column<'a> {
    /// A list, or an object whose keys count.
    fn of(role: Option<Role>, value: &'a Value<'a>) -> Option<Self> {
        let cells: Vec<&Value> = match &value.data {
            Data::List(items) => items.iter().collect(),
            Data::Object(entries) if entries.iter().all(|(key, _)| is_number(key)) => {
                let mut entries: Vec<_> = entries.iter().collect();
                entries.sort_by_key(|(key, _)| (key.len(), key));
                entries.into_iter().map(|(_, value)| value).collect()
            }
            _ => return None,
        };
        (!cells.is_empty()).then_some(Self { role, line: value.line, cells })
    }

    fn holds_texts(&self) -> bool {
        self.cells.iter().all(|cell| cell.text().is_some())
    }

    fn holds_lists(&self) -> bool {
        // Not {"text": "Mars", "correct": true}, which is one option.
        let is_lettered = |entries: &[Entry]| {
            entries.first().is_some_and(|(key, _)| matches!(role(key), Some(Role::Option(_) | Role::OptionZero)))
        };
        self.cells.iter().all(|cell| cell.list().is_some() || cell.entries().is_some_and(is_lettered))
    }

    fn asks(&self) -> bool {
        self.holds_texts()
            && self.cells.iter().filter_map(|cell| cell.text()).filter(|text| asks(text)).count() * 2 > self.cells.len()
    }

    fn gives_options(&self) -> bool {
        match self.role {
            Some(Role::Options | Role::Answer) => self.holds_lists(),
            role => matches!(role, Some(Role::Option(_) | Role::Wrong)),
        }
    }

    /// Whether a question would be misread with another's cell from this column.
    fn is_essential(&self) -> bool {
        self.gives_options() || self.role.is_some_and(Role::is_answer)
    }
}

/// Returns whether the values, each with its name if it has one, were such lists.
pub fn read<'a>(values: impl Iterator<Item = (&'a str, &'a Value<'a>)>, collector: &mut Collector) -> bool {
    read_columns(values, true, collector)
}

/// For prompts and answers alone. It comes last, since their options may be in a shape that another finds.
pub fn read_open<'a>(values: impl Iterator<Item = (&'a str, &'a Value<'a>)>, collector: &mut Collector) {
    read_columns(values, false, collector);
}

fn read_columns<'a>(
    values: impl Iterator<Item = (&'a str, &'a Value<'a>)>,
    has_options: bool,
    collector: &mut Collector,
) -> bool {
    let values: Vec<_> = values.filter(|(_, value)| value.text().is_none()).take(MOST_COLUMNS).collect();
    let (keys, answers) = values.iter().find_map(|(_, value)| answers_by_prompt(value)).unwrap_or_default();
    let mut columns: Vec<Column> =
        values.iter().filter_map(|(name, value)| Column::of(collector.roles.of(name), value)).collect();
    if let Some(&Value { line, .. }) = keys.first() {
        columns.push(Column { role: Some(Role::Prompt), line, cells: keys.iter().collect() });
        columns.push(Column { role: Some(Role::Right), line, cells: answers });
    }
    // Two lists of texts may be anything, so there the answers have to be named as such, and ask nothing themselves.
    let is_answered = |column: &Column| column.role.is_some_and(Role::is_answer) && !column.asks();
    let is_open = !has_options && columns.iter().any(is_answered);
    let Some(count) = name_by_shape(&mut columns) else { return false };
    if !(is_open || columns.iter().any(Column::gives_options)) {
        return false;
    }
    if let Some(odd) = columns.iter().find(|column| column.is_essential() && column.cells.len() != count) {
        let uneven = Slip::UnevenLists { found: odd.cells.len(), questions: count };
        collector.push(Draft::left_out(&uneven, odd.line));
        return true;
    }
    columns.retain(|column| column.cells.len() == count);
    for index in 0..count {
        let fields = columns.iter().filter_map(|column| Some(Field::unnamed(column.role, column.cells.get(index)?)));
        let mut record = Record { line: 1, fields: fields.collect(), is_typed: true };
        let prompt = record.all(Role::Prompt).next();
        record.line = prompt.map_or(1, |prompt| prompt.line);
        collector.read(&record);
        if collector.manuscript.is_overfull() {
            break;
        }
    }
    true
}

/// The prompts and the answers of `{"Which is a gas?": "B"}`.
fn answers_by_prompt<'a>(value: &'a Value<'a>) -> Option<(Vec<Value<'a>>, Vec<&'a Value<'a>>)> {
    let entries = value.entries().filter(|entries| entries.iter().all(|(_, answer)| answer.text().is_some()))?;
    let mostly_asks = entries.iter().filter(|(key, _)| asks(key)).count() * 2 > entries.len();
    let split = |(key, answer): &'a Entry<'a>| (Value::of(key.clone(), answer.line), answer);
    mostly_asks.then(|| entries.iter().map(split).unzip())
}

/// Finds the prompts, options and answers among lists whose names say nothing. Returns how many questions there are.
fn name_by_shape(columns: &mut [Column]) -> Option<usize> {
    let is_prompts = |column: &Column| column.role == Some(Role::Prompt) && column.holds_texts();
    if !columns.iter().any(is_prompts) {
        name_the_one(columns, Role::Prompt, Column::asks);
    }
    let count = columns.iter().find(|column| is_prompts(column))?.cells.len();
    if !columns.iter().any(Column::gives_options) {
        name_the_one(columns, Role::Options, |column| column.cells.len() == count && column.holds_lists());
    }
    if !columns.iter().any(|column| column.role.is_some_and(Role::is_answer) && !column.gives_options()) {
        // Numbers under an unknown name could as well be points.
        let is_words = |cell: &&Value| cell.text().is_some_and(|text| !is_number(text));
        name_the_one(columns, Role::Right, |column| column.cells.len() == count && column.cells.iter().all(is_words));
    }
    Some(count)
}

fn name_the_one<'a>(columns: &mut [Column<'a>], role: Role, fits: impl Fn(&Column<'a>) -> bool) {
    let mut fitting = columns.iter_mut().filter(|column| column.role.is_none() && fits(column));
    if let (Some(column), None) = (fitting.next(), fitting.next()) {
        column.role = Some(role);
    }
}
