//! Fields. Their instructions are no text and their results are, but a few show something that has no stored result.

use crate::formats::source::symbols::Font;
use crate::formats::source::xml::Element;

/// What a field shows in place of a result.
pub enum Shown {
    Text(String),
    /// An old-style equation, by its instruction.
    Picture(String),
}

/// The fields that are open, outermost first.
#[derive(Default)]
pub struct Fields {
    /// The instruction of each, until its result begins.
    open: Vec<Option<String>>,
    instructing: usize,
}

impl Fields {
    /// A field's result can be part of another's instruction.
    pub fn hide_text(&self) -> bool {
        self.instructing > 0
    }

    pub fn instruct(&mut self, text: &str) {
        if let Some(Some(instruction)) = self.open.last_mut() {
            *instruction += text;
        }
    }

    /// Takes a `fldChar`.
    pub fn step(&mut self, mark: Element) -> Option<Shown> {
        if mark.is("fldCharType", "begin") {
            self.open.push(Some(String::new()));
            self.instructing += 1;
            return mark.child("ffData").and_then(form).map(Shown::Text);
        }
        let is_end = mark.is("fldCharType", "end");
        let instruction = if is_end { self.open.pop()? } else { self.open.last_mut()?.take() }?;
        self.instructing -= 1;
        if is_end && !self.hide_text() { without_result(&instruction) } else { None }
    }
}

/// A tick box or a drop-down list.
fn form(data: Element) -> Option<String> {
    if let Some(list) = data.child("ddList") {
        return list.all("listEntry").nth(list.number_in("result").unwrap_or(0))?.get("val").map(String::from);
    }
    let tick_box = data.child("checkBox")?;
    let is_ticked = tick_box.child("checked").or_else(|| tick_box.child("default")).is_some_and(Element::is_on);
    Some(if is_ticked { "☒" } else { "☐" }.into())
}

pub fn without_result(instruction: &str) -> Option<Shown> {
    let (name, rest) = instruction.trim().split_once(' ')?;
    let (first, more) = rest.trim_start().split_once(' ').unwrap_or((rest.trim(), ""));
    match name.to_ascii_uppercase().as_str() {
        "SYMBOL" => {
            let code = first.strip_prefix("0x").map_or_else(|| first.parse(), |hex| u32::from_str_radix(hex, 16));
            let font = Font::named(more.split('"').nth(1).unwrap_or_default());
            Some(Shown::Text(font.shows(char::from_u32(code.ok()?)?).into()))
        }
        "MACROBUTTON" => Some(Shown::Text(more.into())),
        // Before there was a ruby element, a reading was written as `\o(\s\up 9(reading),word)`.
        "EQ" if rest.contains("\\* jc") => Some(Shown::Text(rest.rsplit_once("),")?.1.trim_end_matches(')').into())),
        "EQ" => Some(Shown::Picture(rest.into())),
        _ => None,
    }
}
