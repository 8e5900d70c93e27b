//! Author profiles: an account's byline, and its entry among the authors of each source that it has worked on.

use sqlx::{PgConnection, PgPool, types::Json};

use crate::{
    bank::{authoring::lock_as_author, lock::BankTx, mark_changed, media, sources},
    domain::{
        bank::Author,
        editing::slug,
        ids::LearnerId,
        image::{ImageType, Media},
        merge::merge,
        viewer::{Role, Viewer},
    },
    error::{AppResult, Invalid},
};

pub const MAX_PHOTO_BYTES: usize = 1024 * 1024;

pub async fn find(db: &mut PgConnection, learner: LearnerId) -> sqlx::Result<Option<Author>> {
    let profile = sqlx::query_scalar!(
        r#"select to_jsonb(p) as "profile!: Json<Author>" from author_profiles p where learner_id = $1"#,
        learner.0
    );
    Ok(profile.fetch_optional(db).await?.map(|profile| profile.0))
}

/// Returns the viewer's profile, creating it from their username if they have none. Its id has a random suffix, so that
/// it cannot clash with the id of a bank's author.
pub async fn of(db: &mut PgConnection, viewer: &Viewer) -> AppResult<Author> {
    viewer.require(Role::Author)?;
    let account = viewer.account()?;
    if let Some(profile) = find(db, account.id).await? {
        return Ok(profile);
    }
    let created = sqlx::query_scalar!(
        r#"insert into author_profiles as p (id, learner_id, name) values ($1 || '-' || left(gen_random_uuid()::text, 6), $2, $3)
           on conflict (learner_id) do update set learner_id = $2 returning to_jsonb(p) as "profile!: Json<Author>""#,
        slug(account.name(), "author"),
        account.id.0,
        account.name(),
    );
    Ok(created.fetch_one(db).await?.0)
}

/// Saves the viewer's own profile, whatever id `typed` has. `shown` is the version that the form showed.
pub async fn save(pool: &PgPool, viewer: &Viewer, typed: Author, shown: &str) -> AppResult<()> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let saved = of(&mut tx, viewer).await?;
    let id = &saved.id;
    let Author { name, role, bio, links, .. } =
        merge(shown, Author { id: id.clone(), photo: saved.photo.clone(), ..typed }, &saved)?;
    sqlx::query!(
        "update author_profiles set name = $2, role = $3, bio = $4, links = $5 where id = $1",
        id,
        name,
        role,
        bio,
        Json(links) as _
    )
    .execute(&mut *tx)
    .await?;
    publish(tx, id).await
}

/// Passing `None` removes the viewer's photo.
pub async fn set_photo(pool: &PgPool, viewer: &Viewer, image: Option<Vec<u8>>) -> AppResult<()> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let saved = of(&mut tx, viewer).await?;
    let mut stored = Media::new();
    if let Some(bytes) = image {
        let kind = ImageType::of(&bytes)
            .filter(|_| bytes.len() <= MAX_PHOTO_BYTES)
            .ok_or(Invalid::ImageFile { max_bytes: MAX_PHOTO_BYTES })?;
        stored =
            media::store(&mut tx, &[(format!("photo-{}.{}", saved.id, kind.label().to_lowercase()), bytes)].into())
                .await?;
    }
    let (name, digest) = stored.into_iter().next().unzip();
    sqlx::query!(
  "with removed as (
             delete from source_images where name = $4 and source_id in (select source_id from credits where profile_id = $1)
         )
         update author_profiles set photo = $2, photo_digest = $3 where id = $1",
  saved.id, name.unwrap_or_default(), digest, saved.photo,
 ).execute(&mut *tx).await?;
    publish(tx, &saved.id).await
}

/// Copies a changed profile to each source that credits it, and commits.
async fn publish(mut tx: BankTx, id: &str) -> AppResult<()> {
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
        r#"select exists (select from learners where role in ('author', 'admin') and id <> $1) as "found!""#,
        viewer.id() as _,
    );
    found.fetch_one(pool).await
}
