//! What both workers do. A message is a request's name and its packet's two buffers, and the reply is two buffers.

use trivia_challenge::worker::Packet;

#[cfg(target_arch = "wasm32")]
pub fn serve(answer: fn(&str, Packet) -> Option<Packet>) {
    use js_sys::{Array, Uint8Array};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        type MessageEvent;
        #[wasm_bindgen(method, getter)]
        fn data(this: &MessageEvent) -> Array;
        #[wasm_bindgen(js_name = addEventListener)]
        fn listen(event: &str, listener: JsValue);
        #[wasm_bindgen(js_name = postMessage)]
        fn post(message: &Array, transfer: &Array);
    }

    let listener = Closure::<dyn Fn(MessageEvent) -> Result<(), JsValue>>::new(move |message: MessageEvent| {
        let parts = message.data();
        let bytes = |position| Uint8Array::new(&parts.get(position)).to_vec();
        let request = Packet { json: String::from_utf8(bytes(1)).map_err(JsError::from)?, body: bytes(2) };
        let name = parts.get(0).as_string().unwrap_or_default();
        let Packet { json, body } = answer(&name, request).ok_or_else(|| JsError::new("garbled request"))?;
        // A buffer changes hands as it is. A JavaScript string would be converted here, copied, and converted back.
        let buffers: Array =
            [json.into_bytes(), body].into_iter().map(|part| Uint8Array::from(&*part).buffer()).collect();
        post(&buffers, &buffers);
        Ok(())
    });
    listen("message", listener.into_js_value());
    // Messages sent before this point would be lost, so the page waits for this one.
    post(&Array::new(), &Array::new());
}

#[cfg(not(target_arch = "wasm32"))]
pub fn serve(_: fn(&str, Packet) -> Option<Packet>) {
    eprintln!("This binary runs in a browser. Start it with scripts/serve, or with `trunk serve`.");
}
