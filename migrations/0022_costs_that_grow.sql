alter table site drop calibration_basis;

-- What a process must read again to bring its catalog up to date.
create table bank_changes (
    kind text not null check (kind in ('sources', 'concept', 'exam')),
    id bigint not null,
    -- Null until the bank's version next moves.
    version bigint
);
create index bank_changes_version on bank_changes (version);

-- Its argument says how a row names the part of the catalog that it belongs to.
create function note_bank_change() returns trigger language plpgsql as $$
begin
    if old is not distinct from new then
        return null;
    end if;
    case tg_argv[0]
    when 'sources' then
        insert into bank_changes values ('sources', 0);
    when 'concept' then
        insert into bank_changes values ('concept', coalesce(new.id, old.id));
    when 'concept_id' then
        insert into bank_changes values ('concept', coalesce(new.concept_id, old.concept_id));
        if old.concept_id <> new.concept_id then
            insert into bank_changes values ('concept', old.concept_id);
        end if;
    when 'question_id' then
        insert into bank_changes select 'concept', concept_id from questions where id = coalesce(new.question_id, old.question_id);
    when 'exam' then
        -- The exams decide which sources share their tables.
        insert into bank_changes values ('exam', coalesce(new.id, old.id)), ('sources', 0);
    when 'exam_id' then
        insert into bank_changes values ('exam', coalesce(new.exam_id, old.exam_id));
    end case;
    return null;
end
$$;
create trigger bank_changed after insert or update or delete on sources
    for each row execute function note_bank_change('sources');
create trigger bank_changed after insert or update or delete on reference_tables
    for each row execute function note_bank_change('sources');
create trigger bank_changed after insert or update or delete on source_images
    for each row execute function note_bank_change('sources');
create trigger bank_changed after insert or update or delete on concepts
    for each row execute function note_bank_change('concept');
create trigger bank_changed after insert or update or delete on questions
    for each row execute function note_bank_change('concept_id');
create trigger bank_changed after insert or update or delete on corrections
    for each row execute function note_bank_change('question_id');
create trigger bank_changed after insert or update or delete on rulings
    for each row execute function note_bank_change('question_id');
create trigger bank_changed after insert or update or delete on revision_tallies
    for each row execute function note_bank_change('question_id');
create trigger bank_changed after insert or update or delete on exams
    for each row execute function note_bank_change('exam');
create trigger bank_changed after insert or update or delete on addresses
    for each row execute function note_bank_change('exam_id');
create trigger bank_changed after insert or update or delete on calibrations
    for each row execute function note_bank_change('exam_id');
create trigger bank_changed after insert or update or delete on item_analyses
    for each row execute function note_bank_change('exam_id');

-- The last time that each exam was calibrated, and from what.
create table calibration_runs (
    exam_id bigint primary key references exams on delete cascade,
    -- A hash of its questions, and of their latest regrade.
    basis bigint not null,
    last_answer bigint not null,
    is_sampled boolean not null,
    ran_at timestamptz not null
);

-- These two follow from comments and votes, so that a page of a thread need not read the rest of it.
create table thread_sizes (
    question_id bigint primary key,
    -- Comments that everyone can read, and placeholders above them.
    entries integer not null default 0,
    shown integer not null default 0
);

-- Each entry has a row for each order. A comment and its replies are a family, and stay together.
create table thread_places (
    question_id bigint not null,
    sort text not null,
    rank bigint not null,
    -- The id of the family's first comment, negated where the newest come first.
    family bigint not null,
    comment_id bigint not null,
    is_shown boolean not null,
    primary key (comment_id, sort)
);
create index thread_order on thread_places (question_id, sort, rank, family, comment_id);
create index comments_family on comments ((coalesce(parent_id, id)));
create index comments_unlisted on comments (author_id, question_id) where state <> 'visible' and not deleted;
create index comments_pinned on comments ((coalesce(parent_id, id))) where pinned;

-- Brings up to date the places of one comment and of its family's first, and the family's rank. Its plans are kept, and must
-- still suit once a new site's tables have grown.
create function place_comment(question bigint, root bigint, changed bigint) returns void
language plpgsql set enable_seqscan = off set enable_bitmapscan = off set jit = off as $$
declare
    pin bigint;
    merit bigint;
    entry record;
