//! All that came of reading one file.

use super::format::Format;
use crate::episode::{
    Doubt, Episode, Group, Media, Missing, Problem, Question, Report, Severity, Unfinished, WayToRead,
};
use crate::words::{Message, message};

#[derive(Debug, Default)]
pub struct Reading {
    pub format: Format,
    pub encoding: &'static str,
    pub encoding_is_guessed: bool,
    /// The text whose lines the problems count: the file's own, or a Word file's paragraphs.
    pub text: Option<String>,
    pub title: String,
    pub episode: Option<Episode>,
    /// The line of each of the episode's questions.
    pub lines: Vec<u32>,
    pub left_out: usize,
    /// Those that were left out or, where the whole file is in doubt, all of them.
    pub unfinished: Vec<Unfinished>,
    /// The pictures and sounds of the episode's questions, and of the unfinished ones.
    pub media: Media,
    pub missing: Vec<Missing>,
    /// In order of their lines.
    pub problems: Vec<Problem>,
    /// Not empty where only a person can say how the answers are given.
    pub doubt: Doubt,
    /// The way that was taken, then the next best.
    pub ways_to_read: Vec<WayToRead>,
}

impl Reading {
    pub fn questions(&self) -> &[Question] {
        self.episode.as_ref().map_or(&[], Episode::questions)
    }

    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity == Severity::Error)
    }

    /// For the page.
    pub fn report(&self) -> Report {
        let groups = Group::gather(&self.problems).into_iter();
        Report {
            format: self.format.description(),
            guessed_encoding: self.encoding_is_guessed.then(|| self.encoding.into()),
            left_out: self.left_out,
            problems: groups.map(|group| Group { hint: without_flags(group.hint), ..group }).collect(),
            ways_to_read: self.ways_to_read.clone(),
            missing: self.missing.clone(),
        }
    }
}

/// The page has no flags to point to.
fn without_flags(hint: Message) -> Message {
    if hint == message!("hint-flag-positions") {
        message!("hint-positions")
    } else if hint == message!("hint-flag-first") || hint == message!("hint-flag-counting") {
        message!("hint-star-or-text")
    } else {
        hint
    }
}
