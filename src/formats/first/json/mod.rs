//! JSON: our own, and the shapes that other quiz programs use. YAML gives the same values, and so is here too.
//!
//! ```text
//! [{"question": "Which planet is closest to the Sun?", "options": ["Venus", "Mercury"], "answer": "Mercury"}]
//! ```
//!
//! Questions are found at any depth, so lists may be wrapped or grouped; a group's name becomes its category.

mod columns;
mod escapes;
mod own;
mod parser;
mod rows;
mod unnamed;
pub mod yaml;

use parser::{CUT_SHORT, Program, parse_program};
pub use parser::{opens_as_json, parse};
use unnamed::Unnamed;

use super::draft::{Counting, Draft, Manuscript};
use super::records::value::{Data, Entry, Value};
use super::records::{Record, Role, Roles, vocabulary};
use super::text::asks;
use crate::episode::{Difficulty, Mode};

pub fn read(text: &str) -> Manuscript {
    let program = match parse_program(text) {
        Ok(program) => program,
        Err(problem) => return Manuscript::refused(problem),
    };
    if let [root] = program.values.as_slice()
        && let Some(version) = root.get("trivia").filter(|version| version.text().is_some())
    {
        return own::read(root, version);
    }
    read_values(program)
}

fn read_values(mut program: Program) -> Manuscript {
    escapes::undo(&mut program.values);
    let Search { mut manuscript, mut roles, unnamed } = search(&program);
    unnamed.take(&mut manuscript);
    let from_a_service = manuscript.staging.shuffle;
    escapes::undo_paragraphs(&mut manuscript.drafts);
    escapes::undo_entities(&mut manuscript.drafts, from_a_service);
    if let [root] = program.values.as_slice()
        && root.entries().is_some_and(|entries| !record(root.line, entries, &mut roles).is_question())
    {
        manuscript.title = title(root, &mut roles).map(Into::into);
        own::read_staging(root, &mut manuscript);
    }
    // A rising prize on every question is how people write for this game.
    let prizes: Option<Vec<u64>> = manuscript.drafts.iter().map(|draft| draft.prize).collect();
    if prizes.is_some_and(|prizes| prizes.len() >= 5 && prizes.is_sorted_by(|lower, higher| lower < higher)) {
        manuscript.staging.mode.get_or_insert(Mode::Crorepati);
    }
    manuscript
}

/// Whether JSON may stand among other text: in a program, or in a chat assistant's reply.
pub fn may_be_embedded(sample: &str) -> bool {
    sample.lines().map(str::trim).any(|line| {
        ["[", "```json"].contains(&line) || ["= {", "= [", "=[", "= ("].iter().any(|opening| line.contains(opening))
    })
}

pub fn holds_questions(sample: &str) -> bool {
    parse_program(sample)
        .is_ok_and(|program| has_a_whole_question(&search(&program).manuscript) || opens_long_lists(&program))
}

fn has_a_whole_question(manuscript: &Manuscript) -> bool {
    manuscript.drafts.iter().any(|draft| draft.options.len() > 1 && !draft.prompt.is_empty())
}

/// Whether a sample names its questions, and then ends before it has all their parts.
fn opens_long_lists(program: &Program) -> bool {
    program.values.last().is_some_and(|last| last.data == Data::Broken(CUT_SHORT))
        && program.names.iter().any(|(name, _)| vocabulary::role(name) == Some(Role::Prompt))
}

fn search(Program { values, names }: &Program) -> Search {
    let manuscript =
        Manuscript { counting: Counting::Unknown, answers_may_be_options: Some(3), ..Manuscript::default() };
    let mut search = Search { roles: Roles::default(), manuscript, unnamed: Unnamed::default() };
    let named = names.iter().filter_map(|&(name, position)| Some((name, values.get(position)?)));
    if columns::read(named, &mut search.roles, &mut search.manuscript) {
        // The list of answers may be the one that is broken.
        values.iter().filter(|value| matches!(value.data, Data::Broken(_))).for_each(|value| {
            search.value(value, Group::default(), false);
        });
        return search;
    }
    search.list(values, Group::default());
    if search.manuscript.drafts.is_empty()
        && let [root] = values.as_slice()
    {
        let unnamed = root.list().unwrap_or_default().iter().filter(|item| item.entries().is_some());
        columns::read(unnamed.map(|item| ("", item)), &mut search.roles, &mut search.manuscript);
    }
    if search.manuscript.drafts.is_empty() {
        rows::read(values, &mut search.manuscript);
    }
    search
}

fn record<'a>(line: u32, entries: &'a [Entry], roles: &mut Roles) -> Record<'a> {
    let mut record = Record { line, fields: Vec::with_capacity(entries.len()), typed: true, by_index: false };
    for entry in entries {
        let inner = entry.1.entries().filter(|inner| is_part_of_question(&entry.0, inner, roles));
        for (key, value) in inner.unwrap_or(std::slice::from_ref(entry)) {
            let role = roles.of(key);
            record.by_index |=
                role == Some(Role::Right) && ["index", "idx"].iter().any(|part| key.to_lowercase().contains(part));
            record.fields.push((role, value));
        }
    }
    record
}

