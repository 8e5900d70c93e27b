//! Sessions: the browsers that hold a learner's cookie.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use sqlx::{PgConnection, PgExecutor, PgPool, types::Json};
use uuid::Uuid;

use super::notifications;
use crate::{
    domain::{
        ids::{ExamId, LearnerId, QuestionId, SessionId},
        viewer::{Launch, Learner, Role},
    },
    platform::{token::Token, warm_pool::WarmPool},
};

/// A session expires after this many days without use.
pub const IDLE_DAYS: i32 = 180;
/// A session's last use is updated at most this often, so that most requests do not write.
const TOUCH_AFTER: TimeDelta = TimeDelta::hours(1);

/// What every request needs to know, loaded in one statement.
pub struct Authentication {
    pub learner: Option<Learner>,
    pub bank_version: i64,
    pub config_version: i64,
    /// Whether `touch` is due.
    pub needs_touch: bool,
    /// The question that was asked about, if the learner has no progress on it and nothing holds its answer.
    pub untouched: Option<QuestionId>,
}

#[derive(Serialize)]
pub struct Session {
    pub id: SessionId,
    pub device: String,
    pub created_at: DateTime<Utc>,
    pub last_used_at: DateTime<Utc>,
}

pub async fn authenticate(
    warm_pool: &WarmPool,
    token: Option<&Token>,
    question: Option<QuestionId>,
) -> sqlx::Result<Authentication> {
    let mut db = warm_pool.acquire().await?;
    // The query uses arrays in place of count() and max(), which take longer to set up than the rest takes to run.
    let row = sqlx::query!(
        r#"select site.bank_version, site.face_version as config_version,
                  s.id as "session?", s.last_used_at as "last_used_at?", l.id as "id?",
                  s.former_guest as "former_guest?: LearnerId",
                  l.username as "username?", l.role as "role?", l.time_zone as "time_zone?",
                  cardinality(array(select 1 from notifications
                                    where learner_id = l.id and read_at is null limit $3)) as "unread!",
                  array(select ends_at from suspensions
                        where learner_id = l.id and in_force and ends_at > now()) as "suspensions!",
                  exists (select from two_steps where learner_id = l.id and enabled) as "two_step!",
                  s.launch as "launch?: Json<Box<Launch>>", l.in_classes as "in_classes?",
                  case when l.in_classes then granted_exams(l.id) end as "granted_exams: Vec<ExamId>",
                  is_untouched(l.id, $4, l.in_classes)
           from site
           left join sign_ins s on s.token_hash = $1 and s.last_used_at > now() - make_interval(days => $2)
           left join learners l on l.id = s.learner_id"#,
        token.map(Token::hash),
        IDLE_DAYS,
        notifications::MAX_COUNTED,
        question as _,
    )
    .fetch_one(&mut *db)
    .await?;
    db.keep_warm();
    let learner = || {
        Some(Learner {
            id: row.id?,
            username: row.username,
            role: match &row.launch {
                Some(launch) if launch.teaches => Role::Instructor,
                Some(_) => Role::Learner,
                None => row.role?,
            },
            launch: row.launch.map(|launch| launch.0),
            withheld_role: None,
            time_zone: super::time_zone(&row.time_zone?),
            session: row.session?,
            former_guest: row.former_guest,
            unread: row.unread.into(),
            suspended_until: row.suspensions.into_iter().max(),
            two_step: row.two_step,
            in_classes: row.in_classes?,
            granted_exams: row.granted_exams.unwrap_or_default(),
        })
    };
    let needs_touch = row.last_used_at.is_some_and(|at| Utc::now() - at > TOUCH_AFTER);
    Ok(Authentication {
        learner: learner(),
        bank_version: row.bank_version,
        config_version: row.config_version,
        needs_touch,
        untouched: question.filter(|_| row.is_untouched == Some(true)),
    })
}

pub async fn touch(pool: &PgPool, id: SessionId) -> sqlx::Result<()> {
    sqlx::query!("update sign_ins set last_used_at = now() where id = $1", id.0).execute(pool).await?;
    Ok(())
}

