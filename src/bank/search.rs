//! Each exam's search index, built when it is first searched. It holds only what an unanswered page may show, and
//! treats all options alike, so a match reveals nothing about the key.

use std::{
    collections::{BTreeMap, HashMap},
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Arc, PoisonError, RwLock},
};

use sqlx::PgPool;

use super::catalog::{Catalog, ExamEntry};
use crate::{
    domain::{
        exam::Domain,
        ids::{ConceptId, ExamId, QuestionId, RevisionNumber},
        markdown::plain,
        search::{Document, Index},
    },
    platform::blocking,
};

/// The rest of a longer text is not indexed.
const MAX_CHARACTERS: usize = 20_000;

/// What a search can find in an exam.
pub enum Target {
    Exam,
    /// The objective's id.
    Objective(String),
    /// An index into the exam's topics.
    Topic(usize),
    /// An index into the exam's listings.
    Question(usize),
}

/// An exam's id, and whether this is its sample.
type Key = (ExamId, bool);

fn key(exam: &ExamEntry) -> Key {
    (exam.id, exam.sample_of.is_some())
}

struct Cached {
    fingerprint: u64,
    index: Arc<Index<Target>>,
}

#[derive(Default)]
pub struct SearchCache {
    indexes: RwLock<HashMap<Key, Cached>>,
    building: tokio::sync::Mutex<()>,
}

/// The Markdown that the catalog does not hold.
struct Texts {
    /// Each question's stem, followed by its options and prompts.
    questions: HashMap<QuestionId, Vec<String>>,
    lessons: HashMap<ConceptId, String>,
}

impl SearchCache {
    /// Returns the index of each exam. Those whose content has changed are rebuilt first, in two statements.
    pub async fn indexes(
        &self,
        pool: &PgPool,
        catalog: &Arc<Catalog>,
        exams: &[&ExamEntry],
    ) -> sqlx::Result<Vec<Arc<Index<Target>>>> {
        if let Some(indexes) = exams.iter().map(|exam| self.cached(exam)).collect() {
            return Ok(indexes);
        }
        let _building = self.building.lock().await;
        let outdated: Vec<&ExamEntry> = exams.iter().copied().filter(|exam| self.cached(exam).is_none()).collect();
        let texts = read_texts(pool, &outdated).await?;
        let outdated: Vec<Key> = outdated.iter().map(|exam| key(exam)).collect();
        let catalog = catalog.clone();
        let built = blocking(move || {
            let cached = |exam: &ExamEntry| {
                (key(exam), Cached { fingerprint: fingerprint(exam), index: build(exam, &texts).into() })
            };
            let all = catalog.exams.iter().flat_map(|exam| std::iter::once(&**exam).chain(exam.sample.as_deref()));
            all.filter(|exam| outdated.contains(&key(exam))).map(cached).collect::<Vec<_>>()
        });
        let built = built.await;
        self.indexes.write().unwrap_or_else(PoisonError::into_inner).extend(built);
        exams.iter().map(|exam| self.cached(exam).ok_or(sqlx::Error::RowNotFound)).collect()
    }

    fn cached(&self, exam: &ExamEntry) -> Option<Arc<Index<Target>>> {
        let indexes = self.indexes.read().unwrap_or_else(PoisonError::into_inner);
        indexes
            .get(&key(exam))
            .filter(|cached| cached.fingerprint == fingerprint(exam))
            .map(|cached| cached.index.clone())
    }
}

/// Returns a hash of everything that goes into an exam's index, so that a change to another exam does not discard it.
fn fingerprint(exam: &ExamEntry) -> u64 {
    *exam.search_fingerprint.get_or_init(|| {
        let mut hasher = DefaultHasher::new();
        (serde_json::json!(exam.definition).to_string(), synonyms(exam)).hash(&mut hasher);
        for listing in &exam.listings {
            (listing.question.id, listing.question.revision, listing.topic).hash(&mut hasher);
        }
        for concept in exam.topics.iter().map(|topic| &topic.concept) {
            (&concept.title, &concept.summary, &concept.lesson_digest).hash(&mut hasher);
            concept.tables().for_each(|table| (&table.title, &table.body).hash(&mut hasher));
        }
        hasher.finish()
    })
}

