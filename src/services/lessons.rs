//! Reading a lesson, which readiness has to know of.

use chrono::Utc;

use super::Context;
use crate::{bank::catalog::Topic, error::AppResult, study::readiness::readings};

/// Notes that the viewer has a lesson open. An anonymous visitor has no record to note it in.
pub async fn note_open(ctx: &Context, topic: &Topic) -> AppResult<()> {
    if ctx.studying_learner().is_none() {
        return Ok(());
    }
    let mut tx = ctx.learner_tx("").await?;
    readings::record(&mut tx, topic.concept.id, Utc::now()).await?;
    Ok(tx.commit().await?)
}
