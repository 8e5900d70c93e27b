-- What lets the staff's lists be served without reading the tables behind them.

-- Copied from the served revision: the day of its review, or with none, the day that it was written.
alter table questions add reviewed_on date not null default current_date;

update questions q
set reviewed_on = coalesce(substring(r.content -> 'reviewed' ->> 'date' from '^[1-9]\d{3}-.*')::date, r.created_at::date)
from revisions r where (r.question_id, r.number) = (q.id, q.revision);

-- What the catalog keeps of an analysis, to rank an exam's work list by. The job fills the table again.
delete from item_analyses;
alter table item_analyses
    add is_small boolean not null,
    -- Pairs of a domain::analysis::Concern and its weight.
    add concerns jsonb not null;
update site set calibration_basis = '';

create index learners_accounts on learners ((role = 'learner'), username_key) where username is not null;

-- For finding a part of a name or address. The extension pg_trgm would do, but a database may not offer it.
create function trigrams(words text) returns text[] language sql immutable strict parallel safe
return array(select substr(words, place, 3) from generate_series(1, length(words) - 2) as place);

create index learners_trigrams on learners using gin (trigrams(username_key || ' ' || lower(coalesce(email, ''))))
    where username is not null;
