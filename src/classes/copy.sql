-- Copies class $1 into class $2, with its first assignment opening on day $3 in time zone $4.
-- Exams that an author gave to the class are given to the copy only if $5.
with instructors as (
    insert into class_members (class_id, learner_id, role)
    select $2, learner_id, role from class_members where class_id = $1 and role = 'instructor'
    on conflict do nothing
), exams as (
    insert into class_exams (class_id, exam_id, is_granted)
    select $2, exam_id, is_granted and $5 from class_exams where class_id = $1
), copied as (
    select *, make_interval(days => $3::date - (min(opens_at) over () at time zone $4::text)::date) as shift
    from assignments where class_id = $1 and not is_follow_up
)
insert into assignments (class_id, exam_id, title, instructions, questions, draw, dropped, accepts_late, minutes,
                         attempts, counts, show_answers, opens_at, due_at, closes_at)
select $2, exam_id, title, instructions, questions, draw, dropped, accepts_late, minutes, attempts, counts, show_answers,
       (opens_at at time zone $4 + shift) at time zone $4,
       (due_at at time zone $4 + shift) at time zone $4,
       (closes_at at time zone $4 + shift) at time zone $4
from copied order by id
