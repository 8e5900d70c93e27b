//! A learner's study records, for their download. Scripts rely on these field names.

use serde_json::Value;
use sqlx::PgPool;

use crate::domain::ids::LearnerId;

/// Returns an object with `answers`, `aids`, `corrections`, `lessons`, `bookmarks`, `notes`, `plans`, `results`,
/// `mocks` and `sessions`.
///
/// The download must not give a key away. Options therefore appear as their shown positions, counted from 0, and an
/// open sitting has no verdicts. Nor has an answer that an assignment holds.
pub async fn records(pool: &PgPool, learner: LearnerId) -> sqlx::Result<Value> {
    sqlx::query_scalar!(
        r#"with held as materialized (
               select distinct question_id from held_questions($1)
           ), sat as (
               select s.kind, s.started_at, jsonb_build_object(
                   'id', s.id, 'exam', e.definition->>'code', 'title', s.title, 'finished', s.finished_at is not null,
                   'started_at', s.started_at, 'deadline', s.deadline, 'finished_at', s.finished_at,
                   'downloaded_at', s.downloaded_at,
                   'saved', count(*) filter (where i.choice <> '{}' or i.response is not null), 'questions', count(*),
                   'is_shared', exists (select from shared_results where sitting_id = s.id),
                       'assignment', s.assignment_id, 'held', s.is_withheld,
                   'right', case when s.finished_at is not null and not s.is_withheld
                                 then count(*) filter (where i.correct and not i.voided) end,
                   'voided', count(*) filter (where i.voided),
                   'items', jsonb_agg(jsonb_build_object(
                       'question', q.file_id, 'revision', i.revision, 'flagged', i.flagged, 'struck', i.struck,
                       'choice', array(select array_position(i.shown, chosen) - 1
                                       from unnest(i.choice) with ordinality as c (chosen, slot)
                                       order by case when q.kind in ('ordering', 'matching') then slot end, 1),
                       'response', i.response, 'confidence', i.confidence, 'millis', i.millis, 'aid', i.aid, 'voided', i.voided,
                       'correct', case when not i.voided and not s.is_withheld
                                        and i.question_id not in (select * from held) then i.correct end
                   ) order by i.position)
               ) as record
               from sittings s
               join exams e on e.id = s.exam_id
               join judged_items i on i.sitting_id = s.id
               join questions q on q.id = i.question_id
               where s.learner_id = $1
               group by s.id, e.id
           )
           select jsonb_build_object(
               'answers', array(
                   select jsonb_build_object(
                       'question', q.file_id, 'source', src.name, 'revision', a.revision, 'try', a.try_number,
                       'correct', case when h.question_id is null then a.correct end, 'held', h.question_id is not null,
                       'voided', a.correct is null,
                       'regrades', array(select jsonb_build_object(
                                                    'before', before, 'after', after, 'regraded_at', regraded_at)
                                         from regrades g where g.answer_id = a.id and h.question_id is null order by g.id),
                       'aided', a.aid is not null, 'aid', a.aid, 'confidence', a.confidence, 'response', a.response,
                       'chose', array(select r.content->'options'->nullif(chosen, -1)::integer->>'text'
                                      from unnest(a.choice) as chosen),
                       'millis', a.millis, 'date', a.local_date, 'utc_offset', a.utc_offset,
                       'answered_at', a.answered_at)
                   from answers a
                   join questions q on q.id = a.question_id
                   join sources src on src.id = q.source_id
                   join revisions r on r.question_id = a.question_id and r.number = a.revision
                        left join held h on h.question_id = a.question_id
                   where a.learner_id = $1 order by a.graded_at, a.id),
               'aids', array(
                   select jsonb_build_object('question', q.file_id, 'aid', h.aid, 'given_at', h.given_at)
                   from aids h join questions q on q.id = h.question_id where h.learner_id = $1 order by h.given_at),
               'corrections', array(
               select jsonb_build_object('question', q.file_id, 'revision', r.corrected_by, 'told_at', r.recalled_at)
               from recalls r join questions q on q.id = r.question_id where r.learner_id = $1 order by r.recalled_at),
             'lessons', array(
                   select jsonb_build_object('concept', c.file_id, 'read_at', r.read_at)
                   from lesson_reads r join concepts c on c.id = r.concept_id where r.learner_id = $1 order by r.read_at),
               'bookmarks', array(
                   select jsonb_build_object('question', q.file_id)
                   from standings s join questions q on q.id = s.question_id
                   where s.learner_id = $1 and s.bookmarked order by q.id),
               'notes', array(
                   select jsonb_build_object('question', q.file_id, 'note', s.note)
                   from standings s join questions q on q.id = s.question_id
                   where s.learner_id = $1 and s.note <> '' order by q.id),
               'plans', array(
                   select to_jsonb(p) - 'learner_id' - 'exam_id' - 'calendar_token'
                          || jsonb_build_object('exam', e.definition->>'code')
                   from plans p join exams e on e.id = p.exam_id where p.learner_id = $1 order by e.code_key),
               'results', array(
                   select to_jsonb(r) - 'learner_id' - 'exam_id' || jsonb_build_object('exam', e.definition->>'code')
                   from exam_results r join exams e on e.id = r.exam_id where r.learner_id = $1 order by r.sat_on),
               'mocks', array(select record from sat where kind = 'mock' order by started_at),
               'sessions', array(select record from sat where kind <> 'mock' order by started_at)
           ) as "records!""#,
        learner.0,
    )
    .fetch_one(pool)
    .await
}
