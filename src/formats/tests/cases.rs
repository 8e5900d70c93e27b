//! The files of `tests/fixtures/cases`, each against its row of `EXPECTED.tsv`.

use super::*;

#[test]
fn every_case_gives_its_right_result() {
    let expected = String::from_utf8(fixture("cases/EXPECTED.tsv")).unwrap();
    for name in expected.lines().skip(1).filter_map(|row| row.split('\t').next()) {
        let reading = read_file(name, fixture(&format!("cases/{name}")));
        assert!(is_right(name, &reading), "{name}: {:?}\n{reading:#?}", briefs(&reading));
    }
}

fn is_right(name: &str, reading: &Reading) -> bool {
    let gives = |expected: &[&str]| briefs(reading) == expected;
    let is_clean = |expected: &[&str]| gives(expected) && reading.errors.is_empty() && reading.warnings.is_empty();
    let warns = |words: &str| warns(reading, words);
    let errors: Vec<(usize, &str)> = reading.errors.iter().map(|error| (error.line, &*error.message)).collect();
    let found = questions(reading);
    match name {
        "bom-header.csv" => is_clean(&["Which port does SSH use by default? | 21 | *22 | 23"]),
        "word-cp1252.aiken.txt" => {
            let stem = "What does the “least privilege” rule say about a user’s rights?";
            gives(&[&format!("{stem} | Grant everything | *Grant only what’s needed – no more")])
                && warns("windows-1252")
        }
        "unescaped-stem.gift" => is_clean(&[
            "In Go, what does x := 1 do? | *Declares and assigns x | Compares x with 1",
            "Is 2 = 3 a true statement? | True | *False",
        ]),
        "category-colon.gift" => {
            is_clean(&["Which kind of storage keeps objects in buckets? | *Object storage | Block storage"])
                && found[0].category == "Domain 2: Storage"
        }
        "percent-weights.gift" => {
            is_clean(&[
                "Pick the three private IPv4 addresses. | *10.0.0.1 | *172.16.0.1 | *192.168.0.1 | 8.8.8.8",
                "Which one is a loopback address? | 1.1.1.1 # That one is public. | *127.0.0.1 # Yes.",
            ]) && (found[0].kind, found[1].kind) == (QuestionKind::Multiple, QuestionKind::Single)
        }
        "uppercase-x.md" => is_clean(&["Which HTTP status means \"not found\"? | 200 | *404 | 500"]),
        "no-right-answer.csv" => {
            gives(&["Which protocol resolves names? | *DNS | NTP | FTP"])
                && errors == [(3, "the question has no answer"), (4, "answer E is not one of the options")]
        }
        "leading-blank-line.moodle.xml" => {
            gives(&["Which of these is a vowel? | *E | K | T"])
                && found[0].kind == QuestionKind::Single
                && warns("single-answer")
        }
        "image-name.qti12.zip" => {
            let (image, bytes) = reading.bank.media.first_key_value().unwrap();
            is_clean(&[&format!("Which colour is this dot?![dot]({image}) | Blue | *Red")])
                && *bytes == archive::unzip(&fixture(&format!("cases/{name}"))).unwrap()["web_resources/R&D dot.png"]
        }
        "above-and-letters.aiken.txt" => {
            is_clean(&["Which of these are Linux shells? | bash | zsh | *Both A and B | None of the above"])
                && !found[0].shuffle
        }
        "angle-brackets.udemy.csv" => {
            is_clean(&["Which Rust type is a growable list of bytes? | *Vec<u8> # It owns its bytes and can grow. \
                | Vec<String> # That one holds strings. | Option<u8> # That one holds at most one byte."])
                && found[0].category == "Types"
        }
        "multi-flag-one-key.jsonl" => {
            let with_base = read_with(name, fixture(&format!("cases/{name}")), from_base(1));
            let question = questions(&with_base)[0];
            gives(&[])
                && errors[0].1.contains("--key-base")
                && (question.kind, &*question.options[question.key()[0]].text)
                    == (QuestionKind::Single, "Mars and Venus")
        }
        _ => is_shown_as_in_the_file(name, reading),
    }
}

