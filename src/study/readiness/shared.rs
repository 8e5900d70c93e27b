//! A student's readiness as an instructor sees it, which uses only the work that joining a class shares.

use chrono::{DateTime, Utc};
use rustc_hash::FxHashSet;
use sqlx::PgPool;

use super::{Assessment, RecordLoader, log::concept_of};
use crate::{
    bank::catalog::ExamEntry,
    domain::{
        ids::{LearnerId, QuestionId},
        readiness::{Act, Estimate, ReadinessVerdict, Reliability, StudyEvent},
    },
};

pub struct SharedReadiness {
    pub verdict: ReadinessVerdict,
    /// The predicted score, once there is enough data.
    pub expected: Option<f64>,
    /// The title of the domain with the lowest predicted score, or empty.
    pub weakest_domain: String,
    pub answers: usize,
    pub last_active_at: Option<DateTime<Utc>>,
}

pub async fn assess(
    pool: &PgPool,
    records: RecordLoader<'_>,
    learner: LearnerId,
    exam: &ExamEntry,
    since: DateTime<Utc>,
) -> sqlx::Result<SharedReadiness> {
    let record = records.of(pool, Some(learner)).await?;
    let (earlier, mut log): (Vec<StudyEvent>, Vec<StudyEvent>) =
        record.within(exam).partition(|event| event.at < since);
    log.extend(withheld_answers(pool, records, learner, exam, since).await?);
    log.sort_by_key(|event| event.at);
    let last_active_at = log.iter().rfind(|event| event.act != Act::Recalled).map(|event| event.at);
    let answers = log.iter().filter(|event| event.verdict().is_some()).count();
    // Without their earlier answers, repeats would count as first attempts and flatter the student.
    let seen: FxHashSet<QuestionId> = earlier.iter().map(|event| event.question).collect();
    log.retain(|event| !seen.contains(&event.question));

    let Assessment { evidence, forecast, .. } = Assessment::of(exam, &log, record.log.readings());
    let expected = |estimate: &Estimate| {
        (!matches!(estimate.reliability, Reliability::TooLittleData { .. })).then_some(estimate.score.expected)
    };
    let domains = exam.definition.domains.iter().zip(&forecast.domains);
    let domains = domains.filter_map(|(domain, estimate)| Some((&domain.title, expected(estimate.as_ref()?)?)));
    let weakest =
        domains.min_by(|left, right| left.1.total_cmp(&right.1)).filter(|_| exam.definition.domains.len() > 1);
    Ok(SharedReadiness {
        verdict: ReadinessVerdict::of(&forecast.overall, &evidence, None),
        expected: expected(&forecast.overall),
        weakest_domain: weakest.map(|(title, _)| title.clone()).unwrap_or_default(),
        answers,
        last_active_at,
    })
}

/// These are not yet in the student's own log.
async fn withheld_answers(
    pool: &PgPool,
    records: RecordLoader<'_>,
    learner: LearnerId,
    exam: &ExamEntry,
    since: DateTime<Utc>,
) -> sqlx::Result<Vec<StudyEvent>> {
    let rows = sqlx::query!(
        r#"select i.question_id as "question!: QuestionId", i.correct, i.chosen_at as "at!", s.finished_at as "ended!"
           from sittings s join judged_items i on i.sitting_id = s.id
           where s.learner_id = $1 and s.is_withheld and i.chosen_at >= $2 and not i.voided"#,
        learner.0,
        since,
    );
    let rows = rows.fetch_all(pool).await?.into_iter().filter(|row| exam.has_used(row.question));
    let events = rows.map(|row| StudyEvent {
        question: row.question,
        concept: concept_of(records.catalog, row.question),
        at: row.at,
        day: row.at.date_naive(),
        offset: None,
        act: Act::InMock { correct: row.correct, ended: row.ended },
        confidence: None,
        seconds: None,
    });
    Ok(events.collect())
}
