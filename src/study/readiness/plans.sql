-- One row for each exam in which learner $1 has a plan, a result or a sitting. $2 is their local date.
select e.exam_id as "exam_id!: ExamId", p.exam_date as "exam_date?", p.minutes_a_day as "minutes_a_day?",
       p.study_days as "study_days?", p.reminder_hour as "reminder_hour?", p.calendar_token as "calendar_token?",
       p.saved_at as "saved_at?", result.sat_on as "sat_on?", result.passed as "passed?",
       result.recorded_at as "recorded_at?", e.last_active as "last_active!",
       (select finished_at from sittings m
        where learner_id = (select $1::uuid) and exam_id = e.exam_id and kind = 'mock' and finished_at is not null
          and (select 2 * count(*) filter (where choice <> '{}' or response is not null) >= count(*)
               from items_of(m.id))
        order by started_at desc limit 1) as last_mock,
       array(select i.question_id from sittings d, items_of(d.id) as i
             where learner_id = (select $1::uuid) and exam_id = e.exam_id and purpose = 'diagnostic'
               and i.chosen_at > now() - interval '1 day') as "diagnostic!: Vec<QuestionId>",
       (select id from sittings where learner_id = (select $1::uuid) and exam_id = e.exam_id and finished_at is null and kind = 'mock'
        limit 1) as "open_mock: SittingId",
       (select id from sittings
        where learner_id = (select $1::uuid) and exam_id = e.exam_id and finished_at is null and purpose = 'diagnostic'
        limit 1) as "open_diagnostic: SittingId",
       today.finished_at is null as "is_session_open!",
       case when today.id is not null then array(
           select question_id from items_of(today.id) where correct is null and aid is distinct from 'reveal' order by position
       ) end as "session_left: Vec<QuestionId>"
from (
    select exam_id, max(at) as last_active from (
        select exam_id, saved_at as at from plans where learner_id = (select $1::uuid)
        union all select exam_id, recorded_at from exam_results where learner_id = (select $1::uuid)
        union all select exam_id, started_at from sittings where learner_id = (select $1::uuid)
    ) as activity group by exam_id
) as e
left join plans p on p.learner_id = (select $1::uuid) and p.exam_id = e.exam_id
left join lateral (
    select * from exam_results where learner_id = (select $1::uuid) and exam_id = e.exam_id order by sat_on desc limit 1
) as result on true
left join lateral (
    select id, finished_at from sittings
    where learner_id = (select $1::uuid) and exam_id = e.exam_id and plan_day = (select $2::date)
      and started_at > greatest(p.saved_at, now() - interval '3 days')
    order by started_at desc limit 1
) as today on true
