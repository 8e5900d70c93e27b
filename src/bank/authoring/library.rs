//! A source's reference tables and images.

use sqlx::{PgConnection, PgPool};

use crate::{
    bank::{
        authoring::{content, content::SaveOutcome, lock_as_author},
        media,
    },
    domain::{
        editing::{ContentKind, ContentVersion, slug},
        ids::SourceId,
        image::{ImageType, MAX_IMAGE_BYTES, Media},
        viewer::Viewer,
    },
    error::{AppResult, Invalid, Resource},
};

/// Returns the images that a source's texts can show, which include those of its exams' other sources.
pub async fn images(db: &mut PgConnection, source: SourceId) -> sqlx::Result<Media> {
    let rows = sqlx::query!(
        r#"select name as "name!", digest as "digest!" from library_images where source_id = $1"#,
        source.0
    )
    .fetch_all(db)
    .await?;
    Ok(rows.into_iter().map(|row| (row.name, row.digest)).collect())
}

/// Returns the source that stores an image which `source` can show.
pub(super) async fn home_of_image(
    db: &mut PgConnection,
    source: SourceId,
    name: &str,
) -> sqlx::Result<Option<SourceId>> {
    let home = sqlx::query_scalar!(
        r#"select home_id as "home!: SourceId" from library_images where source_id = $1 and name = $2"#,
        source.0,
        name,
    );
    home.fetch_optional(db).await
}

pub enum ImageName<'a> {
    /// A name that no other image has, made from this file name.
    Like(&'a str),
    /// The name of the image to replace. A revision keeps the image that it was published with, so nothing changes for
    /// learners until the question's next revision.
    Replacing(&'a str),
}

/// Stores an uploaded image, and returns its name.
pub async fn add_image(
    pool: &PgPool,
    viewer: &Viewer,
    source: SourceId,
    name: ImageName<'_>,
    bytes: Vec<u8>,
) -> AppResult<String> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let kind = match ImageType::of(&bytes) {
        Some(kind) if bytes.len() <= MAX_IMAGE_BYTES => kind,
        _ => return Err(Invalid::ImageFile { max_bytes: MAX_IMAGE_BYTES }.into()),
    };
    let (home, name) = match name {
        ImageName::Replacing(name) => {
            (home_of_image(&mut tx, source, name).await?.ok_or(Resource::Image)?, name.to_owned())
        }
        ImageName::Like(file_name) => {
            let stem = slug(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem), "image");
            let extension = kind.label().to_lowercase();
            let digest = media::digest(&bytes);
            let usual = format!("{stem}.{extension}");
            let is_free = images(&mut tx, source).await?.get(&usual).is_none_or(|taken| *taken == digest);
            (source, if is_free { usual } else { format!("{stem}-{digest:.12}.{extension}") })
        }
    };
    let stored = media::store(&mut tx, &[(name.clone(), bytes)].into()).await?;
    media::register_names(&mut tx, home, &stored, true).await?;
    tx.commit().await?;
    Ok(name)
}

pub struct TableEdit<'a> {
    /// If the source has no table with this id, a new table is created.
    pub id: &'a str,
    pub title: String,
    pub body: String,
    pub stamp: &'a str,
}

impl TableEdit<'_> {
    pub fn version(&self, library: &Media) -> ContentVersion {
        let media = media::used_in(library, [self.body.as_str()], None);
        ContentVersion::Table { title: self.title.clone(), body: self.body.clone(), media }
    }
}

pub async fn save_table(
    pool: &PgPool,
    viewer: &Viewer,
    source: SourceId,
    edit: &TableEdit<'_>,
) -> AppResult<SaveOutcome> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let new = edit.version(&images(&mut tx, source).await?);
    let id = match content::version(&mut tx, source, ContentKind::Table, edit.id).await? {
        Some(stored) if content::is_stale(&stored, &new, edit.stamp) => return Ok(SaveOutcome::Stale(stored)),
        Some(_) => edit.id.to_owned(),
        None => free_table_id(&mut tx, source, &slug(&edit.title, "table")).await?,
    };
    content::save(&mut tx, source, &id, &new).await?;
    tx.commit().await?;
    Ok(SaveOutcome::Saved)
}

/// Returns an id that hides no table of the library.
async fn free_table_id(db: &mut PgConnection, source: SourceId, wanted: &str) -> sqlx::Result<String> {
    let taken = sqlx::query_scalar!(r#"select file_id as "id!" from library_tables where source_id = $1"#, source.0);
    let taken = taken.fetch_all(db).await?;
    let mut ids = std::iter::once(wanted.to_owned()).chain((2..).map(|number| format!("{wanted}-{number}")));
    Ok(ids.find(|id| !taken.contains(id)).unwrap_or_default())
}
