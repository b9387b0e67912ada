//! Why a PDF, or a page of one, gives no text.

use crate::episode::Problem;
use crate::formats::fault::Fault;
use crate::formats::text::quoted;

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

const USE_THE_ORIGINAL: &str = "Open the file that the PDF was made from, or copy the questions and paste them.";
const RECOGNISE_IT: &str =
    "Open the file that the PDF was made from. Or have Google Docs or Word recognise its text, and save that as .docx.";

/// What a panic in the library comes to. In a browser it stops the worker, and the page says this.
pub fn unreadable() -> Problem {
    Problem::error(
        "damaged-file",
        "This PDF couldn't be read. It may be damaged, or too much for this device.",
        USE_THE_ORIGINAL,
    )
}

impl Fault for PdfFault {
    fn problem(&self) -> Problem {
        match self {
            Self::NoReader => {
                Problem::error("unread-format", "This is a PDF, which this build doesn't read.", USE_THE_ORIGINAL)
            }
            Self::Locked => Problem::error(
                "locked-file",
                "This PDF is locked with a password.",
                "Open it with its password, and print it to a new PDF.",
            ),
            Self::TooManyPages => {
                Problem::error("too-many-pages", "This PDF has more than 2,000 pages.", "Split it into smaller files.")
            }
            Self::UnknownLetters(line) => Problem::warning(
                "unknown-letters",
                format!("The PDF doesn't say what some of its letters are. They show as �, first in {}.", quoted(line)),
                "Mend them in the editor, or open the file that the PDF was made from.",
            ),
            Self::File(lack) => {
                let (code, why, hint) = lack.told();
                Problem::error(code, format!("This PDF can't be read: {why}."), hint)
            }
            Self::Pages(lack, pages) => {
                let (code, why, hint) = lack.told();
                let message = match pages.as_slice() {
                    [page] => format!("Page {page} was skipped: {why}."),
                    _ => format!("Pages {} were skipped: {why}.", listed(pages)),
                };
                Problem::warning(code, message, hint)
            }
        }
    }
}

impl Lack {
    fn told(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Scanned => ("scanned-pdf", "there are only pictures, as in a scan, and no text", RECOGNISE_IT),
            Self::Garbled => ("garbled-pdf", "the text is garbled, as it would be if you copied it", RECOGNISE_IT),
            Self::Damaged => ("damaged-file", "the file is damaged, or was cut short", USE_THE_ORIGINAL),
            Self::TooDetailed => ("page-too-detailed", "there is too much on one page", USE_THE_ORIGINAL),
        }
    }
}

/// "1, 4–6, 9"
fn listed(pages: &[u32]) -> String {
    const MOST_RUNS: usize = 8;
    let run = |(count, run): (usize, &[u32])| match run {
        _ if count == MOST_RUNS => "and more".into(),
        [first, .., last] => format!("{first}–{last}"),
        _ => run.iter().map(u32::to_string).collect(),
    };
    let runs = pages.chunk_by(|page, next| page + 1 == *next).enumerate().take(MOST_RUNS + 1);
    runs.map(run).collect::<Vec<_>>().join(", ")
}
