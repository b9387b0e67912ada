//! Chooses the reader by a file's content. Formats with a signature of their own are known by it.
//! The loose ones each read the start of the file, and whichever understands the most reads all of it.

use super::answers::meaning;
use super::draft::{Draft, Key, Manuscript};
use super::labels::{Label, option_label};
use super::records::Roles;
use super::text::{self, Line};
use super::{Format, blocks, gift, json, labelled, open_trivia_qa, starred, table};
use crate::episode::{MOST_QUESTIONS, Problem};

/// Twenty lines for each of the most questions that an episode can have.
pub const MOST_LINES: usize = 2_000_000;
const SAMPLE_LINES: usize = 400;
const SAMPLE_BYTES: usize = 128 * 1024;
/// However long the first lines are.
const MOST_SAMPLE_BYTES: usize = 1024 * 1024;

// How much one draft says for its reader.
const ANSWERED: usize = 18;
const ANSWERED_UNDER_HEADING: usize = 15;
const WRONGLY_ANSWERED: usize = 9;
const UNANSWERED: usize = 6;
const PLAUSIBLE: usize = 3;
const MISCUT: usize = 1;

/// Formats with no signature. The first wins a tie.
const LOOSE: [Format; 4] = [Format::Labelled, Format::Blocks, Format::Starred, Format::Table];

/// `stressed` lists, in order, the lines that a Word file has in bold.
pub fn read_text(text: &str, stressed: &[u32]) -> (Format, Manuscript) {
    if text::trim(text).is_empty() {
        let problem =
            crate::formats::first::error(None, "This file is empty.", "Write some questions in it and save it.");
        return (Format::Unknown, Manuscript::refused(problem));
    }
    if let Some(problem) = unread_format(text::trim(text)) {
        return (Format::Unknown, Manuscript::refused(problem));
    }
    // A question may be about `x = ["a"]`, so a name and an equals sign settle nothing yet.
    let could_be_json = json::opens_as_json(text);
    if could_be_json && text::trim(text).starts_with(['[', '{']) {
        return (Format::Json, json::read(text));
    }
    if text.split('\n').filter(|line| !line.trim().is_empty()).nth(MOST_LINES).is_some() {
        return (Format::Unknown, Manuscript::refused(too_many_lines()));
    }
    // Pasted text has no-break spaces after its labels and bullets. Only our own JSON keeps them.
    let (exact, text) = (text, &*text::plain_spaces(text));
    let sample = sample(text);
    match choose(sample, stressed, could_be_json) {
        Format::Json => (Format::Json, json::read(exact)),
        Format::Unknown if could_be_json => (Format::Json, json::read(exact)),
        format if overflows_early(format, sample, text, stressed) => {
            (format, Manuscript::refused(too_many_questions()))
        }
        format => (format, read_as(format, text, stressed)),
    }
}

/// Formats that are known by their first lines and not read. The loose readers would only make nonsense of them.
fn unread_format(text: &str) -> Option<Problem> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_word = |text: &str| text.starts_with(char::is_alphabetic) && text.chars().all(char::is_alphanumeric);
    let is_section =
        |line: &str| line.starts_with('[') && line.ends_with(']') && is_word(line.trim_matches(['[', ']']));
    let is_setting =
        |line: &str| line.split_once('=').is_some_and(|(name, _)| name.len() > 2 && is_word(name.trim_end()));
    let name = match lines.next()? {
        first if first.starts_with("<?xml ") => "XML",
        first if first.starts_with("\\documentclass") => "LaTeX",
        first if is_section(first) && lines.next().is_some_and(is_setting) => "TOML or INI",
        _ => return None,
    };
    let hint = "Export the questions as text, CSV, JSON or GIFT instead.";
    Some(crate::formats::first::error(None, format!("This file is {name}, which can't be read."), hint))
}

fn choose(sample: &str, stressed: &[u32], could_be_json: bool) -> Format {
    let lines = text::lines(sample, stressed);
    let fit_of =
        |format| read_as(format, sample, stressed).drafts.iter().map(|draft| fit(format, draft)).sum::<usize>();
    // Cells may hold anything, so a header on the first line outweighs other signatures.
    let opens_with_header = lines.first().is_some_and(|line| {
        !line.text.starts_with("//") && !line.text.contains('{') && table::headed_separator(line.text).is_some()
    });
    if opens_with_header {
        Format::Table
    } else if (could_be_json || json::may_be_embedded(sample)) && json::holds_questions(sample) {
        // A question may quote a program that has questions of its own.
        let is_quoted = (1..ANSWERED).contains(&fit_of(Format::Json)) && fit_of(Format::Labelled) >= ANSWERED;
        if is_quoted { Format::Labelled } else { Format::Json }
    } else if json::yaml::recognises(sample) {
        Format::Yaml
    } else if open_trivia_qa::recognises(&lines) {
        Format::OpenTriviaQa
    } else if gift::recognises(&lines) {
        Format::Gift
    } else if table::headed_separator(sample).is_some() {
        // A table below labelled questions may be only their answer key.
        let labelled = fit_of(Format::Labelled);
        let is_key = labelled >= ANSWERED && labelled > fit_of(Format::Table);
        if is_key { Format::Labelled } else { Format::Table }
    } else {
        let fits = LOOSE.into_iter().rev().map(|format| (fit_of(format), format));
        fits.filter(|(fit, _)| *fit > 0).max_by_key(|(fit, _)| *fit).map_or(Format::Unknown, |(_, format)| format)
    }
}

