//! All that can go wrong in reading, as enums with their data. Each becomes a sentence last, as a `Problem`.

mod file;
mod question;
mod repair;
mod wording;

pub use file::Refusal;
pub use question::LeftOut;
pub use repair::Repair;
pub use wording::Fault;
