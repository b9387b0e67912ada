//! Options that have a name or count from 0, where others have a letter: "Answer 2: Mars", "Wrong: Venus", "0) Earth".

use super::tokens::{Kind, Token};
use crate::formats::first::labels::{Alphabet, Label};
use crate::formats::first::records::{Role, Roles};
use crate::formats::first::text::ends_sentence;

const LONGEST_NAME: usize = 24;

/// What the words before a colon are, on a line that is otherwise plain text.
fn role(token: &Token, roles: &mut Roles) -> Option<Role> {
    let start =
        token.whole.get(..token.whole.floor_char_boundary(LONGEST_NAME)).filter(|_| token.kind == Kind::Text)?;
    roles.of(start.split_once(':')?.0)
}

fn take_as(token: &mut Token, kind: Kind) {
    token.read_as(|whole| kind.with_option(whole.split_once(':').map_or(whole, |(_, text)| text.trim())));
}

/// Returns whether the right options stood apart from the wrong ones, and so may always be in the same place.
pub fn find_options(tokens: &mut [Token]) -> bool {
    let mut roles = Roles::default();
    let is_option = |token: &Token| match token.kind {
        Kind::Labelled(label) => label.alphabet != Alphabet::Digits && label.place > 0,
        kind => matches!(kind, Kind::Bullet | Kind::Option(_)),
    };
    if tokens.iter().any(is_option) {
        return false;
    }
    let mut stood_apart = false;
    let is_named = |token: &Token| {
        token.kind == Kind::Field(Role::Answer) || (token.kind == Kind::Text && token.whole.contains(':'))
    };
    for run in tokens.chunk_by_mut(|one, next| is_named(one) && is_named(next) && !next.line.after_break) {
        if run.len() < 2 {
            continue;
        }
        let named: Vec<Option<Role>> = run.iter().map(|token| role(token, &mut roles)).collect();
        let counts = named.iter().filter(|role| matches!(role, Some(Role::Option(_)))).count() > 1;
        let has_wrong = is_right_and_wrong(run, &named);
        stood_apart |= has_wrong;
        for (token, role) in run.iter_mut().zip(named) {
            match role {
                Some(Role::Option(label)) if counts => take_as(token, Kind::Option(Some(label))),
                Some(Role::Wrong) if has_wrong => take_as(token, Kind::Option(None)),
                _ if has_wrong && token.kind != Kind::Text => (token.kind, token.marked) = (Kind::Option(None), true),
                _ => {}
            }
        }
    }
    stood_apart
}

/// "Incorrect: Think again." is feedback, and reads unlike the answer beside it.
fn is_right_and_wrong(run: &[Token], named: &[Option<Role>]) -> bool {
    let Some(right) = run.iter().find(|token| token.kind != Kind::Text) else { return false };
    let mut wrong = run.iter().zip(named).filter(|(_, role)| **role == Some(Role::Wrong)).peekable();
    wrong.peek().is_some()
        && wrong.all(|(token, _)| !lists_several(token) && ends_sentence(token.text()) == ends_sentence(right.text()))
}

/// "Wrong answers: Venus, Mars".
fn lists_several(token: &Token) -> bool {
    token.whole.split(':').next().is_some_and(|name| name.trim_end().ends_with('s'))
}

/// Moves the labels of lists that start at 0 one place on. Returns whether there are several such lists.
pub fn count_from_zero(tokens: &mut [Token]) -> bool {
    let digit = |place| Label { alphabet: Alphabet::Digits, place };
    let is_zero = |token: &Token| token.kind == Kind::Question(Some(0));
    let goes_on = |one: &Token, next: &Token| match one.kind {
        Kind::Labelled(label) => next.kind == Kind::Labelled(digit(label.place + 1)) && !next.line.after_break,
        _ => is_zero(one) && next.kind == Kind::Labelled(digit(0)),
    };
    let is_list = |run: &[Token]| run.len() > 1 && run.first().is_some_and(is_zero);
    if tokens.chunk_by(goes_on).filter(|run| is_list(run)).count() < 2 {
        return false;
    }
    for list in tokens.chunk_by_mut(goes_on).filter(|run| is_list(run)) {
        for (place, token) in list.iter_mut().enumerate() {
            token.kind = Kind::Option(Some(digit(place)));
        }
    }
    true
}
