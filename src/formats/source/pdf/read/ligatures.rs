//! Printing to PDF often leaves a ligature such as Calibri's "ti" with no letters, or with a wrong one.
//! The font that comes with the file still tells which letters it joins.

use std::fmt::Write;

use lopdf::{Document, Object, ObjectId};
use pdf_inspector::tounicode::ToUnicodeCMap;
use ttf_parser::gsub::SubstitutionSubtable;
use ttf_parser::{Face, GlyphId};

const MOST_FONTS: usize = 50;
const MOST_FONT_BYTES: usize = 8 * 1024 * 1024;
/// Of each kind of entry in a font's table of substitutions.
const MOST_ENTRIES: usize = 5000;

/// Adds them to each font's map from glyphs to letters.
pub fn spell_out(file: &mut Document) {
    let fonts = file.objects.values().filter_map(|font| map_and_program(file, font)).take(MOST_FONTS);
    for (map, program) in fonts.collect::<Vec<_>>() {
        add_to_map(file, map, program);
    }
}

/// Of a font whose codes are its glyphs' own numbers.
fn map_and_program(file: &Document, font: &Object) -> Option<(ObjectId, ObjectId)> {
    let font = font.as_dict().ok()?;
    let inner = font.get_deref(b"DescendantFonts", file).ok()?.as_array().ok()?.first()?;
    let inner = file.dereference(inner).ok()?.1.as_dict().ok()?;
    let is_direct = font.get(b"Encoding").ok()?.as_name().ok()? == b"Identity-H"
        && inner.get(b"CIDToGIDMap").ok().is_none_or(|map| map.as_name().is_ok());
    let program = file.get_dict_in_dict(inner, b"FontDescriptor").ok()?.get(b"FontFile2").ok()?;
    is_direct.then_some((font.get(b"ToUnicode").ok()?.as_reference().ok()?, program.as_reference().ok()?))
}

fn add_to_map(file: &mut Document, map_id: ObjectId, program: ObjectId) -> Option<()> {
    let content = |id| file.get_object(id).ok()?.as_stream().ok()?.get_plain_content_with_limit(MOST_FONT_BYTES).ok();
    let (map, program) = (String::from_utf8(content(map_id)?).ok()?, content(program)?);
    let known = ToUnicodeCMap::parse(map.as_bytes())?;
    let letter = |glyph: GlyphId| known.lookup(glyph.0).filter(|text| text.bytes().all(|c| c.is_ascii_lowercase()));
    let mut entries = String::new();
    for (ligature, parts) in ligatures(&Face::parse(&program, 0).ok()?) {
        let Some(letters) = parts.into_iter().map(letter).collect::<Option<String>>() else { continue };
        // Signs and ordinals are built from letters too, and the map knows better what those are.
        if letters.len() > 1 && letters.starts_with(['f', 't']) {
            let codes: String = letters.bytes().map(|code| format!("{code:04X}")).collect();
            writeln!(entries, "1 beginbfchar\n<{:04X}> <{codes}>\nendbfchar", ligature.0).ok()?;
        }
    }
    let map = map.replacen("endcmap", &(entries + "endcmap"), 1);
    file.get_object_mut(map_id).ok()?.as_stream_mut().ok()?.set_plain_content(map.into_bytes());
    Some(())
}

/// Each with the glyphs that it stands for.
fn ligatures<'a>(face: &Face<'a>) -> impl Iterator<Item = (GlyphId, Vec<GlyphId>)> + use<'a> {
    let lookups = face.tables().gsub.into_iter().flat_map(|table| table.lookups).take(MOST_ENTRIES);
    let tables = lookups.flat_map(|lookup| lookup.subtables.into_iter()).take(MOST_ENTRIES / 10);
    let glyphs = face.number_of_glyphs();
    let sets = tables.flat_map(move |table: SubstitutionSubtable| {
        let table = if let SubstitutionSubtable::Ligature(table) = table { Some(table) } else { None };
        let set = move |first| Some((first, table?.ligature_sets.get(table?.coverage.get(first)?)?));
        (0..table.map_or(0, |_| glyphs)).map(GlyphId).filter_map(set)
    });
    let all = sets.take(MOST_ENTRIES).flat_map(|(first, set)| {
        set.into_iter()
            .map(move |ligature| (ligature.glyph, [first].into_iter().chain(ligature.components).take(8).collect()))
    });
    all.take(MOST_ENTRIES)
}
