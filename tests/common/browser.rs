//! A browser made of memory: one origin's storage, any number of tabs, and storage that fails when it is told to.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use trivia_challenge::app::{
    App, Clash, Device, DraftOutcome, Editing, GameInProgress, Games, NextStep, OpenEpisode, Placed, Saving, Start,
};
use trivia_challenge::episode::{Answers, Choices, Deck, Episode, Mode};
use trivia_challenge::game::{Chance, Move, Setup};
use trivia_challenge::release::{Bundled, episode_path};
use trivia_challenge::saved::{
    Batch, Database, Event, Full, NotWritten, Pending, Saved, SavedEpisode, Store, Unavailable,
};
use trivia_challenge::worker::{Read, Run};

/// Nothing here ever has to wait.
pub fn now<T>(future: impl Future<Output = T>) -> T {
    let Poll::Ready(output) = pin!(future).poll(&mut Context::from_waker(Waker::noop())) else { panic!("it waits") };
    output
}

#[derive(Default)]
pub struct Origin {
    pub local: RefCell<BTreeMap<String, String>>,
    /// By site, then key.
    pub databases: RefCell<BTreeMap<(String, String), String>>,
    /// How many more writes succeed, if they are limited.
    pub writes_left: Cell<Option<usize>>,
    /// Each use of storage takes the lowest bit, and fails if it is set.
    pub failures: Cell<u64>,
    /// Runs just before the next commit, as another tab might.
    pub meanwhile: Cell<Option<Box<dyn FnOnce()>>>,
    /// To the databases.
    pub bytes_written: Cell<usize>,
    /// The site's own episodes, with their ids. A tab lists those that are here when it opens.
    pub bundled: RefCell<Vec<(String, Episode)>>,
    clock: Cell<u64>,
}

impl Origin {
    pub fn pass_days(&self, days: u64) {
        self.clock.update(|now| now + days * 24 * 60 * 60 * 1000);
    }

    fn fails(&self) -> bool {
        self.failures.replace(self.failures.get() >> 1) & 1 == 1
    }

    fn may_write(&self) -> bool {
        let left = self.writes_left.replace(self.writes_left.get().map(|left| left.saturating_sub(1)));
        !self.fails() && left != Some(0)
    }
}

impl Store for Origin {
    fn get(&self, key: &str) -> Option<String> {
        self.local.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        self.may_write().then(|| drop(self.local.borrow_mut().insert(key.into(), value.into()))).ok_or(Full)
    }

    fn remove(&self, key: &str) {
        self.local.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.local.borrow().keys().cloned().collect()
    }
}

impl Device for Origin {
    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1) + 1
    }

    fn instant(&self) -> u64 {
        self.now()
    }

    fn chance(&self) -> Chance {
        Chance::new(self.now())
    }

    fn fetch<'a>(&'a self, path: &'a str) -> Pending<'a, Option<String>> {
        let bundled = self.bundled.borrow();
        let json = bundled.iter().find(|(id, _)| episode_path(id) == path).map(|(_, episode)| episode.to_json());
        Box::pin(async { json })
    }
}

struct SiteDatabase(Rc<Origin>, String);

impl SiteDatabase {
    fn text(&self, key: &str) -> Option<String> {
        self.0.databases.borrow().get(&(self.1.clone(), key.into())).cloned()
    }
}

impl Database for SiteDatabase {
    fn get<'a>(&'a self, key: &'a str) -> Pending<'a, Result<Option<String>, Unavailable>> {
        Box::pin(async move { if self.0.fails() { Err(Unavailable) } else { Ok(self.text(key)) } })
    }

    fn list<'a>(&'a self, prefix: &'a str) -> Pending<'a, Result<Vec<String>, Unavailable>> {
        let all = self.0.databases.borrow();
        let own = all.iter().filter(|((site, key), _)| *site == self.1 && key.starts_with(prefix));
        let texts = own.map(|(_, text)| text.clone()).collect();
        Box::pin(async move { if self.0.fails() { Err(Unavailable) } else { Ok(texts) } })
    }

    fn commit<'a>(&'a self, Batch { expected, writes }: &'a Batch) -> Pending<'a, Result<(), NotWritten>> {
        Box::pin(async move {
            self.0.meanwhile.take().into_iter().for_each(|other_tab| other_tab());
            if expected.iter().any(|(key, text)| self.text(key) != *text) {
                return Err(NotWritten::Stale);
            } else if !self.0.may_write() {
                return Err(NotWritten::Failed);
            }
            for (key, text) in writes.clone() {
                self.0.bytes_written.update(|bytes| bytes + text.as_ref().map_or(0, String::len));
                let (mut all, key) = (self.0.databases.borrow_mut(), (self.1.clone(), key));
                match text {
                    Some(text) => all.insert(key, text),
                    None => all.remove(&key),
                };
            }
            Ok(())
        })
    }
}

/// A page, with what a person does in it as one call each.
pub struct Tab {
    app: App,
    pub origin: Rc<Origin>,
    pub events: Rc<RefCell<Vec<Event>>>,
}

impl Deref for Tab {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl Tab {
    /// In a browser that has never seen the site.
    pub fn first() -> Self {
        Self::at("/quiz/", &Rc::default())
    }

    pub fn another(&self) -> Self {
        Self::at("/quiz/", &self.origin)
    }

    pub fn at(site: &str, origin: &Rc<Origin>) -> Self {
        let events = Rc::new(RefCell::new(Vec::new()));
        let (database, heard) = (Box::new(SiteDatabase(origin.clone(), site.into())), events.clone());
        let saved = Saved::new(site, origin.clone(), database, Box::new(move |event| heard.borrow_mut().push(event)));
        let bundled = origin.bundled.borrow().iter().map(|(id, episode)| Bundled::new(id.clone(), episode)).collect();
        let app = App::new(Rc::new(saved), origin.clone(), bundled);
        if app.library.may_need_import() && now(app.library.needs_import()) {
            now(app.library.import());
        }
        Self { app, origin: origin.clone(), events }
    }

