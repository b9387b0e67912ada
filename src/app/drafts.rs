//! Editing. A text is kept as a draft from its first change until it is saved as an episode or discarded.
//! An editor never writes over what another tab has typed: its own text moves to a draft of its own.

use std::cell::{Cell, RefCell};
use std::{rc::Rc, sync::Arc};

use super::{Device, Episodes, OpenEpisode, Place, Placed, Saving};
use crate::episode::{Editable, Fingerprint};
use crate::release;
use crate::saved::{Base, Draft, DraftRevision, Event, NotWritten, Saved, SavedEpisode};
use crate::worker::TextFor;

/// One open editor.
pub struct Editing {
    draft: RefCell<Draft>,
    /// What was in storage when it opened.
    from: Option<DraftRevision>,
    /// The count of the last change that was saved.
    kept: Cell<u32>,
    is_writing: Cell<bool>,
    is_closed: Cell<bool>,
    is_resumed: bool,
}

impl Editing {
    /// Whether it goes on with a draft that was left.
    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    /// Its draft's.
    pub fn id(&self) -> String {
        self.draft.borrow().id.clone()
    }

    /// Whether the episode has been changed since this text was made from it.
    pub fn began_before(&self, episode: &OpenEpisode) -> bool {
        self.draft.borrow().base.as_ref().is_some_and(|base| base.revision != episode.revision)
    }

    /// Notes the title that the text gives, if it gives one. Returns whether the draft needs keeping for that.
    pub fn note_title(&self, title: Option<&str>) -> bool {
        let mut draft = self.draft.borrow_mut();
        let Some(title) = title.filter(|title| *title != draft.title) else { return false };
        draft.title = title.into();
        let is_draft = draft.revision.count > 0;
        draft.revision.count += u32::from(is_draft);
        is_draft
    }

    pub fn text(&self) -> Editable {
        self.draft.borrow().text.clone()
    }

    /// The text that it starts with, which needs no draft.
    pub fn start_with(&self, text: Editable) {
        self.draft.borrow_mut().text = text;
    }

    pub fn change(&self, change: impl FnOnce(&mut Editable)) {
        let mut draft = self.draft.borrow_mut();
        change(&mut draft.text);
        draft.revision.count += 1;
    }

    pub(super) fn into_draft(self) -> Draft {
        self.draft.into_inner()
    }

