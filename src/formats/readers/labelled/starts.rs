//! Tells the numbers that count questions from those that count options, statements or steps, and from mere text.
//! The questions' numbers are those that count up through the file. A short list from 1 between two of them is not.

use super::piece::{Kind, Piece};
use crate::formats::document::Role as LineRole;
use crate::formats::label::{Alphabet, Label, leading_number, split_sign};
use crate::formats::serial::{EARLIEST_YEAR, Form, Number, Serial};

const LONGEST_INNER_LIST: usize = 12;

#[derive(Clone, Copy)]
struct Numbered<'a> {
    index: usize,
    sign: &'a str,
    serial: Serial<'a>,
    /// How many lettered lists and answers stand before it.
    anchors: usize,
}

pub fn find(pieces: &mut [Piece]) {
    let all = numbered(pieces);
    let count = |test: &dyn Fn(Form) -> bool| all.iter().filter(|one| test(one.serial.form)).count();
    let anchors = pieces.iter().filter(|piece| piece.rank() == 3 && piece.list_span().is_some()).count();
    let is_worded = count(&|form| form == Form::Worded) * 2
        > anchors.max(pieces.iter().filter(|piece| piece.is_answer()).count()).max(1);
    let (mut rest, mut last): (&[Numbered], Option<Numbered>) = (&all, None);
    while let Some((&one, later)) = rest.split_first() {
        let length = inner_list(pieces, rest, last, is_worded);
        if let Some((list, later)) = rest.split_at_checked(length).filter(|_| length > 1) {
            mark_list(pieces, list);
            rest = later;
            continue;
        }
        let one = last.and_then(|last| before_a_number(pieces, one, last)).unwrap_or(one);
        let Serial { number, form, rest: words } = one.serial;
        let follows = last.map_or(number.value <= 1, |last| last.serial.number.leads_to(number));
        // Past any list of its own.
        let leads_on = || {
            later.iter().take(LONGEST_INNER_LIST + 1).any(|next| {
                number.leads_to(next.serial.number) && next.serial.form == form && next.anchors > one.anchors
            })
        };
        let next_is_it =
            later.first().is_some_and(|next| next.serial.number == number && next.serial.form == Form::Worded);
        let is_alike = last.is_some_and(|last| {
            last.serial.form == form
                && (last.anchors < one.anchors
                    || pieces.get(one.index).is_some_and(|piece| piece.line.after_break || piece.asks()))
        });
        let is_start = match form {
            Form::Worded => true,
            _ if words.is_empty() && one.sign.is_empty() && form < Form::Punctuated('\0') => false,
            _ if is_worded => {
                follows && last.is_some() && !next_is_it && last.is_some_and(|last| last.anchors < one.anchors)
            }
            Form::Punctuated(_) if follows => true,
            Form::Punctuated(end) => {
                (number.value < EARLIEST_YEAR && leads_on())
                    || (matches!(end, '.' | ')')
                        && (is_alike
                            || number.value == 1
                            || (last.is_none() && number.value < EARLIEST_YEAR && anchors > 1 && all.len() == anchors)))
            }
            _ => {
                (follows
                    && last.is_some_and(|last| {
                        last.anchors < one.anchors && (form == Form::Apart || last.serial.form <= Form::Apart)
                    }))
                    || (number.value == 1 && form == Form::Apart && leads_on())
            }
        };
        if let Some(piece) = pieces.get_mut(one.index).filter(|_| is_start) {
            (piece.kind, piece.rest, last) = (Kind::Start(Some(number)), words, Some(one));
        }
        rest = later;
    }
}

/// After question 5, "6.1 litre is how much?" is question 6, which lacks a space.
fn before_a_number<'a>(pieces: &[Piece<'a>], one: Numbered<'a>, last: Numbered) -> Option<Numbered<'a>> {
    let is_due = one.serial.number.section > 0
        && last.serial.number.section == 0
        && last.serial.form == Form::Punctuated('.')
        && last.anchors < one.anchors;
    let (value, rest) = leading_number(pieces.get(one.index)?.line.text)
        .filter(|(value, _)| is_due && *value == last.serial.number.value + 1)?;
    Some(Numbered {
        serial: Serial { number: Number { section: 0, value }, rest: rest.strip_prefix('.')?, form: last.serial.form },
        ..one
    })
}

