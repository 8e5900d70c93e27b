//! The authors' list of questions, drafts included.

use std::collections::{BTreeMap, HashSet};

use serde::Deserialize;
use sqlx::{PgPool, types::Json};

use super::drafts::QuestionStage;
use crate::{
    bank::catalog::{Catalog, QuestionEntry, QuestionState},
    domain::{
        ids::{ConceptId, QuestionId},
        question::QuestionKind,
    },
};

pub const PAGE: usize = 50;

/// An empty field matches every question.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Filter {
    pub q: String,
    pub exam: String,
    pub stage: String,
    pub kind: String,
    pub difficulty: String,
    pub concept: String,
    /// An objective of `exam`.
    pub objective: String,
    pub page: String,
}

pub struct Row {
    pub id: QuestionId,
    pub title: String,
    pub excerpt: String,
    pub concept: String,
    pub kind: QuestionKind,
    /// The stage of the published question, if there is one.
    pub state: Option<QuestionStage>,
    /// The stage of the draft, if there is one.
    pub progress: Option<QuestionStage>,
    pub is_returned: bool,
}

/// Counts of the items that are waiting for an author's decision.
pub struct Waiting {
    pub conflicts: i64,
    pub in_review: i64,
    pub reports: i64,
}

pub async fn waiting(pool: &PgPool) -> sqlx::Result<Waiting> {
    let counts = sqlx::query_as!(
        Waiting,
        r#"select (select count(*) from site_edits where in_conflict) as "conflicts!",
                  (select count(*) from drafts where in_review) as "in_review!",
                  (select count(*) from reports
                   where comment_id is null and status in ('open', 'forwarded')) as "reports!""#,
    );
    counts.fetch_one(pool).await
}

/// The fields of a question that the filters test. A draft's type and difficulty override the published ones.
struct Candidate<'a> {
    id: QuestionId,
    concept: ConceptId,
    objectives: &'a BTreeMap<String, Vec<String>>,
    /// The stage of the published question, then the stage of the draft.
    stages: [Option<QuestionStage>; 2],
    kind: &'a str,
    difficulty: Option<&'a str>,
}

impl Filter {
    fn matches(&self, candidate: &Candidate<'_>) -> bool {
        let is_mapped = |(exam, objectives): (&String, &Vec<String>)| {
            exam.chars().flat_map(char::to_lowercase).eq(self.exam.chars().flat_map(char::to_lowercase))
                && (self.objective.is_empty() || objectives.contains(&self.objective))
        };
        (self.exam.is_empty() || candidate.objectives.iter().any(is_mapped))
            && (self.stage.is_empty() || candidate.stages.iter().flatten().any(|stage| stage.name() == self.stage))
            && (self.kind.is_empty() || candidate.kind == self.kind)
            && (self.difficulty.is_empty() || candidate.difficulty == Some(&self.difficulty))
            && (self.concept.is_empty() || self.concept.parse() == Ok(candidate.concept))
    }
}

fn stage(question: &QuestionEntry) -> QuestionStage {
    match question.state {
        QuestionState::InUse => QuestionStage::Published,
        QuestionState::Retired => QuestionStage::Retired,
        QuestionState::Quarantined => QuestionStage::Quarantined,
    }
}

/// Returns the ids of all matching questions: those with drafts first, then the rest in the order of their sources.
/// Published questions come from the catalog, so only the drafts are read from the database.
pub async fn find_ids(pool: &PgPool, catalog: &Catalog, filter: &Filter) -> sqlx::Result<Vec<QuestionId>> {
    let drafts = sqlx::query!(
        r#"select q.id, q.concept_id, d.in_review, coalesce(d.content ->> 'type', q.kind) as "kind!",
                  coalesce(d.content ->> 'difficulty', q.difficulty) as difficulty,
                  (select objectives from concepts where id = q.concept_id)
                      as "objectives!: Json<BTreeMap<String, Vec<String>>>"
           from drafts d, lateral (select * from questions where id = d.question_id offset 0) as q
           order by d.saved_at desc, q.source_id, q.position, q.id"#,
    );
    let drafts = drafts.fetch_all(pool).await?;
    let found = if filter.q.trim().is_empty() { None } else { Some(search(pool, &filter.q).await?) };

    let with_drafts: HashSet<QuestionId> = drafts.iter().map(|draft| draft.id).collect();
    let drafted = drafts.iter().map(|draft| Candidate {
        id: draft.id,
        concept: draft.concept_id,
        objectives: &draft.objectives,
        stages: [
            catalog.questions.get(&draft.id).map(|question| stage(question)),
            Some(if draft.in_review { QuestionStage::InReview } else { QuestionStage::Draft }),
        ],
        kind: &draft.kind,
        difficulty: draft.difficulty.as_deref(),
    });
    let published =
        catalog.sequence.iter().filter(|question| !with_drafts.contains(&question.id)).map(|question| Candidate {
            id: question.id,
            concept: question.concept.id,
            objectives: &question.concept.objectives,
            stages: [Some(stage(question)), None],
            kind: question.kind.name(),
            difficulty: question.difficulty.map(|difficulty| difficulty.name()),
        });
    let matching = drafted.chain(published).filter(|candidate| filter.matches(candidate)).map(|candidate| candidate.id);
    Ok(matching.filter(|id| found.as_ref().is_none_or(|found| found.contains(id))).collect())
}

/// Returns the questions that have these words in any field of their served revision or their draft.
async fn search(pool: &PgPool, words: &str) -> sqlx::Result<HashSet<QuestionId>> {
    let ids = sqlx::query_scalar!(
        r#"select id as "id!: QuestionId" from questions where search @@ plainto_tsquery('english', $1)
           union all
           select question_id from revision_words w where words @@ plainto_tsquery('english', $1)
               and revision = (select q.revision from questions q where q.id = w.question_id)
           union all
           select question_id from drafts where every_word(content) @@ plainto_tsquery('english', $1)"#,
        words.trim().chars().take(200).collect::<String>(),
    );
    Ok(ids.fetch_all(pool).await?.into_iter().collect())
}

pub async fn rows(pool: &PgPool, ids: &[QuestionId]) -> sqlx::Result<Vec<Row>> {
    let rows = sqlx::query_as!(
        Row,
        r#"select q.id, left(coalesce(d.content ->> 'title', q.title), 300) as "title!",
                  left(coalesce(d.content ->> 'stem', q.excerpt), 200) as "excerpt!",
                  (select title from concepts where id = q.concept_id) as "concept!",
                  coalesce(d.content ->> 'type', q.kind) as "kind!: QuestionKind",
                  case when q.revision > 0
                       then coalesce(q.hold, case when q.in_source then 'published' else 'retired' end)
                  end as "state: QuestionStage",
                  case when d.in_review then 'review' when not d.in_review then 'draft' end
                      as "progress: QuestionStage",
                  coalesce(d.returned <> '', false) as "is_returned!"
           from unnest($1::bigint[]) with ordinality as wanted (id, place)
           cross join lateral (select * from questions where id = wanted.id offset 0) as q
           left join drafts d on d.question_id = q.id
           order by place"#,
        ids as _,
    );
    rows.fetch_all(pool).await
}
