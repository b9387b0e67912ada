//! What both workers do. A message is an errand as JSON and some bytes. The reply is a list of texts in UTF-8.

use trivia_challenge::errand::{Errand, Reply};

#[cfg(target_arch = "wasm32")]
pub fn serve(run: fn(Errand, &[u8]) -> Reply) {
    use js_sys::{Array, Uint8Array};
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let page = scope.clone();
    let answer = Closure::<dyn Fn(MessageEvent) -> Result<(), JsValue>>::new(move |message: MessageEvent| {
        let parts: Array = message.data().unchecked_into();
        let errand = serde_json::from_str(&parts.get(0).as_string().unwrap_or_default()).map_err(JsError::from)?;
        let reply = run(errand, &Uint8Array::new(&parts.get(1)).to_vec());
        // A buffer changes hands as it is. A JavaScript string would be converted here, copied, and converted back.
        let buffers: Array = reply.into_iter().map(|text| Uint8Array::from(text.as_bytes()).buffer()).collect();
        page.post_message_with_transfer(&buffers, &buffers)
    });
    scope.set_onmessage(Some(answer.into_js_value().unchecked_ref()));
    // Messages sent before this point would be lost, so the page waits for this one.
    scope.post_message(&Array::new()).unwrap_throw();
}

#[cfg(not(target_arch = "wasm32"))]
pub fn serve(_: fn(Errand, &[u8]) -> Reply) {
    eprintln!("This binary runs in a browser. Start it with scripts/serve, or with `trunk serve`.");
}
