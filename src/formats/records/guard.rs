//! The apostrophe that keeps a spreadsheet from running a cell as a formula. We write it, and take it off again.

use std::borrow::Cow;

/// Whether a spreadsheet would run this cell as a formula, unless an apostrophe goes before it.
/// Cells that only look guarded count too, so that taking one apostrophe off always gives back what was written.
fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches('\'').trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// In '+' the apostrophes are quotation marks, so "+'" can't take a plain guard.
fn is_quoted_sign(rest: &str) -> bool {
    rest.len() == 2 && rest.ends_with('\'')
}

pub fn guarded(cell: String) -> String {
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
