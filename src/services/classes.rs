//! The use cases of classes that need rate limits, the catalog or a new account, and their jobs.

use crate::{
    accounts::learners,
    bank::catalog::{ExamEntry, Listing},
    classes::{
        assignments::Assignment,
        attempts, joining,
        joining::{Invitation, JoinCode, Joiner},
        lifecycle, notices,
    },
    domain::{
        assignment::NoAttempt,
        ids::{LearnerId, SittingId},
        viewer::{Denied, Role, Viewer},
    },
    error::{AppResult, Conflict, Resource},
    platform::rate_limit::Limit,
    services::{App, Context, sign_up::Registration},
    study::{sittings::finish, statuses::QuestionStatuses},
};

/// Only wrong codes count against the rate limit, but past it even a right one is refused.
pub async fn invitation(ctx: &Context, typed: &str) -> AppResult<Invitation> {
    let subject = ctx.viewer.account().map_or_else(|_| ctx.device.network.clone(), |account| account.id.to_string());
    ctx.app.limits.check(Limit::WrongJoinCodes, &subject).await??;
    match joining::find(&ctx.app.pool, &JoinCode::parse(typed)).await? {
        Some(invitation) => Ok(invitation),
        None => {
            ctx.throttle(Limit::WrongJoinCodes, &subject).await?;
            Err(Resource::JoinCode.into())
        }
    }
}

pub async fn join(ctx: &Context, invitation: &Invitation, real_name: &str) -> AppResult<()> {
    let mut db = ctx.app.pool.begin().await?;
    joining::join(&mut db, invitation, Joiner { account: ctx.viewer.account()?.id, real_name, is_new_account: false })
        .await?;
    Ok(db.commit().await?)
}

/// A class's code lets its holder sign up, whatever the site's setting for that.
pub async fn sign_up_and_join(
    ctx: &Context,
    invitation: &Invitation,
    registration: &Registration<'_>,
    real_name: &str,
) -> AppResult<()> {
    if ctx.passwords_are_off() {
        return Err(Denied::PasswordsOff.into());
    }
    let account = super::sign_up::validate(ctx, registration, Role::Learner).await?;
    let mut db = ctx.app.pool.begin().await?;
    let id = learners::create_account(&mut db, &account).await?;
    joining::join(&mut db, invitation, Joiner { account: id, real_name, is_new_account: true }).await?;
    super::sign_up::welcome(ctx, db, id, account).await
}

/// Returns an assignment's exam, if the viewer may still see all of it.
pub fn exam_of<'a>(ctx: &'a Context, assignment: &Assignment) -> Result<&'a ExamEntry, Conflict> {
    ctx.whole_exams().find(|exam| exam.id == assignment.exam).ok_or(Conflict::CannotStart(NoAttempt::Unavailable))
}

/// Returns the viewer's open attempt, if they have one.
pub async fn start_attempt(ctx: &Context, assignment: &Assignment) -> AppResult<SittingId> {
    let exam = exam_of(ctx, assignment)?;
    let student = ctx.viewer.account()?.id;
    finish::overdue(&ctx.app.pool, student).await?;
    let statuses = QuestionStatuses::load(&ctx.app.pool, assignment.draw.is_some().then_some(student)).await?;
    let mut tx = ctx.learner_tx("").await?;
    let attempt = attempts::start(&mut tx, assignment.id, exam, &statuses).await?;
    tx.commit().await?;
    Ok(attempt)
}

/// Returns the codes of the exams through which a student could read some of these questions' answers by signing out.
pub fn exposing_exams<'a>(ctx: &'a Context, questions: &[&Listing]) -> Vec<&'a str> {
    let open = ctx.catalog.listed_exams().filter(|_| !ctx.site.settings.members_only);
    let open = open.filter_map(|exam| exam.as_seen_by(&Viewer::Anonymous));
    open.filter(|exam| questions.iter().any(|listing| exam.listing(listing.question.id).is_some()))
        .map(ExamEntry::code)
        .collect()
}

pub async fn tend(app: &App) -> AppResult<()> {
    lifecycle::archive_abandoned(&app.pool).await?;
    notices::send_due(&app.pool).await?;
    finish::release_all(&app.pool).await?;
    Ok(refresh_readiness(app, None).await?)
}

pub async fn refresh_readiness(app: &App, student: Option<LearnerId>) -> sqlx::Result<()> {
    crate::classes::readiness::refresh(&app.pool, &app.bank_cache, student).await
}
