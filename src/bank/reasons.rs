//! Whether the public questions explain their options, so that the home page promises only what they do.

use sqlx::PgPool;

use super::catalog::Catalog;
use crate::domain::{ids::QuestionId, viewer::Viewer};

/// Reading every question would take too long on a large site, so this many are read, evenly spread.
const SAMPLE: usize = 200;

/// It is worked out once for each version of the catalog.
pub async fn explains_every_option(pool: &PgPool, catalog: &Catalog) -> sqlx::Result<bool> {
    let check = async || {
        let exams = catalog.listed_exams().filter_map(|exam| exam.as_seen_by(&Viewer::Anonymous));
        let all: Vec<QuestionId> = exams.flat_map(|exam| &exam.listings).map(|listing| listing.question.id).collect();
        let sample: Vec<QuestionId> = all.iter().copied().step_by(all.len() / SAMPLE + 1).collect();
        let explains = sqlx::query_scalar!(
            r#"select coalesce(bool_and(not content @? '$.options[*] ? (!exists(@.why))'), false) as "explains!"
               from questions q join revisions r on r.question_id = q.id and r.number = q.revision
               where q.id = any($1) and content ? 'options'"#,
            &sample as _,
        );
        explains.fetch_one(pool).await
    };
    catalog.explains_options.get_or_try_init(check).await.copied()
}
