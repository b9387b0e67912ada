//! Moodle's GIFT: multiple choice, true or false, and missing word. Its other kinds are listed as left out.
//!
//! ```text
//! $CATEGORY: Neighbours
//! ::Closest:: Which planet is closest to the Sun? {~Venus =Mercury #It circles the Sun in 88 days.}
//! ```
//!
//! Forgives: blank lines inside a question or none between two, and an unescaped `=` where answers have a line each.

use super::draft::{Draft, Key, Manuscript};
use super::records::vocabulary::truth;
use super::text::{Line, quoted, trim};
use crate::episode::Problem;

const BRACES: &str = r"Put the answers in braces, as in {=right ~wrong}, and write any other brace as \{ or \}.";

pub fn recognises(sample: &[Line]) -> bool {
    let drafts = read(sample).drafts;
    let braced = drafts.iter().filter(|draft| !matches!(&draft.key, Key::LeftOut(problem) if problem.hint == BRACES));
    let has_mark = |line: &Line| line.text.starts_with("::") || line.text.starts_with("$CATEGORY:");
    braced.count() * 2 >= drafts.len()
        && (drafts.iter().any(|draft| draft.options.len() > 1) || sample.iter().any(has_mark))
}

pub fn read(lines: &[Line]) -> Manuscript {
    let mut manuscript = Manuscript::default();
    let mut category = String::new();
    let mut rest = lines;
    while let Some(first) = rest.first().filter(|_| !manuscript.is_overfull()) {
        let mut taken = 1;
        if let Some(path) = first.text.strip_prefix("$CATEGORY:") {
            // A slash steps into a subcategory, and two are a slash in a name.
            category = trim(&path.replace("//", "\0").rsplit('/').next().unwrap_or_default().replace('\0', "/")).into();
        } else if let Some(comment) = first.text.strip_prefix("//") {
            manuscript.title = manuscript.title.or_else(|| comment.strip_prefix(" Title: ").map(Into::into));
        } else {
            taken = extent(rest);
            let own = rest.iter().take(taken).map(|line| line.text).filter(|text| !text.starts_with("//"));
            let draft = question(&own.collect::<Vec<_>>().join("\n"), first.number);
            manuscript.drafts.push(Draft { category: category.clone(), ..draft.unwrap_or_else(Draft::left_out) });
        }
        rest = rest.get(taken..).unwrap_or_default();
    }
    manuscript
}

/// The positions of the bytes that pass `test` and have no backslash before them.
fn unescaped(text: &str, test: impl Fn(u8) -> bool) -> impl Iterator<Item = usize> {
    let mut escaped = false;
    text.bytes().enumerate().filter_map(move |(at, byte)| {
        let found = !escaped && test(byte);
        escaped = !escaped && byte == b'\\';
        found.then_some(at)
    })
}

fn cut(text: &str, mark: u8) -> Option<(&str, &str)> {
    let at = unescaped(text, |byte| byte == mark).next()?;
    Some((text.get(..at)?, text.get(at + 1..)?))
}

/// How many of these lines the first question takes.
fn extent(lines: &[Line]) -> usize {
    let has = |line: &Line, mark| !line.text.starts_with("//") && cut(line.text, mark).is_some();
    let (mut opened, mut before) = (false, "");
    for (index, line) in lines.iter().enumerate() {
        let only_a_name = before.len() > 3 && before.starts_with("::") && before.ends_with("::");
        let belongs = if opened {
            line.text.starts_with(['=', '~', '}', '#'])
                || lines.get(index - 1).is_some_and(|line| line.text.ends_with('{'))
        } else {
            only_a_name || line.text.starts_with('{')
        };
        let has_name = line.text.strip_prefix("::").is_some_and(|rest| rest.contains("::"));
        let starts_another = has_name || (opened && has(line, b'{')) || line.text.starts_with("$CATEGORY:");
        if index > 0 && (starts_another || (line.after_break && !belongs)) {
            return index;
        }
        opened |= has(line, b'{');
        if opened && has(line, b'}') {
            // A missing word's sentence may go on below, unless that is the next question.
            let below = lines
                .iter()
                .skip(index + 1)
                .take_while(|line| !line.after_break && !line.text.starts_with(['/', '$', ':']))
                .take(8);
            let tail = if below.clone().any(|line| has(line, b'{')) { 0 } else { below.count() };
            return index + 1 + tail;
        }
        before = line.text;
    }
    lines.len()
}

