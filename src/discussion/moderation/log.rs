//! Reading and searching the moderation log.

use chrono::{DateTime, Utc};
use serde::Deserialize;
use sqlx::{PgPool, types::Json};

use super::{ActionKind, Field};
use crate::domain::ids::{ActionId, CommentId, LearnerId, QuestionId};

#[derive(Deserialize)]
pub struct LogEntry {
    pub id: ActionId,
    /// `None` once the account has been deleted.
    pub actor: Option<String>,
    by_site: bool,
    pub kind: ActionKind,
    pub reason: String,
    pub detail: String,
    pub undoes: Option<ActionId>,
    /// The kind of the action that it undid.
    pub undid: Option<ActionKind>,
    pub created_at: DateTime<Utc>,
    pub comments: usize,
    pub reports: usize,
    pub accounts: usize,
    pub effects: usize,
    /// How many accounts it concerns, leaving out those who reported a comment. Effects on no account count as one more.
    pub parties: usize,
    /// How many effects have not been undone.
    standing: usize,
    /// Whether any effect that has not been undone is on something that still exists.
    has_subjects: bool,
    /// Some of its effects: enough for a reader to recognize the action.
    pub sample: Vec<Effect>,
}

#[derive(Deserialize)]
pub struct Effect {
    pub field: Field,
    pub before: String,
    pub after: String,
    pub undone: bool,
    pub learner_id: Option<LearnerId>,
    pub name: Option<String>,
    pub question_id: Option<QuestionId>,
    pub comment_id: Option<CommentId>,
    /// The start of the comment's current text. Empty if the comment has been deleted.
    pub excerpt: Option<String>,
}

impl LogEntry {
    pub fn actor_name(&self) -> &str {
        self.actor.as_deref().unwrap_or(if self.by_site { "The site" } else { "A deleted account" })
    }

    pub fn has_undone_effects(&self) -> bool {
        self.standing < self.effects
    }

    pub fn can_be_undone(&self) -> bool {
        self.undoes.is_none() && self.has_subjects
    }
}

/// Returns up to `limit` entries, newest first, whose action, moderator, reason, person, comment or question contains
/// `words`.
pub async fn search(pool: &PgPool, words: &str, limit: i64) -> sqlx::Result<Vec<ActionId>> {
    let lower = words.trim().to_lowercase();
    let named = |kind: &&ActionKind| kind.name().contains(&lower) || kind.label().to_lowercase().contains(&lower);
    let kinds: Vec<String> = ActionKind::ALL.iter().filter(named).map(|kind| kind.name().to_owned()).collect();
    sqlx::query_scalar!(
        "select a.id from moderation_actions a left join learners actor on actor.id = a.actor_id
         where a.kind = any($2) or strpos(lower(concat_ws(' ', actor.username, a.reason)), lower($1)) > 0 or exists (
             select from moderation_effects e
             left join learners l on l.id = e.learner_id
             left join comments c on c.id = e.comment_id
             left join questions q on q.id = e.question_id
             where e.action_id = a.id
               and strpos(lower(concat_ws(' ', l.username, c.typed, q.title, q.file_id)), lower($1)) > 0)
         order by a.id desc limit $3",
        words.trim(),
        &kinds,
        limit,
    )
    .fetch_all(pool)
    .await
}

/// Returns entries newest first. `offset` and `limit` select which of each entry's effects are in its sample.
pub async fn entries(pool: &PgPool, ids: &[ActionId], offset: i64, limit: i64) -> sqlx::Result<Vec<LogEntry>> {
    let rows = sqlx::query_scalar!(
        r#"select to_jsonb(a) || to_jsonb(sums)
                  || jsonb_build_object('actor', actor.username, 'undid', earlier.kind, 'sample', array(
                      select to_jsonb(e) || jsonb_build_object('name', l.username, 'excerpt', left(c.typed, 200))
                      from moderation_effects e
                      left join learners l on l.id = e.learner_id left join comments c on c.id = e.comment_id
                      where e.action_id = a.id
                      order by array_position('{suspension,hold,state,report}', e.field), e.subject offset $2 limit $3
                  )) as "entry!: Json<LogEntry>"
           from moderation_actions a
           left join learners actor on actor.id = a.actor_id
           left join moderation_actions earlier on earlier.id = a.undoes
           cross join lateral (
               select count(distinct comment_id) as comments, count(*) filter (where field = 'report') as reports,
                      count(*) filter (where field = 'suspension') as accounts, count(*) as effects,
                      count(distinct concat(learner_id)) filter (where field <> 'report' or comment_id is null) as parties,
                      count(*) filter (where not undone) as standing,
                      exists (select from moderation_effects e cross join lateral (
                                  select from moderated m
                                  where m.field = e.field and m.subject = e.subject limit 1) as now
                              where e.action_id = a.id and not e.undone) as has_subjects
               from moderation_effects where action_id = a.id) as sums
           where a.id = any($1) order by a.id desc"#,
        ids as _,
        offset,
        limit,
    );
    Ok(rows.fetch_all(pool).await?.into_iter().map(|row| row.0).collect())
}
