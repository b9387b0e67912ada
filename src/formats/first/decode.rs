//! Bytes to text. A person's choice beats a byte-order mark, which beats a guess.
//! Files that are no text at all get a message that says what to do instead.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::text::plain_line_ends;
use crate::episode::Problem;

const SAMPLE_BYTES: usize = 64 * 1024;
const SAVE_AS_UTF8: &str = "If letters look wrong, choose another encoding, or save the file as UTF-8.";

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Whether something other than the file itself named the encoding.
    pub guessed: bool,
    pub warning: Option<Problem>,
}

pub fn decode<'a>(bytes: &'a [u8], chosen: Option<&str>) -> Result<Decoded<'a>, Problem> {
    if let Some(problem) = not_text(bytes) {
        return Err(problem);
    }
    let decoded = match chosen {
        Some(name) => {
            let unknown = || {
                crate::formats::first::error(None, format!("{name} is not an encoding."), "Try UTF-8 or windows-1252.")
            };
            Decoded { guessed: true, ..decode_as(bytes, encoding_named(name).ok_or_else(unknown)?) }
        }
        None => match Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes)) {
            Some(encoding) if encoding != UTF_8 => decode_as(bytes, encoding),
            _ if str::from_utf8(bytes).is_ok() => decode_as(bytes, UTF_8),
            _ => patched_utf8(bytes).unwrap_or_else(|| guess(bytes)),
        },
    };
    let sample = || decoded.text.chars().take(4096);
    if sample().filter(|c| matches!(c, '\0'..='\x08' | '\x0e'..='\x19')).count() * 50 > sample().count() {
        let hint = "Open a quiz saved as text, JSON, CSV, Excel (.xlsx) or Word (.docx).";
        return Err(crate::formats::first::error(None, "This file doesn't hold text.", hint));
    }
    Ok(Decoded { text: plain_line_ends(decoded.text), ..decoded })
}

pub fn encoding_named(name: &str) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(name.as_bytes())
}

fn decode_as<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Decoded<'a> {
    let (text, damaged) = encoding.decode_with_bom_removal(bytes);
    let warning = damaged.then(|| {
        let line = text.lines().zip(1..).find(|(line, _)| line.contains('\u{fffd}')).map(|(_, number)| number);
        crate::formats::first::warning(
            line,
            format!("Some bytes are not {}, and show as �.", encoding.name()),
            SAVE_AS_UTF8,
        )
    });
    Decoded { text, encoding, guessed: false, warning }
}

/// Even in other scripts, UTF-16 has a zero beside every space, digit and line end, always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |skip: usize| bytes.iter().take(4096).skip(skip).step_by(2).filter(|&&byte| byte == 0).count();
    let least = (bytes.len().min(4096) / 50).max(2);
    match (zeros(0), zeros(1)) {
        (even, odd) if odd >= least && even * 8 < odd => Some(UTF_16LE),
        (even, odd) if even >= least && odd * 8 < even => Some(UTF_16BE),
        _ => None,
    }
}

/// UTF-8 with a few Windows-1252 bytes pasted into it.
fn patched_utf8(bytes: &[u8]) -> Option<Decoded<'_>> {
    let (mut sound, mut stray) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        stray += chunk.invalid().len();
    }
    if sound < stray {
        return None;
    }
    let mut text = String::with_capacity(bytes.len());
    let mut first_line = None;
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        first_line = first_line.or_else(|| u32::try_from(text.split('\n').count()).ok());
        text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
    }
    let message = "This file is UTF-8 but for a few bytes, which were read as windows-1252.";
    let warning = Some(crate::formats::first::warning(first_line, message, SAVE_AS_UTF8));
    let text = text.trim_start_matches('\u{feff}').to_owned().into();
    Some(Decoded { text, encoding: UTF_8, guessed: true, warning })
}

fn guess(bytes: &[u8]) -> Decoded<'_> {
    // The detector is slow, so it gets only lines that have something to tell.
    let telling = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = telling.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    let decoded = decode_as(bytes, detector.guess(None, Utf8Detection::Deny));
    let message = format!("This file isn't UTF-8. It was read as {}, which is a guess.", decoded.encoding.name());
    let warning = decoded.warning.or(Some(crate::formats::first::warning(None, message, SAVE_AS_UTF8)));
    Decoded { guessed: true, warning, ..decoded }
}

fn not_text(bytes: &[u8]) -> Option<Problem> {
    const PICTURES: [&[u8]; 4] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"];
    let has_at = |start: usize, mark: &[u8]| bytes.get(start..).is_some_and(|rest| rest.starts_with(mark));
    let mentions = |word: &[u8]| bytes.len() < 2000 && bytes.windows(word.len()).any(|window| window == word);
    let (message, hint) = if has_at(0, b"%PDF-") {
        ("This is a PDF, which can't be read as a quiz.", "Open it, copy the questions, and paste them as text.")
    } else if PICTURES.iter().any(|mark| has_at(0, mark)) || has_at(8, b"WEBPVP8") || has_at(4, b"ftypheic") {
        ("This is a picture, not a quiz file.", "Type or paste the questions as text.")
    } else if has_at(0, b"\xd0\xcf\x11\xe0") {
        (
            "This is an old Word or Excel file (.doc or .xls), or one with a password.",
            "Save it as .docx or .xlsx without a password, or copy the questions and paste them as text.",
        )
    } else if has_at(0, b"{\\rtf") {
        ("This is a rich text file (.rtf).", "Save it as plain text or .docx, or copy the questions and paste them.")
    } else if mentions(b"\"doc_id\"") || (mentions(b"docs.google.com/") && !mentions(b"\n\n") && !mentions(b"question"))
    {
        (
            "This is a shortcut to a Google document, and holds none of its text.",
            "In Google Docs or Sheets choose File, Download, then Word (.docx) or Excel (.xlsx), or paste the text.",
        )
    } else if has_at(0, b"\xff\xfe\0\0") || has_at(0, b"\0\0\xfe\xff") {
        ("This file is saved as UTF-32.", "Save it as UTF-8.")
    } else {
        return None;
    };
    Some(crate::formats::first::error(None, message, hint))
}
