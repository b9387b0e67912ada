//! Backing up to a file, and restoring from one.

use leptos::prelude::*;
use web_sys::File;

use crate::app::Library;
use crate::browser::{files, page, parts::in_part};
use crate::ui::context::{Messages, Shared};
use crate::ui::library::restore;
use crate::words::t;

#[component]
pub fn BackupButtons() -> impl IntoView {
    let (library, messages) = (Shared::<Library>::get(), Messages::get());
    let pick = |_| drop(page::element("#backup-file").inspect(|picker| picker.click()));
    let picked = move |event| {
        for file in files::picked(&event) {
            messages.attempt(move || restore_picked(file.clone(), library, messages));
        }
    };
    // Safari on iOS may drop the choice that is made in a picker that isn't in the document.
    view! {
        <button type="button" class="small" on:click=move |_| messages.attempt(move || back_up(library, messages))>
            {t!("back-up")}
        </button>
        <button type="button" class="small" on:click=pick>{t!("restore")}</button>
        <input id="backup-file" type="file" hidden on:change=picked />
    }
}

in_part! { library, async fn back_up(library: Shared<Library>, messages: Messages) {
    let backup = library.rc().back_up().await;
    files::download(&t!("backup-file-name"), "json", &backup.text);
    if !backup.is_whole {
        messages.alert(t!("backup-not-whole").into());
    }
} }

in_part! { library, async fn restore_picked(file: File, library: Shared<Library>, messages: Messages) {
    messages.clear();
    match restore(&file, &library.rc()).await {
        Ok(news) => messages.tell(news),
        Err(why) => messages.alert(why.into()),
    }
    page::scroll_to_top();
} }
