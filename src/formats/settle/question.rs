//! Makes a question of a draft, or says why not. Every format passes through here.

use crate::episode::{Fields, KindName, Problem, Question};
use crate::formats::draft::{Choice, Draft, Grammar, Key, Manuscript};
use crate::formats::fault::{Fault, LeftOut, Repair};
use crate::formats::pictures::{Shown, WORDLESS_PROMPT, mentions_picture};
use crate::formats::text::{tidy, trim};

pub fn question(
    draft: &Draft,
    fields: Fields,
    shown: &Shown,
    manuscript: &mut Manuscript,
) -> Result<Question, Problem> {
    let (line, is_exact) = (draft.line, manuscript.grammar == Grammar::Exact);
    let lacks_an_option = shown.wanted.iter().filter_map(|wanted| wanted.option).any(|position| {
        draft.options.get(position).is_some_and(|option| option.is_wordless || trim(&option.text) == ".")
    });
    let question = match &draft.key {
        Key::LeftOut(problem) => return Err(Problem::clone(problem)),
        _ if lacks_an_option => Err(LeftOut::OptionsArePictures),
        Key::Missing | Key::Written { .. } if fields.options.is_empty() => Err(LeftOut::NoOptions(fields.prompt)),
        Key::Missing | Key::Written { .. } => Err(LeftOut::NoAnswer(fields.prompt)),
        _ => Question::try_from(fields).map_err(LeftOut::Flawed),
    };
    let question = question.map_err(|why| why.at(line))?;
    if let Some(option) = repeated_option(&question) {
        manuscript.warn(line, &Repair::RepeatedOption(option.clone()));
    }
    if !is_exact
        && shown.wanted.is_empty()
        && question.media_ids().next().is_none()
        && mentions_picture(&question.prompt)
    {
        manuscript.warn(line, &Repair::NeedsPicture);
    }
    Ok(question)
}

/// An empty cell is no option.
pub fn is_kept(option: &Choice) -> bool {
    !trim(&option.text).is_empty()
}

/// All that a draft says, whether or not it makes a question.
pub fn fields(draft: &Draft, shown: &Shown, grammar: Grammar) -> Fields {
    let text = |text: &str| {
        let mut text = text.to_owned();
        if grammar != Grammar::Exact {
            tidy(&mut text);
        }
        text
    };
    let option = |&position: &usize| draft.options.get(position);
    let kept = || draft.options.iter().enumerate().filter(|(_, option)| grammar == Grammar::Exact || is_kept(option));
    let words = |position: &usize| option(position).map(|option| text(&option.text));
    let is_wordless = grammar != Grammar::Exact && !shown.prompt.is_empty() && trim(&draft.prompt).is_empty();
    let mut fields = Fields {
        category: text(&draft.category),
        prompt: if is_wordless { WORDLESS_PROMPT.into() } else { text(&draft.prompt) },
        media: shown.prompt.clone(),
        options: kept().filter_map(|(position, _)| words(&position)).collect(),
        option_media: kept().filter_map(|(position, _)| shown.options.get(position).cloned()).collect(),
        explanation: text(&draft.explanation),
        difficulty: draft.difficulty,
        prize: draft.prize,
        ..Fields::default()
    };
    match &draft.key {
        Key::Option(right) => {
            fields.answer = words(right).unwrap_or_default();
            if fields.explanation.is_empty() {
                fields.explanation = option(right).map(|right| text(&right.feedback)).unwrap_or_default();
            }
        }
        Key::Several(right) => {
            (fields.kind, fields.answers) = (KindName::Several, right.iter().filter_map(words).collect());
        }
        Key::Typed(answers) => {
            (fields.kind, fields.within) = (KindName::Typed, draft.within);
            fields.answers = answers.iter().map(|answer| text(answer)).collect();
        }
        Key::Order => (fields.kind, fields.answers) = (KindName::Order, std::mem::take(&mut fields.options)),
        Key::Match(pairs) => {
            fields.kind = KindName::Match;
            fields.pairs = pairs.iter().map(|(left, right)| (text(left), text(right))).collect();
        }
        Key::Missing | Key::Written { .. } | Key::LeftOut(_) => {}
    }
    fields
}

fn repeated_option(question: &Question) -> Option<&String> {
    let is_repeat = |(position, option): &(usize, &String)| {
        question.options().iter().take(*position).any(|earlier| earlier == *option)
    };
    question.options().iter().enumerate().find(is_repeat).map(|(_, option)| option)
}
