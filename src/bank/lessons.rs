//! Concepts' lessons. They are read on demand, because caching them all would make the catalog much larger.

use std::collections::HashMap;

use sqlx::{PgPool, types::Json};

use super::catalog::Concept;
use crate::{
    domain::{direction::direction, ids::ConceptId, image::Media, question::Citation},
    markup,
    platform::blocking,
};

#[derive(Default)]
pub struct RenderedLesson {
    pub html: String,
    /// The value for HTML's `dir` attribute.
    pub direction: &'static str,
    pub sources: Vec<Citation>,
}

pub struct Lesson {
    pub markdown: String,
    pub sources: Json<Vec<Citation>>,
    pub media: Json<Media>,
}

pub async fn read(pool: &PgPool, concept: &Concept) -> sqlx::Result<Lesson> {
    sqlx::query_as!(
        Lesson,
        r#"select lesson as markdown, sources as "sources: _", media as "media: _" from concepts where id = $1"#,
        concept.id.0
    )
    .fetch_one(pool)
    .await
}

/// Renders the lessons of those concepts that have one, in at most one statement.
pub async fn render(pool: &PgPool, concepts: &[&Concept]) -> sqlx::Result<HashMap<ConceptId, RenderedLesson>> {
    let ids: Vec<ConceptId> = concepts.iter().filter(|concept| concept.has_lesson).map(|concept| concept.id).collect();
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let query = sqlx::query!(
        r#"select id, lesson, sources as "sources: Json<Vec<Citation>>", media as "media: Json<Media>"
           from concepts where id = any($1)"#,
        &ids as _,
    );
    let rendered = query.fetch_all(pool).await?.into_iter().map(|row| {
        let context = markup::Context { media: Some(&row.media), ..Default::default() };
        let html = markup::render(&row.lesson, context).into_html();
        (row.id, RenderedLesson { html, direction: direction(&row.lesson), sources: row.sources.0 })
    });
    Ok(blocking(move || rendered.collect()).await)
}
