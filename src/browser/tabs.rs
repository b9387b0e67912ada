//! Word between the tabs that show one site.

use wasm_bindgen::prelude::*;
use web_sys::BroadcastChannel;

use super::page;

pub struct Tabs(Option<BroadcastChannel>);

impl Tabs {
    /// `changed` is called when another tab announces a change, or writes to local storage.
    pub fn join(name: &str, changed: impl Fn() + Copy + 'static) -> Self {
        page::listen("storage", Box::new(move |_| changed()));
        // A page that comes back by Back or Forward has heard nothing meanwhile.
        page::listen("pageshow", Box::new(move |_| changed()));
        let listener = Closure::<dyn Fn()>::new(changed).into_js_value();
        Self(BroadcastChannel::new(name).ok().inspect(|channel| channel.set_onmessage(Some(listener.unchecked_ref()))))
    }

    pub fn announce_change(&self) {
        self.0.as_ref().map(|channel| channel.post_message(&JsValue::NULL));
    }
}
