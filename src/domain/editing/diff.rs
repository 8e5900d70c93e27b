//! Compares two versions of some content, field by field and word by word.

use similar::{ChangeTag, TextDiff};

use super::{ContentVersion, outline};
use crate::domain::{
    exam::Exam,
    image::Media,
    question::{Citation, Question},
};

/// A word diff can take quadratic time, so a longer text is shown as replaced whole.
const MAX_COMPARED_BYTES: usize = 20_000;

/// A key is compared whole, since changing one word of it makes another answer.
const KEY: &str = "Correct answer";

/// The label and the text of each field.
pub type Fields = Vec<(String, String)>;

pub struct Difference {
    pub label: String,
    pub runs: Vec<(ChangeTag, String)>,
}

pub fn between(old: &Fields, new: &Fields) -> Vec<Difference> {
    fn text<'a>(fields: &'a Fields, label: &str) -> &'a str {
        fields.iter().find(|(other, _)| other == label).map_or("", |(_, text)| text)
    }
    let removed = old.iter().filter(|(label, _)| new.iter().all(|(other, _)| other != label));
    let labels = new.iter().chain(removed).map(|(label, _)| label).filter(|label| text(old, label) != text(new, label));
    labels
        .map(|label| Difference { label: label.clone(), runs: runs(text(old, label), text(new, label), label == KEY) })
        .collect()
}

fn runs(old: &str, new: &str, is_whole: bool) -> Vec<(ChangeTag, String)> {
    let words = (!is_whole && old.len() + new.len() <= MAX_COMPARED_BYTES).then(|| TextDiff::from_words(old, new));
    // Texts with little but spaces in common are easier to read one after the other.
    let Some(words) = words.filter(|words| words.ratio() > 0.55) else {
        let whole = [(ChangeTag::Delete, old.to_owned()), (ChangeTag::Insert, new.to_owned())];
        return whole.into_iter().filter(|(_, text)| !text.is_empty()).collect();
    };
    let mut runs: Vec<(ChangeTag, String)> = Vec::new();
    for change in words.iter_all_changes() {
        match runs.last_mut() {
            Some((tag, text)) if *tag == change.tag() => text.push_str(change.value()),
            _ => runs.push((change.tag(), change.value().into())),
        }
    }
    runs
}

fn labeled<const N: usize>(fields: [(&str, &str); N]) -> Fields {
    fields.map(|(label, text)| (label.into(), text.into())).into()
}

fn lines(lines: impl Iterator<Item = String>) -> String {
    lines.collect::<Vec<_>>().join("\n")
}

fn images(media: &Media) -> String {
    lines(media.iter().map(|(name, digest)| format!("{name} ({digest:.8})")))
}

fn sources(sources: &[Citation]) -> String {
    lines(sources.iter().map(|source| {
        format!("{} {} {}", source.title, source.url, source.checked.map(|day| day.to_string()).unwrap_or_default())
    }))
}

pub fn of_question(question: &Question, media: &Media) -> Fields {
    let key = question.key().into_iter().enumerate().map(|(at, index)| {
        let row = question.prompts.get(at).map(|prompt| format!("{} → ", prompt.text)).unwrap_or_default();
        format!("{row}{}", question.options[index].text)
    });
    let mut fields = labeled([
        ("Title", &question.title),
        ("Type", question.kind.label()),
        ("Scenario", &question.scenario),
        ("Question", &question.stem),
        ("Clues", &question.clues.join("\n")),
        (KEY, &lines(key.chain(question.accepted()))),
        ("Matching of typed answers", if question.strictness.is_default() { "" } else { question.strictness.label() }),
        ("Known wrong answers", &lines(question.wrong.iter().map(|wrong| format!("{}: {}", wrong.text, wrong.why)))),
    ]);
    for option in &question.options {
        let pinned = if option.pinned { " (keeps its place)" } else { "" };
        fields.push((format!("Option [[{}]]", option.id), format!("{}{pinned}", option.text)));
        fields.push((format!("Reason for [[{}]]", option.id), option.why.clone()));
    }
    fields.extend(labeled([
        (
            "Options as listed",
            &Vec::from_iter(question.options.iter().map(|option| format!("[[{}]]", option.id))).join(", "),
        ),
        ("Shuffling", if question.shuffle { "" } else { "Off" }),
        ("Quick answer", &question.quick_answer),
        ("Trap", &question.trap),
        ("Explanation", &question.explanation),
        ("Mnemonic", &question.mnemonic),
        ("Difficulty", question.difficulty.map_or("", |difficulty| difficulty.label())),
        ("Category", &question.category),
        ("Visual", &lines(question.visual.iter().map(|visual| format!("{}: {}", visual.file, visual.alt)))),
        ("Images", &images(media)),
        ("Reference tables", &question.references.join(", ")),
        ("Sources", &sources(&question.sources)),
        ("Waivers", &super::draft::waivers(question)),
    ]));
    fields
}

fn of_exam(exam: &Exam) -> Fields {
    labeled([
        ("Title", &exam.title),
        ("Vendor", &exam.vendor),
        ("Status", exam.status.label()),
        ("Last day", &lines(exam.last_day.iter().map(ToString::to_string))),
        ("Successor", &exam.successor),
        ("Next exam", &exam.next_exam),
        (
            "Other form",
            &lines(
                exam.other_form
                    .iter()
                    .map(|form| format!("{}: {} questions in {} minutes", form.title, form.questions, form.minutes)),
            ),
        ),
        ("Summary", &exam.summary),
        ("Note", &exam.note),
        ("Exam guide", &exam.guide),
        ("Exam guide edition", &exam.blueprint),
        (
            "Practice exam",
            &format!("{} questions in {} minutes, pass mark {}", exam.questions, exam.minutes, exam.pass_mark),
        ),
        ("Official pass score", &exam.official_pass),
        ("Exam topics", &outline::write(&exam.domains)),
    ])
}

pub fn of_version(version: &ContentVersion) -> Fields {
    match version {
        ContentVersion::Question { content, media } => of_question(content, media),
        ContentVersion::Exam(exam) => of_exam(exam),
        ContentVersion::Table { title, body, media } => {
            labeled([("Title", title), ("Table", body), ("Images", &images(media))])
        }
        ContentVersion::Concept(concept) => labeled([
            ("Title", &concept.title),
            ("Summary", &concept.summary),
            ("Lesson", &concept.lesson),
            ("Sources", &sources(&concept.sources)),
            ("Images", &images(&concept.media)),
            ("Objectives", &lines(concept.objectives.iter().map(|(code, ids)| format!("{code}: {}", ids.join(", "))))),
            ("Reference tables", &concept.references.join(", ")),
        ]),
    }
}
