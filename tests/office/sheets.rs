//! Excel and OpenDocument workbooks.

use trivia_challenge::formats::Format;
use trivia_challenge::formats::document::Part;

use crate::support::*;

/// Each sheet is its attributes and its content. `more` is further parts.
fn xlsx(sheets: &[(&str, &str)], more: &[(&str, &str)]) -> Vec<u8> {
    let ids: Vec<String> = (1..=sheets.len()).map(|number| format!("s{number}")).collect();
    let paths: Vec<String> = ids.iter().map(|id| format!("xl/{id}")).collect();
    let list: String =
        sheets.iter().zip(&ids).map(|((about, _), id)| format!(r#"<sheet {about} r:id="{id}"/>"#)).collect();
    let book = format!("<workbook>{list}</workbook>");
    let links = links(&ids.iter().map(|id| (&**id, "worksheet", &**id)).collect::<Vec<_>>());
    let mut parts = vec![("xl/workbook.xml", &*book), ("xl/_rels/workbook.xml.rels", &links)];
    parts.extend(paths.iter().zip(sheets).map(|(path, (_, content))| (&**path, *content)));
    archive(&[&parts, more].concat())
}

/// Its texts are in columns A, B and so on.
fn row(attributes: &str, texts: &[&str]) -> String {
    let cell = |text: &&str| if text.is_empty() { "<c/>".into() } else { format!("<c><is><t>{text}</t></is></c>") };
    format!("<row {attributes}>{}</row>", texts.iter().map(cell).collect::<String>())
}

fn number(value: &str, code: &str) -> String {
    let id = code.parse().unwrap_or(200);
    let format = format!(r#"<numFmts><numFmt numFmtId="200" formatCode="{}"/></numFmts>"#, code.replace('"', "&quot;"));
    let styles = format!(r#"<styleSheet>{format}<cellXfs><xf numFmtId="{id}"/></cellXfs></styleSheet>"#);
    shown(&open(&xlsx(&[("", &format!("<row><c><v>{value}</v></c></row>"))], &[("xl/styles.xml", &styles)]))).concat()
}

#[test]
fn a_number_reads_as_it_is_shown() {
    for (value, code, expected) in [
        ("0.30000000000000004", "General", "0.3"),
        ("149597870700", "General", "149597870700"),
        ("0.5", "0.00", "0.50"),
        ("1.005", "0.00", "1.01"),
        ("6e23", "#,##0", "6E+23"),
        ("0.125", "0.0%", "12.5%"),
        ("0.75", "# ??/??", "3/4"),
        ("-1200", r#"#,##0" m""#, "-1,200 m"),
        ("9.5", r#"_-[$£-809]* #,##0.00_-"#, "£9.50"),
        ("0.0025810185", "mm:ss", "03:43"),
        ("32821", "d mmmm yyyy", "9 November 1989"),
        ("32821", r#"yyyy"年"m"月"d"日""#, "1989年11月9日"),
        // The built-in short date, which each country shows in its own order.
        ("32821", "14", "1989-11-09"),
        ("1e300", "d mmm", "1E+300"),
    ] {
        assert_eq!(number(value, code), expected, "{code}");
    }
}

#[test]
fn a_format_that_makes_no_sense_leaves_the_number() {
    for code in ["]General", "ss.000000000000", "[", &"0".repeat(300)] {
        assert_eq!(number("2.5", code), "2.5", "{code}");
    }
}

#[test]
fn cells_keep_their_looks_and_raised_text() {
    let styles = r#"<styleSheet>
        <fonts><font><color theme="1"/></font><font><b/><u/><color theme="9"/></font><font><strike/></font></fonts>
        <fills><fill><patternFill patternType="none"/></fill>
            <fill><patternFill patternType="solid"><fgColor rgb="FFC6EFCE"/></patternFill></fill>
            <fill><patternFill patternType="solid"><fgColor theme="0"/></patternFill></fill></fills>
        <cellXfs><xf fillId="2"/><xf fontId="1"/><xf fillId="1"/><xf fontId="2"/></cellXfs></styleSheet>"#;
    let strings = r#"<sst><si><r><t>CO</t></r><r><rPr><vertAlign val="subscript"/></rPr><t>2</t></r><rPh><t>x</t></rPh></si>
        <si><t>a_x000D_
b_x005F_x0041_</t></si></sst>"#;
    let cells = r#"<row><c t="s"><v>0</v></c><c s="1" t="b"><v>1</v></c><c r="D1" s="2" t="s"><v>1</v></c>
        <c s="3"><v>7</v></c><c t="str"><f>A1</f><v>07</v></c><c><f>1+1</f><v/></c></row>"#;
    let opened = open(&xlsx(&[("", cells)], &[("xl/styles.xml", styles), ("xl/sharedStrings.xml", strings)]));
    assert_eq!(shown(&opened), ["CO₂|[buc:TRUE]||[f:a\nb_x0041_]||07"]);
    assert_eq!(codes(&opened), [("struck-out", 1), ("formula-without-value", 1)]);
}

#[test]
fn each_visible_sheet_starts_where_its_first_row_would_be() {
    let (near, far) = (row(r#"r="2""#, &["a"]), row(r#"r="1048576""#, &["", "z"]));
    let sheets = [(r#"name="Q &amp; A""#, &*near), (r#"name="Old" state="hidden""#, &near), (r#"name="Far""#, &far)];
    let opened = open(&xlsx(&sheets, &[]));
    assert_eq!((opened.format, shown(&opened)), (Format::Workbook, vec!["a".into(), "|z".into()]));
    let places = numbers(&opened).into_iter().map(|line| {
        let (start, part) = opened.document.part_at(line).unwrap();
        (part.clone(), line - start + 1)
    });
    assert_eq!(places.collect::<Vec<_>>(), [(Part::Sheet("Q & A".into()), 2), (Part::Sheet("Far".into()), 1_048_576)]);
}

#[test]
fn a_merged_cell_holds_down_its_rows_and_not_across() {
    let rows = [&["Quiz", "Quiz"][..], &[], &["Seas", "a", "Easy"], &["", "b"], &["", "c"]].map(|texts| row("", texts));
    let merges = r#"<mergeCell ref="A1:C2"/><mergeCell ref="A3:A4"/><mergeCell ref="C3:C1048576"/>"#;
    assert_eq!(
        shown(&open(&xlsx(&[("", &(rows.concat() + merges))], &[]))),
        ["Quiz", "Seas|a|Easy", "Seas|b|Easy", "|c|Easy"]
    );
}

#[test]
fn hidden_and_far_cells_are_dropped_with_a_warning_each() {
    let columns = r#"<cols><col min="2" max="2" hidden="1"/></cols>"#;
    let far = r#"<row><c r="XFD4"><v>1</v></c></row>"#;
    let rows = [columns, &row("", &["a", "", "c"]), &row(r#"hidden="1""#, &["d"]), &row("", &["g", "h", "i"]), far];
    let opened = open(&xlsx(&[("", &rows.concat())], &[]));
    assert_eq!((shown(&opened), numbers(&opened)), (vec!["a|c".into(), "g|i".into()], vec![1, 3]));
    assert_eq!(codes(&opened), [("hidden-cells", 2), ("too-many-columns", 4)]);
}

#[test]
fn a_picture_belongs_to_the_row_where_it_starts() {
    let drawing =
        r#"<twoCellAnchor><from><row>1</row></from><cNvPr descr="A flag"/><blip r:embed="p"/></twoCellAnchor>"#;
    let (to_drawing, to_picture) = (links(&[("d", "drawing", "art")]), links(&[("p", "image", "flag.png")]));
    let parts = [("xl/_rels/s1.rels", &*to_drawing), ("xl/art", drawing), ("xl/_rels/art.rels", &to_picture)];
    let opened = open(&xlsx(&[("", &row("", &["a"]).repeat(2))], &parts));
    let pictures =
        opened.document.pictures(0..9).map(|(line, picture)| (*line, &*picture.address, &*picture.description));
    assert_eq!(pictures.collect::<Vec<_>>(), [(2, "xl/flag.png", "A flag")]);
}

#[test]
fn one_shared_string_cannot_fill_more_than_100_mb() {
    let strings = format!("<si><t>{}</t></si>", "a".repeat(1 << 20));
    let rows = r#"<row hidden="1"><c t="s"><v>0</v></c></row>"#.repeat(101);
    assert!(refusal(&xlsx(&[("", &rows)], &[("xl/sharedStrings.xml", &strings)])).contains("100 MB"));
}

fn ods(content: &str) -> Vec<u8> {
    archive(&[("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", content)])
}

#[test]
fn an_opendocument_sheet_reads_as_a_workbook_does() {
    let opened = open(&ods(r##"
        <style name="good"><table-cell-properties background-color="#ccffcc"/></style>
        <style name="ce1" parent-style-name="good"><text-properties font-weight="bold" color="#000000"/></style>
        <style name="up"><text-properties text-position="super 58%"/></style>
        <style name="off"><table-properties display="false"/></style>
        <table name="Old" style-name="off"><table-row><table-cell><p>old</p></table-cell></table-row></table>
        <table name="Sums">
            <table-column number-columns-repeated="2"/><table-column visibility="collapse"/>
            <table-column default-cell-style-name="good" number-columns-repeated="16000"/>
            <table-row number-rows-repeated="2"><table-cell number-columns-repeated="16384"/></table-row>
            <table-row>
                <table-cell number-rows-spanned="2"><annotation><p>note</p></annotation><p>Area</p></table-cell>
                <table-cell style-name="ce1"><p>4<s/>m<span style-name="up">2</span></p><p>or so</p></table-cell>
                <table-cell number-columns-repeated="2" value-type="percentage" value="0.5"><p>50%</p></table-cell>
            </table-row>
            <table-row><covered-table-cell/><table-cell value-type="float" value="3"/></table-row>
            <table-row visibility="filter"><table-cell><p>gone</p></table-cell></table-row>
            <table-row number-rows-repeated="4000000000"><table-cell/></table-row>
        </table>"##));
    assert_eq!(shown(&opened), ["Area|[bf:4 m²\nor so]|[f:50%]", "Area|3"]);
    assert_eq!((opened.format, numbers(&opened)), (Format::OpenDocumentSheet, vec![3, 4]));
    assert_eq!(codes(&opened), [("hidden-cells", 3)]);
}

#[test]
fn a_repeat_count_cannot_fill_more_than_100_mb() {
    let cell = format!(r#"<table-cell number-columns-repeated="4000000000"><p>{}</p></table-cell>"#, "a".repeat(5000));
    let table = format!(
        r#"<table><table-row number-rows-repeated="4000000000" visibility="collapse">{cell}</table-row></table>"#
    );
    assert!(refusal(&ods(&table)).contains("100 MB"));
}
