//! Reads an exam and its blueprint.

use std::collections::{BTreeSet, HashMap};

use super::{
    names::{ExamNames, Names},
    walk::{Field, Record, Walk},
    yaml::Node,
};
use crate::domain::{
    bank::Placed,
    exam::{Domain, Exam, ExamForm, Objective, Status, WEIGHT_SLACK},
    finding::Finding,
    settings::MAX_MOCK,
    validate::is_http_url,
};

const FIELDS: &[&str] = &[
    "code",
    "title",
    "vendor",
    "status",
    "last_day",
    "successor",
    "next_exam",
    "summary",
    "note",
    "guide",
    "blueprint",
    "questions",
    "minutes",
    "other_form",
    "pass_mark",
    "official_pass",
    "domains",
];

pub fn read(walk: &mut Walk, node: &Node, names: &Names) -> Option<(Exam, ExamNames)> {
    let record = walk.root(node, "an exam", FIELDS)?;
    let mut objectives = BTreeSet::new();
    let exam = Exam {
        code: walk.id(&record, "code"),
        title: walk.required_text(&record, "title"),
        vendor: walk.text(&record, "vendor"),
        status: walk.choice(record.get("status"), Status::ALL, Status::name).unwrap_or_default(),
        last_day: walk.date(record.get("last_day")),
        successor: optional_id(walk, &record, "successor"),
        next_exam: optional_id(walk, &record, "next_exam"),
        summary: walk.text(&record, "summary"),
        note: walk.text(&record, "note"),
        guide: walk.text(&record, "guide"),
        blueprint: walk.text(&record, "blueprint"),
        questions: count(walk, &record, "questions"),
        minutes: count(walk, &record, "minutes"),
        other_form: record.get("other_form").and_then(|field| other_form(walk, field)),
        pass_mark: pass_mark(walk, &record),
        official_pass: walk.text(&record, "official_pass"),
        domains: domains(walk, &record, &mut objectives),
    };
    if !exam.guide.is_empty() && !is_http_url(&exam.guide) {
        walk.error("guide", format!("`{}` is not an http or https URL", exam.guide));
    }
    names.check_prose(walk, "summary", &exam.summary);
    names.check_prose(walk, "note", &exam.note);
    let declared = ExamNames { code: exam.code.clone(), objectives: walk.is_readable("domains").then_some(objectives) };
    (!exam.code.is_empty()).then_some((exam, declared))
}

fn optional_id(walk: &mut Walk, record: &Record<'_>, name: &str) -> String {
    if walk.text(record, name).is_empty() { String::new() } else { walk.id(record, name) }
}

fn other_form(walk: &mut Walk, field: &Field<'_>) -> Option<ExamForm> {
    let record = walk.record(field, "an exam's other form", &["title", "questions", "minutes"])?;
    Some(ExamForm {
        title: walk.required_text(&record, "title"),
        questions: count(walk, &record, "questions"),
        minutes: count(walk, &record, "minutes"),
    })
}

fn count(walk: &mut Walk, record: &Record<'_>, name: &str) -> u32 {
    let field = walk.required(record, name);
    let parse = |text: &str| text.parse().ok().filter(|count| (1..=MAX_MOCK).contains(count));
    walk.parsed(field, &format!("a whole number from 1 to {MAX_MOCK}"), parse).unwrap_or_default()
}

fn pass_mark(walk: &mut Walk, record: &Record<'_>) -> f64 {
    let field = walk.required(record, "pass_mark");
    walk.parsed(field, "a share above 0 and at most 1, such as 0.72", |text| up_to(text, 1.0)).unwrap_or_default()
}

fn up_to(text: &str, max: f64) -> Option<f64> {
    text.parse().ok().filter(|number| *number > 0.0 && *number <= max)
}

/// `targets` collects the ids that a concept can map to.
fn domains(walk: &mut Walk, exam: &Record<'_>, targets: &mut BTreeSet<String>) -> Vec<Domain> {
    let list = walk.required(exam, "domains");
    let items = walk.items(list);
    let mut domains = Vec::new();
    let mut ids = BTreeSet::new();
    for item in &items {
        let Some(record) = walk.record(item, "a domain", &["id", "title", "weight", "objectives"]) else { continue };
        let weight = walk.required(&record, "weight");
        let percent = |text: &str| up_to(text.trim_end_matches('%').trim_end(), 100.0);
        let domain = Domain {
            id: walk.id(&record, "id"),
            title: walk.required_text(&record, "title"),
            weight: walk.parsed(weight, "a percentage above 0 and at most 100", percent).unwrap_or_default(),
            objectives: objectives(walk, record.get("objectives"), targets),
        };
        if claim(walk, item, "domain", &domain.id, &mut ids) && domain.objectives.is_empty() {
            claim(walk, item, "objective", &domain.id, targets);
        }
        domains.push(domain);
    }
    let all_weighed = domains.len() == items.len() && domains.iter().all(|domain| domain.weight > 0.0);
    let total: f64 = domains.iter().map(|domain| domain.weight).sum();
    if items.is_empty() && walk.is_readable("domains") {
        walk.fail("domains", "an exam needs at least one domain");
    } else if !items.is_empty() && all_weighed && (total - 100.0).abs() > WEIGHT_SLACK {
        let total = (total * 100.0).round() / 100.0;
        walk.error("domains", format!("the domains' weights add up to {total}, not 100"));
    }
    domains
}

fn objectives(walk: &mut Walk, list: Option<&Field<'_>>, ids: &mut BTreeSet<String>) -> Vec<Objective> {
    let items = walk.items(list);
    let read = |item| {
        let record = walk.record(item, "an objective", &["id", "title", "objectives"])?;
        let id = walk.id(&record, "id");
        let title = walk.required_text(&record, "title");
        claim(walk, item, "objective", &id, ids);
        Some(Objective { id, title, objectives: objectives(walk, record.get("objectives"), ids) })
    };
    items.iter().filter_map(read).collect()
}

fn claim(walk: &mut Walk, item: &Field<'_>, what: &str, id: &str, ids: &mut BTreeSet<String>) -> bool {
    let is_new = id.is_empty() || ids.insert(id.into());
    if !is_new {
        walk.error(&format!("{}.id", item.path), format!("duplicate {what} id `{id}` in this exam"));
    }
    is_new
}

/// Rewrites each successor's code in the case that its own exam uses, and returns an error for each cycle.
pub fn link_successors(exams: &mut [Placed<Exam>]) -> Vec<Finding> {
    let index: HashMap<_, _> =
        exams.iter().enumerate().map(|(at, exam)| (exam.value.code.to_lowercase(), at)).collect();
    let next: Vec<_> = exams.iter().map(|exam| index.get(&exam.value.successor.to_lowercase()).copied()).collect();
    let mut reached_from = vec![None; exams.len()];
    let mut errors = Vec::new();
    for start in 0..exams.len() {
        if let Some(successor) = next[start] {
            exams[start].value.successor = exams[successor].value.code.clone();
        }
        let mut current = Some(start);
        while let Some(at) = current.filter(|&at| reached_from[at].is_none()) {
            reached_from[at] = Some(start);
            current = next[at];
        }
        if let Some(at) = current.filter(|&at| reached_from[at] == Some(start)) {
            let message = format!("following `successor` from {} leads back to it", exams[at].value.code);
            errors.push(exams[at].place.finding("successor", message));
        }
    }
    errors
}
