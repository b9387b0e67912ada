//! Kinds of file that are known and not read, each with the way to one that is.

use super::Fault;
use crate::episode::Problem;
use crate::words::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    Picture,
    RichText,
    Utf32,
    GoogleShortcut,
    Qti,
    Xml,
    Latex,
    Settings,
    Locked,
    Slides,
    BinaryWorkbook,
    Excel95,
    OldWord,
    OldOffice,
    OpenDocumentText,
    Iwork,
    H5p,
    Anki,
    CoursePackage,
    Archive,
}

impl Fault for Unread {
    fn problem(&self) -> Problem {
        let (message, hint) = match self {
            Self::Picture => (message!("problem-picture"), message!("hint-picture")),
            Self::RichText => (message!("problem-rtf"), message!("hint-rtf")),
            Self::Utf32 => (message!("problem-utf32"), message!("hint-utf32")),
            Self::GoogleShortcut => (message!("problem-shortcut"), message!("hint-shortcut")),
            Self::Qti => (message!("problem-qti"), message!("hint-qti")),
            Self::Xml => (message!("problem-xml"), message!("hint-xml")),
            Self::Latex => (message!("problem-latex"), message!("hint-latex")),
            Self::Settings => (message!("problem-toml"), message!("hint-xml")),
            Self::Locked => (message!("problem-locked"), message!("hint-locked")),
            Self::Slides => (message!("problem-slides"), message!("hint-slides")),
            Self::BinaryWorkbook => (message!("problem-xlsb"), message!("hint-xlsb")),
            Self::Excel95 => (message!("problem-excel95"), message!("hint-excel95")),
            Self::OldWord => (message!("problem-doc"), message!("hint-doc")),
            Self::OldOffice => (message!("problem-old-office"), message!("hint-old-office")),
            Self::OpenDocumentText => (message!("problem-odt"), message!("hint-odt")),
            Self::Iwork => (message!("problem-iwork"), message!("hint-iwork")),
            Self::H5p => (message!("problem-h5p"), message!("hint-h5p")),
            Self::Anki => (message!("problem-anki"), message!("hint-anki")),
            Self::CoursePackage => (message!("problem-course"), message!("hint-qti")),
            Self::Archive => (message!("problem-archive"), message!("hint-archive")),
        };
        Problem::error("unread-format", message, hint)
    }
}
