//! A sitting as a whole: the review screen, finishing, and the result.

use askama::Template;
use axum::{Json, response::IntoResponse};
use chrono_tz::Tz;
use serde::Deserialize;
use serde_json::json;

use super::{SittingContext, history::MockOutcome, item::Bar, result_filter::ResultFilter};
use crate::{
    bank::catalog::{Catalog, QuestionState},
    domain::{draw::needed_to_pass, ids::SittingId},
    services::sittings::retry_misses,
    study::sittings::{SittingItem, SittingKind, finish, result::Figures, sharing},
    web::{
        context::RequestContext,
        form::{Path, Present, Query},
        humanize,
        layout::{Layout, Link},
        response::{HandlerResult, redirect, render},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    show: String,
    late: Present,
    held: Present,
}

#[derive(Template)]
#[template(path = "sittings/review.html")]
struct ReviewPage<'a> {
    layout: Layout,
    bar: Bar<'a>,
    sitting_ctx: &'a SittingContext<'a>,
    blank: usize,
    incomplete: usize,
    flagged: usize,
}

#[derive(Template)]
#[template(path = "sittings/result.html")]
struct ResultPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    sitting_ctx: &'a SittingContext<'a>,
    catalog: &'a Catalog,
    zone: Tz,
    figures: Figures<'a>,
    needed: usize,
    shown: ResultFilter,
    /// Each filter, and the number of questions that it matches.
    filters: Vec<(ResultFilter, usize)>,
    rows: Vec<&'a SittingItem>,
    warning: Option<&'static str>,
    share_url: Option<String>,
    has_name: bool,
}

/// Stands in for a result that would give away an answer that an assignment holds.
#[derive(Template)]
#[template(path = "sittings/withheld.html")]
struct WithheldPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    sitting_ctx: &'a SittingContext<'a>,
    is_late: bool,
}

impl WithheldPage<'_> {
    fn answered(&self) -> usize {
        self.sitting_ctx.sitting.items.iter().filter(|item| !item.work.response.is_blank()).count()
    }
}

impl ReviewPage<'_> {
    /// In a session that grades each answer at once, a question whose key was revealed also counts as done.
    fn progress(&self, item: &SittingItem) -> (&'static str, &'static str) {
        if self.sitting_ctx.sitting.kind == SittingKind::Practice && item.is_closed() {
            ("answered", "Done")
        } else {
            item.cell().progress()
        }
    }

    fn first_gap(&self) -> Option<&SittingItem> {
        let sitting = &self.sitting_ctx.sitting;
        if sitting.kind == SittingKind::Practice {
            sitting.next_up()
        } else {
            sitting.items.iter().find(|item| !item.complete)
        }
    }
}

impl ResultPage<'_> {
    fn label(&self, item: &SittingItem) -> &str {
        let question =
            self.catalog.questions.get(&item.question).filter(|question| question.state != QuestionState::Quarantined);
        question.map_or("A question that has been withdrawn", |question| question.label())
    }

    /// Returns the path of the lesson for a question that was not answered correctly.
    fn lesson(&self, item: &SittingItem) -> Option<String> {
        let exam = self.sitting_ctx.exam;
        if item.correct == Some(true) || item.voided || !exam.listed {
            return None;
        }
        Some(exam.topic_path(exam.topic_of(self.catalog.questions.get(&item.question)?)?))
    }

    fn outcome(&self) -> MockOutcome {
        MockOutcome::of(self.figures.score, self.figures.aided, self.sitting_ctx.sitting.pass_mark)
    }

    fn item_path(&self, item: &SittingItem) -> String {
        self.shown.at(&self.sitting_ctx.item_path(item.position))
    }

    /// Returns the URL of the first miss to review. A session that explained each miss as it was made has none.
    fn first_miss(&self) -> Option<String> {
        let sitting = &self.sitting_ctx.sitting;
        let miss = ResultFilter::Wrong
            .reviewable(self.catalog, sitting)
            .next()
            .filter(|_| sitting.kind != SittingKind::Practice)?;
        Some(ResultFilter::Wrong.at(&self.sitting_ctx.item_path(miss.position)))
    }

    fn time_taken(&self) -> String {
        let sitting = &self.sitting_ctx.sitting;
        humanize::duration((sitting.finished_at.unwrap_or(sitting.now) - sitting.started_at).num_milliseconds())
    }

    /// Returns the time per question that the real exam allows.
    fn pace(&self) -> String {
        let exam = &self.sitting_ctx.exam.definition;
        humanize::duration(i64::from(exam.minutes) * 60_000 / i64::from(exam.questions.max(1)))
    }
}

