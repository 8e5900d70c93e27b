//! One revision of a question, key included, with its texts rendered.

use std::{collections::HashMap, sync::Arc};

use chrono::{DateTime, Utc};
use sqlx::{PgConnection, types::Json};

use super::catalog::QuestionEntry;
use crate::{
    domain::question::Question,
    markup::{Context, Fragment, Media, is_light, render, syntax::plain},
    platform::{blocking, express::Express},
};

pub struct Revision {
    pub question: i64,
    pub number: i32,
    pub created_at: DateTime<Utc>,
    pub content: Question,
    pub media: Media,
    /// Plain text.
    pub title: String,
    pub stem: Fragment,
    pub prompts: Vec<Fragment>,
    pub options: Vec<RenderedOption>,
    pub quick_answer: Fragment,
    pub explanation: Fragment,
    pub trap: Fragment,
    pub mnemonic: Fragment,
}

pub struct RenderedOption {
    pub text: Fragment,
    /// For places that take no markup, such as a drop-down list.
    pub plain: String,
    pub why: Fragment,
}

impl Revision {
    pub fn render(question: i64, number: i32, created_at: DateTime<Utc>, content: Question, media: Media) -> Self {
        let block = Context { options: &content.options, media: Some(&media), ..Default::default() };
        let inline = Context { inline: true, ..block };
        let options = content.options.iter().map(|option| RenderedOption {
            text: render(&option.text, inline),
            plain: plain(&option.text),
            why: render(&option.why, block),
        });
        Self {
            question,
            number,
            created_at,
            title: plain(&content.title),
            stem: render(&content.stem, block),
            prompts: content.prompts.iter().map(|prompt| render(&prompt.text, inline)).collect(),
            options: options.collect(),
            quick_answer: render(&content.quick_answer, block),
            explanation: render(&content.explanation, block),
            trap: render(&content.trap, block),
            mnemonic: render(&content.mnemonic, block),
            content,
            media,
        }
    }

    /// Roughly what it takes in memory.
    pub(super) fn bytes(&self) -> usize {
        let texts = [&self.stem, &self.quick_answer, &self.explanation, &self.trap, &self.mnemonic]
            .into_iter()
            .chain(&self.prompts);
        let options = self.options.iter().flat_map(|option| [&option.text, &option.why]);
        2048 + texts.chain(options).map(Fragment::bytes).sum::<usize>()
            + self.content.texts().map(str::len).sum::<usize>()
    }
}

pub(super) async fn load(express: &Express, question: i64, number: i32) -> sqlx::Result<Arc<Revision>> {
    let mut db = express.take().await?;
    let row = sqlx::query!(
        r#"select content as "content: Json<Question>", media as "media: Json<Media>", created_at
           from revisions where question_id = $1 and number = $2"#,
        question,
        number,
    )
    .fetch_one(&mut *db)
    .await?;
    db.pass_on();
    let is_light = row.content.texts().all(is_light);
    let rendered = move || Revision::render(question, number, row.created_at, row.content.0, row.media.0);
    Ok(Arc::new(if is_light { rendered() } else { blocking(rendered).await }))
}

/// Many revisions in one statement, unrendered, by question and number.
pub async fn contents(
    db: &mut PgConnection,
    wanted: impl IntoIterator<Item = (i64, i32)>,
) -> sqlx::Result<HashMap<(i64, i32), Question>> {
    let (questions, numbers): (Vec<i64>, Vec<i32>) = wanted.into_iter().unzip();
    let rows = sqlx::query!(
        r#"select question_id, number, content as "content: Json<Question>" from revisions
           where (question_id, number) in (select * from unnest($1::bigint[], $2::integer[]))"#,
        &questions,
        &numbers,
    );
    Ok(rows.fetch_all(db).await?.into_iter().map(|row| ((row.question_id, row.number), row.content.0)).collect())
}

/// For each question, which options of its served revision a shuffle may move. The catalog keeps what has been read.
pub async fn movable<'a>(db: &mut PgConnection, questions: &[&'a QuestionEntry]) -> sqlx::Result<Vec<&'a [bool]>> {
    let unknown: Vec<_> = questions.iter().filter(|question| question.movable.get().is_none()).collect();
    if !unknown.is_empty() {
        let (ids, numbers): (Vec<i64>, Vec<i32>) =
            unknown.iter().map(|question| (question.id, question.revision)).unzip();
        let rows = sqlx::query_scalar!(
            r#"select array(select shuffle is not false and option -> 'pinned' is distinct from 'true'
                            from jsonb_array_elements(options) as option) as "movable!"
               from unnest($1::bigint[], $2::integer[]) with ordinality as wanted (question, number, place),
                    jsonb_to_record((select content from revisions r where (r.question_id, r.number) = (question, wanted.number)))
                        as content (shuffle boolean, options jsonb)
               order by place"#,
            &ids,
            &numbers,
        );
        for (question, movable) in unknown.into_iter().zip(rows.fetch_all(db).await?) {
            question.movable.get_or_init(|| movable);
        }
    }
    questions.iter().map(|question| question.movable.get().map(Vec::as_slice).ok_or(sqlx::Error::RowNotFound)).collect()
}
