//! A PDF reads as its author typed it. Each file here is drawn by the test itself, in Courier, whose letters are all
//! 6 points wide at this size: 75 of them fill a line.
#![cfg(feature = "pdf")]
#![allow(clippy::unwrap_used, reason = "a test's helpers fail the test")]

use lopdf::{Dictionary, Document, EncryptionState, EncryptionVersion, Object, Permissions, Stream, dictionary};
use trivia_challenge::formats::document::{Colour, Part, Role, Style};
use trivia_challenge::formats::source::{self, Opened};

const MARGIN: usize = 72;
const TOP: usize = 720;
const LEADING: usize = 12;

fn text(x: usize, y: usize, text: &str) -> String {
    set("F 10", x, y, text)
}

fn set(font: &str, x: usize, y: usize, text: &str) -> String {
    format!("BT /{font} Tf {x} {y} Td ({}) Tj ET\n", text.replace('(', "\\(").replace(')', "\\)"))
}

/// An empty line leaves a gap, and a tab moves on by 230 points.
fn column(x: usize, lines: &[&str]) -> String {
    let row = |(row, line): (usize, &&str)| -> String {
        let cells = line.split('\t').enumerate().filter(|(_, cell)| !cell.is_empty());
        cells.map(|(cell, words)| text(x + 230 * cell, TOP - LEADING * row, words)).collect()
    };
    lines.iter().enumerate().map(row).collect()
}

fn page(lines: &[&str]) -> String {
    column(MARGIN, lines)
}

fn picture(x: usize, y: usize, side: usize) -> String {
    format!("q {side} 0 0 {side} {x} {y} cm /Picture Do Q\n")
}

/// `extra` goes into every page's dictionary.
fn draw(pages: &[String], extra: &Dictionary) -> Document {
    let mut file = Document::with_version("1.5");
    let font = |name: &str| dictionary! { "Type" => "Font", "Subtype" => "Type1", "BaseFont" => name };
    let mut mapped = |entries: &str| {
        let map = format!("begincmap 1 begincodespacerange <00> <FF> endcodespacerange {entries} endcmap");
        let mut font = font("Courier");
        font.set("ToUnicode", file.add_object(Stream::new(dictionary! {}, map.into_bytes())));
        font
    };
    let mut fonts = dictionary! {
        "F" => font("Courier"), "Bold" => font("Courier-Bold"),
        "Han" => mapped("1 beginbfrange <61> <7A> <4E00> endbfrange"),
        "Odd" => mapped("2 beginbfchar <31> <FB01> <32> <D835DC65> endbfchar"),
        "Lost" => mapped("1 beginbfrange <21> <7A> <E021> endbfrange"),
    };
    let mut symbol = mapped("1 beginbfrange <61> <7A> <F061> endbfrange");
    symbol.set("BaseFont", "ABCDEF+SymbolMT");
    symbol.extend(&dictionary! { "FirstChar" => 97, "LastChar" => 122, "Widths" => numbers(&[500; 26]) });
    fonts.set("Symbol", file.add_object(symbol));
    let flipped = [0.001, 0.0, 0.0, -0.001, 0.0, 0.0].map(Object::Real).to_vec();
    let mut drawn =
        dictionary! { "Subtype" => "Type3", "FontMatrix" => flipped, "FontBBox" => numbers(&[0, 200, 600, -800]) };
    drawn.extend(&dictionary! { "FirstChar" => 97, "LastChar" => 122, "Widths" => numbers(&[600; 26]) });
    fonts.set("Drawn", file.add_object(drawn));
    let dot = dictionary! { "Subtype" => "Image", "Width" => 1, "Height" => 1, "ColorSpace" => "DeviceGray" };
    let dot = file.add_object(Stream::new(dot, vec![0]));
    let resources = file.add_object(dictionary! { "Font" => fonts, "XObject" => dictionary! { "Picture" => dot } });
    let tree = file.new_object_id();
    let add = |content: &String| {
        let content = file.add_object(Stream::new(dictionary! {}, content.clone().into_bytes()));
        let mut page =
            dictionary! { "Type" => "Page", "Parent" => tree, "Contents" => content, "Resources" => resources };
        page.extend(extra);
        file.add_object(page).into()
    };
    let kids: Vec<Object> = pages.iter().map(add).collect();
    let (count, paper) = (kids.len() as i64, numbers(&[0, 0, 594, 792]));
    file.set_object(tree, dictionary! { "Type" => "Pages", "Kids" => kids, "Count" => count, "MediaBox" => paper });
    let root = file.add_object(dictionary! { "Type" => "Catalog", "Pages" => tree });
    file.trailer.set("Root", root);
    file
}