pub async fn start(db: &mut PgConnection, learner: LearnerId, user_agent: &str) -> sqlx::Result<Token> {
    let token = Token::random();
    sqlx::query!(
        "insert into sign_ins (id, token_hash, learner_id, device) values ($1, $2, $3, $4)",
        Uuid::new_v4(),
        token.hash(),
        learner.0,
        device(user_agent),
    )
    .execute(db)
    .await?;
    Ok(token)
}

/// A launch vouches for the account's owner only if the account has no more rights than the launch gives.
pub async fn set_launch(db: impl PgExecutor<'_>, session: &Token, launch: &Launch) -> sqlx::Result<()> {
    let set = sqlx::query!(
        "update sign_ins s set launch = $2, confirmed_at = case when l.role = 'learner' then now() end
         from learners l where s.token_hash = $1 and l.id = s.learner_id",
        session.hash(),
        Json(launch) as _
    );
    set.execute(db).await.map(drop)
}

pub async fn end_deep_link(pool: &PgPool, id: SessionId) -> sqlx::Result<()> {
    sqlx::query!("update sign_ins set launch = launch - 'deep_link' where id = $1", id.0).execute(pool).await.map(drop)
}

pub async fn set_confirmed(pool: &PgPool, id: SessionId) -> sqlx::Result<()> {
    sqlx::query!("update sign_ins set confirmed_at = now() where id = $1", id.0).execute(pool).await.map(drop)
}

pub async fn set_former_guest(db: &mut PgConnection, session: &Token, guest: LearnerId) -> sqlx::Result<()> {
    sqlx::query!("update sign_ins set former_guest = $2 where token_hash = $1", session.hash(), guest.0)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn list(pool: &PgPool, learner: LearnerId) -> sqlx::Result<Vec<Session>> {
    sqlx::query_as!(
        Session,
        "select id, device, created_at, last_used_at from sign_ins where learner_id = $1 order by last_used_at desc",
        learner.0,
    )
    .fetch_all(pool)
    .await
}

/// Ends a session if it belongs to this learner, and returns whether it did.
pub async fn end(db: impl PgExecutor<'_>, learner: LearnerId, id: SessionId) -> sqlx::Result<bool> {
    let ended =
        sqlx::query!("delete from sign_ins where learner_id = $1 and id = $2", learner.0, id.0).execute(db).await?;
    Ok(ended.rows_affected() > 0)
}

pub async fn end_others(pool: &PgPool, learner: LearnerId, keep: SessionId) -> sqlx::Result<()> {
    sqlx::query!("delete from sign_ins where learner_id = $1 and id <> $2", learner.0, keep.0).execute(pool).await?;
    Ok(())
}

pub async fn remove_expired(db: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::query!("delete from sign_ins where last_used_at < now() - make_interval(days => $1)", IDLE_DAYS)
        .execute(db)
        .await?;
    Ok(())
}

/// Describes a browser just well enough for learners to recognize their devices. The header itself is not stored.
fn device(user_agent: &str) -> String {
    // Each browser also names those that it imitates, so the more specific patterns come first.
    const BROWSERS: [(&str, &str); 7] = [
        ("Edg", "Edge"),
        ("OPR/", "Opera"),
        ("Firefox/", "Firefox"),
        ("FxiOS/", "Firefox"),
        ("Chrome/", "Chrome"),
        ("CriOS/", "Chrome"),
        ("Safari/", "Safari"),
    ];
    const SYSTEMS: [(&str, &str); 7] = [
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("Android", "Android"),
        ("Windows", "Windows"),
        ("CrOS", "ChromeOS"),
        ("Mac OS", "macOS"),
        ("Linux", "Linux"),
    ];
    let find = |patterns: &[(&str, &'static str)]| {
        patterns.iter().find(|(pattern, _)| user_agent.contains(pattern)).map(|(_, name)| *name)
    };
    let browser = find(&BROWSERS).unwrap_or("Unknown browser");
    find(&SYSTEMS).map_or_else(|| browser.to_owned(), |system| format!("{browser} on {system}"))
}
