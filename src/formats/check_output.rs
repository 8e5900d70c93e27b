//! What `cutscore check` prints, as JSON and as text.

use serde_json::{Value, json};

use super::Reading;
use crate::domain::{
    bank::Concept,
    exam::Exam,
    finding::Finding,
    lint::{Lint, Scores},
    order::OptionIndex,
    question::Question,
};

/// Scripts rely on these names: add to them, and rename none.
pub fn json(reading: &Reading, lint: &Lint) -> Value {
    let bank = &reading.bank;
    let mut report = json!({
        "format": reading.format,
        "exams": bank.exams.iter().map(|exam| exam_json(&exam.value)).collect::<Value>(),
        "skipped": reading.skipped,
        "errors": reading.errors,
        "warnings": warnings(reading, lint),
        "waived": lint.waived,
        "guessers": lint.guessers.iter().map(scores_json).collect::<Value>(),
    });
    // These are added outside the `json!` macro, which would copy them all.
    report["concepts"] = bank.concepts.iter().map(|concept| concept_json(&concept.value)).collect();
    report["questions"] = bank.questions().map(|(concept, question)| question_json(concept, &question.value)).collect();
    report
}

fn warnings<'a>(reading: &'a Reading, lint: &'a Lint) -> Vec<&'a Finding> {
    let mut all: Vec<_> = reading.warnings.iter().chain(&lint.warnings).collect();
    all.sort();
    all
}

fn exam_json(exam: &Exam) -> Value {
    // A strictly typed JSON parser that expects 50 may reject 50.0.
    let number = |weight: f64| if weight.fract() == 0.0 { json!(weight as i64) } else { json!(weight) };
    let domains = exam.domains.iter().map(|domain| json!({"id": domain.id, "weight": number(domain.weight)}));
    json!({
        "code": exam.code,
        "questions": exam.questions,
        "objectives": exam.leaves().map(|objective| objective.id.as_str()).collect::<Value>(),
        "domains": domains.collect::<Value>(),
    })
}

fn concept_json(concept: &Concept) -> Value {
    let mut value = json!({"id": concept.id, "objectives": concept.objectives});
    for (name, text) in [("title", &concept.title), ("summary", &concept.summary), ("lesson", &concept.lesson)] {
        if !text.is_empty() {
            value[name] = json!(text);
        }
    }
    if !concept.sources.is_empty() {
        value["sources"] = json!(concept.sources);
    }
    value
}

fn question_json(concept: &Concept, question: &Question) -> Value {
    let mut value = json!(question);
    value["concept"] = json!(concept.id);
    value["objectives"] = json!(concept.objectives);
    value["shuffle"] = json!(question.shuffle);
    let key = question.key();
    for (at, option) in question.options.iter().enumerate() {
        value["options"][at]["correct"] = json!(key.contains(&OptionIndex(at)));
        value["options"][at]["pinned"] = json!(option.pinned);
    }
    value
}

fn scores_json(guessers: &Scores) -> Value {
    let scores: Value = guessers.scores.iter().map(|(guesser, score)| (guesser.name(), *score)).collect();
    json!({"exam": guessers.exam, "questions": guessers.questions, "chance": guessers.chance, "scores": scores})
}

/// Errors come last, just before the totals, so that they stay in view in a terminal.
pub fn text(reading: &Reading, lint: &Lint) -> String {
    let warnings = warnings(reading, lint);
    let mut blocks = vec![findings("warning", warnings.iter().copied())];
    blocks.extend(lint.guessers.iter().map(scores_text));
    blocks.extend([findings("skipped", reading.skipped.iter()), findings("error", reading.errors.iter())]);
    let exams = Some(reading.bank.exams.len()).filter(|exams| *exams > 0);
    let exams = exams.map(|exams| format!(" and {}", counted(exams, "exam"))).unwrap_or_default();
    blocks.push(format!(
        "Read {}{exams} ({}): {}, {}, {} skipped, {} waived.\n",
        counted(reading.bank.questions().count(), "question"),
        reading.format,
        counted(reading.errors.len(), "error"),
        counted(warnings.len(), "warning"),
        reading.skipped.len(),
        lint.waived,
    ));
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

pub fn findings<'a>(level: &str, findings: impl Iterator<Item = &'a Finding>) -> String {
    let entry = |Finding { file, line, message, rule, help, .. }: &Finding| {
        let rule = rule.as_ref().map(|rule| format!("[{rule}]")).unwrap_or_default();
        let help = help.as_ref().map(|help| format!("  help: {help}\n")).unwrap_or_default();
        format!("{}:{line}: {level}{rule}: {}\n{help}", printable(file), printable(message))
    };
    findings.map(entry).collect()
}

fn scores_text(guessers: &Scores) -> String {
    let exam = guessers.exam.as_deref().map(|code| format!(" of {}", printable(code))).unwrap_or_default();
    let row = |label: &str, score: f64| {
        format!("  {label:<42}{:>4.0}%  (chance {:.0}%)\n", score * 100.0, guessers.chance * 100.0)
    };
    let rows: String = guessers.scores.iter().map(|(guesser, score)| row(guesser.label(), *score)).collect();
    format!("Guessers on {}{exam}:\n{rows}", counted(guessers.questions, "single-answer question"))
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Escapes control characters. Messages quote the file, and its control characters must not reach a terminal.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for ch in text.chars() {
        if ch.is_control() { safe.extend(ch.escape_default()) } else { safe.push(ch) }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{domain::lint::lint, formats::native::tests::edited};

    #[test]
    fn json_has_the_fields_that_scripts_rely_on() {
        let reading = edited(&[]);
        let report = json(&reading, &lint(&reading.bank));
        let exam = json!({"code": "WEB-101", "questions": 4, "objectives": ["1.1", "1.2", "2.1.1", "2.2"],
            "domains": [{"id": "1", "weight": 50}, {"id": "2", "weight": 50}]});
        assert_eq!((&report["format"], &report["exams"][1], &report["errors"]), (&json!("native"), &exam, &json!([])));
        let ordering = &report["questions"][0];
        let fields = ["concept", "type", "shuffle", "objectives", "order"].map(|name| &ordering[name]);
        assert_eq!(
            json!(fields),
            json!(["first-connection", "ordering", true, {"WEB-101": ["2.2"]}, ["dns", "tcp", "tls"]])
        );
        assert_eq!(json!([0, 3].map(|at| &ordering["options"][at]["correct"])), json!([true, false]));
        assert_eq!(ordering["options"][0]["pinned"], false);
        assert_eq!(report["questions"][3]["prompts"][0]["option"], "s401");
        assert_eq!(
            (&report["guessers"][1]["chance"], &report["guessers"][1]["scores"]["longest"]),
            (&json!(0.25), &json!(0.0))
        );
    }

    #[test]
    fn text_gives_place_rule_help_and_totals_without_control_characters() {
        let reading = edited(&[
            ("concepts/idempotent-methods.yaml", "author: project", r#"author: "\e[2J""#),
            ("concepts/refusals.yaml", "    trap:", "    mnemonic:"),
        ]);
        let text = text(&reading, &lint(&reading.bank));
        assert!(
            text.starts_with("concepts/refusals.yaml:8: warning[missing-trap]: the question has no trap\n  help: Add")
        );
        assert!(text.contains(r"concepts/idempotent-methods.yaml:49: error: unknown author `\u{1b}[2J`"));
        assert!(text.contains("Guessers on 2 single-answer questions of WEB-101:\n  longest option"));
        assert!(text.ends_with("Read 4 questions and 2 exams (native): 1 error, 1 warning, 0 skipped, 0 waived.\n"));
    }
}
