-- Pairs the roster entries of class $1 with its students, one to one.
with students as (
    select l.id, l.username_key, lower(l.email) as email, lower(m.real_name) as real_name
    from class_members m join learners l on l.id = m.learner_id where m.class_id = $1 and m.role = 'student'
), entries as (
    select * from roster_entries where class_id = $1
), candidates as (
    select e.id as entry, s.id as student, 1 as rank from entries e join students s on s.username_key = e.username
    union all select e.id, s.id, 2 from entries e join students s on s.email = e.email
    union all select e.id, s.id, 3 from entries e join students s on s.real_name = lower(e.real_name) and s.real_name <> ''
), pairs as (
    select distinct on (student) entry, student
    from (select distinct on (entry) * from candidates order by entry, rank, student) as best
    order by student, rank, entry
), taken as (
    delete from roster_entries e using pairs where e.id = pairs.entry returning student, real_name
)
update class_members m set real_name = taken.real_name
from taken where m.class_id = $1 and m.learner_id = taken.student and taken.real_name <> ''
