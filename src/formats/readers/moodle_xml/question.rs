//! One question, by its type.

use super::slip::Slip;
use super::text::{Markup, data_uri, plain};
use super::{gaps, is_on};
use crate::formats::document::Picture;
use crate::formats::draft::{Choice, Draft, Key, Manuscript};
use crate::formats::fault::LeftOut;
use crate::formats::moodle::credit::{self, Answer};
use crate::formats::moodle::slip::Mismatch;
use crate::formats::source::html::Shown;
use crate::formats::source::xml::Element;
use crate::formats::vocabulary::truth;

/// Moodle fills in each question's overall feedback with a sentence such as "Your answer is incorrect."
const LONGEST_STOCK_FEEDBACK: usize = 48;

pub fn draft(question: Element, kind: &str, line: u32, manuscript: &mut Manuscript) -> Draft {
    let mut draft = outline(question, line);
    match kind.to_ascii_lowercase().as_str() {
        "multichoice" => options(question, is_on(question, "single").unwrap_or(true), &mut draft, manuscript),
        "multichoiceset" | "oumultiresponse" => options(question, false, &mut draft, manuscript),
        "truefalse" => true_or_false(question, &mut draft, manuscript),
        "shortanswer" => {
            if is_on(question, "usecase") == Some(true) {
                manuscript.warn_once(line, &Mismatch::CaseCounts);
            }
            credit::words(answers(question, |answer| Choice::new(plain(Some(answer)))), &mut draft, manuscript);
        }
        "numerical" => {
            let span = |answer: Element| format!("{}:{}", plain(Some(answer)), plain(answer.child("tolerance")));
            credit::numbers(answers(question, |answer| Choice::new(span(answer))), &mut draft, manuscript);
        }
        "matching" | "match" | "ddmatch" => {
            let pair = |pair: Element| (choice(markup(question), pair), right_side(pair));
            credit::pairs(question.all("subquestion").map(pair).collect(), &mut draft, manuscript);
        }
        "ordering" => {
            draft.options = question.all("answer").map(|item| choice(markup(question), item)).collect();
            let has_pictures = draft.options.iter().any(|item| !item.pictures.is_empty());
            draft.key = if has_pictures { Key::left_out(&Mismatch::ItemsArePictures, line) } else { Key::Order };
        }
        "gapselect" | "ddwtos" => gaps::numbered(question, &mut draft, manuscript),
        "cloze" | "multianswer" => gaps::cloze(question, &mut draft, manuscript),
        "essay" => draft.key = Key::left_out(&LeftOut::Essay, line),
        _ => draft.key = Key::left_out(&Slip::OtherType(kind), line),
    }
    draft
}

/// All but the answers.
pub fn outline(question: Element, line: u32) -> Draft {
    let Shown { text, mut pictures } = Markup::Html.shown(question.child("questiontext"));
    let prompt = if text.is_empty() { Markup::Auto.shown(question.child("name")).text } else { text };
    // Before Moodle 2, a question had one picture, apart from its text.
    let (name, base64) = (plain(question.child("image")), plain(question.child("image_base64")));
    if !name.is_empty() {
        let address = if base64.is_empty() { name } else { data_uri(&base64) };
        pictures.push(Picture::at(address));
    }
    let feedback = |name| markup(question).shown(question.child(name)).text;
    let overall = ["incorrectfeedback", "correctfeedback"].into_iter().map(feedback);
    let mut explanations = [feedback("generalfeedback")]
        .into_iter()
        .filter(|text| !text.is_empty())
        .chain(overall.filter(|text| text.chars().nth(LONGEST_STOCK_FEEDBACK).is_some()));
    Draft { prompt, pictures, explanation: explanations.next().unwrap_or_default(), ..Draft::at(line) }
}

pub fn markup(question: Element) -> Markup {
    Markup::Html.of(question.child("questiontext"))
}

fn choice(markup: Markup, element: Element) -> Choice {
    match markup.shown(Some(element)) {
        // An option that would show as nothing, such as `<br>`, is about its tags. An editor's empty paragraph isn't.
        shown if shown == Shown::default() => {
            Choice::new(Some(plain(Some(element))).filter(|text| !is_empty_paragraph(text)).unwrap_or_default())
        }
        Shown { text, pictures } => Choice { pictures, ..Choice::new(text) },
    }
}

fn is_empty_paragraph(text: &str) -> bool {
    text.starts_with("<p") && text.ends_with("</p>") && (text.contains("<br") || text.contains("dir="))
}

fn right_side(pair: Element) -> String {
    pair.child("answer").map(|answer| choice(Markup::Auto, answer).text).unwrap_or_default()
}

fn answers(question: Element, read: impl Fn(Element) -> Choice) -> Vec<Answer> {
    let markup = markup(question);
    let answer = |answer: Element| {
        let number = |text: &str| text.trim().trim_end_matches('%').replace(',', ".").parse::<f32>().ok();
        // Old files give a share of one, in an element of its own.
        let old = || Some(number(&answer.child("fraction")?.text())? * 100.0);
        let weight = answer.get("fraction").and_then(|weight| number(&weight)).or_else(old).unwrap_or(0.0);
        Answer { weight, choice: Choice { feedback: markup.shown(answer.child("feedback")).text, ..read(answer) } }
    };
    question.all("answer").map(answer).collect()
}

fn options(question: Element, is_single: bool, draft: &mut Draft, manuscript: &mut Manuscript) {
    let markup = markup(question);
    credit::options(answers(question, |answer| choice(markup, answer)), is_single, draft, manuscript);
    if draft.key == Key::Missing && draft.options.len() > 1 {
        draft.key = Key::left_out(&Mismatch::NoFullMarks, draft.line);
    }
}

/// Old files name the two in their own language. Where we don't know its words, they are options like any others.
fn true_or_false(question: Element, draft: &mut Draft, manuscript: &mut Manuscript) {
    let mut answers = answers(question, |answer| choice(Markup::Html, answer));
    let Some(right) = answers.iter().find(|answer| answer.weight > 0.0).and_then(|right| truth(&right.choice.text))
    else {
        return options(question, true, draft, manuscript);
    };
    draft.true_or_false(right);
    // The feedback for those who got it wrong is the one that explains.
    answers.sort_by_key(|answer| answer.weight > 0.0);
    let feedback = answers.into_iter().map(|answer| answer.choice.feedback).find(|text| !text.is_empty());
    if draft.explanation.is_empty() {
        draft.explanation = feedback.unwrap_or_default();
    }
}
