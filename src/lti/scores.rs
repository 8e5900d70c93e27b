//! Sending scores to a course's gradebook.
//!
//! Nothing queues a score. A job compares each current score with the last one sent, so an old one can never follow a
//! newer one, and every kind of change is covered.

use chrono::{DateTime, SecondsFormat, TimeDelta, Utc};
use hyper::http::StatusCode;
use serde_json::{Value, json};
use sqlx::{PgConnection, PgPool};

use super::{SCORE_SCOPE, access_token, courses};
use crate::{
    admin::platforms,
    classes::{Taught, passback},
    domain::{
        assignment::{Mark, Work},
        ids::{AssignmentId, ClassId, LearnerId, LineItemId},
        named::named_enum,
    },
    error::{AppError, AppResult},
    platform::outbound::{Call, Failure, OutboundError, secure_url},
};

named_enum! {
    pub enum Delivery {
        Sent = ("sent", "Sent"),
        Retrying = ("retrying", "Retrying"),
        Refused = ("refused", "Refused"),
    }
}

/// One student's cell in one column of the course's gradebook.
pub struct Cell {
    line_item: LineItemId,
    url: String,
    subject: String,
    pub assignment: AssignmentId,
    pub student: LearnerId,
    pub name: String,
    /// These describe the last try, if there has been one.
    pub right: Option<i32>,
    pub questions: Option<i32>,
    pub delivery: Option<Delivery>,
    pub error: Option<String>,
    pub tried_at: Option<DateTime<Utc>>,
}

impl Cell {
    /// Returns the score that the platform should have and does not. A held score is not due. A score of no questions
    /// withdraws the last one.
    pub fn due(&self, work: &Work) -> Option<Mark> {
        let is_settled = |mark: &Mark| {
            (Some(mark.right), Some(mark.questions)) == (self.right, self.questions)
                && self.delivery != Some(Delivery::Retrying)
        };
        let mark = match work.mark() {
            Some(mark) if mark.questions > 0 => work.mark_for_student(),
            _ => self.delivery.map(|_| Mark { right: 0, questions: 0 }),
        };
        mark.filter(|mark| !is_settled(mark))
    }
}

pub async fn cells(pool: &PgPool, class: ClassId) -> sqlx::Result<Vec<Cell>> {
    let cells = sqlx::query_as!(
        Cell,
        r#"select li.id as line_item, li.url, i.subject, li.assignment_id as assignment, m.learner_id as student,
                  coalesce(nullif(m.real_name, ''), l.username) as "name!", s.mark_right as "right?", s.mark_questions as "questions?",
                  s.state as "delivery?: Delivery", s.error as "error?", s.tried_at as "tried_at?"
           from lti_line_items li join lti_courses c using (class_id) join lti_platforms p on p.id = c.platform_id
                join class_members m on m.class_id = c.class_id and m.role = 'student' and m.removed_at is null
                join learners l on l.id = m.learner_id
                join identities i on (i.learner_id, i.issuer, i.client_id) = (m.learner_id, p.issuer, p.client_id)
                left join lti_scores s on s.line_item_id = li.id and s.learner_id = m.learner_id
           where li.class_id = $1 order by li.id, 6"#,
        class.0,
    );
    cells.fetch_all(pool).await
}

/// Fails, so that the job runs again, if any score may yet get through. `job` is the job's own transaction.
pub async fn send(pool: &PgPool, job: &mut PgConnection, class: ClassId) -> AppResult<()> {
    // Only one process at a time sends a class's scores.
    sqlx::query!("select from pg_advisory_xact_lock(3, hashint8($1))", class.0).execute(job).await?;
    let works = passback::works(pool, class).await?;
    let cells = cells(pool, class).await?;
    let due = cells.iter().filter_map(|cell| {
        let work = works.get(&(cell.assignment, cell.student))?;
        Some((cell, work, cell.due(work)?))
    });
    let due: Vec<_> = due.collect();
    let Some(course) = courses::of_class(pool, class).await?.filter(|_| !due.is_empty()) else { return Ok(()) };
    let token = access_token(pool, &platforms::get(pool, course.platform_id).await?, SCORE_SCOPE).await;
    let (token, mut outage) = match token {
        Ok(token) => (token, None),
        Err(AppError::Outbound(error)) => (String::new(), Some(error)),
        Err(other) => return Err(other),
    };
    let mut failure = None;
    for (cell, work, mark) in due {
        if let Some(error) = &outage {
            record(pool, cell, mark, Delivery::Retrying, &error.to_string()).await?;
            continue;
        }
        // If this process dies after the platform has the score, the last one sent must not pass for the one that it has.
        record(pool, cell, mark, Delivery::Retrying, "").await?;
        let Err(error) = post(cell, work, mark, &token).await else {
            record(pool, cell, mark, Delivery::Sent, "").await?;
            continue;
        };
        let delivery = if is_final(&error) { Delivery::Refused } else { Delivery::Retrying };
        record(pool, cell, mark, delivery, &error.to_string()).await?;
        match (delivery, &error.failure) {
            (Delivery::Refused, _) => {}
            (_, Failure::Status(..)) => failure = Some(error),
            _ => outage = Some(error),
        }
    }
    outage.or(failure).map_or(Ok(()), |error| Err(error.into()))
}

