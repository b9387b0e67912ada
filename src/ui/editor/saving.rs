//! The two ends of editing: saving the text as an episode, and discarding it.

use leptos::prelude::*;

use super::writing::Writing;
use crate::app::{Drafts, Episodes, Library, NextStep, Refusal};
use crate::ui::context::{Alert, Dialogs, Messages, Navigator, Shared};
use crate::ui::files::{ask_about_answers, settle};
use crate::ui::{library::offer_undo, route::Route};
use crate::words::t;
use crate::worker::ReadEdited;

#[derive(Clone, Copy)]
pub struct Saver {
    writing: Writing,
    is_saving: StoredValue<bool>,
    episodes: Shared<Episodes>,
    drafts: Shared<Drafts>,
    library: Shared<Library>,
    dialogs: Dialogs,
    messages: Messages,
    navigator: Navigator,
}

impl Saver {
    pub fn get(writing: Writing) -> Self {
        Self {
            writing,
            is_saving: StoredValue::new(false),
            episodes: Shared::get(),
            drafts: Shared::get(),
            library: Shared::get(),
            dialogs: Dialogs::get(),
            messages: Messages::get(),
            navigator: Navigator::get(),
        }
    }

    pub async fn save(self) {
        if self.is_saving.try_update_value(|is_saving| std::mem::replace(is_saving, true)) == Some(false) {
            self.save_once().await;
            self.is_saving.try_set_value(false);
        }
    }

    async fn save_once(self) -> Option<()> {
        let Self { writing, messages, navigator, .. } = self;
        let (editing, text, visit) = (writing.editing()?, writing.text()?, navigator.visits());
        let (episodes, drafts) = (self.episodes.rc(), self.drafts.rc());
        let read = writing.ask(ReadEdited { text: text.clone() }).await?;
        let new = match episodes.after_reading("", &text.choices, read).await {
            NextStep::Episode(new) => *new,
            NextStep::ReadAgain(choices) => {
                editing.change(|text| text.choices = choices);
                return Box::pin(self.save_once()).await;
            }
            NextStep::AskAboutAnswers(doubt, refusal) => {
                let Some(answers) = ask_about_answers(doubt, self.dialogs).await else {
                    return self.refuse(refusal);
                };
                editing.change(|text| text.choices.answers = Some(answers));
                return Box::pin(self.save_once()).await;
            }
            NextStep::Refused(refusal) => return self.refuse(refusal),
        };
        let title = new.episode.title.clone();
        let placed = settle(drafts.save(&editing, new).await, &episodes, self.dialogs).await?;
        drafts.finish(&editing, &text, &placed).await;
        if navigator.visits() == visit {
            navigator.redirect(Route::Episode(placed.id));
        }
        placed.undo.map(|undo| offer_undo(t!("replaced", title = title), undo, self.library, messages))
    }

    fn refuse(self, Refusal { problems, .. }: Refusal) -> Option<()> {
        self.messages.clear();
        self.messages.alert(Alert::with_problems(t!("nothing-to-save"), problems));
        None
    }

    /// The editor then starts again from `start`, which is an episode's id or that of a new one.
    pub async fn discard(self, start: String) {
        let choices = vec![(t!("keep-it"), false), (t!("discard"), true)];
        let is_sure = self.dialogs.choose(t!("discard-title"), t!("discard-detail"), choices).await == Some(true);
        if let Some(editing) = self.writing.editing().filter(|_| is_sure) {
            self.drafts.rc().discard(&editing).await;
            self.navigator.redirect(Route::Edit(start));
        }
    }
}
