//! Markdown quizzes.

use super::*;

const TWO: &[&str] = &["P? | *x | y", "Q? | x | *y"];

#[test]
fn task_lists_are_read_in_their_many_layouts() {
    check(&[
        ("# Quiz\n\n### P?\n- [x] x\n- [ ] y\n\n**[⬆ Back to Top](#top)**\n\n### Q?\n* [] x\n* [X] y", TWO),
        ("# Quiz\n\nWelcome.\n\n1. P?\n   - [x] x\n   - [ ] y\n2. Q?\n   - [ ] x\n   - [x] y", TWO),
        ("**Q1.** P?\n- (x) A. x\n- ( ) B. y\n\n**Question 2: Q?**\n1. [ ] x\n2. [x] y", TWO),
        ("P?\n- [x] x\n- [ ] y\n\nSo.\n\nQ?\n- [ ] x\n- [x] y", &["P? | *x | y | => So.", TWO[1]]),
        ("## Question 1\n\nP?\n\n### Options\n- [x] x\n- [ ] y\n\n### Explanation\nSo.", &["P? | *x | y | => So."]),
        ("#### Q1. P?\n- [x] x\n> Yes.\n- [ ] y\n\n> No.\n\nSo.", &["P? | *x # Yes. | y # No. | => So."]),
        ("#### Q1. P?\n- [x] x\n- [ ] y\n\n```\nproof\n```", &["P? | *x | y | => ```\nproof\n```"]),
        (
            "#### Q1. P?\n\n- [ ]\n\n```\n# a\n- [x] b\n```\n\n- [x] B\n\n```\nc\n```\n\nSo.",
            &["P? | ```\n# a\n- [x] b\n``` | *```\nc\n``` | => So."],
        ),
        ("P?\n- [ ] x\n- [ ] y\n\n<details><summary>Show</summary>Answer: A</details>", &[TWO[0]]),
    ]);
    assert_eq!(read_file("q", "# P\n- [x] x\n- [ ] y\n# Sort these\n1. one\n2. two").skipped[0].line, 4);
    check_errors(&[
        ("P?\n- [x] x\n- [ ] y\n\n**Answer:** B", "the two differ"),
        ("### P?\n- [ ] x\n- [ ] y", "no answer"),
        ("---\nquestion: P?\n---\nText", "no options"),
    ]);
}

#[test]
fn details_blocks_give_their_answer_in_any_language() {
    let block = |answer: &str| {
        format!(
            "## 1. P?\n- A: x\n- B: y\n- C: z\n<details><summary>?</summary>\n<p>\n\n{answer}\n\nSo.\n</p>\n</details>"
        )
    };
    for answer in ["#### Answer: A, C", "**Vastaus:** AC", "答案：A、C", "A and C", "Correct answers:\n\n**A, C**"]
    {
        check(&[(&block(answer), &["P? | *x | y | *z | => So."])]);
    }
    check(&[
        (
            "1. P?\n    - A. x\n    - B. y\n\n    <details markdown=1><summary markdown='span'>Answer</summary>\n      \
             Correct answer: A\n    </details>\n\n2. Q?\n    - A. x\n    - B. y\n\n    \
             <details>\n<summary>Answer</summary>\nB\n</details>",
            TWO,
        ),
        (
            "### Question 1\nP?\n\nA) x\nB) y\n\n**Answer: A**\n\nWhy:\n- A: fits\n- B: fails\n\n---\n### \
             Question 2\nQ?\n\nA) x\nB) y\n\n**Answer:** B) y",
            &["P? | *x | y | => Why:\n- A: fits\n- B: fails", TWO[1]],
        ),
    ]);
    let unclosed = "## 1. P?\n- A: x\n- B: y\n<details>\nA\n## 2. Q?\n- A: x\n- B: y\n<details>\nB\n</details>";
    check(&[(unclosed, TWO)]);
    check_errors(&[(&block("A closure holds it."), "no answer"), (&block("Answer: D"), "not one of the options")]);
}

#[test]
fn headings_above_questions_are_categories() {
    let reading = read_file("q", "# Quiz\n## Storage\n### P?\n- [x] x\n- [ ] y\n## Network\n1. Q?\n- [x] x\n- [ ] y");
    assert_eq!(
        questions(&reading).iter().map(|question| &*question.category).collect::<Vec<_>>(),
        ["Storage", "Network"]
    );
}

#[test]
fn a_file_names_its_images_and_a_folder_supplies_them() {
    let quiz = b"P? ![a](img/a%20b.png) <img src=\"../up.png\"> ![r](https://example.com/r.png)\n- [x] x\n- [ ] y";
    assert_eq!(linked_images("one.md", quiz, &ReadOptions::default()), ["img/a b.png"]);
    let folder = files([("README.md", b"# About"), ("net/one.md", quiz), ("net/img/a b.png", &png("a"))]);
    let reading = read(Input::Folder(&folder), &ReadOptions::default());
    let question = questions(&reading)[0];
    let name = reading.bank.media.keys().next().unwrap();
    assert_eq!(question.stem, format!("P? ![a]({name}) (missing: up.png) ![r](https://example.com/r.png)"));
    assert_eq!((&*question.id, &*question.category, &*reading.warnings[0].file), ("net-one", "net", "net/one.md"));
}