fn numbers(numbers: &[i32]) -> Vec<Object> {
    numbers.iter().map(|&number| number.into()).collect()
}

fn saved(mut file: Document) -> Vec<u8> {
    let mut bytes = Vec::new();
    file.save_to(&mut bytes).unwrap();
    bytes
}

fn pdf(pages: &[String]) -> Vec<u8> {
    saved(draw(pages, &dictionary! {}))
}

fn open(pages: &[String]) -> Opened {
    source::open(&pdf(pages), None).unwrap()
}

fn lines(opened: &Opened) -> Vec<&str> {
    opened.document.text().lines().collect()
}

fn refusal(bytes: &[u8]) -> &'static str {
    source::open(bytes, None).unwrap_err().code
}

fn style(opened: &Opened, words: &str) -> Style {
    let (_, found) = opened.document.text().match_indices(words).next().unwrap();
    opened.document.style_of(found)
}

const FULL: &str = "1. Which of these rivers runs through the most capital cities on its way to";

#[test]
fn a_line_that_the_margin_broke_is_joined_and_a_short_one_is_not() {
    let opened = open(&[page(&[FULL, "The Black Sea?", "Danube", "Dniester", "", "2. And the least?"])]);
    assert_eq!(lines(&opened), [&format!("{FULL} The Black Sea?"), "Danube", "Dniester", "", "2. And the least?"]);
}

#[test]
fn the_longest_line_is_not_taken_for_the_margin() {
    let typed = ["The longest river in Europe is the", "Volga", "Danube", "Rhine"];
    assert_eq!(lines(&open(&[page(&typed)])), typed);
}

#[test]
fn a_label_a_number_or_a_name_starts_a_line_however_full_the_last() {
    for next in ["a) Danube", "(2) Rhine", "Question 2", "- Danube", "*Danube", "Answer: B", "Ans. (b)", "Key B"] {
        assert_eq!(lines(&open(&[page(&[FULL, next])])), [FULL, next]);
    }
}

#[test]
fn a_line_goes_on_over_the_page_and_keeps_the_page_where_it_starts() {
    let opened = open(&[page(&[FULL]), page(&["the sea?", "a) Danube"])]);
    assert_eq!(lines(&opened), [&format!("{FULL} the sea?"), "a) Danube"]);
    assert_eq!([1, 2].map(|line| opened.document.part_at(line).unwrap().1.clone()), [Part::Page(1), Part::Page(2)]);
}

#[test]
fn a_broken_word_is_mended_and_a_compound_keeps_its_hyphen() {
    let opened = open(&[page(&[
        "1. Which of these long rivers runs through the most capitals of the conti-",
        "nent?",
        "2. Which of these towns on the banks of the Danube is the end of the long-",
        "distance path?",
    ])]);
    assert!(opened.document.text().contains("the continent?\n"));
    assert!(opened.document.text().contains("the long-distance path?\n"));
}

#[test]
fn chinese_is_joined_without_a_space() {
    let opened = open(&[set("Han 10", MARGIN, TOP, &"a".repeat(75)) + &set("Han 10", MARGIN, TOP - LEADING, "bb")]);
    assert_eq!(lines(&opened), ["一".repeat(75) + "丁丁"]);
}

#[test]
fn columns_are_read_one_after_the_other_below_a_title() {
    let left = ["", "", "1. Which is a metal?", "a) Tin", "b) Neon", "2. Which of these gases is found in"];
    let right = ["", "", "street lamps?", "a) Neon", "b) Radon", "3. Which is a liquid?", "a) Bromine", "b) Boron"];
    let opened = open(&[text(220, TOP, "A short test on the elements") + &page(&left) + &column(312, &right)]);
    let read: Vec<_> = lines(&opened).into_iter().filter(|line| !line.is_empty()).collect();
    let joined = "2. Which of these gases is found in street lamps?";
    assert_eq!(read, [&["A short test on the elements"], &left[2..5], &[joined], &right[3..]].concat());
}

