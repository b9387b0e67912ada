//! Decides from the whole file which labels mark options. "2." may be a question, an option or a statement in a prompt,
//! and "A." may be an initial.

use super::tokens::{Kind, Token};
use crate::formats::first::labels::{Alphabet, Label};
use crate::formats::first::records::Role;
use crate::formats::first::text::trim;

/// How far apart two options may be, with wrapped lines or feedback between them.
const NEAR: usize = 12;
/// In a file with lettered options, there are no more numbers and bullets than this for each letter.
const OTHERS_PER_LETTER: usize = 4;

fn number(kind: Kind) -> Option<usize> {
    if let Kind::Labelled(Label { alphabet: Alphabet::Digits, place }) = kind { Some(place + 1) } else { None }
}

fn letter(kind: Kind) -> Option<Label> {
    if let Kind::Labelled(label) = kind { Some(label).filter(|label| label.alphabet != Alphabet::Digits) } else { None }
}

/// Leaves no `Labelled` or `Bullet`.
pub fn decide(tokens: &mut [Token]) {
    find_bare_labels(tokens);
    let mut listed: Vec<bool> = Vec::with_capacity(tokens.len());
    for index in 0..tokens.len() {
        listed.push(has_neighbour(tokens, index, &listed));
    }
    // "- C. S. Lewis" has a bullet and an initial.
    for (token, _) in tokens.iter_mut().zip(&listed).filter(|(_, listed)| !**listed) {
        if letter(token.kind).is_some() && token.whole.starts_with("- ") {
            token.read_as(|whole| Kind::Bullet.with_option(whole.strip_prefix("- ").unwrap_or(whole)));
        }
    }
    let by_letter = options_have_letters(tokens, &listed);
    let mut context = Context { by_letter, before: Kind::Divider, list_number: 0, explaining: false };
    let mut rest = tokens.iter_mut().zip(listed).peekable();
    while let Some((token, listed)) = rest.next() {
        let next = rest.peek().map_or(Kind::Divider, |(next, _)| next.kind);
        match context.decide(token, listed, next) {
            Kind::Text => token.read_as(|whole| Kind::Text.with(whole)),
            kind => token.kind = kind,
        }
    }
}

/// Or checkboxes. Numbers and bullets are then something else.
fn options_have_letters(tokens: &[Token], listed: &[bool]) -> bool {
    let lettered =
        tokens.iter().zip(listed).filter(|&(token, &listed)| listed || matches!(token.kind, Kind::Option(_)));
    let others = tokens.iter().filter(|token| token.kind == Kind::Bullet || number(token.kind).is_some());
    lettered.count() * OTHERS_PER_LETTER >= others.count().max(1)
}

/// What the lines above say about the next one.
struct Context {
    by_letter: bool,
    before: Kind,
    /// The last line's number in a list of options or statements, or 0 outside one.
    list_number: usize,
    explaining: bool,
}

impl Context {
    /// `listed` is whether the line's letter is one of a sequence.
    fn decide(&mut self, token: &Token, listed: bool, next: Kind) -> Kind {
        let own = number(token.kind);
        self.list_number = own.filter(|&own| self.is_in_list(own, next)).unwrap_or(0);
        let kind = match token.kind {
            Kind::Labelled(label) if own.is_some() => match self.list_number {
                0 => Kind::Question(own),
                _ if self.by_letter => Kind::Text,
                _ => Kind::Option(Some(label)),
            },
            Kind::Labelled(label) if listed => Kind::Option(Some(label)),
            // The "A:" of a "Q:".
            Kind::Labelled(_) if token.whole.starts_with("A:") => Kind::Field(Role::Answer),
            Kind::Labelled(_) => Kind::Text,
            Kind::Bullet => self.bullet(next),
            kind => kind,
        };
        self.explaining = kind == Kind::Field(Role::Explanation) || (self.explaining && kind == Kind::Text);
        self.before = kind;
        kind
    }

    /// Whether a number starts a list or goes on with one, rather than counting the questions.
    fn is_in_list(&self, own: usize, next: Kind) -> bool {
        let in_prompt = matches!(
            self.before,
            Kind::Text | Kind::Question(_) | Kind::Heading | Kind::Code | Kind::Field(Role::Options)
        );
        let starts = own == 1 && number(next) == Some(2) && (in_prompt || (self.explaining && self.by_letter));
        let heads_options = number(next) == Some(1) || (self.explaining && letter(next).is_some());
        starts || (self.list_number > 0 && own == self.list_number + 1 && !heads_options)
    }

    fn bullet(&self, next: Kind) -> Kind {
        match (self.by_letter, self.before) {
            // In text2qti, these follow the general feedback.
            (true, Kind::Remark | Kind::Field(Role::Aside)) => Kind::Field(Role::Aside),
            (false, before) if next == Kind::Bullet || before == Kind::Option(None) => Kind::Option(None),
            _ => Kind::Text,
        }
    }
}

/// "A Venus", "A-Venus" and "A> Venus" are labelled only in a file that often has such lines in order, and no others.
fn find_bare_labels(tokens: &mut [Token]) {
    let place = |token: &Token| {
        let (first, rest) = token.whole.split_at_checked(1).filter(|_| token.kind == Kind::Text)?;
        match first.as_bytes() {
            [letter @ b'A'..=b'H'] if rest.starts_with([' ', '-', '>', '/', ',', '=']) => Some(letter - b'A'),
            [letter @ b'a'..=b'h'] if rest.starts_with("/ ") || rest.starts_with("> ") => Some(letter - b'a'),
            _ => None,
        }
    };
    let places: Vec<Option<u8>> = tokens.iter().map(place).collect();
    let runs = places.windows(3).filter(|run| *run == [Some(0), Some(1), Some(2)]).count();
    if runs < 2 || tokens.iter().filter(|token| letter(token.kind).is_some()).count() > runs {
        return;
    }
    let mut wanted = 0;
    for (index, (token, place)) in tokens.iter_mut().zip(&places).enumerate() {
        let starts = *place == Some(0) && places.get(index + 1) == Some(&Some(1));
        let Some(place) = place.filter(|&place| starts || (place > 0 && place == wanted)) else {
            wanted = 0;
            continue;
        };
        let kind = Kind::Labelled(Label { alphabet: Alphabet::Latin, place: place.into() });
        token.read_as(|whole| kind.with_option(trim(whole.get(2..).unwrap_or_default())));
        wanted = place + 1;
    }
}

/// Whether a lettered line starts a list or goes on with one. A letter may be skipped, but "C. S. Lewis" starts none.
/// `listed` has the answer for each line above.
fn has_neighbour(tokens: &[Token], index: usize, listed: &[bool]) -> bool {
    let Some(own) = tokens.get(index).and_then(|token| letter(token.kind)) else { return false };
    let same_question = |kind: &Kind| !matches!(kind, Kind::Question(_) | Kind::Field(Role::Answer) | Kind::Heading);
    let above = tokens.iter().zip(listed).rev().map(|(token, &listed)| (token.kind, listed)).take(NEAR);
    let earlier =
        above.take_while(|(kind, _)| same_question(kind)).find_map(|(kind, listed)| letter(kind).filter(|_| listed));
    let later =
        tokens.iter().skip(index + 1).map(|token| token.kind).take(NEAR).take_while(same_question).find_map(letter);
    let follows = |first: Label, second: Label| {
        first.alphabet == second.alphabet && (first.place..=first.place + 2).contains(&second.place) && second.place > 0
    };
    earlier.is_some_and(|earlier| follows(earlier, own))
        || (own.place <= 1 && later.is_some_and(|later| follows(own, later)))
}
