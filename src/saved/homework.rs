//! Homework, on both sides: a teacher's classes with their keys, and what a pupil was set and has done.
//! As with scores, each change starts from what is stored, and what doesn't fit is held for as long as the page lives.

use serde::{Deserialize, Serialize};

use super::{Batch, Event, Full, Item, Mergeable, NotWritten, Record, Saved};
use crate::episode::Episode;
use crate::homework::{Class, Homework, Work};

/// A homework's episode as it was set, under the homework's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Key(pub Episode);

impl Record for Key {
    const KIND: &'static str = "key";
}

impl Record for Class {
    const KIND: &'static str = "class";
}

impl Record for Homework {
    const KIND: &'static str = "homework";
}

impl Record for Work {
    const KIND: &'static str = "work";
}

impl Mergeable for Work {
    fn merge(&mut self, other: Self) {
        Work::merge(self, other);
    }
}

impl Saved {
    pub async fn class(&self, id: &str) -> Option<Class> {
        self.with_held(id, self.load(id).await)
    }

    /// The newest first, each with whether all of it is saved.
    pub async fn classes(&self) -> Vec<(Class, bool)> {
        let (mut stored, held) = (self.load_all::<Class>().await, self.overflow.ids(Class::KIND));
        stored.retain(|class| !held.contains(&class.about.id));
        let mut classes: Vec<_> = stored.into_iter().map(|class| (class, true)).collect();
        for id in held {
            classes.extend(self.class(&id).await.map(|class| (class, false)));
        }
        classes.sort_by_key(|(class, _)| std::cmp::Reverse(class.since));
        classes
    }

    pub fn is_class_saved(&self, id: &str) -> bool {
        self.overflow.text::<Class>(id).is_none() && self.overflow.text::<Key>(id).is_none()
    }

    /// Results often open in many tabs at once, so `change` runs again whenever another got in first.
    /// Where it gives `None`, nothing is written.
    pub async fn change_class(
        &self,
        id: &str,
        change: &mut dyn FnMut(Option<Class>) -> Option<Class>,
    ) -> Result<(), Full> {
        loop {
            let stored = self.try_load::<Class>(id).await.ok().flatten();
            let Some(changed) = change(self.with_held(id, stored.clone())) else { return Ok(()) };
            let (failed_reads, batch) = (self.failed_reads(), Batch::default().put(id, &changed));
            match self.commit_if(id, &|now: Option<&Class>| now == stored.as_ref(), batch).await {
                Err(NotWritten::Stale) if self.failed_reads() == failed_reads => continue,
                written => return self.hold_unless(written, id, &changed),
            }
        }
    }

    pub async fn key(&self, id: &str) -> Option<Episode> {
        self.held_or_stored::<Key>(id).await.map(|key| key.0)
    }

    pub async fn save_key(&self, id: &str, episode: &Episode) -> Result<(), Full> {
        self.save_or_hold(id, &Key(episode.clone())).await
    }

    /// Nothing goes if it is no longer `as_seen`.
    pub async fn remove_class(&self, as_seen: &Class) -> Result<(), NotWritten> {
        let id = &as_seen.about.id;
        let is_as_seen = |now: Option<&Class>| self.with_held(id, now.cloned()).as_ref() == Some(as_seen);
        self.commit_if(id, &is_as_seen, Batch::default().remove::<Class>(id).remove::<Key>(id)).await?;
        self.overflow.remove::<Class>(id);
        self.overflow.remove::<Key>(id);
        Ok(())
    }

    pub async fn homework(&self, id: &str) -> Option<Homework> {
        self.held_or_stored(id).await
    }

    pub async fn save_homework(&self, homework: &Homework) -> Result<(), Full> {
        let saved = self.save_or_hold(&homework.id, homework).await;
        self.change_work(&homework.id, &mut |work| work.title.clone_from(&homework.title)).and(saved)
    }

    pub async fn remove_homework(&self, id: &str) -> Result<(), NotWritten> {
        self.commit(&Batch::default().remove::<Homework>(id)).await?;
        self.overflow.remove::<Homework>(id);
        [&self.local, &self.overflow].into_iter().for_each(|records| records.remove::<Work>(id));
        self.announce(Event::Changed);
        Ok(())
    }

    /// Those of each homework that the pupil has opened.
    pub fn work_ids(&self) -> Vec<String> {
        self.merged_ids(Work::KIND)
    }

    pub fn work(&self, id: &str) -> Work {
        self.merged(id)
    }

    pub fn change_work(&self, id: &str, change: &mut dyn FnMut(&mut Work)) -> Result<(), Full> {
        self.change(id, change)
    }

    pub async fn homework_items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        for (class, _) in self.classes().await {
            let key = self.key(&class.about.id).await;
            items.push(Item::Class(class, key));
        }
        for id in self.work_ids() {
            items.push(Item::Work(id.clone(), self.work(&id), self.homework(&id).await));
        }
        items
    }

    /// Joins it with what is here, and replaces nothing.
    pub async fn merge_class(&self, theirs: &Class, key: Option<&Episode>) -> Result<(), Full> {
        let id = &theirs.about.id;
        let has_key = match key {
            Some(key) if self.key(id).await.is_none() => self.save_key(id, key).await,
            _ => Ok(()),
        };
        let mut merge = |own: Option<Class>| {
            let mut class = own.unwrap_or_else(|| theirs.clone());
            class.merge(theirs.clone());
            Some(class)
        };
        self.change_class(id, &mut merge).await.and(has_key)
    }

    pub async fn merge_work(&self, id: &str, theirs: &Work, homework: Option<&Homework>) -> Result<(), Full> {
        let has_questions = match homework {
            Some(homework) if self.homework(id).await.is_none() => self.save_or_hold(id, homework).await,
            _ => Ok(()),
        };
        self.change_work(id, &mut |own| own.merge(theirs.clone())).and(has_questions)
    }

    fn with_held(&self, id: &str, stored: Option<Class>) -> Option<Class> {
        let Some(mut held) = self.read_from::<Class>(&self.overflow, id) else { return stored };
        stored.into_iter().for_each(|stored| held.merge(stored));
        Some(held)
    }

    async fn held_or_stored<R: Record>(&self, id: &str) -> Option<R> {
        match self.read_from(&self.overflow, id) {
            None => self.load(id).await,
            held => held,
        }
    }

    /// One that can't be read is left as it is.
    async fn save_or_hold<R: Record>(&self, id: &str, record: &R) -> Result<(), Full> {
        let written = self.commit_if(id, &|_: Option<&R>| true, Batch::default().put(id, record)).await;
        self.hold_unless(written, id, record)
    }

    fn hold_unless<R: Record>(&self, written: Result<(), NotWritten>, id: &str, record: &R) -> Result<(), Full> {
        if written.is_ok() {
            self.overflow.remove::<R>(id);
            self.announce(Event::WorthKeeping);
            return Ok(());
        }
        self.overflow.write(id, record)?;
        self.announce(Event::Changed);
        Err(Full)
    }
}
