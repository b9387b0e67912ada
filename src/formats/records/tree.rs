//! Finds the questions among the values of a JSON or YAML file.
//! They may be at any depth, so lists may be wrapped or grouped; a group's name becomes its category.

use super::collector::Collector;
use super::fault::{Slip, first_broken};
use super::grid::{self, row::Row};
use super::record::{Field, Record};
use super::value::{Data, Entry, Value};
use super::{escapes, kinds, parallel, staging};
use crate::episode::{Difficulty, Mode};
use crate::formats::document::Document;
use crate::formats::draft::{Draft, Grammar, Manuscript};
use crate::formats::text::{asks, is_number};
use crate::formats::vocabulary::{self, Role, Roles};

/// `names` are those that a program gives the values, if it does.
pub fn read(mut values: Vec<Value>, names: &[&str], document: &Document) -> Manuscript {
    values.iter_mut().for_each(escapes::decode);
    let mut collector = Collector::new(document, Grammar::Strict);
    search(&values, names, &mut collector);
    let is_html = values.iter().any(escapes::is_kahoot);
    let mut manuscript = collector.finish(is_html);
    if manuscript.drafts.is_empty() {
        return manuscript;
    }
    manuscript.answers_may_be_options = Some(3);
    if !is_html {
        escapes::undo_entities(&mut manuscript.drafts, manuscript.staging.shuffle);
    }
    let is_group = |value: &&Value| value.entries().is_some() && !record(value, &mut Roles::default()).is_question();
    if let Some(root) = values.first().filter(|root| values.len() == 1 && is_group(root)) {
        let titled = [root].into_iter().chain(root.children()).filter(|value| title(value).is_some()).find(is_group);
        manuscript.title = titled.and_then(title).map(Into::into);
        staging::read(root, &mut manuscript);
    }
    // A rising prize on every question is how people write for this game.
    let prizes: Option<Vec<u64>> = manuscript.drafts.iter().map(|draft| draft.prize).collect();
    if prizes.is_some_and(|prizes| prizes.len() >= 5 && prizes.is_sorted_by(|lower, higher| lower < higher)) {
        manuscript.staging.mode.get_or_insert(Mode::Crorepati);
    }
    manuscript
}

fn title<'a>(group: &'a Value) -> Option<&'a str> {
    ["title", "name", "quizTitle", "quiz_title", "quizName"].iter().find_map(|key| group.get(key)?.text())
}

/// Tries each shape that questions come in, from the one that names the most.
fn search(values: &[Value], names: &[&str], collector: &mut Collector) {
    if parallel::read(names.iter().copied().zip(values), collector) {
        // The list of answers may be the one that is broken.
        return values.iter().for_each(|value| leave_out_if_broken(value, collector));
    }
    walk_list(values, Group::default(), collector);
    if collector.is_quiz {
        return;
    }
    collector.start_again();
    let unnamed = values.iter().filter_map(Value::list).flatten().filter(|item| item.entries().is_some());
    if !parallel::read(unnamed.map(|item| ("", item)), collector)
        && let Some(table) = values.iter().find_map(|value| value.search(&as_rows))
    {
        grid::read(&table.1, collector);
        table.0.children().for_each(|item| leave_out_if_broken(item, collector));
    }
    if !collector.is_quiz {
        collector.start_again();
        let within = values.iter().flat_map(|value| value.entries().unwrap_or_default());
        let within = within.map(|(name, value)| (name.as_ref(), value));
        parallel::read_open(names.iter().copied().chain(std::iter::repeat("")).zip(values).chain(within), collector);
    }
}

fn leave_out_if_broken(value: &Value, collector: &mut Collector) {
    if let Data::Broken(why) = value.data {
        collector.manuscript.drafts.push(Draft::left_out(&Slip::BrokenJson(why), value.line));
    }
}

/// Lists with no names are a table's rows: `[["Why?", "This", "That", "That"], …]` or `{"Why?": ["This", "That"], …}`.
fn as_rows<'a>(value: &'a Value<'a>) -> Option<(&'a Value<'a>, Vec<Row<'a>>)> {
    let keyed = value.entries().unwrap_or_default().iter().map(|(prompt, item)| (Some(prompt.as_ref()), item));
    let items = || keyed.clone().chain(value.list().unwrap_or_default().iter().map(|item| (None, item)));
    let is_row = |(_, item): &(Option<&str>, &Value)| item.list().is_some() && first_broken(item).is_none();
    let is_asking = |(prompt, item): (Option<&str>, &Value)| {
        prompt.map_or_else(|| item.children().filter_map(Value::text).any(asks), asks)
    };
    let row = |(prompt, item): (Option<&'a str>, &'a Value<'a>)| {
        // The options may have a list to themselves.
        let cells = item.children().flat_map(|cell| cell.list().unwrap_or(std::slice::from_ref(cell)));
        Row::of(item.line, prompt.into_iter().chain(cells.map(|cell| cell.text().unwrap_or_default())))
    };
    items()
        .filter(is_row)
        .any(is_asking)
        .then(|| (value, items().filter(is_row).take(grid::MOST_ROWS).map(row).collect()))
}

