//! Keeping drafts. One is kept from its first change until it is saved as an episode or discarded.
//! An editor never writes over what another tab has typed: its own work moves to a draft of its own.

use std::{cell::RefCell, rc::Rc};

use super::{Device, Editing, Episodes};
use crate::episode::Media;
use crate::saved::{Draft, DraftRevision, Event, NotWritten, Saved};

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
    pub(super) saved: Rc<Saved>,
    pub(super) device: Rc<dyn Device>,
    pub(super) episodes: Rc<Episodes>,
    /// Each with the stored revision that it started from.
    pub(super) unsaved: RefCell<Vec<(Draft, Option<DraftRevision>)>>,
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
                || stored.iter().any(|other| other.says_the_same(&draft));
            if !is_safe && draft.clips.lacks_data() {
                let found = self.media_around(own.map_or(&draft.id, |own| &own.id), &draft).await;
                draft.clips = draft.clips.found_in(&found.iter().collect::<Vec<_>>());
            }
            // Its page may only be hidden, and under one name the two could write over each other.
            draft.revision = DraftRevision { editor: self.device.new_id(), count: 1 };
            draft.id = own.map_or(draft.id, |own| own.id.clone());
            let from = own.map(|own| &own.revision).or(from.as_ref());
            if is_safe || self.put(&mut draft, from).await != DraftOutcome::NotSaved {
                self.saved.unpark_draft(&editor, count);
            }
        }
    }

    /// Where the pictures of a parked draft may be: in the stored draft of this id, or in its episode.
    async fn media_around(&self, id: &str, parked: &Draft) -> Vec<Media> {
        let stored = self.saved.draft(id).await.map(|stored| stored.clips.media().clone());
        let episode = self.episodes.open(parked.base.as_ref().map_or(&parked.id, |base| &base.episode)).await;
        stored.into_iter().chain(episode.map(|open| open.media())).collect()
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

/// Its title, or else the start of its first words.
fn title(draft: &Draft) -> String {
    let prompts = draft.deck.iter().flat_map(|deck| &deck.cards).flat_map(|card| card.prompt.lines());
    let first_line = || prompts.chain(draft.text.text.lines()).find(|line| line.contains(char::is_alphabetic));
    let own = Some(&*draft.title).filter(|title| !title.is_empty());
    own.or_else(first_line).unwrap_or_default().trim().chars().take(60).collect()
}