#[test]
fn options_side_by_side_stay_on_their_line() {
    let lettered =
        ["1. A metal?", "a) Tin\tb) Neon", "c) Argon\td) Xenon", "2. A gas?", "a) Tin\tc) Neon", "b) Zinc\td) Gold"];
    assert_eq!(lines(&open(&[page(&lettered)])), lettered);
    let numbered = [
        "1. Why is tin used?",
        "1) It is slow to rust\t2) It is very hard",
        "3) It is magnetic\t4) It glows in the dark",
    ];
    assert_eq!(lines(&open(&[page(&numbered)])), numbered);
}

#[test]
fn an_option_that_wraps_beside_another_is_kept_whole() {
    let rests =
        text(MARGIN + 18, TOP - 2 * LEADING, "from rusting") + &text(MARGIN + 248, TOP - 2 * LEADING, "to melt");
    let opened =
        open(&[page(&["1. Why tin?", "a) It keeps the steel of a can\tb) It is one of the hardest metals"]) + &rests]);
    assert_eq!(
        lines(&opened)[1..],
        ["a) It keeps the steel of a can from rusting\tb) It is one of the hardest metals to melt"]
    );
}

#[test]
fn headers_and_page_numbers_go_with_one_warning_and_an_answer_at_the_foot_stays() {
    let sheet = |number: usize| {
        let body = page(&[&format!("Question {number}"), &format!("Is {} even?", number * 7), "A. Yes", "B. No"]);
        text(200, 760, "Harbour School quiz")
            + &body
            + &text(MARGIN, 60, "Answer: B")
            + &text(280, 30, &format!("Page {number} of 4"))
    };
    let opened = open(&[1, 2, 3, 4].map(sheet));
    let read: Vec<_> = lines(&opened).into_iter().filter(|line| !line.is_empty()).collect();
    assert_eq!(read[15..], ["Question 4", "Is 28 even?", "A. Yes", "B. No", "Answer: B"]);
    assert_eq!(opened.problems.iter().map(|problem| problem.code).collect::<Vec<_>>(), ["page-header"]);
    assert!(opened.problems[0].message.to_string().contains("Harbour School quiz"));
}

#[test]
fn an_option_that_ends_several_pages_by_chance_stays() {
    let sheet =
        |town: &str| page(&[town, "None of these", &format!("Near {town}"), "None of these", town, "None of these"]);
    let opened = open(&["Bergen", "Porto", "Split"].map(sheet));
    assert_eq!(opened.document.text().matches("None of these").count(), 9);
}

#[test]
fn bold_colour_underline_and_highlights_are_kept() {
    let content = [
        "1 1 0 rg 88 681 40 12 re f 0 g\n".into(),
        set("Bold 10", MARGIN, 720, "a) Iron"),
        "BT /F 10 Tf 72 702 Td (b\\) ) Tj 1 0 0 rg (Copper) Tj 0 g ET\n".into(),
        text(MARGIN, 684, "c) Silver"),
        text(MARGIN, 666, "d) Nickel") + "72 664 54 0.6 re f\n",
        text(MARGIN, 648, "e) Cobalt"),
        text(MARGIN, 630, "f) Lead"),
    ];
    let note =
        dictionary! { "Subtype" => "Highlight", "Rect" => numbers(&[70, 645, 130, 657]), "C" => numbers(&[0, 1, 0]) };
    let file = draw(&[content.concat()], &dictionary! { "Annots" => vec![note.into()] });
    let opened = source::open(&saved(file), None).unwrap();
    let plain = Style::default();
    assert_eq!(
        ["Iron", "Copper", "Silver", "Nickel", "Cobalt", "Lead"].map(|metal| style(&opened, metal)),
        [
            Style::BOLD,
            Style { colour: Some(Colour::new(0xff_00_00)), ..plain },
            Style { background: Some(Colour::new(0xff_ff_00)), ..plain },
            Style { underline: true, ..plain },
            Style { background: Some(Colour::new(0x00_ff_00)), ..plain },
            plain,
        ]
    );
}

