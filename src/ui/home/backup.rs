//! Backing up to a file, and restoring from one.

use web_sys::File;

use crate::app::Library;
use crate::browser::{files, page, parts::in_part};
use crate::ui::context::{Messages, Shared};
use crate::ui::library::restore;
use crate::words::t;

in_part! { library, pub async fn back_up(library: Shared<Library>, messages: Messages) {
    let backup = library.rc().back_up().await;
    files::download(&t!("backup-file-name"), "json", &backup.text);
    if !backup.is_whole {
        messages.alert(t!("backup-not-whole").into());
    }
} }

in_part! { library, pub async fn restore_picked(file: File, library: Shared<Library>, messages: Messages) {
    messages.clear();
    match restore(&file, &library.rc()).await {
        Ok(news) => messages.tell(news),
        Err(why) => messages.alert(why.into()),
    }
    page::scroll_to_top();
} }
