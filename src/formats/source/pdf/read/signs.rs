//! Symbol and Wingdings. Word gives their signs the private codes F020 to F0FF, which pdf-inspector turns into letters
//! without saying where: 2πr becomes "2pr". So each such font is first given private codes of its own.

use std::collections::BTreeMap;

use lopdf::{Document, Object, ObjectId};

use crate::formats::source::symbols::Font;

/// By what their names hold. The signs of the first get the codes F120 to F1FF, and so on.
const FONTS: [(&str, Font); 5] = [
    ("Wingdings2", Font::Wingdings2),
    ("Wingdings3", Font::Wingdings3),
    ("Wingdings", Font::Wingdings),
    ("Webdings", Font::Webdings),
    ("Symbol", Font::Symbol),
];

fn named(name: &str) -> Option<(u8, Font)> {
    let name = name.replace([' ', '-'], "");
    (1..).zip(FONTS).find_map(|(place, (known, font))| name.contains(known).then_some((place, font)))
}

pub fn recode(file: &mut Document) {
    let map_of = |font: &Object| -> Option<(ObjectId, u8)> {
        let font = font.as_dict().ok()?;
        let (place, _) = named(str::from_utf8(font.get(b"BaseFont").ok()?.as_name().ok()?).ok()?)?;
        Some((font.get(b"ToUnicode").ok()?.as_reference().ok()?, place))
    };
    let maps: BTreeMap<ObjectId, u8> = file.objects.values().filter_map(map_of).collect();
    for (id, place) in maps {
        let Ok(stream) = file.get_object_mut(id).and_then(Object::as_stream_mut) else { continue };
        let Ok(mut map) = stream.get_plain_content_with_limit(1 << 20) else { continue };
        for start in 0..map.len() {
            if let Some([b'<', b'F' | b'f', block @ b'0', _, _, b'>']) = map.get_mut(start..start + 6) {
                *block = b'0' + place;
            }
        }
        stream.set_plain_content(map);
    }
}

/// What a character with one of the new codes shows.
pub fn shown(c: char) -> Option<char> {
    let [0, 0, block @ 0xf1..=0xff, code] = u32::from(c).to_be_bytes() else { return None };
    let (_, font) = FONTS.get(usize::from(block - 0xf1))?;
    Some(font.shows(char::from_u32(0xf000 + u32::from(code))?))
}

/// What a letter shows in a font that has no codes for its signs at all.
pub fn shown_in(font: &str, c: char) -> char {
    match named(font) {
        // Its signs are in the standard, so pdf-inspector knows them.
        Some((_, Font::Symbol)) => c,
        Some((_, font)) => font.shows(c),
        None if font.contains("Dingbats") && c.is_ascii() => '•',
        None => c,
    }
}
