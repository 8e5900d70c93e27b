//! Reads a learner's answers and aids into the event log that the readiness model uses.

use chrono::{FixedOffset, TimeDelta};
use futures_util::TryStreamExt;
use sqlx::PgConnection;

use crate::{
    bank::catalog::Catalog,
    domain::{
        ids::{ConceptId, LearnerId, QuestionId},
        readiness::{Act, Reading, StudyEvent},
        response::{Aid, Confidence},
    },
};

/// Which branch of the statement's union a row came from.
#[derive(Debug, PartialEq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "lowercase")]
enum RowKind {
    Answer,
    Aid,
    Recall,
    Reading,
    Held,
    Rewrites,
}

/// How far a log has been read.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct LogPosition {
    /// The learner's `log_rewrites` at the time of the read. The ids below are valid only while it is unchanged.
    pub rewrites: Option<i64>,
    answer: i64,
    aid: i64,
    reading: i64,
}

#[derive(Default)]
pub(super) struct LogRead {
    /// The events after the given position, oldest first. If the log has been rewritten since, it has all of them.
    pub entries: Vec<StudyEvent>,
    pub readings: Vec<Reading>,
    /// The questions of open mocks, and those that assignments hold.
    pub held: Vec<QuestionId>,
    pub position: LogPosition,
}

/// A question that is newer than the catalog counts as a concept of its own until the catalog is reloaded.
pub(super) fn concept_of(catalog: &Catalog, question: QuestionId) -> ConceptId {
    catalog.questions.get(&question).map_or(ConceptId(-question.0), |question| question.concept.id)
}

/// Reads the log, starting after `from`, in one statement.
///
/// An answer in a mock is dated when it was chosen, and its key counts as shown when the mock was graded. An answer
/// that was aided during the mock is dated at the grading too, so that it sorts after whatever showed its key.
pub(super) async fn read(
    db: &mut PgConnection,
    catalog: &Catalog,
    learner: LearnerId,
    from: LogPosition,
) -> sqlx::Result<LogRead> {
    let mut rows = sqlx::query!(
        r#"with learner as materialized (
               select log_rewrites, log_rewrites is distinct from $2 as is_rewritten from learners where id = $1
           )
           select kind as "kind!: RowKind", id as "id!", question_id as "subject!", at as "at!",
                  local_date, utc_offset, correct,
                  aid as "aid: Aid", confidence as "confidence: Confidence", millis, held_until
           from (
               select 'answer' as kind, id, question_id,
                      case when aid is null then answered_at else coalesce(held_until, answered_at) end as at,
                      local_date, utc_offset, correct, aid, confidence, millis, held_until
               from answers
               where learner_id = (select $1::uuid) and id > (select case when is_rewritten then 0 else $3::bigint end from learner)
               union all
               select 'aid', id, question_id, given_at, null, utc_offset, null, aid, null, null, null
               from aids
               where learner_id = (select $1::uuid) and id > (select case when is_rewritten then 0 else $4::bigint end from learner)
               union all
               select 'reading', id, concept_id, read_at, null, utc_offset, null, null, null, null, null
               from lesson_reads
               where learner_id = (select $1::uuid) and id > (select case when is_rewritten then 0 else $5::bigint end from learner)
               union all
               select 'recall', 0, question_id, recalled_at, null, utc_offset, null, null, null, null, null
               from recalls where learner_id = (select $1::uuid) and (select is_rewritten from learner)
               union all
               select 'held', 0, i.question_id, m.started_at, null, null, null, null, null, null, null
               from sittings m, items_of(m.id) as i
               where m.learner_id = (select $1::uuid) and m.finished_at is null and m.kind = 'mock'
               union all
               select 'held', 0, question_id, now(), null, null, null, null, null, null, null from held_questions($1)
               union all
               select 'rewrites', log_rewrites, 0, now(), null, null, null, null, null, null, null from learner
           ) as events"#,
        learner.0,
        from.rewrites,
        from.answer,
        from.aid,
        from.reading
    )
    .fetch(db);
    let mut log = LogRead::default();
    let mut entries = Vec::new();
    while let Some(row) = rows.try_next().await? {
        let aid = row.aid;
        let question = QuestionId(row.subject);
        let local_time = row.at + TimeDelta::seconds(row.utc_offset.unwrap_or(0).into());
        let act = match row.kind {
            RowKind::Answer => {
                log.position.answer = log.position.answer.max(row.id);
                match (row.correct, aid, row.held_until) {
                    (None, _, ended) => Act::Voided { ended },
                    (correct, None, Some(ended)) => Act::InMock { correct, ended },
                    (Some(correct), ..) => Act::Answered { correct, aided: aid.is_some() },
                }
            }
            RowKind::Aid => {
                log.position.aid = log.position.aid.max(row.id);
                match aid {
                    Some(Aid::Hint) => Act::Hinted,
                    Some(Aid::LeftBlank) => Act::InMock { correct: None, ended: row.at },
                    Some(Aid::Reveal) | None => Act::Revealed,
                }
            }
            RowKind::Recall => Act::Recalled,
            RowKind::Reading => {
                log.position.reading = log.position.reading.max(row.id);
                log.readings.push(Reading {
                    concept: ConceptId(row.subject),
                    at: row.at,
                    day: local_time.date_naive(),
                });
                continue;
            }
            RowKind::Held => {
                log.held.push(question);
                continue;
            }
            RowKind::Rewrites => {
                log.position.rewrites = Some(row.id);
                continue;
            }
        };
        let entry = StudyEvent {
            question,
            concept: concept_of(catalog, question),
            at: row.at,
            day: row.local_date.unwrap_or(local_time.date_naive()),
            offset: row.utc_offset.and_then(FixedOffset::east_opt),
            act,
            confidence: row.confidence,
            seconds: row.millis.filter(|&millis| millis > 0).map(|millis| millis.unsigned_abs().div_ceil(1000)),
        };
        // When timestamps are equal, an aid sorts before an answer.
        entries.push((row.kind == RowKind::Answer, row.id, entry));
    }
    entries.sort_unstable_by_key(|&(is_answer, id, entry)| (entry.at, is_answer, id));
    log.entries = entries.into_iter().map(|(.., entry)| entry).collect();
    if log.position.rewrites == from.rewrites {
        log.position.answer = log.position.answer.max(from.answer);
        log.position.aid = log.position.aid.max(from.aid);
        log.position.reading = log.position.reading.max(from.reading);
    }
    Ok(log)
}
