//! Takes labels and bullets off options, where the file has them as a habit.
//! One question's "A. Christie, B. Potter, C. S. Lewis" among others that have none keeps its initials.

use crate::formats::draft::{Choice, Counting, Draft, Key, Manuscript};
use crate::formats::label::{Alphabet, Label, Labelled, counting, split_bullet};
use crate::formats::meaning::Meaning;
use crate::formats::text::trim;

pub fn strip(manuscript: &mut Manuscript) {
    let is_bare =
        |draft: &&mut Draft| draft.options.len() > 1 && draft.options.iter().all(|option| option.label.is_none());
    let all = manuscript.drafts.iter().filter(|draft| draft.options.len() > 1).count();
    let mut drafts: Vec<&mut Draft> = manuscript.drafts.iter_mut().filter(is_bare).collect();
    strip_bullets(&mut drafts);
    let runs: Vec<Option<Run>> = drafts.iter().map(|draft| Run::of(&draft.options)).collect();
    let is_habit = runs.iter().flatten().filter(|run| run.end != ' ').count() * 2 > all;
    for (draft, run) in drafts.into_iter().zip(runs) {
        // No name or date is written "a) …".
        let Some(Run { alphabet, first, .. }) = run.filter(|run| is_habit || run.end == ')') else { continue };
        // The answer may be an option's whole text, label and all.
        if let Some(Meaning { text: Some(option), label: None, number: None, .. }) = Meaning::of_key(draft) {
            draft.key = Key::Option(option);
        }
        for (option, value) in draft.options.iter_mut().filter(|option| !option.text.is_empty()).zip(first..) {
            if let Some(Labelled { sign, rest, .. }) = Labelled::of(trim(&option.text)) {
                option.signs.extend([" ", sign]);
                (option.label, option.text) = (Some(Label { alphabet, value }), rest.into());
            }
        }
        manuscript.counting = match (alphabet, first, manuscript.counting) {
            (Alphabet::Digits, 0, _) => Counting::FromZero,
            (Alphabet::Digits, _, Counting::Unknown) => Counting::LikelyFromOne,
            (.., counting) => counting,
        };
    }
}

/// Labels that count up through all of a question's options.
struct Run {
    alphabet: Alphabet,
    first: usize,
    end: char,
}

impl Run {
    fn of(options: &[Choice]) -> Option<Self> {
        let texts = options.iter().map(|option| trim(&option.text)).filter(|text| !text.is_empty());
        let labels: Vec<Labelled> =
            texts.map(|text| Labelled::of(text).filter(|label| !label.rest.is_empty())).collect::<Option<_>>()?;
        let (alphabet, first) = counting(labels.iter().map(|label| label.token)).filter(|_| labels.len() > 1)?;
        // "1. May, 2. May" are dates, and "1 metre, 2 metres" amounts.
        let is_text = labels.iter().all(|label| labels.first().is_some_and(|first| first.rest == label.rest));
        let end = labels.first()?.end;
        (!(is_text || (alphabet == Alphabet::Digits && end == ' '))).then_some(Self { alphabet, first, end })
    }
}

fn strip_bullets(drafts: &mut [&mut Draft]) {
    let has_them = |draft: &Draft| draft.texts().all(|text| split(text).is_some());
    if drafts.iter().filter(|draft| has_them(draft)).count() * 10 < drafts.len() * 9 {
        return;
    }
    for option in drafts.iter_mut().filter(|draft| has_them(draft)).flat_map(|draft| &mut draft.options) {
        if let Some((bullet, rest)) = split(&option.text) {
            option.signs.extend([" ", &bullet.replace("[ ]", "[]")]);
            option.text = rest.into();
        }
    }
}

/// "o gato" starts with an article and "-ing" with a hyphen, but before a capital these are bullets too.
fn split(text: &str) -> Option<(&str, &str)> {
    let is_name = |rest: &&str| rest.starts_with(char::is_uppercase) && rest.contains(char::is_lowercase);
    split_bullet(text).or_else(|| {
        ["o ", "-"].into_iter().find_map(|bullet| Some((bullet, text.strip_prefix(bullet).filter(is_name)?)))
    })
}
