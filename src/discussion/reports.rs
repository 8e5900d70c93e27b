//! Creating and reading reports on questions and comments.

use chrono::{DateTime, Utc};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgPool, types::Json};

use super::{lock_author, mentions, rules};
use crate::{
    bank::revision::Revision,
    domain::{
        ids::{CommentId, LearnerId, QuestionId, ReportId, RevisionNumber},
        named::named_enum,
        order::Order,
    },
    error::{AppResult, Conflict, Invalid, LimitedText},
};

const MAX_CHARACTERS: usize = 2000;

named_enum! {
    pub enum ReportReason {
        WrongKey = ("wrong-key", "The answer is wrong"),
        Unclear = ("unclear", "It is unclear"),
        OutOfDate = ("out-of-date", "It is out of date"),
        Typo = ("typo", "It has a typo"),
        RealExam = ("real-exam", "It looks like a real exam question"),
        Spam = ("spam", "Spam or advertising"),
        Leak = ("leak", "Real exam content, a dump or copyrighted material"),
        Abuse = ("abuse", "Abuse or harassment"),
        Other = ("other", "Something else"),
    }
}

impl ReportReason {
    pub fn offered(on_comment: bool) -> &'static [Self] {
        match on_comment {
            true => &[Self::Spam, Self::Leak, Self::Abuse, Self::Other],
            false => &[Self::WrongKey, Self::Unclear, Self::OutOfDate, Self::Typo, Self::RealExam],
        }
    }
}

named_enum! {
    pub enum ReportStatus {
        Open = ("open", "Waiting"),
        Forwarded = ("forwarded", "With the authors"),
        Upheld = ("upheld", "The comment was hidden"),
        Dismissed = ("dismissed", "No change was needed"),
        Answered = ("answered", "Answered"),
        Moot = ("moot", "The comment was deleted"),
    }
}

pub struct NewReport<'a> {
    pub revision: &'a Revision,
    /// The option order that the reporter saw, which is needed to explain the letters that they typed.
    pub order: &'a Order,
    pub comment: Option<CommentId>,
    pub reason: &'a str,
    pub details: &'a str,
}

#[derive(Deserialize)]
pub struct Report {
    pub id: ReportId,
    pub reporter_id: LearnerId,
    pub name: String,
    pub question_id: QuestionId,
    pub revision: RevisionNumber,
    pub comment_id: Option<CommentId>,
    pub reason: ReportReason,
    pub details: String,
    pub legend: String,
    pub status: ReportStatus,
    /// The reply of the moderator or author who resolved it.
    pub answer: Option<String>,
    pub created_at: DateTime<Utc>,
}

pub enum Reported {
    Now,
    /// The same account had already sent the same report.
    Before,
}

pub async fn create(pool: &PgPool, reporter: LearnerId, report: NewReport<'_>) -> AppResult<Reported> {
    let NewReport { revision, order, comment, reason, details } = report;
    let reason = ReportReason::parse(reason).filter(|reason| ReportReason::offered(comment.is_some()).contains(reason));
    let reason = reason.ok_or(Invalid::NoReportReason)?;
    LimitedText::Report.check(details.trim(), MAX_CHARACTERS)?;
    let details = mentions::bind(details.trim(), &revision.content, order);

    let mut db = pool.begin().await?;
    lock_author(&mut db, reporter).await?;
    // Locking the comment serializes reports on it, so that each one counts those before it.
    let edited = sqlx::query_scalar!("select edited_at from comments where id = $1 for no key update", comment as _);
    // An account can report each version of a comment once. Identical reports on a question are stored once.
    let subject = match edited.fetch_optional(&mut *db).await? {
        Some(edited) => serde_json::json!([comment, edited]).to_string(),
        None => format!("{} {} {} {}", revision.question, revision.number, reason.name(), details.typed),
    };
    let request = Sha256::digest(subject).to_vec();
    let added = sqlx::query!(
        "insert into reports (reporter_id, question_id, revision, comment_id, reason, details, legend, request)
         values ($1, $2, $3, $4, $5, $6, $7, $8) on conflict do nothing",
        reporter.0,
        revision.question.0,
        revision.number.0,
        comment as _,
        reason.name(),
        details.typed,
        details.legend,
        request,
    );
    if added.execute(&mut *db).await?.rows_affected() == 0 {
        let is_same = sqlx::query_scalar!(
            r#"select reason = $3 and details = $4 as "same!" from reports where reporter_id = $1 and request = $2"#,
            reporter.0,
            request,
            reason.name(),
            details.typed,
        );
        return if is_same.fetch_one(&mut *db).await? {
            Ok(Reported::Before)
        } else {
            Err(Conflict::AlreadyReported.into())
        };
    }
    if let Some(comment) = comment {
        queue_if_enough_reports(&mut db, comment).await?;
    }
    db.commit().await?;
    Ok(Reported::Now)
}

async fn queue_if_enough_reports(db: &mut PgConnection, comment: CommentId) -> sqlx::Result<()> {
    let threshold = rules::load(&mut *db).await?.reports;
    sqlx::query!(
        "update comments c set state = 'held', held_because = 'Several reports' from learners l
         where c.id = $1 and c.state = 'visible' and l.id = c.author_id and l.role = 'learner'
           and (select count(distinct reporter_id) from reports where comment_id = $1 and status = 'open') >= $2",
        comment.0,
        threshold,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// In the order of `ids`.
pub async fn load(pool: &PgPool, ids: &[ReportId]) -> sqlx::Result<Vec<Report>> {
    let rows = sqlx::query_scalar!(
        r#"select to_jsonb(r) || jsonb_build_object('name', l.username, 'answer', (
                      select nullif(a.reason, '')
                      from moderation_effects e join moderation_actions a on a.id = e.action_id
                      where e.field = 'report' and e.subject = r.id and e.after = r.status
                        and a.undoes is null and not e.undone
                      order by a.id desc limit 1)) as "report!: Json<Report>"
           from unnest($1::bigint[]) with ordinality as wanted (id, place)
           join reports r using (id) join learners l on l.id = r.reporter_id order by place"#,
        ids as _,
    );
    Ok(rows.fetch_all(pool).await?.into_iter().map(|row| row.0).collect())
}

/// Returns the ids of reports on questions. Answered reports are listed newest first. Waiting reports are grouped by
/// question, oldest first.
pub async fn for_authors(pool: &PgPool, answered: bool) -> sqlx::Result<Vec<ReportId>> {
    sqlx::query_scalar!(
        "select id from reports
         where comment_id is null and case when $1 then status = 'answered' else status in ('open', 'forwarded') end
         order by case when $1 then -id else min(id) over (partition by question_id) end, id",
        answered,
    )
    .fetch_all(pool)
    .await
}
