//! Settles written answers by the habits of the whole file.
//! One evident reading is taken, a repair is taken with a warning, and what the file can't tell is asked.

use super::draft::{Counting, Draft, Key, Manuscript};
use super::meaning::{Meaning, lists_several};
use super::text::{is_number, quoted};
use crate::episode::{Answers, Doubt, Example, Problem};

const EXAMPLES: usize = 5;

/// Turns every `Key::Written` into an option or a reason to leave the question out, unless a person has to say how.
pub fn settle(manuscript: &mut Manuscript, told: Option<Answers>) -> Result<(), (Problem, Doubt)> {
    if nothing_is_marked(&manuscript.drafts) {
        return take_first(manuscript, told);
    }
    let meanings: Vec<Option<Meaning>> = manuscript.drafts.iter().map(meaning).collect();
    if answers_are_options(manuscript, &meanings) {
        add_answers_to_options(manuscript);
        return Ok(());
    }
    let habits = Habits::of(&meanings);
    let first_number = first_number(manuscript, &meanings, habits, told)?;
    for (draft, meaning) in manuscript.drafts.iter_mut().zip(meanings) {
        if let Some(meaning) = meaning {
            draft.key = choose(draft, meaning, habits, first_number, &mut manuscript.problems);
        }
    }
    Ok(())
}

pub fn meaning(draft: &Draft) -> Option<Meaning> {
    let Key::Written { text, .. } = &draft.key else { return None };
    Some(Meaning::of(text, &draft.options, draft.alphabet))
}

/// How many answers can only be read one way.
#[derive(Clone, Copy, Default)]
struct Habits {
    text: usize,
    label: usize,
    number: usize,
}

impl Habits {
    fn of(meanings: &[Option<Meaning>]) -> Self {
        let mut habits = Self::default();
        for meaning in meanings.iter().flatten() {
            match (meaning.text, meaning.label, meaning.number) {
                (Some(_), None, None) => habits.text += 1,
                (None, Some(_), _) => habits.label += 1,
                (None, None, Some(_)) => habits.number += 1,
                _ => {}
            }
        }
        habits
    }

    /// For an answer that is both an option's text and a position: whether it is the text, and whether that is sure.
    fn prefer_text(self, meaning: Meaning, key: &Key) -> (bool, bool) {
        let positions = if meaning.label.is_some() { self.label } else { self.number };
        let likely_text = matches!(key, Key::Written { likely_text: true, .. });
        let text = if positions == self.text { likely_text } else { self.text > positions };
        (text, if text { positions == 0 } else { self.text == 0 && positions > 0 })
    }

    fn position_number(self, meaning: Meaning, key: &Key) -> Option<usize> {
        meaning.number.filter(|_| meaning.text.is_none() || !self.prefer_text(meaning, key).0)
    }
}

/// The number of the first option, or `None` where numbers name no option at all.
fn first_number(
    manuscript: &mut Manuscript,
    meanings: &[Option<Meaning>],
    habits: Habits,
    told: Option<Answers>,
) -> Result<Option<usize>, (Problem, Doubt)> {
    let numbered = || {
        let pairs = manuscript.drafts.iter().zip(meanings);
        pairs.filter_map(|(draft, meaning)| Some((draft, habits.position_number((*meaning)?, &draft.key)?)))
    };
    let all = numbered().count();
    let zeros = numbered().filter(|&(_, number)| number == 0).count();
    let lasts = numbered().filter(|&(draft, number)| number == draft.options.len()).count();
    // One slip among many doesn't make a file doubtful; it is left out by itself.
    let outweighs = |more: usize, fewer: usize| more > 0 && fewer * 4 < more;
    let first = match (told, manuscript.counting) {
        (Some(Answers::FromZero), _) => 0,
        (Some(Answers::FromOne), _) => 1,
        _ if all == 0 => 1,
        (_, Counting::FromZero) => 0,
        // Only an answer that names the last option shows that a 0 is a slip.
        (_, Counting::FromOne) if zeros == 0 || lasts >= zeros => 1,
        // In a file that spells its answers out, the odd number is a typo.
        (_, Counting::Unknown) if habits.text > all * 2 => return Ok(None),
        (_, Counting::LikelyFromOne) if zeros == 0 || lasts >= zeros => 1,
        (_, Counting::LikelyFromOne) if lasts == 0 && zeros * 10 >= all => {
            let message = "The options are numbered from 1, but the answers count from 0, and were read so.";
            manuscript.warn(None, message, "Write each answer as its option's text to remove all doubt.");
            0
        }
        (_, Counting::Unknown) if outweighs(zeros, lasts) => 0,
        (_, Counting::Unknown) if outweighs(lasts, zeros) => 1,
        _ => {
            let either_way = numbered().filter(|&(draft, number)| (1..draft.options.len()).contains(&number));
            let mut doubt: Doubt = either_way.take(EXAMPLES).map(counted_both_ways).collect();
            if doubt.is_empty() {
                doubt = numbered().take(EXAMPLES).map(counted_both_ways).collect();
            }
            let message = "The answer numbers could count from 0 or from 1, and the file doesn't say which.";
            let hint =
                "Say which with --answers from-0 or --answers from-1, or write each answer as its option's text.";
            return Err((crate::formats::first::error(None, message, hint), doubt));
        }
    };
    Ok(Some(first))
}

