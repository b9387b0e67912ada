//! Making one of the editor's views from the other, and the preview beside its text.

use super::Run;
use crate::episode::{Episode, Question};
use crate::formats::edit;
use crate::worker::{CardsOf, CardsRead, Preview, ShowPreview, TextOf, TextWritten};

/// How many questions the preview shows at a time.
const SHOWN: usize = 20;

impl Run for TextOf {
    fn run(self) -> TextWritten {
        match self.former.and_then(|former| edit::retitled(&former, &self.deck, &self.media)) {
            Some(text) => TextWritten { text, is_authors: true },
            None => TextWritten { text: edit::written(&self.deck, &self.media), is_authors: false },
        }
    }
}

impl Run for CardsOf {
    fn run(self) -> CardsRead {
        let reading = edit::read(&self.text, &self.media);
        let uncarded = if self.text.text.trim().is_empty() { Vec::new() } else { edit::uncarded(&reading) };
        let (deck, mut doubt) = (edit::cards(&self.text, &reading), reading.doubt);
        doubt.retain(|example| !example.is_unmarked());
        CardsRead { deck, media: reading.media, uncarded, doubt }
    }
}

impl Run for ShowPreview {
    fn run(self) -> Preview {
        let reading = edit::read(&self.text, &self.media);
        let questions = reading.questions();
        let start = reading.lines.partition_point(|&line| line <= self.line).saturating_sub(1) / SHOWN * SHOWN;
        let shown: Vec<Question> = questions.iter().skip(start).take(SHOWN).cloned().collect();
        let media = reading.media.only(&mut shown.iter().flat_map(Question::media_ids));
        Preview {
            title: Some(&reading.title).filter(|title| self.text.text.contains(*title)).cloned(),
            report: reading.report(),
            questions: questions.len(),
            unfinished: reading.unfinished.len(),
            advice: edit::advice(&reading),
            shown,
            media,
            has_dollar_maths: reading.episode.as_ref().is_some_and(Episode::has_dollar_maths),
            beyond: [start.checked_sub(1), Some(start + SHOWN)].map(|position| reading.lines.get(position?).copied()),
        }
    }
}
