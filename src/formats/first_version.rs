//! A reading as programs written against the first release expect it: each question has options and one answer.

use super::Reading;
use super::pictures::{asks_without_words, has_words_for_options, without_media};
use crate::episode::{Episode, Kind, Mode, Problem, Question};
use crate::words::{Message, message};

impl Reading {
    /// Leaves out what version 1 of our JSON can't hold, and says so for each question.
    pub fn narrow_to_first_version(&mut self) {
        let Some(mut episode) = self.episode.take_if(|episode| episode.version() > 1) else { return };
        let (mut kept, hint) = (Vec::new(), || message!("hint-flag-all"));
        if episode.staging.mode.take_if(|mode| *mode == Mode::Exam).is_some() {
            self.problems.push(Problem::warning("unknown-mode", message!("problem-exam-dropped"), hint()));
        }
        for (question, line) in episode.questions().iter().zip(std::mem::take(&mut self.lines)) {
            if let Some((code, message)) = misfit(question) {
                self.problems.push(Problem::error(code, message, hint()).at(line));
                self.left_out += 1;
                continue;
            }
            if !question.is_plain() {
                self.problems
                    .push(Problem::warning("needs-picture", message!("problem-media-dropped"), hint()).at(line));
            }
            kept.extend(Question::try_from(without_media(question.fields())));
            self.lines.push(line);
        }
        self.problems.sort_by_key(|problem| problem.line);
        self.episode = Episode::new(episode.title, episode.staging, kept);
    }
}

fn misfit(question: &Question) -> Option<(&'static str, Message)> {
    match &question.kind {
        Kind::Choice(_) if asks_without_words(question) => Some(("no-prompt", message!("problem-no-prompt"))),
        Kind::Choice(_) if has_words_for_options(question) => None,
        Kind::Choice(_) => Some(("picture-options", message!("problem-pictures"))),
        Kind::Several(_) => Some(("several-right", message!("problem-several-right"))),
        Kind::Typed(_) => Some(("other-kind", message!("problem-open"))),
        Kind::Order(_) => Some(("other-kind", message!("problem-ordering"))),
        Kind::Match(_) => Some(("other-kind", message!("problem-matching"))),
    }
}
