//! Marks that could as well be part of an option, as in "18+", "+5" and "__init__".
//! One counts only in a file where most questions have it on just one option, and nothing else gives their answer.

use crate::formats::first::draft::{Draft, Key, Manuscript};
use crate::formats::first::text::{quoted, trim};

/// What stands before and after the right option. The plainer come first.
const MARKS: [(&str, &str); 14] = [
    ("", " +"),
    ("", "(+)"),
    ("+ ", ""),
    ("", "+"),
    ("+", ""),
    ("__", "__"),
    ("**", "**"),
    ("*", "*"),
    ("<b>", "</b>"),
    ("<strong>", "</strong>"),
    ("<u>", "</u>"),
    ("", " (x)"),
    ("", " (X)"),
    ("=", ""),
];
/// What the wrong options may have where the right one has a plus.
const MINUSES: [&str; 3] = [" -", " –", "(-)"];

fn without<'a>(option: &'a str, (before, after): (&str, &str)) -> Option<&'a str> {
    let bare = trim(option.strip_prefix(before)?.strip_suffix(after)?);
    // "C++" is a name, unless there is a third plus.
    let is_name = after == "+" && bare.ends_with('+') && !bare.ends_with("++");
    (!bare.is_empty() && !is_name).then_some(bare)
}

fn marked(draft: &Draft, mark: (&str, &str)) -> Vec<usize> {
    let options = draft.options.iter().enumerate().filter(|_| draft.key == Key::Missing);
    options.filter(|(_, option)| without(option, mark).is_some()).map(|(place, _)| place).collect()
}

/// Gives the unanswered questions their keys, if the file has such a habit.
pub fn take(manuscript: &mut Manuscript) {
    let drafts = &mut manuscript.drafts;
    drop_repeated_answers(drafts);
    let asked = || drafts.iter().filter(|draft| draft.options.len() > 1);
    let all = asked().count();
    let is_habit = |mark: &(&str, &str)| asked().filter(|draft| marked(draft, *mark).len() == 1).count() * 2 > all;
    let Some(mark) = MARKS.into_iter().find(is_habit) else { return };
    let mut first = None;
    for draft in drafts {
        let places = marked(draft, mark);
        let Some(&place) = places.first() else { continue };
        first = first.or_else(|| Some((draft.line, quoted(draft.options.get(place)?))));
        draft.key = Key::marked(&places, draft.line);
        take_off(&mut draft.options, mark);
    }
    if let Some((line, option)) = first {
        let message = format!("{option} was taken to be marked as right, and so was every option written like it.");
        manuscript.warn(line, message, "To be sure, put a * before each right option.");
    }
}

/// Where most questions end with a marked copy of one of their options, that is their answer and no option.
fn drop_repeated_answers(drafts: &mut [Draft]) {
    let repeated = |draft: &Draft| {
        let (last, others) = draft.options.split_last()?;
        others.iter().position(|option| option == last).filter(|_| draft.key == Key::Option(others.len()))
    };
    if drafts.len() > 1 && drafts.iter().filter_map(repeated).count() * 2 > drafts.len() {
        for draft in drafts {
            if let Some(option) = repeated(draft) {
                draft.options.pop();
                draft.key = Key::Option(option);
            }
        }
    }
}

fn take_off(options: &mut [String], mark: (&str, &str)) {
    let on_all_others =
        |minus: &&str| options.iter().all(|option| option.ends_with(minus) || without(option, mark).is_some());
    let minus = MINUSES.into_iter().find(on_all_others).unwrap_or_default();
    for option in options {
        *option = without(option, mark).or_else(|| without(option, ("", minus))).unwrap_or(option).into();
    }
}
