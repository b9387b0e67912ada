//! Some blocks files break long lines for a terminal with a slash: "If you wait /too long".
//! It counts only where a file evidently does so. "AC/DC", "km/h" and "/etc/hosts" always stay.

use crate::formats::draft::Manuscript;
use crate::formats::fault::Repair;

/// A terminal's line is about 80 characters, so a slash much earlier than this is not there to break it.
const EARLIEST_BREAK: usize = 40;

pub fn break_lines(manuscript: &mut Manuscript) {
    let Some(first) =
        manuscript.drafts.iter().find(|draft| is_evident(&draft.prompt) || is_evident(&draft.explanation))
    else {
        return;
    };
    let line = first.line;
    for draft in &mut manuscript.drafts {
        for text in [&mut draft.prompt, &mut draft.explanation] {
            *text = with_breaks(text);
        }
    }
    manuscript.warn(line, &Repair::SlashBreaks);
}

fn is_evident(text: &str) -> bool {
    text.match_indices(" /").filter_map(|(at, _)| text.split_at_checked(at)).any(|(before, after)| {
        let after = after.trim_start_matches(" /");
        // A slash with a space on both sides usually offers a choice: "true / false".
        let hugs_a_word = !after.starts_with(' ');
        hugs_a_word
            && before.chars().nth(EARLIEST_BREAK).is_some()
            && goes_on(after)
            && after.split(' ').nth(2).is_some()
    })
}

/// Whether a sentence goes on after a slash, rather than a path, a command or a sum.
fn goes_on(after: &str) -> bool {
    const FOLDERS: [&str; 14] =
        ["bin", "boot", "dev", "etc", "home", "lib", "mnt", "opt", "proc", "root", "sbin", "tmp", "usr", "var"];
    let word = after.split_whitespace().next().unwrap_or_default();
    word.starts_with(char::is_alphabetic) && !word.contains('/') && !FOLDERS.contains(&word)
}

fn with_breaks(text: &str) -> String {
    let mut parts = text.split(" /");
    let mut broken = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (joint, part) = if goes_on(part) { ("\n", part.trim_start()) } else { (" /", part) };
        broken.extend([joint, part]);
    }
    broken
}
