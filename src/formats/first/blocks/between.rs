//! Shares out the lines between one answer and the next options: an explanation, a category and a prompt.
//! Where there are more or fewer lines than usual, it goes by how they read, and says what it did.

use super::EIGHT_LINES;
use crate::formats::first::answers::meaning;
use crate::formats::first::draft::{Draft, Manuscript};
use crate::formats::first::text::{
    Line, asks, ends_sentence, is_heading, is_number, quoted, runs_on, squeeze, starts_small, unwrap_lines,
};

const ONE_LINE: &str = "Keep each part of a question on one line, however long.";
const OWN_LINE: &str = "Start the category on a line of its own.";
const BLANK_FOR_NONE: &str = "Add the line, or leave a blank line in its place.";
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
            leave_out(broken, "doesn't have the lines of a whole question", manuscript);
            (&[][..], category, prompt)
        } else {
            self.split(lines)
        };
        if !self.explained && !explanation.is_empty() && !manuscript.drafts.is_empty() {
            let line = explanation.first().map(|line| line.number);
            manuscript.warn(
                line,
                "This line was read as an explanation, though most questions have none.",
                EIGHT_LINES,
            );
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
            warn_of_glue(line, &draft.category, manuscript);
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
        let after_broken = manuscript.drafts.last().and_then(meaning).is_some_and(|answer| !answer.is_something());
        let lacks_category = format!("{} has no category line.", quoted(prompt.text));
        match before {
            [line] if line.after_break && !prompt.after_break => draft.category = squeeze(line.text),
            [line] => {
                if let Some((explanation, category)) = unglue(line.text).filter(|_| !prompt.after_break) {
                    explain(&[Line { text: &explanation, ..*line }], manuscript);
                    warn_of_glue(line, &category, manuscript);
                    draft.category = category;
                } else if prompt.after_break && !line.after_break {
                    explain(before, manuscript);
                } else if after_broken || is_heading(line.text) {
                    draft.category = squeeze(line.text);
                    if !after_broken && !line.after_break {
                        manuscript.warn(
                            line.number,
                            "The question before this line has no explanation.",
                            BLANK_FOR_NONE,
                        );
                    }
                } else {
                    explain(before, manuscript);
                    manuscript.warn(prompt.number, lacks_category, BLANK_FOR_NONE);
                }
            }
            _ if prompt.after_break || after_broken => {}
            _ if self.categorised => manuscript.warn(prompt.number, lacks_category, BLANK_FOR_NONE),
            _ => manuscript.warn(prompt.number, "The question before this line has no explanation.", BLANK_FOR_NONE),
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
        leave_out(rest, "isn't finished where the file ends", manuscript);
    }
}

fn unlike_a_category(line: &Line, next: &Line) -> usize {
    let against = [ends_sentence(line.text), starts_small(line.text), starts_small(next.text), !line.after_break];
    line.text.chars().count() + 20 * against.into_iter().filter(|&sign| sign).count()
}

fn start_draft(prompt: &[Line], manuscript: &mut Manuscript) -> Draft {
    let line = prompt.first().map_or(1, |line| line.number);
    if prompt.len() > 1 {
        manuscript.warn(line, format!("This question runs over {} lines, which were joined.", prompt.len()), ONE_LINE);
    }
    Draft { prompt: unwrap_lines(prompt), ..Draft::at(line) }
}

fn explain(lines: &[Line], manuscript: &mut Manuscript) {
    let Some(first) = lines.first() else { return };
    match manuscript.drafts.last_mut() {
        Some(draft) => draft.explanation = unwrap_lines(lines),
        None => return manuscript.warn(first.number, format!("{} was skipped.", quoted(first.text)), EIGHT_LINES),
    }
    if lines.len() > 1 {
        manuscript.warn(
            first.number,
            format!("This explanation runs over {} lines, which were joined.", lines.len()),
            ONE_LINE,
        );
    }
}

pub fn leave_out(lines: &[Line], why: &str, manuscript: &mut Manuscript) {
    if let Some(line) = lines.iter().find(|line| asks(line.text)).or(lines.first()) {
        let message = format!("{} {why}.", quoted(line.text));
        manuscript.drafts.push(Draft::left_out(crate::formats::first::error(line.number, message, EIGHT_LINES)));
    }
}

fn warn_of_glue(line: &Line, category: &str, manuscript: &mut Manuscript) {
    let message = format!("An explanation runs into the next category, which was read as {}.", quoted(category));
    manuscript.warn(line.number, message, OWN_LINE);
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
