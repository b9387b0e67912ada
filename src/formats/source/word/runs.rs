//! What is within one paragraph, as it shows with every tracked change accepted.

use std::borrow::Cow;
use std::mem::take;

use super::block::Line;
use super::drawing::{Drawing, TextBox, chosen};
use super::equation;
use super::field::{self, Fields, Shown};
use super::look::Look;
use super::styles::Styles;
use crate::formats::document::{Picture, Script, Style};
use crate::formats::source::omission::Omission;
use crate::formats::source::opened::MOST_LINES;
use crate::formats::source::package::Links;
use crate::formats::source::symbols::Font;
use crate::formats::source::xml::Element;
use crate::formats::text::BLANK;

/// Text that was moved off the line is only taken for a power or an index if it is this short.
const LONGEST_SHIFTED: usize = 8;

/// What a paragraph's runs came to.
#[derive(Default)]
pub struct Content<'a> {
    /// Those before the last line break, and the one after it.
    pub lines: Vec<Line>,
    pub line: Line,
    pub boxes: Vec<TextBox<'a>>,
    /// Each with how far down and across it is from the paragraph.
    pub floating: Vec<((i64, i64), Picture)>,
    pub has_rule: bool,
    pub struck: String,
    pub omission: Option<Omission>,
    pub page_breaks: u32,
}

pub struct Runs<'a, 'r> {
    pub styles: &'r Styles,
    pub links: &'r Links,
    pub fields: &'r mut Fields,
    /// What the paragraph's style gives its runs.
    pub base: Look,
    /// Whether its tabs are drawn as a line.
    pub has_ruled_tabs: bool,
    pub content: Content<'a>,
}

impl<'a> Runs<'a, '_> {
    /// `parent` is the paragraph, or anything in it that only wraps runs: a link, an insertion, a content control.
    pub fn read(&mut self, parent: Element<'a>) {
        let mut children = parent.children().peekable();
        while let Some(child) = children.next() {
            match child.name {
                "r" => self.run(child, self.styles.run(self.base, child.child("rPr"))),
                "oMath" => {
                    let after = children.peek().and_then(|next| next.child("t")?.text().chars().next());
                    self.equation(child, after);
                    if parent.name == "oMathPara" && children.peek().is_some() {
                        self.write(" ", self.base);
                    }
                }
                "AlternateContent" => chosen(child).into_iter().for_each(|one| self.read(one)),
                "sdt" if child.at(&["sdtPr", "showingPlcHdr"]).is_some_and(Element::is_on) => {
                    self.write(BLANK, self.base)
                }
                "fldSimple" if child.child("r").is_none() => {
                    self.show(child.get("instr").and_then(|text| field::without_result(&text)), self.base)
                }
                "del" | "moveFrom" | "pPr" | "sdtPr" | "sdtEndPr" => {}
                _ => self.read(child),
            }
        }
    }

    fn run(&mut self, run: Element<'a>, look: Look) {
        for child in run.children() {
            match child.name {
                "fldChar" => {
                    let is_hidden = self.fields.hide_text() && child.is("fldCharType", "begin");
                    let shown = self.fields.step(child);
                    self.show(shown.filter(|_| !is_hidden), look);
                }
                "instrText" => self.fields.instruct(&child.text()),
                "lastRenderedPageBreak" => self.content.page_breaks += 1,
                _ if look.is_hidden || self.fields.hide_text() => {}
                "t" => self.write(&child.text(), look),
                "tab" if self.has_ruled_tabs => {
                    self.content.line.push("\t", Style { underline: true, ..look.style() }, Script::Level)
                }
                "tab" | "ptab" => self.write("\t", look),
                "noBreakHyphen" => self.write("-", look),
                "sym" => {
                    let code = child.get("char").and_then(|hex| u32::from_str_radix(&hex, 16).ok());
                    let mut look = look;
                    look.font = Font::named(&child.get("font").unwrap_or_default());
                    self.write(&code.and_then(char::from_u32).map(String::from).unwrap_or_default(), look);
                }
                "br" | "cr" if self.content.lines.len() <= MOST_LINES => {
                    self.content.lines.push(take(&mut self.content.line));
                    self.content.line.page_breaks = self.content.page_breaks;
                }
                "ruby" => child.all("rubyBase").for_each(|word| self.read(word)),
                "AlternateContent" => chosen(child).into_iter().for_each(|one| self.run(one, look)),
                "drawing" | "pict" | "object" => {
                    let drawing = Drawing::of(child, self.links);
                    for (place, picture) in drawing.pictures {
                        match place {
                            Some(place) => self.content.floating.push((place, picture)),
                            None => self.picture(picture),
                        }
                    }
                    self.content.boxes.extend(drawing.boxes);
                    self.content.has_rule |= drawing.is_rule;
                }
                "footnoteReference" | "endnoteReference" | "commentReference" => {
                    self.content.omission = Some(Omission::Notes)
                }
                _ => {}
            }
        }
    }

    fn show(&mut self, shown: Option<Shown>, mut look: Look) {
        look.font = Font::Ordinary;
        match shown.filter(|_| !look.is_hidden) {
            Some(Shown::Text(text)) => self.write(&text, look),
            Some(Shown::Picture(description)) => {
                self.content.line.pictures.push(Picture { description, ..Picture::default() })
            }
            None => {}
        }
    }

    /// One that follows a label keeps the next label apart, as it does on the page.
    fn picture(&mut self, picture: Picture) {
        let line = &mut self.content.line;
        let backwards = line.spans.iter().rev().flat_map(|span| span.text.chars().rev()).take(16);
        let end: Vec<char> = backwards.skip_while(|c| *c == ' ').take(3).collect();
        if matches!(end[..], ['.' | ')', 'A'..='E' | 'a'..='e'] | ['.' | ')', 'A'..='E' | 'a'..='e', ' ' | '\t' | '('])
        {
            line.push("\t", Style::default(), Script::Level);
        }
        line.pictures.push(picture);
    }

    fn equation(&mut self, equation: Element, after: Option<char>) {
        // The run's first `rPr` is for mathematics, and its last is Word's own.
        let mut look = self.styles.run(self.base, equation.find("r").and_then(|run| run.all("rPr").last()));
        (look.font, look.script, look.shift) = (Font::Ordinary, Script::Level, Script::Level);
        let before = self.last_char().filter(|c| c.is_alphanumeric() || "/÷√".contains(*c));
        if !look.is_hidden && !self.fields.hide_text() {
            self.write(&equation::linear(equation, before, after), look);
        }
    }

    fn last_char(&self) -> Option<char> {
        self.content.line.spans.last()?.text.chars().next_back()
    }

    fn write(&mut self, text: &str, look: Look) {
        let text = shown(text, look.font);
        if look.is_struck {
            self.content.struck += &text;
            return;
        }
        let follows_word = self.last_char().is_some_and(|c| !c.is_whitespace());
        let is_shifted = look.script == Script::Level && follows_word && text.len() <= LONGEST_SHIFTED;
        let is_shifted = is_shifted && look.shift != self.base.shift && !text.trim().contains(' ');
        let line = &mut self.content.line;
        if line.spans.is_empty() {
            line.page_breaks = self.content.page_breaks;
        }
        line.push(&text, look.style(), if is_shifted { look.shift } else { look.script });
    }
}

/// A line end within a run's text shows as a space.
pub fn shown(text: &str, font: Font) -> Cow<'_, str> {
    let show = |c| if matches!(c, '\n' | '\r') { ' ' } else { font.shows(c) };
    if text.chars().all(|c| show(c) == c) { text.into() } else { text.chars().map(show).collect() }
}
