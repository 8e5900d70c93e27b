alter table site_settings
    add appearance jsonb not null default '{}',
    add featured_exams bigint[] not null default '{}';

create table site_pages (
    slug text primary key,
    title text not null,
    body text not null,
    in_footer boolean not null,
    updated_at timestamptz not null default now()
);
create trigger site_pages_changed after insert or update or delete on site_pages
    for each statement execute function count_face_change();

alter table author_profiles
    add links jsonb not null default '[]',
    -- The name that the photo has in each source that credits the profile.
    add photo text not null default '',
    add photo_digest text references media;

-- For the sitemap. It is null until the concept first changes, and its questions' dates serve until then.
alter table concepts add changed_on date;
create function date_concept_change() returns trigger language plpgsql as $$
begin
    new.changed_on = current_date;
    return new;
end $$;
create trigger concept_changed before update on concepts for each row
    when ((old.title, old.summary, old.lesson) <> (new.title, new.summary, new.lesson))
    execute function date_concept_change();

create table shared_results (
    sitting_id uuid primary key references sittings on delete cascade,
    -- It is stored as it is, because the result's page shows the link again.
    token text not null unique,
    shows_name boolean not null
);

-- Days are in UTC. None of these tables says who did anything.
create table usage_days (
    day date primary key,
    learners bigint not null,
    sign_ups bigint not null,
    answers bigint not null,
    mocks bigint not null,
    -- Where a later count can start reading `answers`.
    first_answer bigint,
    counted_at timestamptz not null
);

create table usage_exams (
    day date not null,
    exam_id bigint not null references exams,
    answers bigint not null,
    mocks bigint not null,
    primary key (day, exam_id)
);

create table failed_searches (
    day date not null,
    words text not null,
    times bigint not null default 1,
    primary key (day, words)
);

create index sittings_mocks_by_start on sittings (started_at) where kind = 'mock';
create index learners_accounts_by_creation on learners (created_at) where username is not null;

create table api_tokens (
    id uuid primary key,
    learner_id uuid not null references learners on delete cascade,
    token_hash bytea not null unique,
    label text not null,
    scopes text[] not null,
    created_at timestamptz not null default now(),
    expires_at timestamptz,
    last_used_at timestamptz
);
create index api_tokens_learner on api_tokens (learner_id);
