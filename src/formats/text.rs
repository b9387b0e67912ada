//! Trimming and comparing text, and how a line reads: as a question, a sentence or a heading.

/// What stands in a sentence for its missing word.
pub const BLANK: &str = "_____";
pub const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || is_invisible(c)
}

#[inline]
pub fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => text,
        _ => text.trim_matches(is_blank),
    }
}

/// Trims in place, and turns no-break spaces into plain ones.
pub fn tidy(text: &mut String) {
    if trim(text).len() != text.len() || (!text.is_ascii() && text.contains('\u{a0}')) {
        *text = trim(text).replace('\u{a0}', " ");
    }
}

/// Makes each run of spaces one space.
pub fn squeeze(text: &str) -> String {
    if text.contains("  ") || text.contains('\t') {
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    } else {
        text.into()
    }
}

/// Joins the lines of a wrapped sentence, and the halves of a word hyphenated at the wrap.
pub fn unwrap_lines<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let mut joined = String::new();
    for line in lines {
        let broken_word = joined.strip_suffix('-').is_some_and(|rest| rest.ends_with(char::is_lowercase));
        if broken_word && starts_small(line) {
            joined.pop();
        } else if !joined.is_empty() {
            joined.push(' ');
        }
        joined += &squeeze(line);
    }
    joined
}

/// Text as it is compared when letter case, spacing and the shape of quotes don't matter.
pub fn loose(text: &str) -> impl Iterator<Item = char> {
    let text = trim(text);
    let text = text.strip_suffix('.').filter(|rest| !rest.is_empty()).unwrap_or(text);
    text.chars().filter(|&c| !is_blank(c)).flat_map(char::to_lowercase).map(|c| match c {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        other => other,
    })
}

pub fn alike(one: &str, other: &str) -> bool {
    // Every answer meets every option here, and most differ in their first letter.
    let differ = |(one, other): (u8, u8)| {
        one.is_ascii_alphanumeric() && other.is_ascii_alphanumeric() && !one.eq_ignore_ascii_case(&other)
    };
    !one.bytes().next().zip(other.bytes().next()).is_some_and(differ) && loose(one).eq(loose(other))
}

/// What follows `prefix`, in any letter case.
#[inline]
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    // Every line meets dozens of prefixes, and nearly all differ in their first letter.
    match (text.as_bytes().first(), prefix.as_bytes().first()) {
        (Some(own), Some(wanted)) if own.is_ascii() && !own.eq_ignore_ascii_case(wanted) => None,
        _ => after_any_case(text, prefix),
    }
}

fn after_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    let same = if start.is_ascii() {
        start.eq_ignore_ascii_case(prefix)
    } else {
        start.chars().flat_map(char::to_lowercase).eq(prefix.chars())
    };
    same.then_some(rest)
}

/// The start of some text, for a message to quote.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 48;
    let start: String = text.chars().take(MOST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let more = if text.chars().nth(MOST).is_some() { "…" } else { "" };
    start + more
}

/// Whether `word` is one of `words`, which spaces part.
pub fn is_in(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub fn count_line_ends(text: &str) -> u32 {
    text.bytes().map(|byte| u32::from(byte == b'\n')).sum()
}

/// What stands before the brackets that a text ends with, and what stands within them.
pub fn last_brackets(text: &str) -> Option<(&str, &str)> {
    trim(text).strip_suffix([')', ']', '）'])?.rsplit_once(['(', '[', '（'])
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn starts_small(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

fn without_closers(text: &str) -> &str {
    text.trim_end_matches(['"', '”', '’', '\'', '»', ')', '*', ' '])
}

pub fn has_question_mark(text: &str) -> bool {
    without_closers(text).ends_with(QUESTION_MARKS) && text.chars().nth(2).is_some()
}

pub fn ends_sentence(text: &str) -> bool {
    without_closers(text).ends_with(['.', '!', '?', '。', '।', '？', '！', '؟'])
}

/// Whether a line reads like a prompt rather than an option.
pub fn asks(text: &str) -> bool {
    const OPENERS: [&str; 9] = ["what ", "which ", "who ", "where ", "how ", "why ", "when ", "name the ", "in wh"];
    has_question_mark(text)
        || (text.ends_with([':', '：', '…']) && text.chars().nth(6).is_some())
        || text.ends_with("...")
        || text.contains("___")
        || (!starts_small(text) && OPENERS.iter().any(|opener| after(text, opener).is_some()))
}

/// Whether a line reads like a title or a category rather than a sentence.
pub fn is_heading(text: &str) -> bool {
    text.chars().nth(48).is_none()
        && text.split_whitespace().count() <= 6
        && !ends_sentence(text)
        && !text.ends_with(',')
}

/// Whether these are the options of a true-or-false question, whose prompt is a statement and needn't ask.
pub fn is_true_and_false(options: &[&str]) -> bool {
    let is = |text: &str, word| text.trim_matches(['*', ' ']).eq_ignore_ascii_case(word);
    options.len() == 2 && ["true", "false"].into_iter().all(|word| options.iter().any(|option| is(option, word)))
}
