//! Makes a draft of each record, and at the end takes what only all of them together show.

use super::fault::first_broken;
use super::open::Open;
use super::options::Options;
use super::record::{Field, Record, only_counts};
use super::unnamed::Unnamed;
use super::{answer, escapes, kinds, packed, pictures};
use crate::formats::document::Document;
use crate::formats::draft::{Counting, Draft, Grammar, Key, Manuscript};
use crate::formats::label::Alphabet;
use crate::formats::meaning::Meaning;
use crate::formats::text::asks;
use crate::formats::vocabulary::{Role, Roles};

pub struct Collector<'a> {
    pub document: &'a Document,
    pub roles: Roles,
    pub manuscript: Manuscript,
    unnamed: Unnamed,
    open: Open,
    /// Whether any record was plainly a question. Settings and price lists have a "name", "options" and a "key" too.
    pub is_quiz: bool,
    /// Whether the rows are a sheet's or a document's own, and were not cut from text.
    pub has_cells: bool,
}

impl<'a> Collector<'a> {
    pub fn new(document: &'a Document, grammar: Grammar) -> Self {
        let mut manuscript = Manuscript::of(grammar);
        (manuscript.counting, manuscript.answers_may_be_options) = (Counting::Unknown, Some(2));
        Self {
            document,
            roles: Roles::default(),
            manuscript,
            unnamed: Unnamed::default(),
            open: Open::default(),
            is_quiz: false,
            has_cells: false,
        }
    }

    /// Forgets what was read from the file in another shape.
    pub fn start_again(&mut self) {
        self.manuscript.drafts.clear();
        (self.unnamed, self.open) = Default::default();
    }

    pub fn push(&mut self, draft: Draft) {
        self.is_quiz = true;
        self.manuscript.drafts.push(draft);
    }

    /// Returns the record's draft, unless it is a slide or a poll.
    pub fn read(&mut self, record: &Record) -> Option<&mut Draft> {
        let (mut draft, ids) = self.draft(record);
        if let Some(problem) = record.fields.iter().find_map(|field| first_broken(field.value)) {
            draft.key = Key::LeftOut(problem.into());
        } else if let Err(why) = kinds::apply(record, &ids, &mut draft, &mut self.manuscript) {
            self.manuscript.warn_once(record.line, &why);
            return None;
        }
        self.is_quiz = self.is_quiz || is_plainly_a_question(record, &draft);
        self.unnamed.note(record, &draft, self.manuscript.drafts.len());
        self.open.note(record, &draft, self.manuscript.drafts.len());
        self.manuscript.drafts.push(draft);
        self.manuscript.drafts.last_mut()
    }

    /// With what its answer may call the options by.
    fn draft(&mut self, record: &Record) -> (Draft, Vec<(usize, String)>) {
        let mut draft = record.outline();
        let mut options = Options::new(&mut self.roles, self.document);
        let source = options.find(record);
        if options.choices.is_empty() && !record.has(Role::Wrong) {
            options.choices = packed::take_from_prompt(&mut draft.prompt).unwrap_or_default();
        }
        let answer = answer::field(record, &options, source);
        if options.flagged.is_empty() && answer.is_none() {
            options.flagged = std::mem::take(&mut options.scoring);
        }
        if !options.flagged.is_empty() {
            draft.key = Key::marked(std::mem::take(&mut options.flagged));
        } else if let Some(answer) = answer.filter(|_| record.has(Role::Wrong) && options.choices.is_empty()) {
            draft.key = answer::right_and_wrong(record, answer, &mut options);
            self.manuscript.staging.shuffle = true;
        }
        draft.options = options.take_choices();
        pictures::give(record, &mut draft);
        for field in &record.fields {
            if let Some(Role::Feedback(label)) = field.role
                && let Some(option) = draft.options.get_mut(label.value.saturating_sub(1))
            {
                option.feedback = field.value.text().unwrap_or_default().into();
            }
        }
        // An index is never an id. Ids that only count the options are settled over the whole file, like any numbers.
        let is_index = record.with(Role::Right).any(|field| field.name_has(&["index", "idx"]));
        let ids_count = !options.ids.is_empty() && options.ids.iter().all(|(option, id)| id.parse() == Ok(option + 1));
        if (ids_count && !is_index) || options.alphabet == Some(Alphabet::Digits) {
            self.manuscript.counting = Counting::LikelyFromOne;
        }
        if let Some(answer) = answer.filter(|_| draft.key == Key::Missing) {
            answer::read(record, answer, if ids_count || is_index { &[] } else { &options.ids }, &mut draft);
        }
        (draft, options.ids)
    }

    /// `is_html` is for an export that is known to hold markup.
    pub fn finish(mut self, is_html: bool) -> Manuscript {
        if !self.is_quiz {
            return Manuscript::default();
        }
        self.unnamed.take(&mut self.manuscript);
        self.open.take(&mut self.manuscript.drafts);
        if is_html || (self.manuscript.grammar < Grammar::Literal && escapes::are_wrapped(&self.manuscript.drafts)) {
            self.manuscript.drafts.iter_mut().for_each(escapes::show_html);
        }
        self.manuscript
    }
}

fn is_plainly_a_question(record: &Record, draft: &Draft) -> bool {
    // A shop's records have the type "order" too.
    let has_key = !matches!(draft.key, Key::Missing | Key::Order);
    let is_answered = Meaning::of_key(draft).map_or(has_key, Meaning::is_plain);
    let is_worded = |field: &Field| field.name_has(&["answer"]) && field.value.text().is_some();
    let is_open = draft.options.is_empty()
        && draft.prompt.contains(' ')
        && (matches!(draft.key, Key::Match(_))
            || record.with(Role::Answer).chain(record.with(Role::Right)).any(is_worded));
    let is_one_word =
        !draft.prompt.is_empty() && draft.prompt.chars().all(|c| c.is_ascii_alphanumeric() || "-_.@/".contains(c));
    let names_both = record.has(Role::Options) && record.has_answer();
    asks(&draft.prompt) || is_open || (draft.options.len() > 1 && is_answered && (!is_one_word || names_both || record.has(Role::Prompt)) )
        // An answer key has a column of questions too, which only numbers them.
        || record.text(Role::Prompt).is_some_and(|prompt| !only_counts(prompt))
}