fn numbered<'a>(pieces: &[Piece<'a>]) -> Vec<Numbered<'a>> {
    let mut anchors = 0;
    let numbered = |(index, piece): (usize, &Piece<'a>)| {
        anchors += usize::from(piece.is_answer() || (piece.list_span().is_some() && piece.rank() > 1));
        (piece.is_free() || piece.kind == Kind::Start(None)).then_some(())?;
        let (sign, text) = split_sign(piece.line.text);
        let signed = || Serial::of(text).filter(|serial| !sign.is_empty() && serial.form > Form::Apart);
        let serial = Serial::of(piece.line.text).or_else(signed)?;
        // Roman numerals head sections more often than questions.
        (serial.form != Form::Apart || !text.starts_with(char::is_alphabetic)).then_some(Numbered {
            index,
            sign,
            serial,
            anchors,
        })
    };
    pieces.iter().enumerate().filter_map(numbered).collect()
}

/// How many of these, from the first on, are a list within the question that `last` started.
fn inner_list(pieces: &[Piece], numbered: &[Numbered], last: Option<Numbered>, is_worded: bool) -> usize {
    let Some(first) = numbered
        .first()
        .filter(|first| first.serial.number.value <= 1 && matches!(first.serial.form, Form::Punctuated(_)))
    else {
        return 0;
    };
    let line = |one: &Numbered| pieces.get(one.index).map(|piece| piece.line);
    let depth = |one: &Numbered| {
        line(one)
            .map(|line| if let LineRole::Item(depth) = line.role { usize::from(depth) } else { line.indent.len() / 2 })
    };
    let goes_on = |pair: &&[Numbered]| {
        let [one, next] = pair else { return false };
        let is_alike = next.serial.form == first.serial.form && depth(next) == depth(first);
        is_alike
            && one.serial.number.leads_to(next.serial.number)
            && next.anchors == first.anchors
            && next.index - one.index <= 2
    };
    let length = 1 + numbered.windows(2).take(LONGEST_INNER_LIST).take_while(goes_on).count();
    let (Some(end), Some(above)) =
        (numbered.get(length - 1), first.index.checked_sub(1).and_then(|above| pieces.get(above)))
    else {
        return 0;
    };
    let next = numbered.iter().skip(length).find(|next| next.serial.form > Form::Apart);
    let is_expected = |number: Number| last.is_some_and(|last| last.serial.number.leads_to(number));
    let has_own_list = next.is_some_and(|next| next.serial.number.value == 1 && next.index == end.index + 1);
    let is_lettered = pieces.iter().skip(end.index + 1).take(2).any(|piece| piece.rank() == 3);
    let is_open = last.is_none_or(|last| last.anchors == first.anchors) && !above.is_item() && !above.is_answer();
    let asking = numbered.iter().take(length).filter(|one| pieces.get(one.index).is_some_and(Piece::asks)).count();
    match next {
        _ if length > LONGEST_INNER_LIST => 0,
        _ if is_worded => length,
        // Questions below their section's heading.
        _ if asking * 2 > length && !above.asks() => 0,
        _ if has_own_list && last.is_some() && is_expected(end.serial.number) => length - 1,
        Some(next) if is_expected(next.serial.number) && last.is_some() => length,
        _ if is_expected(end.serial.number)
            && (!is_open || next.is_some_and(|next| end.serial.number.leads_to(next.serial.number)))
            && is_lettered =>
        {
            length - 1
        }
        // Questions with no options, which the next number follows.
        Some(next) if end.serial.number.leads_to(next.serial.number) => 0,

        _ => length,
    }
}

fn mark_list<'a>(pieces: &mut [Piece<'a>], list: &[Numbered<'a>]) {
    let mut span = list.first().zip(list.last()).map_or(0, |(first, last)| last.index - first.index + 1);
    for one in list {
        if let Some(piece) = pieces.get_mut(one.index) {
            let label = Some(Label { alphabet: Alphabet::Digits, value: one.serial.number.value });
            (piece.kind, piece.rest) =
                (Kind::Item { label, sign: one.sign, span: std::mem::take(&mut span) }, one.serial.rest);
        }
    }
}
