//! An episode's link, and its QR code.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement};

use crate::app::{OpenEpisode, Place};
use crate::browser::{page, worker::Workers};
use crate::ui::context::{Messages, Shared};
use crate::ui::{files::failure_words, route::Route, tasks::spawn};
use crate::words::t;
use crate::worker::{Link, MakeLink, QrCode};

/// Chat apps cut longer links, and a QR code of one scans badly.
const LONGEST_SAFE_LINK: usize = 2000;

#[component]
pub fn LinkPanel(open: Arc<OpenEpisode>) -> impl IntoView {
    let (route, episode) = match open.place {
        Place::Site => (Route::Episode(open.id.clone()), None),
        Place::Storage | Place::Page => (Route::Link(String::new()), Some(open.episode.clone())),
    };
    let (workers, made) = (Shared::<Workers>::get().rc(), RwSignal::new(None));
    spawn(async move {
        made.try_set(Some(workers.ask(MakeLink { address: page::address() + &route.href(), episode }).await));
    });
    let note = |words: String| view! { <p class="note">{words}</p> }.into_any();
    let content = move || match made.get() {
        None => view! { <p class="waiting">{t!("packing")}</p> }.into_any(),
        Some(Ok(Some(link))) => view! { <MadeLink link /> }.into_any(),
        Some(Ok(None)) => note(t!("link-impossible")),
        Some(Err(failure)) => note(failure_words(failure)),
    };
    view! { <section class="panel link"><h2>{t!("share-link")}</h2>{content}</section> }
}

#[component]
fn MadeLink(link: Link) -> impl IntoView {
    let (messages, Link { address, qr_code }) = (Messages::get(), link);
    let (length, value) = (address.len(), address.clone());
    let copy = move |_| {
        let address = address.clone();
        spawn(async move { messages.tell(if page::copy(&address).await { t!("copied") } else { t!("not-copied") }) });
    };
    let enlarge = qr_code.is_some().then(|| {
        view! { <button type="button" on:click=|_| page::toggle_full_screen(".qr-frame")>{t!("enlarge-code")}</button> }
    });
    let picture = qr_code.map(|QrCode { path, view_box }| {
        view! {
            <div class="qr-frame">
                <svg class="qr" role="img" aria-label=t!("qr-code") viewBox=view_box><path d=path /></svg>
            </div>
        }
    });
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <label class="field"><span>{t!("link")}</span><input type="text" readonly value=value on:focus=select /></label>
        {(length > LONGEST_SAFE_LINK).then(|| view! { <p class="note">{t!("link-long", length = length)}</p> })}
        <div class="row"><button type="button" class="primary" on:click=copy>{t!("copy")}</button>{enlarge}</div>
        {picture}
    }
}
