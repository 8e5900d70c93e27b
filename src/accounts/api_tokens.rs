//! The tokens with which scripts use the API. The database stores only a hash of each.

use chrono::{DateTime, Utc};
use serde::Serialize;
use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use super::sessions::Authentication;
use crate::{
    domain::{
        ids::{ExamId, LearnerId, SessionId, TokenId},
        viewer::{Learner, Scope},
    },
    error::{AppResult, Invalid, LimitedText, Resource},
    platform::token::Token,
};

/// It lets a scanner for leaked secrets recognize a token.
const PREFIX: &str = "cutscore_";
const MAX_TOKENS: i64 = 50;
const MAX_DAYS: i32 = 3650;

#[derive(Serialize)]
pub struct ApiToken {
    pub id: TokenId,
    pub label: String,
    pub scopes: Vec<Scope>,
    pub created_at: DateTime<Utc>,
    pub expires_at: Option<DateTime<Utc>>,
    pub last_used_at: Option<DateTime<Utc>>,
}

pub struct NewToken<'a> {
    pub label: &'a str,
    pub scopes: &'a [Scope],
    /// Without it, the token does not expire.
    pub days: Option<i32>,
}

/// What a presented token allows.
pub struct Grant {
    pub label: String,
    pub scopes: Vec<Scope>,
}

pub async fn issue(db: &mut PgConnection, account: LearnerId, new: &NewToken<'_>) -> AppResult<Token> {
    LimitedText::Label.check(new.label, 80)?;
    if new.scopes.is_empty() {
        return Err(Invalid::NoScope.into());
    } else if new.days.is_some_and(|days| !(1..=MAX_DAYS).contains(&days)) {
        return Err(Invalid::TokenDays { max: MAX_DAYS }.into());
    }
    let token = Token::presented(&format!("{PREFIX}{}", Token::random().reveal()));
    let scopes: Vec<&str> =
        Scope::ALL.iter().filter(|scope| new.scopes.contains(scope)).map(|scope| scope.name()).collect();
    let issued = sqlx::query!(
        "insert into api_tokens (id, learner_id, token_hash, label, scopes, expires_at)
         select $1, $2, $3, coalesce(nullif($4, ''), 'Unnamed'), $5, now() + make_interval(days => $6)
         where (select count(*) from api_tokens where learner_id = $2) < $7",
        Uuid::new_v4(),
        account.0,
        token.hash(),
        new.label.trim(),
        &scopes as _,
        new.days,
        MAX_TOKENS,
    );
    if issued.execute(db).await?.rows_affected() > 0 {
        Ok(token)
    } else {
        Err(Invalid::TooManyTokens { max: MAX_TOKENS }.into())
    }
}

/// Newest first.
pub async fn list(pool: &PgPool, account: LearnerId) -> sqlx::Result<Vec<ApiToken>> {
    let tokens = sqlx::query_as!(
        ApiToken,
        r#"select id, label, scopes as "scopes: Vec<Scope>", created_at, expires_at, last_used_at
           from api_tokens where learner_id = $1 order by created_at desc"#,
        account.0,
    );
    tokens.fetch_all(pool).await
}

pub async fn revoke(db: impl PgExecutor<'_>, account: LearnerId, id: TokenId) -> AppResult<()> {
    let revoked = sqlx::query!("delete from api_tokens where id = $1 and learner_id = $2", id.0, account.0);
    if revoked.execute(db).await?.rows_affected() > 0 { Ok(()) } else { Err(Resource::Token.into()) }
}

/// Does for a token what `sessions::authenticate` does for a cookie. Returns `None` for one that does not work.
pub async fn authenticate(pool: &PgPool, token: &Token) -> sqlx::Result<Option<(Authentication, Grant)>> {
    let row = sqlx::query!(
        r#"select site.bank_version, site.face_version, t.id as token, t.label, t.scopes as "scopes: Vec<Scope>",
                  coalesce(t.last_used_at < now() - interval '1 hour', true) as "needs_touch!",
                  l.id, l.username, l.role, l.time_zone, l.in_classes,
                  (select max(ends_at) from suspensions where learner_id = l.id and in_force and ends_at > now())
                      as suspended_until,
                  exists (select from two_steps where learner_id = l.id and enabled) as "two_step!",
                  granted_exams(l.id) as "granted_exams!: Vec<ExamId>"
           from site, api_tokens t join learners l on l.id = t.learner_id
           where t.token_hash = $1 and coalesce(t.expires_at > now(), true) and l.disabled_at is null"#,
        token.hash(),
    );
    let Some(row) = row.fetch_optional(pool).await? else { return Ok(None) };
    if row.needs_touch {
        // Reading must still work while the database cannot write.
        sqlx::query!("update api_tokens set last_used_at = now() where id = $1", row.token.0).execute(pool).await.ok();
    }
    let learner = Learner {
        id: row.id,
        username: row.username,
        role: row.role,
        withheld_role: None,
        time_zone: super::time_zone(&row.time_zone),
        session: SessionId(row.token.0),
        former_guest: None,
        unread: 0,
        launch: None,
        suspended_until: row.suspended_until,
        two_step: row.two_step,
        in_classes: row.in_classes,
        granted_exams: row.granted_exams,
    };
    let authentication = Authentication {
        learner: Some(learner),
        bank_version: row.bank_version,
        config_version: row.face_version,
        needs_touch: false,
        untouched: None,
    };
    Ok(Some((authentication, Grant { label: row.label, scopes: row.scopes })))
}
