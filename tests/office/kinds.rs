//! What a package is, and what is refused by name.

use crate::support::*;

#[test]
fn the_main_part_is_where_the_package_says() {
    let bytes = archive(&[
        ("_rels/.rels", &links(&[("r1", "officeDocument", "/Text/Main%20part.xml")])),
        (
            "text/main part.xml",
            &format!("<?xml version='1.0'?>\n<document>{}</document>", paragraph("", &run("", "Hi"))),
        ),
        ("text/_rels/main part.xml.rels", &links(&[("r1", "styles", "../looks.xml")])),
        ("looks.xml", "<styles><rPrDefault><rPr><b/></rPr></rPrDefault></styles>"),
    ]);
    assert_eq!(shown(&open(&bytes)), ["[b:Hi]"]);
}

#[test]
fn other_packages_are_refused_by_name() {
    let slides = links(&[("r1", "officeDocument", "ppt/presentation.xml")]);
    for (bytes, name) in [
        (archive(&[("_rels/.rels", &slides), ("ppt/presentation.xml", "<p:presentation/>")]), "slide show"),
        (archive(&[("mimetype", "application/vnd.oasis.opendocument.text")]), ".odt"),
        (archive(&[("Index/Document.iwa", "")]), "Pages, Numbers"),
        (archive(&[("h5p.json", "{}")]), "H5P"),
        (archive(&[("collection.anki21", "")]), "Anki"),
        (archive(&[("imsmanifest.xml", "<manifest/>")]), "QTI"),
        (archive(&[("quiz.txt", "Why?")]), "an archive"),
        (compound("WordDocument", b"text"), "old Word document"),
        (compound("PowerPoint Document", b"text"), "slide show"),
        (compound("EncryptedPackage", b"text"), "password"),
    ] {
        assert!(refusal(&bytes).contains(name), "{name}: {}", refusal(&bytes));
    }
}

#[test]
fn a_part_that_is_cut_short_or_nests_without_end_is_damaged() {
    assert!(refusal(&archive(&[("word/document.xml", "<document><body><p><r><t>Why")])).contains("damaged"));
    let nested =
        |depth| docx(&("<tbl><tr><tc>".repeat(depth) + &plain("Deep") + &"</tc></tr></tbl>".repeat(depth)), "", "");
    assert_eq!(shown(&open(&nested(60))), ["Deep"]);
    assert!(refusal(&nested(10_000)).contains("damaged"));
}
