//! What the page asks of a worker, and what comes back.
//!
//! Each request is a type of its own. To add one, implement `Request`, and in `work/` implement `Run` and list it in
//! `answer`.

mod editing;
mod packet;
mod preview;
mod reading;
mod request;
mod sharing;
#[cfg(feature = "readers")]
mod work;

pub use editing::{CardsOf, CardsRead, TextOf, TextWritten};
pub use packet::{Packet, Sendable};
pub use preview::{Preview, ShowPreview};
pub use reading::{FileRead, Handed, Read, ReadEdited, Rehearse};
pub use request::{Failure, Request};
pub use sharing::{Squeeze, Write};
#[cfg(feature = "readers")]
pub use work::{Run, answer, answer_read};

pub use crate::episode::Editable;
