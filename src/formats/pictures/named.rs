//! Pictures and sounds that are named within a prompt or an option, in any layout:
//!
//! ```text
//! Whose flag is this? ![](peru.png)      <img src="peru.png">      [sound:anthem.mp3]
//! ```
//!
//! A quiz may be about that very syntax. So it stays text in code, and wherever else the file is not at hand and
//! doesn't stand as a picture would: at the start or the end of a prompt's line, or in every option.

use std::ops::Range;

use super::{Beside, letter};
use crate::episode::{base_name, is_clip_name, is_web_address};
use crate::formats::document::Picture;
use crate::formats::draft::{Choice, Draft, Grammar, Key, Manuscript};
use crate::formats::fault::Repair;
use crate::formats::source::{html, markdown};
use crate::formats::text::trim;
use crate::formats::vocabulary::{self, Role};

pub fn take_named(manuscript: &mut Manuscript, beside: &dyn Beside) {
    if manuscript.grammar == Grammar::Exact {
        return;
    }
    let is_at_hand = |picture: &Picture| picture.address.starts_with("data:") || beside.has(&picture.address);
    let mut explained = Vec::new();
    for draft in &mut manuscript.drafts {
        if may_name(&draft.explanation) {
            let (text, pictures) = without(&draft.explanation, &|picture, _| is_at_hand(picture));
            draft.explanation = text;
            explained.extend(pictures.first().map(|_| draft.line));
        }
        if draft.prompt.split('\n').any(|line| is_file(line) || line.contains("://")) && !draft.prompt.contains("```") {
            take_lines(draft, &is_at_hand);
        }
        if may_name(&draft.prompt) {
            let is_meant = |picture: &Picture, at_edge| is_at_hand(picture) || (at_edge && is_file(&picture.address));
            let is_about_syntax = is_about_syntax(&draft.prompt);
            let (text, pictures) =
                without(&draft.prompt, &|picture, at_edge| is_meant(picture, at_edge && !is_about_syntax));
            draft.prompt = text;
            draft.pictures.extend(pictures);
        }
        if draft.texts().any(|text| may_name(text) || is_file(text)) {
            take_from_options(draft, &is_at_hand, manuscript.grammar);
        }
    }
    explained.into_iter().for_each(|line| manuscript.warn_once(line, &Repair::PictureInExplanation));
}

fn take_from_options(draft: &mut Draft, is_at_hand: &dyn Fn(&Picture) -> bool, grammar: Grammar) {
    let names_file = |text: &str| !without(text, &|picture, _| is_file(&picture.address)).1.is_empty();
    let may_be_absent = !is_about_syntax(&draft.prompt);
    let all_name = may_be_absent && draft.texts().filter(|text| !text.is_empty()).all(names_file);
    let bare = |text: &str| Picture::at(trim(text).trim_matches('*'));
    let all_bare = draft
        .texts()
        .filter(|text| !text.is_empty())
        .all(|text| is_file(&bare(text).address) && is_at_hand(&bare(text)));
    // Where options have no labels, a picture on the line below the prompt was taken for the first of them.
    if let [first, rest @ ..] = draft.options.as_slice()
        && (grammar == Grammar::Loose && first.label.is_none() && first.signs.is_empty())
        && matches!(draft.key, Key::Missing | Key::Option(1..))
        && !rest.iter().any(|option| may_name(&option.text))
    {
        let (text, pictures) =
            without(&first.text, &|picture, _| is_at_hand(picture) || (may_be_absent && is_file(&picture.address)));
        if text.is_empty() && !pictures.is_empty() {
            draft.pictures.extend(pictures);
            draft.options.remove(0);
            if let Key::Option(right) = &mut draft.key {
                *right -= 1;
            }
        }
    }
    for (position, Choice { text, pictures, is_wordless, .. }) in draft.options.iter_mut().enumerate() {
        let (mut rest, taken) = match text.as_str() {
            own if all_bare && !own.is_empty() => (own.replace(&bare(own).address, ""), vec![bare(own)]),
            own => without(own, &|picture, _| all_name || is_at_hand(picture)),
        };
        if taken.is_empty() {
            continue;
        }
        // A mark or a label needs some text to stand before.
        if !rest.ends_with(char::is_alphanumeric)
            && rest.chars().filter(|c| c.is_alphanumeric()).count() < usize::from(rest.ends_with([')', '.'])) + 1
        {
            rest = [rest.as_str(), if rest.ends_with([')', '.']) { " " } else { "" }, &letter(position)].concat();
            *is_wordless = true;
        }
        if let Key::Written { text: answer, .. } = &mut draft.key
            && answer == text
        {
            answer.clone_from(&rest);
        }
        *text = rest;
        pictures.extend(taken);
    }
}

