//! Word documents.

use super::*;

const NUMBERING: &str = r#"<numbering><abstractNum abstractNumId="0">
    <lvl ilvl="0"><start val="1"/><numFmt val="decimal"/><lvlText val="%1."/></lvl>
    <lvl ilvl="1"><start val="1"/><numFmt val="lowerLetter"/><lvlText val="%2)"/></lvl>
    </abstractNum><num numId="1"><abstractNumId val="0"/></num></numbering>"#;

fn document(body: &str) -> Reading {
    let links = r#"<Relationships><Relationship Id="n" Type="x/numbering" Target="numbering.xml"/></Relationships>"#;
    let parts = files([
        ("word/document.xml", format!("<document><body>{body}</body></document>").as_bytes()),
        ("word/_rels/document.xml.rels", links.as_bytes()),
        ("word/numbering.xml", NUMBERING.as_bytes()),
    ]);
    read_file("upload", zip(&parts).unwrap())
}

fn run(formatting: &str, text: &str) -> String {
    format!("<r><rPr>{formatting}</rPr><t>{text}</t></r>")
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", run("", text))
}

/// Returns an automatically numbered question, with the formatting of each of its options.
fn question(stem: &str, formatting: [&str; 3]) -> String {
    let item = |level: u8, runs: &str| {
        format!(r#"<p><pPr><numPr><ilvl val="{level}"/><numId val="1"/></numPr></pPr>{runs}</p>"#)
    };
    let options = formatting.into_iter().zip(["x", "y", "z"]).map(|(formatting, text)| item(1, &run(formatting, text)));
    item(0, &run("", stem)) + &options.collect::<String>()
}

fn table(rows: &[&str]) -> String {
    let cells = |row: &str| row.split(',').map(|cell| format!("<tc>{}</tc>", paragraph(cell))).collect::<String>();
    format!("<tbl><tblPr/>{}</tbl>", rows.iter().map(|row| format!("<tr>{}</tr>", cells(row))).collect::<String>())
}

const BOTH: [&str; 2] = ["P? | x | *y | z", "Q? | x | y | *z"];

#[test]
fn consistent_formatting_gives_the_keys_and_asks_for_a_check() {
    for mark in ["<b/>", r#"<highlight val="yellow"/>"#, r#"<u val="single"/>"#, r#"<color val="FF0000"/>"#] {
        let reading = document(&(question("P?", ["", mark, ""]) + &question("Q?", ["", "", mark])));
        assert_eq!(briefs(&reading), BOTH, "{mark}");
        assert!(warns(&reading, "of 2 questions were taken from"));
    }
}

#[test]
fn formatting_that_is_rare_or_disagrees_is_no_key() {
    let plain = question("Q?", [""; 3]);
    assert_error(&document(&(question("P?", ["<b/>", "", ""]) + &plain + &plain)), "no answer");
    assert_error(&document(&question("P?", ["<b/>", r#"<highlight val="yellow"/>"#, ""])), "no answer");
    let stated = document(&(question("P?", ["<b/>", "", ""]) + &paragraph("Answer: b")));
    assert_eq!(briefs(&stated), BOTH[..1]);
    let struck = [run("", "Answer: "), run("<strike/>", "a"), run("", " b")].concat();
    assert_eq!(briefs(&document(&format!("{}<p>{struck}</p>", question("P?", [""; 3])))), BOTH[..1]);
}

#[test]
fn a_table_may_hold_the_keys_the_questions_or_part_of_a_stem() {
    let unkeyed = question("P?", [""; 3]) + &question("Q?", [""; 3]);
    for keys in [
        table(&["No.,Answer", "1,B", "2,C"]),
        table(&["1,2", "B,C"]),
        table(&["Question,Level,Answer", "1,A,B", "2,A,C"]),
        paragraph("Answer key: 1. b 2. c"),
    ] {
        assert_eq!(briefs(&document(&format!("{unkeyed}{keys}"))), BOTH, "{keys}");
    }
    assert_eq!(briefs(&document(&table(&["Question,A,B,C,Answer", "P?,x,y,z,B", "Q?,x,y,z,C"]))), BOTH);
    let parts = [paragraph("1. P?"), table(&["Host,Port", "web,80"]), table(&["A. x,B. y"]), paragraph("Answer: B")];
    assert_eq!(briefs(&document(&parts.concat())), ["P?\n\n| Host | Port |\n| --- | --- |\n| web | 80 | | x | *y"]);
}

#[test]
fn a_stem_keeps_what_word_shows_and_nothing_that_it_hides() {
    let runs = [
        run("", "1. Is 10"),
        run(r#"<vertAlign val="superscript"/>"#, "3"),
        "<del><r><delText> gone</delText></r></del>".into(),
        run("<vanish/>", " hidden"),
        run("<b/>", " not "),
        "<oMath><f><num><r><t>1</t></r></num><den><r><t>2</t></r></den></f></oMath>".into(),
        r#"<r><sym font="Symbol" char="F070"/></r>"#.into(),
    ];
    let reading = document(&format!("<p>{}</p>{}", runs.concat(), paragraph("Answer: True")));
    assert_eq!(briefs(&reading), [r"Is 10<sup>3</sup> **not** $\frac{1}{2}$π | *True | False"]);
    assert!(warns(&reading, "hidden text"));
}