/// Returns the synonyms of every bank that the exam draws on.
fn synonyms(exam: &ExamEntry) -> Vec<Vec<String>> {
    let sources = exam.topics.iter().map(|topic| &topic.concept.source).chain([&exam.source]);
    let distinct: BTreeMap<_, _> = sources.map(|source| (source.id, &source.about.synonyms)).collect();
    distinct.into_values().flatten().cloned().collect()
}

async fn read_texts(pool: &PgPool, exams: &[&ExamEntry]) -> sqlx::Result<Texts> {
    let listings = exams.iter().flat_map(|exam| &exam.listings);
    let served: HashMap<QuestionId, RevisionNumber> =
        listings.map(|listing| (listing.question.id, listing.question.revision)).collect();
    let (questions, numbers): (Vec<QuestionId>, Vec<RevisionNumber>) = served.into_iter().unzip();
    // Options are sorted, because their authored order can betray the key.
    let questions = sqlx::query!(
        r#"select question_id, concat_ws(E'\n\n', content ->> 'stem', content ->> 'scenario') || array(
                      select part ->> 'text'
                      from jsonb_array_elements((content -> 'options') || coalesce(content -> 'prompts', '[]')) as part
                      order by 1) as "texts!"
           from revisions where (question_id, number) in (select * from unnest($1::bigint[], $2::integer[]))"#,
        &questions as _,
        &numbers as _,
    );
    let questions = questions.fetch_all(pool).await?.into_iter().map(|row| (row.question_id, row.texts)).collect();
    let concepts = exams.iter().flat_map(|exam| &exam.topics).map(|topic| &topic.concept);
    let concepts: Vec<ConceptId> = concepts.filter(|concept| concept.has_lesson).map(|concept| concept.id).collect();
    let lessons =
        sqlx::query!("select id, lesson from concepts where id = any($1)", &concepts as _).fetch_all(pool).await?;
    Ok(Texts { questions, lessons: lessons.into_iter().map(|row| (row.id, row.lesson)).collect() })
}

fn build(exam: &ExamEntry, texts: &Texts) -> Index<Target> {
    let text = |markdown: &String| plain(markdown).chars().take(MAX_CHARACTERS).collect::<String>();
    let definition = &exam.definition;
    let overview = Document {
        target: Target::Exam,
        title: format!("{} {}", definition.code, definition.title),
        topic: definition.vendor.clone(),
        body: vec![text(&definition.summary)],
    };
    let objectives = definition.domains.iter().flat_map(Domain::walk).map(|objective| Document {
        target: Target::Objective(objective.id.clone()),
        title: objective.title.clone(),
        topic: String::new(),
        body: Vec::new(),
    });
    let titled = exam.topics.iter().enumerate().filter(|(_, topic)| !topic.concept.title.is_empty());
    let topics = titled.map(|(index, topic)| {
        let concept = &topic.concept;
        let tables = concept.tables().flat_map(|table| [&table.title, &table.body]);
        Document {
            target: Target::Topic(index),
            title: concept.title.clone(),
            topic: text(&concept.summary),
            body: texts.lessons.get(&concept.id).into_iter().chain(tables).map(text).collect(),
        }
    });
    let questions = exam.listings.iter().enumerate().map(|(index, listing)| Document {
        target: Target::Question(index),
        title: listing.question.title.clone(),
        topic: listing.question.concept.title.clone(),
        body: texts.questions.get(&listing.question.id).into_iter().flatten().map(text).collect(),
    });
    Index::new(std::iter::once(overview).chain(objectives).chain(topics).chain(questions), &synonyms(exam))
}
