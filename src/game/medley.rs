//! One Practice deal from the questions of several episodes.
//!
//! A deal has one set of pictures and one way of writing maths, and episodes each have their own. So a question is
//! rewritten to need nothing of its episode, and the deal notes which card it still stands for.

use super::{Chance, Deal, Setup, card_id, shuffled};
use crate::episode::notation::{Span, spans};
use crate::episode::{Episode, Media, Mode, Question};

#[derive(Default)]
pub struct Medley {
    /// Each with the card that it had in its episode.
    questions: Vec<(Question, u64)>,
    media: Media,
    episodes: usize,
}

impl Medley {
    /// Adds some of an episode's questions. With a `shuffle`, their options are shuffled.
    pub fn add(&mut self, episode: &Episode, questions: &[&Question], mut shuffle: Option<&mut Chance>) {
        self.episodes += 1;
        let (number, has_dollar_maths) = (self.episodes, episode.has_dollar_maths());
        let renamed = |id: &str| format!("{number}/{id}");
        for &question in questions {
            for (id, clip) in question.media_ids().filter_map(|id| Some((id, episode.media().get(id)?))) {
                self.media.insert(renamed(id), clip.clone());
            }
            let dealt = shuffle.as_deref_mut().map_or_else(|| question.clone(), |chance| shuffled(question, chance));
            let alone = standing_alone(&dealt, &episode.title, has_dollar_maths, &renamed);
            self.questions.extend(alone.map(|alone| (alone, card_id(question))));
        }
    }

    /// The cards of the lowest `rank` come first, and equals in any order. `None` if nothing was added.
    pub fn deal(self, id: &str, title: String, rank: &dyn Fn(u64) -> u64, chance: &mut Chance) -> Option<Deal> {
        let mut order: Vec<&(Question, u64)> = chance.shuffled(&self.questions).collect();
        order.sort_by_key(|(_, card)| rank(*card));
        let cards = order.iter().map(|(question, card)| (card_id(question), *card));
        (!order.is_empty()).then(|| Deal {
            episode: id.into(),
            title,
            setup: Setup { mode: Mode::Practice, ..Setup::default() },
            questions: order.iter().map(|(question, _)| question.clone()).collect(),
            media: self.media,
            has_dollar_maths: false,
            cards: cards.filter(|(dealt, own)| dealt != own).collect(),
            ladder: None,
            plan: None,
            language: None,
            retry: false,
        })
    }
}

fn standing_alone(
    question: &Question,
    title: &str,
    has_dollar_maths: bool,
    renamed: &dyn Fn(&str) -> String,
) -> Option<Question> {
    let mut fields = question.fields();
    // "Who was his son?" makes sense only under its episode's title.
    fields.category = if fields.category.is_empty() { title.into() } else { format!("{title} · {}", fields.category) };
    for id in fields.media.iter_mut().chain(fields.option_media.iter_mut().flatten()) {
        *id = renamed(id);
    }
    if has_dollar_maths {
        let single = [&mut fields.prompt, &mut fields.answer, &mut fields.explanation];
        let paired = fields.pairs.iter_mut().flat_map(|(left, right)| [left, right]);
        for text in single.into_iter().chain(&mut fields.options).chain(&mut fields.answers).chain(paired) {
            *text = with_brackets(text);
        }
    }
    fields.try_into().ok()
}

/// Writes `$x$` as `\(x\)`, which is maths in any episode.
fn with_brackets(text: &str) -> String {
    let (mut rewritten, mut done) = (String::new(), 0);
    for span in spans(text, true) {
        if let Span::Maths { latex, written, is_block: false } = span {
            // A span is a slice of the text.
            let start = written.as_ptr().addr() - text.as_ptr().addr();
            rewritten.extend([text.get(done..start).unwrap_or_default(), "\\(", latex, "\\)"]);
            done = start + written.len();
        }
    }
    rewritten + text.get(done..).unwrap_or_default()
}
