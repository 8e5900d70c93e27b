//! Reads the catalog from the database, and orders and numbers each exam's questions.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::{Arc, OnceLock},
};

use rustc_hash::FxHashMap;
use sqlx::{PgConnection, PgPool, types::Json};

use super::{
    catalog::{
        Catalog, Concept, ExamEntry, ImageUse, Listing, QuestionEntry, QuestionState, ReferenceTable, Source, Topic,
        path_segment,
    },
    corrections, measures,
};
use crate::{
    domain::{
        access::Visibility,
        bank::About,
        exam::{Domain, Exam, Status},
        ids::{ConceptId, ExamId, QuestionId, SourceId},
        image::Media,
        markdown::plain,
    },
    markup,
};

pub async fn load(pool: &PgPool) -> sqlx::Result<Catalog> {
    // Read from one snapshot, so that an import that commits meanwhile is seen either whole or not at all.
    let mut db = pool.begin_with("begin isolation level repeatable read read only").await?;
    let version = sqlx::query_scalar!("select bank_version from site").fetch_one(&mut *db).await?;
    let sources = sources(&mut db).await?;
    let questions = questions(&mut db, &sources).await?;
    let mut exams = exams(&mut db, &sources).await?;
    let images = images(&mut db, &sources).await?;
    db.commit().await?;

    let build = move || {
        for exam in &mut exams {
            lay_out(exam, &questions);
            exam.sample = sample(exam, &questions).map(Box::new);
        }
        exams.sort_by_key(|exam| {
            (exam.definition.vendor.to_lowercase(), exam.definition.status == Status::Retired, exam.path.clone())
        });
        let by_id = questions.iter().map(|question| (question.id, question.clone())).collect();
        Catalog {
            version,
            exams,
            questions: by_id,
            sequence: questions,
            images,
            explains_options: tokio::sync::OnceCell::new(),
            sources: sources.into_values().collect(),
        }
    };
    Ok(crate::platform::blocking(build).await)
}

type Sources = BTreeMap<SourceId, Arc<Source>>;

async fn sources(db: &mut PgConnection) -> sqlx::Result<Sources> {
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
    let sources = rows.into_iter().map(|row| Source {
        id: row.id,
        name: row.name,
        about_html: markup::render(&row.about.about, markup::Context::default()).into_html(),
        about: row.about.0,
        photos: row.photos.0,
        tables: tables.remove(&row.id).unwrap_or_default(),
    });
    Ok(sources.map(|source| (source.id, Arc::new(source))).collect())
}

