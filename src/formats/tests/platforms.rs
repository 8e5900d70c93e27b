//! Blackboard's text, D2L's CSV, and QTI 2 and 3.

use super::*;

#[test]
fn blackboard_s_types_are_read_or_listed() {
    let rows = "MA\tP?\tx\tcorrect\ty\tincorrect\tz\tCorrect\nTF\tIce floats.\ttrue\nORD\tOrder.\tone\ttwo\n\
        MAT\tMatch.\tSSH\t22\tDNS\t53\nFIB\tWhich?\tARP\tarp table\nNUM\tHow many?\t62\t1\nESS\tDiscuss.\nMC\tQ?\tx\tcorrect\ty";
    let reading = read_file("upload", rows);
    let expected = [
        "P? | *x | y | *z",
        "Ice floats. | *True | False",
        "Order. | one < two",
        "Match. | SSH -> 22 | DNS -> 53",
        "Which? | text: ARP | text: arp table",
        "How many? | numeric: 62 ± 1",
    ];
    assert_eq!(briefs(&reading), expected);
    assert_eq!((reading.format, reading.skipped[0].line, reading.errors[0].line), ("blackboard", 7, 8));
}

#[test]
fn d2l_s_types_are_read() {
    check(&[
        (
            "NewQuestion,MS\nQuestionText,P?\nOption,1,x,,Why\nOption,0,y\nOption,1,<b>z</b>,HTML",
            &["P? | *x # Why | y | ***z**"],
        ),
        ("//A comment\nNewQuestion,TF\nQuestionText,Ice sinks.\nTRUE,0\nFALSE,100", &["Ice sinks. | True | *False"]),
        (
            "NewQuestion,M\nQuestionText,Match.\nChoice,1,22\nChoice,2,53\nMatch,2,DNS\nMatch,1,SSH",
            &["Match. | DNS -> 53 | SSH -> 22"],
        ),
        ("NewQuestion,O\nQuestionText,Order.\nItem,one\nItem,two\nFeedback,So.", &["Order. | one < two | => So."]),
        ("NewQuestion,SA\nQuestionText,Which?\nAnswer,100,ARP", &["Which? | text: ARP"]),
    ]);
    check_errors(&[
        ("NewQuestion,MC\nQuestionText,P?\nOption,0,x\nOption,0,y", "no answer"),
        ("NewQuestion,MC\nQuestionText,If so, what?\nOption,100,x\nOption,0,y", "a cell too many"),
        ("NewQuestion,MC\nQuestionText,P?\nOption,100,1,000\nOption,0,y", "a cell too many"),
    ]);
}

fn item(kind: &str, key: &[&str], body: &str) -> String {
    let values: String = key.iter().map(|value| format!("<value>{value}</value>")).collect();
    format!(
        r#"<assessmentItem identifier="one"><responseDeclaration identifier="R" {kind}>
           <correctResponse>{values}</correctResponse></responseDeclaration><itemBody><p>P?</p>{body}</itemBody>
           </assessmentItem>"#
    )
}

fn interaction(name: &str, contents: &str) -> String {
    format!(r#"<{name}Interaction responseIdentifier="R">{contents}</{name}Interaction>"#)
}

const CHOICES: &str = r#"<simpleChoice identifier="a">x<feedbackInline>No.</feedbackInline></simpleChoice>
    <simpleChoice identifier="b">y</simpleChoice><simpleChoice identifier="c">z</simpleChoice>"#;

#[test]
fn qti_2_s_interactions_are_read() {
    let set = |first: &str, second: &str| {
        let choice = |text| format!(r#"<simpleAssociableChoice identifier="i{text}">{text}</simpleAssociableChoice>"#);
        format!("<simpleMatchSet>{}{}</simpleMatchSet>", choice(first), choice(second))
    };
    let sets = set("SSH", "DNS") + &set("53", "22");
    check(&[
        (&item("", &["b"], &interaction("choice", CHOICES)), &["P? | x # No. | *y | z"]),
        (&item(r#"cardinality="multiple""#, &["b", "c"], &interaction("choice", CHOICES)), &["P? | x # No. | *y | *z"]),
        (&item("", &["c", "a", "b"], &interaction("order", CHOICES)), &["P? | z < x < y"]),
        (&item("", &["iSSH i22", "iDNS i53"], &interaction("match", &sets)), &["P? | SSH -> 22 | DNS -> 53"]),
        (&item(r#"baseType="integer""#, &["62"], &interaction("slider", "")), &["P? | numeric: 62"]),
    ]);
    check_errors(&[(&item("", &["d"], &interaction("choice", CHOICES)), "not the id of an option")]);
    let two_parts = item("", &["b"], &interaction("choice", CHOICES).repeat(2));
    assert!(read_file("q", two_parts).skipped[0].message.contains("several parts"));
}

#[test]
fn a_qti_3_package_brings_its_images() {
    let item = br#"<qti-assessment-item identifier="one"><qti-response-declaration identifier="R" cardinality="single">
        <qti-correct-response><qti-value>b</qti-value></qti-correct-response></qti-response-declaration><qti-item-body>
        <qti-choice-interaction response-identifier="R" max-choices="1"><qti-prompt>P?<img src="../dot.png" alt="A dot"/>
        </qti-prompt><qti-simple-choice identifier="a">x</qti-simple-choice><qti-simple-choice identifier="b">y
        </qti-simple-choice></qti-choice-interaction></qti-item-body></qti-assessment-item>"#;
    let manifest =
        br#"<manifest><resources><resource type="imsqti_item_xmlv3p0" href="items/one.xml"/></resources></manifest>"#;
    let package = files([("imsmanifest.xml", manifest), ("items/one.xml", item), ("dot.png", &png("dot"))]);
    let reading = read_file("q.zip", zip(&package).unwrap());
    let image = reading.bank.media.keys().next().unwrap();
    assert_eq!(briefs(&reading), [format!("P?![A dot]({image}) | x | *y")]);
}
