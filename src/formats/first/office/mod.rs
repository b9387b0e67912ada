//! Word and Excel files, which are both zip archives. What they unpack to is bounded before anything is parsed.

mod numbering;
mod word;
mod workbook;
mod xml;

use std::io::{self, BufReader, Cursor, Read};

use zip::ZipArchive;
use zip::read::ZipFile;
use zip::result::ZipResult;

use super::{Format, detect, draft::Manuscript};
use crate::episode::Problem;

const MOST_UNPACKED_BYTES: u64 = 100 * 1024 * 1024;
const BUFFER_BYTES: usize = 64 * 1024;
const DOCUMENT: &str = "word/document.xml";

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// A document also gives its paragraphs as text.
pub fn read(bytes: &[u8]) -> Result<(Format, Manuscript, Option<String>), Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_size(&mut archive)?;
    if archive.index_for_name(DOCUMENT).is_some() {
        let lists =
            numbering::Lists::new(&part(&mut archive, "word/numbering.xml")?, &part(&mut archive, "word/styles.xml")?)?;
        let (text, stressed) = unpack(archive.by_name(DOCUMENT), |document| word::text(document, lists))?;
        let (_, manuscript) = detect::read_text(&text, &stressed);
        Ok((Format::Word, manuscript, Some(text)))
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        // calamine unpacks the parts by itself, so they are measured first.
        for index in 0..archive.len() {
            unpack(archive.by_index(index), |_| Ok(()))?;
        }
        Ok((Format::Workbook, workbook::read(bytes)?, None))
    } else {
        let hint = "Save it as Word (.docx), Excel (.xlsx) or CSV. If it is a zip file, unpack it first.";
        Err(crate::formats::first::error(None, "This is an archive, or a kind of document that can't be read.", hint))
    }
}

fn check_size(archive: &mut Archive) -> Result<(), Problem> {
    let sizes: Vec<u64> = (0..archive.len())
        .map(|index| Ok(archive.by_index_raw(index).map_err(damaged)?.size()))
        .collect::<Result<_, _>>()?;
    if sizes.iter().fold(0, |sum: u64, size| sum.saturating_add(*size)) > MOST_UNPACKED_BYTES {
        return Err(too_large());
    }
    Ok(())
}

/// Gives `read` a part as it is unpacked. Its size is only the archive's own word, so it is held to that.
fn unpack<T>(
    part: ZipResult<ZipFile<Cursor<&[u8]>>>,
    read: impl FnOnce(&mut BufReader<&mut dyn Read>) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let part = part.map_err(damaged)?;
    let one_too_many = part.size().saturating_add(1);
    let mut bounded = part.take(one_too_many);
    let found = read(&mut BufReader::with_capacity(BUFFER_BYTES, &mut bounded))?;
    io::copy(&mut bounded, &mut io::sink()).map_err(damaged)?;
    if bounded.limit() == 0 { Err(damaged(())) } else { Ok(found) }
}

/// Empty if the archive lacks it.
fn part(archive: &mut Archive, name: &str) -> Result<String, Problem> {
    match archive.index_for_name(name) {
        Some(index) => unpack(archive.by_index(index), |part| Ok(io::read_to_string(part).unwrap_or_default())),
        None => Ok(String::new()),
    }
}

fn too_large() -> Problem {
    crate::formats::first::error(None, "This file unpacks to more than 100 MB.", "Split it into smaller files.")
}

fn damaged<E>(_: E) -> Problem {
    crate::formats::first::error(
        None,
        "This file is damaged, or was cut short.",
        "Open it in the program that made it, and save it again.",
    )
}
