//! A teacher's side of homework: setting it, taking in its results, and marking them.

use std::{collections::BTreeMap, rc::Rc, sync::Arc};

use super::{Episodes, OpenEpisode, Undo};
use crate::episode::Episode;
use crate::game::exam::Terms;
use crate::homework::{About, Class, HandIn, Homework, Marking, ResultLink, Sealed};
use crate::saved::{Item, Saved};

pub struct Teacher {
    pub(super) saved: Rc<Saved>,
    pub(super) episodes: Rc<Episodes>,
}

/// What came of some result links.
#[derive(Debug, Default, PartialEq)]
pub struct Collected {
    /// The ids of the homeworks that they belong to.
    pub classes: Vec<String>,
    pub new: usize,
    pub repeated: usize,
    /// They name a homework that is here, but other questions than it has.
    pub foreign: usize,
}

/// A class, as its screen shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenClass {
    pub class: Class,
    pub is_saved: bool,
    /// `None` while the results wait for their episode.
    pub marked: Option<MarkedClass>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MarkedClass {
    pub marking: Marking,
    pub as_set: Episode,
    /// `None` if it has been deleted since.
    pub today: Option<Arc<OpenEpisode>>,
}

impl Teacher {
    /// The newest first, each with whether it is saved.
    pub async fn list(&self) -> Vec<(Class, bool)> {
        self.saved.classes().await
    }

    /// The episode's latest homework, if that still asks what the episode does.
    pub async fn current(&self, open: &OpenEpisode) -> Option<Class> {
        let mut classes = self.list().await.into_iter().map(|(class, _)| class);
        let latest = classes.find(|class| class.episode.as_ref() == Some(&open.id) && class.terms.is_some())?;
        (latest.about.fingerprint == Sealed::new(&open.episode).fingerprint()).then_some(latest)
    }

    /// Those that were set from it, and those that have been waiting for it.
    pub async fn classes_of(&self, open: &OpenEpisode) -> Vec<Class> {
        let is_own =
            |class: &Class| class.episode.as_ref().map_or_else(|| asks_as(class, &open.episode), |id| *id == open.id);
        self.list().await.into_iter().map(|(class, _)| class).filter(is_own).collect()
    }

    pub fn new_id(&self) -> String {
        self.episodes.device.new_id()
    }

    /// Sets a homework, or changes its terms. Also gives whether it is saved.
    pub async fn set(&self, open: &OpenEpisode, id: String, terms: Terms) -> (Homework, bool) {
        let device = &self.episodes.device;
        let homework = Homework::new(id, &open.episode, terms);
        let (id, title, bank) = (homework.id.clone(), homework.title.clone(), homework.questions.len());
        let about = About { id: id.clone(), title, fingerprint: homework.fingerprint, bank };
        let mut set = |class: Option<Class>| {
            let mut class = class.unwrap_or_else(|| Class::new(about.clone(), device.now()));
            (class.about, class.episode, class.terms) = (about.clone(), Some(open.id.clone()), Some(terms));
            Some(class)
        };
        self.saved.change_class(&id, &mut set).await.ok();
        self.key_up_to_date(&id, &open.episode).await;
        (homework, self.saved.is_class_saved(&id))
    }

    /// Results for a homework that isn't here are kept too.
    pub async fn collect(&self, links: Vec<ResultLink>) -> Collected {
        let (mut by_class, mut collected) = (BTreeMap::<String, Vec<ResultLink>>::new(), Collected::default());
        links.into_iter().for_each(|link| by_class.entry(link.about.id.clone()).or_default().push(link));
        for (id, links) in by_class {
            let (mut fitting, mut new) = (0, 0);
            let mut add = |class: Option<Class>| {
                let mut class =
                    class.or_else(|| Some(Class::new(links.first()?.about.clone(), self.episodes.device.now())))?;
                let asked = (class.about.fingerprint, class.about.bank);
                let own = || links.iter().filter(|link| (link.about.fingerprint, link.about.bank) == asked);
                (fitting, new) = (own().count(), class.add(own().map(|link| link.hand_in.clone())));
                (new > 0).then_some(class)
            };
            self.saved.change_class(&id, &mut add).await.ok();
            collected.new += new;
            collected.repeated += fitting.saturating_sub(new);
            collected.foreign += links.len() - fitting;
            collected.classes.extend((fitting > 0).then_some(id));
        }
        collected
    }

