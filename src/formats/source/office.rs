//! Which program a zip archive or a compound file is from.

use super::opened::Opened;
use crate::episode::Problem;
use crate::formats::fault::{Fault, Refusal};

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub fn open(_bytes: &[u8]) -> Result<Opened, Problem> {
    Err(Refusal::Unread { what: "an archive", instead: "Unpack it first." }.problem())
}
