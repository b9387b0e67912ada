//! Text: the classroom layout where every question fits it, and otherwise labelled text.

use super::likeness::reads_back;
use super::{labelled_text, right_options};
use crate::episode::{Fields, KindName};
use crate::formats::UNTITLED;
use crate::formats::text::trim;
use crate::words::{Message, message};

/// The text, and why it isn't in the classroom layout, if it isn't.
pub fn write(title: &str, questions: &[Fields]) -> (String, Option<Message>) {
    let misfit = (1..).zip(questions).find_map(|(number, question)| misfit(number, question));
    let why = match misfit {
        Some(why) => why,
        None => {
            let text = classroom(title, questions);
            if reads_back(questions.iter(), &text) {
                return (text, None);
            }
            message!("written-misread")
        }
    };
    (labelled_text(title, questions), Some(why))
}

fn misfit(number: usize, question: &Fields) -> Option<Message> {
    let mut texts = [&question.category, &question.prompt, &question.explanation].into_iter().chain(&question.options);
    if question.kind != KindName::Choice {
        return Some(message!("written-kind", number = number));
    } else if question.options.len() != 4 {
        return Some(message!("written-options", number = number, count = question.options.len()));
    }
    texts.any(|text| text.contains(['\n', '\r'])).then(|| message!("written-line-break", number = number))
}

fn classroom(title: &str, questions: &[Fields]) -> String {
    let title = title.replace(['\n', '\r'], " ");
    let blocks = questions.iter().map(block);
    [format!("{}\n", if trim(&title).is_empty() { UNTITLED } else { &title })].into_iter().chain(blocks).collect()
}

fn block(question: &Fields) -> String {
    let right: String = right_options(question).iter().map(|option| (option + 1).to_string()).collect();
    let options = question.options.join("\n");
    format!("{}\n{}\n{options}\n{right}\n{}\n", question.category, question.prompt, question.explanation)
}
