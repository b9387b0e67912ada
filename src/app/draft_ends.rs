//! The two ends of a draft: what an editor starts from, and what it becomes when it is saved.

use std::sync::Arc;

use super::{Drafts, Editing, OpenEpisode, Place, Placed, Refusal, Saving, stand_ins};
use crate::episode::{Deck, Editable, Fingerprint, Group, Missing, Problem, Report, Staging};
use crate::release;
use crate::saved::{Base, Clips, Draft, DraftRevision, SavedEpisode};
use crate::words::t;
use crate::worker::{CardsOf, ReadEdited};

impl Drafts {
    /// An editor for the draft or else the episode of this id, and the episode that it is about.
    pub async fn open(&self, id: &str) -> Option<(Editing, Option<Arc<OpenEpisode>>)> {
        let episode = self.episodes.open(id).await;
        let editing = self.edit(id, episode.as_deref()).await;
        let base = editing.draft.borrow().base.clone();
        match base {
            _ if episode.is_some() => Some((editing, episode)),
            Some(base) => Some((editing, self.episodes.open(&base.episode).await)),
            None if editing.is_resumed() || id == Self::NEW => Some((editing, None)),
            None if id.starts_with(Self::NEW) => Some((self.edit(Self::NEW, None).await, None)),
            None => None,
        }
    }

    pub(super) async fn edit(&self, id: &str, episode: Option<&OpenEpisode>) -> Editing {
        let held = self.unsaved.borrow().iter().find(|(draft, _)| draft.id == id).cloned();
        let revision = DraftRevision { editor: self.device.new_id(), count: 0 };
        match (held, self.saved.draft(id).await) {
            (Some((draft, from)), _) => Editing::new(draft, from, true),
            (None, Some(mut draft)) => {
                let from = std::mem::replace(&mut draft.revision, revision);
                Editing::new(draft, Some(from), true)
            }
            (None, None) => Editing::new(first_draft(id, revision, episode), None, false),
        }
    }

    /// What to ask the worker, for `Editing::start_from`, if the episode was read from a text.
    pub async fn source_request(&self, open: &OpenEpisode) -> Option<CardsOf> {
        let text = match open.place {
            Place::Site => self.device.fetch(&release::source_path(&open.id)).await.filter(|text| !text.is_empty()),
            Place::Storage | Place::Page => open.source.clone(),
        };
        let text =
            Editable { text: text?, choices: open.choices.clone(), title: open.episode.title.clone(), shuffle: false };
        Some(CardsOf { text, media: stand_ins::of(&open.media()) })
    }

    /// Makes a draft of a file that was refused, unless its mending has already begun. Returns the draft's id.
    pub async fn mend(&self, Refusal { title, text, leftovers, missing, .. }: Refusal) -> String {
        let mut hash = Fingerprint::EMPTY.with(text.as_deref().unwrap_or_default());
        let deck = text.is_none().then(|| Deck::new(title.clone(), Staging::default(), &[], &leftovers, &missing));
        deck.iter().for_each(|deck| drop(serde_json::to_writer(&mut hash, deck)));
        let editing = self.edit(&format!("{}-{hash}", Self::NEW), None).await;
        let is_resumed = editing.is_resumed();
        let mut draft = editing.draft.into_inner();
        if !is_resumed {
            draft.text =
                text.map(|text| Editable { text, title: title.clone(), ..Editable::default() }).unwrap_or_default();
            (draft.title, draft.deck, draft.clips) = (title, deck, Clips::new(leftovers.media));
            self.put(&mut draft, None).await;
        }
        draft.id
    }

    /// What to ask the worker in order to save, where the text is the truth.
    pub fn read_request(&self, editing: &Editing) -> Option<ReadEdited> {
        let text = editing.own_text()?;
        Some(ReadEdited { text: Editable { title: titled(&text.title), ..text }, media: editing.media().clone() })
    }

    /// The episode that the cards make, with those that are unfinished beside it. `None` if none is finished.
    pub fn episode_of_cards(&self, editing: &Editing) -> Option<SavedEpisode> {
        let (deck, media) = (editing.deck()?, editing.media());
        let (episode, leftovers) = deck.split(&media);
        let mut new = SavedEpisode::new(episode?, self.device.now());
        new.episode.title = titled(&deck.title);
        let missing = deck.missing(&media);
        let warning = |Missing { name, .. }: &Missing| Problem::missing_clip(name);
        let problems = Group::gather(&missing.iter().map(warning).collect::<Vec<_>>());
        let report = Report { left_out: leftovers.cards.len(), problems, missing, ..Report::default() };
        Some(SavedEpisode { leftovers, report, ..new })
    }

    /// Call `finish` once it has its place.
    pub async fn save(&self, editing: &Editing, mut new: SavedEpisode) -> Saving {
        new.edited = true;
        let base = editing.draft.borrow().base.clone();
        let Some(Base { episode: id, revision }) = base else {
            return Saving::Done(Placed::from(&*self.episodes.insert(new).await));
        };
        new.file = self.episodes.entry(&id).await.map(|entry| entry.file).unwrap_or_default();
        self.episodes.revise(SavedEpisode { id, ..new }, &revision).await
    }

    /// The draft goes only once its episode is safe, and only if it has had no more `changes` than were saved.
    pub async fn finish(&self, editing: &Editing, changes: u32, placed: &Placed) {
        if placed.is_saved && editing.changes() == changes {
            self.discard(editing).await;
        }
    }
}

/// An episode's cards, or one blank card.
fn first_draft(id: &str, revision: DraftRevision, episode: Option<&OpenEpisode>) -> Draft {
    // An episode of the site's can't change, so editing it makes a copy.
    let own = episode.filter(|episode| episode.place != Place::Site);
    let base = own.map(|own| Base { episode: own.id.clone(), revision: own.revision.clone() });
    let (mut deck, media) = episode.map(|open| (open.deck(), open.media())).unwrap_or_default();
    if deck.cards.is_empty() {
        deck.add(0);
    }
    let draft = Draft::of_text(id.into(), revision, Editable::default(), base);
    Draft { title: deck.title.clone(), deck: Some(deck), clips: Clips::new(media), ..draft }
}

fn titled(title: &str) -> String {
    if title.trim().is_empty() { t!("my-episode") } else { title.into() }
}