fn question(text: &str, line: u32) -> Result<Draft, Problem> {
    let (name, text) = text.strip_prefix("::").and_then(|rest| rest.split_once("::")).unwrap_or(("", text));
    let broken = |what: &str| crate::formats::first::error(line, format!("{} has {what}.", quoted(trim(text))), BRACES);
    let (before, rest) = cut(text, b'{').ok_or_else(|| broken("no answers"))?;
    let (answers, after) = cut(rest, b'}').ok_or_else(|| broken("no closing brace"))?;
    if cut(after, b'{').is_some() || cut(answers, b'{').is_some() {
        return Err(broken("more than one opening brace"));
    }
    let html = trim(before).starts_with("[html]");
    let mut draft =
        Draft { prompt: words(before, html), has_picture: html && before.contains("<img"), ..Draft::at(line) };
    if after.contains(char::is_alphanumeric) || trim(after) == "." && !draft.prompt.ends_with(['?', '.']) {
        let space = if after.starts_with(char::is_whitespace) { " " } else { "" };
        draft.prompt = format!("{} _____{space}{}", draft.prompt, words(after, html));
    } else if draft.prompt.is_empty() {
        draft.prompt = words(name, false);
    }
    let general = unescaped(answers, |byte| byte == b'#')
        .find(|&at| answers.get(at..).is_some_and(|rest| rest.starts_with("####")));
    let (answers, explanation) = answers.split_at(general.unwrap_or(answers.len()));
    draft.explanation = words(explanation.trim_start_matches('#'), html);
    read_answers(trim(answers), html, &mut draft);
    Ok(draft)
}

fn read_answers(answers: &str, html: bool, draft: &mut Draft) {
    let (first, feedback) = cut(answers, b'#').unwrap_or((answers, ""));
    if let Some(truth) = truth(first).filter(|_| !answers.starts_with(['=', '~'])) {
        draft.true_or_false(truth);
        // The first feedback is for those who got it wrong, so it is the one that explains.
        draft
            .feedback
            .push((usize::from(!truth), words(cut(feedback, b'#').map_or(feedback, |(first, _)| first), html)));
        return;
    }
    let marks = || unescaped(answers, |byte| byte == b'=' || byte == b'~');
    let before = |at: usize| answers.get(..at).and_then(|before| before.chars().next_back());
    let mut starts: Vec<usize> = marks().filter(|&at| before(at).is_none_or(|c| c == '\n')).collect();
    let hides_one =
        marks().any(|at| before(at) == Some(' ') && answers.get(at..).is_some_and(|rest| rest.starts_with('~')));
    if starts.len() < 2 || hides_one {
        starts = marks().collect();
    }
    let has_wrong = starts.iter().any(|&at| answers.get(at..).is_some_and(|rest| rest.starts_with('~')));
    let kind = match answers.as_bytes().first() {
        None => "an essay",
        Some(b'#') => "a numerical",
        Some(b'=' | b'~') if has_wrong => return read_options(answers, &starts, html, draft),
        _ if answers.contains("->") => "a matching",
        _ => "a short-answer",
    };
    draft.key = Key::other_kind(kind, draft.line);
}

fn read_options(answers: &str, starts: &[usize], html: bool, draft: &mut Draft) {
    let (mut full, mut partial) = (Vec::new(), Vec::new());
    let ends = starts.iter().skip(1).copied().chain([answers.len()]);
    for (option, written) in starts.iter().zip(ends).filter_map(|(&start, end)| answers.get(start..end)).enumerate() {
        let (mark, rest) = written.split_at(1);
        let weighted = rest.trim_start().strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted.and_then(|(weight, rest)| Some((weight.parse::<f32>().ok()?, rest)));
        let (weight, rest) = weighted.unwrap_or((if mark == "=" { 100.0 } else { 0.0 }, rest));
        full.extend((weight >= 100.0).then_some(option));
        partial.extend((weight > 0.0).then_some(option));
        let (text, feedback) = cut(rest, b'#').unwrap_or((rest, ""));
        draft.options.push(words(text, html));
        draft.feedback.extend((!feedback.is_empty()).then(|| (option, words(feedback, html))));
    }
    draft.key = match Key::marked(if full.is_empty() { &partial } else { &full }, draft.line) {
        Key::Missing => Key::LeftOut(crate::formats::first::error(
            draft.line,
            "No answer here is marked as right.",
            "Start the right one with = instead of ~.",
        )),
        key => key,
    };
}

/// Text without its format tag, its escapes and, if it is HTML, its markup.
fn words(written: &str, html: bool) -> String {
    let written = trim(written);
    let tagged = ["[html]", "[plain]", "[markdown]", "[moodle]"]
        .into_iter()
        .find_map(|tag| Some((tag == "[html]", written.strip_prefix(tag)?)));
    let (html, written) = tagged.unwrap_or((html, written));
    let mut text = String::with_capacity(written.len());
    let mut rest = written;
    while let Some((before, after)) = rest.split_once('\\') {
        let (meant, skipped) = match after.as_bytes().first() {
            Some(b'n') => ("\n", 1),
            Some(b'~' | b'=' | b'#' | b'{' | b'}' | b':' | b'\\') => after.get(..1).map_or(("", 0), |same| (same, 1)),
            _ => ("\\", 0),
        };
        text.extend([before, meant]);
        rest = after.get(skipped..).unwrap_or_default();
    }
    text += rest;
    if html { without_markup(&text) } else { text }
}

fn without_markup(html: &str) -> String {
    let mut parts = html.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('>').filter(|_| part.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/')) {
            Some(("sup", rest)) => text.extend(["^", rest]),
            Some((tag, rest)) if tag.starts_with("br") || ["/p", "/div", "/li"].contains(&tag) => {
                text.extend(["\n", rest])
            }
            Some((_, rest)) => text += rest,
            None => text.extend(["<", part]),
        }
    }
    trim(&htmlize::unescape(text)).into()
}