/// Shows a finished sitting's result. For an open sitting, it redirects to where the learner left off.
pub async fn page(ctx: RequestContext, Path(id): Path<SittingId>, Query(params): Query<Params>) -> HandlerResult {
    let sitting_ctx = SittingContext::load(&ctx, id).await?;
    let sitting = &sitting_ctx.sitting;
    if sitting.is_open() {
        return redirect(
            &sitting
                .next_up()
                .map_or_else(|| format!("{}/review", sitting_ctx.path), |item| sitting_ctx.item_path(item.position)),
        );
    }
    if sitting.is_withheld {
        let layout = Layout::new(&ctx, &sitting.title).script("result.js");
        return render(&WithheldPage {
            layout,
            breadcrumbs: sitting_ctx.breadcrumbs(),
            sitting_ctx: &sitting_ctx,
            is_late: params.late.0,
        });
    }
    let shown = ResultFilter::parse(&params.show).unwrap_or_default();
    // A session that grades each answer at once has no flagged questions.
    let filters = ResultFilter::ALL
        .iter()
        .filter(|&&filter| filter != ResultFilter::Flagged || sitting.kind != SittingKind::Practice);
    let figures = sitting.figures();
    let token = if sitting.can_be_shared() { sharing::token(&ctx.app.pool, sitting).await? } else { None };
    render(&ResultPage {
        layout: Layout::new(&ctx, format!("Result · {}", sitting.title)).script("result.js"),
        breadcrumbs: sitting_ctx.breadcrumbs(),
        sitting_ctx: &sitting_ctx,
        catalog: &ctx.catalog,
        zone: ctx.viewer.time_zone(),
        needed: needed_to_pass(sitting.pass_mark, figures.score.total),
        figures,
        shown,
        filters: filters.map(|&filter| (filter, filter.items(sitting).count())).collect(),
        rows: shown.items(sitting).collect(),
        share_url: token.map(|token| format!("{}/results/{token}", ctx.client.origin)),
        has_name: !ctx.viewer.is_guest(),
        warning: match (params.late.0, params.held.0) {
            (true, _) => Some("This was already over when your last change arrived, so that change was not counted."),
            (_, true) => Some(
                "Your misses cannot be retried now: they are out of use, or in an open practice exam or an assignment.",
            ),
            _ => None,
        },
    })
}

pub async fn review(ctx: RequestContext, Path(id): Path<SittingId>) -> HandlerResult {
    let sitting_ctx = SittingContext::load(&ctx, id).await?;
    let sitting = &sitting_ctx.sitting;
    if !sitting.is_open() {
        return redirect(&sitting_ctx.path);
    }
    let count = |test: &dyn Fn(&SittingItem) -> bool| sitting.items.iter().filter(|item| test(item)).count();
    render(&ReviewPage {
        layout: Layout::new(&ctx, format!("Review · {}", sitting.title)).script("sitting.js"),
        bar: Bar { sitting_ctx: &sitting_ctx },
        sitting_ctx: &sitting_ctx,
        blank: count(&|item| {
            item.work.response.is_blank() && !(sitting.kind == SittingKind::Practice && item.is_closed())
        }),
        incomplete: count(&|item| !item.work.response.is_blank() && !item.complete),
        flagged: count(&|item| item.work.flagged),
    })
}

/// Returns the server's time and the time left, so that a page can correct its timer after the device has slept.
pub async fn clock(ctx: RequestContext, Path(id): Path<SittingId>) -> HandlerResult {
    let sitting = SittingContext::load(&ctx, id).await?.sitting;
    Ok(Json(json!({"open": sitting.is_open(), "left": sitting.millis_left(), "now": sitting.now.timestamp_millis()}))
        .into_response())
}

pub async fn finish(ctx: RequestContext, Path(id): Path<SittingId>) -> HandlerResult {
    let sitting_ctx = SittingContext::load(&ctx, id).await?;
    finish::now(&ctx.app.pool, ctx.viewer.guest_or_account()?.id, id).await?;
    redirect(&sitting_ctx.path)
}

pub async fn retry(ctx: RequestContext, Path(id): Path<SittingId>) -> HandlerResult {
    let sitting_ctx = SittingContext::load(&ctx, id).await?;

    if sitting_ctx.sitting.is_open() {
        return redirect(&sitting_ctx.path);
    }
    let session = retry_misses(&ctx, sitting_ctx.exam, &sitting_ctx.sitting).await?;
    redirect(&session.map_or_else(|| format!("{}?held=on", sitting_ctx.path), super::path))
}
