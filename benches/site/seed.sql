create temporary table people as select n, gen_random_uuid() as id from generate_series(1, :learners) as n;
create temporary table bank as select row_number() over (order by id) - 1 as n, id from questions;

insert into learners (id, username, username_key, password_hash, role)
select id, 'learner-' || n, 'learner-' || n, :hash, case when n = :admin then 'admin' else 'learner' end from people;

insert into sign_ins (id, token_hash, learner_id, device)
select gen_random_uuid(), sha256(('token-' || n)::bytea), id, 'Benchmark' from people;

-- In the order of time, so that a learner's rows are scattered as they would be on a real site.
insert into answers (learner_id, question_id, try_number, revision, shown, choice, correct, millis, local_date, answered_at, graded_at)
select learner, bank.id, try_number, 1, '{0,1,2,3}', array[case when correct then 0 else 1 end], correct, 60000, at::date, at, at
from (
    select people.id as learner, (people.n * 101 + k * 7) % size as question, k / size + 1 as try_number,
           random() < 0.5 + people.n % 40 / 100.0 as correct, now() - interval '60 days' * (1 - k::float / answered) as at
    from people, (select count(*) as size from bank) as sized,
         lateral (select case when people.n between :veterans then :long_history else 100 end as answered) as history,
         generate_series(0, answered - 1) as k
) as made
join bank on bank.n = made.question
order by made.at;

insert into standings (learner_id, question_id, tries, correct)
select distinct on (learner_id, question_id) learner_id, question_id, try_number, correct from answers
order by learner_id, question_id, try_number desc;

insert into comments (question_id, revision, author_id, body, typed, legend, state, approved)
select bank.id, 1, people.id, words, words, '', 'visible', true
from bank cross join generate_series(1, 3) as k
join people on people.n = (bank.n * 3 + k) % :learners + 1,
lateral (select repeat('A tip that another learner left under this question. ', 4) || bank.n || k as words) as comment;

insert into comments (question_id, revision, author_id, body, typed, legend, state, held_because)
select bank.id, 1, people.id, 'A held comment', 'A held comment', '', 'held', 'A first comment'
from bank join people on people.n = bank.n + 500 where bank.n < 50;

-- A class. Its attempts have marks and no items, which a gradebook does not read.
insert into classes (name, join_code, join_expires_at) values ('Benchmark class', 'BENCHMARK0', now());
insert into class_members (class_id, learner_id, role, real_name, joined_at)
select 1, id, 'student', 'Student ' || n, now() - interval '60 days' from people where n between :students;
insert into class_members (class_id, learner_id, role) select 1, id, 'instructor' from people where n = :admin;
update learners set in_classes = true where id in (select learner_id from class_members);
insert into class_exams (class_id, exam_id, added_at) select 1, id, now() - interval '60 days' from exams;
insert into assignments (class_id, exam_id, title, instructions, questions, opens_at, due_at, accepts_late, attempts, counts,
                         show_answers, is_announced, is_reminded)
select 1, exams.id, 'Week ' || week, '', array(select id from bank where n / 20 = week), now() - interval '60 days',
       now() - interval '1 day' * (31 - week), false, 1, 'best', 'after_due', true, true
from exams, generate_series(1, 30) as week;
insert into sittings (id, learner_id, exam_id, kind, title, pass_mark, started_at, finished_at, assignment_id, mark_right, mark_questions)
select gen_random_uuid(), learner_id, exam_id, 'quiz', title, 0.72, due_at - interval '2 hours', due_at - interval '1 hour',
       a.id, 10 + random() * 10, 20
from assignments a join class_members using (class_id);

-- The floor's own tables, with as many rows.
create schema floor;
create table floor.learners (id integer primary key, name text not null, answered integer not null);
create table floor.questions (id integer primary key, title text not null, stem text not null, key integer not null);
create table floor.answers (id bigint generated always as identity primary key, learner integer, question integer, correct boolean);
insert into floor.learners select n, 'learner-' || n, 100 from people;
insert into floor.questions select n, title, excerpt, 1 from bank join questions using (id);
insert into floor.answers (learner, question, correct) select n % :learners, n % 2000, true from generate_series(1, :learners * 100) as n;
