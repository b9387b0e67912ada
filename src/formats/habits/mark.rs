//! All that could set an option apart from the others: a sign, a word, a style or a flag.

use crate::formats::document::{Colour, Style};
use crate::formats::draft::Choice;
use crate::formats::fault::Look;
use crate::formats::label::after_box;
use crate::formats::text::trim;
use crate::formats::vocabulary::{self, Role};

const TICKS: [char; 6] = ['✓', '✔', '✅', '☑', '🗸', '√'];
#[rustfmt::skip]
const EMPHASIS: [(&str, &str); 10] = [
    ("**", "**"), ("__", "__"), ("==", "=="), ("*", "*"), ("_", "_"), ("[", "]"), ("{", "}"), ("<b>", "</b>"),
    ("<strong>", "</strong>"), ("<u>", "</u>"),
];
/// All that follows one of these is a remark about the option.
const POINTERS: [&str; 8] = ["←", "⬅", "<--", "👈", "✅", "✓", "✔", "☑"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark<'a> {
    /// It stood apart from the text.
    Sign(&'a str),
    /// Emphasis, as Markdown or HTML that nothing has read as such.
    Around(&'a str, &'a str),
    Before(&'a str),
    After(&'a str),
    /// Of the option's text or, if true, of its label.
    Look(bool, Aspect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    /// Any colour, or this one.
    Background(Option<Colour>),
    Colour(Option<Colour>),
    Bold,
    Underline,
    Italic,
}

fn aspects(style: Style) -> impl Iterator<Item = Aspect> {
    let Style { bold, italic, underline, colour, background } = style;
    let plain = [(bold, Aspect::Bold), (italic, Aspect::Italic), (underline, Aspect::Underline)];
    let colours = colour.into_iter().flat_map(|colour| [None, Some(colour)].map(Aspect::Colour));
    let backgrounds = background.into_iter().flat_map(|colour| [None, Some(colour)].map(Aspect::Background));
    plain.into_iter().filter(|(has, _)| *has).map(|(_, aspect)| aspect).chain(colours).chain(backgrounds)
}

/// Whether a line that may be an option has a sign that everyone takes for "right".
pub fn is_marked(text: &str) -> bool {
    before(text).map(Mark::Before).into_iter().chain(after(text).map(Mark::After)).any(Mark::says_right)
}

pub fn marks(option: &Choice) -> impl Iterator<Item = Mark<'_>> {
    let text = trim(&option.text);
    let looks = |of_label, style| aspects(style).map(move |aspect| Mark::Look(of_label, aspect));
    let signs = option.signs.split(' ').filter(|sign| !sign.is_empty()).map(Mark::Sign);
    let ends = before(text).map(Mark::Before).into_iter().chain(after(text).map(Mark::After));
    let may_be_wrapped = !text.starts_with(char::is_alphanumeric);
    let around = EMPHASIS
        .into_iter()
        .map(|(start, end)| Mark::Around(start, end))
        .filter(move |mark| may_be_wrapped && mark.taken_off(text).is_some());
    signs.chain(ends).chain(around).chain(looks(false, option.style)).chain(looks(true, option.label_style))
}

/// A box, a name such as "SOLUTION:", or one sign. "**kwargs" starts with "**", which is not "*".
fn before(text: &str) -> Option<&str> {
    let first = text.chars().next()?;
    let rest = match after_box(text) {
        Some(rest) => rest,
        None if first.is_alphabetic() => text.trim_start_matches(char::is_alphabetic).strip_prefix(':')?,
        None if first.is_numeric() || "(\"'“‘«`¿$".contains(first) => return None,
        None if matches!(first, '+' | '-') && text.get(1..2) == Some(":") => text.get(2..)?,
        None => text.trim_start_matches(first),
    };
    // The star of "*Emma*" has a partner.
    let is_emphasis =
        first == '*' && rest.ends_with('*') && rest.starts_with(char::is_alphabetic) && text.len() - rest.len() == 1;
    text.get(..text.len() - rest.len()).filter(|_| !trim(rest).is_empty() && !is_emphasis).map(trim)
}

/// A pointer, a note such as "(correct)" or "- correct", or one sign.
fn after(text: &str) -> Option<&str> {
    let last = text.chars().next_back()?;
    let is_plain = text.is_ascii() && !text.contains(['-', '/', '>']);
    if is_plain && last.is_alphanumeric() {
        return text.rsplit_once(' ').map(|(_, word)| word).filter(|word| {
            word.len() > 4 && word.bytes().all(|byte| byte.is_ascii_uppercase()) && word.contains("CORRE")
        });
    }
    let pointer =
        POINTERS.into_iter().filter(|_| !is_plain).find(|pointer| text.find(pointer).is_some_and(|at| at > 0));
    let start = match last {
        _ if pointer.is_some() => return pointer,
        ')' | ']' | '）' => text.rfind(['(', '[', '（'])?,
        '*' | '_' if text.trim_end_matches(last).ends_with([')', ']']) && text.contains(&format!(" {last}")) => {
            text.rfind(&format!(" {last}"))? + 1
        }
        _ if last.is_alphanumeric() => {
            [" - ", " -- ", " – ", " — ", " <- ", " // ", " --> ", " -> ", " => "]
                .iter()
                .find_map(|dash| text.rfind(dash))?
                + 1
        }
        _ if ".,;:?!\"'”’»`%。।".contains(last) => return None,
        _ => text.trim_end_matches(last).len(),
    };
    let (rest, mark) = text.split_at_checked(start)?;
    // The star of "The one in *Emma*" closes another.
    let closes = mark == "*"
        && rest.rsplit_once('*').is_some_and(|(before, words)| {
            (before.is_empty() || before.ends_with(' '))
                && words.starts_with(char::is_alphabetic)
                && !words.ends_with(' ')
        });
    (!trim(rest).is_empty() && mark.len() < 48 && !closes).then_some(mark)
}

impl Mark<'_> {
    /// Whether everyone takes it for "right", or for "wrong". Most marks mean nothing by themselves.
    pub fn convention(self) -> Option<bool> {
        let (Self::Sign(text) | Self::Before(text) | Self::After(text)) = self else { return None };
        let core = text.trim_matches(['(', ')', '[', ']', '（', '）', ' ', '\u{fe0f}']);
        let is_boxed = core.len() < text.len();
        let stands_apart = matches!(self, Self::Sign(_));
        match core {
            "*" | "+:" => Some(true),
            "-:" => Some(false),
            "***" => matches!(self, Self::After(_)).then_some(true),
            "√" if !is_boxed && matches!(self, Self::Before(_)) => None,
            "x" | "X" => (is_boxed && !matches!(self, Self::After(_))).then_some(true),
            "+" | "●" | "◉" | "■" | "☒" if stands_apart => Some(true),
            "" if text.len() > 1 && !matches!(self, Self::After(_)) => Some(false),
            "-" | "○" | "◯" | "□" | "☐" | "~" if stands_apart => Some(false),
            "❌" | "✗" | "✘" | "❎" => Some(false),
            _ if core.starts_with(TICKS) => Some(true),
            _ if core.len() > 3
                && !core.contains(|c: char| c.is_ascii_digit() || "{}\"".contains(c))
                && core.contains(char::is_alphabetic) =>
            {
                match vocabulary::role(
                    core.trim_matches(['*', '_', '-', '<', '>', '/', '=', '(', ')', '[', ']', ' '])
                        .trim_start_matches("- "),
                ) {
                    Some(Role::Right | Role::Answer) => Some(true),
                    Some(Role::Wrong) => Some(false),
                    _ => vocabulary::truth(core),
                }
            }
            _ if POINTERS.contains(&core) && core != "←" => Some(true),
            _ => None,
        }
    }

    /// Whether it says "right" by itself, whatever the other options have.
    pub fn says_right(self) -> bool {
        !self.is_name() && self.convention() == Some(true)
    }

    /// "SOLUTION:" marks an option only where the others have a name too. Alone, it starts an answer line.
    pub fn is_name(self) -> bool {
        matches!(self, Self::Before(text) if text.starts_with(char::is_alphabetic))
    }

    /// "ANSWER:" is never what the wrong options have.
    pub fn says_answer(self) -> bool {
        matches!(self, Self::Before(text) if vocabulary::role(text).is_some_and(Role::is_answer))
    }

    pub fn has_words(self) -> bool {
        matches!(self, Self::Before(text) | Self::After(text) if text.contains(char::is_alphabetic))
    }

    pub fn is_on(self, option: &Choice) -> bool {
        if let Self::Sign(sign) = self {
            return option.signs.split(' ').any(|own| own.eq_ignore_ascii_case(sign));
        }
        marks(option).any(|own| match (own, self) {
            (Mark::Before(own), Mark::Before(text)) | (Mark::After(own), Mark::After(text)) => {
                own.eq_ignore_ascii_case(text)
            }
            _ => own == self,
        })
    }

    /// An option's text without it, also where it runs into the same sign: "***kwargs", "C+++".
    pub fn taken_off(self, text: &str) -> Option<&str> {
        let text = trim(text);
        let rest = match self {
            Self::Before(mark) => {
                text.split_at_checked(mark.len()).filter(|(start, _)| start.eq_ignore_ascii_case(mark))?.1
            }
            // "==b) Mars==" opens before the label.
            Self::Sign(sign @ ("==" | "**" | "__")) => text.strip_suffix(sign)?,
            Self::Around(start, end) => {
                text.strip_prefix(start)?.strip_suffix(end).filter(|inside| !inside.starts_with(start))?
            }
            Self::After(mark) if POINTERS.contains(&mark) => {
                text.split_once(mark)?.0.trim_end_matches(['(', '[', '-', ' '])
            }
            Self::After(mark) => {
                text.split_at_checked(text.len().checked_sub(mark.len())?)
                    .filter(|(_, end)| end.eq_ignore_ascii_case(mark))?
                    .0
            }
            _ => return None,
        };
        Some(trim(rest.trim_start_matches('\u{fe0f}'))).filter(|rest| !rest.is_empty())
    }
}

impl From<Mark<'_>> for Look {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Sign(text) | Mark::Before(text) | Mark::After(text) | Mark::Around(text, _) => {
                Self::Sign(text.into())
            }
            Mark::Look(_, Aspect::Background(_)) => Self::Highlight,
            Mark::Look(_, Aspect::Colour(_)) => Self::Colour,
            Mark::Look(_, Aspect::Bold) => Self::Bold,
            Mark::Look(_, Aspect::Underline) => Self::Underline,
            Mark::Look(_, Aspect::Italic) => Self::Italic,
        }
    }
}
