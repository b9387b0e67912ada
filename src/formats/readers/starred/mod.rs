//! Starred: a question, then its options, the right one marked.
//!
//! ```text
//! Which planet is closest to the Sun?
//! Venus
//! *Mercury
//! Mars
//! ```
//!
//! Nothing labels the lines, and blank lines may be anywhere or nowhere. So every way to cut the file into questions
//! is scored, by stars, question marks, spacing and the usual number of options, and the best is taken.
//! Forgives: any mark, a title, headings, wrapped prompts, and `$…$` from a pasted web page.

mod cuts;

use cuts::{Cut, best_cuts};

use crate::episode::Flaw;
use crate::formats::document::{Document, Line};
use crate::formats::draft::{Choice, Draft, Manuscript};
use crate::formats::fault::{LeftOut, Repair};
use crate::formats::habits::is_marked;
use crate::formats::label::{Alphabet, Labelled};
use crate::formats::text::{asks, has_question_mark, is_heading, squeeze, unwrap_lines};

pub fn read(document: &Document) -> Manuscript {
    let mut lines = document.lines();
    // Some testing programs draw a rule between any two lines, and one of pluses between questions.
    let mut is_below_pluses = false;
    for line in &mut lines {
        line.after_break |= std::mem::replace(&mut is_below_pluses, line.text.starts_with("++++"));
    }
    lines.retain(|line| {
        line.text.len() < 4 || !['=', '+', '-'].iter().any(|&sign| line.text.chars().all(|c| c == sign))
    });
    lines.retain(|line| !line.text.is_empty());
    let Some(wrapped) = lines.iter().find(|line| line.text.starts_with("$*") && undollar(line.text).starts_with('*'))
    else {
        return read_lines(&lines, document);
    };
    let texts: Vec<String> = lines.iter().map(|line| undollar(line.text)).collect();
    let plain: Vec<Line> = lines.iter().zip(&texts).map(|(line, text)| Line { text, ..*line }).collect();
    let mut manuscript = read_lines(&plain, document);
    manuscript.warn(wrapped.number, &Repair::DollarsRemoved);
    manuscript
}

/// Removes pairs of dollars that hug what they wrap. In "$5 or $10" and "$5-$10" they don't.
fn undollar(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('$') {
        let is_pair = |(inside, next): &(&str, &str)| {
            let price_follows = next.starts_with(|c: char| c.is_ascii_digit()) && *inside != "*";
            !inside.is_empty() && !inside.contains(' ') && !price_follows
        };
        let (kept, next) = after.split_once('$').filter(is_pair).unwrap_or(("$", after));
        plain.extend([before, kept]);
        rest = next;
    }
    plain + rest
}

fn read_lines(lines: &[Line], document: &Document) -> Manuscript {
    let (mut manuscript, mut category, mut rest) = (Manuscript::default(), String::new(), lines);
    let mut is_broken = false;
    for Cut { prompt, options } in best_cuts(lines, document) {
        let Some((taken, after)) = rest.split_at_checked(prompt + options) else { break };
        let (prompt, options) = taken.split_at(prompt);
        let Some(first) = prompt.first() else { break };
        // The rest of a broken question's paragraph is not another one.
        let is_rest = is_broken
            && !first.after_break
            && !first.text.ends_with('?')
            && (options.is_empty() || !options.iter().any(|line| is_marked(line.text)));
        is_broken = is_rest || (options.is_empty() && (has_question_mark(first.text) || is_marked(first.text)));
        if is_rest {
            manuscript.unexplained_bytes += taken.iter().map(|line| line.text.len()).sum::<usize>();
        } else if !options.is_empty() {
            let draft = question(prompt, options, document, &mut manuscript);
            let mut asking = options.iter().filter(|line| has_question_mark(line.text));
            if let (Some(line), None, true) =
                (asking.next(), asking.next(), after.first().is_some_and(|next| !next.after_break))
            {
                manuscript.warn(line.number, &Repair::OptionAsks(line.text.into()));
            }
            manuscript.drafts.push(Draft { category: category.clone(), ..draft });
        } else if has_question_mark(first.text) {
            manuscript.drafts.push(Draft::left_out(&LeftOut::NoOptions(first.text.into()), first.number));
        } else if is_marked(first.text) {
            manuscript.drafts.push(Draft::left_out(&LeftOut::Flawed(Flaw::NoPrompt), first.number));
        } else if rest.len() == lines.len() {
            manuscript.title = Some(squeeze(first.text));
        } else if is_heading(first.text)
            && !asks(first.text)
            && (first.after_break || after.first().is_some_and(|next| !next.after_break && asks(next.text)))
            && !after.is_empty()
            && Labelled::punctuated(first.text).is_none()
        {
            category = squeeze(first.text);
            if !first.after_break && !manuscript.drafts.is_empty() {
                manuscript.warn_once(first.number, &Repair::TakenAsHeading(category.clone()));
            }
        } else {
            manuscript.skip(first.number, first.text);
        }
        if manuscript.is_overfull() {
            break;
        }
        rest = after;
    }
    manuscript
}

fn question(prompt: &[Line], options: &[Line], document: &Document, manuscript: &mut Manuscript) -> Draft {
    let mut draft = Draft {
        prompt: unwrap_lines(prompt.iter().map(|line| line.text)),
        ..Draft::at(prompt.first().map_or(1, |line| line.number))
    };
    if prompt.len() > 1 {
        manuscript.warn_once(draft.line, &Repair::LinesJoined(prompt.len()));
    }
    // Where the first lines have Roman numerals and the others don't, those are statements of the prompt.
    let counts = |(value, line): &(usize, &Line)| {
        Labelled::punctuated(line.text).is_some_and(|label| Alphabet::Roman.value(label.token) == Some(*value))
    };
    let statements =
        Some((1..).zip(options).take_while(counts).count()).filter(|&count| count > 1 && options.len() > count + 1);
    let (statements, options) = options.split_at(statements.unwrap_or(0));
    statements.iter().for_each(|statement| draft.prompt.extend(["\n", statement.text]));
    let choice = |line: &Line| Choice {
        line: Some(line.number),
        style: document.style_of(line.text),
        ..Choice::new(squeeze(line.text))
    };
    Draft { options: options.iter().map(choice).collect(), ..draft }
}
