//! A piece of HTML as a browser shows it, in plain text and pictures.

mod tokens;

use std::mem::take;

use tokens::{Tag, Token, tokens};

use crate::formats::document::{Picture, Script, spelled};
use crate::formats::text::{is_in, trim};

const BLOCKS: &str = "address article aside blockquote caption center dd details div dl dt fieldset figcaption figure \
    footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table tr ul";
const UNSEEN: &str = "annotation head noscript rp template title xml";
/// These have no end tag.
const VOID: &str = "area base br col embed hr img input link meta source track wbr";
/// What plain text can't show, which includes a formula that is laid out in two dimensions.
const PICTURES: &str = "audio canvas embed iframe img mfrac mroot msqrt msub msubsup msup object svg video";
/// Each level of raised text spells all those within it anew.
const DEEPEST_SCRIPT: usize = 4;

#[derive(Debug, Default, PartialEq)]
pub struct Shown {
    pub text: String,
    pub pictures: Vec<Picture>,
}

impl Shown {
    /// For a text that has no markup.
    pub fn plain(text: &str) -> Self {
        Self { text: trim(text).into(), pictures: Vec::new() }
    }
}

pub fn shown(html: &str) -> Shown {
    Page::default().show(html)
}

/// For text that was typed with tags in it, where a new line is meant as one.
pub fn shown_with_line_breaks(html: &str) -> Shown {
    Page { keeps_line_breaks: true, ..Page::default() }.show(html)
}

/// Whether a text that nothing declares to be HTML has markup beyond doubt, as `List<String>` and `a<b` have not.
pub fn has_markup(text: &str) -> bool {
    let is_entity = |name: &str| name.len() < 32 && !htmlize::unescape(format!("&{name};")).ends_with(';');
    let mut opened = std::collections::BTreeSet::new();
    tokens(text).any(|token| match token {
        Token::Text(text) => {
            text.split('&').skip(1).filter_map(|rest| rest.split_once(';')).any(|(name, _)| is_entity(name))
        }
        Token::Open(tag) if is_in("br hr p", &tag.name) || tag.attribute("src").is_some() => true,
        Token::Open(tag) => {
            opened.insert(tag.name);
            false
        }
        Token::Close(name) => opened.contains(&name),
    })
}

#[derive(Default)]
struct Page {
    text: String,
    pictures: Vec<Picture>,
    keeps_line_breaks: bool,
    // These three are owed, and are written only if more text follows.
    breaks: usize,
    space: bool,
    bullet: String,
    /// For each open list, how it counts and its next number.
    lists: Vec<(Option<char>, u32)>,
    /// Where each open `<sup>` or `<sub>` starts in the text.
    scripts: Vec<(usize, Script)>,
    /// Where the open `<pre>` starts.
    code: Option<usize>,
    in_cell: bool,
    row_has_cell: bool,
    /// The element that hides what is being read, and how many of its name are open.
    hidden: Option<(String, usize)>,
}

impl Page {
    fn show(mut self, html: &str) -> Shown {
        for token in tokens(html) {
            match (token, &mut self.hidden) {
                (Token::Open(tag), Some((name, depth))) if tag.name == *name => *depth += 1,
                (Token::Close(closed), Some((name, depth))) if closed == *name => *depth -= 1,
                (_, Some(_)) => {}
                (Token::Text(text), None) => self.write(&htmlize::unescape(text)),
                (Token::Open(tag), None) => self.open(tag),
                (Token::Close(name), None) => self.close(&name),
            }
            self.hidden.take_if(|(_, depth)| *depth == 0);
        }
        self.close("pre");
        Shown { text: trim(&self.text).into(), pictures: self.pictures }
    }

    fn write(&mut self, text: &str) {
        for c in text.chars() {
            match c {
                _ if self.code.is_some() => self.text.push(c),
                '\n' if self.keeps_line_breaks => self.end_line(),
                _ if c.is_ascii_whitespace() => self.space = true,
                _ => {
                    self.write_owed();
                    self.text.push(c);
                }
            }
        }
    }

    fn write_owed(&mut self) {
        if self.code.is_some() {
            return;
        }
        match (take(&mut self.breaks), take(&mut self.space)) {
            (0, true) if !self.text.ends_with([' ', '\n']) => self.text.push(' '),
            (breaks, _) => self.text.extend(std::iter::repeat_n('\n', breaks.min(2))),
        }
        self.text += &take(&mut self.bullet);
    }

