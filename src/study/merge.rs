//! Moving a guest's work into an account.

use sqlx::PgConnection;

use crate::{
    accounts::{learners, notifications},
    domain::ids::LearnerId,
};

/// Tries are renumbered by time, and neither side loses any. The caller must then delete the guest.
pub async fn guest_into(db: &mut PgConnection, guest: LearnerId, account: LearnerId) -> sqlx::Result<()> {
    learners::lock(db, account).await?;
    learners::lock(db, guest).await?;
    sqlx::query!(
        "with moved as (update sittings set learner_id = $2 where learner_id = $1), lessons as (
             -- These get new ids, so that a process which has cached the account's log reads them.
             insert into lesson_reads (learner_id, concept_id, read_at, utc_offset)
             select $2, concept_id, read_at, utc_offset from lesson_reads where learner_id = $1
         ), recalled as (
             insert into recalls (learner_id, question_id, corrected_by, utc_offset, recalled_at)
             select $2, question_id, corrected_by, utc_offset, recalled_at from recalls where learner_id = $1
             on conflict do nothing
         )
         update aids set learner_id = $2 where learner_id = $1",
        guest.0,
        account.0,
    )
    .execute(&mut *db)
    .await?;
    notifications::transfer(db, guest, account).await?;
    merge_plans_and_results(db, guest, account).await?;
    merge_answers(db, guest, account).await?;
    mark_open_sittings(db, account).await?;
    merge_progress(db, guest, account).await
}

/// Marks questions in open sittings as aided, where the guest saw a key that the account has yet to be graded on, or
/// the other way around.
async fn mark_open_sittings(db: &mut PgConnection, account: LearnerId) -> sqlx::Result<()> {
    sqlx::query!(
        "update sitting_items i set aid = 'reveal' from sittings s
         where s.id = i.sitting_id and s.learner_id = $1 and s.finished_at is null and s.kind <> 'practice' and (
             exists (select from answers a
                     where a.learner_id = $1 and a.question_id = i.question_id and a.graded_at > s.started_at)
             or exists (select from aids h
                        where h.learner_id = $1 and h.question_id = i.question_id and h.given_at > s.started_at))",
        account.0,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// If both have a plan for an exam, the later one wins. If both have a result for a day, the account's wins.
async fn merge_plans_and_results(db: &mut PgConnection, guest: LearnerId, account: LearnerId) -> sqlx::Result<()> {
    sqlx::query!(
        "with results as (
             update exam_results set learner_id = $2
             where learner_id = $1
               and (exam_id, sat_on) not in (select exam_id, sat_on from exam_results where learner_id = $2)
         )
         insert into plans as old (learner_id, exam_id, exam_date, minutes_a_day, study_days, saved_at, calendar_token)
         select $2, exam_id, exam_date, minutes_a_day, study_days, saved_at, calendar_token from plans where learner_id = $1
         on conflict (learner_id, exam_id) do update set
             exam_date = excluded.exam_date, minutes_a_day = excluded.minutes_a_day, study_days = excluded.study_days,
             saved_at = excluded.saved_at
         where excluded.saved_at > old.saved_at",
        guest.0,
        account.0,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// An answer becomes aided if the other side (guest or account) had help with that question before it.
async fn merge_answers(db: &mut PgConnection, guest: LearnerId, account: LearnerId) -> sqlx::Result<()> {
    sqlx::query!(
        "update answers a set learner_id = $2, try_number = merged.try_number, aid = greatest(a.aid, (
             select max(h.aid) from aids h
             where h.learner_id = $2 and h.question_id = a.question_id and h.given_at < a.answered_at
               and (merged.previous is null or (h.given_at > merged.previous and h.aid <> 'left-blank'))))
         from (
             select id, row_number() over tries as try_number, lag(graded_at) over tries as previous from answers
             where learner_id in ($1, $2) and question_id in (select question_id from standings where learner_id = $1)
             window tries as (partition by question_id order by graded_at, id)
         ) as merged
         where a.id = merged.id",
        guest.0,
        account.0,
    )
    .execute(db)
    .await?;
    Ok(())
}

async fn merge_progress(db: &mut PgConnection, guest: LearnerId, account: LearnerId) -> sqlx::Result<()> {
    sqlx::query!(
        r"insert into standings as old
              (learner_id, question_id, tries, correct, guessed, aid, aid_seed, bookmarked, note)
          select $2, g.question_id, coalesce(latest.try_number, 0), latest.correct,
                 latest.confidence is not distinct from 'guessing',
                 (select max(h.aid) from aids h
                  where h.learner_id = $2 and h.question_id = g.question_id
                    and (latest.graded_at is null or (h.given_at > latest.graded_at and h.aid <> 'left-blank'))),
                 g.aid_seed, g.bookmarked, g.note
          from standings g
          left join lateral (
              select * from answers a where a.learner_id = $2 and a.question_id = g.question_id
              order by try_number desc limit 1
          ) as latest on true
          where g.learner_id = $1
          on conflict (learner_id, question_id) do update set
              tries = excluded.tries, correct = excluded.correct, guessed = excluded.guessed, aid = excluded.aid,
              aid_seed = coalesce(excluded.aid_seed, old.aid_seed), bookmarked = old.bookmarked or excluded.bookmarked,
              note = concat_ws(E'\n\n', nullif(old.note, ''), nullif(nullif(excluded.note, ''), old.note))",
        guest.0,
        account.0,
    )
    .execute(db)
    .await?;
    Ok(())
}
