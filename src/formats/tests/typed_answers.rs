//! Text and numeric questions, and cases, in every format that has them.

use proptest::prelude::*;

use super::{check, check_errors, questions, read_file, seeded};
use crate::{
    domain::{
        question::{Question, QuestionKind, WrongAnswer},
        question_types::text::Strictness,
        samples::typed,
        validate::errors,
    },
    formats::export::{write_gift, write_moodle_xml},
};

fn moodle(kind: &str, inside: &str) -> String {
    format!("<quiz><question type='{kind}'><questiontext><text>Q?</text></questiontext>{inside}</question></quiz>")
}

fn qti(kind: &str, test: &str) -> String {
    format!(
        "<questestinterop><item ident='i'><qtimetadatafield><fieldlabel>question_type</fieldlabel>\
         <fieldentry>{kind}</fieldentry></qtimetadatafield><presentation><material><mattext>Q?</mattext></material>\
         <response_str ident='r'><render_fib/></response_str></presentation><resprocessing><respcondition>\
         <conditionvar>{test}</conditionvar><setvar>100</setvar></respcondition></resprocessing></item></questestinterop>"
    )
}

#[test]
fn each_format_s_typed_answers_are_read() {
    check(&[
        (
            "Question,Answer\nP?,a \\| b\nQ?,f(a; b)\nR?,18446744073709551616",
            &["P? | text: a | b", "Q? | text: f(a; b)", "R? | text: 18446744073709551616"],
        ),
        (
            "Question,Type,Answer\nP?,Numeric,$40\nQ?,Numeric,1 to 5 m2",
            &["P? | numeric: 40 $", "Q? | numeric: 1 to 5 m2"],
        ),
        (
            "1. P?\nAnswer: Hypertext Transfer Protocol Secure over TLS\n2. Q?\na) x\nb) y\nAnswer: a",
            &["P? | text: Hypertext Transfer Protocol Secure over TLS", "Q? | *x | y"],
        ),
        (
            "It is {=ARP =arp protocol =%0%DNS#That maps names.}.",
            &["It is _____. | text: ARP | text: arp protocol | DNS # That maps names."],
        ),
        (
            "P? {#62}\n\nQ? {#3.14:0.01}\n\nR? {#1..5}",
            &["P? | numeric: 62", "Q? | numeric: 3.14 ± 0.01", "R? | numeric: 1 to 5"],
        ),
        ("Q? {#=1.000:0 =%0%64#Two are reserved.}", &["Q? | numeric: 1 | 64 # Two are reserved."]),
        (
            &moodle("shortanswer", r"<answer fraction='100'><text>a\*b</text></answer><answer><text>*</text></answer>"),
            &["Q? | text: a*b"],
        ),
        (
            &moodle(
                "numerical",
                "<answer fraction='100'><text>2,5</text><tolerance>0.1</tolerance></answer>\
            <units><unit><unit_name>m</unit_name></unit></units>",
            ),
            &["Q? | numeric: 2.5 ± 0.1 m"],
        ),
        (
            &qti("short_answer_question", "<varequal>ARP</varequal><varequal>x</varequal>"),
            &["Q? | text: ARP | text: x"],
        ),
        (&qti("numerical_question", "<vargte>41.5</vargte><varlte>42.5</varlte>"), &["Q? | numeric: 41.5 to 42.5"]),
        (
            "Question,A,B,Answer\nP?,x,y,B\nQ?,,,ARP\nR?,,,62\nS?,,,0644",
            &["P? | x | *y", "Q? | text: ARP", "R? | numeric: 62", "S? | text: 0644"],
        ),
        (
            "Question,Type,Answer,Tolerance\nP?,Numeric,250 ms,5\nQ?,Short answer,a | 7,",
            &["P? | numeric: 250 ± 5 ms", "Q? | text: a | text: 7"],
        ),
        (
            r#"[{"question": "P?", "type": "short_answer", "answers": ["a", "b"]}, {"question": "Q?", "answer": 2.5}]"#,
            &["P? | text: a | text: b", "Q? | numeric: 2.5"],
        ),
        ("1. P?\nAnswer: ARP\nExplanation: So.\n\n2. Q?\nAnswer: 62", &["P? | text: ARP | => So.", "Q? | numeric: 62"]),
    ]);
}

