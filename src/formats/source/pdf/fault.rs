//! Why a PDF, or a page of one, gives no text.

use crate::episode::Problem;
use crate::formats::fault::Fault;
use crate::formats::text::excerpt;
use crate::words::{Message, Value, message};

#[derive(Clone, Debug, PartialEq)]
pub enum PdfFault {
    /// This build lacks the `pdf` feature.
    NoReader,
    Locked,
    TooManyPages,
    /// No page could be read.
    File(Lack),
    /// These could not, and others could.
    Pages(Lack, Vec<u32>),
    /// The first line that has some.
    UnknownLetters(String),
}

/// What a page has instead of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lack {
    /// It is a picture, or its letters are drawn as shapes.
    Scanned,
    /// Its fonts don't say which letters they draw.
    Garbled,
    Damaged,
    TooDetailed,
}

impl Fault for PdfFault {
    fn problem(&self) -> Problem {
        match self {
            Self::NoReader => {
                Problem::error("unread-format", message!("problem-pdf-no-reader"), message!("hint-pdf-original"))
            }
            Self::Locked => Problem::error("locked-file", message!("problem-pdf-locked"), message!("hint-pdf-locked")),
            Self::TooManyPages => {
                Problem::error("too-many-pages", message!("problem-pdf-long"), message!("hint-split"))
            }
            Self::UnknownLetters(line) => Problem::warning(
                "unknown-letters",
                message!("problem-pdf-letters", text = excerpt(line)),
                message!("hint-pdf-letters"),
            ),
            Self::File(lack) => {
                let (code, reason, hint) = lack.told();
                Problem::error(code, message!("problem-pdf-file", reason = reason), hint)
            }
            Self::Pages(lack, pages) => {
                let (code, reason, hint) = lack.told();
                let message =
                    message!("problem-pdf-pages", pages = listed(pages), count = pages.len(), reason = reason);
                Problem::warning(code, message, hint)
            }
        }
    }
}

impl Lack {
    /// Its code, the reason that it gives, and a hint.
    fn told(self) -> (&'static str, Message, Message) {
        match self {
            Self::Scanned => ("scanned-pdf", message!("problem-because-scanned"), message!("hint-pdf-recognise")),
            Self::Garbled => ("garbled-pdf", message!("problem-because-garbled"), message!("hint-pdf-recognise")),
            Self::Damaged => ("damaged-file", message!("problem-because-damaged"), message!("hint-pdf-original")),
            Self::TooDetailed => {
                ("page-too-detailed", message!("problem-because-detailed"), message!("hint-pdf-original"))
            }
        }
    }
}

/// "1, 4–6, 9"
fn listed(pages: &[u32]) -> Vec<Value> {
    const MOST_RUNS: usize = 8;
    let run = |(count, run): (usize, &[u32])| match run {
        _ if count == MOST_RUNS => Some(message!("place-more-pages").into()),
        [first, .., last] => Some(message!("place-page-range", first = first, last = last).into()),
        _ => run.first().map(Value::from),
    };
    pages.chunk_by(|page, next| page + 1 == *next).enumerate().take(MOST_RUNS + 1).filter_map(run).collect()
}
