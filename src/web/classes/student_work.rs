//! One student's work on one assignment, with their extension and any overridden mark.

use askama::Template;
use serde::Deserialize;

use crate::{
    classes::{
        adjustments,
        adjustments::{Adjustment, AdjustmentChange},
        assignments,
        assignments::TaughtAssignment,
        members,
        members::Member,
        work,
    },
    domain::{
        assignment::{Attempt, NoAttempt, Setting, Work},
        ids::{AssignmentId, LearnerId},
    },
    web::{
        classes::{
            fields,
            frame::{Frame, saved, show},
        },
        context::RequestContext,
        form::{Form, Path},
        humanize,
        layout::Layout,
        response::{FormError, HandlerResult},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    zone: String,
    due_at: String,
    extra_minutes: String,
    extra_attempts: String,
    right: String,
    questions: String,
    reason: String,
}

#[derive(Template)]
#[template(path = "classes/student_work.html")]
struct WorkPage<'a> {
    layout: Layout,
    frame: Frame,
    assignment: &'a TaughtAssignment,
    student: &'a Member,
    work: Work,
    adjustment: Adjustment,
    typed: Fields,
}

impl WorkPage<'_> {
    /// Says what else is needed, if an extension does not yet let the student work.
    fn obstacle(&self) -> Option<&'static str> {
        let unused_attempts =
            self.adjustment.extra_attempts > 0 && self.work.attempts.len() < self.work.terms.attempts as usize;
        let unused_time = self.adjustment.due_at > Some(self.work.now);
        match self.work.check_can_start() {
            _ if self.work.open_attempt().is_some() => None,
            Err(NoAttempt::Closed) if unused_attempts => {
                Some("The assignment has closed, so they also need a later due date.")
            }
            Err(NoAttempt::NoneLeft | NoAttempt::AnswersShown) if unused_time => Some(
                "They cannot start again. Reopen their attempt, or give them an extra one. They may have seen the answers.",
            ),
            _ => None,
        }
    }

    fn counts(&self, attempt: &Attempt) -> bool {
        self.work.attempts.len() > 1 && self.work.counted().is_some_and(|counted| counted.id == attempt.id)
    }
}

pub async fn page(ctx: RequestContext, Path((id, student)): Path<(AssignmentId, LearnerId)>) -> HandlerResult {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    work_page(&ctx, &assignment, &members::student(&ctx.app.pool, &assignment.class, student).await?, None).await
}

async fn work_page(
    ctx: &RequestContext,
    assignment: &TaughtAssignment,
    student: &Member,
    failed: Option<(Fields, FormError)>,
) -> HandlerResult {
    let work = work::of_student(&ctx.app.pool, assignment, student).await?;
    let adjustment = adjustments::get(&ctx.app.pool, assignment, student).await?;
    let (typed, error) = failed.unzip();
    let frame = Frame::of_assignment(ctx, assignment, "Students").with_error(error.as_ref());
    let size = work.mark().map(|mark| mark.questions).or(assignment.size().map(|size| size as i32));
    let typed = typed.unwrap_or_else(|| Fields {
        zone: frame.zone.name().into(),
        due_at: fields::time_text(adjustment.due_at, frame.zone),
        extra_minutes: adjustment.extra_minutes.to_string(),
        extra_attempts: adjustment.extra_attempts.to_string(),
        right: fields::number_text(adjustment.override_right),
        questions: fields::number_text(size),
        reason: String::new(),
    });
    show(&WorkPage { layout: frame.layout(ctx), frame, assignment, student, work, adjustment, typed }, error)
}

pub async fn save(
    ctx: RequestContext,
    Path((id, student)): Path<(AssignmentId, LearnerId)>,
    Form(sent): Form<Fields>,
) -> HandlerResult {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    let student = members::student(&ctx.app.pool, &assignment.class, student).await?;
    let outcome = async {
        let typed = Adjustment {
            due_at: fields::time(&sent.due_at, fields::zone(&ctx, &sent.zone), Setting::DueDate)?,
            extra_minutes: fields::number(&sent.extra_minutes).unwrap_or(0),
            extra_attempts: fields::number(&sent.extra_attempts).unwrap_or(0),
            override_right: fields::number(&sent.right),
            override_questions: fields::number(&sent.questions),
        };
        let change = AdjustmentChange { typed, shown: &ctx.form.shown(), reason: &sent.reason };
        adjustments::set(&ctx.app.pool, &assignment, &student, change).await
    };
    match outcome.await {
        Ok(()) => saved(&format!("{}/students/{}", assignment.path(), student.id)),
        Err(error) => work_page(&ctx, &assignment, &student, Some((sent, FormError::of(error)?))).await,
    }
}
