//! All that can go wrong in reading, as enums with their data. Each becomes a sentence last, as a `Problem`.

mod file;
mod question;
mod repair;

pub use file::Refusal;
pub use question::LeftOut;
pub use repair::Repair;

use crate::episode::Problem;

pub trait Fault {
    /// As a problem of the whole file.
    fn problem(&self) -> Problem;

    fn at(&self, line: u32) -> Problem {
        self.problem().at(line)
    }
}
