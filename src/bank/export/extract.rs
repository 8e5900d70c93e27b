//! Builds an extract: a single bank that holds one exam's questions, whichever sources they came from.

use std::collections::{BTreeMap, HashMap, HashSet};

use sqlx::{PgConnection, PgPool, types::Json};

use crate::{
    bank::{
        catalog::QuestionState,
        exams,
        import::manifest::{Manifest, Origin, free_name},
    },
    domain::{
        bank::{About, Author, Bank, Concept, Place, Placed, Reference},
        blueprint,
        exam::Exam,
        ids::{ConceptId, ExamId},
        image::Media,
        question::{Citation, Question},
    },
};

#[derive(Default)]
pub struct Extract {
    pub bank: Bank,
    pub manifest: Manifest,
    /// The ids of questions that were retired or quarantined on the site. They are left out, because another site would
    /// put them back in use.
    pub withdrawn: Vec<String>,
}

struct Row {
    source: String,
    concept: ConceptId,
    file_id: String,
    hold: Option<QuestionState>,
    content: Json<Question>,
    media: Json<Media>,
}

struct ConceptRow {
    id: ConceptId,
    source: String,
    file_id: String,
    title: String,
    summary: String,
    lesson: String,
    sources: Json<Vec<Citation>>,
    media: Json<Media>,
    /// Its objectives in this exam.
    objectives: Json<Vec<String>>,
    references: Json<Vec<String>>,
}

/// Collects the rows of an extract. If two sources use the same name for different things, the later one is renamed.
#[derive(Default)]
struct ExtractBuilder {
    extract: Extract,
    /// Indexes into the bank's concepts, by their ids in the database.
    concepts: HashMap<ConceptId, usize>,
    concept_ids: HashSet<String>,
    question_ids: HashSet<String>,
    /// Both maps are keyed by source and id. `tables` has the tables that are not yet in the bank, and `table_ids` has
    /// the ids in the bank of those that are.
    tables: HashMap<(String, String), (Reference, Media)>,
    table_ids: HashMap<(String, String), String>,
    images: Media,
    /// The exam's concepts that are not yet in the bank.
    concept_rows: BTreeMap<ConceptId, ConceptRow>,
}

pub async fn load(pool: &PgPool, code: &str) -> sqlx::Result<Option<Extract>> {
    let mut db = pool.begin_with("begin isolation level repeatable read read only").await?;
    let exam = sqlx::query!(
        r#"select e.id, s.name, s.about as "about: Json<About>", e.definition as "definition: Json<Exam>"
           from exams e join sources s on s.id = e.source_id where e.code_key = $1 and e.in_source"#,
        code.to_lowercase(),
    );
    let Some(exam) = exam.fetch_optional(&mut *db).await? else { return Ok(None) };
    let mut builder = ExtractBuilder { tables: tables(&mut db).await?, ..ExtractBuilder::default() };
    builder.concept_rows = concepts(&mut db, &exam.definition.code).await?;
    for row in rows(&mut db, exam.id).await? {
        builder.add(row, &exam.definition);
    }
    builder.add_unused(&exam.definition, &exam.name, library_images(&mut db, &exam.name).await?);
    let ExtractBuilder { mut extract, mut images, .. } = builder;
    let bank = &mut extract.bank;
    let manifest = &mut extract.manifest;
    bank.id = if exams::is_generated_exam_source(&exam.name) {
        exam.definition.code.to_lowercase()
    } else {
        exam.name.clone()
    };
    (bank.about, bank.exams) = (exam.about.0, vec![placed(exam.definition.0)]);
    (manifest.bank, manifest.source) = (bank.id.clone(), exam.name);
    add_authors(&mut db, &mut bank.about, manifest, &mut images).await?;
    bank.media = image_bytes(&mut db, images).await?;
    db.commit().await?;
    Ok(Some(extract))
}

fn placed<T>(value: T) -> Placed<T> {
    Placed { value, place: Place::default() }
}

