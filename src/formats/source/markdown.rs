//! Text as a Markdown viewer shows it, line for line: headings, quotes, code, tables, pictures and bold become styles.
//! Lists keep their numbers and bullets, and inline code its backticks, which the game shows as code.
//! Whether a file means its signs as Markdown is for the score to say, so this is offered beside the plain text.

use super::html;
use crate::formats::document::{Builder, Colour, Document, Line, Picture, Role, Script, Style};
use crate::formats::text::{asks, trim};

/// Tags that lay a quiz out. Any other is more likely what a question is about.
const LAYOUT_TAGS: [&str; 4] = ["br", "hr", "div", "center"];
/// These too, in a file that folds its answers away or wraps its questions.
const WRAPPING_TAGS: [&str; 10] = ["details", "summary", "quiz", "p", "ol", "ul", "li", "blockquote", "section", "a"];
const STYLE_TAGS: [&str; 5] = ["b", "strong", "u", "ins", "mark"];
const LONGEST_MARKED_LINE: usize = 4000;
const LONGEST_DESCRIPTION: usize = 1000;

pub struct Markdown {
    pub document: Document,
    /// One sign alone may be the subject of a question.
    pub is_evident: bool,
}

/// `None` if the text has no markup.
pub fn shown(plain: &Document) -> Option<Markdown> {
    let lines = plain.lines();
    let is_fence = |line: &Line| {
        ["```", "~~~"].iter().any(|fence| line.text.strip_prefix(fence).is_some_and(|rest| !rest.contains('`')))
    };
    let last_fence = lines.iter().rposition(is_fence).unwrap_or(0);
    let skipped = front_matter(&lines).max(opening_comment(&lines));
    let is_wrapped = lines.iter().any(|line| {
        line.text.starts_with("</details>")
            || line.text.contains("</summary>")
            || ["</quiz>", "</ol>", "</ul>"].contains(&line.text)
    });
    let mut writer = Writer { plain, out: Builder::default(), signs: skipped, is_wrapped, is_changed: false };
    let mut fence_indent = None;
    for (index, line) in lines.iter().enumerate() {
        writer.go_to(line.number);
        if index < skipped {
            let title = line.text.strip_prefix("title:").map(|title| trim(title).trim_matches(['"', '\'']));
            writer.out.push(title.unwrap_or_default(), Style::default(), Script::Level);
            writer.out.end_line(if title.is_some() { Role::Heading(0) } else { Role::Rule });
        } else if let Some(indent) = fence_indent.or((is_fence(line) && index < last_fence).then_some(line.indent)) {
            writer.out.push(
                &[line.indent.strip_prefix(indent).unwrap_or_default(), line.text].concat(),
                Style::default(),
                Script::Level,
            );
            writer.out.end_line(Role::Code);
            writer.signs += 1;
            fence_indent = (fence_indent.is_none() || !is_fence(line)).then_some(indent);
        } else {
            writer.line(line);
        }
    }
    let is_titled = lines.first().is_some_and(|line| heading(line.text).is_some_and(|(_, text)| !asks(text)));
    let has_tasks = lines.iter().any(|line| line.text.get(1..6) == Some(" [ ] "));
    (writer.signs > 0 || writer.is_changed)
        .then(|| Markdown { document: writer.out.finish(), is_evident: writer.signs > 1 || is_titled || has_tasks })
}

/// How many lines of settings stand between two rules at the top.
fn front_matter(lines: &[Line]) -> usize {
    let Some((_, rest)) = lines.split_first().filter(|(first, _)| first.text == "---") else { return 0 };
    let is_setting = |line: &&Line| {
        !line.indent.is_empty()
            || line.text.starts_with("- ")
            || (line.text.starts_with(char::is_lowercase) && line.text.contains(':'))
    };
    let settings = rest.iter().take_while(is_setting).count();
    if rest.get(settings).is_some_and(|line| line.text == "---") { settings + 2 } else { 0 }
}

/// How many lines at the top are a program's comment. A heading has one line of words, or two.
fn opening_comment(lines: &[Line]) -> usize {
    let comment = || {
        (1..)
            .zip(lines)
            .take_while(|(number, line)| line.number == *number && (line.text == "#" || line.text.starts_with("# ")))
    };
    if comment().filter(|(_, line)| line.text.contains(char::is_alphanumeric)).count() > 2 {
        comment().count()
    } else {
        0
    }
}

