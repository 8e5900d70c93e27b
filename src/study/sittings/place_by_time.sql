with tries as (
    select * from answers where learner_id = $1 and question_id = $2
), help as (
    select * from aids where learner_id = $1 and question_id = $2
), arrived as (
    select id, answered_at, answered_at + interval '1 minute' as cutoff from tries order by try_number desc limit 1
), ordered as (
    select t.id, t.aid, t.correct, t.confidence, t.id = a.id as is_arrived, a.cutoff, shown.at,
           row_number() over by_time as try_number, lag(shown.at) over by_time as previous
    from tries t, arrived a,
         lateral (select case when t.id = a.id then t.answered_at else t.graded_at end as at) as shown
    where exists (select from tries where id <> a.id and graded_at > a.answered_at)
       or exists (select from help where given_at > a.cutoff)
    window by_time as (order by shown.at, t.id)
), placed as (
    update answers a set try_number = o.try_number, graded_at = o.at, aid = case when not o.is_arrived then o.aid else (
        select max(aid) from help
        where given_at <= o.cutoff and (o.previous is null or (given_at > o.previous and aid <> 'left-blank'))) end
    from ordered o where a.id = o.id
    returning a.aid, o.is_arrived
), shown as (
    update sitting_items set aid = placed.aid from placed
    where placed.is_arrived and sitting_id = $3 and question_id = $2
)
update standings set correct = latest.correct, guessed = latest.confidence is not distinct from 'guessing',
                     aid = (select max(aid) from help
                            where given_at > greatest(latest.at, latest.cutoff) and aid <> 'left-blank')
from (select * from ordered order by try_number desc limit 1) as latest
where learner_id = $1 and question_id = $2
