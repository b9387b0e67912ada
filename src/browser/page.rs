//! The document around the app: its address, its title, its focus and its events.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, HtmlElement};

/// The address's fragment, without the `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// Changes the address without an event. `replace` keeps the present one out of the way of Back.
pub fn set_fragment(fragment: &str, replace: bool) {
    let (Ok(history), address) = (window().history(), format!("#{fragment}")) else { return };
    let change = if replace { web_sys::History::replace_state_with_url } else { web_sys::History::push_state_with_url };
    change(&history, &JsValue::NULL, "", Some(&address)).ok();
}

pub fn element(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// Moves the focus to the first match, if there is one.
pub fn focus(selector: &str) {
    if let Some(element) = element(selector) {
        element.focus().ok();
    }
}

/// The same, without scrolling to it.
pub fn focus_in_place(selector: &str) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    element(selector).map(|element| element.focus_with_options(&options));
}

/// Listens on the window for as long as the page lives.
pub fn listen(event: &str, handler: Box<dyn Fn(Event)>) {
    window().add_event_listener_with_callback(event, Closure::wrap(handler).into_js_value().unchecked_ref()).ok();
}

/// The same, but it hears an event before any element does.
pub fn intercept(event: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    window().add_event_listener_with_callback_and_bool(event, handler.unchecked_ref(), true).ok();
}

/// The event's target or its nearest ancestor that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub async fn pause(milliseconds: i32) {
    let timer = js_sys::Promise::new(&mut |resolve, _| {
        window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds).ok();
    });
    JsFuture::from(timer).await.ok();
}

/// Finishes once nothing is being pressed. A click is lost if its element is replaced half way through it.
pub async fn released() {
    while element("#app :is(a, button, label):active").is_some() {
        pause(30).await;
    }
}

/// Leaves the browser the time to paint what has just been drawn.
pub async fn painted() {
    pause(50).await;
}

/// Lets the effects that are already waiting run, without waiting for a frame or letting a key press in between.
pub async fn drawn() {
    JsFuture::from(js_sys::Promise::resolve(&JsValue::NULL)).await.ok();
}

pub fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|query| query.matches())
}

/// The page's address, up to its query or fragment.
pub fn address() -> String {
    window().location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().into()
}

/// Returns whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

pub fn has_share_sheet() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()) == Ok(true)
}

/// Offers a link to the device's other apps. It fails when the person cancels, which needs no word.
pub async fn share(address: String) {
    let data = web_sys::ShareData::new();
    data.set_url(&address);
    JsFuture::from(window().navigator().share_with_data(&data)).await.ok();
}

/// An iPhone's browser has none, nor a page in a frame that isn't allowed it.
pub fn has_full_screen() -> bool {
    let can_ask =
        |root: Element| js_sys::Reflect::get(&root, &"requestFullscreen".into()).is_ok_and(|it| it.is_function());
    document().fullscreen_enabled() && document().document_element().is_some_and(can_ask)
}

pub fn toggle_full_screen() {
    match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => drop(document().document_element().map(|root| root.request_fullscreen())),
    }
}

pub async fn print() {
    // For a sheet's pictures and maths to be set before the browser lays it out.
    const SETTING_MILLISECONDS: i32 = 300;
    pause(SETTING_MILLISECONDS).await;
    window().print().ok();
}