    pub async fn open(&self, id: &str) -> Option<OpenClass> {
        let today = self.episode_of(&self.saved.class(id).await?).await;
        let as_set = match &today {
            Some(open) => self.key_up_to_date(id, &open.episode).await,
            None => self.saved.key(id).await,
        };
        let class = self.saved.class(id).await?;
        let marked = as_set.map(|as_set| {
            let marking = Marking::new(&class, &as_set, today.as_ref().map(|open| &open.episode));
            MarkedClass { marking, as_set, today }
        });
        Some(OpenClass { class, is_saved: self.saved.is_class_saved(id), marked })
    }

    /// Marks one answer for everyone who gave it, or with `None` leaves it to the key again.
    pub async fn rule(&self, id: &str, question: usize, answer: &str, is_right: Option<bool>) {
        self.change(id, &|class| class.rule(question, answer, is_right)).await;
    }

    /// `None` if storage wouldn't let it go.
    pub async fn delete_result(&self, class: &Class, result: &HandIn) -> Option<Undo> {
        self.change(&class.about.id, &|class| class.remove(result)).await;
        self.saved.class(&class.about.id).await.filter(|now| !now.results().contains(result))?;
        let mut removed = Class::new(class.about.clone(), class.since);
        removed.add([result.clone()]);
        Some(Undo::Removal(vec![Item::Class(removed, None)]))
    }

    /// Nothing goes if a result has come since it was listed.
    pub async fn delete(&self, listed: &Class) -> Option<Undo> {
        let key = self.saved.key(&listed.about.id).await;
        self.saved.remove_class(listed).await.ok()?;
        Some(Undo::Removal(vec![Item::Class(listed.clone(), key)]))
    }

    /// Saves the episode as a homework's key if that has none, and otherwise the answers that have been corrected.
    async fn key_up_to_date(&self, id: &str, today: &Episode) -> Option<Episode> {
        let key = match self.saved.key(id).await {
            None => asks_as(&self.saved.class(id).await?, today).then(|| today.clone())?,
            Some(key) => {
                let Some((corrected, positions)) = Marking::corrected(&key, today) else { return Some(key) };
                self.change(id, &|class| class.corrected.extend(&positions)).await;
                corrected
            }
        };
        self.saved.save_key(id, &key).await.ok();
        Some(key)
    }

    /// One that has been waiting takes an episode that asks just the same, and then keeps to that.
    async fn episode_of(&self, class: &Class) -> Option<Arc<OpenEpisode>> {
        if let Some(id) = &class.episode {
            return self.episodes.open(id).await;
        }
        let own = self.episodes.list().await.into_iter().map(|listed| (listed.entry.id, listed.entry.questions));
        let bundled = self.episodes.bundled().iter().map(|bundled| (bundled.id.clone(), bundled.questions));
        for (id, _) in own.chain(bundled).filter(|(_, questions)| *questions == class.about.bank) {
            if let Some(open) = self.episodes.open(&id).await.filter(|open| asks_as(class, &open.episode)) {
                self.change(&class.about.id, &|class| class.episode = Some(id.clone())).await;
                return Some(open);
            }
        }
        None
    }

    async fn change(&self, id: &str, change: &dyn Fn(&mut Class)) {
        let mut change = |class: Option<Class>| {
            let mut class = class?;
            change(&mut class);
            Some(class)
        };
        // With no room the page still holds it, and the class's screen says so.
        self.saved.change_class(id, &mut change).await.ok();
    }
}

fn asks_as(class: &Class, episode: &Episode) -> bool {
    episode.count() == class.about.bank && Sealed::new(episode).fingerprint() == class.about.fingerprint
}
