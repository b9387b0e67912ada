//! The least that makes a Word file or a workbook.

use std::io::{Cursor, Write};

use quick_xml::escape::escape;
use zip::{ZipWriter, write::SimpleFileOptions};

const SCHEMAS: &str = "http://schemas.openxmlformats.org";

fn relationship(kind: &str, target: &str) -> String {
    format!(
        r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
    )
}

/// The first part is the main one, and of this `kind`.
fn package(kind: &str, parts: &[(&str, String)]) -> Vec<u8> {
    let main = parts[0].0;
    let types = format!(
        r#"<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/{main}" ContentType="application/vnd.openxmlformats-officedocument.{kind}.main+xml"/></Types>"#
    );
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in
        [("[Content_Types].xml", types), ("_rels/.rels", relationship("officeDocument", main))].iter().chain(parts)
    {
        zip.start_file(*name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored)).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn word(text: &str) -> Vec<u8> {
    let paragraph = |line| format!(r#"<w:p><w:r><w:t xml:space="preserve">{}</w:t></w:r></w:p>"#, escape(line));
    let body: String = text.lines().map(paragraph).collect();
    let document =
        format!(r#"<w:document xmlns:w="{SCHEMAS}/wordprocessingml/2006/main"><w:body>{body}</w:body></w:document>"#);
    package("wordprocessingml.document", &[("word/document.xml", document)])
}

pub fn workbook(csv: &str) -> Vec<u8> {
    let mut rows = String::new();
    for (record, row) in csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes()).records().zip(1..) {
        let cell = |(text, column)| {
            format!(r#"<c r="{column}{row}" t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>"#, escape(text))
        };
        rows += &format!(r#"<row r="{row}">{}</row>"#, record.unwrap().iter().zip('A'..).map(cell).collect::<String>());
    }
    let space =
        format!(r#"xmlns="{SCHEMAS}/spreadsheetml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships""#);
    let parts = [
        (
            "xl/workbook.xml",
            format!(r#"<workbook {space}><sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels", relationship("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", format!("<worksheet {space}><sheetData>{rows}</sheetData></worksheet>")),
    ];
    package("spreadsheetml.sheet", &parts)
}
