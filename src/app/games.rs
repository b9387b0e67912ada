//! Starting, resuming and discarding games. An episode has one game, and one in progress is replaced only after asking.

use std::{cell::RefCell, rc::Rc};

use super::{DUE_GAME, Device, Episodes, GameInProgress, OpenEpisode, SaveState, Undo};
use crate::game::{CannotDeal, Deal, Game, Setup};
use crate::saved::{Event, Item, Moves, Revision, Saved, SavedGame};

#[derive(Clone, Debug)]
pub struct NewGame {
    pub(super) game: Game,
    pub(super) dealt_from: Option<Revision>,
}

impl NewGame {
    pub fn episode(&self) -> &str {
        &self.game.deal().episode
    }
}

#[derive(Debug)]
pub enum Start {
    /// `resume` now gives it.
    Started,
    /// The episode has a game in progress. Go on with `start_over`, or drop it.
    Ask(StartOver),
}

#[derive(Debug)]
pub struct StartOver {
    new: NewGame,
    /// The games that were asked about.
    replacing: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub episode: String,
    pub title: String,
    pub is_saved: bool,
}

pub struct Games {
    pub(super) saved: Rc<Saved>,
    pub(super) device: Rc<dyn Device>,
    pub(super) episodes: Rc<Episodes>,
    unsaved: RefCell<Vec<GameInProgress>>,
    /// A game's id and the game at any move, so that a long one isn't loaded again.
    latest: RefCell<Option<(String, Game)>>,
}

impl Games {
    pub(super) fn new(saved: Rc<Saved>, device: Rc<dyn Device>, episodes: Rc<Episodes>) -> Self {
        Self { saved, device, episodes, unsaved: RefCell::default(), latest: RefCell::default() }
    }

    /// False if it has no scores, options or game, so that none need be looked for.
    pub fn has_past(&self, episode: &str) -> bool {
        self.saved.has_records_of(episode) || self.unsaved.borrow().iter().any(|held| held.episode() == episode)
    }

    /// The options of the episode's last game, as far as they still apply, with its usual mode.
    pub fn setup(&self, open: &OpenEpisode) -> Setup {
        let usual = Setup::for_episode(&open.episode);
        let Some(mut setup) = self.saved.setup(&open.id) else { return usual };
        setup.length.take_if(|length| *length >= open.episode.count());
        if !setup.skipped_categories.is_empty() && open.episode.categories().len() < 2 {
            setup.skipped_categories.clear();
        }
        Setup { mode: usual.mode, ..setup }
    }

    pub fn deal(&self, open: &OpenEpisode, setup: Setup) -> Result<NewGame, CannotDeal> {
        let (memory, mut chance) = (self.saved.memory(), self.device.chance());
        let deal = Deal::new(&open.id, &open.episode, setup.clone(), &memory, self.device.now(), &mut chance)?;
        Ok(self.dealt(open, setup, Game::new(deal.into())))
    }

    /// The same for Classic alone, which needs no other mode's code.
    pub fn deal_classic(&self, open: &OpenEpisode, setup: Setup) -> Result<NewGame, CannotDeal> {
        let deal = Deal::classic(&open.id, &open.episode, setup.clone(), &mut self.device.chance())?;
        Ok(self.dealt(open, setup, Game::classic(deal.into())))
    }

    /// Remembers the options for next time.
    fn dealt(&self, open: &OpenEpisode, mut setup: Setup, game: Game) -> NewGame {
        let usual = Setup { mode: setup.mode, ..Setup::for_episode(&open.episode) };
        // Scores are carried over once.
        setup.night.carried.clear();
        self.saved.keep_setup(&open.id, Some(setup).filter(|setup| *setup != usual)).ok();
        NewGame { game, dealt_from: Some(open.revision.clone()) }
    }

    /// A fresh deal with the same options, or the same questions if their episode has gone or no longer allows those.
    pub async fn deal_again(&self, last: &GameInProgress) -> NewGame {
        let deal = last.game.deal();
        let setup = last.party().map_or_else(|| deal.setup.clone(), |party| party.setup_again(deal));
        let fresh = match &*deal.episode {
            DUE_GAME => self.deal_due().await,
            id => self.episodes.open(id).await.and_then(|open| self.deal(&open, setup).ok()),
        };
        fresh.unwrap_or_else(|| NewGame { game: Game::new(deal.clone()), dealt_from: last.record.dealt_from.clone() })
    }

    /// The questions that were missed, if any were.
    pub fn deal_missed(&self, last: &GameInProgress) -> Option<NewGame> {
        Some(NewGame { game: Game::new(last.game.retry()?.into()), dealt_from: last.record.dealt_from.clone() })
    }

    /// `instead_of` is a game that the player is looking at, and has chosen to give up.
    pub async fn start(&self, new: NewGame, instead_of: Option<&GameInProgress>) -> Start {
        let replacing = instead_of.map(|old| old.record.game.clone()).into_iter().collect();
        self.start_over(StartOver { new, replacing }).await
    }