fn may_name(text: &str) -> bool {
    text.bytes().any(|byte| byte == b'[' || byte == b'<')
        && ["![", "<img", "<audio", "[sound:"].iter().any(|start| text.contains(start))
}

fn is_about_syntax(prompt: &str) -> bool {
    let mut words = prompt.split_whitespace().map(|word| word.trim_matches(|c: char| c.is_ascii_punctuation()));
    words.any(|word| {
        ["markdown", "html", "html5", "syntax", "tag", "attribute"].iter().any(|own| own.eq_ignore_ascii_case(word))
    })
}

fn is_file(address: &str) -> bool {
    address.starts_with("data:image/")
        || (address.contains('.') && (is_clip_name(address) || is_web_address(address)))
        || (address.contains('?') && address.contains('.') && is_clip_name(&base_name(address)))
}

/// A line that is only a file's name, or names one as `Image: peru.png` does.
fn take_lines(draft: &mut Draft, is_at_hand: &dyn Fn(&Picture) -> bool) {
    let mut lines: Vec<&str> = draft.prompt.split('\n').collect();
    let count = lines.len();
    lines.retain(|line| {
        let field = line.split_once(':').filter(|(name, _)| vocabulary::role(trim(name)) == Some(Role::Picture));
        let picture = Picture::at(trim(field.map_or(line, |(_, address)| address)));
        let is_one = is_file(&picture.address) && !may_name(line) && (field.is_some() || is_at_hand(&picture));
        draft.pictures.extend(is_one.then_some(picture));
        !is_one
    });
    if lines.len() < count {
        draft.prompt = lines.join("\n");
    }
}

/// The text without those that `is_meant`, which is also told whether one starts or ends its line.
fn without(text: &str, is_meant: &dyn Fn(&Picture, bool) -> bool) -> (String, Vec<Picture>) {
    let (mut lines, mut pictures, mut is_code) = (Vec::new(), Vec::new(), false);
    for line in text.split('\n') {
        is_code ^= line.trim_start().starts_with("```");
        let (mut kept, mut end, before) = (String::new(), 0, pictures.len());
        for (range, picture) in if is_code { Vec::new() } else { named(line) } {
            let (words, rest) =
                (line.get(end..range.start).unwrap_or_default(), line.get(range.end..).unwrap_or_default());
            let at_edge = (kept.is_empty() && trim(words).is_empty())
                || trim(rest).is_empty()
                || rest.trim_start().starts_with("![");
            if is_meant(&picture, at_edge) {
                kept += if rest.starts_with(' ') { words.trim_end() } else { words };
                end = range.end;
                pictures.push(picture);
            }
        }
        kept += line.get(end..).unwrap_or_default();
        if pictures.len() == before {
            lines.push(kept);
        } else if !trim(&kept).is_empty() {
            lines.push(trim(&kept).into());
        }
    }
    (lines.join("\n"), pictures)
}

/// Those in a line, outside its code.
fn named(line: &str) -> Vec<(Range<usize>, Picture)> {
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some(start) = line.get(at..).and_then(|rest| rest.find(['!', '<', '[', '`'])).map(|offset| at + offset) {
        let rest = line.get(start..).unwrap_or_default();
        at = start + 1;
        if let Some(code) = rest.strip_prefix('`') {
            at += code.find('`').map_or(0, |end| end + 1);
        } else if ["![", "<img ", "<audio", "[sound:"].iter().any(|opener| rest.starts_with(opener)) {
            // Searching on from each of many that are never closed would take ever longer.
            let Some((picture, after)) = markdown::picture(rest).or_else(|| sound(rest)).or_else(|| tag(rest)) else {
                break;
            };
            at = line.len() - after.len();
            found.push((start..at, picture));
        }
    }
    found
}

fn sound(text: &str) -> Option<(Picture, &str)> {
    let (address, after) = text.strip_prefix("[sound:")?.split_once(']')?;
    Some((Picture::at(trim(address)), after))
}

fn tag(text: &str) -> Option<(Picture, &str)> {
    let closer = if text.starts_with("<audio") { "</audio>" } else { ">" };
    let (_, after) = text.strip_prefix('<')?.split_once(closer)?;
    let picture = html::shown(text.get(..text.len() - after.len())?).pictures.pop()?;
    Some((picture, after))
}
