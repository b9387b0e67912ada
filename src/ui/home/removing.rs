//! Deleting and discarding, each with an offer to undo it.

use crate::app::{Games, Library, ListedDraft, ListedGame};
use crate::browser::parts::in_part;
use crate::saved::Entry;
use crate::ui::context::{Messages, Shared};
use crate::ui::{library::offer_undo, widgets::focus_soon};
use crate::words::t;

#[derive(Clone, Copy)]
pub struct Remover {
    library: Shared<Library>,
    games: Shared<Games>,
    messages: Messages,
}

#[derive(Clone)]
enum Target {
    Episode(Entry),
    Game(ListedGame),
    Draft(ListedDraft),
}

impl Remover {
    pub fn get() -> Self {
        Self { library: Shared::get(), games: Shared::get(), messages: Messages::get() }
    }

    pub fn delete(self, entry: Entry) {
        self.remove(Target::Episode(entry));
    }

    pub fn discard_game(self, game: ListedGame) {
        self.remove(Target::Game(game));
    }

    pub fn discard_draft(self, draft: ListedDraft) {
        self.remove(Target::Draft(draft));
    }

    fn remove(self, target: Target) {
        self.messages.attempt(move || remove(self, target.clone()));
    }
}

in_part! { library, async fn remove(remover: Remover, target: Target) {
    let Remover { library, games, messages } = remover;
    let (words, undo) = match target {
        Target::Episode(entry) => (t!("deleted", title = &entry.title), library.rc().delete(&entry).await),
        Target::Game(game) => (t!("discarded-game", title = game.title), games.rc().discard(&game.episode).await),
        Target::Draft(draft) => (t!("discarded-draft", title = draft.title), library.rc().discard_draft(&draft.id).await),
    };
    match undo {
        Some(undo) => {
            offer_undo(words, undo, library, messages);
            focus_soon(".offer button");
        }
        None => messages.alert(t!("not-removed").into()),
    }
} }
