//! Full-text search. The index holds titles, stems and all options alike, so a match says nothing of the key.

use sqlx::PgPool;

const MAX_CHARACTERS: usize = 200;
const MAX_MINUS_SIGNS: usize = 16;

/// The ids of an exam's questions that match, best first. Quotes, `or` and `-` work as in a web search.
/// Words such as "quantization" and "analyse" are found in their other spelling too.
pub async fn search(pool: &PgPool, exam: i64, words: &str) -> sqlx::Result<Vec<i64>> {
    // Each minus sign can take a place on a stack in PostgreSQL's parser, which holds only 32.
    let parts: Vec<&str> = words.splitn(MAX_MINUS_SIGNS + 1, '-').collect();
    let words = parts.iter().map(|part| part.replace('-', " ")).collect::<Vec<_>>().join("-");
    let words: String = words.chars().take(MAX_CHARACTERS).collect();
    sqlx::query_scalar!(
        r"select q.id from questions q
          join addresses a on a.question_id = q.id and a.exam_id = $1
          cross join tsquery_or(websearch_to_tsquery('english', $2),
              websearch_to_tsquery('english', regexp_replace($2, '(\w{3}[iy])z(e|ing|ation)', '\1s\2', 'gi')) ||
              websearch_to_tsquery('english', regexp_replace($2, '(\w{3}[iy])s(e|ing|ation)', '\1z\2', 'gi'))) as words
          where q.search @@ words
          order by ts_rank(q.search, words) desc, q.id",
        exam,
        words,
    )
    .fetch_all(pool)
    .await
}
