//! A walk through an Office XML part, by the elements' names without their prefixes.

use std::borrow::Cow;
use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};

use crate::formats::fault::Refusal;

pub enum Step<'a> {
    Open(&'a str, Attributes<'a>),
    Text(&'a str),
    Close(&'a str),
}

pub struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut attributes = self.0.attributes();
        let found = attributes.with_checks(false).flatten().find(|attribute| local(attribute.key.0) == name)?;
        Some(found.value)
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }
}

fn local(name: &str) -> &str {
    name.bytes().position(|byte| byte == b':').and_then(|colon| name.get(colon + 1..)).unwrap_or(name)
}

pub fn walk(xml: impl BufRead, mut visit: impl FnMut(Step)) -> Result<(), Refusal> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer).map_err(|_| Refusal::Damaged)? {
            Event::Start(element) => visit(Step::Open(local(element.name().0), Attributes(&element))),
            Event::End(element) => visit(Step::Close(local(element.name().0))),
            Event::Empty(element) => {
                let name = local(element.name().0);
                visit(Step::Open(name, Attributes(&element)));
                visit(Step::Close(name));
            }
            Event::Text(text) => visit(Step::Text(&text.xml10_content())),
            Event::GeneralRef(name) => visit(Step::Text(&htmlize::unescape(format!("&{};", name.xml10_content())))),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}
