//! CSV whose cells a spreadsheet shows as text. An apostrophe keeps it from running one as a formula: we write that, and
//! take it off again.

use std::borrow::Cow;

pub fn csv(mut rows: impl Iterator<Item = Vec<String>>) -> String {
    // Without a byte-order mark, Excel reads UTF-8 as the system's own encoding.
    let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::from("\u{feff}"));
    let written = rows.try_for_each(|row| writer.write_record(row.into_iter().map(guarded)));
    String::from_utf8(written.ok().and_then(|()| writer.into_inner().ok()).unwrap_or_default()).unwrap_or_default()
}

/// Whether a spreadsheet would run this cell as a formula, unless an apostrophe goes before it.
/// Cells that only look guarded count too, so that taking one apostrophe off always gives back what was written.
fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches('\'').trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// In '+' the apostrophes are quotation marks, so "+'" can't take a plain guard.
fn is_quoted_sign(rest: &str) -> bool {
    rest.len() == 2 && rest.ends_with('\'')
}

fn guarded(cell: String) -> String {
    match needs_guard(&cell) {
        true if is_quoted_sign(&cell) => format!("' {cell}"),
        true => format!("'{cell}"),
        false => cell,
    }
}

pub fn without_guard(cell: Cow<'_, str>) -> Cow<'_, str> {
    let guarded = cell.strip_prefix('\'').filter(|rest| needs_guard(rest) && !is_quoted_sign(rest));
    guarded.map(|rest| rest.to_owned().into()).unwrap_or(cell)
}
