//! What all requests have in common, and the ways in which one can go unanswered.

use super::packet::Sendable;

pub trait Request: Sendable {
    /// Tells the worker which request this is.
    const NAME: &str;
    type Reply: Sendable;
}

/// Why there is no reply. After any of these, the next request gets a working worker if one can be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The file is past `MOST_FILE_BYTES_WITH_MEDIA`.
    TooLarge,
    /// The browser wouldn't give the file's bytes: it is a folder, or has gone.
    Unreadable,
    /// Most likely the worker couldn't be downloaded.
    NotStarted,
    PdfNotStarted,
    /// The worker died before it answered.
    Stopped,
    /// The PDF worker did, most likely of that file.
    PdfStopped,
    /// The worker took far longer than any device should, and was ended.
    Hung,
}
