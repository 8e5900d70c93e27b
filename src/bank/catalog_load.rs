//! Brings a catalog up to date, by reading only what has changed since it was loaded.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, OnceLock},
};

use rustc_hash::{FxHashMap, FxHashSet};
use sqlx::{PgConnection, PgPool, types::Json};

use super::{
    KEPT_VERSIONS,
    catalog::{
        Catalog, Concept, ExamEntry, ImageUse, QuestionEntry, QuestionState, ReferenceTable, Source, path_segment,
    },
    catalog_layout::{empty_exam, fill},
    corrections, measures,
};
use crate::{
    domain::{
        bank::About,
        exam::{Exam, Status},
        ids::{ConceptId, ExamId, QuestionId, SourceId},
        image::Media,
        markdown::plain,
    },
    markup,
    platform::blocking,
};

/// What must be read again. A concept stands for its questions too.
struct Changes {
    has_sources: bool,
    concepts: FxHashSet<ConceptId>,
    exams: FxHashSet<ExamId>,
    questions: FxHashSet<QuestionId>,
}

/// A load that is under way.
pub struct Update {
    pub version: i64,
    pub old: Arc<Catalog>,
    /// Every other exam of `old` will be kept as it is.
    pub changed_exams: FxHashSet<ExamId>,
}

/// Calls `announce` as soon as it knows which exams have changed, which is before the slow part.
pub async fn load(pool: &PgPool, old: Arc<Catalog>, announce: impl FnOnce(Update)) -> sqlx::Result<Catalog> {
    // Read from one snapshot, so that an import that commits meanwhile is seen either whole or not at all.
    let mut db = pool.begin_with("begin isolation level repeatable read read only").await?;
    let version = sqlx::query_scalar!("select bank_version from site").fetch_one(&mut *db).await?;
    let old = if old.version + KEPT_VERSIONS > version { old } else { Arc::default() };
    let mut changes = changes_since(&mut db, old.version).await?;

    let kept: Sources = old.sources.iter().map(|source| (source.id, source.clone())).collect();
    let sources = if changes.has_sources { sources(&mut db, &kept).await? } else { kept.clone() };
    let is_new = |source: &&Arc<Source>| kept.get(&source.id).is_none_or(|old| !Arc::ptr_eq(old, source));
    let new_sources: Vec<SourceId> = sources.values().filter(is_new).map(|source| source.id).collect();

    let is_outdated =
        |concept: &Concept| changes.concepts.contains(&concept.id) || new_sources.contains(&concept.source.id);
    let (outdated, mut sequence): (Vec<_>, Vec<_>) =
        old.sequence.iter().cloned().partition(|question| is_outdated(&question.concept));
    changes.questions.extend(outdated.iter().map(|question| question.id));

    let is_touched = |exam: &&Arc<ExamEntry>| {
        new_sources.contains(&exam.source.id) || exam.used_questions().any(|id| changes.questions.contains(&id))
    };
    changes.exams.extend(old.exams.iter().filter(is_touched).map(|exam| exam.id));
    announce(Update { version, old: old.clone(), changed_exams: changes.exams.clone() });

    let concepts = concepts(&mut db, &sources, &changes, &new_sources).await?;
    changes.concepts.extend(concepts.keys());
    let fresh = questions(&mut db, &concepts).await?;
    changes.questions.extend(fresh.iter().map(|question| question.id));
    let empty_exams = exams(&mut db, &sources, &Vec::from_iter(changes.exams.iter().copied())).await?;
    let images = images(&mut db, &old, &sources, &changes).await?;
    db.commit().await?;

    let build = move || {
        sequence.extend(fresh);
        sequence.sort_by_key(|question| question.place());
        let questions = sequence.iter().map(|question| (question.id, question.clone())).collect();
        let kept = old.exams.iter().filter(|exam| !changes.exams.contains(&exam.id)).cloned();
        let mut exams: Vec<_> =
            kept.chain(empty_exams.into_iter().map(|exam| Arc::new(fill(exam, &questions)))).collect();
        exams.sort_by_cached_key(|exam| {
            (exam.definition.vendor.to_lowercase(), exam.definition.status == Status::Retired, exam.path.clone())
        });
        let sources = sources.into_values().collect();
        Catalog { version, exams, questions, sequence, images, sources, explains_options: tokio::sync::OnceCell::new() }
    };
    Ok(blocking(build).await)
}

