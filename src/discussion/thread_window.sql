with own as materialized (
    select distinct coalesce(p.rank, 0) as rank, case $3 when 'newest' then -root else root end as family, entry as id
    from (select id, coalesce(parent_id, id) as root from comments
          where author_id = $2 and question_id = $1 and state <> 'visible' and not deleted) as c
         left join lateral (select rank from thread_places where comment_id = root and sort = $3 limit 1) as p on true,
         unnest(array[c.id, root]) as entry
    where not exists (select from thread_places where comment_id = entry offset 0)
), sums as materialized (
    select total, coalesce((
        select (cardinality(array(select 1 from own where (rank, family, id) < (t.rank, t.family, $5)))
                + cardinality(array(select 1 from thread_places where question_id = $1 and sort = $3
                                    and (rank, family, comment_id) < (t.rank, t.family, $5)))) / $6::bigint
        from (select rank, family from thread_places where comment_id = $5 and sort = $3 and question_id = $1
              union all select rank, family from own where id = $5) as t
    ), least($4, greatest(total - 1, 0) / $6)) as page
    from (select coalesce(entries, 0)::bigint + cardinality(array(select 1 from own)) as total
          from (select) as one left join thread_sizes on question_id = $1) as size
)
select total as "total!", page as "page!",
       array(
           select id from (
               (select rank, family, comment_id as id from thread_places where question_id = $1 and sort = $3
                order by 1, 2, 3 limit (sums.page + 1) * $6)
               union all select * from own
           ) as p order by rank, family, id offset sums.page * $6 limit $6
       ) as "comments!: Vec<CommentId>",
       (select coalesce(json_object_agg(c.id, (
                   select a.reason
                   from moderation_effects e join moderation_actions a on a.id = e.action_id
                   where e.field = 'state' and e.subject = c.id and a.undoes is null and not e.undone
                   order by a.id desc limit 1)), '{}')
        from comments c where author_id = $2 and question_id = $1 and state = 'hidden' and not deleted
       ) as "reasons!: Json<HashMap<CommentId, Option<String>>>"
from sums
