-- Counts again from the day of the last count, or on the first run from $1 days ago. Ids grow with time, so it reads
-- only the answers that follow the first one of the day before.
with span as (
    select coalesce((max(counted_at) - interval '10 minutes') at time zone 'UTC',
                    now() at time zone 'UTC' - make_interval(days => $1))::date as first_day
    from usage_days
), answered as materialized (
    select id, learner_id, question_id, (graded_at at time zone 'UTC')::date as day from answers
    where id >= (select coalesce(max(first_answer), 0) from usage_days, span where day < first_day)
      and graded_at >= (select first_day::timestamp at time zone 'UTC' from span)
), mocks as materialized (
    select (started_at at time zone 'UTC')::date as day, exam_id, count(*) as mocks from sittings
    where kind = 'mock' and started_at >= (select first_day::timestamp at time zone 'UTC' from span)
    group by 1, 2
), by_exam as (
    insert into usage_exams
    select day, exam_id, coalesce(answers, 0), coalesce(mocks, 0)
    from (
        select day, exam_id, sum(answers) as answers
        from (select day, question_id, count(*) as answers from answered group by 1, 2) as by_question
             join addresses using (question_id)
        group by 1, 2
    ) as counted full join mocks using (day, exam_id)
    on conflict (day, exam_id) do update set answers = excluded.answers, mocks = excluded.mocks
)
insert into usage_days
select day, coalesce(learners, 0), coalesce(sign_ups, 0), coalesce(answers, 0), coalesce(mocks, 0), first_answer, now()
from (
    select first_day + number as day from span, generate_series(0, (now() at time zone 'UTC')::date - first_day) as number
) as days
left join (
    select day, count(*) as learners, sum(answers) as answers, min(first_answer) as first_answer
    from (select day, count(*) as answers, min(id) as first_answer from answered group by day, learner_id) as by_learner
    group by day
) as by_day using (day)
left join (select day, sum(mocks) as mocks from mocks group by day) as started using (day)
left join (
    select (created_at at time zone 'UTC')::date as day, count(*) as sign_ups from learners
    where username is not null and created_at >= (select first_day::timestamp at time zone 'UTC' from span)
    group by 1
) as joined using (day)
on conflict (day) do update
set (learners, sign_ups, answers, mocks, first_answer, counted_at) =
    (excluded.learners, excluded.sign_ups, excluded.answers, excluded.mocks, excluded.first_answer, excluded.counted_at)