    /// It asks again if yet another game has begun since.
    pub async fn start_over(&self, StartOver { new, replacing }: StartOver) -> Start {
        let (episode, id) = (&new.episode().to_owned(), self.device.new_id());
        let in_the_way =
            || Some(self.unfinished(episode)).filter(|games| games.iter().any(|it| !replacing.contains(it)));
        if let Some(replacing) = in_the_way() {
            return Start::Ask(StartOver { new, replacing });
        }
        let has_deal = self.saved.save_deal(&id, new.game.deal()).await.is_ok();
        // Another tab may have begun one meanwhile. From here to the saving of the moves, nothing waits.
        if let Some(replacing) = in_the_way() {
            self.saved.remove_deal(episode, &id).await;
            return Start::Ask(StartOver { new, replacing });
        }
        // A finished game is kept only so that its results survive a reload.
        let mut gone = self.saved.all_moves();
        gone.retain(|(other, moves)| moves.over || other == episode);
        gone.iter().for_each(|(other, _)| self.saved.remove_moves(other));
        self.unsaved.borrow_mut().retain(|held| !held.record.over && held.episode() != episode);

        let NewGame { game, dealt_from } = new;
        let record = Moves {
            game: id,
            began: self.device.now(),
            title: game.deal().title.clone(),
            dealt_from,
            ..Moves::default()
        };
        let save_state = if has_deal { SaveState::Saved } else { SaveState::NoRoom };
        self.latest.replace(Some((record.game.clone(), game.clone())));
        self.save(&mut GameInProgress { game, record, save_state });
        self.saved.note_use(episode, self.device.now());
        for (episode, moves) in gone {
            self.saved.remove_deal(&episode, &moves.game).await;
        }
        Start::Started
    }

    pub async fn resume(&self, episode: &str) -> Option<GameInProgress> {
        if let Some(game) = self.resume_at_once(episode) {
            return Some(game);
        }
        let saved = self.saved.game(episode).await?;
        let resumed = GameInProgress::from_saved(&saved, SaveState::Saved)?;
        self.latest.replace(Some((saved.moves.game, resumed.game.clone())));
        Some(resumed)
    }

    /// The game, if this page has its deal already. One that is held here comes before another tab's, unless it is over.
    pub fn resume_at_once(&self, episode: &str) -> Option<GameInProgress> {
        let stored = self.saved.moves(episode);
        let has_rival = stored.as_ref().is_some_and(|stored| !stored.over);
        let held = self.unsaved.borrow().iter().find(|held| held.episode() == episode).cloned();
        if let Some(held) = held.filter(|held| !(held.record.over && has_rival)) {
            return Some(held);
        }
        let moves = stored?;
        let latest = self.latest.borrow();
        let (_, game) = latest.as_ref().filter(|(id, game)| *id == moves.game && game.deal().episode == episode)?;
        GameInProgress::after(game, moves)
    }

    /// Those that aren't over, the latest first.
    pub fn list(&self) -> Vec<ListedGame> {
        let mut games: Vec<(u64, ListedGame)> = Vec::new();
        for (episode, moves, is_saved) in self.all().into_iter().filter(|(_, moves, _)| !moves.over) {
            games.retain(|(_, other)| other.episode != episode);
            let later = games.partition_point(|(began, _)| *began > moves.began);
            games.insert(later, (moves.began, ListedGame { episode, title: moves.title, is_saved }));
        }
        games.into_iter().map(|(_, game)| game).collect()
    }

    /// Discards the game that `resume` would give. One that can't be read stays.
    pub async fn discard(&self, episode: &str) -> Option<Undo> {
        let mut game = self.resume(episode).await?;
        self.follow(&mut game);
        let stored = self.saved.moves(episode);
        self.let_go(episode);
        if let Some(stored) = stored.filter(|stored| game.record.game == stored.game) {
            self.saved.remove_moves(episode);
            self.saved.remove_deal(episode, &stored.game).await;
        }
        self.saved.announce(Event::Changed);
        Some(Undo::Removal(vec![Item::Game(game.to_saved())]))
    }

    /// Writes a game's moves. Once that has failed, the game is held in the page, and no stale record is left.
    pub(super) fn save(&self, game: &mut GameInProgress) {
        (game.record.moves, game.record.over) = (game.game.moves().to_vec(), game.game.turn().is_none());
        if game.save_state == SaveState::Saved && self.saved.save_moves(game.episode(), &game.record).is_err() {
            self.saved.remove_moves(game.episode());
            game.save_state = SaveState::NoRoom;
        }
        if game.save_state != SaveState::Saved {
            self.hold(game.clone());
        }
    }

    pub(super) fn hold(&self, game: GameInProgress) {
        self.let_go(game.episode());
        self.unsaved.borrow_mut().push(game);
    }

    pub(super) fn let_go(&self, episode: &str) {
        self.unsaved.borrow_mut().retain(|held| held.episode() != episode);
    }

    pub(super) fn unsaved(&self) -> Vec<SavedGame> {
        self.unsaved.borrow().iter().map(GameInProgress::to_saved).collect()
    }

    /// Each game's episode, its moves, and whether it is saved. Those in storage come first.
    pub(super) fn all(&self) -> Vec<(String, Moves, bool)> {
        let stored = self.saved.all_moves().into_iter().map(|(episode, moves)| (episode, moves, true));
        let unsaved = self.unsaved.borrow();
        stored.chain(unsaved.iter().map(|held| (held.episode().into(), held.record.clone(), false))).collect()
    }

    fn unfinished(&self, episode: &str) -> Vec<String> {
        let own = self.all().into_iter().filter(|(other, moves, _)| other == episode && !moves.over);
        own.map(|(_, moves, _)| moves.game).collect()
    }
}
