//! A plan's calendar feed. A calendar program has no session, so the secret in the URL says whose plan it is.

use uuid::Uuid;

use super::Context;
use crate::{
    bank::catalog::ExamEntry,
    error::{AppResult, Resource},
    study::readiness::{Study, plans},
};

pub async fn study_at(ctx: &Context, token: Uuid) -> AppResult<Study<'_>> {
    let pool = &ctx.app.pool;
    let owner = plans::owner_of_calendar(pool, token).await?.ok_or(Resource::Page)?;
    let may_read = owner.has_account || !ctx.site.settings.members_only;
    let exam = ctx.catalog.exam_by_id(owner.exam).filter(|exam| exam.listed && may_read).ok_or(Resource::Page)?;
    Ok(Study::of_owner(pool, ctx.records(), exam, &owner).await?)
}

pub async fn reset_url(ctx: &Context, exam: &ExamEntry) -> AppResult<()> {
    let mut tx = ctx.learner_tx("").await?;
    plans::reset_calendar_token(&mut tx, exam.id).await?;
    Ok(tx.commit().await?)
}
