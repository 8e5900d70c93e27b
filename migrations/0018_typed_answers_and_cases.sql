-- What was typed, for a text or numeric question. `choice` is then empty.
alter table answers add response text;
alter table sitting_items add response text;

-- The case that the served revision is part of, or ''.
alter table questions add case_id text not null default '';

drop view judged_items;
create view judged_items as
    select i.*, r.revision is not null and r.key is null as voided
    from sitting_items i left join rulings r using (question_id, revision);

-- An answer's verdict under a ruling's key, or null if it is void. Only the program can grade typed responses, so it
-- passes in those that are right, as an array.
create function ruled_verdict(key smallint[], choice smallint[], response text, accepted jsonb) returns boolean
language sql immutable parallel safe
return case
    when key is null then null
    when response is null then choice = key and choice <> '{}'
    else coalesce(accepted ? response, false)
end;

-- The sources whose images and tables a source's questions can use: its own, and for each of its exams, the source
-- that defines the exam and the files that were imported into it.
create view library_sources as
    with members as (
        select e.id as exam_id, s.id as source_id
        from exams e join sources s on s.id = e.source_id or starts_with(s.name, e.code_key || '/')
        where e.in_source
    )
    select id as source_id, id as home_id from sources
    union select own.source_id, other.source_id from members own join members other using (exam_id);

-- If two sources use a name, a source sees its own, or else the older source's.
create view library_images as
    select distinct on (l.source_id, i.name) l.source_id, l.home_id, i.name, i.digest
    from library_sources l join source_images i on i.source_id = l.home_id
    order by l.source_id, i.name, l.home_id <> l.source_id, l.home_id;

create view library_tables as
    select distinct on (l.source_id, t.file_id) l.source_id, l.home_id, t.file_id, t.title, t.body, t.media
    from library_sources l join reference_tables t on t.source_id = l.home_id
    order by l.source_id, t.file_id, l.home_id <> l.source_id, l.home_id;