/// Whether a file far past the limit shows that by its start alone, at the rate of questions that its sample has.
fn overflows_early(format: Format, sample: &str, text: &str, stressed: &[u32]) -> bool {
    const WITH_A_MARGIN: usize = MOST_QUESTIONS + MOST_QUESTIONS / 10;
    if text.len() <= MOST_SAMPLE_BYTES {
        return false;
    }
    let bytes_each = sample.len().div_ceil(read_as(format, sample, stressed).drafts.len().max(1));
    let length = bytes_each.saturating_mul(WITH_A_MARGIN);
    // Any nearer to the end, and a wrong guess would cost more than a right one saves.
    let start = text.get(..text.floor_char_boundary(length)).filter(|_| length < text.len() / 4 * 3);
    start.is_some_and(|start| read_as(format, start, stressed).is_overfull())
}

/// The first lines that hold something.
fn sample(text: &str) -> &str {
    let (mut length, mut lines) = (0, 0);
    for line in text.split_inclusive('\n') {
        if lines == SAMPLE_LINES || (length > SAMPLE_BYTES && lines > 12) {
            break;
        }
        length += line.len();
        lines += usize::from(!line.trim().is_empty());
    }
    text.get(..text.floor_char_boundary(length.min(MOST_SAMPLE_BYTES))).unwrap_or(text)
}

fn read_as(format: Format, text: &str, stressed: &[u32]) -> Manuscript {
    let reader: fn(&[Line]) -> Manuscript = match format {
        Format::Blocks => blocks::read,
        Format::Starred => starred::read,
        Format::Labelled => labelled::read,
        Format::Gift => gift::read,
        Format::OpenTriviaQa => open_trivia_qa::read,
        Format::Table => {
            let separator = table::headed_separator(sample(text)).or_else(|| table::bare_separator(sample(text)));
            return separator.map(|separator| table::read_text(text, separator)).unwrap_or_default();
        }
        Format::Json => return json::read(text),
        Format::Yaml => return json::yaml::read(text),
        _ => return Manuscript::default(),
    };
    reader(&text::lines(text, stressed))
}

fn fit(format: Format, draft: &Draft) -> usize {
    if draft.options.len() < 2 || draft.prompt.is_empty() {
        return 0;
    }
    let had_own_labels = format == Format::Labelled && !draft.option_lines.is_empty();
    if !had_own_labels && is_miscut(&draft.options) {
        return MISCUT;
    }
    let Key::Written { text, .. } = &draft.key else {
        return if matches!(draft.key, Key::Option(_)) { ANSWERED } else { UNANSWERED };
    };
    let reads_as_question = text::asks(&draft.prompt) && !draft.options.iter().any(|text| text::ends_sentence(text));
    if meaning(draft).is_some_and(|meaning| meaning.is_something() && !meaning.stray_words) {
        // A heading above the prompt is more likely a category, which another reader would see.
        let is_headed = draft.prompt.split_once('\n').is_some_and(|(first, _)| text::is_heading(first));
        if is_headed { ANSWERED_UNDER_HEADING } else { ANSWERED }
    } else if text.len() <= 2 || !draft.option_lines.is_empty() {
        WRONGLY_ANSWERED
    } else if reads_as_question {
        PLAUSIBLE
    } else {
        0
    }
}

/// Labels left on the options mean that a reader cut the file in the wrong places. "J. K. Rowling" has only an initial.
fn is_miscut(options: &[String]) -> bool {
    let label = |option: &String| option_label(option).map(|(label, _)| label);
    let in_order = options
        .iter()
        .zip(options.iter().skip(1))
        .any(|(one, next)| label(one).is_some_and(|own| label(next) == Some(Label { place: own.place + 1, ..own })));
    let mut roles = Roles::default();
    in_order
        || options.iter().any(|option| {
            ["- [", "[ ]"].iter().any(|start| option.starts_with(start))
                || (label(option).is_some() && option.get(1..2) == Some(")"))
                || (option.contains(": ") && labelled::field(option, &mut roles).is_some())
        })
}

pub fn too_many_lines() -> Problem {
    crate::formats::first::error(None, "This file has more than 2,000,000 lines.", "Split it into smaller files.")
}

pub fn too_many_questions() -> Problem {
    crate::formats::first::error(None, "This file has more than 100,000 questions.", "Split it into smaller files.")
}

pub fn no_questions(format: Format) -> Problem {
    let hint = match format {
        Format::Json | Format::Yaml => {
            r#"Write a list of questions, each with a "question", its "options" and the "answer"."#
        }
        Format::Workbook => "Give the sheet a header such as: Question, A, B, C, D, Answer.",
        _ => "Write each question on a line, then its answers one a line, with a * before the right one.",
    };
    crate::formats::first::error(None, "No questions were found in this file.", hint)
}
