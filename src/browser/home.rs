//! The pieces of the home screen that are in the page as HTML. `public/home.js` has them.

use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(js_namespace = gameHome)]
extern "C" {
    /// Takes away what showed before the game had come.
    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over();
    pub fn put(place: Element, piece: &str);
    #[wasm_bindgen(catch, js_name = isNewcomer)]
    async fn ask_if_newcomer(namespace: String) -> Result<JsValue, JsValue>;
}

/// True only if nothing is saved under this name. It is found without opening the database.
pub async fn is_newcomer(namespace: String) -> bool {
    ask_if_newcomer(namespace).await.is_ok_and(|answer| answer.is_truthy())
}