#[test]
fn raised_and_lowered_text_and_fractions_are_spelled_in_line() {
    let content = [
        text(72, 720, "a) 10") + &set("F 8", 102, 725, "3") + &text(107, 720, ", or so"),
        text(72, 705, "or 10") + &set("F 8.3", 102, 709, "2") + &text(107, 705, " in all"),
        text(72, 690, "b) H") + &set("F 6", 96, 688, "2") + &text(100, 690, "O"),
        text(72, 670, "c)") + &text(90, 677, "x+1") + "90 672.5 m 108 672.5 l S\n" + &text(96, 663, "2"),
    ];
    assert_eq!(lines(&open(&[content.concat()])), ["a) 10³, or so", "or 10² in all", "b) H₂O", "c) (x+1)/2"]);
}

#[test]
fn ligatures_and_the_letters_of_equations_are_ordinary_letters() {
    assert_eq!(lines(&open(&[set("Odd 10", MARGIN, TOP, "12")])), ["fix"]);
}

#[test]
fn a_sign_from_the_symbol_font_is_no_letter() {
    let content = text(72, TOP, "a) 2") + &set("Symbol 10", 96, TOP, "p") + &text(101, TOP, "r");
    assert_eq!(lines(&open(&[content])), ["a) 2πr"]);
}

#[test]
fn letters_that_a_browser_drew_itself_stay_on_their_line() {
    let content = page(&["a)", "b) zinc"]) + &set("Drawn 10", MARGIN + 18, TOP, "tin");
    assert_eq!(lines(&open(&[content])), ["a) tin", "b) zinc"]);
}

#[test]
fn a_ligature_with_no_letters_is_spelled_by_its_font_or_else_reported() {
    // The least that makes a font, and a table that joins glyphs 1 and 2 into glyph 3.
    let gsub = [1, 0, 10, 10, 12, 0, 1, 4, 4, 0, 1, 8, 1, 8, 1, 14, 1, 1, 1, 1, 4, 3, 2, 2];
    let head = [&[0; 9][..], &[1000], &[0; 17]].concat();
    let tables: [(&[u8], &[u16]); 4] =
        [(b"GSUB", &gsub), (b"head", &head), (b"hhea", &[0; 18]), (b"maxp", &[0, 0x5000, 9])];
    let (mut program, mut body) = (vec![0, 1, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0], Vec::new());
    for (name, words) in tables {
        program.extend(
            name.iter()
                .copied()
                .chain([0, 76 + body.len() as u32, 2 * words.len() as u32].into_iter().flat_map(u32::to_be_bytes)),
        );
        body.extend(words.iter().flat_map(|word| word.to_be_bytes()));
    }
    let read = |glyphs: &str| {
        let mut file = draw(&[format!("BT /Joined 10 Tf 72 720 Td <{glyphs}> Tj ET")], &dictionary! {});
        let map = "begincmap 1 begincodespacerange <0000> <FFFF> endcodespacerange \
            3 beginbfchar <0001> <0074> <0002> <0069> <0008> <006E> endbfchar endcmap";
        let [map, program] = [map.into(), [&program[..], &body].concat()]
            .map(|bytes| file.add_object(Stream::new(dictionary! {}, bytes)));
        let inner =
            dictionary! { "Subtype" => "CIDFontType2", "FontDescriptor" => dictionary! { "FontFile2" => program } };
        let mut font = dictionary! { "Subtype" => "Type0", "Encoding" => "Identity-H", "ToUnicode" => map };
        font.set("DescendantFonts", vec![file.add_object(inner).into()]);
        let resources = dictionary! { "Font" => dictionary! { "Joined" => file.add_object(font) } };
        file.get_dictionary_mut(file.get_pages()[&1]).unwrap().set("Resources", resources);
        source::open(&saved(file), None).unwrap()
    };
    assert_eq!(lines(&read("000300080001")), ["tint"]);
    assert_eq!(read("00010002000800010050").problems[0].code, "unknown-letters");
}

#[test]
fn a_line_that_starts_a_few_of_many_pages_is_no_header() {
    let sheet =
        |number: usize| page(&[if number.is_multiple_of(5) { "int a = 0;" } else { "" }, &"x".repeat(number + 2)]);
    assert_eq!(open(&(0..15).map(sheet).collect::<Vec<_>>()).document.text().matches("int a").count(), 3);
}

#[test]
fn larger_type_is_a_heading_and_a_picture_belongs_to_the_line_above() {
    let body = page(&["1. Whose flag is this?", "", "", "", "", "", "a) Peru", "b) Chad"]);
    let opened = open(&[set("F 16", MARGIN, 750, "Flags") + &body + &picture(MARGIN, 665, 45)]);
    let read = opened.document.lines();
    assert_eq!(
        read.iter().map(|line| line.role).collect::<Vec<_>>(),
        [Role::Heading(1), Role::Text, Role::Text, Role::Text]
    );
    assert_eq!(opened.document.pictures(0..99).map(|(line, _)| *line).collect::<Vec<_>>(), [read[1].number]);
}

