//! OpenTriviaQA's files. A prompt may run over several lines.
//!
//! ```text
//! #Q Which planet is closest to the Sun?
//! ^ Mercury
//! A Venus
//! B Mercury
//! ```

use super::draft::{Draft, Key, Manuscript};
use super::labels::letter;
use super::text::{Line, quoted, trim};

pub fn recognises(sample: &[Line]) -> bool {
    ["#Q ", "^ "].iter().all(|start| sample.iter().any(|line| line.text.starts_with(start)))
}

pub fn read(lines: &[Line]) -> Manuscript {
    let mut manuscript = Manuscript::default();
    let mut last_skipped = 0;
    for line in lines {
        let option = line.text.split_once(' ').or(Some((line.text, ""))).filter(|(label, _)| label.len() == 1);
        let option = option.and_then(|(label, text)| Some((letter(label.chars().next()?)?.place, trim(text))));
        match (line.text.strip_prefix("#Q"), manuscript.drafts.last_mut(), option) {
            (Some(prompt), ..) => manuscript.drafts.push(Draft { prompt: prompt.into(), ..Draft::at(line.number) }),
            (_, Some(draft), _) if draft.key == Key::Missing => match line.text.strip_prefix('^') {
                Some(answer) => {
                    draft.key = Key::Written { text: trim(answer).into(), line: line.number, likely_text: true }
                }
                None => draft.prompt.extend(["\n", line.text]),
            },
            (_, Some(draft), Some((place, text))) if place >= draft.options.len() => draft.options.push(text.into()),
            // One warning does for a run of lines.
            _ if last_skipped > 0 && last_skipped + 1 == line.number => last_skipped += 1,
            _ => {
                last_skipped = line.number;
                let hint = "A question is a #Q line, a ^ line with the answer, and options from A on.";
                manuscript.warn(
                    line.number,
                    format!("{} is not part of a question, and was skipped.", quoted(line.text)),
                    hint,
                );
            }
        }
        if manuscript.is_overfull() {
            break;
        }
    }
    manuscript
}
