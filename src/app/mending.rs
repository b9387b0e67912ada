//! Puts pictures and sounds that were missing in their places, with no need of the file that named them.

use std::sync::Arc;

use super::{Episodes, OpenEpisode, Saving};
use crate::episode::{Clip, Group, Media, Missing, Report, file_id};
use crate::saved::SavedEpisode;
use crate::words::{Message, Value, message};

/// Each has to be loaded to be asked.
const MOST_SEARCHED: usize = 20;

impl OpenEpisode {
    pub fn misses(&self, name: &str) -> bool {
        let id = file_id(name);
        self.report.missing.iter().any(|missing| file_id(&missing.name) == id)
    }
}

impl Episodes {
    /// The newest of a person's episodes that misses a file of one of these names.
    pub async fn that_misses(&self, names: &[String]) -> Option<Arc<OpenEpisode>> {
        for listed in self.list().await.into_iter().take(MOST_SEARCHED) {
            let open = self.open(&listed.entry.id).await;
            if open.as_ref().is_some_and(|open| names.iter().any(|name| open.misses(name))) {
                return open;
            }
        }
        None
    }

    /// `found` has each by the `file_id` of the name that it was missing under. The episode keeps its id and scores.
    pub async fn add_missing(&self, old: &OpenEpisode, found: &Media) -> Saving {
        let (mut deck, mut media) = (old.deck(), old.media());
        let named = |id: &str| old.report.missing.iter().find(|missing| file_id(&missing.name) == id);
        for (id, clip) in found.iter() {
            let mut clip: Clip = clip.clone();
            let mut uses = old.report.missing.iter().filter(|missing| file_id(&missing.name) == id);
            // A description that one question had to do without would tell its answer.
            let alt = named(id).map(|first| &first.alt).filter(|alt| uses.all(|missing| missing.alt == **alt));
            clip.alt = alt.cloned().unwrap_or_default();
            media.insert(id.into(), clip);
        }
        let mut mended_lines = Vec::new();
        for card in &mut deck.cards {
            let is_whole = card.rows.iter().all(|row| row.picture.as_ref().is_none_or(|id| media.get(id).is_some()));
            let has_news = card.media_ids().any(|id| found.get(id).is_some());
            if is_whole
                && has_news
                && card.left_out.as_ref().is_some_and(|(_, why)| *why == message!("problem-pictures"))
            {
                mended_lines.extend(Arc::make_mut(card).left_out.take().map(|(line, _)| line));
            }
        }
        let (episode, leftovers) = deck.split(&media);
        let episode = episode.unwrap_or_else(|| old.episode.clone());
        let as_named = |now: Missing| match named(&now.name) {
            Some(before) => Missing { owner: now.owner, option: now.option, ..before.clone() },
            None => now,
        };
        let gained = episode.count().saturating_sub(old.episode.count());
        let mut report = Report {
            missing: deck.missing(&media).into_iter().map(as_named).collect(),
            left_out: old.report.left_out.saturating_sub(gained),
            ..old.report.clone()
        };
        let (still_missing, left_out) = (report.missing.len(), report.left_out);
        report.problems.retain_mut(|group| {
            if [message!("hint-clip-missing"), message!("hint-clip-on-web")].contains(&group.hint) {
                strike(group, still_missing, &|_, message| names_one_of(message, found));
            } else if group.hint == message!("hint-pictures") {
                strike(group, left_out, &|line, _| line.is_some_and(|line| mended_lines.contains(&line)));
            }
            group.count > 0
        });
        self.revise(SavedEpisode { episode, leftovers, report, ..SavedEpisode::clone(old) }, &old.revision).await
    }
}

/// A long group lists only its first problems, so its count is also held to the `most` that can be left.
fn strike(group: &mut Group, most: usize, is_mended: &dyn Fn(Option<u32>, &Message) -> bool) {
    let before = group.listed.len();
    group.listed.retain(|(line, message)| !is_mended(*line, message));
    group.count = group.count.saturating_sub(before - group.listed.len()).min(most);
}

/// A problem may stand within the message that tells its place.
fn names_one_of(message: &Message, found: &Media) -> bool {
    let Message::Named { arguments, .. } = message else { return false };
    arguments.iter().any(|(name, value)| match value {
        Value::Message(Message::Ready(text)) => name == "name" && found.get(&file_id(text)).is_some(),
        Value::Message(inner) => names_one_of(inner, found),
        _ => false,
    })
}
