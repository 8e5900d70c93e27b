//! Spreadsheets.

use super::*;

const PLAIN: &[&str] = &["Q? | x | *y | z"];
const TWO: &[&str] = &["Q? | *x | y | *z"];

#[test]
fn the_usual_layouts_are_recognized() {
    check(&[
        ("My quiz;;;;\n\n QUESTION ; option_a ;Option B;optionC; Correct Answer \n;;;;\nQ? ; x;y;z; b \n", PLAIN),
        ("sep=|\nFrage|Antwort 1|Antwort 2|Antwort 3|Richtige Antwort\nQ?|x|y|z|y", PLAIN),
        ("题目\t选项A\t选项B\t选项C\t答案\nQ?\tx\ty\tz\tＢ", PLAIN),
        ("Question #,Question Text,C,B,A,Key\n1,Q?,z,y,x,B", PLAIN),
        (
            "Question,Answer 1 - max 75 characters,Answer 2,Answer 3,Correct answer(s) - \
             choose at least one\nQ?,x,y,z,2",
            PLAIN,
        ),
        ("Question,A,B,C,Answer (0-2)\nQ?,x,y,z,1", PLAIN),
        ("question,options,answer\nQ?,x|y|z,y", PLAIN),
        ("question,choices,answer\nQ?,\"['x', 'y', 'z']\",B", PLAIN),
        ("question,options,answer\nQ?,A) x B) y C) z,B) y", PLAIN),
        ("question,option1,option2,option3,answer\nQ?,A. x,B. y,C. z,option2", PLAIN),
        ("Question,Option 1,Correct 1,Option 2,Correct 2,Option 3,Correct 3\nQ?,x,TRUE,y,,z,x", TWO),
        ("Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\nQ?,B,x,y", &["Q? | *B | x | y"]),
        ("Questions:,Answers:\nWhere do fish live?,Water", &["Where do fish live? | text: Water"]),
        ("Question,Answer\nIce floats.,TRUE", &["Ice floats. | *True | False"]),
        ("Question,A,B,C,Answer\nQ?,None,N/A,null,B", &["Q? | None | *N/A | null"]),
        ("question,a,b,answer\nCafe\u{301}\u{a0}open?,é,e,e\u{301}", &["Café open? | *é | e"]),
        ("Q?,x,y,z,B\nR?,x,y,z,A", &["Q? | x | *y | z", "R? | *x | y | z"]),
        ("Kysymys,Yksi,Kaksi,Kolme,Oikea\nQ?,x,y,z,B", PLAIN),
    ]);
}

#[test]
fn a_key_may_be_written_in_many_ways() {
    let row = |key: &str| format!("Question;A;B;C;Answer\nQ?;x;y;z;{key}");
    for key in ["AC", "ac", "A, C", "a and c", "C|A", "[A,C]", "1,3", "1.3", "x, z", "A. x, C. z", "Option A, Option C"]
    {
        check(&[(&row(key), TWO)]);
    }
    for key in ["2", "2.0", "2,0", "2E+00", "２", "(b)", "Y", "B - y", "Option 2"] {
        assert_eq!(briefs(&read_with("q", row(key), from_base(1))), PLAIN, "{key}");
    }
}

#[test]
fn the_other_keys_settle_one_that_is_unclear() {
    let sheet = |rows: &str| format!("Question,Option 1,Option 2,Option 3,Answer\n{rows}");
    check(&[
        (&sheet("P?,x,y,z,0\nQ?,x,y,z,1"), &["P? | *x | y | z", "Q? | x | *y | z"]),
        (&sheet("P?,x,y,z,3\nQ?,2,3,4,2"), &["P? | x | y | *z", "Q? | 2 | *3 | 4"]),
        (&sheet("P?,x,y,z,z\nQ?,2,3,4,2"), &["P? | x | y | *z", "Q? | *2 | 3 | 4"]),
        (&sheet("P?,x,y,z,z\nQ?,C,Go,R,C"), &["P? | x | y | *z", "Q? | *C | Go | R"]),
        (&sheet("P?,x,y,z,A\nQ?,C,Go,R,C"), &["P? | *x | y | z", "Q? | C | Go | *R"]),
    ]);
    check_errors(&[
        (&sheet("Q?,x,y,z,1"), "--key-base"),
        (&sheet("P?,x,y,z,0\nQ?,x,y,z,3"), "some from 1"),
        (&sheet("Q?,2,3,4,3"), "another option's text"),
        (&sheet("Q?,C,Go,R,C"), "another option's text"),
        (&sheet("Q?,x,y,z,B. z"), "not one of the options"),
        ("Question,A,B,Correct answer,Answer letter\nQ?,x,y,x,B", "the two differ"),
        (&sheet("Q?,x,,z,B"), "empty"),
        (&sheet("Q?,x,x,z,A"), "duplicate"),
    ]);
    let mistyped = read_file("q", sheet("P?,x,y,z,z\nQ?,x,y,z,x\nR?,10,20,30,3"));
    assert_eq!((questions(&mistyped).len(), mistyped.errors[0].line), (2, 4));
}

