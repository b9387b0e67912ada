//! What every fault can do.

use crate::episode::Problem;

pub trait Fault {
    /// As a problem of the whole file.
    fn problem(&self) -> Problem;

    fn at(&self, line: u32) -> Problem {
        self.problem().at(line)
    }
}
