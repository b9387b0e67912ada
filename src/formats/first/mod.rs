//! The readers of the first release, which serve until those in `readers` read all that these do.

mod answers;
mod blocks;
mod decode;
mod detect;
mod draft;
mod gift;
mod json;
mod labelled;
pub mod labels;
mod marks;
mod meaning;
mod office;
mod open_trivia_qa;
mod records;
mod starred;
pub mod table;
mod text;
mod validate;

use super::{Format, Reading, Unmarked};
use draft::{Key, Manuscript};

use crate::episode::{Choices, Episode, MOST_FILE_BYTES, Problem};

/// `name` is the file's. It stands in for a missing title, and has no say in the format.
pub fn read(name: &str, bytes: &[u8], choices: &Choices) -> Reading {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let title = if stem.trim().is_empty() { "Untitled" } else { stem };
    let mut reading = Reading { title: title.into(), encoding: "UTF-8", ..Reading::default() };
    let manuscript = reading.open(bytes, choices).unwrap_or_else(Manuscript::refused);
    reading.finish(manuscript, choices);
    reading.problems.sort_by_key(|problem| problem.line);
    reading
}

impl Reading {
    fn open(&mut self, bytes: &[u8], choices: &Choices) -> Result<Manuscript, Problem> {
        if bytes.len() > MOST_FILE_BYTES {
            return Err(Problem::file_too_large());
        }
        if office::is_archive(bytes) {
            let (format, manuscript, text) = office::read(bytes)?;
            (self.format, self.text) = (format, text);
            return Ok(manuscript);
        }
        let decoded = decode::decode(bytes, choices.encoding.as_deref())?;
        let (format, manuscript) = detect::read_text(&decoded.text, &[]);
        self.format = format;
        self.encoding = decoded.encoding.name();
        self.encoding_is_guessed = decoded.guessed;
        self.problems.extend(decoded.warning);
        self.text = Some(decoded.text.into_owned());
        Ok(manuscript)
    }

    fn finish(&mut self, mut manuscript: Manuscript, choices: &Choices) {
        if manuscript.is_overfull() {
            return self.problems.push(detect::too_many_questions());
        }
        if let Some(title) = manuscript.title.take().filter(|title| !text::trim(title).is_empty()) {
            self.title = if manuscript.exact { title } else { text::trim(&title).into() };
        }
        let settled = answers::settle(&mut manuscript, choices.answers);
        self.problems.append(&mut manuscript.problems);
        for draft in manuscript.drafts.iter().filter(|draft| draft.key == Key::Missing && draft.option_lines.len() > 1)
        {
            let (prompt, options, option_lines) =
                (draft.prompt.clone(), draft.options.clone(), draft.option_lines.clone());
            self.unmarked.push(Unmarked { line: draft.line, prompt, options, option_lines });
        }
        if let Err((problem, doubt)) = settled {
            self.problems.push(problem);
            self.doubt = doubt;
            return;
        }
        let mut questions = Vec::with_capacity(manuscript.drafts.len());
        for draft in manuscript.drafts {
            let line = draft.line;
            match validate::question(draft, manuscript.exact, &mut self.problems) {
                Ok(question) => {
                    questions.push(question);
                    self.lines.push(line);
                }
                Err(problem) => {
                    self.problems.push(problem);
                    self.left_out += 1;
                }
            }
        }
        self.episode = Episode::new(self.title.clone(), manuscript.staging, questions);
        if self.episode.is_none() && !self.has_errors() {
            self.problems.push(detect::no_questions(self.format));
        }
    }
}

fn error(line: impl Into<Option<u32>>, message: impl Into<String>, hint: &'static str) -> Problem {
    Problem::error("unread", message, hint).at(line)
}

fn warning(line: impl Into<Option<u32>>, message: impl Into<String>, hint: &'static str) -> Problem {
    Problem::warning("repaired", message, hint).at(line)
}
