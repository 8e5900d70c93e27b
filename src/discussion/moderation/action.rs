//! A moderation action in progress. Its effects are written to the log first and applied from there, so the log always
//! matches what was done, and one undo works for every kind of action.

use sqlx::{PgPool, Postgres, Transaction};

use super::{ActionKind, Field, notify};
use crate::{
    bank,
    discussion::{CommentState, check_not_suspended, comments::notify_replies, reports::ReportStatus},
    domain::{
        ids::{ActionId, CommentId, QuestionId, ReportId},
        suspension::Term,
        viewer::{Denied, Learner, Role, Viewer},
    },
    error::{AppResult, Conflict, Invalid, LimitedText},
};

const MAX_REASON_CHARACTERS: usize = 2000;

pub(super) struct Action<'a> {
    pub db: Transaction<'static, Postgres>,
    pub id: ActionId,
    pub actor: &'a Learner,
    /// How long the suspensions that it adds last.
    pub term: Option<Term>,
}

impl<'a> Action<'a> {
    /// Actions run one at a time, so that they never act on the same state.
    pub async fn begin(pool: &PgPool, viewer: &'a Viewer, kind: ActionKind, reason: &str) -> AppResult<Self> {
        let actor = authorize(viewer, kind)?;
        let reason = match reason.trim() {
            "" if kind == ActionKind::Spam => "Spam",
            "" if kind == ActionKind::Answer => return Err(Invalid::EmptyAnswer.into()),
            "" if kind.needs_reason() => {
                return Err(Invalid::NoReason.into());
            }
            reason => reason,
        };
        let text = if kind == ActionKind::Answer { LimitedText::ReportAnswer } else { LimitedText::Reason };
        text.check(reason, MAX_REASON_CHARACTERS)?;
        let mut db = pool.begin().await?;
        super::lock(&mut db).await?;
        check_not_suspended(&mut db, actor.id).await?;
        let id = sqlx::query_scalar!(
            "insert into moderation_actions (actor_id, kind, reason) values ($1, $2, $3) returning id",
            actor.id.0,
            kind.name(),
            reason,
        );
        Ok(Self { id: id.fetch_one(&mut *db).await?, db, actor, term: None })
    }

    /// Logs a change of `field` to `value` for each subject, which `finish` applies. Subjects that already have that
    /// value are skipped.
    pub async fn set(&mut self, field: Field, subjects: &[impl Subject], value: &str) -> sqlx::Result<()> {
        sqlx::query!(
            "insert into moderation_effects
                 (action_id, field, subject, before, after, learner_id, question_id, comment_id)
             select $1, field, subject, value, $4, learner_id, question_id, comment_id from moderated
             where field = $2 and subject = any($3) and value <> $4 on conflict do nothing",
            self.id.0,
            field.name(),
            &subjects.iter().map(Subject::row_id).collect::<Vec<_>>(),
            value,
        )
        .execute(&mut *self.db)
        .await?;
        Ok(())
    }

    /// Applies the logged changes, commits, and returns the action's id. Fails if the action would change nothing.
    pub async fn finish(mut self) -> AppResult<ActionId> {
        let plan = sqlx::query!(
            r#"select count(*) as "effects!", count(*) filter (where field = 'hold') as "holds!",
                      count(*) filter (where field = 'rules' or (l.role = 'admin' and (field, after) in
                          (('state', 'hidden'), ('state', 'held'),
                           ('suspension', 'true'), ('suspension', 'false')))) as "reserved!",
                      array_agg(subject) filter (where field = 'state' and after = 'visible') as "shown: Vec<CommentId>"
               from moderation_effects e left join learners l on l.id = e.learner_id where action_id = $1"#,
            self.id.0,
        );
        let plan = plan.fetch_one(&mut *self.db).await?;
        if plan.effects == 0 {
            return Err(Conflict::AlreadyHandled.into());
        } else if plan.reserved > 0 && self.actor.role != Role::Admin {
            return Err(Denied::AdminsOnly.into());
        }
        self.apply().await?;
        if plan.holds > 0 {
            bank::mark_changed(&mut self.db).await?;
        }
        notify_replies(&mut self.db, &plan.shown.unwrap_or_default()).await?;
        notify::notify_affected(&mut self.db, self.id, self.term).await?;
        self.db.commit().await?;
        Ok(self.id)
    }

    /// Shows or hides comments, and resolves the open reports on them.
    pub async fn set_comment_state(&mut self, comments: &[CommentId], state: CommentState) -> sqlx::Result<()> {
        self.set(Field::State, comments, state.name()).await?;
        let reports =
            sqlx::query_scalar!("select id from reports where comment_id = any($1) and status = 'open'", comments as _);
        let reports = reports.fetch_all(&mut *self.db).await?;
        let status = if state == CommentState::Hidden { ReportStatus::Upheld } else { ReportStatus::Dismissed };
        self.set(Field::Report, &reports, status.name()).await
    }

    async fn apply(&mut self) -> sqlx::Result<()> {
        sqlx::query!(
            "with e as (
                 select * from moderation_effects where action_id = $1
             ), on_comments as (
                 update comments c set
                     state = coalesce(new.state, c.state), pinned = coalesce(new.pinned::boolean, c.pinned),
                     approved = coalesce(new.approved::boolean, c.approved), version = version + 1
                 from (select comment_id, max(after) filter (where field = 'state') as state,
                              max(after) filter (where field = 'pinned') as pinned,
                              max(after) filter (where field = 'approved') as approved
                       from e group by comment_id) as new
                 where c.id = new.comment_id
             ), on_reports as (
                 update reports set status = after from e where field = 'report' and id = subject
             ), on_suspensions as (
                 update suspensions set in_force = (after = 'true') from e where field = 'suspension' and id = subject
             ), on_questions as (
                 update questions set hold = nullif(after, '') from e where field = 'hold' and id = subject
             ), locking as (
                 insert into locked_threads select subject from e where field = 'locked' and after = 'true'
             ), unlocking as (
                 delete from locked_threads t using e
                 where field = 'locked' and after = 'false' and t.question_id = subject
             )
             update moderation_settings set rules = after::jsonb from e where field = 'rules'",
            self.id.0,
        )
        .execute(&mut *self.db)
        .await?;
        Ok(())
    }
}

/// The id of a row that an action can change. The log stores every kind of id in one column.
pub(super) trait Subject: Sync {
    fn row_id(&self) -> i64;
}

impl Subject for i64 {
    fn row_id(&self) -> i64 {
        *self
    }
}

impl Subject for CommentId {
    fn row_id(&self) -> i64 {
        self.0
    }
}

impl Subject for ReportId {
    fn row_id(&self) -> i64 {
        self.0
    }
}

impl Subject for QuestionId {
    fn row_id(&self) -> i64 {
        self.0
    }
}

/// Returns the acting account, if its role allows this kind of action.
fn authorize(viewer: &Viewer, kind: ActionKind) -> Result<&Learner, Denied> {
    let actor = viewer.account()?;
    match kind {
        ActionKind::Pin | ActionKind::Unpin if actor.role.is_staff() => {}
        ActionKind::Answer | ActionKind::Reopen => viewer.require(Role::Author)?,
        ActionKind::Settings => viewer.require(Role::Admin)?,
        _ => viewer.require(Role::Moderator)?,
    }
    Ok(actor)
}
