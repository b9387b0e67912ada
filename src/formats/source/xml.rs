//! A walk through an Office part or a Moodle question, by the elements' names without their prefixes.
//! Only one paragraph, row, style or question is held at a time, as a small tree.

use std::borrow::Cow;
use std::io::BufRead;
use std::iter::successors;
use std::str::FromStr;

use quick_xml::XmlVersion;
use quick_xml::events::attributes::Attributes;
use quick_xml::events::{BytesStart, Event};

use crate::formats::fault::Refusal;

/// Far more than any program writes. It bounds every recursion over a tree.
const MOST_DEPTH: usize = 200;

/// An element, or a text, which has no name.
struct Node {
    /// Where in the tree's text its name starts, where the attributes or the text start, and where those end.
    name: u32,
    rest: u32,
    end: u32,
    /// The first node that is not inside it.
    next: u32,
}

#[derive(Default)]
struct Tree {
    text: String,
    nodes: Vec<Node>,
    open: Vec<usize>,
}

impl Tree {
    fn add(&mut self, name: &str, rest: &str) {
        let start = self.text.len();
        self.text.extend([name, rest]);
        let [name, rest, end, next] = [start, start + name.len(), self.text.len(), self.nodes.len() + 1];
        self.nodes.push(Node { name: name as u32, rest: rest as u32, end: end as u32, next: next as u32 });
    }

    fn add_tag(&mut self, tag: &BytesStart) {
        self.add(local(tag.name().0), tag.attributes_raw());
    }

    fn close(&mut self) {
        let next = self.nodes.len() as u32;
        if let Some(node) = self.open.pop().and_then(|index| self.nodes.get_mut(index)) {
            node.next = next;
        }
    }

    fn element(&self, index: usize) -> Option<Element<'_>> {
        let node = self.nodes.get(index)?;
        let slice = |start: u32, end: u32| self.text.get(start as usize..end as usize);
        let (name, rest) = (slice(node.name, node.rest)?, slice(node.rest, node.end)?);
        Some(Element { name, rest, tree: self, index, next: node.next as usize })
    }
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    /// Empty in a text between elements.
    pub name: &'a str,
    rest: &'a str,
    tree: &'a Tree,
    index: usize,
    next: usize,
}

impl<'a> Element<'a> {
    pub fn get(self, name: &str) -> Option<Cow<'a, str>> {
        let mut attributes = Attributes::new(if self.name.is_empty() { "" } else { self.rest }, 0);
        let found = attributes.with_checks(false).flatten().find(|attribute| local(attribute.key.0) == name)?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).unwrap_or(found.value))
    }

    pub fn number<T: FromStr>(self, name: &str) -> Option<T> {
        self.get(name)?.trim().parse().ok()
    }

    pub fn is(self, name: &str, value: &str) -> bool {
        self.get(name).is_some_and(|found| found == value)
    }

    /// Whether an attribute is there and true.
    pub fn flag(self, name: &str) -> bool {
        self.get(name).is_some_and(|value| matches!(&*value, "1" | "true" | "t" | "on"))
    }

    /// A property such as `<b/>` is on unless its `val` says otherwise.
    pub fn is_on(self) -> bool {
        self.get("val").is_none_or(|value| !matches!(&*value, "0" | "false" | "off" | "none"))
    }

    /// Texts too.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let at = move |index| if index < self.next { self.tree.element(index) } else { None };
        successors(at(self.index + 1), move |child| at(child.next))
    }

    pub fn all(self, name: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.name == name)
    }

    pub fn child(self, name: &str) -> Option<Self> {
        self.all(name).next()
    }

    /// The child's child, and so on.
    pub fn at(self, path: &[&str]) -> Option<Self> {
        path.iter().try_fold(self, |element, name| element.child(name))
    }

    /// The `val` of a child, which is how most properties are written.
    pub fn value(self, child: &str) -> Option<Cow<'a, str>> {
        self.child(child)?.get("val")
    }

    pub fn number_in<T: FromStr>(self, child: &str) -> Option<T> {
        self.child(child)?.number("val")
    }

    /// Itself, and all that is inside it.
    fn descendants(self) -> impl Iterator<Item = Self> {
        (self.index..self.next).filter_map(|index| self.tree.element(index))
    }

    pub fn find(self, name: &str) -> Option<Self> {
        self.descendants().find(|element| element.name == name)
    }

    pub fn text(self) -> Cow<'a, str> {
        let mut texts = self.descendants().filter(|element| element.name.is_empty()).map(|text| text.rest);
        let first = Cow::Borrowed(texts.next().unwrap_or_default());
        texts.fold(first, |all, text| all + text)
    }
}

fn local(name: &str) -> &str {
    name.bytes().position(|byte| byte == b':').and_then(|colon| name.get(colon + 1..)).unwrap_or(name)
}

/// Visits the elements in order. One that is named in `whole` comes with all that is inside it, any other comes bare.
pub fn walk(
    xml: impl BufRead,
    whole: &[&str],
    mut visit: impl FnMut(Element) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    let (mut buffer, mut tree) = (Vec::new(), Tree::default());
    loop {
        buffer.clear();
        let is_inside = !tree.open.is_empty();
        match reader.read_event_into(&mut buffer).map_err(|_| Refusal::Damaged)? {
            Event::Start(_) if tree.open.len() >= MOST_DEPTH => return Err(Refusal::Damaged),
            Event::Start(tag) if is_inside || whole.contains(&local(tag.name().0)) => {
                tree.open.push(tree.nodes.len());
                tree.add_tag(&tag);
            }
            Event::Start(tag) | Event::Empty(tag) => tree.add_tag(&tag),
            Event::End(_) => tree.close(),
            Event::Text(text) if is_inside => tree.add("", &text.xml10_content()),
            Event::CData(text) if is_inside => tree.add("", &text.xml10_content()),
            Event::GeneralRef(name) if is_inside => tree.add("", &htmlize::unescape(format!("&{};", &*name))),
            Event::Eof => return if is_inside { Err(Refusal::Damaged) } else { Ok(()) },
            _ => {}
        }
        if tree.open.is_empty()
            && let Some(element) = tree.element(0)
        {
            visit(element)?;
            tree.nodes.clear();
            tree.text.clear();
        }
    }
}
