//! Makes a draft of one question's pieces: the prompt, the options, the answer, and what follows it.

use super::answer;
use super::items::Item;
use super::piece::{Kind, Piece};
use super::words::{is_points, is_wrapped, joined, visible};
use crate::episode::MOST_OPTIONS;
use crate::formats::document::{Document, Line, Role as LineRole, Style};
use crate::formats::draft::{Choice, Counting, Draft, Key, Manuscript};
use crate::formats::fault::Repair;
use crate::formats::habits::is_marked;
use crate::formats::label::{Alphabet, FILLED, Label};
use crate::formats::meaning::Meaning;
use crate::formats::text::{has_question_mark, is_heading, is_number, starts_small, trim};
use crate::formats::vocabulary::{self, Role};

pub struct Drafter<'a> {
    pub document: &'a Document,
    pub manuscript: Manuscript,
    /// How many options the last question with no labels had.
    pub usual_options: usize,
    /// Whether lines named "Points:" and the like are this file's way, and so no part of a prompt.
    pub has_asides: bool,
}

impl Drafter<'_> {
    /// `item`'s places count from the first of `pieces`.
    pub fn draft(&mut self, pieces: &[Piece], item: &Item) -> Draft {
        let first = pieces.first();
        let mut draft = Draft::at(first.map_or(1, |first| first.line.number));
        draft.number = first.and_then(|first| if let Kind::Start(number) = first.kind { number } else { None });
        let part = |start: usize, end: usize| pieces.get(start..end.min(pieces.len())).unwrap_or_default().to_vec();
        // Lettered statements are no options, if the answer is one of the bare lines below them.
        let below = item
            .options
            .as_ref()
            .zip(item.answer)
            .map(|(options, answer)| (part(options.end, answer), pieces.get(answer)));
        let are_statements = below.is_some_and(|(lines, answer)| {
            lines.len() > 1
                && lines.iter().all(Piece::is_free)
                && lines.iter().any(|line| Some(line.rest) == answer.map(|answer| answer.rest))
        });
        let item = &Item { options: item.options.clone().filter(|_| !are_statements), ..*item };
        let head_end = item.options.as_ref().map(|options| options.start).or(item.answer).unwrap_or(pieces.len());
        let (mut head, mut tail) =
            (part(0, head_end), part(item.options.as_ref().map_or(head_end, |options| options.end), usize::MAX));
        if let Some(options) = &item.options {
            let mut list = part(options.start, options.end);
            let rest_of_last =
                tail.iter().enumerate().take_while(|(place, piece)| goes_on(piece, &tail, *place, list.last())).count();
            list.extend(tail.drain(..rest_of_last));
            tail.splice(0..0, list.extract_if(.., |piece| piece.is_answer()).collect::<Vec<_>>());
            self.listed_options(&list, &mut draft);
        }
        self.take_fields(&mut head, &mut tail, &mut draft);
        self.take_answer(&mut head, &mut tail, &mut draft);
        self.take_heading(&mut head, &mut draft);
        draft.prompt = joined(self.document, &head);
        let is_unclear = first.is_some_and(Piece::is_free)
            && head.len() > 2
            && head.iter().all(|piece| piece.is_free() && !piece.line.after_break);
        if is_unclear && !self.manuscript.drafts.is_empty() && draft.prompt.contains('\n') && item.options.is_some() {
            self.manuscript.warn(draft.line, &Repair::LinesJoined(head.len()));
        }
        self.explain(&tail, &mut draft);
        draft
    }

    /// A numbered line that stands out above the prompt says what the question is about.
    fn take_heading(&self, head: &mut Vec<Piece>, draft: &mut Draft) {
        let [first, next, ..] = head.as_slice() else { return };
        let is_bold = |piece: &Piece| self.document.style_of(piece.rest).bold;
        let stands_out = first.is_styled_heading() || (is_bold(first) && !is_bold(next));
        let is_name = is_heading(first.rest) && !first.rest.is_empty() && !first.asks() && !first.rest.ends_with(':');
        if stands_out && is_name && next.is_free() && !starts_small(next.rest) && head.iter().any(Piece::asks) {
            draft.category = head.remove(0).rest.into();
        }
    }

    fn choice(&self, piece: &Piece) -> Choice {
        let (label, sign) = if let Kind::Item { label, sign, .. } = piece.kind { (label, sign) } else { (None, "") };
        let shown = piece.line.text.strip_suffix(piece.rest).unwrap_or_default();

        let sign = if shown.contains(|c: char| !c.is_ascii() && FILLED.contains(c)) { "●" } else { sign };
        let signs = if sign.is_empty() { String::new() } else { sign.replace("[ ]", "[]").replace("( )", "()") };
        let (style, label_style) = (self.document.style_of(piece.rest), self.document.style_of(shown));
        // A highlighter often misses most of a long option.
        let touched = self
            .document
            .runs(piece.rest)
            .find(|(words, style)| style.background.is_some() && words.contains(char::is_alphanumeric));
        let label_style = Style {
            background: label_style.background.or(touched.and_then(|(_, style)| style.background)),
            ..label_style
        };
        let line = (!piece.shares_line).then_some(piece.line.number);
        Choice { line, label, signs, style, label_style, ..Choice::new(visible(self.document, piece.rest)) }
    }

    fn listed_options(&mut self, list: &[Piece], draft: &mut Draft) {
        // A few too many show that there are too many.
        for group in list.chunk_by(|_, next| !next.is_item()).take(2 * MOST_OPTIONS) {
            let Some((first, more)) = group.split_first() else { continue };
            let is_feedback =
                |piece: &Piece| piece.kind == Kind::Field(Role::Explanation) || piece.line.role == LineRole::Quote;
            let (more, feedback) = more.split_at(more.iter().position(is_feedback).unwrap_or(more.len()));
            let own: Vec<Piece> =
                [first].into_iter().chain(more).filter(|piece| piece.kind != Kind::Rule).copied().collect();
            let mut choice = Choice { feedback: joined(self.document, feedback), ..self.choice(first) };
            if let Some(next) = own.get(1) {
                choice.text = joined(self.document, &own);
                if first.rest.is_empty() {
                    choice.style = self.document.style_of(next.rest);
                } else if own.len() == 2 && next.is_free() && !is_wrapped(first, next) {
                    choice.text = choice.text.replacen('\n', " ", 1);
                    self.manuscript.warn_once(next.line.number, &Repair::OptionJoined(next.line.text.into()));
                }
            }
            draft.options.push(choice);
        }
        let value = |option: &Choice| option.label.map(|label| label.value);
        if list.iter().any(|piece| piece.shares_line) {
            draft.options.sort_by_key(value);
        }
        let mut last =
            draft.options.first().and_then(value).filter(|&first| first != 2).map_or(0, |first| first.wrapping_sub(1));
        for (option, value) in draft.options.iter().filter_map(|option| Some((option, value(option)?))) {
            if value != last.wrapping_add(1) {
                let repair = if value == last { Repair::LabelRepeated } else { Repair::LabelSkipped };
                self.manuscript.warn_once(option.line.unwrap_or(draft.line), &repair);
            }
            last = value;
        }
        if draft.options.first().and_then(|first| first.label) == Some(Label { alphabet: Alphabet::Digits, value: 0 }) {
            self.manuscript.counting = Counting::FromZero;
        }
    }

    /// Takes out the named lines that are neither prompt nor explanation.
    fn take_fields<'p>(&mut self, head: &mut Vec<Piece<'p>>, tail: &mut Vec<Piece<'p>>, draft: &mut Draft) {
        let has_feedback = head.iter().any(|piece| piece.line.text.starts_with("... ")) && !draft.options.is_empty();
        let mut take = |piece: &Piece, is_sure: bool| {
            match piece.kind {
                Kind::Rule => {}
                Kind::Field(Role::Difficulty) if vocabulary::difficulty(piece.rest).is_some() => {
                    draft.difficulty = vocabulary::difficulty(piece.rest)
                }
                Kind::Field(Role::Category) if is_sure => draft.category = piece.rest.into(),
                Kind::Field(Role::Aside | Role::Id | Role::Prize | Role::Difficulty) if is_sure => {}
                Kind::Field(Role::Options) if piece.rest.is_empty() => {}
                Kind::Field(Role::Explanation) if piece.line.text.starts_with("... ") && has_feedback => {
                    draft.explanation = piece.rest.into()
                }
                // Beside that, text2qti has feedback for a right and for a wrong answer.
                Kind::Item { sign: "+" | "-", .. } if has_feedback => {}
                _ => return false,
            }
            true
        };
        let first = head.first().map(|first| first.line.text.as_ptr());
        head.retain(|piece| Some(piece.line.text.as_ptr()) == first || !take(piece, self.has_asides));
        tail.retain(|piece| piece.kind == Kind::Rule || !take(piece, true));
        // Moodle says how the question was answered, just below its number.
        if head.len() > 2
            && head.first().is_some_and(|first| first.rest.is_empty())
            && head.get(1).is_some_and(|piece| ["Correct", "Incorrect", "Complete"].contains(&piece.rest))
        {
            head.remove(1);
        }
        if let Some(first) = head.first_mut().filter(|first| matches!(first.kind, Kind::Field(_) | Kind::Item { .. })) {
            (first.kind, first.rest) = (Kind::Text, first.line.text);
        }
    }

    fn take_answer<'p>(&mut self, head: &mut Vec<Piece<'p>>, tail: &mut Vec<Piece<'p>>, draft: &mut Draft) {
        let names_option =
            |piece: &Piece| Meaning::of(answer::split(piece.rest, &draft.options).0, &draft.options).is_plain();
        if let Some(place) =
            head.iter().position(|piece| piece.is_answer() && (piece.rest.is_empty() || names_option(piece)))
        {
            tail.insert(0, head.remove(place));
        }
        let is_truth = tail.first().is_some_and(|piece| piece.is_answer() && vocabulary::truth(piece.rest).is_some());
        if draft.options.is_empty() && (is_truth || !self.named_options(head, tail, draft)) {
            self.bare_options(head, tail, draft);
        }
        if draft.key != Key::Missing {
            return;
        }
        // A copied review has "Your answer:" as well as "Correct answer:".
        if let Some(right) = tail.iter().take(12).position(|piece| {
            piece.kind == Kind::Field(Role::Right)
                && !piece.line.text.starts_with("Sol")
                && Meaning::of(answer::split(piece.rest, &draft.options).0, &draft.options).is_plain()
        }) {
            tail.get_mut(..=right).into_iter().for_each(|above| above.rotate_right(1));
        }
        let is_ticked = draft
            .options
            .iter()
            .any(|option| !option.signs.is_empty() && is_marked(&format!("{}x", option.signs.trim())));
        // "Answer" may head the line that gives it.
        let mut is_announced = false;
        for (place, piece) in
            tail.iter().enumerate().take(12).filter(|(_, piece)| piece.kind != Kind::Rule && !is_fence(piece))
        {
            let unnamed = || {
                answer::unnamed(piece.line.text, &draft.options).filter(|_| {
                    !matches!(piece.kind, Kind::Field(role) if role != Role::Options)
                        && !is_ticked
                        && (place < 2 || is_announced)
                })
            };
            let follows = is_announced
                && piece.kind == Kind::Text
                && !is_fence(piece)
                && (draft.options.is_empty()
                    || Meaning::of(answer::split(piece.rest, &draft.options).0, &draft.options).is_something());
            let value = if piece.is_answer() || follows { Some(piece.rest) } else { unnamed() };
            is_announced |= piece.is_answer();
            let Some(value) = value.filter(|value| !value.is_empty()) else { continue };
            let (answer, remark) = answer::split(value, &draft.options);
            draft.key = Key::written(answer, piece.line.number);
            let remark = Piece { kind: Kind::Field(Role::Explanation), rest: remark, ..*piece };
            tail.splice(place..=place, (!remark.rest.is_empty()).then_some(remark));
            break;
        }
        if let Some(empty) =
            tail.windows(2).position(|pair| pair.iter().all(is_fence) && pair.iter().all(|fence| fence.rest.len() == 3))
        {
            tail.drain(empty..empty + 2);
        }
        // An answer line may repeat itself, or be no more than a heading.
        tail.retain(|piece| {
            !(piece.is_answer() && (piece.rest.is_empty() || Meaning::of(piece.rest, &draft.options).is_plain()))
        });
    }

    /// "Options: Tin, Neon", or a line for each: "Wrong: Tin", "Correct: Neon".
    fn named_options<'p>(&mut self, head: &mut Vec<Piece<'p>>, tail: &mut Vec<Piece<'p>>, draft: &mut Draft) -> bool {
        let is_option = |piece: &Piece| matches!(piece.kind, Kind::Field(Role::Options | Role::Wrong));
        let named: Vec<Piece> =
            head.iter().chain(tail.iter()).filter(|piece| is_option(piece) || piece.is_answer()).copied().collect();
        let options = || named.iter().filter(|piece| is_option(piece));
        let Some(first) = options().next() else { return false };
        let is_packed = |piece: &Piece| {
            options().count() == 1
                && is_option(piece)
                && (first.kind == Kind::Field(Role::Options) || piece.rest.matches([',', ';', '|']).count() > 1)
        };
        let is_repeated = |piece: &Piece| {
            first.kind == Kind::Field(Role::Options)
                && (is_packed(first)
                    || options().any(|option| option.rest == piece.rest)
                    || piece.rest.len() == 1 && piece.kind == Kind::Field(Role::Answer))
        };
        for piece in named.iter().filter(|piece| is_option(piece) || !is_repeated(piece)) {
            if piece.is_answer() {
                draft.key = Key::Option(draft.options.len());
                self.manuscript.staging.shuffle |= first.kind == Kind::Field(Role::Wrong);
            }
            let separator = ['|', ';', ',']
                .into_iter()
                .find(|separator| is_packed(piece) && piece.rest.contains(*separator))
                .unwrap_or('\n');
            draft.options.extend(
                piece
                    .rest
                    .split(separator)
                    .map(|text| self.choice(&Piece { rest: trim(text), shares_line: true, ..*piece })),
            );
        }
        let is_keyed = draft.key != Key::Missing;
        let stays = |piece: &Piece| !(is_option(piece) || (is_keyed && piece.is_answer()));
        head.retain(stays);
        tail.retain(stays);
        true
    }

    /// Options with nothing to show for it but their place: below the prompt or, failing that, below the answer.
    fn bare_options<'p>(&mut self, head: &mut Vec<Piece<'p>>, tail: &mut Vec<Piece<'p>>, draft: &mut Draft) {
        // With no answer line to end them, the options are the first paragraph of several lines.
        let mut paragraphs = head.chunk_by(|_, next| !next.line.after_break).scan(0, |end, lines| {
            *end += lines.len();
            Some((*end, lines.len() - usize::from(*end == lines.len())))
        });
        if let Some((end, _)) = paragraphs.find(|(_, lines)| *lines > 1).filter(|_| !tail.iter().any(Piece::is_answer))
        {
            tail.splice(0..0, head.split_off(end));
        }
        let lead = head.iter().position(|piece| !piece.rest.is_empty()).unwrap_or(0);
        let asking = head.iter().rposition(|piece| {
            piece.line.role == LineRole::Code
                || piece.is_item()
                || (piece.asks() && !head.last().is_some_and(Piece::asks))
        });
        let paragraph = head
            .iter()
            .rposition(|piece| piece.line.after_break)
            .filter(|&first| first > lead && head.len() - first > 1);
        let mut start = (asking.unwrap_or(lead).max(lead) + 1).max(paragraph.unwrap_or(0));
        // A form shows "1 point" below a prompt that it has starred.
        if head.get(start - 1).is_some_and(|prompt| prompt.rest.ends_with(" *"))
            && head.get(start).is_some_and(|piece| is_points(piece.rest))
        {
            head.remove(start);
            head.get_mut(start - 1).into_iter().for_each(|prompt| {
                [&mut prompt.rest, &mut prompt.line.text]
                    .into_iter()
                    .for_each(|text| *text = text.trim_end_matches([' ', '*']))
            });
        }
        let answer = tail.first().filter(|piece| piece.is_answer()).map(|piece| piece.rest);
        let fits = |lines: &[Piece]| {
            let texts: Vec<&str> = lines.iter().map(|piece| piece.line.text).collect();
            let is_named = |answer| {
                Some(Meaning::of(answer, &texts)).filter(|meaning| {
                    meaning.text.is_some()
                        || (meaning.is_plain() && lines.iter().all(|piece| is_heading(piece.rest))
                            || lines.len() > 2 && meaning.is_plain())
                })
            };
            (2..=12).contains(&lines.len())
                && answer.is_none_or(|answer| is_named(answer).is_some() || lines.len() == self.usual_options)
        };
        let lines: Vec<Piece> = match (head.get(start..).unwrap_or_default(), tail.get(1..).unwrap_or_default()) {
            ([line], _) => self.side_by_side(line).inspect(|_| head.truncate(start)).unwrap_or_default(),
            ([], below)
                if answer.is_some_and(|answer| !is_number(answer))
                    && fits(below)
                    && below.iter().all(Piece::is_free) =>
            {
                tail.drain(1..).collect()
            }
            (lines, _) if fits(lines.get(lines.len().saturating_sub(12)..).unwrap_or_default()) => {
                // More lines than usual are more of the prompt, if they read as code or as statements.
                let is_prompt = |piece: &Piece| {
                    piece.line.text.contains(['=', ';', '{', '}', '('])
                        || piece.asks()
                        || piece.line.text.ends_with('.')
                            != lines.last().is_some_and(|last| last.line.text.ends_with('.'))
                };
                let spare = if paragraph.is_some() {
                    0
                } else {
                    lines.len().saturating_sub(if self.usual_options > 0 { self.usual_options.max(4) } else { 5 })
                };
                if let Some(last) = lines.iter().take(spare).rposition(is_prompt) {
                    start += last + 1;
                    self.manuscript.warn_once(draft.line, &Repair::LinesJoined(start - lead));
                }
                head.split_off(start)
            }
            _ => Vec::new(),
        };
        self.usual_options = if lines.is_empty() { self.usual_options } else { lines.len() };
        draft.options = lines
            .iter()
            .map(|piece| self.choice(&Piece { kind: Kind::Text, rest: piece.line.text, ..*piece }))
            .collect();
    }

    /// Options on one line, parted by tabs, or by commas or slashes if one of them looks different.
    fn side_by_side<'p>(&self, line: &Piece<'p>) -> Option<Vec<Piece<'p>>> {
        ["\t", " / ", "|", ";", ","].into_iter().find_map(|separator| {
            let texts = line.line.text.split(separator).map(trim).filter(|text| !text.is_empty());
            let parts: Vec<Piece> = texts.take(13).map(|text| Piece::new(Line { text, ..line.line }, true)).collect();
            let style = |piece: &Piece| self.document.style_of(piece.rest);
            let stands_out = parts.iter().any(|piece| {
                Some(style(piece)) != parts.first().map(style)
                    || piece.rest.starts_with('*') != piece.rest.ends_with('*')
            });
            (parts.len() > 1 && (stands_out || separator == "\t")).then_some(parts)
        })
    }

    /// Below an answer, all is explanation. With none, only what is named so or set off as a remark.
    fn explain(&mut self, tail: &[Piece], draft: &mut Draft) {
        let is_closed = tail.last().is_some_and(|last| last.kind == Kind::Rule);
        let tail: Vec<Piece> = tail.iter().filter(|piece| piece.kind != Kind::Rule).copied().collect();
        let is_named = |piece: &Piece| {
            matches!(piece.kind, Kind::Field(Role::Explanation | Role::Answer))
                || piece.line.role == LineRole::Quote
                || piece.line.text.starts_with("Sol") && piece.is_answer()
        };
        let start = if draft.key != Key::Missing || is_closed { Some(0) } else { tail.iter().position(is_named) };
        let (skipped, explanation) = tail.split_at(start.unwrap_or(tail.len()));
        skipped.iter().for_each(|piece| self.manuscript.skip(piece.line.number, piece.line.text));
        for part in explanation.chunk_by(|_, next| next.kind != Kind::Field(Role::Explanation)) {
            let mut part = part.to_vec();
            part.first_mut()
                .filter(|first| !is_named(first))
                .into_iter()
                .for_each(|first| first.rest = first.line.text);
            draft
                .explanation
                .extend([if draft.explanation.is_empty() { "" } else { "\n" }, &joined(self.document, &part)]);
        }
    }
}

fn is_fence(piece: &Piece) -> bool {
    piece.line.role == LineRole::Code && piece.rest.starts_with("```")
}

/// Whether a piece just below the options is more of the last one.
fn goes_on(piece: &Piece, tail: &[Piece], place: usize, last: Option<&Piece>) -> bool {
    let is_empty = last.is_some_and(|last| last.rest.is_empty());
    let is_before_answer = place == 0 && tail.get(1).is_some_and(|next| next.is_answer() && !next.rest.is_empty());
    let is_under = piece.line.role == LineRole::Quote && !piece.line.indent.is_empty();
    let is_adjacent = piece.is_free()
        && !piece.line.after_break
        && piece.line.role != LineRole::Quote
        && !has_question_mark(piece.rest);
    (piece.kind == Kind::Text
        && is_empty
        && (place == 0 || piece.line.role == LineRole::Code || !piece.line.after_break))
        || (piece.kind == Kind::Text && is_under)
        || (is_adjacent
            && piece.rest.chars().nth(1).is_some()
            && !piece.rest.contains(':')
            && (starts_small(piece.rest) || is_before_answer))
}
