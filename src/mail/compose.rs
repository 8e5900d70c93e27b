//! Writes each mail, after checking that it is still wanted by the time its job runs.

use lettre::Address;
use sqlx::PgPool;

use super::{Mailer, smtp::MailError};
use crate::{
    accounts::{
        links::{self, LinkPurpose},
        notifications,
    },
    admin::settings,
    mail::LearnerId,
    platform::job::{Mail, Reminder},
};

/// Each link is committed before its mail is sent, so that it works as soon as it arrives.
pub async fn send(pool: &PgPool, mailer: &Mailer, mail: Mail) -> Result<(), MailError> {
    let learner = match mail {
        Mail::Confirmation { learner } | Mail::Notification { learner, .. } | Mail::Reminder { learner, .. } => {
            Some(learner)
        }
        Mail::Reset { learner } => learner,
    };
    let recipient = sqlx::query!(
        r#"select username as "name!", email as "email!", email_confirmed, mail_notices
           from learners where id = $1 and username is not null and email is not null"#,
        learner as _,
    );
    let Some(recipient) = recipient.fetch_optional(pool).await? else { return Ok(()) };
    let Ok(to) = recipient.email.parse::<Address>() else {
        tracing::warn!("a mail was dropped, because mail cannot be sent to an address of that shape");
        return Ok(());
    };
    let site = settings::name(pool).await?;
    let name = &recipient.name;
    let origin = &mailer.public_url;
    let email = &recipient.email;
    match mail {
        Mail::Confirmation { .. } if !recipient.email_confirmed => {
            let token = links::issue(pool, LinkPurpose::Confirmation, learner, email).await?;
            let text = format!(
                "The account {name} at {site} gave this address. To confirm it, open this link within a day:\n\n\
                 {origin}/confirm/{}\n\nIf the account is not yours, ignore this mail.\n",
                token.reveal(),
            );
            mailer.deliver(to, &format!("Confirm your email for {site}"), text, None).await
        }
        Mail::Reset { .. } if recipient.email_confirmed => {
            let token = links::issue(pool, LinkPurpose::Reset, learner, email).await?;
            let text = format!(
                "To choose a new password for {name} at {site}, open this link within a day:\n\n\
                 {origin}/reset/{}\n\nIf you did not ask for this, ignore it. Your password has not changed.\n",
                token.reveal(),
            );
            mailer.deliver(to, &format!("Reset your password for {site}"), text, None).await
        }
        Mail::Notification { notification, .. } if recipient.mail_notices => {
            let Some(notification) = notifications::find(pool, notification).await? else { return Ok(()) };
            let text = notification.message().to_string();
            let link = &notification.link;
            let stop = unsubscribe_url(pool, origin, learner).await?;
            let text =
                format!("{text}\n\n{origin}{link}\n\nYou asked for notifications by mail. To stop them:\n{stop}\n");
            mailer.deliver(to, &format!("A notification from {site}"), text, Some(&stop)).await
        }
        Mail::Reminder { reminder, .. }
            if recipient.email_confirmed && is_still_wanted(pool, learner, &reminder).await? =>
        {
            let stop = unsubscribe_url(pool, origin, learner).await?;
            let text = format!(
                "{}\nStart here: {origin}/\n\nYou asked for study reminders. To stop them:\n{stop}\n",
                day_of_work(&reminder)
            );
            mailer.deliver(to, &format!("Today's study for {} at {site}", reminder.code), text, Some(&stop)).await
        }
        _ => Ok(()),
    }
}

async fn unsubscribe_url(pool: &PgPool, origin: &str, learner: Option<LearnerId>) -> sqlx::Result<String> {
    let token = links::issue(pool, LinkPurpose::Unsubscribe, learner, "").await?;
    Ok(format!("{origin}/unsubscribe/{}", token.reveal()))
}

/// A reminder that has waited for the mail server since another day is dropped.
async fn is_still_wanted(pool: &PgPool, learner: Option<LearnerId>, reminder: &Reminder) -> sqlx::Result<bool> {
    let plan = sqlx::query!(
        "select from plans where learner_id = $1 and exam_id = $2 and reminder_hour is not null and reminded_on = $3",
        learner as _,
        reminder.exam.0,
        reminder.day,
    );
    Ok(plan.execute(pool).await?.rows_affected() > 0)
}

fn day_of_work(reminder: &Reminder) -> String {
    let Reminder { code, questions, minutes, .. } = reminder;
    let mut lines = vec![format!("Your {code} plan for today:\n")];
    lines.extend(reminder.lessons.iter().map(|title| format!("- Lesson: {title}")));
    if *questions > 0 {
        lines.push(format!("- Questions: {questions} (about {minutes} minutes in all)"));
    }
    if reminder.has_mock {
        lines.push("- A practice exam".into());
    }
    lines.join("\n") + "\n"
}
