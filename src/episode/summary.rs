//! What can be said of all of an episode's questions. One that is `packed` says it without parsing them.

use super::{Episode, Fingerprint, Kind, Question};

impl Episode {
    pub fn count(&self) -> usize {
        self.questions.summary().map_or_else(|| self.questions().len(), |it| it.count)
    }

    /// How many are a choice of one among four.
    pub fn count_of_four(&self) -> usize {
        let count = || self.questions().iter().filter(|question| question.is_one_of_four()).count();
        self.questions.summary().map_or_else(count, |it| it.count_of_four)
    }

    /// Hashes the prompts, options and right answers, so that a new title or file name changes nothing.
    pub fn fingerprint(&self) -> Fingerprint {
        if let Some(summary) = self.questions.summary() {
            return Fingerprint(summary.fingerprint);
        }
        self.questions().iter().fold(Fingerprint::EMPTY, |hash, question| {
            let parts = question.options().iter().chain(question.media_ids());
            parts.fold(question.hash_without_options(hash), |hash, part| hash.with(part))
        })
    }

    /// Of its different prompts, in order. Mending an option or an answer changes none.
    pub fn prompt_hashes(&self) -> Vec<u32> {
        if let Some(summary) = self.questions.summary() {
            return summary.prompt_hashes.clone();
        }
        let hash = |prompt: &str| (Fingerprint::EMPTY.with(prompt.trim()).0 >> 24) as u32;
        let mut hashes: Vec<u32> = self.questions().iter().map(|question| hash(&question.prompt)).collect();
        hashes.sort_unstable();
        hashes.dedup();
        hashes
    }

    pub(super) fn is_plain(&self) -> bool {
        self.questions.summary().map_or_else(|| self.questions().iter().all(Question::is_plain), |it| it.is_plain)
    }

    /// Whether the right answer's position would give it away.
    pub(super) fn is_predictable(&self) -> bool {
        // Two or three questions often share a position by chance.
        const TOO_MANY_FOR_CHANCE: usize = 4;
        if let Some(summary) = self.questions.summary() {
            return summary.is_predictable;
        }
        let places = || self.questions().iter().filter_map(Question::right_option);
        let first = places().next();
        let severals = || self.questions().iter().filter(|question| matches!(question.kind, Kind::Several(_)));
        let leads_with_them =
            |question: &Question| (0..question.options().len()).is_sorted_by_key(|option| !question.is_right(option));
        (severals().all(leads_with_them) && severals().count() >= 2)
            || (places().all(|place| Some(place) == first) && places().count() >= TOO_MANY_FOR_CHANCE)
    }
}