/// Whether an object holds the options and more: beside the prompt's text, or beside the answer.
fn is_part_of_question(key: &str, entries: &[Entry], roles: &mut Roles) -> bool {
    if !matches!(roles.of(key), Some(Role::Prompt | Role::Answer | Role::Options)) {
        return false;
    }
    let fields: Vec<(Option<Role>, &Value)> = entries.iter().map(|(key, value)| (roles.of(key), value)).collect();
    let has_list = fields.iter().any(|(role, value)| *role == Some(Role::Options) && value.list().is_some());
    let has_answer = fields.iter().any(|(role, _)| matches!(role, Some(Role::Right | Role::Answer)));
    let lettered =
        fields.iter().filter(|(role, value)| matches!(role, Some(Role::Option(_))) && value.text().is_some());
    has_list || (has_answer && lettered.count() > 1)
}

fn title<'a>(root: &'a Value, roles: &mut Roles) -> Option<&'a str> {
    let own = |object: &'a Value| {
        ["title", "name", "quizTitle", "quiz_title", "quizName"].iter().find_map(|key| object.get(key)?.text())
    };
    let mut inner = root.entries()?.iter().map(|(_, value)| value);
    own(root).or_else(|| {
        inner.find_map(|value| {
            own(value).filter(|_| value.entries().is_some_and(|entries| !record(0, entries, roles).is_question()))
        })
    })
}

/// What the lists and objects around a question say about it.
#[derive(Clone, Copy, Default)]
struct Group<'a> {
    category: &'a str,
    difficulty: Option<Difficulty>,
}

impl<'a> Group<'a> {
    fn named(self, name: &'a str) -> Self {
        match vocabulary::difficulty(name) {
            Some(level) => Self { difficulty: Some(level), ..self },
            None => Self { category: name, ..self },
        }
    }
}

struct Search {
    roles: Roles,
    manuscript: Manuscript,
    unnamed: Unnamed,
}

impl Search {
    fn list(&mut self, items: &[Value], group: Group) {
        let mut strangers = Vec::new();
        let mut has_questions = false;
        for item in items {
            let before = self.manuscript.drafts.len();
            has_questions |= self.value(item, group, items.len() > 1);
            if self.manuscript.is_overfull() {
                return;
            }
            if self.manuscript.drafts.len() == before {
                strangers.push(item.line);
            }
        }
        for line in strangers.into_iter().filter(|_| has_questions) {
            let hint = r#"Give it a "question", "options" and an "answer", as the others have."#;
            self.manuscript.drafts.push(Draft::left_out(crate::formats::first::error(
                line,
                "This item is not a question.",
                hint,
            )));
        }
    }

    /// Returns whether the value was itself a question.
    fn value(&mut self, value: &Value, group: Group, one_of_many: bool) -> bool {
        match &value.data {
            Data::Broken(why) => self.manuscript.drafts.push(Draft::left_out(parser::broken(value.line, why))),
            Data::List(items) => self.list(items, group),
            Data::Object(entries) => {
                let record = record(value.line, entries, &mut self.roles);
                let named = entries.iter().map(|(name, value)| (name.as_ref(), value));
                if record.lists_prompts() && columns::read(named, &mut self.roles, &mut self.manuscript) {
                    return false;
                }
                if !record.is_question() {
                    self.group(entries, group, one_of_many);
                    return false;
                }
                let mut draft = record.read(&mut self.roles, &mut self.manuscript);
                if draft.category.is_empty() {
                    draft.category = group.category.into();
                }
                draft.difficulty = draft.difficulty.or(group.difficulty);
                self.unnamed.note(entries, &draft, self.manuscript.drafts.len(), &mut self.roles);
                self.manuscript.drafts.push(draft);
                return true;
            }
            _ => {}
        }
        false
    }

    fn group<'a>(&mut self, entries: &'a [Entry], mut group: Group<'a>, one_of_many: bool) {
        for (key, value) in entries {
            match (self.roles.of(key), &value.data) {
                (Some(Role::Category), Data::Text(name)) => group = group.named(name),
                (Some(Role::Name), Data::Text(name)) if one_of_many && key != "description" => {
                    group = group.named(name)
                }
                (Some(Role::Difficulty), Data::Text(name)) => group.difficulty = vocabulary::difficulty(name),
                _ => {}
            }
        }
        let keyed_by_prompt = entries.iter().filter(|(key, _)| asks(key)).count() * 2 > entries.len();
        let lists = entries
            .iter()
            .filter(|(_, value)| value.list().and_then(<[_]>::first).is_some_and(|item| item.entries().is_some()))
            .count();
        for (key, value) in entries {
            if let Some(fields) = value.entries().filter(|_| keyed_by_prompt) {
                let prompt = Value { line: value.line, data: Data::Text(key.clone()) };
                let fields = [("question".into(), prompt)].into_iter().chain(fields.iter().cloned()).collect();
                self.value(&Value { line: value.line, data: Data::Object(fields) }, group, false);
                continue;
            }
            let names_its_list = lists > 1 && value.list().is_some() && self.roles.of(key).is_none();
            self.value(value, if names_its_list { group.named(key) } else { group }, false);
        }
    }
}