    fn unkept(&self) -> Option<Draft> {
        let draft = self.draft.borrow();
        (draft.revision.count > self.kept.get() && !self.is_closed.get()).then(|| draft.clone())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftOutcome {
    Saved,
    /// Another tab has written in the draft, so the text now has an id of its own.
    Moved,
    /// It lasts only as long as the page.
    NotSaved,
    /// An earlier call is still writing, and will take this change along.
    Queued,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedDraft {
    pub id: String,
    pub title: String,
    pub is_saved: bool,
}

pub struct Drafts {
    saved: Rc<Saved>,
    device: Rc<dyn Device>,
    episodes: Rc<Episodes>,
    /// Each with the stored revision that it started from.
    unsaved: RefCell<Vec<(Draft, Option<DraftRevision>)>>,
}

impl Drafts {
    /// The id of a new episode's draft. Any other draft of no episode starts with it too.
    pub const NEW: &str = "new";

    pub(super) fn new(saved: Rc<Saved>, device: Rc<dyn Device>, episodes: Rc<Episodes>) -> Self {
        Self { saved, device, episodes, unsaved: RefCell::default() }
    }

    pub async fn list(&self) -> Vec<ListedDraft> {
        let (unsaved, stored) = (self.unsaved(), self.saved.drafts().await);
        let stored = stored.iter().filter(|stored| unsaved.iter().all(|held| held.id != stored.id));
        let listed = |draft: &Draft, is_saved| ListedDraft { id: draft.id.clone(), title: title(draft), is_saved };
        unsaved.iter().map(|draft| listed(draft, false)).chain(stored.map(|draft| listed(draft, true))).collect()
    }

    /// An editor for the draft or else the episode of this id, and the episode that it is about.
    /// Unless it is resumed, it needs a text to `start_with`.
    pub async fn open(&self, id: &str) -> Option<(Editing, Option<Arc<OpenEpisode>>)> {
        let episode = self.episodes.open(id).await;
        let editing = self.edit(id, episode.as_deref()).await;
        let base = editing.draft.borrow().base.clone();
        match base {
            _ if episode.is_some() => Some((editing, episode)),
            Some(base) => Some((editing, self.episodes.open(&base.episode).await)),
            None if editing.is_resumed || id == Self::NEW => Some((editing, None)),
            None if id.starts_with(Self::NEW) => Some((self.edit(Self::NEW, None).await, None)),
            None => None,
        }
    }

    pub(super) async fn edit(&self, id: &str, episode: Option<&OpenEpisode>) -> Editing {
        let held = self.unsaved.borrow().iter().find(|(draft, _)| draft.id == id).cloned();
        let revision = DraftRevision { editor: self.device.new_id(), count: 0 };
        let (draft, from, is_resumed) = match (held, self.saved.draft(id).await) {
            (Some((draft, from)), _) => (draft, from, true),
            (None, Some(draft)) => (Draft { revision, ..draft.clone() }, Some(draft.revision), true),
            (None, None) => {
                // An episode of the site's can't change, so editing it makes a copy.
                let own = episode.filter(|episode| episode.place != Place::Site);
                let base = own.map(|own| Base { episode: own.id.clone(), revision: own.revision.clone() });
                let title = episode.map(|episode| episode.episode.title.clone()).unwrap_or_default();
                (Draft { id: id.into(), revision, title, text: Editable::default(), base }, None, false)
            }
        };
        let (is_writing, is_closed) = (false.into(), false.into());
        Editing { draft: draft.into(), from, kept: 0.into(), is_writing, is_closed, is_resumed }
    }

    /// What to ask the worker, for an episode's text.
    pub async fn text_for(&self, episode: &OpenEpisode) -> TextFor {
        let source = match episode.place {
            Place::Site => self.device.fetch(&release::source_path(&episode.id)).await.filter(|text| !text.is_empty()),
            Place::Storage | Place::Page => episode.source.clone(),
        };
        TextFor { episode: episode.episode.clone(), source, choices: episode.choices.clone() }
    }

    /// Makes a draft of a file that was refused, unless its mending has already begun. Returns the draft's id.
    pub async fn mend(&self, file: &str, text: String) -> String {
        let id = format!("{}-{}", Self::NEW, Fingerprint::EMPTY.with(&text));
        let editing = self.edit(&id, None).await;
        if !editing.is_resumed {
            let title = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
            editing.note_title(Some(title));
            editing.change(|draft| *draft = Editable { text, title: title.into(), ..Editable::default() });
        }
        self.keep(&editing).await;
        editing.id()
    }

    /// Saves the changes so far as the draft.
    pub async fn keep(&self, editing: &Editing) -> DraftOutcome {
        if editing.is_writing.replace(true) {
            return DraftOutcome::Queued;
        }
        let mut outcome = DraftOutcome::Saved;
        while let Some(mut draft) = editing.unkept() {
            let kept = self.put(&mut draft, editing.from.as_ref()).await;
            editing.draft.borrow_mut().id = draft.id;
            if kept != DraftOutcome::NotSaved {
                editing.kept.set(draft.revision.count);
            }
            if kept != DraftOutcome::Saved {
                outcome = kept;
            }
            if editing.draft.borrow().revision.count == draft.revision.count {
                break;
            }
        }
        editing.is_writing.set(false);
        if editing.is_closed.get() {
            self.discard(editing).await;
        }
        outcome
    }

    /// For a page that may be about to close: puts what isn't yet kept where the next visit finds it.
    pub fn park(&self, editing: &Editing) {
        editing.unkept().map(|draft| self.saved.park_draft(draft, editing.from.clone()));
    }

    /// Saves what was read from the editor's text. Call `finish` once it has its place.
    pub async fn save(&self, editing: &Editing, mut new: SavedEpisode) -> Saving {
        new.edited = true;
        let base = editing.draft.borrow().base.clone();
        let Some(Base { episode: id, revision }) = base else {
            return Saving::Done(Placed::from(&*self.episodes.insert(new).await));
        };
        new.file = self.episodes.entry(&id).await.map(|entry| entry.file).unwrap_or_default();
        self.episodes.revise(SavedEpisode { id, ..new }, &revision).await
    }

    /// The draft goes only once its episode is safe, and only if nothing was typed after the `saved` text.
    pub async fn finish(&self, editing: &Editing, saved: &Editable, placed: &Placed) {
        if placed.is_saved && editing.draft.borrow().text.text == saved.text {
            self.discard(editing).await;
        }
    }

    /// Forgets the draft, unless what it holds by now is another tab's. Returns whether its text has gone.
    pub async fn discard(&self, editing: &Editing) -> bool {
        editing.is_closed.set(true);
        let (id, editor) = {
            let draft = editing.draft.borrow();
            (draft.id.clone(), draft.revision.editor.clone())
        };
        let was_held = self.unsaved().iter().any(|held| held.revision.editor == editor);
        self.release(&editor, u32::MAX);
        self.saved.remove_draft(&id, &editor, editing.from.as_ref()).await.is_ok() || was_held
    }

    /// Saves a draft under its id, or under one of its own if that is another tab's. Failing both, it is held.
    pub(super) async fn put(&self, draft: &mut Draft, from: Option<&DraftRevision>) -> DraftOutcome {
        let mut outcome = DraftOutcome::Saved;
        let written = loop {
            match self.saved.save_draft(draft, from).await {
                Err(NotWritten::Stale) => draft.id = format!("{}-{}", Self::NEW, self.device.new_id()),
                written => break written,
            }
            outcome = DraftOutcome::Moved;
        };
        if written.is_ok() {
            self.release(&draft.revision.editor, draft.revision.count);
            return outcome;
        }
        self.hold(draft, from);
        DraftOutcome::NotSaved
    }

    pub(super) fn hold(&self, draft: &mut Draft, from: Option<&DraftRevision>) {
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain(|(held, _)| held.revision.editor != draft.revision.editor);
        if unsaved.iter().any(|(held, _)| held.id == draft.id) {
            draft.id = format!("{}-{}", Self::NEW, self.device.new_id());
        }
        unsaved.push((draft.clone(), from.cloned()));
        drop(unsaved);
        self.saved.announce(Event::Changed);
    }

    pub(super) async fn recover_parked(&self) {
        for (mut draft, from) in self.saved.parked_drafts() {
            let (DraftRevision { editor, count }, stored) = (draft.revision.clone(), self.saved.drafts().await);
            let own = stored.iter().find(|stored| stored.revision.editor == editor);
            let is_safe = own.is_some_and(|own| own.revision.count >= count)
                || stored.iter().any(|other| (&other.text, &other.base) == (&draft.text, &draft.base));
            // Its page may only be hidden, and under one name the two could write over each other.
            draft.revision = DraftRevision { editor: self.device.new_id(), count: 1 };
            draft.id = own.map_or(draft.id, |own| own.id.clone());
            let from = own.map(|own| &own.revision).or(from.as_ref());
            if is_safe || self.put(&mut draft, from).await != DraftOutcome::NotSaved {
                self.saved.unpark_draft(&editor, count);
            }
        }
    }

    pub(super) fn has_unsaved(&self) -> bool {
        !self.unsaved.borrow().is_empty()
    }

    pub(super) fn unsaved(&self) -> Vec<Draft> {
        self.unsaved.borrow().iter().map(|(draft, _)| draft.clone()).collect()
    }

    /// Lets go of the stand-ins for an editor's draft, as far as its change `up_to`.
    fn release(&self, editor: &str, up_to: u32) {
        self.unsaved.borrow_mut().retain(|(held, _)| held.revision.editor != editor);
        self.saved.unpark_draft(editor, up_to);
    }
}

/// Its title, or else the start of its first line of words.
fn title(draft: &Draft) -> String {
    let first_line = || draft.text.text.lines().find(|line| line.contains(char::is_alphabetic));
    let own = Some(&*draft.title).filter(|title| !title.is_empty());
    own.or_else(first_line).unwrap_or_default().trim().chars().take(60).collect()
}
