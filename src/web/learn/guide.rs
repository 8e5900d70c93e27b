//! The study guide: an exam's topics in the order of its blueprint, each with the learner's state.

use askama::Template;
use uuid::Uuid;

use crate::{
    bank::catalog::{ExamEntry, Topic},
    domain::{
        exam::{Domain, Objective},
        markdown::plain,
        plan::ConceptState,
    },
    study::readiness::tries::Tries,
    web::{
        browse::TallyBar,
        context::RequestContext,
        form::{Path, with_query},
        humanize,
        layout::{Layout, Link},
        response::{HandlerResult, render},
    },
};

#[derive(Template)]
#[template(path = "learn/guide.html")]
struct GuidePage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    total: usize,
    started: usize,
    /// The first topic that the learner has not started.
    next: Option<Link>,
    chapters: Vec<Chapter<'a>>,
    request: Uuid,
}

struct Chapter<'a> {
    domain: &'a Domain,
    progress: TallyBar,
    list: String,
    /// The topics under each of the domain's top-level objectives.
    sections: Vec<(Option<&'a Objective>, Vec<Entry<'a>>)>,
    /// How many of its questions belong to no topic, as those from a foreign file do.
    other_questions: usize,
}

#[derive(Clone, Copy)]
struct Entry<'a> {
    topic: &'a Topic,
    state: ConceptState,
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let record = ctx.record().await?;
    let today = ctx.today();
    let entries: Vec<Entry> = exam
        .guide()
        .into_iter()
        .map(|topic| Entry { topic, state: record.log.state_of(topic.concept.id, today) })
        .collect();
    let tries = record.tries();
    let chapters = (0..exam.definition.domains.len()).map(|domain| chapter(exam, domain, &entries, &tries));
    let next = entries.iter().find(|entry| entry.state == ConceptState::New);
    let description =
        format!("A study guide for {} ({}), in the order of the exam's topics.", exam.code(), exam.definition.title);
    render(&GuidePage {
        layout: Layout::new(&ctx, format!("{} study guide", exam.code()))
            .public(&ctx, &format!("{}/learn", exam.path), &description)
            .indexed_if(!entries.is_empty()),
        exam,
        total: entries.len(),
        started: entries.iter().filter(|entry| entry.state != ConceptState::New).count(),
        next: next.map(|entry| Link::new(&entry.topic.concept.title, exam.topic_path(entry.topic))),
        chapters: chapters.collect(),
        request: Uuid::new_v4(),
    })
}

fn chapter<'a>(exam: &'a ExamEntry, index: usize, entries: &[Entry<'a>], tries: &Tries<'_>) -> Chapter<'a> {
    let domain = &exam.definition.domains[index];
    let mut sections: Vec<(Option<&Objective>, Vec<Entry>)> = Vec::new();
    for entry in entries.iter().filter(|entry| entry.topic.domain == index) {
        let holds_topic =
            |parent: &&Objective| parent.walk().iter().any(|objective| objective.id == entry.topic.objectives[0]);
        let parent = domain.objectives.iter().find(holds_topic);
        match sections.last_mut() {
            Some((last, section)) if *last == parent => section.push(*entry),
            _ => sections.push((parent, vec![*entry])),
        }
    }
    let listings = || exam.listings.iter().filter(|listing| listing.domain == index);
    Chapter {
        domain,
        progress: TallyBar(tries.tally(listings())),
        list: with_query(&format!("{}/questions", exam.path), [("domain", domain.id.as_str())]),
        sections,
        other_questions: listings().filter(|listing| listing.question.concept.title.is_empty()).count(),
    }
}
