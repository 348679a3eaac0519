//! Small xlsx files.

use std::io::Write;

/// A, B and so on to Z, then AA.
fn letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// A workbook of sheets by name. A cell that starts with `<` is written as it is.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let cell = |row: usize, (column, text): (usize, &str)| {
        let at = format!("{}{row}", letters(column));
        match text {
            "" => String::new(),
            "#REF!" => format!(r#"<c r="{at}" t="e"><v>{text}</v></c>"#),
            _ if text.parse::<f64>().is_ok() => format!(r#"<c r="{at}"><f>0+{text}</f><v>{text}</v></c>"#),
            _ => format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#),
        }
    };
    let row = |(row, line): (usize, &str)| {
        format!(r#"<row r="{row}">{}</row>"#, String::from_iter((0..).zip(line.split(',')).map(|one| cell(row, one))))
    };
    let each = |text: &dyn Fn(usize, &str) -> String| {
        String::from_iter(sheets.iter().enumerate().map(|(n, (name, _))| text(n, name)))
    };
    let relation = |id: &str, kind: &str, target: &str| {
        format!(
            r#"<Relationship Id="{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
        )
    };
    let tabs = each(&|n, name| format!(r#"<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>"#));
    let links = each(&|n, _| relation(&format!("r{n}"), "worksheet", &format!("worksheets/{n}.xml")));
    let mut files = vec![
        (
            "_rels/.rels".into(),
            format!("<Relationships>{}</Relationships>", relation("r", "officeDocument", "xl/workbook.xml")),
        ),
        (
            "xl/workbook.xml".into(),
            format!(
                r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>{tabs}</sheets></workbook>"#
            ),
        ),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
    ];
    for (number, (_, text)) in sheets.iter().enumerate() {
        let rows = String::from_iter((1..).zip(text.lines()).map(row));
        files.push((
            format!("xl/worksheets/{number}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, xml) in files {
        zip.start_file::<String, _>(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