#[test]
fn a_scan_is_told_so_and_so_are_scanned_pages() {
    let scan = picture(0, 100, 594);
    assert_eq!(refusal(&pdf(std::slice::from_ref(&scan))), "scanned-pdf");
    let opened = open(&[page(&["1. A metal?"]), scan.clone(), scan]);
    assert_eq!(lines(&opened), ["1. A metal?"]);
    assert!(opened.problems[0].message.to_string().starts_with("Pages 2–3 were skipped"), "{:?}", opened.problems);
}

#[test]
fn garbled_damaged_and_empty_files_are_told_so() {
    assert_eq!(refusal(&pdf(&[set("Lost 10", MARGIN, TOP, "Which is a metal?")])), "garbled-pdf");
    assert_eq!(refusal(&pdf(&[page(&[FULL])])[..200]), "damaged-file");
    assert_eq!(refusal(&pdf(&[String::new()])), "empty-file");
}

#[test]
fn a_damaged_page_is_named() {
    let mut file = draw(&[page(&["1. A metal?"]), page(&[FULL; 9])], &dictionary! {});
    let id = file.get_page_contents(file.get_pages()[&2])[0];
    let content = file.get_object_mut(id).unwrap().as_stream_mut().unwrap();
    content.compress().unwrap();
    content.content[8..24].fill(0xff);
    let opened = source::open(&saved(file), None).unwrap();
    assert_eq!(lines(&opened), ["1. A metal?"]);
    assert_eq!(opened.problems[0].message.to_string(), "Page 2 was skipped: the file is damaged, or was cut short.");
}

#[test]
fn only_a_password_for_opening_locks_a_file() {
    let protected = |user_password: &str| {
        let mut file = draw(&[page(&["1. A metal?"])], &dictionary! {});
        file.trailer.set("ID", vec![Object::string_literal("one"), Object::string_literal("two")]);
        let (owner_password, permissions) = ("teacher", Permissions::empty());
        let version =
            EncryptionVersion::V2 { document: &file, owner_password, user_password, key_length: 128, permissions };
        let state = EncryptionState::try_from(version).unwrap();
        file.encrypt(&state).unwrap();
        saved(file)
    };
    assert_eq!(refusal(&protected("pupil")), "locked-file");
    assert_eq!(lines(&source::open(&protected(""), None).unwrap()), ["1. A metal?"]);
}

#[test]
fn a_file_past_the_limits_is_refused() {
    assert_eq!(refusal(&pdf(&vec![String::new(); 2001])), "too-many-pages");
    assert_eq!(refusal(&pdf(&[" ".repeat(5_000_000)])), "page-too-detailed");

    // Each pair of bytes stands for 128 spaces.
    let spaces = |megabytes: usize, kind: &str| {
        Stream::new(dictionary! { "Type" => kind, "Filter" => "RunLengthDecode" }, [129, b' '].repeat(megabytes * 8192))
    };
    // lopdf won't write an object stream that it is given, so that one gets its name afterwards.
    for stream in [spaces(101, "Metadata"), spaces(21, "ObjStX")] {
        let mut file = draw(&[page(&[FULL])], &dictionary! {});
        file.add_object(stream);
        let mut bytes = saved(file);
        if let Some(at) = bytes.windows(6).position(|name| name == b"ObjStX") {
            bytes[at + 5] = b'm';
        }
        assert_eq!(refusal(&bytes), "file-too-large");
    }
}

#[test]
fn what_pages_share_counts_each_time_that_it_is_drawn() {
    let mut file = draw(&vec![String::new(); 30], &dictionary! {});
    let shared = file.add_object(Stream::new(dictionary! {}, vec![b' '; 5_000_000]));
    for id in file.get_pages().into_values() {
        file.get_dictionary_mut(id).unwrap().set("Contents", shared);
    }
    assert_eq!(refusal(&saved(file)), "file-too-large");
}

