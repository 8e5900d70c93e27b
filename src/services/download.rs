//! The download of all data stored about a learner. Each feature adds its own section.

use serde_json::{Value, json};

use super::Context;
use crate::{
    accounts::{
        api_tokens, identities, learners, links,
        notifications::{self, Notification},
        sessions,
    },
    admin,
    bank::{authoring::profiles, uploads},
    discussion::personal_data,
    error::AppResult,
    study::{export, readiness, sittings::finish},
};

/// Scripts rely on the field names, so add new fields but never rename one.
pub async fn personal_data(ctx: &Context) -> AppResult<Value> {
    let learner = ctx.viewer.guest_or_account()?;
    let pool = &ctx.app.pool;
    finish::overdue(pool, learner.id).await?;
    let mut data = export::records(pool, learner.id).await?;
    data["readiness"] = readiness::export(ctx.exams(), &ctx.record().await?);
    data["account"] = json!(learners::profile(pool, learner.id).await?);
    data["account"]["two_step"] = json!(learner.two_step);
    data["devices"] = json!(sessions::list(pool, learner.id).await?);
    data["api_tokens"] = json!(api_tokens::list(pool, learner.id).await?);
    data["identities"] = identities::export(pool, learner.id).await?;
    data["sent_scores"] = crate::lti::scores::export(pool, learner.id).await?;
    data["links"] = links::export(pool, learner.id).await?;
    data["notifications"] = notifications::all(pool, learner.id).await?.iter().map(notification).collect();
    data["author_profile"] = json!(profiles::find(&mut *pool.acquire().await?, learner.id).await?);
    data["classes"] = crate::classes::export::records(pool, &ctx.viewer).await?;
    data["uploads"] = uploads::export(pool, learner.id).await?;
    data["staff_actions"] = admin::log::export(pool, learner.id).await?;
    for (name, records) in personal_data::export(pool, learner.id).await? {
        data[name] = records;
    }
    Ok(data)
}

fn notification(notification: &Notification) -> Value {
    let Notification { link, created_at, read, .. } = notification;
    json!({"text": notification.message().to_string(), "link": link, "created_at": created_at, "read": read})
}
