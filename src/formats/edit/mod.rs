//! The editor's text, and what is written into it. Nothing may change that the author didn't change, so every text
//! made here is read back, and is given out only if it reads as meant.

mod add;
mod advice;
mod mark;
mod reading;
mod row;
mod spelling;
mod whole;

pub use add::add;
pub use advice::advice;
pub use mark::mark;
pub use reading::read;
pub use whole::text_for;
