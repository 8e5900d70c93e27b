-- Every word of each revision, for the authors' search. A job writes it, because building and indexing these vectors
-- takes as long as all the rest of an import. A revision is in just one of these two tables.
create table indexed_revisions (
    question_id bigint not null,
    revision integer not null,
    words tsvector not null,
    primary key (question_id, revision),
    foreign key (question_id, revision) references revisions
);

-- Written by the statement that writes the revision, so a foreign key would only slow an import.
create table unindexed_revisions (
    question_id bigint not null,
    revision integer not null,
    primary key (question_id, revision)
);

-- What a search reads, so that it never waits for the job. `offset 0` keeps it from parsing any indexed revision.
create view revision_words as
    select question_id, revision, words from indexed_revisions
    union all
    select u.question_id, u.revision, every_word(r.content)
    from unindexed_revisions u,
         lateral (select content from revisions where question_id = u.question_id and number = u.revision offset 0) as r;

insert into indexed_revisions select question_id, number, every_word(content) from revisions;
create index indexed_revisions_words on indexed_revisions using gin (words);
drop index revisions_every_word;
