alter table learners
    drop constraint learners_role_check,
    add check (role in ('learner', 'instructor', 'moderator', 'author', 'admin')),
    -- Set at the first joining and never cleared. It spares everyone else the queries about classes.
    add in_classes boolean not null default false,
    add disabled_at timestamptz;

alter table exams
    add visibility text not null default 'public' check (visibility in ('public', 'members', 'classes', 'staff')),
    -- How many of its first questions anyone may see.
    add sample integer not null default 0;

-- Every change to a class is made while its row is locked.
create table classes (
    id bigint generated always as identity primary key,
    name text not null,
    join_code text not null unique,
    join_expires_at timestamptz not null,
    -- Identifies the form that made it, so that a form sent twice makes one class.
    request text unique,
    created_at timestamptz not null default now(),
    archived_at timestamptz
);

create table class_members (
    class_id bigint not null references classes on delete cascade,
    learner_id uuid not null references learners on delete cascade,
    role text not null check (role in ('student', 'instructor')),
    -- Only the class's instructors see it.
    real_name text not null default '',
    -- Added to every time limit.
    extra_time_percent integer not null default 0,
    -- Whether the account was created by joining this class.
    made_account boolean not null default false,
    joined_at timestamptz not null default now(),
    removed_at timestamptz,
    primary key (class_id, learner_id)
);
create index class_members_learner on class_members (learner_id);

-- The rows of an uploaded roster that no student has matched yet.
create table roster_entries (
    id bigint generated always as identity primary key,
    class_id bigint not null references classes on delete cascade,
    real_name text not null,
    username text not null,
    email text not null,
    unique (class_id, real_name, username, email)
);

create table class_exams (
    class_id bigint not null references classes on delete cascade,
    exam_id bigint not null references exams,
    -- Whether an author gave it to the class. Only that opens an exam whose visibility is 'classes'.
    is_granted boolean not null default false,
    added_at timestamptz not null default now(),
    primary key (class_id, exam_id)
);

create table class_log (
    id bigint generated always as identity primary key,
    class_id bigint not null references classes on delete cascade,
    actor_id uuid references learners on delete set null,
    subject_id uuid references learners on delete set null,
    action text not null,
    created_at timestamptz not null default now()
);
create index class_log_class on class_log (class_id, id);
create index class_log_actor on class_log (actor_id);
create index class_log_subject on class_log (subject_id);

-- What a job last worked out from the answers that a class's instructors may see.
create table class_readiness (
    class_id bigint not null,
    learner_id uuid not null,
    exam_id bigint not null,
    verdict text not null,
    -- Null while there is too little data.
    expected double precision,
    weakest_domain text not null,
    answers integer not null,
    last_active_at timestamptz,
    computed_at timestamptz not null,
    primary key (class_id, learner_id, exam_id),
    foreign key (class_id, learner_id) references class_members on delete cascade,
    foreign key (class_id, exam_id) references class_exams on delete cascade
);

create table assignments (
    id bigint generated always as identity primary key,
    class_id bigint not null references classes on delete cascade,
    exam_id bigint not null references exams,
    title text not null,
    instructions text not null,
    -- The questions that everyone gets. It is empty if each student gets a draw, or a list, of their own.
    questions bigint[] not null,
    draw jsonb,
    dropped bigint[] not null default '{}',
    -- A follow-up is only for the students who have a list of questions in `adjustments`.
    is_follow_up boolean not null default false,
    follows_id bigint unique references assignments on delete set null,
    opens_at timestamptz not null,
    due_at timestamptz,
    accepts_late boolean not null,
    -- The end of late work.
    closes_at timestamptz,
    minutes integer,
    attempts integer not null,
    counts text not null check (counts in ('best', 'latest', 'first')),
    show_answers text not null check (show_answers in ('after_each', 'on_finish', 'after_due', 'on_release')),
    released_at timestamptz,
    -- Whether students have been told that it is open, and that it is due soon.
    is_announced boolean not null default false,
    is_reminded boolean not null default false,
    request text,
    unique (class_id, request)
);

-- What differs for one student in one assignment.
create table adjustments (
    assignment_id bigint not null references assignments on delete cascade,
    learner_id uuid not null references learners on delete cascade,
    due_at timestamptz,
    extra_minutes integer not null default 0,
    extra_attempts integer not null default 0,
    questions bigint[],
    -- A mark that replaces the attempts' own.
    override_right integer,
    override_questions integer,
    primary key (assignment_id, learner_id)
);
create index adjustments_learner on adjustments (learner_id);

alter table sittings
    add assignment_id bigint references assignments on delete set null,
    -- A finished attempt's mark, so that a gradebook need not read its items.
    add mark_right integer,
    add mark_questions integer,
    -- Whether a correction to one of its questions is part of that mark.
    add mark_is_corrected boolean not null default false,
    add reopened_until timestamptz,
    -- Set when it is reopened. It decides whether the attempt is late.
    add first_finished_at timestamptz,
    -- It is finished and graded, but an assignment holds some of its answers. They are not yet in `answers`, where
    -- they would move the learner's lists and forecast.
    add is_withheld boolean not null default false,
    -- When its choices last went into `answers`. A reopened attempt adds only those made since.
    add recorded_at timestamptz;
create index sittings_attempts on sittings (assignment_id, learner_id) where assignment_id is not null;
create index sittings_withheld on sittings (learner_id) where is_withheld;

