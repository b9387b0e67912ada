//! OpenTriviaQA's files. A prompt may run over several lines.
//!
//! ```text
//! #Q Which planet is closest to the Sun?
//! ^ Mercury
//! A Venus
//! B Mercury
//! ```

use crate::episode::Flaw;
use crate::formats::document::Document;
use crate::formats::draft::{Choice, Draft, Grammar, Key, Manuscript};
use crate::formats::fault::LeftOut;
use crate::formats::label::Alphabet;
use crate::formats::text::trim;

pub fn read(document: &Document) -> Manuscript {
    let (lines, mut manuscript) = (document.lines(), Manuscript::of(Grammar::Literal));
    if !["#Q ", "^ "].iter().all(|start| lines.iter().any(|line| line.text.starts_with(start))) {
        return manuscript;
    }
    for line in lines {
        let (label, text) = line.text.split_once(' ').unwrap_or((line.text, ""));
        match (line.text.strip_prefix("#Q"), manuscript.drafts.last_mut(), Alphabet::Latin.value(label)) {
            (Some(prompt), ..) => manuscript.drafts.push(Draft { prompt: prompt.into(), ..Draft::at(line.number) }),
            (_, Some(draft), _) if draft.key == Key::Missing => match line.text.strip_prefix('^') {
                Some(answer) => {
                    draft.key = Key::Written { text: trim(answer).into(), line: line.number, likely_text: true }
                }
                None => draft.prompt.extend(["\n", line.text]),
            },
            _ if line.text.starts_with("^ ") => {
                manuscript.drafts.push(Draft::left_out(&LeftOut::Flawed(Flaw::NoPrompt), line.number))
            }
            (_, Some(draft), Some(value)) if value > draft.options.len() => draft.options.push(Choice::new(text)),
            _ => manuscript.skip(line.number, line.text),
        }
        if manuscript.is_overfull() {
            break;
        }
    }
    manuscript
}
