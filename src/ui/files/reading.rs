//! Has the worker read one file, asking the player what only they can tell.

use web_sys::File;

use super::{Clips, Intake, Told, doubt};
use crate::app::{NextStep, Refusal};
use crate::browser::{pictures, worker::Workers};
use crate::episode::{Choices, Group, Problem};
use crate::saved::SavedEpisode;
use crate::words::{message, t};
use crate::worker::{Failure, FileRead};

pub enum Unread {
    Cancelled,
    Failed(Failure),
    Refused(Refusal),
    /// It gives no answers, and the player will mark them in the editor.
    ToMark(Refusal),
}

impl Unread {
    pub fn problems(self) -> Option<Vec<Group>> {
        match self {
            Self::Cancelled => None,
            Self::Failed(failure) => Some(failure_problems(failure)),
            Self::Refused(refusal) | Self::ToMark(refusal) => Some(refusal.problems),
        }
    }
}

impl Intake {
    /// `name` is kept with the episode. `visit` is the one in which the reading was asked for.
    pub async fn read(
        self,
        file: &File,
        name: &str,
        mut choices: Choices,
        clips: &mut Clips,
        visit: u32,
    ) -> Result<SavedEpisode, Unread> {
        let (workers, episodes) = (self.workers.rc(), self.episodes.rc());
        loop {
            let label = t!("reading-file", name = file.name());
            let read =
                self.busy.run(label, |downloading| with_clips(&workers, file, &choices, clips, downloading)).await;
            let read = read.ok_or(Unread::Cancelled)?.map_err(Unread::Failed)?;
            match episodes.after_reading(name, &choices, read).await {
                NextStep::Episode(episode) => return Ok(*episode),
                NextStep::ReadAgain(remembered) => choices = remembered,
                NextStep::AskAboutAnswers(doubt, refusal) => {
                    self.wait_for_a_break(visit).await;
                    match doubt::ask(doubt, self.dialogs).await {
                        Some(Told::Answers(answers)) => choices.answers = Some(answers),
                        Some(Told::WillMark) => return Err(Unread::ToMark(refusal)),
                        None => return Err(Unread::Refused(refusal)),
                    }
                }
                NextStep::Refused(refusal) => return Err(Unread::Refused(refusal)),
            }
        }
    }
}

/// The first reading tells which of the pictures and sounds are wanted.
async fn with_clips(
    workers: &Workers,
    file: &File,
    choices: &Choices,
    clips: &mut Clips,
    downloading: Box<dyn Fn(usize)>,
) -> Result<FileRead, Failure> {
    let mut read = workers.read(file, choices.clone(), clips.handed(), downloading).await?;
    if clips.load(&read.report.missing).await {
        read = workers.read(file, choices.clone(), clips.handed(), |_| {}).await?;
    }
    // The reader has held them to the limits.
    if let Some(episode) = &mut read.episode {
        pictures::scale_episode(episode).await.ok();
    }
    pictures::scale_all(&mut read.leftovers.media).await.ok();
    Ok(read)
}

fn problem(failure: Failure) -> Problem {
    let error = |message, hint| Problem::error("not-read", message, hint);
    match failure {
        Failure::TooLarge => Problem::file_too_large(),
        Failure::PdfStopped => Problem::unreadable_pdf(),
        Failure::Unreadable => error(message!("failure-unreadable"), message!("failure-unreadable-hint")),
        Failure::PdfNotStarted => error(message!("failure-no-pdf-reader"), message!("failure-no-pdf-reader-hint")),
        Failure::NotStarted | Failure::Stopped => error(message!("failure-stopped"), message!("failure-stopped-hint")),
        Failure::Hung => error(message!("failure-hung"), message!("failure-stopped-hint")),
    }
}

pub fn failure_problems(failure: Failure) -> Vec<Group> {
    Group::gather(&[problem(failure)])
}

/// What went wrong with the worker, and what to do about it.
pub fn failure_words(failure: Failure) -> String {
    let Problem { message, hint, .. } = problem(failure);
    format!("{message} {hint}")
}
