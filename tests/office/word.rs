//! The text of a Word document, and how it looks.

use trivia_challenge::formats::document::{Part, Role};
use trivia_challenge::formats::source::Opened;

use crate::support::*;

fn body(body: &str) -> Opened {
    open(&docx(body, "", ""))
}

fn line(runs: &[String]) -> String {
    shown(&body(&paragraph("", &runs.concat()))).join("\n")
}

fn roles(opened: &Opened) -> Vec<Role> {
    opened.document.lines().iter().map(|line| line.role).collect()
}

#[test]
fn breaks_and_empty_paragraphs_count_as_lines() {
    let opened =
        body(&(plain("Salt &amp; sand") + "<p/><p><r><t>well</t><noBreakHyphen/><t>fed</t><br/><t>b</t></r></p>"));
    assert_eq!(shown(&opened), ["Salt & sand", "well-fed", "b"]);
    assert_eq!(numbers(&opened), [1, 3, 4]);
}

#[test]
fn tracked_changes_are_accepted() {
    let changed =
        format!("<del>{}</del><ins>{}</ins>", run("", "Oslo"), run("<rPrChange><rPr><b/></rPr></rPrChange>", "Bern"));
    let joined = paragraph("<rPr><del/></rPr>", &run("", "Li")) + &plain("ma");
    let moved = paragraph("<rPr><moveFrom/></rPr>", &format!("<moveFrom>{}</moveFrom>", run("", "Rome")));
    let row = format!("<tbl><tr><trPr><del/></trPr><tc>{}</tc></tr></tbl>", plain("Kyiv"));
    let opened = body(&[paragraph("", &changed), moved, joined, row].concat());
    assert_eq!(shown(&opened), ["Bern", "Lima"]);
    assert_eq!(numbers(&opened), [1, 2]);
}

