//! Work that goes on beside the screen: tasks, and watching signals.

use leptos::prelude::*;

use crate::saved::Pending;

/// Runs a task. Boxing it first keeps one copy of the executor's code in the download.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    let task: Pending<'static, ()> = Box::pin(task);
    wasm_bindgen_futures::spawn_local(task);
}

/// Runs now, and again whenever a signal that it reads changes, for as long as the calling component shows.
pub fn watch(mut run: Box<dyn FnMut()>) {
    StoredValue::new_local(RenderEffect::new(move |_| run()));
}
