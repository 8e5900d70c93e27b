//! Stores sources and their lists of authors. A source is a bank or a file, and owns the ids of what it imports.

use sqlx::{PgConnection, types::Json};

use crate::{
    bank::lock::BankTx,
    domain::{
        bank::{About, Author},
        ids::SourceId,
    },
};

/// Creates a source if it is new. An existing source's `about` is replaced only if `replaces_about` is set. Returns the
/// source's id and the number of rows written.
pub(super) async fn store(
    tx: &mut BankTx,
    name: &str,
    about: &About,
    replaces_about: bool,
) -> sqlx::Result<(SourceId, u64)> {
    let about = with_credits(tx, name, about.clone()).await?;
    let written = sqlx::query!(
        "insert into sources as old (name, about) values ($1, $2)
         on conflict (name) do update set about = excluded.about where $3 and old.about <> excluded.about",
        name,
        Json(about) as _,
        replaces_about,
    );
    let written = written.execute(&mut **tx).await?.rows_affected();
    Ok((sqlx::query_scalar!("select id from sources where name = $1", name).fetch_one(&mut **tx).await?, written))
}

/// Adds `profiles` to a source's authors, and refreshes the details of every profile that the source credits.
pub(super) async fn credit(tx: &mut BankTx, source: SourceId, profiles: &[String]) -> sqlx::Result<()> {
    sqlx::query!(
        "insert into credits select $1, id from author_profiles where id = any($2) on conflict do nothing",
        source.0,
        profiles
    )
    .execute(&mut **tx)
    .await?;
    sqlx::query!(
        "insert into source_images
         select $1, photo, photo_digest, true from author_profiles join credits on profile_id = id
         where source_id = $1 and photo_digest is not null on conflict do nothing",
        source.0
    )
    .execute(&mut **tx)
    .await?;
    let stored = sqlx::query!(r#"select name, about as "about: Json<About>" from sources where id = $1"#, source.0)
        .fetch_one(&mut **tx)
        .await?;
    let about = with_credits(tx, &stored.name, stored.about.0).await?;
    sqlx::query!("update sources set about = $2 where id = $1", source.0, Json(about) as _).execute(&mut **tx).await?;
    Ok(())
}

/// Adds the people who have worked on a source on this site to the authors in `about`.
async fn with_credits(db: &mut PgConnection, source: &str, mut about: About) -> sqlx::Result<About> {
    let credited = sqlx::query_scalar!(
        r#"select to_jsonb(p) as "profile!: Json<Author>" from author_profiles p
           join credits c on c.profile_id = p.id join sources s on s.id = c.source_id where s.name = $1 order by p.id"#,
        source,
    );
    let credited = credited.fetch_all(db).await?;
    about.authors.retain(|listed| credited.iter().all(|profile| profile.id != listed.id));
    about.authors.extend(credited.into_iter().map(|profile| profile.0));
    Ok(about)
}
