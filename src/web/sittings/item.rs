//! One question of a sitting that is graded at the end. Its page contains no key, title or difficulty.

use askama::Template;
use uuid::Uuid;

use super::{SittingContext, graded};
use crate::{
    domain::ids::SittingId,
    error::Resource,
    study::sittings::{Cell, Items, SittingItem, SittingKind},
    web::{
        context::RequestContext,
        error::Error,
        form::{Path, Query},
        humanize,
        layout::Layout,
        question::{form::QuestionForm, views::AnswerFields},
        response::{HandlerResult, redirect, render},
    },
};

/// The bar above an open sitting's pages, with its clock.
#[derive(Template)]
#[template(path = "sittings/bar.html")]
pub(super) struct Bar<'a> {
    pub sitting_ctx: &'a SittingContext<'a>,
}

#[derive(Template)]
#[template(path = "sittings/item.html")]
pub(super) struct ItemPage<'a> {
    layout: Layout,
    bar: Bar<'a>,
    sitting_ctx: &'a SittingContext<'a>,
    item: &'a SittingItem,
    question_form: QuestionForm,
    /// Identifies this serving of the page, so that a stale save can be detected (see `domain::saving`).
    page_id: Uuid,
    zone: chrono_tz::Tz,
    pub warning: Option<String>,
}

impl Cell {
    /// Returns its CSS class in the navigator, and a label that says the same in words.
    pub(super) fn progress(&self) -> (&'static str, &'static str) {
        match (self.is_complete, self.is_visited) {
            (true, _) => ("answered", "Answered"),
            (false, true) => ("incomplete", "Blank or part done"),
            (false, false) => ("unseen", "Unseen"),
        }
    }
}

impl<'a> ItemPage<'a> {
    pub(super) async fn new(
        ctx: &RequestContext,
        sitting_ctx: &'a SittingContext<'a>,
        position: i32,
    ) -> Result<Self, Error> {
        let item = sitting_ctx.sitting.item(position).ok_or(Resource::Sitting)?;
        let revision = ctx.app.bank_cache.revision(item.question, item.revision).await?;
        let mut question_form = QuestionForm::new(&revision, &item.order, &item.work.response);
        question_form.confidence = item.work.confidence;
        question_form.struck = Some(item.work.struck.clone());
        let title =
            format!("Question {position} of {} · {}", sitting_ctx.sitting.cells.len(), sitting_ctx.sitting.title);
        let layout = Layout::new(ctx, title).script("sitting.js");
        Ok(Self {
            layout,
            bar: Bar { sitting_ctx },
            sitting_ctx,
            item,
            question_form,
            page_id: Uuid::new_v4(),
            zone: ctx.viewer.time_zone(),
            warning: None,
        })
    }

    fn is_last(&self) -> bool {
        self.item.position as usize == self.sitting_ctx.sitting.cells.len()
    }
}

pub async fn page(
    ctx: RequestContext,
    Path((id, position)): Path<(SittingId, i32)>,
    Query(params): Query<AnswerFields>,
) -> HandlerResult {
    let sitting_ctx = SittingContext::with(&ctx, id, Items::ForPage(position)).await?;
    let length = sitting_ctx.sitting.items.len().max(sitting_ctx.sitting.cells.len());
    if sitting_ctx.sitting.is_open() && position as usize == length + 1 {
        redirect(&format!("{}/review", sitting_ctx.path))
    } else if sitting_ctx.sitting.is_open() && sitting_ctx.sitting.kind != SittingKind::Practice {
        render(&ItemPage::new(&ctx, &sitting_ctx, position).await?)
    } else {
        graded::page(&ctx, &sitting_ctx, position, &params, None).await
    }
}
