//! Workbooks as LibreOffice saves them in each format.

use super::*;

#[test]
fn every_kind_of_workbook_reads_as_it_is_shown() {
    for format in ["xlsx", "xls", "ods"] {
        let reading = read_file("upload", fixture(&format!("workbooks/shown.{format}")));
        let expected = [
            "Ratio? | *80:20 | 01:30",
            "Seconds? | *9:30:15 | 29 Feb 2024",
            "Rounded? | *3.14 | 1,234,567",
            "Exponent? | *6.02E+23 | 007",
            "Share? | *2/3 | 12.5%",
            "Raised? | *10<sup>3</sup> | H<sub>2</sub>O",
            "Which HTML is bold? | *<b>text</b> | <i>text</i>",
            "First of two? | *x | y",
            "Второй из двух? | *x | y",
        ];
        assert_eq!((reading.format, briefs(&reading)), (format, expected.map(String::from).to_vec()));
        let found = questions(&reading);
        assert_eq!(crate::domain::markdown::plain(&found[6].options[0].text), "<b>text</b>");
        assert_eq!((&found[7].case, &*found[8].scenario), (&found[8].case, "A clinic has one flat network."));
        assert!(reading.skipped[0].line == 7 && warns(&reading, "“Old” is hidden"), "{reading:?}");
    }
}

#[test]
fn a_picture_in_an_open_document_sheet_goes_to_its_row() {
    let reading = read_file("upload", fixture("workbooks/picture-and-scenario.ods"));
    let image = reading.bank.media.keys().next().unwrap();
    assert!(questions(&reading)[7].stem.contains(image));
}

#[test]
fn a_mapping_applies_only_to_the_sheets_that_are_laid_out_like_its_own() {
    let sheet = |name: &str, rows: &[&str]| {
        let cell = |text: &str| format!("<table-cell><p>{text}</p></table-cell>");
        let row = |row: &&str| format!("<table-row>{}</table-row>", row.split(',').map(cell).collect::<String>());
        format!("<table name=\"{name}\">{}</table>", rows.iter().map(row).collect::<String>())
    };
    let content = format!(
        "<document-content><spreadsheet>{}{}{}</spreadsheet></document-content>",
        sheet("Usual", &["Question,A,B,Answer", "P?,x,y,A"]),
        sheet("Odd", &["Oikea,Yksi,Kaksi,Kysymys", "B,x,y,Q?"]),
        sheet("Odd too", &["Oikea,Yksi,Kaksi,Kysymys", "A,x,y,R?"]),
    );
    let kind = b"application/vnd.oasis.opendocument.spreadsheet";
    let workbook = zip(&files([("mimetype", kind), ("content.xml", content.as_bytes())])).unwrap();
    let columns = "stem=D,options=B-C,key=A,header=1,sheet=2".parse().ok();
    let reading = read_with("q.ods", workbook, ReadOptions { columns, ..ReadOptions::default() });
    assert_eq!(briefs(&reading), ["P? | *x | y", "Q? | x | *y", "R? | *x | y"]);
}
