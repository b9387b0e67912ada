//! Settles written answers by the habits of the whole file.
//! One evident reading is taken, a repair is taken with a warning, and what the file can't tell is asked.

use crate::episode::{Answers, Doubt, Example, Flaw};
use crate::formats::draft::{Choice, Counting, Draft, Grammar, Key, Manuscript};
use crate::formats::fault::{LeftOut, Refusal, Repair};
use crate::formats::label::Labelled;
use crate::formats::meaning::{Meaning, sequence, several};
use crate::formats::text::is_number;
use crate::formats::wording::{asks_for_order, asks_for_several};

const EXAMPLES: usize = 5;

/// Turns every `Key::Written` into an option or a reason to leave the question out, unless a person has to say how.
pub fn settle(manuscript: &mut Manuscript, told: Option<Answers>) -> Result<(), (Refusal, Doubt)> {
    if nothing_is_marked(&manuscript.drafts) {
        return take_first(manuscript, told);
    }
    let meanings: Vec<Option<Meaning>> = manuscript.drafts.iter().map(Meaning::of_key).collect();
    if answers_are_options(manuscript, &meanings) {
        add_answers_to_options(manuscript);
        return Ok(());
    }
    let habits = Habits::of(&meanings);
    let first_number = first_number(manuscript, &meanings, habits, told)?;
    let lettered = manuscript.drafts.iter().filter(|draft| lone_answer(draft).is_some_and(is_letter)).count();
    let has_positions = habits.label + habits.number > habits.text || lettered * 2 > manuscript.drafts.len();
    let mut drafts = std::mem::take(&mut manuscript.drafts);
    for (draft, meaning) in drafts.iter_mut().zip(meanings) {
        if let Some(order) = meaning.and_then(|meaning| order(draft, meaning)) {
            draft.put_in_order(&order);
        } else if has_positions && names_lost_option(draft, habits) {
            draft.key = Key::left_out(&LeftOut::NoOptions(draft.prompt.clone()), draft.line);
        } else if let Some(meaning) = meaning {
            draft.key = choose(draft, meaning, habits, first_number, manuscript);
        }
    }
    manuscript.drafts = drafts;
    Ok(())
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
) -> Result<Option<usize>, (Refusal, Doubt)> {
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
        // Among letters, the odd number is a slip.
        (_, Counting::FromOne) if habits.label + habits.text > all * 2 => 1,
        // In a file that spells its answers out, the odd number is a typo.
        (_, Counting::Unknown) if habits.text > all * 2 => return Ok(None),
        (_, Counting::LikelyFromOne) if zeros == 0 || lasts >= zeros => 1,
        (_, Counting::LikelyFromOne) if lasts == 0 && zeros * 10 >= all => {
            manuscript.warn(None, &Repair::CountsFromZero);
            0
        }
        (_, Counting::Unknown) if outweighs(zeros, lasts) => 0,
        (_, Counting::Unknown) if outweighs(lasts, zeros) => 1,
        // No count from 0 or 1 would make each of them an option's text by chance.
        _ if meanings.iter().flatten().all(|meaning| meaning.text.is_some()) => {
            manuscript.warn(None, &Repair::NumbersAreTexts);
            return Ok(None);
        }
        _ => {
            let either_way = numbered().filter(|&(draft, number)| (1..draft.options.len()).contains(&number));
            let mut doubt: Doubt = either_way.take(EXAMPLES).map(counted_both_ways).collect();
            if doubt.is_empty() {
                doubt = numbered().take(EXAMPLES).map(counted_both_ways).collect();
            }
            return Err((Refusal::CountingUnknown, doubt));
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
    Example { prompt: draft.prompt.clone(), options: draft.texts().map(String::from).collect(), readings }
}

fn choose(draft: &Draft, meaning: Meaning, habits: Habits, first: Option<usize>, manuscript: &mut Manuscript) -> Key {
    let Key::Written { text, line, .. } = &draft.key else { return draft.key.clone() };
    let by_number = meaning.number.zip(first).and_then(|(number, first)| number.checked_sub(first));
    let position = meaning.label.or(by_number).filter(|&position| position < draft.options.len());
    let option = |position: usize| draft.texts().nth(position).unwrap_or_default();
    let texts = |taken: usize| (text.clone(), option(taken).to_owned());
    match (meaning.text, position) {
        (Some(by_text), Some(position)) if option(by_text) != option(position) => {
            let (is_text, sure) = habits.prefer_text(meaning, &draft.key);
            let chosen = if is_text { by_text } else { position };
            if !(sure || (manuscript.answers_are_labels && !is_text)) {
                let (answer, taken) = texts(chosen);
                manuscript.warn(*line, &Repair::PositionOrText { answer, taken });
            }
            Key::Option(chosen)
        }
        (Some(by_text), _) => Key::Option(by_text),
        (None, _) if let Some(options) = several(text, &draft.options, first.unwrap_or(1)) => Key::Several(options),
        (None, Some(position)) if !option(position).is_empty() => {
            if meaning.stray_words {
                let (answer, taken) = texts(position);
                manuscript.warn(*line, &Repair::LabelWithOtherWords { answer, taken });
            } else if meaning.number.is_some() && habits.text > habits.number && is_number(option(position)) {
                let (answer, taken) = texts(position);
                manuscript.warn(*line, &Repair::NumberAmongTexts { answer, taken });
            }
            Key::Option(position)
        }
        _ if draft.options.is_empty() && manuscript.grammar < Grammar::Literal && has_lone_option(&draft.prompt) => {
            Key::left_out(&LeftOut::Flawed(Flaw::TooFewOptions), draft.line)
        }
        _ if draft.texts().all(str::is_empty) => Key::Typed(vec![text.clone()]),
        _ => Key::left_out(&LeftOut::AnswerIsNoOption(text.clone()), *line),
    }
}

/// An answer that names every option gives their order, unless it only runs through them.
fn order(draft: &Draft, meaning: Meaning) -> Option<Vec<usize>> {
    let Key::Written { text, .. } = &draft.key else { return None };
    let order = sequence(text, &draft.options).filter(|_| meaning.text.is_none())?;
    let is_asked = asks_for_order(&draft.prompt) && !draft.prompt.contains("all that");
    (is_asked || (!order.is_sorted() && order.len() > 2 && !asks_for_several(&draft.prompt))).then_some(order)
}

/// The answer of a question with no options.
fn lone_answer(draft: &Draft) -> Option<&str> {
    let Key::Written { text, .. } = &draft.key else { return None };
    draft.texts().all(str::is_empty).then_some(text)
}

/// "B", "(b)", "b) Neon" or "A, C".
fn is_letter(answer: &str) -> bool {
    let is_one = |part: &str| matches!(part.trim_matches(['(', ')', '.', ' ']).as_bytes(), [b'a'..=b'e' | b'A'..=b'E']);
    answer.split(',').all(is_one) || answer.split_once(") ").is_some_and(|(label, _)| is_one(label))
}

/// Where answers are positions, one more of them is nothing to type.
fn names_lost_option(draft: &Draft, habits: Habits) -> bool {
    let is_number = |answer: &str| habits.number > habits.label && matches!(answer.as_bytes(), [b'0'..=b'4']);
    let asks_for_one = ["letter", "vitamin", "how many"].iter().any(|word| draft.prompt.to_lowercase().contains(word));
    lone_answer(draft).is_some_and(|answer| is_letter(answer) || is_number(answer)) && !asks_for_one
}

/// One option makes no list, so it stays in the prompt. Its answer is still none to type.
fn has_lone_option(prompt: &str) -> bool {
    prompt.lines().skip(1).last().and_then(Labelled::punctuated).is_some_and(|label| label.opens_list())
}

fn is_unmarked(draft: &Draft) -> bool {
    draft.key == Key::Missing && draft.options.len() >= 2
}

fn nothing_is_marked(drafts: &[Draft]) -> bool {
    drafts.iter().any(is_unmarked) && drafts.iter().all(|draft| matches!(draft.key, Key::Missing | Key::LeftOut(_)))
}

fn take_first(manuscript: &mut Manuscript, told: Option<Answers>) -> Result<(), (Refusal, Doubt)> {
    let unmarked = manuscript.drafts.iter_mut().filter(|draft| is_unmarked(draft));
    if told != Some(Answers::First) {
        let doubt = unmarked.take(EXAMPLES).map(|draft| example(draft, vec![(Answers::First, 0)])).collect();
        return Err((Refusal::NothingMarked, doubt));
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
                && several(text, &draft.options, 1).is_none()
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
            draft.put_first(Choice::new(text));
        }
    }
    manuscript.staging.shuffle = true;
    manuscript.warn(None, &Repair::AnswersAdded);
}
