//! A text file. A person's choice of encoding beats a byte-order mark, which beats a guess.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::opened::{MOST_LINES, Opened};
use crate::episode::Problem;
use crate::formats::document::Document;
use crate::formats::fault::{Fault, Refusal, Repair};

pub fn encoding_named(name: &str) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(name.as_bytes())
}

pub fn open(bytes: &[u8], chosen: Option<&str>) -> Result<Opened, Refusal> {
    let chosen = chosen.map(|name| encoding_named(name).ok_or_else(|| Refusal::UnknownEncoding(name.into())));
    let chosen = chosen.transpose()?;
    let evident = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).filter(|&encoding| encoding != UTF_8);
    let evident = evident.or_else(|| unmarked_utf16(bytes)).or_else(|| str::from_utf8(bytes).ok().map(|_| UTF_8));
    let (encoding, (text, warning)) = match chosen.or(evident) {
        Some(encoding) => (encoding, decode(bytes, encoding)),
        None => patched_utf8(bytes).map_or_else(|| guess(bytes), |patched| (UTF_8, patched)),
    };
    let sample = || text.chars().take(4096);
    if sample().filter(|c| matches!(c, '\0'..='\x08' | '\x0e'..='\x19')).count() * 50 > sample().count() {
        return Err(Refusal::NotText);
    }
    Ok(Opened {
        document: Document::plain(plain_spaces(plain_line_ends(text)), MOST_LINES).ok_or(Refusal::TooManyLines)?,
        encoding: Some(encoding.name()),
        encoding_is_guessed: chosen.is_some() || evident.is_none(),
        problems: warning.into_iter().collect(),
        ..Opened::default()
    })
}

fn decode(bytes: &[u8], encoding: &'static Encoding) -> (String, Option<Problem>) {
    let (text, damaged) = encoding.decode_with_bom_removal(bytes);
    let line = || text.lines().zip(1..).find(|(line, _)| line.contains('\u{fffd}')).map(|(_, number)| number);
    let warning = damaged.then(|| Repair::BytesReplaced(encoding.name()).problem().at(line()));
    (text.into_owned(), warning)
}

fn guess(bytes: &[u8]) -> (&'static Encoding, (String, Option<Problem>)) {
    const SAMPLE_BYTES: usize = 64 * 1024;
    // The detector is slow, so it gets only lines that have something to tell.
    let telling = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = telling.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    let encoding = detector.guess(None, Utf8Detection::Deny);
    let (text, warning) = decode(bytes, encoding);
    (encoding, (text, warning.or_else(|| Some(Repair::EncodingGuessed(encoding.name()).problem()))))
}

// Neither library knows the next two cases.

/// Even in other scripts, UTF-16 has a zero beside every space, digit and line end, always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |skip: usize| bytes.iter().take(4096).skip(skip).step_by(2).filter(|&&byte| byte == 0).count();
    let least = (bytes.len().min(4096) / 50).max(2);
    [(UTF_16LE, 1), (UTF_16BE, 0)]
        .into_iter()
        .find_map(|(encoding, side)| (zeros(side) >= least && zeros(1 - side) * 8 < zeros(side)).then_some(encoding))
}

/// UTF-8 with a few Windows-1252 bytes pasted into it.
fn patched_utf8(bytes: &[u8]) -> Option<(String, Option<Problem>)> {
    let chunks = || bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).utf8_chunks();
    let sound = chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii()).count();
    (sound >= chunks().map(|chunk| chunk.invalid().len()).sum()).then(|| {
        let patched = chunks()
            .flat_map(|chunk| [chunk.valid().into(), WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0]);
        let line = chunks().next().and_then(|chunk| u32::try_from(chunk.valid().split('\n').count()).ok());
        (patched.collect(), Some(Repair::StrayBytes.problem().at(line)))
    })
}

/// Pasted text has no-break spaces after its labels and bullets. Only JSON has a reason to keep them.
fn plain_spaces(text: String) -> String {
    if text.contains('\u{a0}') && !text.trim_start().starts_with('{') { text.replace('\u{a0}', " ") } else { text }
}

/// Gives every kind of line end as `\n`.
fn plain_line_ends(text: String) -> String {
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
    // Elsewhere these are characters within a line, which JSON has to keep.
    if text.trim_end().contains('\n') || text.is_ascii() || text.starts_with(['{', '[']) {
        return text;
    }
    text.replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n")
}
