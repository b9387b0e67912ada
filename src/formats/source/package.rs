//! A zip archive, as Word, Excel and OpenDocument files are. What it unpacks to is bounded before anything is parsed.

use std::io::{self, BufReader, Cursor, Read};

use zip::ZipArchive;

use super::opened::MOST_UNPACKED_BYTES;
use crate::formats::fault::Refusal;

const BUFFER_BYTES: usize = 64 * 1024;

pub struct Package<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut unpacked: u64 = 0;
        for index in 0..archive.len() {
            unpacked = unpacked.saturating_add(archive.by_index_raw(index).map_err(damaged)?.size());
        }
        if unpacked > MOST_UNPACKED_BYTES as u64 { Err(Refusal::UnpacksTooLarge) } else { Ok(Self(archive)) }
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    /// Gives `read` a part as it is unpacked, if the archive has it.
    pub fn read<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(&mut BufReader<&mut dyn Read>) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Refusal> {
        self.0.index_for_name(name).map(|index| self.unpack(index, read)).transpose()
    }

    /// Holds every part to its stated size, for a library that unpacks them by itself.
    pub fn measure(&mut self) -> Result<(), Refusal> {
        (0..self.0.len()).try_for_each(|index| self.unpack(index, |_| Ok(())))
    }

    /// A part's size is only the archive's own word, so it is held to that.
    fn unpack<T>(
        &mut self,
        index: usize,
        read: impl FnOnce(&mut BufReader<&mut dyn Read>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let part = self.0.by_index(index).map_err(damaged)?;
        let one_too_many = part.size().saturating_add(1);
        let mut bounded = part.take(one_too_many);
        let found = read(&mut BufReader::with_capacity(BUFFER_BYTES, &mut bounded))?;
        io::copy(&mut bounded, &mut io::sink()).map_err(damaged)?;
        if bounded.limit() == 0 { Err(Refusal::Damaged) } else { Ok(found) }
    }
}

pub fn damaged<E>(_: E) -> Refusal {
    Refusal::Damaged
}
