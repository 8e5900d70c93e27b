//! Author profiles: an account's byline, and its entry among the authors of each source that it has worked on.

use sqlx::{PgConnection, PgPool};

use crate::{
    bank::{authoring::lock_as_author, mark_changed, sources},
    domain::{
        bank::Author,
        editing::slug,
        ids::LearnerId,
        merge::merge,
        viewer::{Role, Viewer},
    },
    error::AppResult,
};

pub async fn find(db: &mut PgConnection, learner: LearnerId) -> sqlx::Result<Option<Author>> {
    sqlx::query_as!(Author, "select id, name, role, bio from author_profiles where learner_id = $1", learner.0)
        .fetch_optional(db)
        .await
}

/// Returns the viewer's profile, creating it from their username if they have none. Its id has a random suffix, so that
/// it cannot clash with the id of a bank's author.
pub async fn of(db: &mut PgConnection, viewer: &Viewer) -> AppResult<Author> {
    viewer.require(Role::Author)?;
    let account = viewer.account()?;
    if let Some(profile) = find(db, account.id).await? {
        return Ok(profile);
    }
    let created = sqlx::query_as!(
        Author,
        "insert into author_profiles (id, learner_id, name)
         values ($1 || '-' || left(gen_random_uuid()::text, 6), $2, $3)
         on conflict (learner_id) do update set learner_id = $2 returning id, name, role, bio",
        slug(account.name(), "author"),
        account.id.0,
        account.name(),
    );
    Ok(created.fetch_one(db).await?)
}

/// Saves the viewer's own profile, whatever id `typed` has. `shown` is the version that the form showed.
pub async fn save(pool: &PgPool, viewer: &Viewer, typed: Author, shown: &str) -> AppResult<()> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let saved = of(&mut tx, viewer).await?;
    let id = &saved.id;
    let Author { name, role, bio, .. } = merge(shown, Author { id: id.clone(), ..typed }, &saved)?;
    sqlx::query!("update author_profiles set name = $2, role = $3, bio = $4 where id = $1", id, name, role, bio)
        .execute(&mut *tx)
        .await?;
    for source in
        sqlx::query_scalar!("select source_id from credits where profile_id = $1", id).fetch_all(&mut *tx).await?
    {
        sources::credit(&mut tx, source, &[]).await?;
    }
    mark_changed(&mut tx).await?;
    Ok(tx.commit().await?)
}

/// Returns whether anyone besides the viewer could review a question.
pub async fn has_colleagues(pool: &PgPool, viewer: &Viewer) -> sqlx::Result<bool> {
    let found = sqlx::query_scalar!(
        r#"select exists (select from learners where role <> 'learner' and role <> 'moderator' and id <> $1) as "found!""#,
        viewer.id() as _,
    );
    found.fetch_one(pool).await
}
