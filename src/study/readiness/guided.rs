//! Practice sessions whose questions the site chooses: the diagnostic, and the plan's daily session.

use chrono::{NaiveDate, Utc};
use uuid::Uuid;

use super::{RecordLoader, StudyRecord};
use crate::{
    bank::catalog::{ExamEntry, Listing},
    domain::{
        ids::SittingId,
        plan::{self, Task},
    },
    study::{
        LearnerTx,
        sittings::{
            SittingKind,
            start::{self, NewSitting},
        },
    },
};

enum Purpose {
    Diagnostic { length: i32 },
    Plan { day: NaiveDate },
}

/// Starts the diagnostic, or returns the one that is open. Returns `None` if no question would count as evidence.
pub async fn diagnostic(
    tx: &mut LearnerTx,
    records: RecordLoader<'_>,
    exam: &ExamEntry,
) -> sqlx::Result<Option<SittingId>> {
    let record = records.within(tx).await?;
    let first = Vec::from_iter(record.next_diagnostic(exam));
    let length = record.diagnostic_length(exam) as i32;
    start_or_resume(tx, Purpose::Diagnostic { length }, new_session(exam, "Diagnostic".to_owned(), first)).await
}

/// Appends the diagnostic's next question, chosen from the answers so far. Returns false if there is none.
pub(in crate::study) async fn grow(
    tx: &mut LearnerTx,
    records: RecordLoader<'_>,
    sitting: SittingId,
    exam: &ExamEntry,
) -> sqlx::Result<bool> {
    let record = records.within(tx).await?;
    let Some(next) = record.next_diagnostic(exam) else { return Ok(false) };
    start::append(tx, sitting, exam, &[next]).await?;
    Ok(true)
}

/// Starts a day's session, or returns it if it is already open. Returns `None` if there is nothing to do.
pub async fn today(
    tx: &mut LearnerTx,
    exam: &ExamEntry,
    day: NaiveDate,
    tasks: &[Task],
) -> sqlx::Result<Option<SittingId>> {
    let questions = tasks.iter().filter_map(|task| exam.listing(task.question)).collect();
    start_or_resume(
        tx,
        Purpose::Plan { day },
        new_session(exam, day.format("Session for %B %-d, %Y").to_string(), questions),
    )
    .await
}

fn new_session<'a>(exam: &'a ExamEntry, title: String, questions: Vec<&'a Listing>) -> NewSitting<'a> {
    NewSitting {
        idempotency_key: serde_json::json!(Uuid::new_v4()),
        exam,
        kind: SittingKind::Practice,
        title,
        minutes: None,
        questions,
    }
}

/// Also ends any session left open from an earlier day , so that unfinished work does not pile up.
async fn start_or_resume(tx: &mut LearnerTx, purpose: Purpose, new: NewSitting<'_>) -> sqlx::Result<Option<SittingId>> {
    let (name, grows_to, plan_day) = match purpose {
        Purpose::Diagnostic { length } => ("diagnostic", Some(length), None),
        Purpose::Plan { day } => ("today", None, Some(day)),
    };
    let open = sqlx::query_scalar!(
        r#"with open as (
               select id, plan_day from sittings
               where learner_id = $1 and exam_id = $2 and purpose = $3 and finished_at is null
           ), ended as (
               update sittings set finished_at = now() where id in (select id from open where plan_day <> $4)
           )
           select id from open where plan_day is not distinct from $4 limit 1"#,
        tx.learner.0,
        new.exam.id.0,
        name,
        plan_day,
    );
    let open = open.fetch_optional(&mut *tx.db).await?;
    if open.is_some() || new.questions.is_empty() {
        return Ok(open);
    }
    let id = start::start(tx, &new).await?;
    sqlx::query!(
        "update sittings set purpose = $2, grows_to = $3, plan_day = $4 where id = $1",
        id.0,
        name,
        grows_to,
        plan_day
    )
    .execute(&mut *tx.db)
    .await?;
    Ok(Some(id))
}

impl StudyRecord {
    /// Returns how many questions a diagnostic started now would ask.
    pub fn diagnostic_length(&self, exam: &ExamEntry) -> usize {
        plan::diagnostic_length(&self.askable(exam), &self.log, Utc::now())
    }

    fn next_diagnostic<'a>(&self, exam: &'a ExamEntry) -> Option<&'a Listing> {
        let outline = self.askable(exam);
        let state = self.assessment(exam).state;
        exam.listing(plan::next_diagnostic(
            &outline,
            &self.log,
            exam.forecaster(),
            &state,
            Utc::now(),
            &mut rand::rng(),
        )?)
    }
}
