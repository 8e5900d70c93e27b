//! Every table of an exam: those in its lessons, and the reference tables that its concepts and questions show.

use std::collections::{HashMap, HashSet};

use sqlx::PgPool;

use super::{catalog::ExamEntry, lessons};
use crate::{
    domain::ids::{QuestionId, RevisionNumber},
    markup,
};

pub struct SheetTable {
    /// The first topic that shows it, as an index into the exam's topics.
    pub topic: usize,
    /// Both texts are HTML. The title is empty for a lesson's table that has no heading above it.
    pub title: String,
    pub html: String,
}

/// Returns the tables in the order of the exam's topics. They are gathered once for each version of the catalog.
pub async fn tables<'a>(pool: &PgPool, exam: &'a ExamEntry) -> sqlx::Result<&'a [SheetTable]> {
    Ok(exam.cheat_sheet.get_or_try_init(|| gather(pool, exam)).await?)
}

async fn gather(pool: &PgPool, exam: &ExamEntry) -> sqlx::Result<Vec<SheetTable>> {
    let concepts: Vec<_> = exam.topics.iter().map(|topic| &*topic.concept).collect();
    let lessons = lessons::render(pool, &concepts).await?;
    let of_questions = question_references(pool, exam).await?;
    let mut listed = HashSet::new();
    let mut tables = Vec::new();
    for (index, topic) in exam.topics.iter().enumerate() {
        let concept = &topic.concept;
        let in_lesson = lessons.get(&concept.id).into_iter().flat_map(|lesson| markup::tables(&lesson.html));
        tables.extend(in_lesson.map(|table| SheetTable {
            topic: index,
            title: table.heading.into(),
            html: table.html.into(),
        }));
        let in_questions =
            exam.questions_of(topic).filter_map(|listing| of_questions.get(&listing.question.id)).flatten();
        let ids = concept.references.iter().chain(in_questions).filter(|id| listed.insert((concept.source.id, *id)));
        for table in ids.filter_map(|id| concept.source.tables.get(id)) {
            tables.push(SheetTable { topic: index, title: markup::escape(&table.title), html: table.html().into() });
        }
    }
    Ok(tables)
}

async fn question_references(pool: &PgPool, exam: &ExamEntry) -> sqlx::Result<HashMap<QuestionId, Vec<String>>> {
    let (questions, numbers): (Vec<QuestionId>, Vec<RevisionNumber>) =
        exam.listings.iter().map(|listing| (listing.question.id, listing.question.revision)).unzip();
    let rows = sqlx::query!(
        r#"select question_id, array(select jsonb_array_elements_text(content -> 'references')) as "tables!"
           from revisions
           where (question_id, number) in (select * from unnest($1::bigint[], $2::integer[])) and content ? 'references'"#,
        &questions as _,
        &numbers as _,
    );
    Ok(rows.fetch_all(pool).await?.into_iter().map(|row| (row.question_id, row.tables)).collect())
}
