//! A statement whose only answer is true or false is a choice of the two.

use crate::formats::draft::{Choice, Draft, Key};
use crate::formats::text::{after, last_brackets, trim};
use crate::formats::vocabulary::truth;

/// The options are in the answer's own language.
#[rustfmt::skip]
const WORDS: [[&str; 2]; 12] = [
    ["Vrai", "Faux"], ["Verdadero", "Falso"], ["Verdadeiro", "Falso"], ["Vero", "Falso"], ["Wahr", "Falsch"],
    ["Верно", "Неверно"], ["Benar", "Salah"], ["सत्य", "असत्य"], ["正确", "错误"], ["对", "错"], ["對", "錯"], ["صح", "خطأ"],
];

/// "False. They see well." is an answer and its explanation.
pub fn truth_and_remark(answer: &str) -> Option<(bool, &str)> {
    truth(answer).map(|truth| (truth, "")).or_else(|| {
        let (word, rest) = answer.split_at(answer.find(|c: char| !c.is_alphabetic()).filter(|&end| end > 3)?);
        let remark = trim(rest).strip_prefix(['.', ',', ':', ';', '!', '-', '–', '—']);
        let remark = remark.or_else(|| trim(rest).strip_prefix('(')?.strip_suffix(')'));
        Some((truth(word)?, trim(remark.filter(|remark| remark.contains(' '))?)))
    })
}

pub fn take_truths<'a>(drafts: impl Iterator<Item = &'a mut Draft>) {
    let mut taken = Vec::new();
    // "Falso" is a word of several languages, so the file's word for true tells which.
    let mut language = None;
    for draft in drafts {
        let Some(word) = take(draft) else { continue };
        let has = |pair: &&[&str; 2]| pair.iter().any(|known| known.to_lowercase() == word);
        let own = WORDS.iter().find(has);
        language = own.filter(|_| draft.key == Key::Option(0)).or(language);
        taken.extend(own.map(|own| (draft, own)));
    }
    for (draft, own) in taken {
        let words = language.filter(|words| words.last() == own.last()).unwrap_or(own);
        draft.options = words.map(Choice::new).into();
    }
}

/// Gives the answer's own word, in small letters.
fn take(draft: &mut Draft) -> Option<String> {
    let answer = match &draft.key {
        Key::Written { text, .. } if draft.options.is_empty() => text,
        Key::Typed(answers) if let [answer] = answers.as_slice() => answer,
        _ => return None,
    };
    // Vitamin T and the note F are letters.
    let is_letter = answer.len() == 1 && ["what ", "which "].iter().any(|word| after(&draft.prompt, word).is_some());
    let (truth, remark) = truth_and_remark(answer).filter(|_| !is_letter)?;
    let word = answer.split([' ', '.', ',', '。']).next().unwrap_or_default().to_lowercase();
    if draft.explanation.is_empty() {
        draft.explanation = remark.into();
    }
    draft.true_or_false(truth);
    without_options(&draft.prompt).map(String::from).into_iter().for_each(|statement| draft.prompt = statement);
    Some(word)
}

/// "(True / False)" after a statement only shows the options.
fn without_options(prompt: &str) -> Option<&str> {
    let (statement, note) = last_brackets(prompt)?;
    let note = note.replace(" or ", "/");
    let (one, other) = note.split_once('/')?;
    ([one, other].map(truth) == [Some(true), Some(false)]).then_some(statement)
}
