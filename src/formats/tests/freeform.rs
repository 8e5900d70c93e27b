//! Typed questions that are laid out in less usual ways.

use super::*;

const BOTH: &[&str] = &["P? | x | *y", "Q? | *x | y"];
const UNKEYED: &str = "1. P?\nA. x\nB. y\n\n2. Q?\nA. x\nB. y\n\n";

#[test]
fn keys_may_be_listed_at_the_end() {
    for list in [
        "Answer key\n1. B\n2. A",
        "Answers: 1-B, 2-A",
        "1) b\n2) a",
        "ANSWERS\n2. A   1. B",
        "答案：1-2 BA",
        "## Answer Key\n\n| # | Answer |\n|---|---|\n| 1 | B |\n| 2 | A |",
        "## Answers\n\n1. **B** - y\n2. **A** - x",
    ] {
        check(&[(&format!("{UNKEYED}{list}"), BOTH)]);
    }
    check(&[
        (&format!("{UNKEYED}Answers\n1. B - It scales.\n2. A"), &["P? | x | *y | => It scales.", "Q? | *x | y"]),
        (
            &format!("{UNKEYED}3. Which protocol?\n\nAnswers\n1. B\n2. A\n3. ARP"),
            &[BOTH[0], BOTH[1], "Which protocol? | text: ARP"],
        ),
    ]);
}

#[test]
fn a_list_of_keys_that_does_not_fit_is_never_shifted() {
    let gap = read_file("q", format!("{UNKEYED}3. R?\nA. x\nB. y\n\nAnswers\n1. B\n3. A"));
    assert_eq!((briefs(&gap), gap.errors[0].line), (vec!["P? | x | *y".into(), "R? | *x | y".into()], 5));
    let unnumbered = read_file("q", "P?\nA. x\nB. y\n\nQ?\nA. x\nB. y\n\nAnswers\n1. B\n2. A\n3. A");
    assert!(questions(&unnumbered).is_empty() && warns(&unnumbered, "was not used"));
}

#[test]
fn a_key_may_be_a_bare_letter_and_options_may_share_a_line_or_a_fence() {
    check(&[
        ("P?\nA. x\nB. y\nB\n\nQ?\nA. x\nB. y\nA", BOTH),
        ("1. P?\nA. x B. y\nAnswer: B\n2. Q? A) x B) y Answer: A", BOTH),
        ("P?\nA. w\tC. y\nB. x\tD. z\nAnswer: C", &["P? | w | x | *y | z"]),
        ("Who?\nA. John B. Watson\nB. Pavlov\nAnswer: B", &["Who? | John B. Watson | *Pavlov"]),
        (
            "### 1. P?\n\n```\nA. x\nB. y\n```\n\n**Answer: B**\n\n### 2. Q?\n\n```\nA. x\nB. y\n```\n\n**Answer: A**",
            BOTH,
        ),
        (
            "### 1. P?\n- A) x\n- B) y\n- **Correct Answer:** B) y\n\n### 2. Q?\n- A) x\n- B) y\n- **Correct Answer:** A) x",
            BOTH,
        ),
    ]);
}

#[test]
fn a_text_that_holds_another_question_is_reported() {
    let inner = "Which is wet?\nA. Water\nB. Sand\nAnswer: A";
    let json = serde_json::json!([{"question": "P?", "options": ["x", "y"], "answer": "y", "explanation": inner}]);
    for text in [json.to_string(), format!("Question,A,B,Answer,Explanation\nP?,x,y,B,\"{inner}\"")] {
        assert!(warns(&read_file("q", text), "seems to hold another question"));
    }
    assert_error(&read_file("q.gift", "P? {=x ~y ####Also:\nQ? \\{=a \\~b\\}\n}"), "another question");
    let mixed = read_file(
        "q",
        "Question 1\nP?\nA. x\nB. y\nAnswer: B\n2. Ice floats. -> Yes\n3. Lead floats. -> No\n4. Which?\nAnswer: ARP",
    );
    assert_eq!((briefs(&mixed), mixed.skipped.len()), (vec![BOTH[0].into(), "Which? | text: ARP".into()], 2));
    check_errors(&[("7. P?\n8. Q?\n9. R?\nA. x\nB. y\nAnswer: B", "hold question 8")]);
    let long = read_file(
        "q",
        "P?\nA. x\nB. y\nAnswer: B\n\nUsed in 2024.\n\nHard.\n\nBy the author.\n\nQ?\nA. x\nB. y\nAnswer: A",
    );
    assert!(warns(&long, "may begin with notes"));
}

#[test]
fn what_cannot_be_read_is_named() {
    assert_error(&read_file("quiz.yaml", "- question: P?\n  answer: x"), "convert these questions to JSON");
    let folder = files([("quiz.yaml", b"- question: P?")]);
    assert_error(&read(Input::Folder(&folder), &ReadOptions::default()), "convert the questions to JSON");
    assert_error(&read_file("q", zip(&files([("ppt/presentation.xml", b"<a/>")])).unwrap()), "PowerPoint");
    check_errors(&[
        ("{\\rtf1 P?}", "RTF"),
        ("<assessmentTest/>", "whole package"),
        ("<html><p>P?</p></html>", "web page"),
    ]);
}

#[test]
fn a_key_that_looks_like_a_value_is_not_split_into_positions() {
    check(&[
        ("Q?\nA. 1.2 m\nB. 2.4 m\nC. 3.6 m\nD. 4.8 m\nAnswer: 2.4", &["Q? | 1.2 m | *2.4 m | 3.6 m | 4.8 m"]),
        ("Q?\nA. CAD tools\nB. x\nC. y\nD. z\nAnswer: CAD", &["Q? | *CAD tools | x | y | z"]),
    ]);
    check_errors(&[
        ("Question,A,B,C,Answer\nQ?,10%,20%,30%,0.2", "not one of the options"),
        ("Q?\nA. 2 cores\nB. 4 cores\nC. 6 cores\nD. 8 cores\nAnswer: 4", "another option's text"),
    ]);
}

#[test]
fn a_list_of_keys_is_read_by_its_headings_and_over_several_lines() {
    check(&[
        (&format!("{UNKEYED}Answers\n| Question | Level | Answer |\n|--|--|--|\n|1|A|B|\n|2|B|A|"), BOTH),
        (&format!("{UNKEYED}Answers\n1. A. x\n   B. y\n2. A. x"), &["P? | *x | *y", BOTH[1]]),
    ]);
    for last in ["C. y D. z", "C. y\nD z"] {
        assert!(warns(&read_file("q", format!("Q?\nA. w\nB. x\n{last}\nAnswer: B")), "option D may have run"));
    }
}
