//! All that can go wrong in reading, as enums with their data. Each names its messages last, as a `Problem`.

mod file;
mod picture;
mod question;
mod repair;
mod unread;

pub use file::Refusal;
pub use picture::Absence;
pub use question::LeftOut;
pub use repair::{Look, Repair};
pub use unread::Unread;

use crate::episode::Problem;

pub trait Fault {
    /// As a problem of the whole file.
    fn problem(&self) -> Problem;

    fn at(&self, line: u32) -> Problem {
        self.problem().at(line)
    }
}
