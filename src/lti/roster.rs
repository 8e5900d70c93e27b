//! Bringing a class's members into line with its course's.

use hyper::http::{Response, header};
use serde::Deserialize;
use sqlx::{PgConnection, PgPool};

use super::{ROSTER_SCOPE, access_token, course_role, courses, is_id};
use crate::{
    admin::platforms::{self, Platform, origin_of},
    classes::enrollment,
    domain::{ids::ClassId, viewer::Denied},
    error::{AppError, AppResult},
    platform::{
        job::Job,
        outbound::{Call, Failure, OutboundError},
        queue,
    },
};

const MAX_PAGES: usize = 100;
const MAX_MEMBERS: usize = 5000;

#[derive(Deserialize)]
struct Roster {
    members: Vec<Member>,
}

#[derive(Deserialize)]
struct Member {
    user_id: String,
    roles: Vec<String>,
    status: Option<String>,
    name: Option<String>,
}

pub async fn request(db: &mut PgConnection, class: ClassId) -> sqlx::Result<()> {
    queue::add_unless_waiting(db, &[Job::SyncRoster(class)]).await
}

/// Queues the current classes that have not been synced for a day.
pub async fn request_due(db: &mut PgConnection) -> sqlx::Result<()> {
    let due = sqlx::query_scalar!(
        "select class_id from lti_courses join classes c on c.id = class_id
         where roster_url is not null and coalesce(synced_at < now() - interval '1 day', true) and archived_at is null"
    );
    let jobs: Vec<Job> = due.fetch_all(&mut *db).await?.into_iter().map(Job::SyncRoster).collect();
    queue::add_unless_waiting(db, &jobs).await
}

/// A platform's failure is stored for the instructor, and waits for the next sync.
pub async fn sync(pool: &PgPool, class: ClassId) -> AppResult<()> {
    let Some(course) = courses::of_class(pool, class).await? else { return Ok(()) };
    let Some(url) = course.roster_url else { return Ok(()) };
    let platform = platforms::get(pool, course.platform_id).await?;
    let error = match async { apply(pool, &platform, class, read(pool, &platform, url).await?).await }.await {
        Ok(()) => None,
        Err(error @ AppError::Database(_)) => return Err(error),
        Err(error) => Some(error.to_string()),
    };
    sqlx::query!("update lti_courses set synced_at = now(), sync_error = $2 where class_id = $1", class.0, error)
        .execute(pool)
        .await?;
    Ok(())
}

fn next_page(reply: &Response<Vec<u8>>) -> Option<String> {
    let headers = reply.headers().get_all(header::LINK).iter().filter_map(|value| value.to_str().ok());
    let mut links = headers.flat_map(|value| value.split('<')).filter_map(|link| link.split_once('>'));
    links.find(|(_, parameters)| parameters.replace(['"', ' '], "").contains("rel=next")).map(|(url, _)| url.into())
}

async fn read(pool: &PgPool, platform: &Platform, mut url: String) -> AppResult<Vec<Member>> {
    let token = access_token(pool, platform, ROSTER_SCOPE).await?;
    let unusable = |cause: &str| Err(OutboundError::new(&platform.token_url, Failure::Unreadable(cause.into())).into());
    let mut members = Vec::new();
    for _ in 0..MAX_PAGES {
        let call = Call {
            bearer: Some(&token),
            accept: "application/vnd.ims.lti-nrps.v2.membershipcontainer+json",
            ..Call::to(&url)
        };
        let reply = call.send().await?;
        members.extend(call.read::<Roster>(&reply)?.members);
        match next_page(&reply) {
            _ if members.len() > MAX_MEMBERS => break,
            // Taking this at its word would remove everyone.
            None if members.is_empty() => return unusable("the roster is empty"),
            None => return Ok(members),
            Some(next) if origin_of(&next) == origin_of(&url) => url = next,
            Some(_) => return unusable("the roster’s next page is on another site"),
        }
    }
    unusable(&format!("the roster has more than {MAX_MEMBERS} people or {MAX_PAGES} pages"))
}

async fn apply(pool: &PgPool, platform: &Platform, class: ClassId, members: Vec<Member>) -> AppResult<()> {
    let mut present = Vec::new();
    for member in members {
        let is_active = member.status.is_none_or(|status| status == "Active") && is_id(&member.user_id);
        let (true, Some(role)) = (is_active, course_role(&member.roles)) else { continue };
        let mut db = pool.begin().await?;
        let account = courses::account_of(&mut db, platform, &member.user_id).await?;
        match enrollment::enroll(&mut db, class, account, role, &member.name.unwrap_or_default()).await {
            Err(AppError::Denied(Denied::RemovedFromClass)) => {}
            enrolled => enrolled?,
        }
        db.commit().await?;
        present.push(member.user_id);
    }
    // Someone who has just launched may be newer than the roster. An administrator can launch without being on it.
    let absent = sqlx::query_scalar!(
        "select learner_id from class_members join identities using (learner_id)
         where class_id = $1 and issuer = $2 and client_id = $3 and subject <> all($4)
           and coalesce(last_used_at < now() - case role when 'student' then interval '1 minute' else '12 hours' end, true)",
        class.0, platform.issuer, platform.client_id, &present,
    );
    enrollment::remove(pool, class, &absent.fetch_all(pool).await?).await
}
