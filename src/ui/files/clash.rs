//! Asks whether a new episode is to replace an old one.

use crate::app::{Cause, Clash, Episodes, Placed, Saving};
use crate::ui::context::Dialogs;
use crate::words::t;

enum Answer {
    KeepBoth,
    Replace,
    Cancel,
}

/// Goes on until the episode has its place, or the player cancels.
pub async fn settle(mut saving: Saving, episodes: &Episodes, dialogs: Dialogs) -> Option<Placed> {
    loop {
        let clash = match saving {
            Saving::Done(placed) => return Some(placed),
            Saving::Ask(clash) => *clash,
        };
        match ask(&clash, dialogs).await? {
            Answer::KeepBoth => return Some(episodes.keep_both(clash).await),
            Answer::Replace => saving = episodes.replace(clash).await,
            Answer::Cancel => return None,
        }
    }
}

async fn ask(Clash { cause, old, .. }: &Clash, dialogs: Dialogs) -> Option<Answer> {
    let title = &old.title;
    let (heading, detail, replace) = match *cause {
        Cause::AnotherFile { shared } => {
            (t!("clash-file-title"), t!("clash-file", title = title, count = shared), t!("replace"))
        }
        Cause::AnotherLink { shared } => {
            (t!("clash-link-title"), t!("clash-link", title = title, count = shared), t!("update"))
        }
        Cause::ChangedMeanwhile => (t!("clash-changed-title"), t!("clash-changed", title = title), t!("replace")),
    };
    let edited = (old.edited && *cause != Cause::ChangedMeanwhile).then(|| t!("clash-edited"));
    let detail: Vec<String> = [detail].into_iter().chain(edited).chain([t!("clash-scores-stay")]).collect();
    let choices = vec![(t!("keep-both"), Answer::KeepBoth), (replace, Answer::Replace), (t!("cancel"), Answer::Cancel)];
    dialogs.choose(heading, detail.join(" "), choices).await
}
