select size.entries as "entries?", size.shown as "shown?",
       exists (select from locked_threads where question_id = $1) as "locked!",
       exists (select from muted_threads where question_id = $1 and learner_id = $2) as "muted!",
       exists (select from comments where author_id = $2 and question_id = $1 and state <> 'visible' and not deleted)
           as "has_unlisted!",
       c.id as "id?", c.parent_id as "parent_id?", l.id as "author?", l.username as "name?", l.role as "role?",
       c.body as "body?", c.revision as "revision?", c.state as "state?", c.pinned as "pinned?",
       c.created_at as "created_at?", c.edited_at as "edited_at?",
       cardinality(array(select 1 from votes where comment_id = c.id)) as "votes!",
       exists (select from votes where comment_id = c.id and learner_id = $2) as "voted!"
from (select) as one
left join thread_sizes size on size.question_id = $1
left join unnest(coalesce((select $5::bigint[]), array(
    select comment_id from thread_places where question_id = $1 and sort = $3 order by rank, family, comment_id
    offset least($4::bigint, greatest(size.entries - 1, 0) / $6::bigint) * $6 limit $6
))) with ordinality as page (id, place) on true
left join lateral (select * from comments where id = page.id offset 0) as c on true
-- A comment that the reader may not see has no author.
left join lateral (
    select id, username, role from learners
    where id = c.author_id and not c.deleted and (c.state = 'visible' or c.author_id = $2) offset 0
) as l on true
order by page.place