/// Since version 0, everything has changed.
async fn changes_since(db: &mut PgConnection, version: i64) -> sqlx::Result<Changes> {
    let row = sqlx::query!(
        r#"with changes as (
               select kind, id from bank_changes where version is null or version > $1
               union select 'concept', id from concepts where $1 = 0
               union select 'exam', id from exams where $1 = 0
           )
           select $1 = 0 or exists (select from changes where kind = 'sources') as "has_sources!",
                  array(select id from changes where kind = 'concept') as "concepts!: Vec<ConceptId>",
                  array(select id from changes where kind = 'exam') as "exams!: Vec<ExamId>""#,
        version,
    );
    let row = row.fetch_one(db).await?;
    Ok(Changes {
        has_sources: row.has_sources,
        concepts: row.concepts.into_iter().collect(),
        exams: row.exams.into_iter().collect(),
        questions: FxHashSet::default(),
    })
}

type Sources = BTreeMap<SourceId, Arc<Source>>;

/// A source that is as it was in `kept` is returned as the same `Arc`.
async fn sources(db: &mut PgConnection, kept: &Sources) -> sqlx::Result<Sources> {
    let mut tables: HashMap<SourceId, HashMap<String, ReferenceTable>> = HashMap::new();
    let rows = sqlx::query!(
        r#"select source_id as "source_id!: SourceId", home_id as "home!: SourceId", file_id as "file_id!",
                  title as "title!", body as "body!", media as "media!: Json<Media>"
           from library_tables"#
    );
    for row in rows.fetch_all(&mut *db).await? {
        let table = ReferenceTable {
            home: row.home,
            title: row.title,
            body: row.body,
            media: row.media.0,
            html: OnceLock::new(),
        };
        tables.entry(row.source_id).or_default().insert(row.file_id, table);
    }
    let rows = sqlx::query!(
        r#"select id, name, about as "about: Json<About>", (
                  select coalesce(jsonb_object_agg(i.name, i.digest), '{}')
                  from jsonb_array_elements(about -> 'authors') as author
                       join source_images i on i.source_id = s.id and i.name = author ->> 'photo'
              ) as "photos!: Json<Media>"
           from sources s"#
    )
    .fetch_all(db)
    .await?;
    let sources = rows.into_iter().map(|row| {
        let (Json(about), Json(photos), tables) = (row.about, row.photos, tables.remove(&row.id).unwrap_or_default());
        if let Some(old) = kept
            .get(&row.id)
            .filter(|old| (&old.name, &old.about, &old.photos, &old.tables) == (&row.name, &about, &photos, &tables))
        {
            return old.clone();
        }
        let about_html = markup::render(&about.about, markup::Context::default()).into_html();
        Arc::new(Source { id: row.id, name: row.name, about, about_html, photos, tables })
    });
    Ok(sources.map(|source| (source.id, source)).collect())
}

type Concepts = HashMap<ConceptId, Arc<Concept>>;

async fn concepts(
    db: &mut PgConnection,
    sources: &Sources,
    changes: &Changes,
    new_sources: &[SourceId],
) -> sqlx::Result<Concepts> {
    let rows = sqlx::query!(
        r#"select id, source_id, file_id, title, summary, changed_on,
                  objectives as "objectives: Json<BTreeMap<String, Vec<String>>>",
                  reference_ids as "references: Json<Vec<String>>", octet_length(lesson) > 0 as "has_lesson!",
                  hashtextextended(lesson, 0) as "lesson_digest!"
           from concepts where id = any($1) or source_id = any($2)"#,
        &Vec::from_iter(changes.concepts.iter().copied()) as _,
        new_sources as _
    );
    let concepts = rows.fetch_all(&mut *db).await?.into_iter().map(|row| Concept {
        id: row.id,
        // A concept with no title has no page, so one with a lesson uses its id as its title.
        title: if row.has_lesson && row.title.is_empty() { row.file_id.clone() } else { plain(&row.title) },
        file_id: row.file_id,
        source: sources[&row.source_id].clone(),
        has_lesson: row.has_lesson,
        lesson_digest: row.lesson_digest,
        changed_on: row.changed_on,
        summary: row.summary,
        objectives: row.objectives.0,
        references: row.references.0,
    });
    Ok(concepts.map(|concept| (concept.id, Arc::new(concept))).collect())
}

