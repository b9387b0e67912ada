//! Makes a question of a draft, or says why not. Every format passes through here.

use super::draft::{Draft, Key};
use super::text::{quoted, tidy};
use crate::episode::{Fields, Flaw, MOST_OPTIONS, Problem, Question};

/// `exact` drafts come from our own JSON, and keep every character.
pub fn question(mut draft: Draft, exact: bool, warnings: &mut Vec<Problem>) -> Result<Question, Problem> {
    let line = draft.line;
    if !exact {
        [&mut draft.category, &mut draft.prompt, &mut draft.explanation].into_iter().for_each(tidy);
        draft.options.iter_mut().for_each(tidy);
    }
    let right = match draft.key {
        Key::Option(right) => right,
        Key::LeftOut(problem) => return Err(problem),
        _ if draft.options.iter().all(String::is_empty) => {
            let hint = "The game plays multiple choice and true or false. Give it options, with one of them right.";
            return Err(crate::formats::first::error(line, format!("{} has no options.", quoted(&draft.prompt)), hint));
        }
        _ => {
            let message = format!("No right answer is marked for {}.", quoted(&draft.prompt));
            return Err(crate::formats::first::error(
                line,
                message,
                "Put a * before the right option, or give the answer.",
            ));
        }
    };
    let answer = draft.options.get(right).cloned().unwrap_or_default();
    if !exact {
        draft.options.retain(|option| !option.is_empty());
    }
    if draft.explanation.is_empty()
        && let Some((_, feedback)) = draft.feedback.into_iter().find(|&(option, _)| option == right)
    {
        draft.explanation = feedback;
        tidy(&mut draft.explanation);
    }
    let Draft { category, prompt, options, explanation, difficulty, prize, has_picture, .. } = draft;
    let fields = Fields { category, prompt, options, answer, explanation, difficulty, prize };
    let question =
        Question::try_from(fields).map_err(|flaw| crate::formats::first::error(line, flaw.to_string(), hint(flaw)))?;
    if let Some(option) = repeated_option(&question) {
        let hint = "Change one of them. Until then, if it is the answer, either counts as right.";
        warnings.push(crate::formats::first::warning(
            line,
            format!("The option {} appears twice.", quoted(option)),
            hint,
        ));
    }
    if has_picture || (!exact && mentions_picture(&question.prompt)) {
        let hint = "The game shows no pictures. Describe it in words, or remove the question.";
        warnings.push(crate::formats::first::warning(line, "This question seems to need a picture.", hint));
    }
    Ok(question)
}

fn hint(flaw: Flaw) -> &'static str {
    match flaw {
        Flaw::NoPrompt => "Write the question before its options.",
        Flaw::EmptyOption => "Fill it in or remove it.",
        Flaw::TooFewOptions | Flaw::TooManyOptions => "Give it 2 to 10 different options.",
        Flaw::AnswerIsNoOption => "Write the right option's exact text.",
    }
}

fn repeated_option(question: &Question) -> Option<&String> {
    let options = || question.options.iter().take(MOST_OPTIONS);
    options()
        .enumerate()
        .find(|&(position, option)| options().take(position).any(|earlier| earlier == option))
        .map(|(_, option)| option)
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