    /// A row of a table stays on one line.
    fn end_line(&mut self) {
        match self.code {
            Some(_) if self.text.ends_with('\n') => {}
            Some(_) => self.text.push('\n'),
            None if self.in_cell => self.space = true,
            None => self.breaks = self.breaks.max(1),
        }
    }

    fn open(&mut self, tag: Tag) {
        let attribute = |name| tag.attribute(name).unwrap_or_default();
        let name = tag.name.as_str();
        let is_hidden =
            tag.attribute("hidden").is_some() || attribute("style").replace(' ', "").contains("display:none");
        if is_hidden || is_in(UNSEEN, name) {
            self.hidden = (!is_in(VOID, name)).then_some((tag.name, 1));
            return;
        }
        self.cross_edge(name);
        match name {
            "br" if self.code.is_some() => self.text.push('\n'),
            "br" => self.breaks += 1,
            "q" => self.write("“"),
            "ul" => self.lists.push((None, 1)),
            "ol" => self
                .lists
                .push((attribute("type").chars().next().or(Some('1')), attribute("start").parse().unwrap_or(1))),
            "li" => {
                self.bullet = self.lists.last().map_or("• ".into(), |&(kind, number)| bullet(kind, number));
                self.lists.last_mut().into_iter().for_each(|(_, number)| *number = number.saturating_add(1));
            }
            "td" | "th" => {
                if std::mem::replace(&mut self.row_has_cell, true) {
                    self.write(" | ");
                }
                self.in_cell = true;
            }
            "sup" | "sub" => {
                self.write_owed();
                self.scripts.push((self.text.len(), if name == "sup" { Script::Raised } else { Script::Lowered }));
            }
            "pre" if self.code.is_none() => {
                self.end_scripts();
                self.code = Some(self.text.len());
            }
            _ if is_in(PICTURES, name) => {
                self.pictures.push(Picture { address: attribute("src"), description: attribute("alt"), floats: false })
            }
            // Of a sound's several sources, the first is taken.
            "source" => {
                let player = self.pictures.last_mut().filter(|last| last.address.is_empty());
                player.into_iter().for_each(|player| player.address = attribute("src"));
            }
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "q" => self.write("”"),
            "ul" | "ol" => drop(self.lists.pop()),
            "li" => self.bullet.clear(),
            "sup" | "sub" => self.end_script(),
            "pre" => self.end_code(),
            _ => {}
        }
        self.cross_edge(name);
    }

    /// What the start and the end of an element do alike.
    fn cross_edge(&mut self, name: &str) {
        if name == "tr" || name == "table" {
            (self.in_cell, self.row_has_cell) = (false, false);
        }
        if is_in(BLOCKS, name) {
            self.end_line();
        }
    }

    fn end_script(&mut self) {
        let Some((start, script)) = self.scripts.pop().filter(|_| self.scripts.len() < DEEPEST_SCRIPT) else { return };
        let shifted = self.text.split_off(start);
        self.text += &spelled(&shifted, script, &self.text);
    }

    /// So that no script starts outside code and ends within it, or the other way round.
    fn end_scripts(&mut self) {
        while !self.scripts.is_empty() {
            self.end_script();
        }
    }

    fn end_code(&mut self) {
        self.end_scripts();
        let Some(start) = self.code.take() else { return };
        let code = self.text.split_off(start);
        if !trim(&code).is_empty() {
            self.breaks = self.breaks.max(1);
            self.write_owed();
            self.text.extend(["```\n", code.trim_start_matches(['\r', '\n']).trim_end(), "\n```"]);
            self.breaks = 1;
        }
    }
}

/// `kind` is a numbered list's `type`. A question may well speak of "statements I and III".
fn bullet(kind: Option<char>, number: u32) -> String {
    const ROMAN: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let Some(kind) = kind else { return "• ".into() };
    let place = number as usize;
    let serial = match (kind.to_ascii_lowercase(), number) {
        ('a', 1..=26) => ('a'..='z').skip(place - 1).take(1).collect(),
        ('i', 1..40) => "x".repeat(place / 10) + ROMAN.get(place % 10).unwrap_or(&""),
        _ => number.to_string(),
    };
    format!("{}. ", if kind.is_ascii_uppercase() { serial.to_uppercase() } else { serial })
}