fn is_shown_as_in_the_file(name: &str, reading: &Reading) -> bool {
    let found = questions(reading);
    let key = |question: &&Question| {
        let options = question.key().into_iter().map(|index| question.options[index].text.clone());
        options.chain(question.accepted()).collect::<Vec<_>>().join(" and ")
    };
    let has_keys = |expected: &[&str]| found.iter().map(key).eq(expected.iter().copied()) && reading.errors.is_empty();
    let in_cases: Vec<usize> =
        (1..).zip(&found).filter(|(_, question)| !question.case.is_empty()).map(|(number, _)| number).collect();
    let has_picture = |at: usize| reading.bank.media.keys().any(|image| found[at].stem.contains(image));
    let kinds = |from: usize| [found[from].kind, found[from + 1].kind];
    match name {
        "number-formats.xlsx" => has_keys(&["42", "25%", "2/3", "$2.50", "9:30", "2024-02-29", "0101"]),
        "superscripts.xlsx" => has_keys(&["10<sup>3</sup>", "32"]) && found[1].stem == "What is 2<sup>5</sup>?",
        "picture-and-scenario.xlsx" => {
            (found.len(), &in_cases[..], kinds(5)) == (10, &[4, 5], [QuestionKind::Text, QuestionKind::Numeric])
                && [key(&found[5]), key(&found[6])] == ["ARP", "62"]
                && has_picture(7)
        }
        "week-three.docx" => {
            let scenario = &found[2].scenario;
            has_keys(&[
                "22",
                "10.0.0.0/8 and 192.168.0.0/16",
                "Create a guest VLAN",
                "An ACL on the finance VLAN",
                "ARP",
                "62",
                "Router",
            ]) && (&in_cases[..], kinds(4)) == (&[3, 4], [QuestionKind::Text, QuestionKind::Numeric])
                && scenario.contains("one office")
                && found[1].explanation.is_empty()
                && found[0].stem == "Which port does SSH use by default?"
                && has_picture(6)
        }
        "equation-images.qti12.xml" => {
            has_keys(&[r"$\frac{3}{4}$", "7"])
                && [&found[0].stem, &found[1].stem] == [r"Simplify $\frac{6}{8}$.", r"Work out $\sqrt{49}$."]
        }
        "draws-from-a-bank.qti12.xml" => has_keys(&["22"]) && warns(reading, "draws 40 more"),
        "tex-in-json.json" => has_keys(&[r"$\dfrac{1}{2}$", r"$\frac{1}{3}$"]) && found[0].stem == "Solve $2x=1$.",
        "right-to-left.csv" => {
            found.len() == 2
                && found.iter().all(|question| crate::domain::direction::direction(&question.stem) == "rtl")
        }
        "case-and-spaces.csv" => {
            has_keys(&["Co", "Tt", "'a\u{a0}\u{a0}b'"])
                && found.iter().map(|question| question.options.len()).eq([4, 3, 3])
        }
        "two-languages.moodle.xml" => {
            briefs(reading) == ["Which is a fruit? | *Pear | Leek", "Which is a bird? | *Owl | Cat"]
                && warns(reading, "several languages")
        }
        "styles-and-lists.moodle.xml" => {
            has_keys(&["Verb", "Verb", "H<sub>2</sub>O", "I only"])
                && found[..2].iter().all(|question| question.stem.contains("<u>"))
                && found[3].stem.ends_with("- I. Ice floats.\n- II. Lead floats.")
        }
        "draft.moodle.xml" => has_keys(&["443"]) && reading.skipped[0].message.contains("draft"),
        // The searches are in the application's tests.
        "search-words.csv" => found.len() == 6 && reading.errors.is_empty(),
        "indented-options.txt" => {
            let options = &found[1].options;
            options[0].text.ends_with("\nprint(i)") && options[1].text.ends_with("\n\u{a0}\u{a0}\u{a0}\u{a0}print(i)")
        }
        "options-on-one-line.txt" => {
            has_keys(&["鲸", "2 and 4", "H2O"]) && found.iter().all(|question| question.options.len() == 3)
        }
        "fenced-options.md" => {
            has_keys(&["Snow", "4", "A barometer"]) && found[0].stem == "What falls as frozen flakes?"
        }
        _ => false,
    }
}
