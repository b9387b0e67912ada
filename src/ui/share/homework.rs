//! "As homework": its terms, and the homework that the link and the game then hold in place of the episode.

use std::sync::Arc;

use leptos::prelude::*;

use crate::app::{Episodes, OpenEpisode, Place};
use crate::browser::clock;
use crate::game::exam::Terms;
use crate::homework::{Homework, described_answers};
use crate::ui::context::{Navigator, Shared};
use crate::ui::widgets::{Checkbox, TermsFields, afresh, paragraph};
use crate::ui::{route::Route, tasks::spawn};
use crate::words::t;

/// Follows the episode's id in the address, so that a reload or another language never brings the answers back unasked.
pub const IN_ADDRESS: &str = "/homework";
/// Of the questions that a warning is about.
const MOST_NAMED: usize = 10;

/// What the link and the game hold.
#[derive(Clone)]
pub enum Sharing {
    Episode,
    /// A homework is on its way. Nothing is offered meanwhile, least of all the answers.
    Setting,
    Homework(Arc<Homework>),
}

/// The homework whose terms show.
#[derive(Clone, PartialEq)]
struct Wanted {
    id: String,
    terms: Terms,
    /// When it was set, if that was on an earlier visit. Pupils may have it, so new terms make a new homework.
    since: Option<u64>,
}

#[component]
pub fn AsHomework(open: Arc<OpenEpisode>, sharing: RwSignal<Sharing>, is_homework: bool) -> impl IntoView {
    let (bank, is_public) = (open.episode.count(), open.place == Place::Site);
    let told: Vec<usize> = described_answers(&open.episode).into_iter().take(MOST_NAMED).map(|it| it + 1).collect();
    let setter = Setter {
        open: StoredValue::new(open),
        episodes: Shared::get(),
        sharing,
        is_on: RwSignal::new(false),
        wanted: RwSignal::new(None),
        is_saved: RwSignal::new(true),
        is_busy: StoredValue::new(false),
    };
    let Setter { is_on, wanted, is_saved, .. } = setter;
    let navigator = Navigator::get();
    let switch = move |is_on| {
        navigator.rename(Route::Share(setter.open.read_value().id.clone() + if is_on { IN_ADDRESS } else { "" }));
        setter.switch(is_on);
    };
    if is_homework {
        setter.switch(true);
    }
    let is_ready = Memo::new(move |_| is_on.get() && wanted.read().is_some());
    let form = afresh(move || {
        let Some(Wanted { terms, .. }) = is_ready.get().then(|| wanted.get_untracked()).flatten() else {
            return ().into_any();
        };
        let renew = move |_| wanted.get_untracked().into_iter().for_each(|own| setter.want(setter.fresh(own.terms)));
        let earlier = move || wanted.get()?.since.map(|since| t!("homework-same", time = clock::describe(since)));
        view! {
            <TermsFields terms bank on_change=Callback::new(move |terms| setter.change(terms)) />
            {move || earlier().map(|words| paragraph("hint", words))}
            {move || (!is_saved.get()).then(|| paragraph("note", t!("homework-not-saved")))}
            {(!told.is_empty()).then(|| paragraph("note", t!("homework-described", count = told.len(), numbers = told.clone())))}
            {is_public.then(|| paragraph("note", t!("homework-public")))}
            <div class="row">
                <a class="button small" href=move || wanted.get().map(|own| Route::Class(own.id).href())>{t!("class-results")}</a>
                <button type="button" class="small" on:click=renew>{t!("new-homework")}</button>
            </div>
        }
        .into_any()
    });
    view! {
        <section class="panel as-homework">
            <Checkbox label=t!("as-homework") checked=is_homework on_change=Box::new(switch) />
            <p class="hint">{t!("as-homework-about")}</p>
            {form}
        </section>
    }
}

#[derive(Clone, Copy)]
struct Setter {
    open: StoredValue<Arc<OpenEpisode>>,
    episodes: Shared<Episodes>,
    sharing: RwSignal<Sharing>,
    is_on: RwSignal<bool>,
    wanted: RwSignal<Option<Wanted>>,
    is_saved: RwSignal<bool>,
    /// One is saved at a time, so that the last terms typed are the last saved.
    is_busy: StoredValue<bool>,
}

impl Setter {
    fn switch(self, is_on: bool) {
        self.is_on.set(is_on);
        if is_on { self.set() } else { self.sharing.set(Sharing::Episode) }
    }

    fn fresh(self, terms: Terms) -> Wanted {
        Wanted { id: self.episodes.rc().teacher().new_id(), terms, since: None }
    }

    fn change(self, terms: Terms) {
        match self.wanted.get_untracked() {
            Some(own) if own.terms == terms => {}
            Some(own) if own.since.is_none() => self.want(Wanted { terms, ..own }),
            _ => self.want(self.fresh(terms)),
        }
    }

    fn want(self, wanted: Wanted) {
        self.wanted.set(Some(wanted));
        self.set();
    }

    fn set(self) {
        self.sharing.set(Sharing::Setting);
        if !std::mem::replace(&mut *self.is_busy.write_value(), true) {
            spawn(async move {
                self.save().await;
            });
        }
    }

    /// It stops short if the screen has gone.
    async fn save(self) -> Option<()> {
        let (teacher, open) = (self.episodes.rc().teacher(), self.open.try_get_value()?);
        if self.wanted.try_get_untracked()?.is_none() {
            let earlier = teacher.current(&open).await;
            let earlier = earlier.map(|it| Wanted {
                id: it.about.id,
                terms: it.terms.unwrap_or_default(),
                since: Some(it.since),
            });
            self.wanted.try_set(Some(earlier.unwrap_or_else(|| self.fresh(Terms::default()))));
        }
        loop {
            let wanted = self.wanted.try_get_untracked()??;
            let (homework, is_saved) = teacher.set(&open, wanted.id.clone(), wanted.terms).await;
            if self.wanted.try_get_untracked()? == Some(wanted) {
                self.is_busy.set_value(false);
                self.is_saved.set(is_saved);
                return self.is_on.get_untracked().then(|| self.sharing.set(Sharing::Homework(homework.into())));
            }
        }
    }
}
