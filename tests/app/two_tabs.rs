//! Two tabs do things at random while storage fails at random, beside a model of what they were told is saved.
//! The model lets go of something only where a person has asked for that.

use std::collections::BTreeMap;

use proptest::prelude::*;
use trivia_challenge::app::{DraftOutcome, Editing, GameInProgress, Place, Placed, SaveState, Saving, Start, Undo};
use trivia_challenge::episode::Episode;
use trivia_challenge::game::{Game, Move, Setup};
use trivia_challenge::{saved::Entry, worker::Run};

use crate::common::browser::{Tab, now};
use crate::{common::seeded, corrected, quiz};

/// Numbers choose among the quizzes, or among what the tab lists. `agree` is the answer to any question.
#[derive(Clone, Debug)]
enum Action {
    Drop { quiz: usize, as_link: bool, agree: bool },
    Edit(usize),
    Write(usize),
    Save { agree: bool },
    Delete(usize),
    Undo,
    Start { episode: usize, agree: bool },
    Resume(usize),
    Answer(usize),
    BackUp,
    Restore,
    Reload,
}

fn action() -> impl Strategy<Value = Action> {
    let (number, flag) = (|| 0..12_usize, any::<bool>);
    prop_oneof![
        3 => (number(), flag(), flag()).prop_map(|(quiz, as_link, agree)| Action::Drop { quiz, as_link, agree }),
        2 => number().prop_map(Action::Edit),
        4 => number().prop_map(Action::Write),
        2 => flag().prop_map(|agree| Action::Save { agree }),
        1 => number().prop_map(Action::Delete),
        1 => Just(Action::Undo),
        2 => (number(), flag()).prop_map(|(episode, agree)| Action::Start { episode, agree }),
        1 => number().prop_map(Action::Resume),
        5 => number().prop_map(Action::Answer),
        1 => Just(Action::BackUp),
        1 => Just(Action::Restore),
        1 => Just(Action::Reload),
    ]
}

/// Few and alike, so that they often meet as versions of each other.
fn some_quiz(number: usize) -> Episode {
    let quiz = quiz(["Rivers", "Kings", "Rivers"][number % 3], [0..2, 0..3, 7..9][number / 2 % 3].clone());
    if number.is_multiple_of(4) { corrected(&quiz) } else { quiz }
}

/// What a fresh tab finds, by id.
#[derive(Clone, Debug, Default, PartialEq)]
struct Held {
    episodes: BTreeMap<String, Episode>,
    drafts: BTreeMap<String, String>,
    games: BTreeMap<String, Game>,
    /// By the length of the round, too.
    bests: BTreeMap<(String, usize), u64>,
}

impl Held {
    fn by(tab: &Tab) -> Self {
        let mut held = Self::default();
        for id in now(tab.episodes.list()).into_iter().map(|listed| listed.entry.id) {
            held.bests
                .extend(tab.progress.scores(&id).best.iter().map(|best| ((id.clone(), best.length), best.points)));
            held.episodes.insert(id.clone(), tab.open(&id).episode.clone());
        }
        held.drafts = now(tab.drafts.list())
            .into_iter()
            .map(|it| (it.id.clone(), tab.edit(&it.id).text().unwrap().text))
            .collect();
        held.games =
            tab.games.list().into_iter().map(|it| (it.episode.clone(), tab.resume(&it.episode).game)).collect();
        held
    }
}

struct Person {
    tab: Tab,
    editor: Option<Editing>,
    game: Option<GameInProgress>,
    /// With the id and the episode that undoing may take away.
    undo: Option<(Undo, Option<(String, Episode)>)>,
}

#[derive(Default)]
struct Model {
    saved: Held,
    backup: Option<String>,
    /// The episode that each text was made from, which saving that text may replace unasked.
    made_from: BTreeMap<String, Vec<Episode>>,
    /// The text that each was typed over. A draft may replace those in its own past, and no other.
    typed_over: BTreeMap<String, String>,
}

impl Model {
    fn descends(&self, text: &str, ancestor: &str) -> bool {
        text == ancestor || self.typed_over.get(text).is_some_and(|before| self.descends(before, ancestor))
    }
}