/// Returns the published questions of some concepts.
async fn questions(db: &mut PgConnection, concepts: &Concepts) -> sqlx::Result<Vec<Arc<QuestionEntry>>> {
    let rows = sqlx::query!(
        r#"select id, concept_id, revision, in_source, hold, title, excerpt, kind, difficulty, author, reviewed_on, case_id,
                  source_id, position, r.created_at::date as "written_on!"
           from questions q join revisions r on r.question_id = q.id and r.number = q.revision
           where concept_id = any($1)"#,
        &Vec::from_iter(concepts.keys().copied()) as _
    );
    let rows = rows.fetch_all(&mut *db).await?;
    let ids: Vec<QuestionId> = rows.iter().map(|row| row.id).collect();
    let mut tallies = measures::tallies(db, &ids).await?;
    let mut errata = corrections::errata(db, &ids).await?;
    let questions = rows.into_iter().map(|row| QuestionEntry {
        id: row.id,
        source: row.source_id,
        position: row.position,
        concept: concepts[&row.concept_id].clone(),
        revision: row.revision,
        state: row.hold.unwrap_or(if row.in_source { QuestionState::InUse } else { QuestionState::Retired }),
        is_dropped: !row.in_source && row.hold.is_none(),
        title: row.title,
        excerpt: row.excerpt,
        kind: row.kind,
        case: row.case_id,
        difficulty: row.difficulty,
        author: row.author,
        reviewed_on: row.reviewed_on,
        written_on: row.written_on,
        tallies: tallies.remove(&row.id).unwrap_or_default(),
        errata: errata.remove(&row.id).unwrap_or_default(),
        movable: OnceLock::new(),
    });
    Ok(questions.map(Arc::new).collect())
}

async fn exams(db: &mut PgConnection, sources: &Sources, ids: &[ExamId]) -> sqlx::Result<Vec<ExamEntry>> {
    let mut calibrations = measures::calibrations(db, ids).await?;
    let mut screenings = measures::screenings(db, ids).await?;
    let mut slugs: HashMap<ExamId, FxHashMap<QuestionId, String>> = HashMap::new();
    for row in sqlx::query!("select exam_id, question_id, slug from addresses where exam_id = any($1)", ids as _)
        .fetch_all(&mut *db)
        .await?
    {
        slugs.entry(row.exam_id).or_default().insert(row.question_id, row.slug);
    }
    let rows = sqlx::query!(
        r#"select id, source_id, code_key, definition as "definition: Json<Exam>", in_source, hidden,
                  visibility, sample
           from exams where id = any($1)"#,
        ids as _
    );
    let exams = rows.fetch_all(db).await?.into_iter().map(|row| {
        let slug_of = slugs.remove(&row.id).unwrap_or_default();
        let path = format!("/exams/{}", path_segment(&row.code_key));
        ExamEntry {
            listed: row.in_source && !row.hidden,
            visibility: row.visibility,
            sample_size: row.sample as usize,
            calibration: calibrations.remove(&row.id),
            screenings: screenings.remove(&row.id).unwrap_or_default(),
            ..empty_exam(row.id, sources[&row.source_id].clone(), row.definition.0, path, slug_of)
        }
    });
    Ok(exams.collect())
}

async fn images(
    db: &mut PgConnection,
    old: &Catalog,
    sources: &Sources,
    changes: &Changes,
) -> sqlx::Result<HashMap<String, Vec<ImageUse>>> {
    let rows = sqlx::query!(
        r#"select question_id as "id!: i64", true as "is_question!", value as "digest!"
           from revisions, jsonb_each_text(media) where question_id = any($1) and media <> '{}'
           union select id, false, value from concepts, jsonb_each_text(media) where id = any($2) and media <> '{}'"#,
        &Vec::from_iter(changes.questions.iter().copied()) as _,
        &Vec::from_iter(changes.concepts.iter().copied()) as _
    );
    let mut images = old.images.clone();
    images.retain(|_, places| {
        places.retain(|place| match place {
            ImageUse::Question(id) => !changes.questions.contains(id),
            ImageUse::Concept(id) => !changes.concepts.contains(id),
            ImageUse::Source(_) => false,
        });
        !places.is_empty()
    });
    for row in rows.fetch_all(db).await? {
        let place =
            if row.is_question { ImageUse::Question(QuestionId(row.id)) } else { ImageUse::Concept(ConceptId(row.id)) };
        images.entry(row.digest).or_default().push(place);
    }
    for source in sources.values() {
        for digest in source.tables.values().flat_map(|table| table.media.values()).chain(source.photos.values()) {
            images.entry(digest.clone()).or_default().push(ImageUse::Source(source.id));
        }
    }
    Ok(images)
}