fn heading(text: &str) -> Option<(u8, &str)> {
    let words = text.trim_start_matches('#');
    let level = u8::try_from(text.len() - words.len()).ok().filter(|level| (1..=6).contains(level))?;
    (words.is_empty() || words.starts_with(' ')).then(|| (level, trim(words)))
}

fn is_rule(text: &str) -> bool {
    text.len() > 2 && ["- ", "* ", "_", "=", "|-: "].iter().any(|signs| text.chars().all(|c| signs.contains(c)))
}

/// The name of the tag that a text starts with, whether it closes, and what follows it.
fn tag(text: &str) -> Option<(&str, bool, &str)> {
    let (inside, rest) = text.strip_prefix('<')?.split_once('>')?;
    let name = inside.trim_start_matches('/').split([' ', '/']).next()?;
    Some((name, inside.starts_with('/'), rest))
}

struct Writer<'a> {
    plain: &'a Document,
    out: Builder,
    /// How many pieces of markup there were.
    signs: usize,
    is_wrapped: bool,
    /// Tags and links are taken off, but show no more than that a quiz may be about HTML.
    is_changed: bool,
}

impl Writer<'_> {
    /// Pictures stand on lines of their own too, which are otherwise blank.
    fn go_to(&mut self, line: u32) {
        for (at, picture) in self.plain.pictures(self.out.line_number()..line + 1) {
            self.out.skip_to(*at);
            self.out.picture(picture.clone());
        }
        self.out.skip_to(line);
    }

    fn line(&mut self, line: &Line) {
        let is_quote = line.text.starts_with("> ") || line.text.starts_with(">>") || line.text == ">";
        let unquoted = if is_quote { line.text.trim_start_matches(['>', ' ']) } else { line.text };
        let callout = unquoted.strip_prefix("[!").and_then(|rest| rest.split_once(']'));
        let text = callout.map_or(unquoted, |(_, rest)| rest.trim_start_matches(['-', '+', ' ']));
        let (role, text) = match heading(text) {
            Some((level, text)) => (Role::Heading(level), text),
            None if is_quote && callout.is_none() => (Role::Quote, text),
            None => (line.role, text),
        };
        self.signs += usize::from(text.len() < line.text.len());
        let before = self.out.size().1;
        if is_rule(text) || (text.starts_with("<!--") && text.ends_with("-->")) {
            self.signs += usize::from(text.starts_with(['-', '|', '<']));
            return self.out.end_line(Role::Rule);
        } else if let Some(cells) =
            text.strip_prefix('|').and_then(|text| text.strip_suffix('|')).filter(|cells| cells.contains('|'))
        {
            for cell in cells.split('|') {
                self.inline(trim(cell));
                self.out.end_cell();
            }
            return self.out.end_line(Role::Row);
        }
        self.out.push(line.indent, Style::default(), Script::Level);
        self.inline(text);
        let is_only_tags =
            self.out.size().1 == before + line.indent.len() && text.starts_with('<') && !text.starts_with("<img");
        self.out.end_line(if is_only_tags { Role::Rule } else { role });
    }

    fn inline(&mut self, line: &str) {
        // Our own quoting holds any text as it is.
        if line.len() > LONGEST_MARKED_LINE || (line.ends_with('"') && line.contains(" =\"")) {
            return self.push(line, Style::default());
        }
        let (mut rest, mut style, mut closer) = (line, Style::default(), None);
        while let Some((words, sign)) =
            rest.find(['`', '*', '_', '<', '!', '[', '\\', '&']).and_then(|at| rest.split_at_checked(at))
        {
            self.push(words, style);
            let before = line.get(..line.len() - sign.len()).unwrap_or_default();
            let was_changed = std::mem::replace(&mut self.is_changed, true);
            rest = if let Some(after) = closer.and_then(|closer| sign.strip_prefix(closer)) {
                (style.bold, closer) = (false, None);
                after
            } else if let Some((opener, after)) = bold(before, sign) {
                (style.bold, closer) = (true, Some(opener));
                self.signs += 1 + usize::from(before.is_empty() && after.contains(' '));
                after
            } else if let Some(after) = self.picture(line, sign).or_else(|| self.tag(line, before, sign, &mut style)) {
                after
            } else if let Some((words, after)) = link(sign) {
                self.push(words, style);
                after
            } else if let Some(after) = sign.strip_prefix("&nbsp;").filter(|after| !after.is_empty()) {
                self.out.push(" ", style, Script::Level);
                after
            } else {
                let escaped = sign
                    .strip_prefix('\\')
                    .filter(|after| after.starts_with(['.', '*', '_', '#', '-']) && !before.contains(['$', '\\']));
                let code = sign.strip_prefix('`').and_then(|after| after.find('`')).map(|end| end + 2);
                let (kept, after) = escaped.unwrap_or(sign).split_at(code.unwrap_or(1));
                self.push(kept, style);
                self.is_changed = was_changed;
                after
            };
        }
        self.push(rest, style);
    }

    /// Text that was pasted into Word has styles of its own.
    fn push(&mut self, text: &str, markup: Style) {
        let own = self.plain.style_of(text);
        let style = Style {
            bold: own.bold || markup.bold,
            underline: own.underline || markup.underline,
            background: own.background.or(markup.background),
            ..own
        };
        self.out.push(text, style, Script::Level);
    }

    fn picture<'t>(&mut self, line: &str, text: &'t str) -> Option<&'t str> {
        if let Some(("img", _, rest)) = tag(text).filter(|_| text.contains("src=") && self.out.size().1 > 0) {
            let pictures = html::shown(text.get(..text.len() - rest.len())?).pictures;
            return pictures
                .into_iter()
                .next()
                .filter(|picture| (picture.address.contains('/') || text == line) && rest.is_empty())
                .map(|picture| self.out.picture(picture))
                .map(|()| rest);
        }
        let (picture, rest) = picture(text)?;
        self.signs += 2;
        self.out.picture(picture);
        Some(rest)
    }

    /// A tag is markup where its line starts with one, or where it styles words and is closed again.
    fn tag<'t>(&mut self, line: &str, before: &str, text: &'t str, style: &mut Style) -> Option<&'t str> {
        let (name, closes, rest) = tag(text)?;
        let is_paired = || {
            if closes { *style != Style::default() } else { rest.find(&format!("</{name}>")).is_some_and(|at| at > 0) }
        };
        if STYLE_TAGS.contains(&name) && is_paired() {
            match name {
                "b" | "strong" => style.bold = !closes,
                "mark" => style.background = (!closes).then_some(Colour::new(0)),
                _ => style.underline = !closes,
            }
        } else if !(LAYOUT_TAGS.contains(&name) || (self.is_wrapped && WRAPPING_TAGS.contains(&name)))
            || !(line.starts_with('<')
                || (name == "br" && before.len() > 8 && (self.is_wrapped || rest.is_empty() && !before.ends_with(' '))))
        {
            return None;
        } else if name == "br" && !rest.is_empty() {
            self.out.push("\n", *style, Script::Level);
        } else if name == "li" && !closes && rest.contains("</li>") {
            self.out.push("• ", *style, Script::Level);
        } else if name == "summary" && closes {
            // What is folded away follows its summary as a value follows its name.
            self.out.push(": ", *style, Script::Level);
        }
        self.signs += usize::from(WRAPPING_TAGS.contains(&name));
        Some(rest)
    }
}

