//! Text that must show on the site as it does in its file.

use super::*;
use crate::formats::text::Markup;

fn stem_in_json(stem: &str) -> String {
    let json = serde_json::json!([{"question": stem, "options": ["x", "y"], "answer": "y"}]);
    let reading = read_file("q", json.to_string());
    let question = questions(&reading)[0];
    let order = crate::domain::order::Order::shuffled(question, &[0; 32]);
    crate::markup::render(&question.stem, Default::default()).fill(&order)
}

#[test]
fn tex_is_rendered_and_prices_are_not() {
    for formula in [r"Solve $x^2 = 4$.", r"Solve \(x + 1\).", r"Find $$\frac{1}{2}$$"] {
        assert!(stem_in_json(formula).contains("<math"), "{formula}");
    }
    for typed in ["Is it $5 or $10?", "From $5-$10?", "Sum $A$1:$B$2.", "Is $HOME in $PATH?", "Is it $x or $y?"] {
        assert!(stem_in_json(typed).contains(typed), "{typed}");
    }
    check(&[
        (r#"[{"question": "Is $\frac{1}{2}$\nso?", "answer": true}]"#, &["Is $\\frac{1}{2}$  \nso? | *True | False"]),
        ("Solve $x^2=4$.\nA. $2$\nB. $3$\nANSWER: A", &["Solve $x^2=4$. | *$2$ | $3$"]),
    ]);
}

#[test]
fn html_keeps_its_list_labels_emphasis_and_indentation() {
    for (html, markdown) in [
        (r#"<ol type="a" start="2"><li>x</li><li>y</li></ol>"#, "- b. x\n- c. y"),
        (r#"<ol style="list-style-type: lower-roman"><li>x</li><li>y</li></ol>"#, "- i. x\n- ii. y"),
        (
            r#"Is <span style="font-weight: 700">not</span> <span style="font-style:italic">so</span>"#,
            "Is **not** *so*",
        ),
        (r#"x<span style="vertical-align: super">2</span>"#, "x<sup>2</sup>"),
        ("<p>if x:<br>&nbsp;&nbsp;y()</p>", "if x:  \n\u{a0}\u{a0}y()"),
    ] {
        assert_eq!(Markup::Html.to_markdown(html).unwrap(), markdown);
    }
}

#[test]
fn a_guessed_encoding_is_quoted_and_others_are_offered() {
    let reading = read_file("q", b"Is it \xa35?\nA. x\nB. y\nANSWER: A");
    let Some(crate::domain::finding::Cause::GuessedEncoding { line, others, .. }) =
        reading.warnings[0].cause.as_deref()
    else {
        panic!("{:?}", reading.warnings)
    };
    assert!(reading.warnings[0].message.contains(line));
    assert!(others.iter().map(|(_, line)| line).chain([line]).any(|line| line == "Is it £5?"));
}