fn is_final(error: &OutboundError) -> bool {
    const TEMPORARY: [StatusCode; 4] =
        [StatusCode::UNAUTHORIZED, StatusCode::REQUEST_TIMEOUT, StatusCode::CONFLICT, StatusCode::TOO_MANY_REQUESTS];
    matches!(error.failure, Failure::Status(status, _) if !status.is_server_error() && !TEMPORARY.contains(&status))
}

async fn post(cell: &Cell, work: &Work, mark: Mark, token: &str) -> Result<(), OutboundError> {
    // Moodle compares timestamps by the second, and refuses one that is not later than the last.
    let since_last = cell.tried_at.map_or(TimeDelta::MAX, |at| Utc::now() - at).max(TimeDelta::zero());
    if since_last < TimeDelta::seconds(1) {
        tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    }
    let time = |at: DateTime<Utc>| at.to_rfc3339_opts(SecondsFormat::Millis, false);
    let mut score = match mark.questions {
        0 => json!({"activityProgress": "Initialized", "gradingProgress": "NotReady"}),
        _ => {
            json!({"activityProgress": "Completed", "gradingProgress": "FullyGraded", "scoreGiven": mark.right, "scoreMaximum": mark.questions})
        }
    };
    score["userId"] = json!(cell.subject);
    score["timestamp"] = json!(time(Utc::now()));
    // Without it, Canvas would mark the work late when it is regraded.
    if let Some(at) = work.counted().and_then(|attempt| attempt.first_finished_at.or(attempt.finished_at)) {
        score["submission"] = json!({"submittedAt": time(at)});
    }
    let mut url = secure_url(&cell.url).ok_or(OutboundError::new(&cell.url, Failure::NotHttps))?;
    url.set_path(&format!("{}/scores", url.path().trim_end_matches('/')));
    let body = Some(("application/vnd.ims.lis.v1.score+json", score.to_string()));
    Call { bearer: Some(token), body, ..Call::to(url.as_str()) }.send().await.map(drop)
}

async fn record(pool: &PgPool, cell: &Cell, mark: Mark, delivery: Delivery, error: &str) -> sqlx::Result<()> {
    let recorded = sqlx::query!(
        "insert into lti_scores values ($1, $2, $3, $4, $5, $6, $7) on conflict (line_item_id, learner_id)
         do update set (mark_right, mark_questions, state, error, tried_at) = ($3, $4, $5, $6, $7)",
        cell.line_item.0,
        cell.student.0,
        mark.right,
        mark.questions,
        delivery.name(),
        error,
        Utc::now(),
    );
    recorded.execute(pool).await.map(drop)
}

/// Reads the roster now, and tries again every score that has not got through.
pub async fn retry(pool: &PgPool, class: &Taught) -> sqlx::Result<()> {
    let mut db = pool.begin().await?;
    sqlx::query!(
        "update lti_scores set state = 'retrying'
         where state = 'refused' and line_item_id in (select id from lti_line_items where class_id = $1)",
        class.id.0,
    )
    .execute(&mut *db)
    .await?;
    super::roster::request(&mut db, class.id).await?;
    passback::request(&mut db, Some(class.id), None).await?;

    db.commit().await
}

/// Leaves out the scores themselves, which a hold may have come back on.
pub async fn export(pool: &PgPool, learner: LearnerId) -> sqlx::Result<Value> {
    let rows = sqlx::query_scalar!(
        r#"select to_jsonb(array(
               select jsonb_build_object('assignment', assignment_id, 'state', state, 'tried_at', tried_at)
               from lti_scores join lti_line_items li on li.id = line_item_id where learner_id = $1 order by li.id
           )) as "rows!""#,
        learner.0,
    );
    rows.fetch_one(pool).await
}