alter table sitting_items add is_dropped boolean not null default false;
drop view judged_items;
create view judged_items as
    select i.*, i.is_dropped or (r.revision is not null and r.key is null) as voided
    from sitting_items i left join rulings r using (question_id, revision);

-- The terms on which each student has each assignment.
create view student_assignments as
    select a.id as assignment_id, a.class_id, m.learner_id, m.joined_at, a.counts, a.dropped, a.opens_at, own.due_at,
           case when not a.accepts_late then own.due_at
                when a.closes_at is not null then greatest(a.closes_at, own.due_at) end as closes_at,
           (a.minutes * (100 + m.extra_time_percent) + 99) / 100 + coalesce(d.extra_minutes, 0) as minutes,
           a.attempts + coalesce(d.extra_attempts, 0) as attempts,
           coalesce(d.extra_attempts, 0) > 0 as has_extra_attempts,
           coalesce(d.questions, a.questions) as questions,
           d.override_right, d.override_questions,
           m.removed_at is null and c.archived_at is null as is_active,
           a.show_answers in ('after_due', 'on_release') as shows_later,
           -- The extra seconds let an attempt that ends at the due date take its last saves first.
           a.released_at is null and c.archived_at is null and (
               a.show_answers = 'on_release'
               or (a.show_answers = 'after_due' and now() < own.due_at + interval '10 seconds')
           ) as awaits_release
    from assignments a
         join classes c on c.id = a.class_id
         join class_members m on m.class_id = a.class_id and m.role = 'student'
         left join adjustments d on d.assignment_id = a.id and d.learner_id = m.learner_id
         cross join lateral (select case when a.due_at is not null then greatest(a.due_at, d.due_at) end as due_at) as own
    where not a.is_follow_up or d.questions is not null;

-- The questions of assignments that have not closed, which an author is warned about before retiring one.
create view assigned_questions as
    select question_id from (
        select questions, dropped, closes_at from student_assignments where is_active
        union all
        -- A class may have no students yet.
        select questions, dropped, case when accepts_late then closes_at else due_at end
        from assignments a join classes c on c.id = a.class_id where c.archived_at is null
    ) as terms, unnest(questions) as question_id
    where now() < coalesce(closes_at, 'infinity') and question_id <> all(dropped);

-- The questions whose answers a learner's assignments hold now, each with the number of a `domain::access::Hold`.
-- This and the functions below are in PL/pgSQL, which is not inlined, so a statement that skips them pays nothing.
create function held_questions(learner uuid) returns table (question_id bigint, hold smallint)
language plpgsql stable rows 20 set plan_cache_mode = force_generic_plan as $$
begin
    if not (select in_classes from learners where id = learner) then
        return;
    end if;
    return query
        select question, (case when w.shows_later then 3 else 1 end)::smallint
        from student_assignments w, unnest(w.questions) as question
        where w.learner_id = learner and w.is_active and w.opens_at <= now() and (w.awaits_release or (
            now() < coalesce(w.closes_at, 'infinity') and w.override_right is null and question <> all(w.dropped)
            and not exists (select from sittings s where s.assignment_id = w.assignment_id and s.learner_id = learner)))
        union all
        select i.question_id, (case when w.shows_later then 3 else 2 end)::smallint
        from student_assignments w
             join sittings s on s.assignment_id = w.assignment_id and s.learner_id = learner
             join sitting_items i on i.sitting_id = s.id
        where w.learner_id = learner and w.is_active and (w.awaits_release or s.finished_at is null)
          and (w.awaits_release or s.kind <> 'practice' or i.correct is null);
end $$;

create function question_hold(learner uuid, question bigint) returns smallint
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
begin
    -- Most questions are in no assignment that could still hold them, and this is much the quicker way to tell.
    if not exists (select from student_assignments
                   where learner_id = learner and is_active and (question = any(questions) or questions = '{}')
                     and (awaits_release or now() < coalesce(closes_at, 'infinity')))
       and not exists (select from sittings where learner_id = learner and finished_at is null and assignment_id is not null) then
        return null;
    end if;
    return (select max(hold) from held_questions(learner) where question_id = question);
end $$;

-- Whether a finished sitting's result would give away a held answer. The rule is that of `domain::access`.
create function result_is_held(sitting uuid) returns boolean language plpgsql stable as $$
begin
    return exists (
        select from sittings s cross join held_questions(s.learner_id) h
                    join sitting_items i on i.sitting_id = s.id and i.question_id = h.question_id
        where s.id = sitting and (s.assignment_id is null or h.hold > 1));
end $$;

-- The exams that authors have given to a learner's classes. Students lose them when a class is archived.
create function granted_exams(learner uuid) returns bigint[] language plpgsql stable as $$
begin
    return array(
        select e.exam_id from class_members m join classes c on c.id = m.class_id join class_exams e using (class_id)
        where m.learner_id = learner and m.removed_at is null and e.is_granted
          and (c.archived_at is null or m.role = 'instructor'));
end $$;

-- `domain::access::Visibility::admits`, for what is sent to a learner who is not making the request.
create function may_see_exam(learner uuid, exam bigint) returns boolean language plpgsql stable as $$
begin
    return exists (
        select from learners l, exams e
        where l.id = learner and e.id = exam and l.disabled_at is null and (
            e.visibility = 'public' or l.role in ('moderator', 'author', 'admin')
            or (e.visibility = 'members' and l.username is not null)
            or (e.visibility = 'classes' and exam = any(granted_exams(learner)))));
end $$;
