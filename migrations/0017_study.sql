-- Each time that a learner opened a concept's lesson. Readiness leaves out the answers that closely follow one.
create table lesson_reads (
    id bigint generated always as identity,
    learner_id uuid not null references learners on delete cascade,
    concept_id bigint not null references concepts on delete cascade,
    read_at timestamptz not null,
    utc_offset integer not null,
    primary key (learner_id, id)
);

create index lesson_reads_concept on lesson_reads (concept_id, learner_id, read_at);

alter table plans
    add calendar_token uuid not null default gen_random_uuid(),
    add reminder_hour smallint check (reminder_hour between 0 and 23),
    add reminded_on date;

create index plans_calendar_token on plans (calendar_token);

-- When a practice session was first downloaded, with its keys, for use offline.
alter table sittings add downloaded_at timestamptz;

create index sittings_downloaded on sittings (learner_id, downloaded_at) where downloaded_at is not null;

-- The ids of the offline actions that have arrived, so that one which is sent twice counts once.
create table offline_receipts (
    sitting_id uuid not null references sittings on delete cascade,
    id uuid not null,
    primary key (sitting_id, id)
);
