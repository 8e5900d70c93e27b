//! An exam's page: its status, its blueprint and the learner's progress by domain.

use askama::Template;
use serde_json::json;
use uuid::Uuid;

use super::TallyBar;
use crate::{
    bank::catalog::{ExamEntry, Listing},
    domain::{
        exam::{Domain, Objective, Status},
        markdown::plain,
    },
    markup,
    services::progress::Studies,
    study::readiness::tries::Tries,
    web::{
        context::RequestContext,
        form::{Path, with_query},
        humanize,
        layout::{Layout, Link},
        progress::Line,
        response::{HandlerResult, render},
    },
};

#[derive(Template)]
#[template(path = "browse/exam.html")]
struct ExamPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    successor: Option<&'a ExamEntry>,
    summary: String,
    note: String,
    /// The first question that the viewer has not seen and that is not in one of their open mocks.
    unseen: Option<&'a Listing>,
    progress: TallyBar,
    readiness: Option<Line<'a>>,
    domains: Vec<DomainCard<'a>>,
    request: Uuid,
}

struct DomainCard<'a> {
    domain: &'a Domain,
    progress: TallyBar,
    objectives: Vec<ObjectiveRow<'a>>,
}

struct ObjectiveRow<'a> {
    objective: &'a Objective,
    questions: usize,
    list: String,
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let definition = &exam.definition;
    let studies = Studies::load(&ctx).await?;
    let tries = studies.record.tries();
    let is_unseen = |question| !tries.has_seen(question) && !studies.record.is_held(question);
    let html = |text| markup::render(text, markup::Context::default()).into_html();

    let usual = format!("{} practice questions", exam.code());
    let title = if definition.title == usual { usual } else { format!("{usual}: {}", definition.title) };
    let description = format!(
        "{} for {}. {}",
        humanize::count(exam.listings.len(), "practice question"),
        exam.code(),
        plain(&definition.summary)
    );
    let quiz = json!({"@type": "Quiz", "name": title, "about": {"@type": "Thing", "name": definition.title}});
    render(&ExamPage {
        layout: Layout::new(&ctx, title).public(&ctx, &exam.path, &description).structured(
            &ctx,
            quiz,
            &Link::breadcrumbs(exam, None),
        ),
        exam,
        successor: ctx.exam(&definition.successor).ok(),
        summary: html(&definition.summary),
        note: html(&definition.note),
        unseen: exam.listings.iter().find(|listing| is_unseen(listing.question.id)),
        progress: TallyBar(tries.tally(&exam.listings)),
        readiness: Line::of(&studies, exam),
        domains: (0..definition.domains.len()).map(|domain| domain_card(exam, domain, &tries)).collect(),
        request: Uuid::new_v4(),
    })
}

fn domain_card<'a>(exam: &'a ExamEntry, index: usize, tries: &Tries<'_>) -> DomainCard<'a> {
    let domain = &exam.definition.domains[index];

    let row = |objective: &'a Objective| ObjectiveRow {
        objective,
        questions: exam.topics.iter().filter(|topic| topic.tests(objective)).map(|topic| topic.listings.len()).sum(),
        list: with_query(&format!("{}/questions", exam.path), [("objective", objective.id.as_str())]),
    };
    DomainCard {
        domain,

        progress: TallyBar(tries.tally(exam.listings.iter().filter(|listing| listing.domain == index))),
        objectives: domain.walk().map(row).collect(),
    }
}