    pub fn after_reading(&self, name: &str, bytes: &[u8], answers: Option<Answers>) -> NextStep {
        let choices = Choices { answers, ..Choices::default() };
        now(self.episodes.after_reading(
            name,
            &choices,
            Read { name: name.into(), choices: choices.clone(), beside: Default::default() }.run(bytes),
        ))
    }

    pub fn read(&self, name: &str, text: &str) -> SavedEpisode {
        let NextStep::Episode(episode) = self.after_reading(name, text.as_bytes(), None) else { panic!("{text}") };
        *episode
    }

    pub fn drop_file(&self, name: &str, episode: &Episode) -> Saving {
        now(self.episodes.add(self.read(name, &episode.to_json()), &[]))
    }

    /// Returns its id.
    pub fn keep(&self, episode: &Episode) -> String {
        match self.drop_file("quiz.json", episode) {
            Saving::Done(placed) => placed.id,
            Saving::Ask(clash) => now(self.episodes.keep_both(*clash)).id,
        }
    }

    pub fn open(&self, id: &str) -> Arc<OpenEpisode> {
        now(self.episodes.open(id)).unwrap()
    }

    /// The newest first.
    pub fn all(&self) -> Vec<Episode> {
        now(self.episodes.list()).iter().map(|listed| self.open(&listed.entry.id).episode.clone()).collect()
    }

    /// Opens the editor on its cards.
    pub fn cards(&self, id: &str) -> Editing {
        let (editing, open) = now(self.drafts.open(id)).unwrap();
        if let Some(request) =
            open.filter(|_| !editing.is_resumed()).and_then(|open| now(self.drafts.source_request(&open)))
        {
            editing.start_from(request.text.clone(), request.run());
        }
        deck(&editing);
        editing
    }

    /// Opens the editor, and goes to its text.
    pub fn edit(&self, id: &str) -> Editing {
        let editing = self.cards(id);
        text(&editing);
        editing
    }

    pub fn write(&self, editing: &Editing, typed: &str) -> DraftOutcome {
        text(editing);
        editing.change(|editable| editable.text = typed.into());
        now(self.drafts.keep(editing))
    }

    pub fn read_edited(&self, editing: &Editing) -> SavedEpisode {
        editing.is_only_retitled().then(|| text(editing));
        let Some(request) = self.drafts.read_request(editing) else {
            return self.drafts.episode_of_cards(editing).unwrap();
        };
        let read = now(self.episodes.after_reading("", &request.text.choices.clone(), request.run()));
        let NextStep::Episode(new) = read else { panic!("{read:?}") };
        *new
    }

    pub fn save(&self, editing: &Editing) -> Saving {
        let saving = now(self.drafts.save(editing, self.read_edited(editing)));
        if let Saving::Done(placed) = &saving {
            now(self.drafts.finish(editing, editing.changes(), placed));
        }
        saving
    }

    pub fn rewrite(&self, id: &str, episode: &Episode) -> Placed {
        let editing = self.edit(id);
        self.write(&editing, &episode.to_json());
        done(self.save(&editing))
    }

    pub fn draft_texts(&self) -> Vec<String> {
        let mut texts: Vec<_> = now(self.drafts.list()).iter().map(|draft| text(&self.edit(&draft.id))).collect();
        texts.sort();
        texts
    }

    pub fn press_start(&self, id: &str, setup: Setup) -> Start {
        let deal = if setup.mode == Mode::Classic { Games::deal_classic } else { Games::deal };
        now(self.games.start(deal(&self.games, &self.open(id), setup).unwrap(), None))
    }

    pub fn start(&self, id: &str, setup: Setup) -> GameInProgress {
        assert!(matches!(self.press_start(id, setup), Start::Started));
        self.resume(id)
    }

    pub fn resume(&self, id: &str) -> GameInProgress {
        now(self.games.resume(id)).unwrap()
    }

    pub fn play(&self, game: &mut GameInProgress, moves: impl IntoIterator<Item = Move>) {
        moves.into_iter().for_each(|played| self.games.play(game, played).unwrap());
    }

    /// Plays a whole classic game, with so many right answers.
    pub fn score(&self, id: &str, right: usize) {
        let mut game = self.start(id, Setup::default());
        while let Some(turn) = game.game.turn() {
            let option = (turn.question.right_option().unwrap() + usize::from(turn.position >= right))
                % turn.question.options().len();
            self.play(&mut game, [Move::Answer(option), Move::Next]);
        }
    }

    pub fn best(&self, id: &str) -> Option<String> {
        self.progress.scores(id).headline(Default::default()).map(|best| best.describe().to_string())
    }

    pub fn backup(&self) -> String {
        let backup = now(self.library.back_up());
        assert!(backup.is_whole);
        backup.text
    }
}

/// Goes to the editor's text.
pub fn text(editing: &Editing) -> String {
    editing.text_request().into_iter().for_each(|request| editing.take_text(request.run()));
    editing.text().unwrap().text
}

/// Goes to its cards.
pub fn deck(editing: &Editing) -> Deck {
    editing.cards_request().into_iter().for_each(|request| editing.take_cards(request.run()));
    editing.deck().unwrap().clone()
}

pub fn done(saving: Saving) -> Placed {
    let Saving::Done(placed) = saving else { panic!("{saving:?}") };
    placed
}

pub fn asked(saving: Saving) -> Clash {
    let Saving::Ask(clash) = saving else { panic!("{saving:?}") };
    *clash
}
