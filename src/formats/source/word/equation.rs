//! An equation (ECMA-376 part 1, 22.1) as one line of text, with brackets wherever its layout did the grouping.

use crate::formats::document::{Script, spelled};
use crate::formats::source::xml::Element;

/// What binds less tightly than a fraction or a root, so that those need no brackets beside it.
const LOOSE: &str = "+-−–±∓=≠≈<>≤≥,;:.?!()[]{}|×·⋅→⇒⇔∈";

/// `before` and `after` are the characters that touch it, if any.
pub fn linear(equation: Element, before: Option<char>, after: Option<char>) -> String {
    let terms = equation.children().map(|child| (child.name, term(child)));
    let mut terms = terms.filter(|(_, text)| !text.is_empty()).peekable();
    let (mut line, mut last) = (String::new(), before);
    while let Some((name, text)) = terms.next() {
        let next = terms.peek().map_or(after, |(_, next)| next.trim_start().chars().next());
        let clings = |neighbour: Option<char>, also: &str| {
            neighbour.is_some_and(|c| also.contains(c) || !(c.is_whitespace() || LOOSE.contains(c)))
        };
        let is_mixed_number = name == "f"
            && last.is_some_and(|c| c.is_ascii_digit())
            && text.chars().all(|c| c.is_ascii_digit() || c == '/');
        if is_mixed_number {
            line.extend([" ", &text]);
        } else if (name == "f" && (clings(last, ")") || clings(next, "(!"))) || (name == "rad" && clings(next, "(!")) {
            line.extend(["(", &text, ")"]);
        } else {
            line += &text;
        }
        if !text.trim().is_empty() {
            last = line.trim_end().chars().next_back();
        }
    }
    line
}

fn term(element: Element) -> String {
    let inner = |part: Element| linear(part, None, None);
    let part = |name| element.child(name).map(inner).unwrap_or_default();
    let all = |parent: Element, between: &str| parent.all("e").map(inner).collect::<Vec<_>>().join(between);
    let properties = element.children().find(|child| child.name.ends_with("Pr"));
    let setting = |name, usual: &str| properties.and_then(|all| all.value(name)).map_or(usual.into(), String::from);
    let sign = |name, usual| setting(name, usual).chars().take(1).collect::<String>();
    let raised = |name| spelled(part(name).trim(), Script::Raised, "");
    let lowered = |name| spelled(part(name).trim(), Script::Lowered, "");
    let marked = |mark: &str| format!("{}{mark}", grouped(part("e")));
    match element.name {
        "t" => element.text().replace(['\n', '\r'], " "),
        "r" => element.children().filter(|child| child.name == "t").map(term).collect(),
        "f" if setting("type", "") == "noBar" => format!("{} choose {}", grouped(part("num")), grouped(part("den"))),
        "f" => format!("{}/{}", grouped(part("num")), grouped(part("den"))),
        "rad" => match part("deg").trim() {
            "" | "2" => format!("√{}", grouped(part("e"))),
            "3" => format!("∛{}", grouped(part("e"))),
            "4" => format!("∜{}", grouped(part("e"))),
            degree => format!("{}^(1/{})", grouped(part("e")), grouped(degree.into())),
        },
        "sSub" | "sSup" | "sSubSup" => {
            let base = element.child("e").map(|base| linear(base, None, Some('^'))).unwrap_or_default();
            base + &lowered("sub") + &raised("sup")
        }
        "sPre" => raised("sup") + &lowered("sub") + &part("e"),
        "limLow" => part("e") + &lowered("lim"),
        "limUpp" => part("e") + &raised("lim"),
        "nary" => format!("{}{}{} {}", setting("chr", "∫"), lowered("sub"), raised("sup"), part("e")),
        "func" => part("fName") + &bracketed(part("e")),
        "d" => setting("begChr", "(") + &all(element, &sign("sepChr", "|")) + &setting("endChr", ")"),
        "m" => element.all("mr").map(|row| all(row, ", ")).collect::<Vec<_>>().join("; "),
        "eqArr" => all(element, "; ").replace('&', ""),
        "acc" => marked(&setting("chr", "\u{302}")),
        "bar" => {
            const LINES: [char; 2] = ['\u{305}', '\u{332}'];
            let line = if setting("pos", "bot") == "top" { LINES[0] } else { LINES[1] };
            part("e").chars().filter(|c| !LINES.contains(c)).flat_map(|c| [c, line]).collect()
        }
        "groupChr" => match setting("chr", "⏟").as_str() {
            "⏟" | "⏞" => part("e"),
            arrow => format!(" {arrow}{} ", bracketed(part("e"))),
        },
        "phant" if properties.and_then(|all| all.child("show")).is_some_and(|show| !show.is_on()) => String::new(),
        "del" | "moveFrom" => String::new(),
        name if name.ends_with("Pr") => String::new(),
        _ => inner(element),
    }
}

/// In brackets, unless it is one number or one letter.
fn grouped(text: String) -> String {
    let core = text.trim();
    let is_number = core.chars().all(|c| c.is_ascii_digit() || c == '.');
    let is_small = |c: char| matches!(c, '²' | '³' | '¹' | '⁰'..='ₜ');
    let is_letter = core.trim_end_matches(is_small).chars().nth(1).is_none();
    if is_number || is_letter { core.into() } else { bracketed(text) }
}

fn bracketed(text: String) -> String {
    let core = text.trim();
    let mut depth = 0;
    let closes = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    };
    let is_whole = core.starts_with('(') && core.find(closes) == Some(core.len() - 1);
    if is_whole || core.is_empty() { core.into() } else { format!("({core})") }
}
