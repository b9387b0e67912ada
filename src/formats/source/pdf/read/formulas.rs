//! Text that stands above or below its line: exponents that pdf-inspector missed, and stacked fractions.
//! Left alone, each would be a row of its own, and 10² would read as 10.

use std::collections::BTreeSet;

use pdf_inspector::TextItem;

use super::letters::script_of;
use super::paint::Paint;
use super::shape::Area;
use crate::formats::document::{Script, spelled};

pub fn put_in_line(items: Vec<TextItem>, paint: &Paint) -> Vec<TextItem> {
    let mut page = Items::default();
    items.into_iter().for_each(|item| page.insert(item));
    for bar in &paint.bars {
        page.join_fraction(bar);
    }
    for place in 0..page.items.len() {
        page.attach_script(place, paint);
    }
    page.items.retain(|item| !item.text.trim().is_empty());
    page.items
}

#[derive(Default)]
struct Items {
    items: Vec<TextItem>,
    /// The baseline and place of each, from the foot of the page up.
    heights: BTreeSet<(i32, usize)>,
}

impl Items {
    fn near(&self, y: f32) -> impl Iterator<Item = (usize, &TextItem)> {
        const REACH: f32 = 24.0;
        const MOST: usize = 400;
        let near = self.heights.range(((y - REACH) as i32, 0)..=((y + REACH) as i32, 0));
        near.take(MOST).filter_map(|&(_, place)| Some((place, self.items.get(place)?)))
    }

    /// Unlike an underline or a cell's border, a fraction's bar points at the middle of the line that it is in.
    fn join_fraction(&mut self, bar: &Area) -> Option<()> {
        let near = || self.near(bar.top).filter(|(_, item)| !item.text.is_empty());
        let is_within = |item: &TextItem| item.x > bar.left - 2.0 && right(item) < bar.right + 4.0;
        let part = |ems: std::ops::Range<f32>| {
            let is_in = |item: &TextItem| is_within(item) && ems.contains(&((item.y - bar.top) / item.font_size));
            let mut part: Vec<_> = near().filter(|(_, item)| is_in(item)).collect();
            part.sort_by(|(_, one), (_, other)| one.x.total_cmp(&other.x));
            let width = right(part.last()?.1) - part.first()?.1.x;
            // A small fraction's own parts have been taken for raised and lowered text.
            let size = part.first()?.1.font_size;
            let script = |item: &TextItem| if item.font_size < size { script_of(item) } else { Script::Level };
            let text: String = part.iter().map(|(_, item)| spelled(&item.text, script(item), "")).collect();
            Some((part.into_iter().map(|(place, _)| place).collect::<Vec<_>>(), bracketed(text.trim()), width))
        };
        let ((over, numerator, width), (under, denominator, other_width)) = (part(-0.05..1.1)?, part(-1.4..-0.2)?);
        let is_beside = |item: &TextItem| {
            let gap = (bar.left - right(item)).max(item.x - bar.right);
            !is_within(item)
                && gap < 4.0 * item.font_size
                && (0.15..0.45).contains(&((bar.top - item.y) / item.font_size))
        };
        let fills_bar = width.max(other_width) > (bar.right - bar.left) * 0.6;
        let (_, line) = near().find(|(_, item)| fills_bar && is_beside(item))?;
        let (y, font_size) = (line.y, line.font_size);
        let first = self.items.get(*over.first()?)?.clone();
        for place in over.into_iter().chain(under) {
            self.items.get_mut(place)?.text.clear();
        }
        let (text, x, width) = (format!(" {numerator}/{denominator}"), bar.left, bar.right - bar.left);
        self.insert(TextItem { text, x, y, width, font_size, baseline_shift: 0.0, ..first });
        Some(())
    }

    /// pdf-inspector may have joined the text on both sides of it, with a space where it belongs.
    fn attach_script(&mut self, place: usize, paint: &Paint) -> Option<()> {
        let small = self.items.get(place).filter(|item| !item.is_script() && item.text.trim().len() <= 12)?;
        let is_its_line = |line: &TextItem| {
            let (shift, reach) = ((small.y - line.y) / line.font_size, line.font_size * 0.3);
            small.font_size < line.font_size * 0.9
                && ((0.2..0.65).contains(&shift) || (-0.5..-0.1).contains(&shift))
                && (line.x + reach..right(line) + reach).contains(&small.x)
        };
        let (line_place, line) = self.near(small.y).find(|(_, line)| !line.text.is_empty() && is_its_line(line))?;
        let (shift, start, end) = (small.y - line.y, small.x, right(small));
        if end < right(line) {
            let (before, after) = line.text.split_at_checked(space_at(line, start, paint)?)?;
            let (is_double, before, text) =
                (before.ends_with(' ') || after.starts_with("  "), before.trim_end(), after.trim_start());
            // A single space stands for a real one too, if there was one. A word is likelier than more of a formula.
            let is_word = text.chars().take(2).filter(|c| c.is_lowercase()).count() == 2;
            let starts_word = is_double || is_word || text.starts_with(['=', '+', '×']);
            let rest = TextItem {
                text: if starts_word { after } else { text }.into(),
                x: end,
                width: right(line) - end,
                ..line.clone()
            };
            *self.items.get_mut(line_place)? = TextItem { text: before.into(), width: start - line.x, ..line.clone() };
            self.insert(rest);
        }
        self.items.get_mut(place)?.baseline_shift = shift;
        Some(())
    }

    fn insert(&mut self, item: TextItem) {
        self.heights.insert((item.y as i32, self.items.len()));
        self.items.push(item);
    }
}

/// The space in a line's text that is nearest to `x` on the page.
fn space_at(line: &TextItem, x: f32, paint: &Paint) -> Option<usize> {
    let inks = paint.inks_of(line);
    let inked = |until: f32| inks.iter().filter(|ink| ink.at[0] < until).map(|ink| ink.length).sum::<usize>() as f32;
    let (counted, measured) = (inked(x) / inked(f32::MAX), (x - line.x) / line.width);
    // Counting the letters before it is exact, unless one stroke of the pen spans it.
    let is_counted = (counted - measured).abs() < 0.08;
    let width = |c: char| match c {
        _ if is_counted => 1.0,
        'm' | 'w' | 'A'..='Z' => 1.45,
        ' ' | '.' | ',' | '/' | '(' | ')' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 0.6,
        _ => 1.0,
    };
    let mut to_go = if is_counted { counted } else { measured } * line.text.chars().map(width).sum::<f32>();
    let distances = line.text.char_indices().map(|(at, c)| {
        to_go -= width(c);
        (at, c, (to_go + width(c)).abs())
    });
    distances.filter(|(_, c, _)| *c == ' ').min_by(|one, other| one.2.total_cmp(&other.2)).map(|(at, ..)| at)
}

fn right(item: &TextItem) -> f32 {
    item.x + item.width
}

fn bracketed(text: &str) -> String {
    if text.contains(['+', '-', '−', '×', '*', '·', '/', ' ']) { format!("({text})") } else { text.into() }
}
