//! Images, stored under the digest of their bytes.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgPool};

use crate::domain::{
    ids::SourceId,
    image::{ImageType, Media},
    markdown,
    question::Question,
};

pub struct Image {
    pub media_type: String,
    pub bytes: Vec<u8>,
}

pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Returns the images in `all` that `texts` or `visual` refer to.
pub(super) fn used_in<'t>(all: &Media, texts: impl IntoIterator<Item = &'t str>, visual: Option<&str>) -> Media {
    let images: Vec<markdown::Image> = texts.into_iter().flat_map(markdown::images).collect();
    let names = images.iter().map(|image| image.target.as_str()).chain(visual).filter_map(markdown::media_name);
    names.filter_map(|name| Some((name.to_owned(), all.get(name)?.clone()))).collect()
}

pub(super) fn used_by(all: &Media, question: &Question) -> Media {
    used_in(all, question.texts(), question.visual.as_ref().map(|visual| visual.file.as_str()))
}

pub async fn get(pool: &PgPool, digest: &str) -> sqlx::Result<Option<Image>> {
    sqlx::query_as!(Image, "select media_type, bytes from media where digest = $1", digest).fetch_optional(pool).await
}

/// Returns each image's name, digest, type and bytes. Files that are not a supported type of image are left out.
pub(super) fn described<'a>(
    images: impl IntoIterator<Item = (&'a String, &'a Vec<u8>)>,
) -> Vec<(&'a String, String, ImageType, &'a Vec<u8>)> {
    images.into_iter().filter_map(|(name, bytes)| Some((name, digest(bytes), ImageType::of(bytes)?, bytes))).collect()
}

/// Stores the images that the site does not have yet, and returns the digests of all of them.
pub(super) async fn store(db: &mut PgConnection, images: &BTreeMap<String, Vec<u8>>) -> sqlx::Result<Media> {
    let typed = described(images);
    let digests: Vec<String> = typed.iter().map(|(_, digest, ..)| digest.clone()).collect();
    let known =
        sqlx::query_scalar!("select digest from media where digest = any($1)", &digests).fetch_all(&mut *db).await?;
    let known: std::collections::HashSet<String> = known.into_iter().collect();
    for (_, digest, kind, bytes) in typed.iter().filter(|(_, digest, ..)| !known.contains(digest)) {
        sqlx::query!(
            "insert into media (digest, media_type, bytes) values ($1, $2, $3) on conflict do nothing",
            digest,
            kind.name(),
            bytes,
        )
        .execute(&mut *db)
        .await?;
    }
    Ok(typed.into_iter().map(|(name, digest, ..)| (name.clone(), digest)).collect())
}

/// Records the names by which a source's texts refer to these images. An import never replaces an image that was
/// uploaded on the site. Returns the number of names that changed.
pub(super) async fn register_names(
    db: &mut PgConnection,
    source: SourceId,
    images: &Media,
    uploaded: bool,
) -> sqlx::Result<u64> {
    let named = sqlx::query!(
        "insert into source_images as old select $1, key, value, $3 from jsonb_each_text($2)
         on conflict (source_id, name) do update set digest = excluded.digest, uploaded = $3
         where old.digest <> excluded.digest and ($3 or not old.uploaded)",
        source.0,
        sqlx::types::Json(images) as _,
        uploaded,
    );
    Ok(named.execute(db).await?.rows_affected())
}