#[test]
fn cells_never_shift() {
    let sheet = |rows: &str| format!("Question,A,B,C,Answer,Explanation\n{rows}");
    check(&[
        (&sheet("\"Hello\" is?,5\" disk, \"a, b\",z,A,"), &["\"Hello\" is? | *5\" disk | a, b | z"]),
        (&sheet("\"Say \"hi\", or not?\",x,y,z,A,\"one\ntwo\""), &["Say \"hi\", or not? | *x | y | z | => one  \ntwo"]),
    ]);
    check_errors(&[
        (&sheet("Well, which?,a,b,c,B,"), "7 cells and not 6"),
        (&sheet("Q?,x,y,z,A,\"open\nR?,x,y,z,B,"), "never closes"),
        (&sheet("Q?,x,y,z,A,\"open\nR?,\"x, w\",y,z,B,"), "never closes"),
    ]);
}

#[test]
fn udemy_s_old_layout_counts_from_one_and_keeps_its_domain() {
    let header = "Question,Question Type (multiple-choice or multi-select),Answer Option 1,Answer Option 2,\
        Answer Option 3,Correct Response,Explanation,Knowledge Area";
    let rows = "Q? (Choose two.),multi-select,2,3,1,\"1, 2\",Options A and B fit.,Maths";
    let reading = read_file("q", format!("{header}\n{rows}"));
    assert_eq!(briefs(&reading), ["Q? | *2 | *3 | 1 | => Options [[A]] and [[B]] fit."]);
    assert_eq!((reading.format, &*questions(&reading)[0].category), ("udemy-csv", "Maths"));
}

#[test]
fn an_author_can_map_the_columns() {
    let sheet = "Oikea,Yksi,Kaksi,Kysymys\n2,2,1,Q?";
    for unclear in [sheet, "Topic,This could be a stem or an option,x,y,B"] {
        assert_error(&read_file("q.csv", unclear), "--columns");
    }
    let map: ColumnMap = "stem=D, options=B+C, key-text=a".parse().unwrap();
    let form = [(0, Field::KeyText), (1, Field::Options), (2, Field::Options), (3, Field::Stem)];
    assert_eq!(
        (map.to_string(), ColumnMap::new(form, None)),
        ("stem=D,options=B-C,key-text=A".into(), Ok(map.clone()))
    );
    let reading = read_with("q.csv", sheet, ReadOptions { columns: Some(map), ..ReadOptions::default() });
    assert_eq!((briefs(&reading), reading.errors), (vec!["Q? | *2 | 1".to_owned()], vec![]));
    for (wrong, words) in
        [("stem=A", "answer"), ("stem=A,key=A", "twice"), ("steam=A", "field"), ("stem=C-A", "backwards")]
    {
        assert!(wrong.parse::<ColumnMap>().unwrap_err().contains(words), "{wrong}");
    }
}

#[test]
fn the_template_is_valid_and_its_preview_has_its_mapping() {
    let reading = read_file("template.csv", TEMPLATE_CSV);
    assert_eq!((questions(&reading).len(), reading.errors.len() + reading.warnings.len()), (2, 0));
    let Preview { rows, guess, .. } = preview(TEMPLATE_CSV, &ReadOptions::default()).remove(0);
    assert_eq!((rows.len(), rows[1].0, &*rows[1].1[2]), (3, 2, "22"));
    assert_eq!(guess.unwrap().to_string(), "stem=A,options=B-F,key=G,explanation=H,category=I,id=J,header=1");
}

pub fn workbook(rows: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="r" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    let parts = files([
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", br#"<workbook xmlns:r="r"><sheets><sheet name="S" r:id="r"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml").as_bytes()),
        ("xl/worksheets/sheet1.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes()),
    ]);
    zip(&parts).unwrap()
}

#[test]
fn a_workbook_s_numbers_are_read_as_shown_and_far_cells_cost_nothing() {
    let words = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let header = ["Question", "A", "B", "Answer"].map(words).concat();
    let row = format!("{}<c><v>0.30000000000000004</v></c><c><v>22.0</v></c><c><v>22</v></c>", words("Q?"));
    let reading = read_file("q", workbook(&format!(r#"<row r="2">{header}</row><row r="1048576">{row}</row>"#)));
    assert_eq!((reading.format, briefs(&reading)), ("xlsx", vec!["Q? | 0.3 | *22".to_owned()]));
    assert_error(&read_file("q", workbook(r#"<row><c r="XFD1048576"><v>1</v></c></row>"#)), "256 columns");
}

#[test]
fn a_guessed_layout_names_the_columns_that_it_leaves_out() {
    let bytes = b"zz,yy,xx,ww,vv,uu\nWhich?,one,two,A,,Because\nWhat?,one,two,B,,\n";
    let reading = crate::formats::read(crate::formats::Input::File { name: "quiz.csv", bytes }, &Default::default());
    assert!(reading.warnings[0].message.ends_with("header=1, which leaves out F"), "{:?}", reading.warnings);
}

#[test]
fn the_csv_crate_would_lose_text_that_this_reader_keeps() {
    let by_crate = |text: &str| -> Vec<String> {
        let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(text.as_bytes());
        reader.records().map(|row| row.unwrap()[0].to_owned()).collect()
    };
    let quoted = "question,a,b,answer\n\"Hello\" means?,x,y,A\n";
    assert_eq!(by_crate(quoted), ["Hello means?"]);
    assert_eq!(briefs(&read_file("q.csv", quoted)), ["\"Hello\" means? | *x | y"]);

    let unclosed = "question,a,b,answer\n\"First?,x,y,A\nSecond?,x,y,B\n";
    assert_eq!(by_crate(unclosed).len(), 1);
    assert!(read_file("q.csv", unclosed).errors[0].message.contains("never closes"));
}
