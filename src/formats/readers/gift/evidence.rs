//! Whether a file is GIFT. Programs, style sheets, JSON and LaTeX have braces too.

use super::syntax::{Braces, has, is_cloze, parts, signs};
use crate::formats::draft::{Draft, Key};
use crate::formats::text::{asks, ends_sentence, trim};

#[derive(Default)]
pub struct Evidence {
    /// How many entries could be nothing else.
    pub gift: usize,
    /// How many have braces as another language would.
    other: usize,
}

impl Evidence {
    pub fn weigh(&mut self, name: &str, text: &str, braces: &Braces, draft: &Draft) {
        // A path in a program, such as `::std::mem::take`, starts as a name does.
        let is_named = !name.is_empty() && !text.contains("::") && !text.contains(";\n");
        match braces {
            Braces::Around(answers) | Braces::Unsigned(answers)
                if is_named && !trim(parts(text, answers)[1]).is_empty() =>
            {
                self.gift += 1;
            }
            Braces::Around(answers) if signs(text, b"{}").count() == 2 => {
                self.gift += usize::from(is_evident(parts(text, answers), draft));
            }
            // Items to put in order have no signs of their own.
            Braces::Unsigned(_) if draft.key == Key::Order && draft.options.len() > 1 => self.gift += 1,
            Braces::Around(_) | Braces::Unsigned(_) | Braces::Unopened => self.other += 1,
            Braces::None | Braces::Unclosed | Braces::Twice => {}
        }
    }

    pub fn is_enough(&self) -> bool {
        self.gift > 0 && self.gift * 2 >= self.other
    }
}

/// Other languages have `{}`, `{true}`, `{#1}`, `{=html}` and `{ ~Lock() = default; };`.
fn is_evident([before, answers, after]: [&str; 3], draft: &Draft) -> bool {
    let (prompt, answers, is_last) = (trim(before), trim(answers), trim(after).is_empty());
    let follows_code = before.ends_with(['`', '=', '(', '$']);
    match &draft.key {
        _ if is_cloze(answers) => true,
        _ if has(answers, b"~") && !answers.starts_with('#') => {
            draft.options.len() > 1 && !(answers.ends_with(';') && after.starts_with(';'))
        }
        Key::Option(_) => {
            is_last && !follows_code && (answers.starts_with(char::is_uppercase) || ends_sentence(prompt))
        }
        Key::Typed(_) if answers.starts_with('#') => {
            let is_sentence =
                if is_last { ends_sentence(prompt) } else { before.ends_with(' ') && ends_sentence(trim(after)) };
            !follows_code && (is_sentence || (is_last && (asks(prompt) || has(answers, b"=:"))))
        }
        Key::Typed(_) | Key::Match(_) => !follows_code,
        _ => is_last && answers.is_empty() && ends_sentence(prompt),
    }
}
