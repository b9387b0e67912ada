//! Marks a class's results. Each different answer to a question is marked once, however many gave it.
//!
//! A question that still asks and offers the same, wherever it now stands in the episode, is marked by today's key.
//! One that has changed is another question than the pupils saw, and keeps the key that it had.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::slice;

use super::seal::{Sealed, SealedQuestion};
use super::{Class, HandIn, single_spaced};
use crate::episode::{Episode, Fingerprint, Question};
use crate::game::{Response, exam, words_of};

/// How far to look among questions that read the same.
const MOST_ALIKE: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marking {
    /// By name, and then by attempt.
    pub results: Vec<MarkedResult>,
    /// Those that anyone was asked, by their positions in the homework.
    pub questions: BTreeMap<usize, MarkedQuestion>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MarkedResult {
    pub hand_in: HandIn,
    /// From 1, among those of the same name.
    pub attempt: usize,
    pub right: usize,
    /// Long answers that wait for the teacher.
    pub unmarked: usize,
    /// For each question asked, its position in the homework and that of the answer among its `answers`.
    pub answers: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MarkedQuestion {
    /// With the key that marked it.
    pub question: Question,
    pub standing: Standing,
    pub answers: Vec<Given>,
}

/// What has become of a question since it was set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Same,
    NewKey,
    /// It was reworded, has other options, or has gone.
    Changed,
}

/// One answer, and all who gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Given {
    /// What a `Ruling` knows it by.
    pub key: String,
    /// In the positions of its `MarkedQuestion::question`.
    pub response: Response,
    pub count: usize,
    /// `None` while it waits for the teacher.
    pub mark: Option<bool>,
    pub is_ruled: bool,
}

impl MarkedResult {
    /// `None` with no pass mark, and while it hangs on answers that are yet to be marked.
    pub fn passes(&self) -> Option<bool> {
        let pass_mark = self.hand_in.pass_mark?;
        let passes_with = |right| exam::passes(right, self.answers.len(), pass_mark);
        Some(passes_with(self.right)).filter(|&passes| passes == passes_with(self.right + self.unmarked))
    }
}

impl MarkedQuestion {
    pub fn asked(&self) -> usize {
        self.answers.iter().map(|given| given.count).sum()
    }

    pub fn right(&self) -> usize {
        self.answers.iter().filter(|given| given.mark == Some(true)).map(|given| given.count).sum()
    }

    /// Of those that tie, the one that was given first.
    pub fn commonest_mistake(&self) -> Option<&Given> {
        let wrong =
            self.answers.iter().filter(|given| given.mark == Some(false) && given.response != Response::Skipped);
        wrong.rev().max_by_key(|given| given.count)
    }
}

impl Marking {
    /// `as_set` has the questions that the pupils saw, and `today` is their episode, if it is still there.
    pub fn new(class: &Class, as_set: &Episode, today: Option<&Episode>) -> Self {
        let (sealed, sealed_today) = (Sealed::new(as_set), today.map(Sealed::new));
        let keys = keys(&sealed, sealed_today.as_ref());
        let rulings: BTreeMap<(usize, &str), bool> =
            class.rulings.iter().map(|ruling| ((ruling.question, ruling.answer.as_str()), ruling.is_right)).collect();
        let bank =
            as_set.questions().iter().flat_map(|it| words_of(it).iter().map(move |word| (folded(word), it))).collect();
        let (mut marking, mut known, mut attempts) = (Self::default(), BTreeMap::new(), BTreeMap::new());
        for hand_in in class.results() {
            let attempt = attempts.entry(folded(&hand_in.name)).and_modify(|count| *count += 1).or_insert(1);
            let mut result = MarkedResult {
                hand_in: hand_in.clone(),
                attempt: *attempt,
                right: 0,
                unmarked: 0,
                answers: Vec::new(),
            };
            for (position, response) in &hand_in.responses {
                let Some(&(sealed, standing)) = keys.get(*position) else { continue };
                let standing = if standing == Standing::Same && class.corrected.contains(position) {
                    Standing::NewKey
                } else {
                    standing
                };
                let new = || MarkedQuestion { question: sealed.question.clone(), standing, answers: Vec::new() };
                let answers = &mut marking.questions.entry(*position).or_insert_with(new).answers;
                let (key, response) = (key(sealed, response), sealed.unsealed(response));
                let place = *known.entry((*position, key.clone())).or_insert_with(|| {
                    let ruling = rulings.get(&(*position, key.as_str())).copied();
                    let mark = ruling.or_else(|| mark(&response, &sealed.question, &bank));
                    answers.push(Given { key, response, count: 0, mark, is_ruled: ruling.is_some() });
                    answers.len() - 1
                });
                let Some(given) = answers.get_mut(place) else { continue };
                given.count += 1;
                result.right += usize::from(given.mark == Some(true));
                result.unmarked += usize::from(given.mark.is_none());
                result.answers.push((*position, place));
            }
            marking.results.push(result);
        }
        marking.results.sort_by_cached_key(|result| folded(&result.hand_in.name));
        marking
    }

