//! Problems with a file, a kind at a time: the lines, then how to mend them. A long list is folded.

use leptos::prelude::*;

use super::{button, folded, group, text};
use crate::episode::{Group, Severity};
use crate::words::Message;

const SHOWN: usize = 3;

/// With `go_to`, each problem is a button that leads to its line.
pub fn problems(groups: &[Group], go_to: Option<fn(u32)>) -> AnyView {
    let kind = |kind: &Group| {
        let (class, badge) = match kind.severity {
            Severity::Error => ("problem error", "Left out"),
            Severity::Warning => ("problem warning", "Please check"),
        };
        let row = |(line, message): &(Option<u32>, Message)| {
            let words = line.map_or_else(|| message.to_string(), |line| format!("Line {line}: {message}"));
            match line.zip(go_to) {
                Some((line, go_to)) => button("place", words, move || go_to(line)),
                None => text("p", "", words),
            }
        };
        let whole_file = kind.severity == Severity::Error && kind.listed.iter().all(|(line, _)| line.is_none());
        let mut parts = vec![text("span", "badge", if whole_file { "Can't be read" } else { badge })];
        parts.extend(kind.listed.iter().take(SHOWN).map(row));
        if kind.count > SHOWN {
            let mut rest: Vec<AnyView> = kind.listed.iter().skip(SHOWN).map(row).collect();
            let unlisted = kind.count.saturating_sub(kind.listed.len());
            rest.extend(
                (unlisted > 0)
                    .then(|| text("p", "", format!("And {unlisted} more, which show once these are mended."))),
            );
            parts.push(folded("", format!("{} more like this", kind.count - SHOWN), false, rest));
        }
        parts.push(text("p", "hint", kind.hint.clone()));
        group("li", class, parts)
    };
    (!groups.is_empty()).then(|| group("ul", "problems", groups.iter().map(kind).collect())).into_any()
}
