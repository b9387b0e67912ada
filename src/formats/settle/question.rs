//! Makes a question of a draft, or says why not. Every format passes through here.

use crate::episode::{Fields, Problem, Question};
use crate::formats::draft::{Draft, Grammar, Key, Manuscript};
use crate::formats::fault::{Fault, Kind, LeftOut, Repair};
use crate::formats::text::tidy;

pub fn question(mut draft: Draft, manuscript: &mut Manuscript) -> Result<Question, Problem> {
    let (line, is_exact) = (draft.line, manuscript.grammar == Grammar::Exact);
    if !is_exact {
        let texts = draft.options.iter_mut().flat_map(|option| [&mut option.text, &mut option.feedback]);
        texts.chain([&mut draft.category, &mut draft.prompt, &mut draft.explanation]).for_each(tidy);
    }
    let shows = |wordless: bool| {
        draft.options.iter().any(|option| !option.pictures.is_empty() && (!wordless || option.text.is_empty()))
    };
    let has_picture = !draft.pictures.is_empty() || shows(false);
    let right = match &draft.key {
        Key::LeftOut(problem) => return Err(Problem::clone(problem)),
        _ if shows(true) => Err(LeftOut::OptionsArePictures),
        Key::Option(right) => Ok(*right),
        Key::Several(_) => Err(LeftOut::SeveralRight),
        Key::Typed(_) => Err(LeftOut::OtherKind(Kind::Open)),
        Key::Order => Err(LeftOut::OtherKind(Kind::Ordering)),
        Key::Match(_) => Err(LeftOut::OtherKind(Kind::Matching)),
        _ if draft.texts().all(str::is_empty) => Err(LeftOut::NoOptions(draft.prompt.clone())),
        _ => Err(LeftOut::NoAnswer(draft.prompt.clone())),
    };
    let right = draft.options.get(right.map_err(|why| why.at(line))?);
    let (answer, feedback) = right.map(|right| (right.text.clone(), right.feedback.clone())).unwrap_or_default();
    let Draft { category, prompt, options, explanation, difficulty, prize, .. } = draft;
    let options = options.into_iter().map(|option| option.text).filter(|text| is_exact || !text.is_empty()).collect();
    let explanation = if explanation.is_empty() { feedback } else { explanation };
    let fields = Fields { category, prompt, options, answer, explanation, difficulty, prize };
    let question = Question::try_from(fields).map_err(|flaw| LeftOut::Flawed(flaw).at(line))?;
    if let Some(option) = repeated_option(&question) {
        manuscript.warn(line, &Repair::RepeatedOption(option.clone()));
    }
    if has_picture || (!is_exact && mentions_picture(&question.prompt)) {
        manuscript.warn(line, &Repair::NeedsPicture);
    }
    Ok(question)
}

fn repeated_option(question: &Question) -> Option<&String> {
    let is_repeat = |(position, option): &(usize, &String)| {
        question.options.iter().take(*position).any(|earlier| earlier == *option)
    };
    question.options.iter().enumerate().find(is_repeat).map(|(_, option)| option)
}

fn mentions_picture(prompt: &str) -> bool {
    const PICTURES: [&str; 6] = ["image", "picture", "photo", "diagram", "figure", "graph"];
    let is_any = |word: &str, words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    let words =
        || prompt.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).filter_map(|word| str::from_utf8(word).ok());
    let mut before = "";
    words().any(|word| {
        let points_at_one = (is_any(word, &PICTURES) && is_any(before, &["this", "following"]))
            || (is_any(word, &["below", "above", "shown"]) && is_any(before, &PICTURES));
        before = word;
        points_at_one || word == "pictured"
    })
}
