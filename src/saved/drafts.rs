//! What is being typed in the editor, kept after every change so that a reload or a closed tab loses nothing.

use serde::{Deserialize, Serialize};

use super::{Batch, Event, Full, NotWritten, Record, Revision, Saved};
use crate::episode::Editable;

/// The episode that a draft began as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Base {
    pub episode: String,
    pub revision: Revision,
}

/// Which editor wrote a draft, and how many it had written before.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DraftRevision {
    pub editor: String,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// Its episode's id, or one that no episode has.
    pub id: String,
    pub revision: DraftRevision,
    /// To list it by. It is empty while the text has none.
    pub title: String,
    pub text: Editable,
    pub base: Option<Base>,
}

impl Record for Draft {
    const KIND: &'static str = "draft";
}

/// A draft that a closing page had no time to put in the database, and the revision that its editor had found there.
#[derive(Serialize, Deserialize)]
struct Parked(Draft, Option<DraftRevision>);

impl Record for Parked {
    const KIND: &'static str = "parked";
}

/// Whether an editor may write over a draft: it is the one that it started `from`, or one of its own.
fn is_known(stored: &DraftRevision, editor: &str, from: Option<&DraftRevision>) -> bool {
    stored.editor == editor || Some(stored) == from
}

impl Saved {
    pub async fn draft(&self, id: &str) -> Option<Draft> {
        self.load(id).await
    }

    pub async fn drafts(&self) -> Vec<Draft> {
        self.load_all().await
    }

    pub async fn save_draft(&self, draft: &Draft, from: Option<&DraftRevision>) -> Result<(), NotWritten> {
        let is_fresh = |stored: Option<&Draft>| {
            stored.is_none_or(|stored| is_known(&stored.revision, &draft.revision.editor, from))
        };
        let written = self.commit_if(&draft.id, &is_fresh, Batch::default().put(&draft.id, draft)).await;
        written.inspect(|()| self.announce(Event::WorthKeeping))
    }

    pub async fn remove_draft(&self, id: &str, editor: &str, from: Option<&DraftRevision>) -> Result<(), NotWritten> {
        let is_fresh = |stored: Option<&Draft>| stored.is_none_or(|stored| is_known(&stored.revision, editor, from));
        self.commit_if(id, &is_fresh, Batch::default().remove::<Draft>(id)).await
    }

    /// Unlike the database, this is done by the time that it returns.
    pub fn park_draft(&self, draft: Draft, from: Option<DraftRevision>) -> Result<(), Full> {
        self.local.write(&draft.revision.editor.clone(), &Parked(draft, from))
    }

    pub fn has_parked_drafts(&self) -> bool {
        !self.local.ids(Parked::KIND).is_empty()
    }

    pub fn parked_drafts(&self) -> Vec<(Draft, Option<DraftRevision>)> {
        let parked = self.local.ids(Parked::KIND).into_iter().filter_map(|id| self.read_from(&self.local, &id));
        parked.map(|Parked(draft, from)| (draft, from)).collect()
    }

    /// One that was parked after the editor's change `up_to` stays.
    pub fn unpark_draft(&self, editor: &str, up_to: u32) {
        if self.read_from(&self.local, editor).is_some_and(|Parked(draft, _)| draft.revision.count <= up_to) {
            self.local.remove::<Parked>(editor);
        }
    }
}
