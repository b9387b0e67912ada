//! Has pdf-inspector find the text. It is given a copy of the file, changed so that it keeps apart what differs.

use std::collections::{HashMap, HashSet};

use lopdf::{Dictionary, Document, Object, ObjectId, Stream};
use pdf_inspector::{PageRotation, PositionOptions, TextItem};

use super::paint::Paint;
use super::{ligatures, signs};

/// pdf-inspector joins whatever stands within 5 points of a baseline, which makes 10² read as 102.
/// On a page this many times as large, it doesn't.
const ZOOM: f32 = 3.0;

#[derive(Default)]
pub struct Found {
    pub items: Vec<TextItem>,
    pub turn: Option<PageRotation>,
}

/// Takes and gives pages by their numbers.
pub fn find(mut file: Document, pages: &[(u32, ObjectId, &Paint)]) -> Option<HashMap<u32, Found>> {
    signs::recode(&mut file);
    ligatures::spell_out(&mut file);
    for font in file.objects.values_mut().filter_map(|object| object.as_dict_mut().ok()) {
        stand_upright(font);
    }
    pages.iter().try_for_each(|&(_, id, paint)| zoom(&mut file, id, paint))?;
    let mut bytes = Vec::new();
    file.save_to(&mut bytes).ok()?;
    drop(file);

    let numbers: HashSet<u32> = pages.iter().map(|(number, ..)| *number).collect();
    let options = PositionOptions::new().bold_from_weight(true);
    let (items, turns) =
        pdf_inspector::extract_text_with_positions_and_rotations_mem_with_options(&bytes, Some(&numbers), options)
            .ok()?;
    let mut found: HashMap<u32, Found> = HashMap::new();
    for mut item in items {
        let TextItem { x, y, width, height, font_size, baseline_shift, .. } = &mut item;
        [x, y, width, height, font_size, baseline_shift].into_iter().for_each(|length| *length /= ZOOM);
        let page = found.entry(item.page).or_default();
        page.turn = turns.get(&item.page).copied();
        page.items.push(item);
    }
    Some(found)
}

/// Chrome draws some fonts' letters downward and flips them with the font's matrix. pdf-inspector sees only the flip,
/// and would put them a line too low.
fn stand_upright(font: &mut Dictionary) -> Option<()> {
    let number = |key: &[u8], place: usize| font.get(key).ok()?.as_array().ok()?.get(place)?.as_float().ok();
    let (scale, bottom, top) = (number(b"FontMatrix", 3)?, number(b"FontBBox", 1)?, number(b"FontBBox", 3)?);
    if scale < 0.0 && bottom + top < 0.0 {
        *font.get_mut(b"FontMatrix").ok()?.as_array_mut().ok()?.get_mut(3)? = Object::Real(-scale);
    }
    Some(())
}

fn zoom(file: &mut Document, id: ObjectId, Paint { paper, origin, .. }: &Paint) -> Option<()> {
    let [x, y] = origin;
    let start = format!("{ZOOM} 0 0 {ZOOM} 0 0 cm 1 0 0 1 {x} {y} cm\n");
    let start = file.add_object(Stream::new(Dictionary::new(), start.into_bytes()));
    let contents: Vec<Object> = [start].into_iter().chain(file.get_page_contents(id)).map(Into::into).collect();
    let page = file.get_dictionary_mut(id).ok()?;
    page.set("Contents", contents);
    for key in ["MediaBox", "CropBox"] {
        page.set(key, [0.0, 0.0, paper.right * ZOOM, paper.top * ZOOM].map(Object::Real).to_vec());
    }
    Some(())
}
