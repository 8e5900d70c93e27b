//! The home page for an anonymous visitor: what the site does, a question to try, and the catalog.

use askama::Template;
use serde_json::json;

use super::catalog::ExamCards;
use crate::{
    bank::catalog::{ExamEntry, Listing},
    domain::{exam::Status, question::QuestionKind, response::Response},
    services::progress::Studies,
    study::progress::QuestionProgress,
    web::{
        context::RequestContext,
        layout::Layout,
        question::{form::QuestionForm, views::fresh_ticket},
        response::{HandlerResult, render},
    },
};

const PITCH: &str =
    "Practice for certification exams on original questions, and learn why every option is right or wrong.";

#[derive(Template)]
#[template(path = "home/welcome.html")]
struct WelcomePage<'a> {
    layout: Layout,
    sample: Option<Sample<'a>>,
    has_lessons: bool,
    catalog: ExamCards<'a>,
}

struct Sample<'a> {
    exam: &'a ExamEntry,
    listing: &'a Listing,
    form: QuestionForm,
    ticket: String,
}

pub async fn page(ctx: &RequestContext, notice: Option<&str>) -> HandlerResult {
    let site =
        json!({"@type": "WebSite", "name": ctx.site.settings.name, "url": ctx.client.origin, "description": PITCH});
    let layout = Layout::new(ctx, "Certification practice").public(ctx, "/", PITCH).structured(ctx, site, &[]);
    render(&WelcomePage {
        layout: layout.notice(notice).script("answer.js"),
        sample: sample(ctx).await?,
        has_lessons: ctx.exams().flat_map(|exam| &exam.topics).any(|topic| topic.concept.has_lesson),
        catalog: ExamCards::new(ctx, &Studies::load(ctx).await?),
    })
}

/// Prefers a single-answer question, which is the quickest to try, on a topic with a lesson, which shows the most.
async fn sample(ctx: &RequestContext) -> sqlx::Result<Option<Sample<'_>>> {
    let current = || ctx.exams().filter(|exam| exam.definition.status != Status::Retired);
    let listings = || current().flat_map(|exam| exam.listings.iter().map(move |listing| (exam, listing)));
    let rank = |listing: &Listing| {
        (!listing.question.concept.has_lesson, listing.question.kind != QuestionKind::Single || listing.case.is_some())
    };
    let Some((exam, listing)) = listings().min_by_key(|(_, listing)| rank(listing)) else { return Ok(None) };
    let question = &listing.question;
    let revision = ctx.app.bank_cache.revision(question.id, question.revision).await?;
    let secret = &ctx.app.secret;
    let seed = secret.seed(None, question.id, 1);
    let mut form =
        QuestionForm::new(&revision, &secret.order(question.id, &revision.content, seed), &Response::default());
    form.asks_confidence = false;
    let ticket = secret.sign(question.id, fresh_ticket(question.revision, &QuestionProgress::anonymous(), seed));
    Ok(Some(Sample { exam, listing, form, ticket }))
}
