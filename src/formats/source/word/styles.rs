//! How Word decides what text looks like: the document's defaults, then the paragraph's style, then the character
//! style, then what was set by hand (ECMA-376 part 1, 17.7.2).

use std::collections::HashMap;
use std::iter::successors;

use super::look::{Look, Setting, last_of_each, settings, shading};
use crate::formats::document::Colour;
use crate::formats::fault::Refusal;
use crate::formats::source::package::{LONGEST_NAME, Package};
use crate::formats::source::xml::Element;
use crate::formats::text::after;

/// Styles can be based on each other in a circle.
const MOST_ANCESTORS: usize = 32;

/// The properties of a paragraph. Those that are `None` are left to its style.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub list: Option<u32>,
    pub depth: Option<u8>,
    /// 0 is a title, and past 9 is no heading.
    pub rank: Option<u8>,
    pub shading: Option<Option<Colour>>,
}

impl Layout {
    /// Of a `pPr`.
    pub fn of(properties: Element) -> Self {
        let numbering = properties.child("numPr");
        Self {
            list: numbering.and_then(|numbering| numbering.number_in("numId")),
            depth: numbering.and_then(|numbering| numbering.number_in("ilvl")),
            rank: properties.number_in("outlineLvl").map(|level: u8| level.saturating_add(1)),
            shading: properties.child("shd").map(shading),
        }
    }

    pub fn over(self, base: Self) -> Self {
        Self {
            list: self.list.or(base.list),
            depth: self.depth.or(base.depth),
            rank: self.rank.or(base.rank),
            shading: self.shading.or(base.shading),
        }
    }
}

/// A built-in style keeps its English name in the file, in whatever language Word shows it.
fn rank_by_name(name: &str) -> Option<u8> {
    if name.eq_ignore_ascii_case("title") { Some(0) } else { after(name, "heading")?.trim().parse().ok() }
}

#[derive(Default)]
struct Definition {
    layout: Layout,
    settings: Vec<Setting>,
}

#[derive(Default)]
pub struct Styles {
    defaults: Look,
    /// The style of a paragraph that names none.
    usual: String,
    /// Each with all that it inherits.
    by_id: HashMap<String, Definition>,
}

impl Styles {
    pub fn read(package: &mut Package, part: &str) -> Result<Self, Refusal> {
        let mut styles = Self::default();
        let mut own: HashMap<String, (String, Definition)> = HashMap::new();
        package.walk(part, &["style", "rPrDefault"], |style| {
            let settings = settings(style.child("rPr"));
            if style.name == "rPrDefault" {
                styles.defaults = settings.fold(Look::default(), Setting::apply);
            } else if let Some(id) = style.get("styleId") {
                if style.flag("default") && style.is("type", "paragraph") && id.len() <= LONGEST_NAME {
                    styles.usual = id.to_string();
                }
                let mut layout = style.child("pPr").map(Layout::of).unwrap_or_default();
                layout.rank = style.value("name").and_then(|name| rank_by_name(&name)).or(layout.rank);
                let base = style.value("basedOn").filter(|id| id.len() <= LONGEST_NAME).unwrap_or_default().into();
                own.insert(id.into(), (base, Definition { layout, settings: last_of_each(settings) }));
            }
            Ok(())
        })?;
        for (id, style) in &own {
            let family = successors(Some(style), |(base, _)| own.get(base)).take(MOST_ANCESTORS);
            let family: Vec<&Definition> = family.map(|(_, definition)| definition).collect();
            let layout = family.iter().fold(Layout::default(), |layout, base| layout.over(base.layout));
            let settings = last_of_each(family.iter().rev().flat_map(|style| style.settings.iter().copied()));
            styles.by_id.insert(id.clone(), Definition { layout, settings });
        }
        Ok(styles)
    }

    pub fn list_of(&self, id: &str) -> Option<u32> {
        self.by_id.get(id)?.layout.list
    }

    /// What a paragraph style gives a paragraph and its runs.
    pub fn paragraph(&self, id: Option<&str>) -> (Layout, Look) {
        let named = id.and_then(|id| self.by_id.get(id));
        let Some(style) = named.or_else(|| self.by_id.get(&self.usual)) else {
            return (Layout { rank: id.and_then(rank_by_name), ..Layout::default() }, self.defaults);
        };
        let rank = if named.is_some() { style.layout.rank } else { id.and_then(rank_by_name) };
        (Layout { rank, ..style.layout }, style.settings.iter().copied().fold(self.defaults, Setting::apply))
    }

    /// A run with this `rPr`, in a paragraph that looks like `base`.
    pub fn run(&self, base: Look, properties: Option<Element>) -> Look {
        let id = properties.and_then(|properties| properties.value("rStyle"));
        let named = match id.as_deref().map(|id| (id, self.by_id.get(id))) {
            Some((_, Some(style))) => style.settings.as_slice(),
            Some(("Strong", None)) => &[Setting::Bold(true)],
            _ => &[],
        };
        named.iter().map(|setting| setting.toggling(base)).chain(settings(properties)).fold(base, Setting::apply)
    }
}
