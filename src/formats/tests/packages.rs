//! Moodle XML, QTI and archives.

use base64::{Engine, engine::general_purpose::STANDARD};

use super::*;

pub fn moodle(kind: &str, inside: &str) -> String {
    format!(
        "<quiz><question type=\"{kind}\"><questiontext \
         format=\"html\"><text>Q?</text></questiontext>{inside}</question></quiz>"
    )
}

fn answers(fractions: [&str; 3]) -> String {
    let answer = |(fraction, text)| format!(r#"<answer fraction="{fraction}"><text>{text}</text></answer>"#);
    fractions.into_iter().zip(["x", "y", "z"]).map(answer).collect()
}

#[test]
fn moodle_s_fractions_give_the_key() {
    check(&[
        (&moodle("multichoice", &answers(["", "100", "50"])), &["Q? | x | *y | z"]),
        (&moodle("multichoiceset", &answers(["33.333333333333336", "-5", "66,7"])), &["Q? | *x | y | *z"]),
        (&moodle("ordering", &answers(["2", "3", "1"])), &["Q? | z < x < y"]),
        (&moodle("ordering", &answers(["0", "0", "0"])), &["Q? | x < y < z"]),
        (
            &moodle("multichoice", &answers(["100", "0", "0"]).replace(">x<", "><b>R&D</b>&nbsp;x<")),
            &["Q? | ***R&D** x | y | z"],
        ),
    ]);
    check_errors(&[
        (&moodle("multichoice", &answers(["50", "50", "0"])), "2 are right"),
        (&moodle("multichoice", &answers(["100", "half", "0"])), "not a number"),
        (&moodle("multichoice", "<answer>"), "not well formed"),
    ]);
}

#[test]
fn two_options_keep_their_own_files_of_one_name() {
    let answer = |mark: &str, fraction: u8| {
        let file = format!(r#"<file name="i.png" path="/">{}</file>"#, STANDARD.encode(png(mark)));
        format!(
            r#"<answer fraction="{fraction}"><text><![CDATA[<img src="@@PLUGINFILE@@/i.png">]]></text>{file}</answer>"#
        )
    };
    let reading = read_file("q", moodle("multichoice", &(answer("a", 0) + &answer("b", 100))));
    let key = crate::domain::markdown::images(&questions(&reading)[0].options[1].text);
    assert_eq!((reading.bank.media.len(), &reading.bank.media[&key[0].target]), (2, &png("b")));
}

fn item(id: &str, cardinality: &str, rules: &[(&str, &str)]) -> String {
    let material = |text: &str| format!("<material><mattext>{text}</mattext></material>");
    let labels = ["x", "y", "z"].map(|id| format!(r#"<response_label ident="{id}">{}</response_label>"#, material(id)));
    let rule = |(test, change): &(&str, &str)| {
        let test = test.replace('(', "<varequal>").replace(')', "</varequal>");
        format!("<respcondition><conditionvar>{test}</conditionvar><setvar {change}</setvar></respcondition>")
    };
    format!(
        "<item ident=\"{id}\"><presentation>{}<response_lid \
         rcardinality=\"{cardinality}\"><render_choice>{}</render_choice>\n        \
         </response_lid></presentation><resprocessing>{}</resprocessing></item>",
        material(&format!("{id}?")),
        labels.concat(),
        rules.iter().map(rule).collect::<String>()
    )
}

fn quiz(items: &str) -> String {
    format!(
        "<questestinterop><assessment \
         ident=\"a\"><section><section>{items}</section></section></assessment></questestinterop>"
    )
}

#[test]
fn qti_s_conditions_give_the_key() {
    let set = r#"action="Set">100"#;
    let add = r#"action="Add">1"#;
    let one = |cardinality: &str, rules: &[(&str, &str)]| quiz(&item("Q", cardinality, rules));
    check(&[
        (&one("Single", &[("(x)", r#"varname="D2L_Incorrect">1"#), ("(y)", ">SCORE.max")]), &["Q? | x | *y | z"]),
        (&one("Multiple", &[("(x)", add), ("(y)", r#"action="Subtract">1"#), ("(z)", add)]), &["Q? | *x | y | *z"]),
        (&one("Multiple", &[("<and>(x)<not>(y)</not>(z)</and>", set), ("(y)", ">10")]), &["Q? | *x | y | *z"]),
        (&one("Ordered", &[("(z)(x)(y)", set)]), &["Q? | z < x < y"]),
    ]);
    check_errors(&[
        (&one("Single", &[("<or>(x)(y)</or>", set)]), "2 are right"),
        (&one("Single", &[("(w)", set)]), "not the id"),
        (&one("Single", &[]), "no answer"),
        ("<assessmentItem/>", "no itemBody"),
    ]);
}

#[test]
fn a_course_export_gives_each_quiz_once_packed_or_not() {
    let question = |id: &str| item(id, "Single", &[("(x)", ">1")]);
    let package = files([
        ("a/assessment_qti.xml", quiz(&question("short")).as_bytes()),
        ("non_cc_assessments/a.xml.qti", quiz(&(question("P") + &question("Q"))).as_bytes()),
        ("web_resources/marks.csv", b"name,mark"),
    ]);
    for reading in
        [read(Input::Folder(&package), &ReadOptions::default()), read_file("c.imscc", zip(&package).unwrap())]
    {
        assert_eq!(
            (briefs(&reading), reading.errors),
            (vec!["P? | *x | y | z".into(), "Q? | *x | y | z".into()], vec![])
        );
    }
}

pub fn example_bank() -> Files {
    fn gather(folder: &std::path::Path, prefix: &str, files: &mut Files) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = format!("{prefix}{}", path.file_name().unwrap().to_str().unwrap());
            match std::fs::read(&path) {
                Ok(bytes) => drop(files.insert(name, bytes)),
                Err(_) => gather(&path, &format!("{name}/"), files),
            }
        }
    }
    let mut files = Files::new();
    gather(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/example-bank"), "", &mut files);
    files
}

#[test]
fn a_zipped_native_bank_is_read_also_inside_a_folder() {
    let bank = example_bank();
    let mut inside: Files = bank.iter().map(|(path, bytes)| (format!("my bank/{path}"), bytes.clone())).collect();
    inside.insert("__MACOSX/my bank/._bank.yaml".into(), vec![0]);
    for packed in [&bank, &inside] {
        let reading = read_file("bank.zip", zip(packed).unwrap());
        assert_eq!((reading.format, reading.errors, reading.bank), ("native", vec![], native::read(&bank).bank));
    }
}