impl Person {
    fn new(tab: Tab) -> Self {
        Self { tab, editor: None, game: None, undo: None }
    }

    fn pick(&self, number: usize) -> Option<Entry> {
        let listed = now(self.tab.episodes.list());
        listed.get(number % listed.len().max(1)).map(|listed| listed.entry.clone())
    }

    /// `unasked` are the episodes that it may replace without a question.
    fn settle(
        &mut self,
        saving: Saving,
        agree: bool,
        new: Episode,
        unasked: &[Episode],
        model: &mut Model,
    ) -> Option<Placed> {
        let (placed, replaced) = match saving {
            Saving::Done(placed) => (placed, None),
            Saving::Ask(clash) if !agree => (now(self.tab.episodes.keep_both(*clash)), None),
            Saving::Ask(clash) => {
                let old = clash.old.id.clone();
                let Saving::Done(placed) = now(self.tab.episodes.replace(*clash)) else { return None };
                (placed, Some(old))
            }
        };
        if placed.is_saved {
            let old = model.saved.episodes.insert(placed.id.clone(), new.clone());
            let is_allowed =
                |old: Episode| old == new || unasked.contains(&old) || replaced.as_ref() == Some(&placed.id);
            assert!(old.is_none_or(is_allowed), "replaced without asking");
        }
        self.undo = placed.undo.clone().map(|undo| (undo, Some((placed.id.clone(), new))));
        Some(placed)
    }

