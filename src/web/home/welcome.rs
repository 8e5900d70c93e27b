//! The home page for an anonymous visitor: what the site does, a question to try, and the catalog.

use askama::Template;
use serde_json::json;

use super::catalog::ExamCards;
use crate::{
    bank::{
        catalog::{ExamEntry, Listing},
        reasons::explains_every_option,
    },
    domain::{exam::Status, markdown::plain, question::QuestionKind, response::Response},
    markup,
    services::progress::Studies,
    study::progress::QuestionProgress,
    web::{
        context::RequestContext,
        layout::Layout,
        question::{form::QuestionForm, views::fresh_ticket},
        response::{HandlerResult, render},
    },
};

#[derive(Template)]
#[template(path = "home/welcome.html")]
struct WelcomePage<'a> {
    layout: Layout,
    sample: Option<Sample<'a>>,
    headline: &'a str,
    /// HTML, or empty for the default.
    text: String,
    has_lessons: bool,
    explains_options: bool,
    catalog: ExamCards<'a>,
}

struct Sample<'a> {
    exam: &'a ExamEntry,
    listing: &'a Listing,
    form: QuestionForm,
    ticket: String,
}

pub async fn page(ctx: &RequestContext, notice: Option<&str>) -> HandlerResult {
    let appearance = &ctx.site.appearance;
    let explains_options = explains_every_option(&ctx.app.pool, &ctx.catalog).await?;
    let headline = match appearance.headline.as_str() {
        "" if explains_options => "Know why every option is right or wrong.",
        "" => super::PLAIN_HEADLINE,
        own => own,
    };
    let description = match plain(&appearance.text) {
        text if text.is_empty() => format!("Practice questions and timed practice exams. {headline}"),
        text => text,
    };
    let title = if appearance.headline.is_empty() { "Exam practice" } else { headline };
    let site = json!({"@type": "WebSite", "name": ctx.site.settings.name, "url": ctx.client.origin, "description": description});
    let layout = Layout::new(ctx, title).public(ctx, "/", &description).structured(ctx, site, &[]);
    render(&WelcomePage {
        layout: layout.notice(notice).script("answer.js"),
        sample: sample(ctx).await?,
        headline,
        text: markup::render(&appearance.text, markup::Context::default()).into_html(),
        explains_options,
        has_lessons: ctx.exams().flat_map(|exam| &exam.topics).any(|topic| topic.concept.has_lesson),
        catalog: ExamCards::overview(ctx, &Studies::load(ctx).await?),
    })
}

/// Prefers a single-answer question, which is the quickest to try, on a topic with a lesson, which shows the most.
/// It comes from the first featured exam, if there is one.
async fn sample(ctx: &RequestContext) -> sqlx::Result<Option<Sample<'_>>> {
    let featured = super::catalog::featured(ctx);
    let current = || {
        ctx.exams().filter(|exam| match featured.first() {
            Some(first) => exam.id == first.id,
            None => exam.definition.status != Status::Retired,
        })
    };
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
