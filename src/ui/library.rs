//! Bringing things back, from any screen: restoring a backup, and offering to undo.

use web_sys::File;

use super::context::{Action, Messages, Shared};
use super::tasks::spawn;
use crate::app::{Library, Restored, Undo};
use crate::browser::files;
use crate::saved::BadBackup;
use crate::words::t;

/// Finishes with what to tell the player.
pub async fn restore(file: &File, library: &Library) -> Result<String, String> {
    let restored = library.restore(&files::text(file).await).await.map_err(|bad| match bad {
        BadBackup::NotABackup => t!("backup-is-none"),
        BadBackup::LaterVersion => t!("backup-later-version"),
        BadBackup::Damaged => t!("backup-damaged"),
    })?;
    let Restored { episodes, not_saved, games_left_out } = restored;
    let mut news = vec![t!("restored", count = episodes)];
    news.push(if not_saved > 0 { t!("restored-not-saved") } else { t!("restored-rest") });
    news.extend((games_left_out > 0).then(|| t!("games-left-out", count = games_left_out)));
    Ok(news.join(" "))
}

pub fn offer_undo(words: String, undo: Undo, library: Shared<Library>, messages: Messages) {
    let run = move || {
        let undo = undo.clone();
        spawn(async move {
            let back = library.rc().undo(undo).await;
            if back.not_saved > 0 {
                messages.tell(t!("undone-not-saved"));
            } else if back.games_left_out > 0 {
                messages.tell(t!("games-left-out", count = back.games_left_out));
            }
        });
    };
    messages.offer(words, Action::new(t!("undo"), run));
}
