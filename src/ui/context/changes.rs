//! Word that something saved has changed, in this tab or another.

use leptos::prelude::*;

use crate::ui::tasks::{spawn, watch};

#[derive(Clone, Copy)]
pub struct Changes(Trigger);

impl Changes {
    pub fn new() -> Self {
        Self(Trigger::new())
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn notify(self) {
        self.0.notify();
    }

    /// Has the caller run again after each change.
    pub fn track(self) {
        self.0.track();
    }

    /// A value that is loaded now, and again after each change. It is `None` until it first comes.
    pub fn load<T, Loading>(self, load: impl Fn() -> Loading + 'static) -> ReadSignal<Option<T>>
    where
        T: PartialEq + Send + Sync + 'static,
        Loading: Future<Output = T> + 'static,
    {
        let (value, set_value) = signal(None);
        let latest = StoredValue::new(0_u32);
        watch(Box::new(move || {
            self.track();
            *latest.write_value() += 1;
            let (own, loading) = (latest.get_value(), untrack(&load));
            spawn(async move {
                let loaded = Some(loading.await);
                if latest.try_get_value() == Some(own) && *value.read_untracked() != loaded {
                    set_value.set(loaded);
                }
            });
        }));
        value
    }
}
