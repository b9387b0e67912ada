//! Excel 97 workbooks, written record by record.

use trivia_challenge::formats::{Format, source};

use crate::support::*;

fn record(kind: u16, words: &[u16], bytes: &[u8]) -> Vec<u8> {
    let head = [kind, (words.len() * 2 + bytes.len()) as u16];
    head.iter().chain(words).flat_map(|word| word.to_le_bytes()).chain(bytes.iter().copied()).collect()
}

fn font(weight: u16, script: u16) -> Vec<u8> {
    record(0x31, &[200, 0, 0x7fff, weight, script, 0, 0], b"\x05\0Arial")
}

fn style(font: u16, format: u16, fill: Option<u16>) -> Vec<u8> {
    record(0xe0, &[font, format, 0, 0, 0, 0, 0, 0, if fill.is_some() { 1 << 10 } else { 0 }, fill.unwrap_or(64)], b"")
}

fn stream(globals: &[Vec<u8>], cells: &[Vec<u8>]) -> Vec<u8> {
    let (begin, end) = (record(0x809, &[0x600], b""), record(0x0a, &[], b""));
    let head =
        |start| [begin.clone(), globals.concat(), record(0x85, &[start, 0, 0], b"\x04\0Quiz"), end.clone()].concat();
    [head(head(0).len() as u16), begin.clone(), cells.concat(), end.clone()].concat()
}

fn sample() -> Vec<u8> {
    let globals = [
        font(400, 0).repeat(3),
        font(700, 0),
        font(400, 1),
        style(0, 0, None),
        style(3, 9, Some(13)),
        // The second string goes on in the next record, in wider characters, and its last one is raised.
        record(0xfc, &[2, 0, 2, 0], b"\x04\0\0Maps\x03\0\x08\x01\x005"),
        record(0x3c, &[], b"\x01\xc0\x032\0\x02\0\x05\0"),
    ];
    let cells = [
        record(0x208, &[2, 0, 0, 0, 0, 0, 0x20, 0], b""),
        record(0xfd, &[0, 0, 0, 0, 0], b""),
        record(0xfd, &[0, 1, 0, 1, 0], b""),
        record(0xbd, &[1, 1, 0, 12 << 2 | 2, 0, 1, 25 << 2 | 3, 0, 2], b""),
        record(0x06, &[1, 3, 0, 0, 0, 0, 0xffff], b""),
        record(0x207, &[2], b"\0ok"),
        record(0x203, &[2, 0, 0], &1.5_f64.to_le_bytes()),
        record(0x205, &[65535, 0, 0], &[1, 0]),
        record(0xe5, &[1, 0, 1, 0, 0], b""),
    ];
    stream(&globals, &cells)
}

#[test]
fn cells_read_as_they_are_shown() {
    let opened = open(&compound("Workbook", &sample()));
    assert_eq!(shown(&opened), ["Maps|5π²", "Maps|12|[bf:25%]|ok", "TRUE"]);
    assert_eq!((opened.format, numbers(&opened)), (Format::OldWorkbook, vec![1, 2, 65536]));
    assert_eq!(codes(&opened), [("hidden-cells", 3)]);
}

#[test]
fn a_locked_or_older_workbook_is_told_so() {
    assert!(refusal(&compound("Workbook", &stream(&[record(0x2f, &[1], b"")], &[]))).contains("password"));
    assert!(refusal(&compound("Book", &record(0x809, &[0x500], b""))).contains("Excel 95"));
}

#[test]
fn a_workbook_that_is_cut_short_anywhere_is_refused() {
    let whole = sample();
    for length in 0..whole.len() {
        assert!(source::open(&compound("Workbook", &whole[..length]), None).is_err(), "{length}");
    }
}
