alter table learners
    drop constraint learners_check,
    add constraint learners_check
        check (num_nulls(username, username_key) in (0, 2) and (username is not null or password_hash is null)),
    -- A password that was set on the command line works until then, even if the site has turned passwords off.
    add password_allowed_until timestamptz;

alter table site_settings add sign_in jsonb not null default '{}';

alter table sign_ins
    -- Set if a learning platform's launch made the session.
    add launch jsonb,
    -- When a provider or a platform last vouched that the account's owner is at this browser.
    add confirmed_at timestamptz;

-- Who someone is to a sign-in provider, or to a learning platform.
create table identities (
    issuer text not null,
    -- Empty for the sign-in provider.
    client_id text not null,
    subject text not null,
    learner_id uuid not null references learners on delete cascade,
    created_at timestamptz not null default now(),
    -- Null for someone who is known only from a roster.
    last_used_at timestamptz,
    primary key (issuer, client_id, subject),
    unique (learner_id, issuer, client_id)
);

create table used_nonces (
    nonce_hash bytea primary key,
    used_at timestamptz not null default now()
);

-- The newest one signs.
create table lti_keys (
    id text primary key,
    private_key text not null,
    created_at timestamptz not null default now()
);

create table lti_platforms (
    id bigint generated always as identity primary key,
    name text not null,
    issuer text not null,
    client_id text not null,
    deployments text[] not null,
    auth_url text not null,
    token_url text not null,
    jwks_url text not null,
    -- The audience of token requests, if it is not the token URL.
    audience text not null,
    frame_origins text[] not null,
    constraint platform_is_unique unique (issuer, client_id)
);
create trigger platforms_changed after insert or update or delete on lti_platforms
    for each statement execute function count_face_change();

create table lti_courses (
    class_id bigint primary key references classes on delete cascade,
    platform_id bigint not null references lti_platforms on delete cascade,
    deployment text not null,
    context text not null,
    roster_url text,
    synced_at timestamptz,
    sync_error text,
    unique (platform_id, deployment, context)
);

-- A column of a course's gradebook.
create table lti_line_items (
    id bigint generated always as identity primary key,
    class_id bigint not null references lti_courses on delete cascade,
    assignment_id bigint not null references assignments on delete cascade,
    url text not null,
    unique (class_id, url)
);

-- The last score that was sent, or tried.
create table lti_scores (
    line_item_id bigint not null references lti_line_items on delete cascade,
    learner_id uuid not null references learners on delete cascade,
    mark_right integer not null,
    mark_questions integer not null,
    state text not null check (state in ('sent', 'retrying', 'refused')),
    error text not null,
    tried_at timestamptz not null,
    primary key (line_item_id, learner_id)
);
create index lti_scores_learner on lti_scores (learner_id);

-- The platform can undo its own removals, and not an instructor's.
alter table class_members add is_removed_by_platform boolean not null default false;
