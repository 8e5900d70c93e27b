//! Mailing a reminder of the day's work to those who asked for one.

use chrono::{Timelike, Utc};
use sqlx::{PgConnection, PgPool};

use super::{LogCache, NextStep, RecordLoader, Study, plans::PlanOwner};
use crate::{
    accounts::time_zone,
    bank::catalog::Catalog,
    domain::ids::LearnerId,
    platform::{
        job::{Job, Mail, Reminder},
        queue,
    },
};

/// Queues a mail for each plan whose hour has come and whose work for the day is not done. A plan gets one a day.
pub async fn queue_due(pool: &PgPool, db: &mut PgConnection, catalog: &Catalog) -> sqlx::Result<()> {
    let due = take_due(pool).await?;
    if due.is_empty() {
        return Ok(());
    }
    let records = RecordLoader { logs: &LogCache::default(), catalog };
    let mut jobs = Vec::new();
    for owner in due {
        let Some(exam) = catalog.exam_by_id(owner.exam).filter(|exam| exam.listed) else {
            continue;
        };
        let study = Study::of_owner(pool, records, exam, &owner).await?;
        jobs.extend(reminder(&study).map(|reminder| Job::Mail(Mail::Reminder { learner: owner.learner, reminder })));
    }
    queue::add(db, &jobs, None).await
}

/// Marks the due plans outside the job's transaction, so that no learner waits for the job to save their plan. If the
/// job then fails, that day's reminder is missed, which is better than sending it twice.
async fn take_due(pool: &PgPool) -> sqlx::Result<Vec<PlanOwner>> {
    let wanted = sqlx::query!(
        r#"select p.learner_id, p.exam_id, p.reminder_hour as "hour!", p.reminded_on, l.time_zone
           from plans p join learners l on l.id = p.learner_id where p.reminder_hour is not null and l.email_confirmed and may_see_exam(l.id, p.exam_id)"#
    );
    let mut due = Vec::new();
    for row in wanted.fetch_all(pool).await? {
        let zone = time_zone(&row.time_zone);
        let now = Utc::now().with_timezone(&zone);
        if now.hour() as i16 >= row.hour && row.reminded_on < Some(now.date_naive()) {
            let marked = sqlx::query!(
                "update plans set reminded_on = $3 where learner_id = $1 and exam_id = $2",
                row.learner_id.0,
                row.exam_id.0,
                now.date_naive(),
            );
            marked.execute(pool).await?;
            due.push(PlanOwner { learner: row.learner_id, exam: row.exam_id, zone, has_account: true });
        }
    }
    Ok(due)
}

fn reminder(study: &Study<'_>) -> Option<Reminder> {
    let plan = study.plan();
    let has_mock = plan.mock == Some(study.today);
    let has_work = !plan.tasks.is_empty() || has_mock;
    if !has_work || matches!(study.next_step(&plan), NextStep::RecordResult | NextStep::PlanRetake(_)) {
        return None;
    }
    let lessons = plan.tasks.iter().filter(|task| task.has_lesson).filter_map(|task| study.exam.listing(task.question));
    Some(Reminder {
        exam: study.exam.id,
        code: study.exam.code().to_owned(),
        day: study.today,
        questions: plan.tasks.len(),
        minutes: plan.minutes,
        lessons: lessons.map(|listing| listing.question.concept.title.clone()).collect(),
        has_mock,
    })
}

pub async fn stop_all(pool: &PgPool, learner: LearnerId) -> sqlx::Result<()> {
    sqlx::query!("update plans set reminder_hour = null where learner_id = $1", learner.0).execute(pool).await.map(drop)
}
