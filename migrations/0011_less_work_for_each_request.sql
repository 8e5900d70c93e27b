-- A process keeps the logs of its recent learners, and reads only what has been added since.
-- One learner's rows are added under their lock, so their ids rise in the order that they commit.

alter table aids add id bigint generated always as identity;

create index answers_log on answers (learner_id, id);
create index aids_log on aids (learner_id, id);

-- Raised by any other change to a learner's log, such as a regrade or a merge, after which it is read whole.
alter table learners add log_rewrites bigint not null default 0;

create function count_log_rewrite() returns trigger language plpgsql as $$
begin
    update learners set log_rewrites = log_rewrites + 1 where id in (select learner_id from changed);
    return null;
end
$$;

create trigger answers_updated after update on answers
    referencing new table as changed for each statement execute function count_log_rewrite();
create trigger answers_deleted after delete on answers
    referencing old table as changed for each statement execute function count_log_rewrite();
create trigger aids_updated after update on aids
    referencing new table as changed for each statement execute function count_log_rewrite();
create trigger aids_deleted after delete on aids
    referencing old table as changed for each statement execute function count_log_rewrite();
create trigger recalls_added after insert on recalls
    referencing new table as changed for each statement execute function count_log_rewrite();

-- Lists ask which latest answers were aided, without visiting the rest.
create index answers_aided on answers (learner_id, question_id, try_number) where aid is not null;

-- Raised by every change to the site's settings, logo or legal pages. Processes keep those under it.
alter table site add face_version bigint not null default 1;

create function count_face_change() returns trigger language plpgsql as $$
begin
    update site set face_version = face_version + 1;
    return null;
end
$$;

create trigger settings_changed after update on site_settings for each statement execute function count_face_change();
create trigger legal_pages_changed after insert or update or delete on legal_pages
    for each statement execute function count_face_change();

-- The item analysis of an exam with too many answers for a page to read. The calibration job writes it.
create table item_analyses (
    exam_id bigint not null references exams,
    question_id bigint not null,
    revision integer not null,
    -- domain::analysis::Analysis
    analysis jsonb not null,
    primary key (exam_id, question_id),
    foreign key (question_id, revision) references revisions
);

update site set calibration_basis = '';

-- Checking these keys locked a question's row for every answer to it, which made a popular question a hot row and would
-- stand in the way of sharding by learner. What they guarded against, a revision going away, is refused outright.
alter table answers drop constraint answers_question_id_revision_fkey;
alter table sitting_items drop constraint sitting_items_question_id_revision_fkey;
alter table standings drop constraint standings_question_id_fkey;

create function keep_revisions() returns trigger language plpgsql as $$
begin
    raise exception 'revisions are never deleted, because answers refer to them';
end
$$;

create trigger revisions_are_kept before delete on revisions for each statement execute function keep_revisions();