/// `![description](address "title")` at the start of a text, and what follows it.
pub fn picture(text: &str) -> Option<(Picture, &str)> {
    let (description, rest) = text.strip_prefix("![")?.split_once("](")?;
    let mut depth = 0;
    let end = rest.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth < 0
    })?;
    let (inside, after) = (rest.get(..end)?, rest.get(end + 1..)?);
    let address = [" \"", " '", " ="].iter().fold(trim(inside), |own, more| own.split(more).next().unwrap_or(own));
    let address = trim(address).trim_start_matches('<').trim_end_matches('>');
    (description.len() <= LONGEST_DESCRIPTION)
        .then(|| (Picture { address: address.into(), description: description.into(), floats: false }, after))
}

/// A link's words, and what follows it. "a[i](x)" is none.
fn link(text: &str) -> Option<(&str, &str)> {
    let (words, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (address, rest) = rest.strip_prefix('(')?.split_once(')')?;
    (address.contains('/') || address.starts_with('#')).then_some((words, rest))
}

/// The pair of signs that opens bold text here, and what follows it. "2**3", "**kwargs" and "__init__" open none.
fn bold<'t>(before: &str, text: &'t str) -> Option<(&'static str, &'t str)> {
    let (opener, rest) = ["**", "__"].into_iter().find_map(|opener| Some((opener, text.strip_prefix(opener)?)))?;
    let (inside, _) = rest.split_once(opener)?;
    let is_name =
        opener == "__" && (inside.starts_with('_') || inside.chars().all(|c| c.is_ascii_lowercase() || c == '_'));
    let hugs = !inside.is_empty() && !inside.starts_with(' ') && (!inside.ends_with(' ') || before.is_empty());
    (hugs && !is_name && !before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_')).then_some((opener, rest))
}
