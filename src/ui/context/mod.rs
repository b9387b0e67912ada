//! What screens share, one small context a file. Each is a handle that is copied, and is had with `get()`.

mod busy;
mod changes;
mod dialogs;
mod keys;
mod messages;
mod navigator;
mod preferences;
mod shared;
mod site;

pub use busy::{Busy, BusyHost};
pub use changes::Changes;
pub use dialogs::{DialogHost, Dialogs};
pub use keys::Keys;
pub use messages::{Action, Alert, Messages};
pub use navigator::Navigator;
pub use preferences::Preferences;
pub use shared::Shared;
pub use site::Site;