async fn rows(db: &mut PgConnection, exam: ExamId) -> sqlx::Result<Vec<Row>> {
    let rows = sqlx::query_as!(
        Row,
        r#"select s.name as source, q.concept_id as concept, q.file_id, q.hold, r.content as "content: _", r.media as "media: _"
           from addresses a join questions q on q.id = a.question_id join sources s on s.id = q.source_id join revisions r on r.question_id = q.id and r.number = q.revision
           where a.exam_id = $1 and q.in_source order by q.source_id, q.position, q.id"#,
        exam.0,
    );
    rows.fetch_all(db).await
}

async fn concepts(db: &mut PgConnection, code: &str) -> sqlx::Result<BTreeMap<ConceptId, ConceptRow>> {
    let rows = sqlx::query_as!(
        ConceptRow,
        r#"select c.id, s.name as source, c.file_id, c.title, c.summary, c.lesson, c.sources as "sources: _",
                  c.media as "media: _", mapped.value as "objectives!: _", c.reference_ids as "references: _"
           from concepts c join sources s on s.id = c.source_id cross join jsonb_each(c.objectives) as mapped
           where lower(mapped.key) = lower($1)"#,
        code
    );
    Ok(rows.fetch_all(db).await?.into_iter().map(|row| (row.id, row)).collect())
}

/// Returns the images that were uploaded for a source's exams, or that came with it.
async fn library_images(db: &mut PgConnection, source: &str) -> sqlx::Result<Media> {
    let rows = sqlx::query!(
        r#"select i.name as "name!", i.digest as "digest!" from library_images i join sources s on s.id = i.source_id
           where s.name = $1"#,
        source
    );
    Ok(rows.fetch_all(db).await?.into_iter().map(|row| (row.name, row.digest)).collect())
}

async fn tables(db: &mut PgConnection) -> sqlx::Result<HashMap<(String, String), (Reference, Media)>> {
    let rows = sqlx::query!(
        r#"select s.name, t.file_id as "file_id!", t.title as "title!", t.body as "body!", t.media as "media!: Json<Media>"
           from library_tables t join sources s on s.id = t.source_id"#
    );
    let rows = rows.fetch_all(db).await?.into_iter();
    Ok(rows
        .map(|row| ((row.name, row.file_id), (Reference { title: row.title, body: row.body }, row.media.0)))
        .collect())
}

/// Adds the authors of the other sources, because a question may name only an author whom its bank lists.
async fn add_authors(
    db: &mut PgConnection,
    about: &mut About,
    manifest: &Manifest,
    images: &mut Media,
) -> sqlx::Result<()> {
    let sources: HashSet<&str> = manifest.concepts.values().map(|origin| &*origin.source).collect();
    let sources: Vec<String> = sources.into_iter().map(String::from).collect();
    let others = sqlx::query!(
        r#"select author as "author!: Json<Author>",
                  (select digest from source_images i where i.source_id = s.id and i.name = author ->> 'photo') as photo
           from sources s, jsonb_array_elements(about -> 'authors') with ordinality as listed (author, position)
           where name = any($1) order by id, position"#,
        &sources
    );
    for other in others.fetch_all(db).await? {
        let Json(mut author) = other.author;
        if about.authors.iter().all(|listed| listed.id != author.id) {
            if let Some(digest) = other.photo {
                if images.get(&author.photo).is_some_and(|taken| *taken != digest) {
                    author.photo = format!("{digest:.12}/{}", author.photo);
                }
                images.insert(author.photo.clone(), digest);
            }
            about.authors.push(author);
        }
    }
    Ok(())
}

async fn image_bytes(db: &mut PgConnection, images: Media) -> sqlx::Result<BTreeMap<String, Vec<u8>>> {
    let digests: Vec<String> = images.values().cloned().collect();
    let rows = sqlx::query!("select digest, bytes from media where digest = any($1)", &digests).fetch_all(db).await?;
    let bytes: HashMap<String, Vec<u8>> = rows.into_iter().map(|row| (row.digest, row.bytes)).collect();
    Ok(images.into_iter().filter_map(|(name, digest)| Some((name, bytes.get(&digest)?.clone()))).collect())
}