begin
    -- The lock makes each later statement see what another change to this thread has done.
    insert into thread_sizes values (question) on conflict do nothing;
    perform from thread_sizes where question_id = question for update;
    select case when exists (select from comments where coalesce(parent_id, id) = root and pinned and state = 'visible')
                then 2147483648 else 0 end,
           case when not deleted and state = 'visible' then (select count(*) from votes where comment_id = root) else 0 end
    into pin, merit from comments where id = root;
    if exists (select from thread_places where comment_id = root and sort = 'helpful' and rank <> -pin - merit) then
        update thread_places set rank = -pin - case sort when 'helpful' then merit else 0 end
        where comment_id = any(array(select id from comments where coalesce(parent_id, id) = root))
          and rank <> -pin - case sort when 'helpful' then merit else 0 end;
    end if;
    for entry in
        select id, is_shown, (select p.is_shown from thread_places p where comment_id = c.id and sort = 'oldest') as was_shown,
               is_shown or (id = root and exists (
                   select from comments r where coalesce(r.parent_id, r.id) = root and not r.deleted and r.state = 'visible'
               )) as is_listed
        from (select id, not deleted and state = 'visible' as is_shown from comments where id in (root, changed)) as c
    loop
        continue when entry.was_shown is not distinct from (case when entry.is_listed then entry.is_shown end);
        delete from thread_places where comment_id = entry.id;
        insert into thread_places
        select question, sort, -pin - case sort when 'helpful' then merit else 0 end,
               case sort when 'newest' then -root else root end, entry.id, entry.is_shown
        from unnest(array['helpful', 'newest', 'oldest']) as sort where entry.is_listed;
        update thread_sizes
        set entries = entries + entry.is_listed::integer - (entry.was_shown is not null)::integer,
            shown = shown + entry.is_shown::integer - (entry.was_shown is true)::integer
        where question_id = question;
    end loop;
end
$$;

create function note_thread_change() returns trigger language plpgsql as $$
begin
    if tg_table_name = 'comments' then
        perform place_comment(new.question_id, coalesce(new.parent_id, new.id), new.id);
    else
        perform place_comment(question_id, id, id)
        from comments where id = coalesce(new.comment_id, old.comment_id) and parent_id is null;
    end if;
    return null;
end
$$;
create trigger thread_changed after insert or update of state, deleted, pinned on comments
    for each row execute function note_thread_change();
create trigger thread_changed after insert or delete on votes for each row execute function note_thread_change();

select count(place_comment(question_id, coalesce(parent_id, id), id)) from comments;

-- PostgreSQL sets up every part of a statement, even one that will not run. So the statement of a question's page keeps
-- what it seldom needs in these. Each returns one value, since a function that returns a row is as slow to set up as a join.
create function has_answered_any(learner uuid, questions bigint[]) returns boolean
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
begin
    return exists (select from standings where learner_id = learner and question_id = any(questions) and tries > 0);
end $$;

-- The open mock that includes a question.
create function open_mock(learner uuid, question bigint, grace_seconds double precision) returns json
language plpgsql stable set plan_cache_mode = force_generic_plan as $$
begin
    return (
        select json_build_object('id', m.id, 'revealed', i.aid is not null,
                                 'overdue', coalesce(m.deadline + make_interval(secs => grace_seconds) < now(), false))
        from sittings m join sitting_items i on i.sitting_id = m.id and i.question_id = question
        where m.learner_id = learner and m.finished_at is null and m.kind = 'mock' order by i.aid is not null limit 1);
end $$;

create function stored_revision(question bigint, wanted integer) returns json language plpgsql stable strict as $$
begin
    return (select json_build_array(created_at, content, media) from revisions where question_id = question and number = wanted);
end $$;

-- Whether a question's page has nothing to know about a learner. Most are like that, and so need no statement of their own.
create function is_untouched(learner uuid, question bigint, in_classes boolean) returns boolean
language plpgsql stable strict as $$
begin
    if exists (select from standings where learner_id = learner and question_id = question)
       or exists (select from sittings where learner_id = learner and finished_at is null and kind = 'mock') then
        return false;
    end if;
    return not in_classes or question_hold(learner, question) is null;
end $$;

-- A sitting's items. PostgreSQL reuses a statement's plan only if it looks no dearer than that statement's earlier plans, so
-- one that joined this table would be planned at every call once the table had grown. The subqueries hide the bounds, which
-- keeps the planner's estimate small whatever the table's size.
create function items_of(sitting uuid) returns setof sitting_items language sql stable as $$
    select * from sitting_items where sitting_id = sitting and position between (select 1) and (select 2147483647)
$$;

-- With room on its page, a saved choice adds nothing to the indexes.
alter table sitting_items set (fillfactor = 85);
