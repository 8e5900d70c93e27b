//! Students' readiness as instructors see it. A job stores it, because a gradebook cannot replay 500 students' logs.

use chrono::{DateTime, Utc};
use sqlx::PgPool;

use crate::{
    bank::BankCache,
    domain::{
        ids::{ClassId, ExamId, LearnerId},
        readiness::ReadinessVerdict,
    },
    study::readiness::{LogCache, RecordLoader, shared},
};

/// The next run takes any others.
const MAX_IN_ONE_RUN: i64 = 2000;

pub struct Readiness {
    pub learner_id: LearnerId,
    pub exam_id: ExamId,
    pub verdict: ReadinessVerdict,
    pub expected: Option<f64>,
    pub weakest_domain: String,
    pub answers: i32,
    pub last_active_at: Option<DateTime<Utc>>,
}

impl Readiness {
    pub fn percent(&self) -> Option<i32> {
        self.expected.map(|share| (share * 100.0).round() as i32)
    }
}

pub(super) async fn of_class(pool: &PgPool, class: ClassId, only: Option<LearnerId>) -> sqlx::Result<Vec<Readiness>> {
    let rows = sqlx::query_as!(
        Readiness,
        "select learner_id, exam_id, verdict, expected, weakest_domain, answers, last_active_at from class_readiness
         where class_id = $1 and ($2::uuid is null or learner_id = $2) order by exam_id",
        class.0,
        only as _,
    );
    rows.fetch_all(pool).await
}

/// Updates one student's, or that of everyone who has answered since theirs was stored. A day-old one is updated too,
/// which takes in corrections and new calibrations.
pub async fn refresh(pool: &PgPool, bank_cache: &BankCache, only: Option<LearnerId>) -> sqlx::Result<()> {
    let outdated = sqlx::query!(
        r#"select m.class_id, m.learner_id, e.exam_id, greatest(m.joined_at, e.added_at) as "since!", now() as "now!"
           from class_members m join classes c on c.id = m.class_id join class_exams e using (class_id)
                left join class_readiness r using (class_id, learner_id, exam_id)
           where m.role = 'student' and m.removed_at is null and c.archived_at is null and case
               when $1::uuid is not null then m.learner_id = $1
               else r.computed_at is null or r.computed_at < now() - interval '1 day'
                    or (select graded_at from answers a where a.learner_id = m.learner_id order by id desc limit 1)
                       > r.computed_at - interval '5 seconds' end
           order by r.computed_at nulls first limit $2"#,
        only as _,
        MAX_IN_ONE_RUN,
    );
    let outdated = outdated.fetch_all(pool).await?;
    if outdated.is_empty() {
        return Ok(());
    }
    let catalog = bank_cache.current_catalog().await?;
    // The server's own cache is for the learners who are on the site now.
    let records = RecordLoader { logs: &LogCache::default(), catalog: &catalog };
    for row in outdated {
        let Some(exam) = catalog.exam_by_id(row.exam_id) else { continue };
        let readiness = shared::assess(pool, records, row.learner_id, exam, row.since).await?;
        sqlx::query!(
            "insert into class_readiness
             select class_id, learner_id, exam_id, $4, $5, $6, $7, $8, $9 from class_members join class_exams using (class_id)
             where (class_id, learner_id, exam_id) = ($1, $2, $3)
             on conflict (class_id, learner_id, exam_id) do update
             set verdict = $4, expected = $5, weakest_domain = $6, answers = $7, last_active_at = $8, computed_at = $9",
            row.class_id.0,
            row.learner_id.0,
            row.exam_id.0,
            readiness.verdict.name(),
            readiness.expected,
            readiness.weakest_domain,
            readiness.answers as i32,
            readiness.last_active_at,
            row.now,
        )
        .execute(pool)
        .await?;
    }
    Ok(())
}