/// Its pictures are called P0, P1 and so on.
fn illustrated(pages: &[String], images: Vec<Stream>) -> trivia_challenge::formats::Reading {
    let mut file = draw(pages, &dictionary! {});
    let ids: Vec<_> = images.into_iter().map(|image| file.add_object(image)).collect();
    let all = file.objects.values_mut().find_map(|object| object.as_dict_mut().ok()?.get_mut(b"XObject").ok());
    let all = all.unwrap().as_dict_mut().unwrap();
    ids.into_iter().enumerate().for_each(|(number, id)| all.set(format!("P{number}"), id));
    trivia_challenge::formats::read("quiz.pdf", &saved(file), &Default::default())
}

fn image(space: impl Into<Object>, bits: i64, width: i64, samples: &[u8]) -> Stream {
    let mut about = dictionary! { "Subtype" => "Image", "Width" => width, "Height" => 1, "Filter" => "FlateDecode" };
    about.extend(&dictionary! { "ColorSpace" => space, "BitsPerComponent" => bits });
    Stream::new(about, miniz_oxide::deflate::compress_to_vec_zlib(samples, 6))
}

fn numbered(number: usize, x: usize, y: usize) -> String {
    picture(x, y, 30).replace("Picture", &format!("P{number}"))
}

fn pixels(reading: &trivia_challenge::formats::Reading, id: &str) -> Vec<u8> {
    let file = trivia_challenge::episode::bytes_of(reading.media.get(id).unwrap().uri()).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn pictures_reach_their_questions_and_options_in_their_own_colours() {
    let first = ["1. Whose flag is this?", "", "", "", "", "a) Peru", "*b) Chad", ""];
    let second = ["2. Which is darker?", "", "", "", "a)\tb)", "Answer: b", ""];
    let third = ["3. What is it?", "a) A cat", "*b) A dog", "c) A fox", "", "4. And this?", "*a) A hen", "b) An owl"];
    let text = page(&[&first[..], &second, &third].concat());
    let drawn = [numbered(0, MARGIN, 675), numbered(1, 90, 576), numbered(2, 320, 576), numbered(3, 400, 500)];
    let palette = vec!["Indexed".into(), "DeviceRGB".into(), 1.into(), Object::string_literal(vec![1, 2, 3, 4, 5, 6])];
    let jpeg = b"\xff\xd8\xff\xc0\0\x11\x08\0\x02\0\x02\x03\x01\x11\0\x02\x11\0\x03\x11\0\xff\xd9".to_vec();
    let images = vec![
        image("DeviceRGB", 8, 2, &[255, 0, 0, 0, 0, 255]),
        image("DeviceGray", 1, 2, &[0b1000_0000]),
        image(palette, 4, 2, &[0x10]),
        Stream::new(dictionary! { "Subtype" => "Image", "Filter" => "DCTDecode" }, jpeg),
    ];
    let reading = illustrated(&[text + &drawn.concat()], images);
    let fields: Vec<_> = reading.episode.as_ref().unwrap().questions().iter().map(|one| one.fields()).collect();
    assert_eq!(pixels(&reading, &fields[0].media[0]), [255, 0, 0, 0, 0, 255]);
    let options: Vec<_> = fields[1].option_media.iter().flatten().map(|id| pixels(&reading, id)).collect();
    assert_eq!(options, [[255, 255, 255, 0, 0, 0], [4, 5, 6, 1, 2, 3]]);
    assert!(fields[2].media[0].ends_with(".jpeg") && fields[2].option_media.is_empty() && fields[3].media.is_empty());
}

#[test]
fn a_logo_repeats_but_pictures_that_only_share_a_place_do_not() {
    let question = |number: usize| {
        let lines = [&format!("{}. What is this?", number + 1), "", "", "", "", "a) A cat", "*b) A dog"];
        page(&lines) + &numbered(number, MARGIN, 675) + &picture(500, 740, 30)
    };
    let mut images: Vec<_> = (0..2).map(|grey| image("DeviceGray", 8, 1, &[grey])).collect();
    images.push(image("DeviceGray", 8, 100_000_000, &[9]));
    let reading = illustrated(&[0, 1, 2].map(question), images);
    let counts: Vec<_> = reading.episode.as_ref().unwrap().questions().iter().map(|one| one.media.len()).collect();
    assert_eq!(counts, [1, 1, 0]);
    assert!(reading.problems.iter().any(|problem| problem.message.to_string().contains("million pixels")));
}
