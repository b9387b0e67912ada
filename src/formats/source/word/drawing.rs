//! What a drawing holds, whether in DrawingML or in the older VML: pictures, text boxes, or only a line.

use crate::formats::document::Picture;
use crate::formats::source::package::Links;
use crate::formats::source::xml::Element;

/// An address can be a whole picture, and any number of drawings can name it.
const LONGEST_ADDRESS: usize = 300;

pub struct TextBox<'a> {
    pub content: Element<'a>,
    /// Down and across from its anchor. `None` if it stands in the line like a letter.
    pub floats_at: Option<(i64, i64)>,
}

#[derive(Default)]
pub struct Drawing<'a> {
    pub pictures: Vec<Picture>,
    pub boxes: Vec<TextBox<'a>>,
    pub is_rule: bool,
    description: String,
    floats_at: Option<(i64, i64)>,
}

impl<'a> Drawing<'a> {
    pub fn of(element: Element<'a>, links: &Links) -> Self {
        let mut drawing = Self::default();
        // A button or a tick box pasted from a web page comes with a picture of itself.
        if element.child("control").is_none() {
            drawing.search(element, links);
        }
        drawing
    }

    fn search(&mut self, element: Element<'a>, links: &Links) {
        match element.name {
            "txbxContent" => return self.boxes.push(TextBox { content: element, floats_at: self.floats_at }),
            "AlternateContent" => return chosen(element).into_iter().for_each(|one| self.search(one, links)),
            "anchor" => {
                let offset = |axis| element.at(&[axis, "posOffset"]).and_then(|offset| offset.text().parse().ok());
                self.floats_at = Some((offset("positionV").unwrap_or(0), offset("positionH").unwrap_or(0)));
            }
            "docPr" => {
                self.description = element.get("descr").or_else(|| element.get("title")).unwrap_or_default().into()
            }
            "shape" | "rect" | "roundrect" | "oval" if element.flag("hr") => return self.is_rule = true,
            "shape" | "rect" | "roundrect" | "oval" => {
                self.description = element.get("alt").unwrap_or_default().into();
                self.floats_at = Some((0, 0));
            }
            "blip" | "imagedata" | "chart" | "relIds" => {
                let id = ["embed", "link", "id", "dm"].into_iter().find_map(|name| element.get(name));
                // Word gives many a plain shape an `imagedata` that names nothing.
                if let Some(id) = id {
                    let address = links.target(&id).filter(|address| address.len() <= LONGEST_ADDRESS);
                    let description = std::mem::take(&mut self.description);
                    self.pictures.push(Picture { address: address.unwrap_or_default().into(), description });
                }
                return;
            }
            _ => {}
        }
        element.children().for_each(|child| self.search(child, links));
    }
}

/// An `AlternateContent` has the same thing twice, for newer and older programs. The older way to write an emoji is text.
pub fn chosen(alternatives: Element) -> Option<Element> {
    let newer = alternatives.child("Choice").filter(|choice| choice.child("symEx").is_none());
    newer.or_else(|| alternatives.child("Fallback"))
}