    /// The questions as they were set with today's keys, and the positions of those that this corrects, if it does any.
    /// Kept in their place, a correction outlasts a later rewording, and the episode itself.
    pub fn corrected(as_set: &Episode, today: &Episode) -> Option<(Episode, Vec<usize>)> {
        (as_set.questions() != today.questions()).then_some(())?;
        let (sealed, sealed_today) = (Sealed::new(as_set), Sealed::new(today));
        let (mut questions, mut media, mut positions) =
            (as_set.questions().to_vec(), as_set.media().clone(), Vec::new());
        for (position, (question, (new, standing))) in
            questions.iter_mut().zip(keys(&sealed, Some(&sealed_today))).enumerate()
        {
            if standing == Standing::NewKey {
                *question = new.question.clone();
                today
                    .media()
                    .only(&mut question.media_ids())
                    .iter()
                    .for_each(|(id, clip)| media.insert(id.into(), clip.clone()));
                positions.push(position);
            }
        }
        positions.first()?;
        let corrected = Episode::with_media(as_set.title.clone(), as_set.staging.clone(), questions, &media)?;
        // An id may name another picture today.
        (Sealed::new(&corrected).fingerprint() == sealed.fingerprint()).then_some((corrected, positions))
    }

    /// A result's questions, each with its position in the homework and the answer that it got.
    pub fn answers_of<'a>(
        &'a self,
        result: &'a MarkedResult,
    ) -> impl Iterator<Item = (usize, &'a MarkedQuestion, &'a Given)> {
        result.answers.iter().filter_map(|&(position, answer)| {
            let marked = self.questions.get(&position)?;
            Some((position, marked, marked.answers.get(answer)?))
        })
    }
}

/// For each question as it was set, the one to mark it by.
fn keys<'a>(as_set: &'a Sealed, today: Option<&'a Sealed>) -> Vec<(&'a SealedQuestion, Standing)> {
    let mut successors: BTreeMap<Fingerprint, VecDeque<&SealedQuestion>> = BTreeMap::new();
    for question in &today.unwrap_or(as_set).questions {
        successors.entry(question.hash(Fingerprint::EMPTY)).or_default().push_back(question);
    }
    let mut keys: Vec<_> = as_set.questions.iter().map(|old| (old, Standing::Changed)).collect();
    // Several may read the same, so those whose key is as it was are paired first.
    for standing in [Standing::Same, Standing::NewKey] {
        for key in keys.iter_mut().filter(|(_, own)| *own == Standing::Changed) {
            let Some(alike) = successors.get_mut(&key.0.hash(Fingerprint::EMPTY)) else { continue };
            let found =
                alike.iter().take(MOST_ALIKE).position(|new| standing == Standing::NewKey || new.has_key_of(key.0));
            if let Some(new) = found.and_then(|found| alike.remove(found)) {
                *key = (new, standing);
            }
        }
    }
    keys
}

/// Its mark by the key. `bank` has the question that each word belongs to, which makes it no slip for another.
fn mark(response: &Response, question: &Question, bank: &BTreeMap<String, &Question>) -> Option<bool> {
    let owner = if let Response::Text(text) = response { bank.get(&folded(text)) } else { None };
    exam::mark(response, question, owner.map(|&owner| slice::from_ref(owner)).unwrap_or_default())
}

/// The same for answers that say the same, and through any edit of the episode.
fn key(question: &SealedQuestion, response: &Response) -> String {
    match response {
        _ if !question.blank.is_answered_by(response) => String::new(),
        Response::Text(text) => folded(text),
        Response::Options(chosen) => serde_json::to_string(&chosen.iter().collect::<BTreeSet<_>>()).unwrap_or_default(),
        other => serde_json::to_string(other).unwrap_or_default(),
    }
}

fn folded(text: &str) -> String {
    single_spaced(text).to_lowercase()
}