fn counted_both_ways((draft, number): (&Draft, usize)) -> Example {
    example(
        draft,
        vec![(Answers::FromZero, number), (Answers::FromOne, number.checked_sub(1).unwrap_or(draft.options.len()))],
    )
}

fn example(draft: &Draft, readings: Vec<(Answers, usize)>) -> Example {
    Example { prompt: draft.prompt.clone(), options: draft.options.clone(), readings }
}

fn choose(draft: &Draft, meaning: Meaning, habits: Habits, first: Option<usize>, problems: &mut Vec<Problem>) -> Key {
    const BE_PLAIN: &str = "If that is wrong, write the right option's letter instead.";
    let Key::Written { text, line, .. } = &draft.key else { return draft.key.clone() };
    let by_number = meaning.number.zip(first).and_then(|(number, first)| number.checked_sub(first));
    let position = meaning.label.or(by_number).filter(|&position| position < draft.options.len());
    let option = |position: usize| draft.options.get(position).map_or("", String::as_str);
    let mut warn = |taken: usize, why: &str| {
        let message = format!("The answer {} {why}. It was read as {}.", quoted(text), quoted(option(taken)));
        problems.push(crate::formats::first::warning(*line, message, BE_PLAIN));
    };
    match (meaning.text, position) {
        (Some(by_text), Some(position)) if option(by_text) != option(position) => {
            let (is_text, sure) = habits.prefer_text(meaning, &draft.key);
            let taken = if is_text { by_text } else { position };
            if !sure {
                warn(taken, "could be an option's position or its text");
            }
            Key::Option(taken)
        }
        (Some(by_text), _) => Key::Option(by_text),
        (None, _) if lists_several(text, &draft.options, draft.alphabet) => Key::several(*line),
        (None, Some(position)) if !option(position).is_empty() => {
            if meaning.stray_words {
                warn(position, "has an option's label, but other words");
            } else if meaning.number.is_some() && habits.text > habits.number && is_number(option(position)) {
                warn(position, "is no option's text, as the file's other answers are");
            }
            Key::Option(position)
        }
        _ if draft.options.iter().all(String::is_empty) => Key::other_kind("an open", draft.line),
        _ => Key::LeftOut(crate::formats::first::error(
            *line,
            format!("The answer {} matches none of the options.", quoted(text)),
            "Write the right option's number, its letter or its exact text.",
        )),
    }
}

fn is_unmarked(draft: &Draft) -> bool {
    draft.key == Key::Missing && draft.options.len() >= 2
}

fn nothing_is_marked(drafts: &[Draft]) -> bool {
    drafts.iter().any(is_unmarked) && drafts.iter().all(|draft| matches!(draft.key, Key::Missing | Key::LeftOut(_)))
}

fn take_first(manuscript: &mut Manuscript, told: Option<Answers>) -> Result<(), (Problem, Doubt)> {
    let unmarked = manuscript.drafts.iter_mut().filter(|draft| is_unmarked(draft));
    if told != Some(Answers::First) {
        let doubt = unmarked.take(EXAMPLES).map(|draft| example(draft, vec![(Answers::First, 0)])).collect();
        let hint = "Put a * before each right option. If the first is always right, say so with --answers first.";
        return Err((
            crate::formats::first::error(None, "No right answer is marked anywhere in this file.", hint),
            doubt,
        ));
    }
    unmarked.for_each(|draft| draft.key = Key::Option(0));
    manuscript.staging.shuffle = true;
    Ok(())
}

fn answers_are_options(manuscript: &Manuscript, meanings: &[Option<Meaning>]) -> bool {
    let answered = || manuscript.drafts.iter().zip(meanings).filter_map(|(draft, meaning)| Some((draft, (*meaning)?)));
    // "5", "E" and "1,4" are positions, even where they name no option.
    let is_new_text = |(draft, meaning): &(&Draft, Meaning)| match &draft.key {
        Key::Written { text, .. } => {
            !meaning.is_something()
                && text.chars().nth(1).is_some()
                && !draft.options.is_empty()
                && !lists_several(text, &draft.options, draft.alphabet)
        }
        _ => false,
    };
    manuscript.answers_may_be_options.is_some_and(|least| answered().count() >= least)
        && answered().all(|(_, meaning)| meaning.text.is_none())
        && answered().filter(is_new_text).count() * 2 > answered().count()
}

fn add_answers_to_options(manuscript: &mut Manuscript) {
    for draft in &mut manuscript.drafts {
        if let Key::Written { text, .. } = &draft.key {
            draft.put_first(text.clone());
        }
    }
    manuscript.staging.shuffle = true;
    let message = "No answer matches any of its options, so each answer was added as one more option.";
    manuscript.warn(None, message, "If the answers are meant to name options, write them exactly as the options are.");
}
