//! Answering the reports on a question that has been corrected.

use sqlx::PgConnection;

use super::{moderation::ActionKind, reports::ReportReason};
use crate::{
    accounts::notifications::{NewNotification, notify},
    domain::{
        ids::{ActionId, LearnerId, QuestionId, RevisionNumber},
        notification::{Event, Moderation, ModerationChange},
    },
};

/// What the log shows beside these actions.
const DETAIL: &str = "with a correction";

/// Answers the reports that `revision` addresses: those of a wrong key and, if the question was flawed, those of
/// unclear wording. This is a logged action, so that an author can reopen a report. A reporter whom the correction
/// itself does not notify is notified here.
pub async fn answer_reports(db: &mut PgConnection, question: QuestionId, revision: RevisionNumber) -> sqlx::Result<()> {
    super::moderation::lock(db).await?;
    let answered = sqlx::query!(
        r#"with waiting as (
             select id, status, reporter_id from reports
             where question_id = $1 and revision < $2 and comment_id is null
               and status in ('open', 'forwarded')
               and (reason = $4 or (reason = $6 and exists (
                   select from corrections where question_id = $1 and revision = $2 and change = 'flawed')))
         ), action as (
             insert into moderation_actions (by_site, kind, reason, detail)
             select true, $3, trim(case change when 'flawed' then 'The question was flawed, and has been corrected. '
                                         else 'The key has been corrected. ' end || note), $5
             from corrections where question_id = $1 and revision = $2 and exists (select from waiting)
             returning id
         ), logged as (
             insert into moderation_effects (action_id, field, subject, before, after, learner_id, question_id)
             select action.id, 'report', waiting.id, status, 'answered', reporter_id, $1 from action, waiting
         ), closed as (
             update reports set status = 'answered' where id in (select id from waiting)
         )
         select action.id as "action!: ActionId", reporter_id as "reporter!: LearnerId",
                min(waiting.id) as "report!", count(*) as "count!", min(q.title) as "title!"
         from action, waiting, questions q
         where q.id = $1 and not exists (
             select from recalls where learner_id = reporter_id and question_id = $1 and corrected_by = $2)
         group by 1, 2"#,
        question.0,
        revision.0,
        ActionKind::Answer.name(),
        ReportReason::WrongKey.name(),
        DETAIL,
        ReportReason::Unclear.name(),
    );
    let notifications = answered.fetch_all(&mut *db).await?.into_iter().map(|row| NewNotification {
        learner: row.reporter,
        event: Event::Moderation(Moderation {
            action: row.action,
            change: ModerationChange::ReportAnswered,
            count: row.count,
            title: row.title,
            reason: String::new(),
        }),
        link: format!("/reports/{}", row.report),
    });
    notify(db, &notifications.collect::<Vec<_>>()).await
}
