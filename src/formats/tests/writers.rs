//! The writers, and what they cannot carry.

use super::{packages::example_bank, *};
use crate::formats::export::{Export, write_gift, write_moodle_xml, write_udemy_csv};

fn lost(export: &Export, words: &str) -> bool {
    export.losses.iter().any(|loss| loss.to_string().contains(words))
}

#[test]
fn a_native_bank_goes_out_with_its_keys_and_says_what_stays_behind() {
    let bank = native::read(&example_bank()).bank;
    let [moodle, gift, udemy] = [write_moodle_xml, write_gift, write_udemy_csv].map(|write| write(&bank));
    let left_out: [&[QuestionKind]; 3] =
        [&[], &[QuestionKind::Ordering], &[QuestionKind::Ordering, QuestionKind::Matching]];
    for (export, left_out) in [&moodle, &gift, &udemy].into_iter().zip(left_out) {
        let reading = read_file("out", &export.bytes);
        let key = |question: &Question| {
            let texts =
                question.key().into_iter().map(|index| crate::domain::markdown::plain(&question.options[index].text));
            (question.kind, texts.collect::<Vec<_>>())
        };
        let exported =
            bank.questions().map(|(_, placed)| &placed.value).filter(|question| !left_out.contains(&question.kind));
        assert_eq!(questions(&reading).into_iter().map(key).collect::<Vec<_>>(), exported.map(key).collect::<Vec<_>>());
        assert!(questions(&reading).iter().all(|question| !question.category.is_empty()));
        assert_eq!(reading.bank.media.len(), usize::from(!lost(export, "images")));
        assert_eq!(lost(export, "which are left out"), !left_out.is_empty());
        assert!(lost(export, "exam topics") && !String::from_utf8_lossy(&export.bytes).contains("[["));
    }
}

#[test]
fn mentions_become_letters_and_the_order_is_fixed() {
    let bank = read_file("q", "Q? {=x ~y ####Not option B.}").bank;
    let xml = String::from_utf8(write_moodle_xml(&bank).bytes).unwrap();
    assert!(xml.contains("Not option B.") && xml.contains("<shuffleanswers>false"));
    assert!(lost(&write_gift(&bank), "turn shuffling off"));
}

#[test]
fn code_tables_and_math_come_back_from_every_format() {
    let stem = "Is $a < b$ **so**?\n\n```c\nif (a) {\n\n  b = 1;\n}\n```\n\n| a | b |\n| --- | --- |\n| 1 | `x` |";
    let reading = read_file("q.md", format!("{stem}\n\n- [x] `<b>`\n- [ ] -1"));
    for write in [write_moodle_xml, write_gift, write_udemy_csv] {
        assert_eq!(briefs(&read_file("out", write(&reading.bank).bytes)), [format!("{stem} | *`<b>` | -1")]);
    }
}

/// Each of these was found by loading an export into Moodle 5.0.
#[test]
fn an_export_stays_within_what_moodle_can_load() {
    let mut bank = native::read(&example_bank()).bank;
    for question in bank.concepts.iter_mut().flat_map(|concept| &mut concept.value.questions) {
        let question = &mut question.value;
        question.stem = "`ls` `-a`".into();
        question.id += &"i".repeat(100);
        question.category = "c".repeat(300);
        question.options[0].text += &"o".repeat(255);
    }
    let moodle = write_moodle_xml(&bank);
    let xml = String::from_utf8_lossy(&moodle.bytes);
    assert!(xml.contains("<![CDATA[<p><code>ls</code> <code>-a</code></p>]]>") && xml.contains("<shownumcorrect>"));
    assert!(lost(&moodle, "reasons in ordering questions"));
    for export in [&moodle, &write_gift(&bank)] {
        let reading = read_file("out", &export.bytes);
        assert!(lost(export, "over 255 characters, which are left out") && lost(export, "ids of over 100"));
        assert!(!questions(&reading).is_empty());
        for question in questions(&reading) {
            assert!(question.kind != QuestionKind::Matching && question.category.len() == 255);
        }
    }
}

#[test]
fn a_qti_package_reads_back_with_its_keys_and_images() {
    let bank = native::read(&example_bank()).bank;
    let (package, losses) = export::write_qti(&bank);
    let reading = read_file("out.zip", zip(&package).unwrap());
    let keys = |bank: &crate::domain::bank::Bank| -> Vec<Vec<String>> {
        let key = |question: &Question| {
            question
                .key()
                .into_iter()
                .map(|index| crate::domain::markdown::plain(&question.options[index].text))
                .collect()
        };
        bank.questions().map(|(_, placed)| key(&placed.value)).collect()
    };
    assert_eq!((keys(&reading.bank), reading.bank.media.len()), (keys(&bank), 1));
    assert!(losses.iter().any(|loss| loss.to_string().contains("become matching")));
}

#[test]
fn a_paper_hides_its_answers_and_its_key_uses_the_paper_s_letters() {
    let rows: String = (0..8).map(|number| format!("Q{number}?,right{number},x,y,z,A,Because.\n")).collect();
    let bank = read_file("q.csv", format!("Question,A,B,C,D,Answer,Explanation\n{rows}")).bank;
    let [paper, key] = [export::write_paper, export::write_answer_key].map(|write| {
        let html = scraper::Html::parse_document(&String::from_utf8(write(&bank).bytes).unwrap());
        html.root_element().text().collect::<String>().split_whitespace().collect::<String>()
    });
    let letters = |text: &str| -> Vec<String> {
        (0..8).map(|number| text[text.find(&format!(".right{number}")).unwrap() - 1..][..1].to_owned()).collect()
    };
    assert_eq!(letters(&paper), letters(&key));
    assert!(letters(&key).iter().any(|letter| letter != "A"));
    assert!(key.contains("Because.") && !paper.contains("Because."));
}
