//! Opens the file and holds it to the limits. Only then does pdf-inspector, which has no limit for a whole file,
//! get to find its text.

use lopdf::{DecompressError, Document, Error, LoadOptions, Object, ObjectId};

use super::content::Unpainted;
use super::items::{self, Found};
use super::page::Page;
use super::paint::Paint;
use crate::episode::{MOST_FILE_BYTES, Problem};
use crate::formats::fault::{Fault, Refusal};
use crate::formats::source::opened::MOST_UNPACKED_BYTES;
use crate::formats::source::pdf::fault::{Lack, PdfFault};

const MOST_PAGES: usize = 2000;
/// What an object stream is called while it is measured, so that lopdf doesn't unpack it first.
const HELD_BACK: &[u8] = b"HeldBack";

pub fn pages(bytes: &[u8]) -> Result<Vec<Page>, Problem> {
    measure(&load(bytes, Some(hold_back))?).map_err(|refusal| refusal.problem())?;
    let file = load(bytes, None)?;
    let paints = paints(&file)?;
    let readable = paints.iter().filter_map(|(number, id, paint)| Some((*number, *id, paint.as_ref().ok()?)));
    let mut found = items::find(file, &readable.collect::<Vec<_>>()).ok_or_else(Problem::unreadable_pdf)?;
    let page = |(number, _, paint): Painted| {
        let Found { items, turn } = found.remove(&number).unwrap_or_default();
        paint.map_or_else(|lack| Page::lacking(number, lack), |paint| Page::new(number, items, &paint.turned(turn)))
    };
    Ok(paints.into_iter().map(page).collect())
}

type Painted = (u32, ObjectId, Result<Paint, Lack>);

fn paints(file: &Document) -> Result<Vec<Painted>, Problem> {
    let ids: Vec<ObjectId> = file.page_iter().take(MOST_PAGES + 1).collect();
    if ids.is_empty() {
        return Err(PdfFault::File(Lack::Damaged).problem());
    } else if ids.len() > MOST_PAGES {
        return Err(PdfFault::TooManyPages.problem());
    }
    // Pages can share what they draw, so it is counted again each time that it is drawn.
    let mut bytes_left = MOST_UNPACKED_BYTES;
    let paint = |(number, id)| match Paint::of(file, id, &mut bytes_left) {
        Ok(paint) => Ok((number, id, Ok(paint))),
        Err(Unpainted::Page(lack)) => Ok((number, id, Err(lack))),
        Err(Unpainted::File) => Err(Refusal::UnpacksTooLarge.problem()),
    };
    (1..).zip(ids).map(paint).collect()
}

/// lopdf tries the empty password, which opens a file that only its owner's password protects.
pub fn load(bytes: &[u8], filter: Option<lopdf::FilterFunc>) -> Result<Document, Problem> {
    let options = LoadOptions { filter, max_decompressed_size: Some(MOST_FILE_BYTES), ..LoadOptions::default() };
    match Document::load_mem_with_options(bytes, options) {
        Ok(file) if !file.is_encrypted() => Ok(file),
        Ok(_) | Err(Error::Decryption(_) | Error::InvalidPassword | Error::UnsupportedSecurityHandler(_)) => {
            Err(PdfFault::Locked.problem())
        }
        Err(_) => Err(PdfFault::File(Lack::Damaged).problem()),
    }
}

fn hold_back(id: ObjectId, object: &mut Object) -> Option<(ObjectId, Object)> {
    if let Object::Stream(stream) = object
        && stream.dict.has_type(b"ObjStm")
    {
        stream.dict.set("Type", Object::Name(HELD_BACK.into()));
    }
    // lopdf keeps the object that it passed in.
    Some((id, Object::Null))
}

/// Pictures don't count. Those that are unpacked have a limit of their own.
fn measure(file: &Document) -> Result<(), Refusal> {
    // Objects take many times their bytes once parsed, so they get no more than an unpacked file could hold.
    let (mut for_objects, mut for_the_rest) = (MOST_FILE_BYTES, MOST_UNPACKED_BYTES);
    for stream in file.objects.values().filter_map(|object| object.as_stream().ok()) {
        let left = match stream.dict.get(b"Subtype").and_then(Object::as_name) {
            _ if stream.dict.has_type(HELD_BACK) => &mut for_objects,
            Ok(b"Image") => continue,
            _ => &mut for_the_rest,
        };
        match stream.decompressed_content_with_limit(*left) {
            Ok(content) => *left = left.saturating_sub(content.len()),
            Err(Error::Decompress(DecompressError::MemoryLimitExceeded { .. })) => {
                return Err(Refusal::UnpacksTooLarge);
            }
            Err(_) => {}
        }
    }
    Ok(())
}