    fn note_game(&self, model: &mut Model, was_saved: bool) {
        let Some(game) = &self.game else { return };
        if game.save_state == SaveState::Saved && game.game.turn().is_some() {
            model.saved.games.insert(game.episode().into(), game.game.clone());
        } else if was_saved && game.save_state != SaveState::GivenUpElsewhere {
            model.saved.games.remove(game.episode());
        }
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<()> {
        match action {
            Action::Drop { quiz, as_link, agree } => {
                let (new, tab) = (some_quiz(quiz), &self.tab);
                let saving = if as_link {
                    now(tab.episodes.add_from_link(new.clone()))
                } else {
                    tab.drop_file("quiz.json", &new)
                };
                self.settle(saving, agree, new, &[], model);
            }
            Action::Edit(number) => {
                let drafts = now(self.tab.drafts.list()).into_iter().map(|draft| draft.id);
                let ids: Vec<String> =
                    drafts.chain(self.pick(number).map(|entry| entry.id)).chain(["new".into()]).collect();
                let id = &ids[number % ids.len()];
                let (editing, open) = now(self.tab.drafts.open(id))?;
                let source = open.as_ref().filter(|_| !editing.is_resumed());
                if let Some(request) = source.and_then(|open| now(self.tab.drafts.source_request(open))) {
                    editing.start_from(request.text.clone(), request.run());
                }
                let text = crate::common::browser::text(&editing);
                if !editing.is_resumed() {
                    model.made_from.entry(text).or_default().extend(open.map(|open| open.episode.clone()));
                }
                self.editor = Some(editing);
            }
            Action::Write(quiz) => {
                let editing = self.editor.as_ref()?;
                // Spaces at its end make each text one of a kind.
                let text = some_quiz(quiz).to_json() + &" ".repeat(model.made_from.len() + 1);
                let origin = model.made_from.get(&editing.text().unwrap().text).cloned().unwrap_or_default();
                model.made_from.insert(text.clone(), origin);
                model.typed_over.insert(text.clone(), editing.text().unwrap().text);
                if self.tab.write(editing, &text) != DraftOutcome::NotSaved {
                    let old = model.saved.drafts.insert(editing.id(), text.clone());
                    assert!(old.is_none_or(|old| model.descends(&text, &old)), "another's draft was written over");
                }
            }
            Action::Save { agree } => {
                let editing = self.editor.take_if(|editing| !editing.text().unwrap().text.is_empty())?;
                let text = editing.text().unwrap();
                let new = self.tab.read_edited(&editing);
                let (episode, unasked) = (new.episode.clone(), model.made_from[&text.text].clone());
                let placed = self.settle(now(self.tab.drafts.save(&editing, new)), agree, episode, &unasked, model)?;
                now(self.tab.drafts.finish(&editing, editing.changes(), &placed));
                if placed.is_saved {
                    let own = model.saved.drafts.get(&editing.id()).filter(|draft| model.descends(&text.text, draft));
                    own.is_some().then(|| model.saved.drafts.remove(&editing.id()));
                }
            }
            Action::Delete(number) => {
                let entry = self.pick(number)?;
                let is_stored = now(self.tab.episodes.open(&entry.id))?.place == Place::Storage;
                self.undo = Some((now(self.tab.library.delete(&entry))?, None));
                model.saved.episodes.retain(|id, _| !is_stored || *id != entry.id);
                model.saved.drafts.remove(&entry.id);
                model.saved.games.remove(&entry.id);
            }
            Action::Undo => {
                let (undo, taken_back) = self.undo.take()?;
                model.saved.episodes.retain(|id, episode| taken_back != Some((id.clone(), episode.clone())));
                now(self.tab.library.undo(undo));
            }
            Action::Start { episode, agree } => {
                let (games, open) = (&self.tab.games, now(self.tab.episodes.open(&self.pick(episode)?.id))?);
                match now(games.start(games.deal(&open, Setup::default()).unwrap(), None)) {
                    Start::Started => assert!(!model.saved.games.contains_key(&open.id), "started without asking"),
                    Start::Ask(asked) => {
                        assert!(matches!(now(games.start_over(agree.then_some(asked)?)), Start::Started))
                    }
                }
                self.game = now(games.resume(&open.id));
                self.note_game(model, true);
            }
            Action::Resume(number) => self.game = now(self.tab.games.resume(&self.pick(number)?.id)),
            Action::Answer(option) => {
                let game = self.game.as_mut()?;
                let played = if game.game.turn()?.is_revealed() { Move::Next } else { Move::Answer(option % 2) };
                let was_saved = game.save_state == SaveState::Saved;
                self.tab.games.play(game, played).ok()?;
                self.note_game(model, was_saved);
            }
            Action::BackUp => model.backup = Some(now(self.tab.library.back_up()).text),
            Action::Restore => drop(now(self.tab.library.restore(model.backup.as_ref()?)).unwrap()),
            Action::Reload => *self = Self::new(self.tab.another()),
        }
        Some(())
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nothing_that_was_saved_is_lost_or_changed(steps in prop::collection::vec((0..2_usize, action(), any::<[u64; 3]>(), 0..3), 0..60)) {
        let first = Tab::first();
        let origin = first.origin.clone();
        let (mut people, mut model) = ([Person::new(first.another()), Person::new(first)], Model::default());
        for (who, action, [a, b, c], dice) in steps {
            // In a third of the steps, one use of storage in eight fails.
            origin.failures.set(if dice == 0 { a & b & c } else { 0 });
            people[who].act(action, &mut model);
            origin.failures.set(0);

            let (found, told) = (Held::by(&Tab::at("/quiz/", &origin)), &model.saved);
            prop_assert!(told.episodes.iter().all(|(id, episode)| found.episodes.get(id) == Some(episode)));
            prop_assert!(told.drafts.iter().all(|(id, text)| found.drafts.get(id) == Some(text)));
            for (id, game) in &told.games {
                // A restore may bring later moves of the same game.
                prop_assert!(found.games.get(id).is_some_and(|it| it.deal() == game.deal() && it.moves().starts_with(game.moves())));
            }
            let mut bests = told.bests.iter().filter(|((id, _), _)| found.episodes.contains_key(id));
            prop_assert!(bests.all(|(round, points)| found.bests.get(round) >= Some(points)));
            // Whatever a fresh tab shows counts as reported saved from here on.
            model.saved = found;
        }

        let (last, empty) = (Tab::at("/quiz/", &origin), Tab::first());
        now(empty.library.restore(&last.backup())).unwrap();
        prop_assert_eq!(Held::by(&empty.another()), model.saved);
        prop_assert_eq!(empty.progress.memory(), last.progress.memory());
    }
}
