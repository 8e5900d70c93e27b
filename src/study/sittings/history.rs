//! Lists of a learner's sittings.

use chrono::{DateTime, NaiveDate, Utc};
use sqlx::PgPool;

use super::{SittingKind, result::Score};
use crate::domain::ids::{ExamId, LearnerId, SittingId};

pub struct Summary {
    pub id: SittingId,
    pub exam: ExamId,
    pub kind: SittingKind,
    pub title: String,
    pub pass_mark: f64,
    pub started_at: DateTime<Utc>,
    pub is_timed: bool,
    /// The day of the study plan that it is the session for.
    pub plan_day: Option<NaiveDate>,
    pub questions: usize,
    /// Questions that have a choice, or whose key was shown.
    pub done: usize,
    /// `None` while it is open or withheld.
    pub score: Option<Score>,
    pub is_withheld: bool,
    pub aided: usize,
}

#[derive(Clone, Copy)]
pub enum SittingFilter {
    /// Open sittings of any exam, apart from assignments.
    Open,
    Mocks {
        exam: ExamId,
    },
    Practice {
        exam: ExamId,
    },
}

/// Lists open sittings first, those with a deadline before the rest, then the newest.
/// Also returns the total number, for pagination.
pub async fn list(
    pool: &PgPool,
    learner: LearnerId,
    which: SittingFilter,
    offset: usize,
    limit: usize,
) -> sqlx::Result<(Vec<Summary>, usize)> {
    let (exam, mocks) = match which {
        SittingFilter::Open => (None, None),
        SittingFilter::Mocks { exam } => (Some(exam), Some(true)),
        SittingFilter::Practice { exam } => (Some(exam), Some(false)),
    };
    let rows = sqlx::query!(
        r#"select s.id, s.exam_id, s.kind, s.title, s.pass_mark, s.started_at, s.finished_at, s.total as "total!",
                  i.questions as "questions!", i.done as "done!", i.correct as "right!", i.aided as "aided!",
                  i.voided as "voided!", s.deadline, s.plan_day, s.is_withheld, s.assignment_id
           from (
               select *, count(*) over () as total from sittings
               where learner_id = (select $1::uuid)
                 and case when (select $2::bigint) is null then finished_at is null and assignment_id is null
                          else exam_id = (select $2) and (kind = 'mock') = (select $3::boolean) end
               order by finished_at is null desc, case when finished_at is null then deadline end, started_at desc
               offset (select $4::bigint) limit (select $5::bigint)
           ) as s
           cross join lateral (
               select greatest(count(*), case when s.finished_at is null then s.grows_to end) as questions,
                      count(*) filter (where choice <> '{}' or response is not null
                                                 or (s.kind = 'practice' and aid = 'reveal')) as done,
                      count(*) filter (where correct and not voided) as correct,
                      count(*) filter (where correct and not voided and aid is not null) as aided,
                      count(*) filter (where voided and (s.kind <> 'practice' or s.assignment_id is not null
                                                         or choice <> '{}'
                                                             or response is not null or aid = 'reveal'))
                          as voided
               from judged_items where sitting_id = s.id
           ) as i
           order by s.finished_at is null desc, case when s.finished_at is null then s.deadline end,
                    s.started_at desc"#,
        learner.0,
        exam as _,
        mocks,
        offset as i64,
        limit as i64,
    )
    .fetch_all(pool)
    .await?;
    let total = rows.first().map_or(0, |row| row.total as usize);
    let summaries = rows.into_iter().map(|row| {
        let scored =
            if row.kind == SittingKind::Practice && row.assignment_id.is_none() { row.done } else { row.questions }
                - row.voided;
        Summary {
            id: row.id,
            exam: row.exam_id,
            kind: row.kind,
            title: row.title,
            pass_mark: row.pass_mark,
            started_at: row.started_at,
            plan_day: row.plan_day,
            is_timed: row.deadline.is_some(),
            questions: row.questions as usize,
            done: row.done as usize,
            score: (row.finished_at.is_some() && !row.is_withheld)
                .then_some(Score { right: row.right as usize, total: scored as usize }),
            is_withheld: row.is_withheld,
            aided: row.aided as usize,
        }
    });
    Ok((summaries.collect(), total))
}

pub struct Listed {
    pub id: SittingId,
    pub kind: SittingKind,
    pub title: String,
    pub started_at: DateTime<Utc>,
    pub finished_at: Option<DateTime<Utc>>,
}

/// Lists a learner's sittings of one exam from the newest, starting after the one that `after` names.
pub async fn list_after(
    pool: &PgPool,
    learner: LearnerId,
    exam: ExamId,
    after: Option<SittingId>,
    limit: usize,
) -> sqlx::Result<Vec<Listed>> {
    let listed = sqlx::query_as!(Listed,
        "select id, kind, title, started_at, finished_at from sittings
         where learner_id = $1 and exam_id = $2
           and ($3::uuid is null or (started_at, id) < (select started_at, id from sittings where id = $3 and learner_id = $1))
         order by started_at desc, id desc limit $4", learner.0, exam.0, after as _, limit as i64);
    listed.fetch_all(pool).await
}