#[test]
fn what_cannot_be_graded_is_not_taken_for_a_typed_answer() {
    check_errors(&[
        ("Question,A,B,Answer\nQ?,,,B", "no options"),
        ("Q? {#many}", "is not a number"),
        ("Q? {#1,500}", "could be 1500 or 1.5"),
        ("Question,Type,Answer\nQ?,Numeric,250 ms | 0.25 s", "has one unit"),
    ]);
    for text in [
        "Q? {=*router*}",
        "Question,Answer\nThe __ sat on the __.,cat; mat",
        "Question,Type,Answer\nQ?,Essay,Anything",
        "Question,Type,Answer\nQ?,Short answer,",
    ] {
        assert_eq!(read_file("q", text).skipped.len(), 1, "{text}");
    }
    let numbered = read_file("q", "Question,Option 1,Option 2,Answer\nP?,x,y,2\nQ?,,,2");
    assert_eq!((questions(&numbered).len(), numbered.errors.len()), (1, 1));
}

#[test]
fn questions_that_share_a_scenario_form_a_case() {
    let sheet = "Scenario,Question,A,B,Answer\nOwn text.,O?,x,y,A\nA clinic.,P?,x,y,A\nA clinic.,Q?,,,62\n,R?,x,y,A";
    let typed = "1. Own text.\n\nO?\na) x\nb) y\nAnswer: a\nQuestions 2 and 3 refer to the following.\nA clinic.\n\
        2. P?\na) x\nb) y\nAnswer: a\n3. Q?\nAnswer: 62\n4. R?\na) x\nb) y\nAnswer: a";
    for text in [sheet, typed, &typed.replace("Questions 2", "Questions\u{a0}2")] {
        let reading = read_file("q", text);
        let found = questions(&reading);
        let parts: Vec<_> =
            found.iter().map(|question| (&*question.scenario, &*question.stem, &*question.explanation)).collect();
        assert_eq!(
            parts,
            [("", "Own text.\n\nO?", ""), ("A clinic.", "P?", ""), ("A clinic.", "Q?", ""), ("", "R?", "")]
        );
        assert!(found[1].case == found[2].case && !found[1].case.is_empty() && found[0].case.is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn typed_answers_come_back_from_moodle_s_formats(
        texts in prop::collection::vec("[!-~é]([ -~]{0,8}[!-~])?", 3),
        value in -100_000..100_000_i32,
        width in 0..500_i32,
    ) {
        prop_assume!(texts.iter().all(|text| !text.contains("->")));
        let [low, high] = [value, value + width].map(|cents| f64::from(cents) / 100.0);
        let wrong = |text: &str| vec![WrongAnswer { text: text.into(), why: "Not so.".into() }];
        let text = Question { wrong: wrong(&texts[2]), ..typed(QuestionKind::Text, &[&texts[0], &texts[1]]) };
        let numeric = Question { wrong: wrong("1e7"), ..typed(QuestionKind::Numeric, &[&format!("{low} to {high}")]) };
        for question in [text, numeric] {
            prop_assume!(errors(&question).is_empty());
            let mut bank = read_file("q", "Q? {T}").bank;
            bank.concepts[0].value.questions[0].value = question.clone();
            for write in [write_gift, write_moodle_xml] {
                let bytes = write(&bank).bytes;
                let reading = read_file("out", &bytes);
                let file = String::from_utf8_lossy(&bytes);
                prop_assert_eq!(&reading.errors, &[], "{}", file);
                let back = questions(&reading)[0];
                prop_assert_eq!((back.kind, back.typed_key()), (question.kind, question.typed_key()), "{}", file);
                prop_assert_eq!(back.known_wrong(&question.wrong[0].text), Some(0), "{}", file);
            }
        }
    }
}

#[test]
fn moodle_xml_keeps_a_unit_and_that_case_matters() {
    let mut bank = read_file("q", "P? {=x}\n\nQ? {#1}").bank;
    bank.concepts[0].value.questions[0].value.strictness = Strictness::Case;
    bank.concepts[1].value.questions[0].value.unit = "<m>".into();
    let reading = read_file("out", write_moodle_xml(&bank).bytes);
    assert_eq!((questions(&reading)[0].strictness, &*questions(&reading)[1].unit), (Strictness::Case, "<m>"));
    assert_eq!(
        write_gift(&bank).losses.iter().map(|loss| loss.what).collect::<Vec<_>>(),
        ["case-sensitive answers", "units"]
    );
}
