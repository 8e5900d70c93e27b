//! Explaining an attempt at a revision that has since been corrected.

use std::sync::Arc;

use super::breakdown::{Attempt, Verdict};
use crate::{bank::revision::Revision, services::question::ExamQuestion, web::context::RequestContext};

/// If `seen` has been corrected, returns the corrected revision and the attempt mapped onto it, so that a breakdown
/// never teaches a wrong key. Otherwise, returns both unchanged.
pub async fn apply_correction(
    ctx: &RequestContext,
    exam_question: &ExamQuestion<'_>,
    seen: Arc<Revision>,
    attempt: Attempt,
) -> sqlx::Result<(Arc<Revision>, Attempt)> {
    let Some(successor) = exam_question.question.errata.successors.get(&seen.number) else {
        return Ok((seen, attempt));
    };
    let revision = exam_question.revision(ctx, successor.revision).await?;
    let first_verdict = (!attempt.response.is_blank()).then(|| attempt.response.is_correct(&seen.content));
    let attempt = match &successor.bridge {
        Some(bridge) => {
            let response = bridge.carry_response(&attempt.response, revision.content.kind);
            let verdict = first_verdict.map_or(attempt.verdict, |_| response.is_correct(&revision.content).into());
            Attempt { order: bridge.carry_order(&attempt.order), response, verdict, first_verdict, ..attempt }
        }
        None => {
            let order = ctx.app.secret.order(revision.question, &revision.content, 0);
            Attempt { verdict: Verdict::Void, first_verdict, ..Attempt::unanswered(order) }
        }
    };
    Ok((revision, attempt))
}