#[test]
fn hidden_text_goes_silently_and_struck_text_with_one_warning() {
    let first = paragraph("", &(run("", "Teal") + &run("<vanish/>", " is right") + &run(r#"<vanish val="0"/>"#, "!")));
    let struck = paragraph("", &run("<strike/>", "Puce"));
    let opened = body(&[first, struck, paragraph("", &(run("<dstrike/>", "Red") + &run("", "Rust")))].concat());
    assert_eq!(shown(&opened), ["Teal!", "Rust"]);
    assert_eq!(codes(&opened), [("struck-out", 2)]);
}

#[test]
fn styles_are_inherited_and_headings_known_in_any_language() {
    let styles = r#"<style styleId="Fett"><rPr><b/></rPr></style>
        <style styleId="Richtig"><basedOn val="Fett"/><rPr><color val="00B050"/></rPr></style>
        <style styleId="berschrift2"><name val="heading 2"/></style>
        <style styleId="Runde"><basedOn val="Runde"/><pPr><outlineLvl val="0"/></pPr></style>"#;
    let of = |style: &str, properties| paragraph(&format!(r#"<pStyle val="{style}"/>"#), &run(properties, "x"));
    let character = r#"<rStyle val="Richtig"/>"#;
    let text = [
        of("berschrift2", ""),
        of("Runde", ""),
        of("", character),
        of("Richtig", r#"<b val="0"/>"#),
        of("Fett", character),
    ];
    let opened = open(&docx(&text.concat(), styles, ""));
    assert_eq!(shown(&opened), ["x", "x", "[bc:x]", "[c:x]", "[c:x]"]);
    assert_eq!(roles(&opened)[..3], [Role::Heading(2), Role::Heading(1), Role::Text]);
}

#[test]
fn black_on_white_is_no_colour() {
    for (properties, expected) in [
        (r#"<color val="auto"/><shd val="clear" fill="FFFFFF"/><u val="none"/>"#, "x"),
        (r#"<color val="212529"/><highlight val="white"/><bCs/>"#, "x"),
        (r#"<color val="000000" themeColor="text1"/>"#, "x"),
        (r#"<color val="auto" themeColor="accent2"/>"#, "[c:x]"),
        (r#"<color val="002060"/><highlight val="yellow"/><shd fill="auto"/>"#, "[cf:x]"),
        ("<bCs/><rtl/>", "[b:x]"),
    ] {
        assert_eq!(line(&[run(properties, "x")]), expected, "{properties}");
    }
}

#[test]
fn raised_text_and_symbol_fonts_become_characters() {
    let (raised, symbol) = (r#"<vertAlign val="superscript"/>"#, r#"<rFonts ascii="Symbol"/>"#);
    assert_eq!(line(&[run("", "5"), run(raised, "-"), run(raised, "2"), run(symbol, " l £ \u{f0a5}")]), "5⁻² λ ≤ ∞");
    assert_eq!(
        line(&[run("", "m"), run(r#"<position val="8"/>"#, "3"), run(r#"<position val="1"/>"#, " 12")]),
        "m³ 12"
    );
    let sign = |font: &str, code: &str| format!(r#"<r><sym font="{font}" char="{code}"/></r>"#);
    let signs = ["F04A", "F06C", "F081", "F0A7", "F0D8", "F0E0", "F0FC", "F0FE"].map(|code| sign("Wingdings", code));
    assert_eq!(line(&signs), "☺●①▪➢→✓☑");
    assert_eq!(line(&[sign("Wingdings 2", "F050"), sign("Symbol", "F0F2")]), "✓∫");
}

#[test]
fn underlined_spaces_are_a_blank() {
    let underline = r#"<u val="single"/>"#;
    assert_eq!(
        line(&[run("", "Bees make "), run(underline, "  "), run(underline, "  "), run("", ".")]),
        "Bees make _____."
    );
    assert_eq!(line(&[run("", "a"), run(underline, " "), run("", "b"), run(underline, "   c")]), "a[u: ]b[u:   c]");
}

#[test]
fn fields_and_controls_give_what_they_show() {
    let mark = |kind: &str, data: &str| format!(r#"<r><fldChar fldCharType="{kind}">{data}</fldChar></r>"#);
    let field = |data, code: &str, result: &str| mark("begin", data) + code + result + &mark("end", "");
    let code = |text: &str| format!("<r><instrText>{text}</instrText></r>");
    let result = |text| mark("separate", "") + &run("", text);
    let inner = field("", &code("PAGE"), &result("9"));
    assert_eq!(line(&[field("", &(code("IF ") + &inner), &result("4")), run("", ".")]), "4.");
    let ticked = r#"<ffData><checkBox><default val="0"/><checked/></checkBox></ffData>"#;
    assert_eq!(line(&[field(ticked, "", ""), field("<ffData><checkBox/></ffData>", "", "")]), "☒☐");
    assert_eq!(line(&[field("", &code(r#"SYMBOL 112 \f "Symbol""#), "")]), "π");
    let wrapped =
        format!("<sdt><sdtContent><hyperlink><smartTag>{}</smartTag></hyperlink></sdtContent></sdt>", run("", "a"));
    let ruby = format!("<r><ruby><rt>{}</rt><rubyBase>{}</rubyBase></ruby></r>", run("", "やま"), run("", "山"));
    let twice =
        format!("<AlternateContent><Choice>{0}</Choice><Fallback>{0}</Fallback></AlternateContent>", run("", "z"));
    assert_eq!(line(&[wrapped, ruby, twice]), "a山z");
}

#[test]
fn equations_keep_their_grouping() {
    let text = |text: &str| format!("<m:r><m:t>{text}</m:t></m:r>");
    let fraction = |top, bottom| format!("<f><num>{}</num><den>{}</den></f>", text(top), text(bottom));
    let root = |degree, of| format!("<rad><deg>{}</deg><e>{}</e></rad>", text(degree), text(of));
    let power = |base: String, to| format!("<sSup><e>{base}</e><sup>{}</sup></sSup>", text(to));
    for (equation, expected) in [
        (fraction("a+1", "2b"), "(a+1)/(2b)"),
        (fraction("(a)+(b)", "(c)"), "((a)+(b))/(c)"),
        (text("2") + &fraction("3", "4"), "2 3/4"),
        (text("8÷") + &fraction("3", "4") + &text("+") + &fraction("1", "3") + &text("x"), "8÷(3/4)+(1/3)x"),
        (text("3") + &root("", "x+1") + &text("-") + &root("3", "8") + &text("y"), "3√(x+1)-(∛8)y"),
        (root("5", "32"), "32^(1/5)"),
        (power(fraction("2", "3"), "2") + &power(text("e"), "2x"), "(2/3)²e^(2x)"),
        (format!("<func><fName>{}</fName><e>{}</e></func>", text("cos"), text("2x")), "cos(2x)"),
        (format!(r#"<d><dPr><begChr val="["/><sepChr val=","/></dPr><e>{0}</e><e>{0}</e></d>"#, text("1")), "[1,1)"),
        (format!("<nary><sub>{}</sub><sup>{}</sup><e>{}</e></nary>", text("0"), text("1"), text("x")), "∫₀¹ x"),
    ] {
        assert_eq!(line(&[format!("<m:oMath>{equation}</m:oMath>")]), expected);
    }
}

fn text_box(down: u32, lines: &[&str]) -> String {
    let content: String = lines.iter().copied().map(plain).collect();
    let position = format!("<positionV><posOffset>{down}</posOffset></positionV>");
    format!("<r><drawing><anchor>{position}<txbxContent>{content}</txbxContent></anchor></drawing></r>")
}

#[test]
fn a_call_out_goes_to_the_end_and_a_passage_stays() {
    let title = paragraph("", &(run("", "Name:") + &text_box(0, &["Loops"])));
    let prompt = paragraph("", &(text_box(0, &["x = 1", "x += 1", "print(x)"]) + &run("", "What is printed?")));
    let option = paragraph("", &(text_box(0, &["Hurry"]) + &run("", "One")));
    let opened = body(&[title, prompt, option, plain("Two")].concat());
    let expected = ["Loops", "Name:", "What is printed?", "x = 1", "x += 1", "print(x)", "One", "Two", "", "Hurry"];
    assert_eq!(shown(&opened), expected);
    assert_eq!(codes(&opened), [("text-box-moved", 7)]);
}

#[test]
fn a_quiz_typed_in_text_boxes_reads_from_the_top_down() {
    let boxes = text_box(20, &["*Eight"]) + &text_box(10, &["How many legs has a spider?"]) + &text_box(30, &["Six"]);
    let opened = body(&(plain("Quiz") + &paragraph("", &(run("", "1.") + &boxes))));
    assert_eq!(shown(&opened), ["Quiz", "1.", "How many legs has a spider?", "*Eight", "Six"]);
    assert_eq!(codes(&opened), []);
}

#[test]
fn a_picture_is_no_text_and_a_rule_is_no_picture() {
    let picture = r#"<r><drawing><inline><docPr descr="An owl"/><blip r:embed="r1"/></inline></drawing></r>"#;
    let rule = r#"<r><pict><v:rect o:hr="t"><v:imagedata r:id="r1"/></v:rect></pict></r>"#;
    let opened = body(&(paragraph("", rule) + &paragraph("", &(run("", "Who?") + picture))));
    assert_eq!((shown(&opened), roles(&opened)), (vec!["".into(), "Who?".into()], vec![Role::Rule, Role::Text]));
    let pictures =
        opened.document.pictures(0..9).map(|(line, picture)| (*line, &*picture.address, &*picture.description));
    assert_eq!(pictures.collect::<Vec<_>>(), [(2, "word/media/owl.png", "An owl")]);
}

#[test]
fn pages_are_known_where_word_noted_them() {
    let turn = "<r><lastRenderedPageBreak/></r>";
    let cell = format!("<tc>{}</tc>", paragraph("", &(run("", "c") + turn + &run("", "d"))));
    let opened =
        body(&format!("{}<p>{turn}{}</p><tbl><tr>{cell}{cell}</tr></tbl>{}", plain("a"), run("", "b"), plain("e")));
    let pages: Vec<Part> = (1..=4).map(|line| opened.document.part_at(line).unwrap().1.clone()).collect();
    assert_eq!(pages, [1, 2, 2, 3].map(Part::Page));
    assert_eq!(body(&plain("a")).document.part_at(1), None);
}

fn table(rows: &[&[(&str, &str)]]) -> String {
    let cell = |(properties, text): &(&str, &str)| {
        let content = if text.starts_with('<') { text.to_string() } else { text.split('\n').map(plain).collect() };
        format!("<tc><tcPr>{properties}</tcPr>{content}</tc>")
    };
    let rows: String =
        rows.iter().map(|row| format!("<tr>{}</tr>", row.iter().map(cell).collect::<String>())).collect();
    format!("<tbl>{rows}</tbl>")
}

#[test]
fn merged_cells_shift_nothing_and_hold_for_each_record() {
    let (top, below, wide) = (r#"<vMerge val="restart"/>"#, "<vMerge/>", r#"<gridSpan val="2"/>"#);
    let opened = body(&table(&[
        &[(top, "Birds"), ("", "Who hoots?\n\nAt night."), (r#"<shd fill="FFFF00"/>"#, "Owl"), ("", "Hen")],
        &[(below, ""), ("", "Who clucks?"), ("", "Owl"), ("", "Hen")],
        &[(top, "3."), (wide, "Who coos?"), ("", "2 marks")],
        &[(below, ""), ("", "Dove"), ("", "Crow"), ("", "Kite")],
    ]));
    let expected = [
        "Birds|Who hoots?\nAt night.|[f:Owl]|Hen",
        "Birds|Who clucks?|Owl|Hen",
        "3.|Who coos?||2 marks",
        "|Dove|Crow|Kite",
    ];
    assert_eq!(shown(&opened), expected);
}

#[test]
fn a_lone_cell_is_paragraphs_and_a_nested_table_is_flattened() {
    let inner = table(&[&[("", "a"), ("", "b")], &[("", "c"), ("", "d")]]);
    let opened = body(&table(&[&[("", "One\nTwo")], &[("", &inner)], &[("", "x"), ("", &inner)]]));
    assert_eq!(shown(&opened), ["One", "Two", "a|b", "c|d", "x|a\tb\nc\td"]);
}

#[test]
fn what_is_not_read_is_reported_once() {
    let note = paragraph("", "<r><t>Why?</t><footnoteReference/></r>");
    let opened = body(&[&note, &note, "<altChunk/>", &table(&[&[("", "x"); 65]])].concat());
    assert_eq!(codes(&opened), [("notes-skipped", 1), ("embedded-file", 3), ("too-many-columns", 3)]);
}

#[test]
fn a_document_has_at_most_2_000_000_lines() {
    assert!(refusal(&docx(&"<p/>".repeat(2_000_001), "", "")).contains("2,000,000 lines"));
}
