//! Shares out the lines between one answer and the next options: an explanation, a category and a prompt.
//! Where there are more or fewer lines than usual, it goes by how they read, and says what it did.

use crate::formats::document::Line;
use crate::formats::draft::{Draft, Manuscript};
use crate::formats::fault::{LeftOut, Repair};
use crate::formats::meaning::Meaning;
use crate::formats::text::{self, asks, ends_sentence, is_heading, is_number, squeeze, starts_small};

/// This many lines too many are a broken question, not a wrapped sentence.
const BROKEN_QUESTION: usize = 4;

/// Which lines the file's questions usually have, beside their prompt.
#[derive(Clone, Copy)]
pub struct Between {
    explained: bool,
    categorised: bool,
}

impl Between {
    pub fn new(lines: usize, ends_with_text: bool) -> Self {
        Self {
            explained: lines == 3 || (lines == 2 && ends_with_text),
            categorised: lines == 3 || (lines == 2 && !ends_with_text),
        }
    }

    fn usual(self) -> usize {
        1 + usize::from(self.explained) + usize::from(self.categorised)
    }

    /// Gives the last question its explanation, or the episode its title, and starts the next question.
    pub fn share_out(self, lines: &[Line], manuscript: &mut Manuscript) -> Draft {
        if !manuscript.drafts.is_empty() {
            return self.share(lines, manuscript);
        }
        let head = Self { explained: false, ..self };
        match lines {
            [title, rest @ ..]
                if rest.first().is_some_and(|next| lines.len() > head.usual() || next.after_break)
                    && !(rest.len() == head.usual()
                        && asks(title.text)
                        && rest.iter().all(|next| starts_small(next.text))) =>
            {
                manuscript.title = Some(squeeze(title.text));
                head.share(rest, manuscript)
            }
            _ => head.share(lines, manuscript),
        }
    }

    fn share(self, lines: &[Line], manuscript: &mut Manuscript) -> Draft {
        if lines.len() < self.usual() {
            return self.share_too_few(lines, manuscript);
        }
        let (explanation, category, prompt) = if lines.len() >= self.usual() + BROKEN_QUESTION {
            let (explanation, rest) = lines.split_at(usize::from(self.explained));
            let (broken, rest) = rest.split_at(lines.len() - self.usual());
            let (category, prompt) = rest.split_at(usize::from(self.categorised));
            explain(explanation, manuscript);
            leave_out(broken, LeftOut::LinesMissing, manuscript);
            (&[][..], category, prompt)
        } else {
            self.split(lines)
        };
        if !self.explained && !explanation.is_empty() && !manuscript.drafts.is_empty() {
            manuscript.warn(explanation.first().map(|line| line.number), &Repair::SpareLine);
        }
        explain(explanation, manuscript);
        let mut draft = start_draft(prompt, manuscript);
        draft.category = unwrap_lines(category);
        // An explanation that wraps can push its own end onto the category's line.
        if let ([line], Some(last)) = (category, manuscript.drafts.last_mut())
            && line.text.chars().count() > 80
            && let Some((end, name)) = unglue(&draft.category)
        {
            last.explanation = format!("{} {end}", last.explanation);
            draft.category = name;
            manuscript.warn(line.number, &Repair::Glued(draft.category.clone()));
        }
        draft
    }