impl ExtractBuilder {
    fn add(&mut self, row: Row, exam: &Exam) {
        if !self.concepts.contains_key(&row.concept) && !self.concept_rows.contains_key(&row.concept) {
            return;
        }
        if row.hold.is_some() {
            return self.extract.withdrawn.push(row.file_id);
        }
        if let Some(concept) = self.concept_rows.remove(&row.concept) {
            self.add_concept(concept, exam);
        }
        let at = self.concepts[&row.concept];
        let mut question = Question { id: free_name(&mut self.question_ids, &row.file_id), ..row.content.0 };
        question.references = self.references(&row.source, &question.references);
        let mut visual = question.visual.take();
        self.add_images(
            &row.media,
            question.texts_mut().chain(visual.as_mut().map(|visual| &mut visual.file)).collect(),
        );
        question.visual = visual;
        self.extract.manifest.questions.insert(question.id.clone(), Origin { source: row.source, id: row.file_id });
        self.extract.bank.concepts[at].value.questions.push(placed(question));
    }

    /// Adds what no question in use has brought in.
    fn add_unused(&mut self, exam: &Exam, source: &str, images: Media) {
        // A concept without a title only holds one question of a foreign file, and goes when that does.
        for concept in std::mem::take(&mut self.concept_rows).into_values().filter(|concept| !concept.title.is_empty())
        {
            self.add_concept(concept, exam);
        }
        let mut tables: Vec<String> =
            self.tables.keys().filter(|(owner, _)| owner == source).map(|(_, id)| id.clone()).collect();
        tables.sort_unstable();
        self.references(source, &tables);
        for (name, digest) in images {
            self.images.entry(name).or_insert(digest);
        }
    }

    fn add_concept(&mut self, mut row: ConceptRow, exam: &Exam) {
        let mut objectives: Vec<String> =
            row.objectives.iter().filter(|id| exam.domain_of(id).is_some()).cloned().collect();
        if objectives.is_empty() {
            // The objectives have left the blueprint. The site shows such a concept in the first domain, so the
            // extract does too.
            objectives.extend(exam.domains.first().map(blueprint::first_objective));
        }
        self.add_images(&row.media, vec![&mut row.lesson]);
        let concept = Concept {
            id: free_name(&mut self.concept_ids, &row.file_id),
            title: row.title,
            summary: row.summary,
            lesson: row.lesson,
            sources: row.sources.0,
            objectives: [(exam.code.clone(), objectives)].into(),
            references: self.references(&row.source, &row.references),
            questions: Vec::new(),
        };
        let origin = Origin { source: row.source, id: row.file_id };
        self.extract.manifest.concepts.insert(concept.id.clone(), origin);
        self.extract.bank.concepts.push(placed(concept));
        self.concepts.insert(row.id, self.extract.bank.concepts.len() - 1);
    }

    /// Copies a source's reference tables into the bank, and returns their ids in the bank.
    fn references(&mut self, source: &str, ids: &[String]) -> Vec<String> {
        let mut copy_table = |id: &String| {
            let key = (source.to_owned(), id.clone());
            if let Some((mut table, media)) = self.tables.remove(&key) {
                self.add_images(&media, vec![&mut table.body]);
                let tables = &mut self.extract.bank.references;
                let is_shared = tables.get(id) == Some(&table);
                let id = if is_shared { id.clone() } else { free_name(&mut tables.keys().cloned().collect(), id) };
                tables.insert(id.clone(), table);
                self.table_ids.insert(key.clone(), id);
            }
            self.table_ids.get(&key).cloned()
        };
        ids.iter().filter_map(&mut copy_table).collect()
    }

    fn add_images(&mut self, media: &Media, mut texts: Vec<&mut String>) {
        for (name, digest) in media {
            if self.images.entry(name.clone()).or_insert_with(|| digest.clone()) != digest {
                let other = format!("{digest:.12}/{name}");
                texts.iter_mut().for_each(|text| **text = text.replace(name, &other));
                self.images.insert(other, digest.clone());
            }
        }
    }
}
