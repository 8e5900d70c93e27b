//! Keeps "Previous" and "Next" inside the list that a question was opened from: a search, a filtered list or a topic.
//! The list's own URL travels in the `list` parameter, so nothing is stored.

use super::header::QuestionHeader;
use crate::{
    bank::catalog::Listing,
    services::question::ExamQuestion,
    study::statuses::{Pool, QuestionStatuses},
    web::{
        browse,
        context::RequestContext,
        form::{decode, local_path, with_query},
        layout::Link,
        search,
    },
};

struct List<'a> {
    listings: Vec<&'a Listing>,
    /// Only the questions that are in this pool now are visited.
    pool: Pool,
    back: &'static str,
}

/// Changes a header to step through the list at `url`. It stays as it is if that is no list, or lacks the question.
pub async fn follow(
    ctx: &RequestContext,
    exam_question: &ExamQuestion<'_>,
    url: &str,
    head: &mut QuestionHeader,
) -> sqlx::Result<()> {
    let Some(url) = local_path(url) else { return Ok(()) };
    let Some(List { mut listings, pool, back }) = list_at(ctx, exam_question, url).await? else { return Ok(()) };
    let is_this = |listing: &&Listing| listing.question.id == exam_question.question.id;
    if pool != Pool::All {
        let statuses = QuestionStatuses::load(&ctx.app.pool, ctx.viewer.id()).await?;
        listings.retain(|listing| is_this(listing) || statuses.of(listing).is_in(pool));
    }
    let Some(place) = listings.iter().position(is_this) else { return Ok(()) };
    let link = |listing: &&Listing| with_query(&listing.path, [("list", url)]);
    head.position = format!("Question {} of {}", place + 1, listings.len());
    head.previous = listings[..place].last().map(link);
    head.next = listings.get(place + 1).map(link);
    head.here = with_query(&exam_question.path, [("list", url)]);
    head.list = Some(Link::new(back, url));
    Ok(())
}

async fn list_at<'a>(
    ctx: &'a RequestContext,
    exam_question: &ExamQuestion<'a>,
    url: &str,
) -> sqlx::Result<Option<List<'a>>> {
    let exam = exam_question.exam;
    let (path, query) = url.split_once('?').unwrap_or((url, ""));
    if path == "/search" {
        let found = decode::<search::Params>(query.as_bytes()).unwrap_or_default().find(ctx).await?;
        let listings = found.questions.into_iter().map(|(_, listing)| listing).collect();
        return Ok(Some(List { listings, pool: Pool::All, back: "Back to the results" }));
    }
    if path.strip_prefix(&exam.path) == Some("/questions") {
        let params = decode::<browse::list::Params>(query.as_bytes()).unwrap_or_default();
        return Ok(Some(List {
            listings: params.matches(ctx, exam).await?.listings,
            pool: params.filter().pool,
            back: "Back to the list",
        }));
    }
    let topic = exam.topic_of(exam_question.question).filter(|topic| exam.topic_path(topic) == path);
    Ok(topic.map(|topic| List {
        listings: exam.questions_of(topic).collect(),
        pool: Pool::All,
        back: "Back to the topic",
    }))
}
