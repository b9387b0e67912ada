//! Labelled text, which holds any kind of question, finished or not. A picture or a sound is named by its id.

use super::likeness::{read_back, reads_back, same_words};
use super::{letter, letters, right_options};
use crate::episode::{Fields, KindName, Question};
use crate::formats::pictures::without_media;

/// Texts are quoted only in those questions that would otherwise be misread.
pub fn labelled_text(title: &str, questions: &[Fields]) -> String {
    let bare: Vec<Fields> = questions.iter().cloned().map(without_media).collect();
    let mut quoting: Vec<bool> = bare.iter().map(needs_quoting).collect();
    let finished = bare.iter().filter(|&fields| Question::try_from(fields.clone()).is_ok());
    if !reads_back(finished, &text(title, &bare, &quoting)) {
        quoting.fill(true);
    }
    text(title, questions, &quoting)
}

fn needs_quoting(fields: &Fields) -> bool {
    let reading = read_back(&entry(1, fields, "", false));
    let mut back: Vec<Fields> = reading.questions().iter().map(Question::fields).collect();
    back.extend(reading.unfinished.into_iter().map(|unfinished| unfinished.fields));
    !matches!(back.as_slice(), [back] if back.kind == fields.kind && same_words(fields, back))
}

fn text(title: &str, questions: &[Fields], quoting: &[bool]) -> String {
    let mut text = format!("Title: {}\n", field(title, title.contains(['\n', '\r', '*', '['])));
    let mut category = "";
    for ((number, question), &quoting) in (1..).zip(questions).zip(quoting) {
        text += &entry(number, question, category, quoting);
        category = &question.category;
    }
    text
}

/// `category` is the one in force, which needn't be said again.
fn entry(number: usize, question: &Fields, category: &str, quoting: bool) -> String {
    let named = |name: &str, text: &str| format!("{name}: {}", field(text, quoting));
    let mut lines = vec![String::new()];
    lines.extend((question.category != category).then(|| named("Category", &question.category)));
    lines.push(format!("{number}. {}", field(&question.prompt, quoting)));
    lines.extend(question.media.iter().map(|id| format!("![]({id})")));
    lines.extend(items(question, quoting).iter().enumerate().map(|(item, text)| format!("{}) {text}", letter(item))));
    lines.extend(key(question, quoting));
    lines.extend((!question.explanation.is_empty()).then(|| named("Explanation", &question.explanation)));
    lines.extend(question.difficulty.map(|level| format!("Difficulty: {}", level.name())));
    lines.join("\n") + "\n"
}

/// What stands after each letter.
fn items(question: &Fields, quoting: bool) -> Vec<String> {
    let option = |(position, text): (usize, &String)| match question.option_media.get(position) {
        Some(Some(id)) if text.is_empty() || text.chars().eq([letter(position)]) => format!("![]({id})"),
        Some(Some(id)) => format!("{} ![]({id})", field(text, quoting)),
        _ => field(text, quoting),
    };
    let pair = |(left, right): &(String, String)| format!("{} -> {}", field(left, quoting), field(right, quoting));
    match question.kind {
        KindName::Choice | KindName::Several => question.options.iter().enumerate().map(option).collect(),
        KindName::Typed => Vec::new(),
        KindName::Order => question.answers.iter().map(|text| field(text, quoting)).collect(),
        KindName::Match => question.pairs.iter().map(pair).collect(),
    }
}

/// The lines that give the answer.
fn key(question: &Fields, quoting: bool) -> Vec<String> {
    let right = right_options(question);
    match question.kind {
        KindName::Several if right.len() < 2 => vec![format!("Answers: {}", letters(right))],
        KindName::Choice | KindName::Several => vec![format!("Answer: {}", letters(right))],
        KindName::Typed => {
            // Even a plain "True" or "B" may need its quotes here.
            let typed = |text: &String| if quoting && !text.is_empty() { quoted(text) } else { text.clone() };
            let first = format!("Answer: {}", question.answers.first().map(typed).unwrap_or_default());
            let others = question.answers.iter().skip(1).map(|text| format!("Also: {}", typed(text)));
            [first].into_iter().chain(others).chain(question.within.map(|margin| format!("Within: {margin}"))).collect()
        }
        KindName::Order => vec![format!("Order: {}", letters(0..question.answers.len()))],
        KindName::Match => Vec::new(),
    }
}

fn field(text: &str, quoting: bool) -> String {
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || " ,'?!".contains(c));
    if quoting && !is_plain { quoted(text) } else { text.into() }
}

fn quoted(text: &str) -> String {
    format!("={}", serde_json::Value::from(text))
}
