//! Lists of questions and answers, with no options: a pub quiz, a bot's questions, flashcards.
//!
//! ```text
//! Which planet is closest to the Sun? - Mercury
//! Mars has two moons. - True
//! ```
//!
//! Nearly any text can be cut in two. So each layout gets a try, and `guard` says whether what came out is a quiz.

mod board;
mod cells;
mod columns;
mod cues;
mod deck;
mod guard;
mod header;
mod joined;
mod rounds;
mod runs;
mod stacked;

use deck::Deck;
use guard::Verdict;
use joined::Joint;

use crate::formats::document::{Document, Line, Role};
use crate::formats::draft::{Grammar, Manuscript};

/// The lines and bytes that the layout is chosen by.
const SAMPLE: (usize, usize) = (1_200, 80_000);

#[derive(Clone, Copy)]
enum Layout<'a> {
    /// A sheet's or a table's own cells.
    Cells,
    Delimited(&'a str),
    /// As Quizlet can: all on one line, with this between the cards.
    RunOn(char),
    Joined(Joint),
    /// The answer is on the line below its question.
    Stacked,
    /// The meaning is on the line below its term.
    StackedTerms,
}

impl<'a> Layout<'a> {
    /// The order only settles a tie.
    fn all(lines: &[Line<'a>]) -> impl Iterator<Item = Self> {
        let delimited = cells::SEPARATORS.into_iter().chain(cells::own_separator(lines)).map(Self::Delimited);
        let others = [Self::Stacked, Self::StackedTerms, Self::RunOn(';')];
        [Self::Cells].into_iter().chain(delimited).chain(Joint::all().map(Self::Joined)).chain(others)
    }

    fn read(self, document: &Document, lines: &[Line]) -> Option<Deck> {
        match self {
            Self::Cells => cells::own(document, lines),
            Self::Delimited(separator) => cells::delimited(document, lines, separator),
            Self::RunOn(end) => cells::run_on(lines, end),
            Self::Joined(joint) => joined::read(document, lines, joint),
            Self::Stacked => stacked::questions(document, lines),
            Self::StackedTerms => stacked::terms(lines),
        }
    }
}

pub fn read(document: &Document) -> Manuscript {
    let all = lines(document);
    let is_small = all.len() <= SAMPLE.0 && document.text().len() <= SAMPLE.1;
    let start = (!is_small).then(|| document.start(SAMPLE.0, SAMPLE.1));
    let sample = start.as_ref().unwrap_or(document);
    let top = lines(sample);
    let tried = Layout::all(&top).filter_map(|layout| Some((layout, judged(layout.read(sample, &top)?)?)));
    let best = tried.reduce(|best, other| if other.1.0 > best.1.0 { other } else { best });
    let best = best.and_then(|(layout, (verdict, deck))| {
        let deck = if is_small { deck } else { layout.read(document, &all)?.tidied() };
        Some((Verdict { cards: guard::judge(&deck).map_or(verdict.cards, |whole| whole.cards), ..verdict }, deck))
    });
    // A block of answers may come long after the sample's end.
    let is_settled = !is_small && best.as_ref().is_some_and(|(verdict, _)| verdict.is_quiz);
    let mut blocks = if is_settled { None } else { rounds::read(&all) };
    if let Some(mut deck) = blocks.take_if(|deck| rounds::is_miscounted(deck)) {
        deck.manuscript.grammar = Grammar::Strict;
        return deck.manuscript;
    }
    let both = best.into_iter().chain(blocks.and_then(judged));
    let Some((verdict, deck)) = both.reduce(|best, other| if other.0 > best.0 { other } else { best }) else {
        return Manuscript::default();
    };
    deck.into_manuscript(verdict)
}

fn judged(deck: Deck) -> Option<(Verdict, Deck)> {
    let deck = deck.tidied();
    Some((guard::judge(&deck)?, deck))
}

/// A soft line break ends a line like any other, but in a cell.
fn lines(document: &Document) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for line in document.lines().into_iter().filter(|line| line.role != Role::Rule) {
        let parts = line.text.split(|c| c == '\n' && line.role != Role::Row).map(crate::formats::text::trim);
        let parts = parts.filter(|text| !text.is_empty() && !cues::is_drawn(text)).enumerate();
        lines.extend(parts.map(|(place, text)| Line { text, after_break: line.after_break && place == 0, ..line }));
    }
    lines
}
