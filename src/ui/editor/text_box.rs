//! The editor's text box, by lines. The browser counts its places in UTF-16 units.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use crate::browser::page;

/// A browser takes a moment for each line that it types.
const MOST_TYPED_UNITS: usize = 4000;
const MOST_LINES_IN_VIEW: usize = 150;

pub struct TextBox(HtmlTextAreaElement);

impl TextBox {
    /// `None` once the editor has been left.
    pub fn find() -> Option<Self> {
        page::element(".writing textarea").map(|element| Self(element.unchecked_into()))
    }

    pub fn text(&self) -> String {
        self.0.value()
    }

    pub fn is_open(&self) -> bool {
        !self.0.read_only()
    }

    /// Also opens the box for writing. The browser forgets what could be undone.
    pub fn set_text(&self, text: &str) {
        let scroll = self.0.scroll_top();
        self.0.set_value(text);
        self.0.set_read_only(false);
        self.select(0, 0);
        self.0.set_scroll_top(scroll);
    }

    /// Types the part that differs, as the author would have, so that it can be undone. Returns whether that worked.
    pub fn type_changes(&self, text: &str) -> bool {
        let [old, new] = [&self.text(), text].map(|text| text.encode_utf16().collect::<Vec<u16>>());
        let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let ends = old.iter().skip(start).rev().zip(new.iter().skip(start).rev());
        let same_end = ends.take_while(|(old, new)| old == new).count();
        let typed = new.get(start..new.len() - same_end).filter(|typed| typed.len() <= MOST_TYPED_UNITS);
        let Some(typed) = typed.and_then(|typed| String::from_utf16(typed).ok()) else { return false };

        let focused = page::element(":focus");
        self.select(start, old.len() - same_end);
        self.0.focus().ok();
        // Deprecated, but nothing else reaches the browser's undo history.
        document()
            .unchecked_into::<HtmlDocument>()
            .exec_command_with_show_ui_and_value("insertText", false, &typed)
            .ok();
        focused.map(|element| element.focus());
        self.text() == text
    }

    pub fn cursor_line(&self) -> u32 {
        let cursor = self.0.selection_start().ok().flatten().unwrap_or(0);
        1 + self
            .text()
            .encode_utf16()
            .take(cursor as usize)
            .map(|unit| u32::from(unit == u16::from(b'\n')))
            .sum::<u32>()
    }

    /// Puts the cursor at the start of a line, in the middle of the box.
    pub fn go_to(&self, line: u32) {
        let text = self.text();
        let above = text.split_inclusive('\n').take(line.saturating_sub(1) as usize);
        let start = above.map(|row| row.encode_utf16().count()).sum();
        self.select(start, start);
        self.0.focus().ok();
        self.0.set_scroll_top(line as i32 * self.line_height() - self.0.client_height() / 2);
    }

    /// Numbers the lines in view, out of so many. Laying out every number would hold up each new line of a long text.
    pub fn number(&self, lines: usize) {
        let Some(numbers) = page::element(".writing .numbers") else { return };
        let (scroll, height) = (self.0.scroll_top().max(0), self.line_height());
        let in_view = (1..=lines).skip((scroll / height) as usize).take(MOST_LINES_IN_VIEW);
        let width = lines.to_string().len();
        numbers.set_text_content(Some(&in_view.map(|line| format!("{line:>width$}\n")).collect::<String>()));
        numbers.style().set_property("translate", &format!("0 -{}px", scroll % height)).ok();
    }

    /// The styles make it a whole number of pixels.
    fn line_height(&self) -> i32 {
        let style = window().get_computed_style(&self.0).ok().flatten();
        let pixels = style.and_then(|style| style.get_property_value("line-height").ok());
        pixels.and_then(|pixels| pixels.split(['.', 'p']).next()?.parse().ok()).unwrap_or(1).max(1)
    }

    fn select(&self, start: usize, end: usize) {
        self.0.set_selection_range(start as u32, end as u32).ok();
    }
}
