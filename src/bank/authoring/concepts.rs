//! Creating, editing and finding concepts.

use sqlx::{PgConnection, PgPool, types::Json};

use crate::{
    bank::{
        authoring::{content, content::SaveOutcome, lock_as_author},
        lock::BankTx,
        media,
    },
    domain::{
        editing::{ConceptVersion, ContentKind, ContentVersion, slug},
        ids::{ConceptId, SourceId},
        image::Media,
        viewer::Viewer,
    },
    error::{AppResult, Resource},
};

/// Returns a concept's source and its id within that source.
pub async fn concept_name(db: &mut PgConnection, id: ConceptId) -> AppResult<(SourceId, String)> {
    let row = sqlx::query!("select source_id, file_id from concepts where id = $1", id.0).fetch_optional(db).await?;
    row.map(|row| (row.source_id, row.file_id)).ok_or(Resource::Concept.into())
}

async fn concept_id(db: &mut PgConnection, source: SourceId, name: &str) -> sqlx::Result<ConceptId> {
    sqlx::query_scalar!("select id from concepts where source_id = $1 and file_id = $2", source.0, name)
        .fetch_one(db)
        .await
}

pub struct ExamConcept {
    pub id: ConceptId,
    pub title: String,
    pub objectives: Json<Vec<String>>,
    pub published: i64,
    pub unpublished: i64,
}

/// Returns an exam's concepts, including those with no questions.
pub async fn concepts_in(db: &mut PgConnection, code: &str) -> sqlx::Result<Vec<ExamConcept>> {
    let concepts = sqlx::query_as!(
        ExamConcept,
        r#"select c.id, c.title, mapped.value as "objectives!: _",
                  count(*) filter (where q.in_source and q.hold is null) as "published!",
                  count(*) filter (where q.revision = 0) as "unpublished!"
           from concepts c cross join jsonb_each(c.objectives) as mapped left join questions q on q.concept_id = c.id
           where lower(mapped.key) = lower($1) group by c.id, mapped.value order by c.id"#,
        code,
    );
    concepts.fetch_all(db).await
}

pub struct StoredConcept {
    pub source: SourceId,
    /// Its id within its source.
    name: String,
    pub version: ConceptVersion,
}

pub async fn load(db: &mut PgConnection, id: ConceptId) -> AppResult<StoredConcept> {
    let (source, name) = concept_name(db, id).await?;
    match content::version(db, source, ContentKind::Concept, &name).await? {
        Some(ContentVersion::Concept(version)) => Ok(StoredConcept { source, name, version }),
        _ => Err(Resource::Concept.into()),
    }
}

/// Sets a concept's `media` to the images from `library` that its lesson uses.
pub fn with_images(concept: ConceptVersion, library: &Media) -> ConceptVersion {
    ConceptVersion { media: media::used_in(library, [concept.lesson.as_str()], None), ..concept }
}

pub async fn create(pool: &PgPool, viewer: &Viewer, source: SourceId, concept: ConceptVersion) -> AppResult<ConceptId> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let id = insert(&mut tx, source, concept).await?;
    tx.commit().await?;
    Ok(id)
}

pub(super) async fn insert(tx: &mut BankTx, source: SourceId, concept: ConceptVersion) -> sqlx::Result<ConceptId> {
    let name = content::free_id(tx, source, ContentKind::Concept, &slug(&concept.title, "concept")).await?;
    content::save(tx, source, &name, &ContentVersion::Concept(concept)).await?;
    concept_id(tx, source, &name).await
}

pub async fn update(
    pool: &PgPool,
    viewer: &Viewer,
    id: ConceptId,
    concept: ConceptVersion,
    stamp: &str,
) -> AppResult<SaveOutcome> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let StoredConcept { source, name, version } = load(&mut tx, id).await?;
    let stored = ContentVersion::Concept(version);
    let new = ContentVersion::Concept(concept);
    if content::is_stale(&stored, &new, stamp) {
        return Ok(SaveOutcome::Stale(stored));
    }
    content::save(&mut tx, source, &name, &new).await?;
    tx.commit().await?;
    Ok(SaveOutcome::Saved)
}
