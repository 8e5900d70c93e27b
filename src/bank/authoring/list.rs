//! The authors' list of questions, drafts included.

use serde::Deserialize;
use sqlx::PgPool;

pub const PAGE: usize = 50;

/// An empty field lets everything through.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Filter {
    pub q: String,
    pub exam: String,
    pub stage: String,
    pub kind: String,
    pub difficulty: String,
    pub concept: String,
    /// One of `exam`'s.
    pub objective: String,
    pub page: String,
}

pub struct Row {
    pub id: i64,
    pub title: String,
    pub excerpt: String,
    pub concept: String,
    pub kind: String,
    /// Of the published question, if there is one.
    pub state: Option<String>,
    /// Of the draft, if there is one.
    pub progress: Option<String>,
    pub is_returned: bool,
}

/// How much waits for an author's decision.
pub struct Waiting {
    pub conflicts: i64,
    pub in_review: i64,
}

pub async fn waiting(pool: &PgPool) -> sqlx::Result<Waiting> {
    let counts = sqlx::query_as!(
        Waiting,
        r#"select (select count(*) from site_edits where in_conflict) as "conflicts!",
                  (select count(*) from drafts where in_review) as "in_review!""#,
    );
    counts.fetch_one(pool).await
}

/// The ids of all that match: work in hand first, and then in the order of their sources.
pub async fn matching(pool: &PgPool, filter: &Filter) -> sqlx::Result<Vec<i64>> {
    let ids = sqlx::query_scalar!(
        r#"select q.id from questions q left join drafts d on d.question_id = q.id
           where ($1 = '' or q.search @@ plainto_tsquery('english', $1)
                  or (q.id, q.revision) in (select question_id, revision from revision_words where words @@ plainto_tsquery('english', $1))
                  or q.id in (select question_id from drafts where every_word(content) @@ plainto_tsquery('english', $1)))
             and ($2 = '' or q.concept_id in (
                  select c.id from concepts c, jsonb_each(c.objectives) as mapped
                  where lower(mapped.key) = lower($2) and ($7 = '' or mapped.value ? $7)))
             and ($3 = '' or $3 = case when d.in_review then 'review' when not d.in_review then 'draft' end
                  or (q.revision > 0 and $3 = coalesce(q.hold, case when q.in_source then 'published' else 'retired' end)))
             and ($4 = '' or $4 = coalesce(d.content ->> 'type', q.kind))
             and ($5 = '' or $5 = coalesce(d.content ->> 'difficulty', q.difficulty))
             and ($6 = '' or $6 = q.concept_id::text)
           order by d.saved_at desc nulls last, q.source_id, q.position, q.id"#,
        filter.q.trim().chars().take(200).collect::<String>(),
        filter.exam,
        filter.stage,
        filter.kind,
        filter.difficulty,
        filter.concept,
        filter.objective,
    );
    // Planned afresh each time: which filters are empty decides the plan.
    ids.persistent(false).fetch_all(pool).await
}

pub async fn rows(pool: &PgPool, ids: &[i64]) -> sqlx::Result<Vec<Row>> {
    let rows = sqlx::query_as!(
        Row,
        r#"select q.id, left(coalesce(d.content ->> 'title', q.title), 300) as "title!", left(coalesce(d.content ->> 'stem', q.excerpt), 200) as "excerpt!",
                  c.title as concept, coalesce(d.content ->> 'type', q.kind) as "kind!",
                  case when q.revision > 0 then coalesce(q.hold, case when q.in_source then 'published' else 'retired' end) end as state,
                  case when d.in_review then 'review' when not d.in_review then 'draft' end as progress,
                  coalesce(d.returned <> '', false) as "is_returned!"
           from questions q join concepts c on c.id = q.concept_id left join drafts d on d.question_id = q.id
           where q.id = any($1) order by array_position($1, q.id)"#,
        ids,
    );
    rows.fetch_all(pool).await
}