    fn split<'a>(self, lines: &'a [Line<'a>]) -> (&'a [Line<'a>], &'a [Line<'a>], &'a [Line<'a>]) {
        let least = usize::from(self.explained);
        let (before, prompt) = if self.categorised {
            let places = lines.iter().zip(lines.iter().skip(1)).enumerate().skip(least);
            let category = places.min_by_key(|(_, (line, next))| unlike_a_category(line, next));
            lines.split_at(category.map_or(least, |(place, _)| place) + 1)
        } else {
            let joined = lines.windows(2).skip(least).rev().take_while(|pair| matches!(pair, [a, b] if runs_on(a, b)));
            lines.split_at(lines.len() - 1 - joined.count())
        };
        let names_category = |line: &Line| is_heading(line.text) && !is_number(line.text);
        let spare_heading = before.len() > least && before.last().is_some_and(names_category);
        let (explanation, category) = before.split_at(before.len() - usize::from(self.categorised || spare_heading));
        (explanation, category, prompt)
    }

    fn share_too_few(self, lines: &[Line], manuscript: &mut Manuscript) -> Draft {
        let Some((prompt, before)) = lines.split_last() else {
            return Draft::at(manuscript.drafts.last().map_or(1, |draft| draft.line));
        };
        let mut draft = start_draft(&[*prompt], manuscript);
        // The line taken for a broken question's answer may have been its explanation.
        let after_broken =
            manuscript.drafts.last().and_then(Meaning::of_key).is_some_and(|answer| !answer.is_something());
        match before {
            [line] if line.after_break && !prompt.after_break => draft.category = squeeze(line.text),
            [line] => {
                if let Some((explanation, category)) = unglue(line.text).filter(|_| !prompt.after_break) {
                    explain(&[Line { text: &explanation, ..*line }], manuscript);
                    manuscript.warn(line.number, &Repair::Glued(category.clone()));
                    draft.category = category;
                } else if prompt.after_break && !line.after_break {
                    explain(before, manuscript);
                } else if after_broken || is_heading(line.text) {
                    draft.category = squeeze(line.text);
                    if !after_broken && !line.after_break {
                        manuscript.warn(line.number, &Repair::ExplanationMissing);
                    }
                } else {
                    explain(before, manuscript);
                    manuscript.warn(prompt.number, &Repair::CategoryMissing);
                }
            }
            _ if prompt.after_break || after_broken => {}
            _ if self.categorised => manuscript.warn(prompt.number, &Repair::CategoryMissing),
            _ => manuscript.warn(prompt.number, &Repair::ExplanationMissing),
        }
        draft
    }

    /// The lines after the last answer.
    pub fn finish(self, lines: &[Line], manuscript: &mut Manuscript) {
        let explains = lines.first().is_some_and(|line| self.explained || (lines.len() == 1 && !asks(line.text)));
        let wrapped = lines
            .windows(2)
            .take_while(|pair| matches!(pair, [a, b] if runs_on(a, b) && !is_heading(b.text) || starts_small(b.text)));
        let (explanation, rest) = lines.split_at(if explains { 1 + wrapped.count() } else { 0 });
        explain(explanation, manuscript);
        leave_out(rest, LeftOut::Unfinished, manuscript);
    }
}

fn unlike_a_category(line: &Line, next: &Line) -> usize {
    let against = [ends_sentence(line.text), starts_small(line.text), starts_small(next.text), !line.after_break];
    line.text.chars().count() + 20 * against.into_iter().filter(|&sign| sign).count()
}

fn start_draft(prompt: &[Line], manuscript: &mut Manuscript) -> Draft {
    let line = prompt.first().map_or(1, |line| line.number);
    if prompt.len() > 1 {
        manuscript.warn_once(line, &Repair::LinesJoined(prompt.len()));
    }
    Draft { prompt: unwrap_lines(prompt), ..Draft::at(line) }
}

fn explain(lines: &[Line], manuscript: &mut Manuscript) {
    let Some(first) = lines.first() else { return };
    match manuscript.drafts.last_mut() {
        Some(draft) => draft.explanation = unwrap_lines(lines),
        None => return manuscript.skip(first.number, first.text),
    }
    if lines.len() > 1 {
        manuscript.warn_once(first.number, &Repair::LinesJoined(lines.len()));
    }
}

pub fn leave_out(lines: &[Line], why: fn(String) -> LeftOut, manuscript: &mut Manuscript) {
    if let Some(line) = lines.iter().find(|line| asks(line.text)).or(lines.first()) {
        manuscript.drafts.push(Draft::left_out(&why(line.text.into()), line.number));
        manuscript.unexplained_bytes += lines.iter().map(|line| line.text.len()).sum::<usize>();
    }
}

fn unwrap_lines(lines: &[Line]) -> String {
    text::unwrap_lines(lines.iter().map(|line| line.text))
}

/// Whether `next` goes on with a sentence that `line` left open.
fn runs_on(line: &Line, next: &Line) -> bool {
    !next.after_break && !ends_sentence(line.text) && (starts_small(next.text) || !is_heading(line.text))
}

/// Splits "…on their ownBig Cats" or "…on their own. Big Cats". "McCartney" and "iPhone" are no seams.
fn unglue(text: &str) -> Option<(String, String)> {
    const LONGEST_CATEGORY: usize = 48;
    let capitals = text.char_indices().rev().take(LONGEST_CATEGORY).filter(|(_, c)| c.is_uppercase());
    capitals.filter_map(|(at, _)| text.split_at_checked(at)).find_map(|(before, category)| {
        let last_word = before.trim_end().rsplit(' ').next()?;
        let plain_word = last_word.chars().count() >= 4 && !last_word.chars().any(char::is_uppercase);
        let seam = if before.ends_with(' ') {
            plain_word && ends_sentence(before)
        } else {
            plain_word || ends_sentence(before)
        };
        (seam && before.trim_end().contains(' ') && is_heading(category) && category.chars().nth(2).is_some())
            .then(|| (squeeze(before.trim_end()), squeeze(category)))
    })
}