/// Returns every question that has been published, ordered by source and then by position within the source.
async fn questions(db: &mut PgConnection, sources: &Sources) -> sqlx::Result<Vec<Arc<QuestionEntry>>> {
    let rows = sqlx::query!(
        r#"select id, source_id, file_id, title, summary, changed_on,
                  objectives as "objectives: Json<BTreeMap<String, Vec<String>>>",
                  reference_ids as "references: Json<Vec<String>>", octet_length(lesson) > 0 as "has_lesson!",
                  hashtextextended(lesson, 0) as "lesson_digest!"
           from concepts"#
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
    let concepts: HashMap<ConceptId, Arc<Concept>> = concepts.map(|concept| (concept.id, Arc::new(concept))).collect();

    let mut tallies = measures::tallies(db).await?;
    let mut errata = corrections::errata(db).await?;
    let rows = sqlx::query!(
        r#"select id, concept_id, revision, in_source, hold, title, excerpt, kind, difficulty, author, reviewed_on, case_id,
                  r.created_at::date as "written_on!"
           from questions q join revisions r on r.question_id = q.id and r.number = q.revision
           order by source_id, position, id"#
    );
    let questions = rows.fetch_all(db).await?.into_iter().map(|row| QuestionEntry {
        id: row.id,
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

async fn exams(db: &mut PgConnection, sources: &Sources) -> sqlx::Result<Vec<ExamEntry>> {
    let mut calibrations = measures::calibrations(db).await?;
    let mut screenings = measures::screenings(db).await?;
    let mut slugs: HashMap<ExamId, FxHashMap<QuestionId, String>> = HashMap::new();
    for row in sqlx::query!("select exam_id, question_id, slug from addresses").fetch_all(&mut *db).await? {
        slugs.entry(row.exam_id).or_default().insert(row.question_id, row.slug);
    }
    let rows = sqlx::query!(
        r#"select id, source_id, code_key, definition as "definition: Json<Exam>", in_source, hidden,
                  visibility, sample
           from exams"#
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

/// Returns an exam whose questions `lay_out` has yet to place.
fn empty_exam(
    id: ExamId,
    source: Arc<Source>,
    definition: Exam,
    path: String,
    slug_of: FxHashMap<QuestionId, String>,
) -> ExamEntry {
    ExamEntry {
        id,
        source,
        definition,
        path,
        listed: false,
        visibility: Visibility::Public,
        sample_size: 0,
        sample: None,
        sample_of: None,
        listings: Vec::new(),
        topics: Vec::new(),
        calibration: None,
        screenings: Default::default(),
        outline: OnceLock::new(),
        search_fingerprint: OnceLock::new(),
        cheat_sheet: tokio::sync::OnceCell::new(),
        forecaster: OnceLock::new(),
        listing_of: FxHashMap::default(),
        question_at: slug_of.iter().map(|(&question, slug)| (slug.clone(), question)).collect(),
        slug_of,
    }
}

/// A sample is an exam of its own that has no other questions, so no page can show one by mistake.
fn sample(exam: &ExamEntry, questions: &[Arc<QuestionEntry>]) -> Option<ExamEntry> {
    if exam.visibility == Visibility::Public || exam.sample_size == 0 {
        return None;
    }
    let first = exam.listings.iter().take(exam.sample_size).map(|listing| listing.question.id);
    let slug_of = first.map(|question| (question, exam.slug_of[&question].clone())).collect();
    let mut sample = ExamEntry {
        listed: exam.listed,
        visibility: exam.visibility,
        sample_of: Some(exam.listings.len()),
        ..empty_exam(exam.id, exam.source.clone(), exam.definition.clone(), exam.path.clone(), slug_of)
    };
    lay_out(&mut sample, questions);
    Some(sample)
}

async fn images(db: &mut PgConnection, sources: &Sources) -> sqlx::Result<HashMap<String, Vec<ImageUse>>> {
    let rows = sqlx::query!(
        r#"select question_id as "id!: i64", true as "is_question!", value as "digest!"
           from revisions, jsonb_each_text(media) where media <> '{}'
           union select id, false, value from concepts, jsonb_each_text(media) where media <> '{}'"#
    );
    let mut images: HashMap<String, Vec<ImageUse>> = HashMap::new();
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

/// Numbers an exam's questions: every concept's first variation, then every concept's second, and so on.
/// A learner who goes straight through then never sees a variation just after the key of its sibling.
fn lay_out(exam: &mut ExamEntry, questions: &[Arc<QuestionEntry>]) {
    let mut groups = group_by_concept(exam, questions);
    assign_topic_slugs(groups.iter_mut().map(|(topic, _)| topic).collect());
    let objectives = exam.definition.domains.iter().flat_map(Domain::walk);
    let rank: HashMap<&String, usize> = objectives.map(|objective| &objective.id).zip(1..).collect();
    // Questions from foreign files have untitled concepts. They get no rank, so they keep the order of their file.
    groups
        .sort_by_key(|(topic, _)| rank.get(&topic.objectives[0]).filter(|_| !topic.concept.title.is_empty()).copied());

    let mut sequence = Vec::new();
    for (index, (topic, variations)) in groups.into_iter().enumerate() {
        sequence.extend(variations.into_iter().enumerate().map(|(round, question)| (round, index, question)));
        exam.topics.push(topic);
    }
    sequence.sort_by_key(|(round, ..)| *round);
    let sequence = with_cases_together(sequence.into_iter().map(|(_, topic, question)| (topic, question)), questions);
    for (index, (case, topic, question)) in sequence.into_iter().enumerate() {
        exam.topics[topic].listings.push(index);
        exam.listing_of.insert(question.id, index);
        let path = exam.question_path(question.id).unwrap_or_default();
        exam.listings.push(Listing {
            question,
            number: index + 1,
            path,
            domain: exam.topics[topic].domain,
            topic,
            case,
        });
    }
}

fn group_by_concept(exam: &ExamEntry, questions: &[Arc<QuestionEntry>]) -> Vec<(Topic, Vec<Arc<QuestionEntry>>)> {
    let code = exam.code().to_lowercase();
    let mut groups: Vec<(Topic, Vec<_>)> = Vec::new();
    let mut group_of = HashMap::new();
    for question in questions
        .iter()
        .filter(|question| question.state == QuestionState::InUse && exam.slug_of.contains_key(&question.id))
    {
        let concept = &question.concept;
        let Some((_, objectives)) = concept.objectives.iter().find(|(exam, _)| exam.to_lowercase() == code) else {
            continue;
        };
        let Some(first) = objectives.first() else { continue };
        let group = *group_of.entry(concept.id).or_insert_with(|| {
            // Another source's questions stay in use, in the first domain, if the blueprint drops their objective.
            let domain = exam.definition.domain_of(first).unwrap_or(0);
            let topic = Topic {
                concept: concept.clone(),
                slug: String::new(),
                domain,
                objectives: objectives.clone(),
                listings: Vec::new(),
            };
            groups.push((topic, Vec::new()));
            groups.len() - 1
        });
        groups[group].1.push(question.clone());
    }
    groups
}

/// If two sources use the same concept id in an exam, the older concept gets it as its slug and the
/// other gets a suffix.
fn assign_topic_slugs(mut topics: Vec<&mut Topic>) {
    topics.sort_by_key(|topic| topic.concept.id);
    let mut taken = HashSet::new();
    for topic in topics {
        let concept = &topic.concept;
        let free = taken.insert(concept.file_id.clone());
        topic.slug = if free { concept.file_id.clone() } else { format!("{}~{}", concept.file_id, concept.source.id) };
    }
}

/// Moves the questions of each case up to its first one, in the order of `all`. Returns each question after its case's
/// number and its topic.
fn with_cases_together(
    sequence: impl Iterator<Item = (usize, Arc<QuestionEntry>)>,
    all: &[Arc<QuestionEntry>],
) -> Vec<(Option<usize>, usize, Arc<QuestionEntry>)> {
    let in_cases = all.iter().filter(|question| !question.case.is_empty());
    let source_order: HashMap<QuestionId, usize> = in_cases.map(|question| question.id).zip(0..).collect();
    let mut first_at = HashMap::new();
    let mut placed = Vec::new();
    for (at, (topic, question)) in sequence.enumerate() {
        let name = (!question.case.is_empty()).then(|| (question.concept.source.id, question.case.clone()));
        let case = name.map(|name| *first_at.entry(name).or_insert(at));
        placed.push(((case.unwrap_or(at), source_order.get(&question.id)), (case, topic, question)));
    }
    placed.sort_by_key(|(place, _)| *place);
    placed.into_iter().map(|(_, entry)| entry).collect()
}
