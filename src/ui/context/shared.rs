//! A part of the app as a context: `Shared::<Games>::get()`.

use std::rc::Rc;

use leptos::prelude::*;

pub struct Shared<T: 'static>(StoredValue<Rc<T>, LocalStorage>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Shared<T> {}

impl<T> Shared<T> {
    /// For the page's root, which lives as long as the page.
    pub fn provide(value: Rc<T>) -> Self {
        let shared = Self(StoredValue::new_local(value));
        provide_context(shared);
        shared
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn rc(self) -> Rc<T> {
        self.0.get_value()
    }
}