fn record<'a>(object: &'a Value<'a>, roles: &mut Roles) -> Record<'a> {
    let mut fields = Vec::new();
    for entry in object.entries().unwrap_or_default() {
        let inner = entry.1.entries().filter(|inner| is_part_of_question(&entry.0, inner, roles));
        let entries = inner.unwrap_or(std::slice::from_ref(entry)).iter();
        fields.extend(entries.map(|(name, value)| Field { name, role: roles.of_field(name), value }));
    }
    let mut record = Record { line: object.line, fields, is_typed: true };
    record.name_sides();
    record.name_prompt();
    record
}

/// Whether an object holds the options and more: beside the prompt's text, or beside the answer.
fn is_part_of_question(key: &str, entries: &[Entry], roles: &mut Roles) -> bool {
    if !matches!(roles.of_field(key), Some(Role::Prompt | Role::Answer | Role::Options)) {
        return false;
    }
    let fields: Vec<(Option<Role>, &Value)> = entries.iter().map(|(key, value)| (roles.of_field(key), value)).collect();
    let has_list = fields.iter().any(|(role, value)| *role == Some(Role::Options) && value.list().is_some());
    let has_answer = fields.iter().any(|(role, _)| role.is_some_and(Role::is_answer));
    let lettered =
        fields.iter().filter(|(role, value)| matches!(role, Some(Role::Option(_))) && value.text().is_some());
    has_list || fields.iter().any(|(role, _)| *role == Some(Role::Also)) || (has_answer && lettered.count() > 1)
}

/// What the lists and objects around a question say about it.
#[derive(Clone, Copy, Default)]
struct Group<'a> {
    category: &'a str,
    difficulty: Option<Difficulty>,
    /// Whether the value is one of several in a list, so that its name tells it from the others.
    has_siblings: bool,
}

impl<'a> Group<'a> {
    fn named(self, name: &'a str) -> Self {
        match vocabulary::difficulty(name) {
            Some(level) => Self { difficulty: Some(level), ..self },
            None => Self { category: name, ..self },
        }
    }
}

fn walk_list(items: &[Value], group: Group, collector: &mut Collector) {
    let (mut strangers, mut has_questions) = (Vec::new(), false);
    for item in items {
        let before = collector.manuscript.drafts.len();
        if collector.manuscript.is_overfull() {
            return;
        } else if walk(item, Group { has_siblings: items.len() > 1, ..group }, collector) {
            has_questions = true;
        } else if collector.manuscript.drafts.len() == before && !item.is_empty() {
            strangers.push(item.line);
        }
    }
    let strangers = strangers.into_iter().filter(|_| has_questions).take(grid::MOST_ROWS);
    collector.manuscript.drafts.extend(strangers.map(|line| Draft::left_out(&Slip::NotAQuestion, line)));
}

/// Returns whether the value was itself a question, or a slide among them.
fn walk(value: &Value, group: Group, collector: &mut Collector) -> bool {
    let Some(entries) = value.entries() else {
        leave_out_if_broken(value, collector);
        walk_list(value.list().unwrap_or_default(), group, collector);
        return false;
    };
    let record = record(value, &mut collector.roles);
    let is_several = |prompts: &Value| match &prompts.data {
        Data::Object(entries) => entries.first().is_some_and(|(key, _)| is_number(key)),
        _ => prompts.children().next().is_some_and(|first| first.text().is_some()),
    };
    let named = entries.iter().map(|(name, value)| (name.as_ref(), value));
    if record.all(Role::Prompt).any(is_several) && parallel::read(named, collector) {
        return false;
    }
    let is_question = record.is_question() || kinds::is_titled_item(&record);
    if !is_question {
        walk_group(entries, group, collector);
    } else if let Some(draft) = collector.read(&record) {
        draft.difficulty = draft.difficulty.or(group.difficulty);
        if draft.category.is_empty() {
            draft.category = group.category.into();
        }
    }
    is_question
}

fn walk_group<'a>(entries: &'a [Entry], mut group: Group<'a>, collector: &mut Collector) {
    for (key, value) in entries {
        match (collector.roles.of_field(key), &value.data) {
            (Some(Role::Category), Data::Text(name)) => group = group.named(name),
            (Some(Role::Name), Data::Text(name)) if group.has_siblings && key != "description" => {
                group = group.named(name)
            }
            (Some(Role::Difficulty), Data::Text(name)) => group.difficulty = vocabulary::difficulty(name),
            _ => {}
        }
    }
    group.has_siblings = false;
    let is_keyed_by_prompt = entries.iter().filter(|(key, _)| asks(key)).count() * 2 > entries.len();
    let lists = entries
        .iter()
        .filter(|(_, value)| value.list().and_then(<[_]>::first).is_some_and(|item| item.entries().is_some()));
    let has_lists = lists.count() > 1;
    for (key, value) in entries {
        if collector.manuscript.is_overfull() {
            return;
        } else if is_keyed_by_prompt && value.entries().is_some() {
            let (prompt, mut record) = (Value::of(key.as_ref(), value.line), record(value, &mut collector.roles));
            record.fields.insert(0, Field::unnamed(Some(Role::Prompt), &prompt));
            collector.read(&record);
        } else {
            let names_its_list = has_lists && value.list().is_some() && collector.roles.of_field(key).is_none();
            walk(value, if names_its_list { group.named(key) } else { group }, collector);
        }
    }
}
