//! Word's automatic numbers and bullets.

use trivia_challenge::formats::document::Role;

use crate::support::*;

fn level(depth: u8, start: u32, format: &str, pattern: &str, more: &str) -> String {
    format!(
        r#"<lvl ilvl="{depth}"><start val="{start}"/><numFmt val="{format}"/><lvlText val="{pattern}"/>{more}</lvl>"#
    )
}

/// List 1, with these levels.
fn list(levels: &[String]) -> String {
    format!(
        r#"<abstractNum abstractNumId="7">{}</abstractNum><num numId="1"><abstractNumId val="7"/></num>"#,
        levels.concat()
    )
}

fn item(list: u32, depth: u8, mark: &str) -> String {
    paragraph(&format!(r#"<numPr><ilvl val="{depth}"/><numId val="{list}"/></numPr><rPr>{mark}</rPr>"#), &run("", "x"))
}

fn labels(items: &[String], numbering: &str) -> String {
    shown(&open(&docx(&items.concat(), "", numbering))).concat().replace('x', "")
}

#[test]
fn numbers_are_written_as_shown_from_any_start() {
    for (format, start, expected) in [
        ("decimal", 0, "(0) (1) "),
        ("decimalZero", 9, "(09) (10) "),
        ("upperLetter", 26, "(Z) (AA) "),
        ("upperRoman", 49, "(XLIX) (L) "),
        ("russianLower", 1, "(а) (б) "),
        ("ganada", 2, "(나) (다) "),
        ("decimalEnclosedCircleChinese", 20, "(⑳) (21) "),
        ("chineseCountingThousand", 19, "(十九) (二十) "),
        ("thaiNumbers", 9, "(๙) (๑๐) "),
        ("lowerLetter", u32::MAX, "(4294967295) (4294967295) "),
    ] {
        assert_eq!(labels(&[item(1, 0, ""), item(1, 0, "")], &list(&[level(0, start, format, "(%1)", "")])), expected);
    }
}

#[test]
fn lists_count_on_and_start_again_as_in_word() {
    let again = r#"<num numId="2"><abstractNumId val="7"/><lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num>
        <num numId="3"><abstractNumId val="7"/></num>"#;
    let numbering = list(&[level(0, 1, "decimal", "%1.", ""), level(1, 1, "lowerLetter", "%1%2)", "")]) + again;
    let items =
        [(1, 0), (1, 1), (1, 1), (3, 0), (1, 1), (0, 0), (2, 0), (2, 0)].map(|(list, depth)| item(list, depth, ""));
    assert_eq!(labels(&items, &numbering), "1. 1a) 1b) 2. 2a) 1. 2. ");
    let never =
        list(&[level(0, 1, "decimal", "%1.", ""), level(1, 1, "lowerLetter", "%2)", r#"<lvlRestart val="0"/>"#)]);
    assert_eq!(labels(&[0, 1, 0, 1].map(|depth| item(1, depth, "")), &never), "1. a) 2. b) ");
}

#[test]
fn a_deleted_paragraph_takes_no_number_and_a_struck_one_keeps_its_own() {
    let deleted = item(1, 0, "<del/>").replace("<w:t>x</w:t>", "");
    let struck = item(1, 0, "").replace("<w:rPr>", "<w:rPr><strike/>");
    let items = [item(1, 0, ""), deleted, item(1, 0, ""), struck, item(1, 0, "")];
    assert_eq!(labels(&items, &list(&[level(0, 1, "upperLetter", "%1.", "")])), "A. B. D. ");
}

#[test]
fn a_label_has_the_look_of_its_paragraph_mark_and_its_level() {
    let tick = level(1, 1, "bullet", "\u{f0fc}", r#"<rPr><rFonts ascii="Wingdings"/><b val="0"/></rPr>"#);
    let numbering = list(&[level(0, 1, "lowerLetter", "%1", ""), tick]);
    let opened = open(&docx(&(item(1, 0, "<b/>") + &item(1, 1, "<b/>")), "", &numbering));
    assert_eq!(shown(&opened), ["[b:a\t]x", "✓ x"]);
    assert_eq!(opened.document.lines()[1].role, Role::Item(1));
}

#[test]
fn a_style_numbers_its_paragraphs_also_through_a_list_style() {
    let styles = r#"<style styleId="H"><name val="heading 1"/><pPr><numPr><numId val="2"/></numPr></pPr></style>
        <style styleId="Rounds"><pPr><numPr><numId val="1"/></numPr></pPr></style>"#;
    let borrower = r#"<abstractNum abstractNumId="8"><numStyleLink val="Rounds"/></abstractNum>
        <num numId="2"><abstractNumId val="8"/></num>"#;
    let numbering = list(&[level(1, 1, "upperRoman", "Round %2:", r#"<pStyle val="H"/>"#)]) + borrower;
    let opened = open(&docx(&paragraph(r#"<pStyle val="H"/>"#, &run("", "Rivers")), styles, &numbering));
    assert_eq!(shown(&opened), ["Round I: Rivers"]);
    assert_eq!(opened.document.lines()[0].role, Role::Heading(1));
}

#[test]
fn a_level_without_a_pattern_shows_its_own_number() {
    let levels = [level(0, 1, "lowerRoman", "", ""), level(1, 1, "bullet", "", "")];
    let numbering = list(&levels).replace(r#"<lvlText val=""/>"#, "");
    assert_eq!(labels(&[item(1, 0, ""), item(1, 1, "")], &numbering), "i. • ");
}
