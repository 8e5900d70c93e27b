//! One revision of a question, key included, with its texts rendered.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, OnceLock},
};

use chrono::{DateTime, Utc};
use quick_cache::sync::Cache;
use sqlx::{PgConnection, PgPool, types::Json};

use super::catalog::QuestionEntry;
use crate::{
    domain::{
        direction::direction,
        ids::{QuestionId, RevisionNumber},
        image::Media,
        markdown::plain,
        order::{OptionIndex, Order},
        question::Question,
    },
    markup::{Context, Fragment, highlight::highlight, is_light, render},
    platform::{blocking, warm_pool::WarmPool},
};

/// The estimated size in HTML of one mention of an option, which is written `[[id]]`.
const MENTION_BYTES: usize = 160;

const CACHED_KEYS: usize = 3000;

pub struct Revision {
    pub question: QuestionId,
    pub number: RevisionNumber,
    pub created_at: DateTime<Utc>,
    pub content: Question,
    pub media: Media,
    /// Plain text.
    pub title: String,
    /// HTML, or empty if the question is not part of a case.
    pub scenario: String,
    pub stem: Fragment,
    pub prompts: Vec<Fragment>,
    pub options: Vec<RenderedOption>,
    teaching: OnceLock<Teaching>,
    /// Its approximate size in memory once every text is rendered.
    pub(super) bytes: usize,
}

pub struct RenderedOption {
    pub text: Fragment,
    /// For places that take no markup, such as a drop-down list.
    pub plain: String,
}

/// The texts that are shown only after an answer.
pub struct Teaching {
    /// The stem with its clues highlighted.
    pub stem: Fragment,
    /// One for each option, in authored order.
    pub reasons: Vec<Fragment>,
    /// HTML. One for each known wrong answer.
    pub wrong_reasons: Vec<String>,
    pub quick_answer: Fragment,
    pub explanation: Fragment,
    pub trap: Fragment,
    pub mnemonic: Fragment,
}

impl Revision {
    /// Renders every text immediately. This can be slow.
    pub fn render(
        question: QuestionId,
        number: RevisionNumber,
        created_at: DateTime<Utc>,
        content: Question,
        media: Media,
    ) -> Self {
        let revision = Self::render_question_only(question, number, created_at, content, media);
        let Teaching { stem, reasons, wrong_reasons, quick_answer, explanation, trap, mnemonic } = revision.teaching();
        let prompts_and_options = revision.prompts.iter().chain(revision.options.iter().map(|option| &option.text));
        let texts = [&revision.stem, stem, quick_answer, explanation, trap, mnemonic]
            .into_iter()
            .chain(reasons)
            .chain(prompts_and_options);
        let html = wrong_reasons.iter().chain([&revision.scenario]).map(String::as_str);
        let written: usize = revision.content.texts().chain(html).map(str::len).sum();
        Self { bytes: 2048 + written + texts.map(Fragment::bytes).sum::<usize>(), ..revision }
    }

    /// Renders only the question and its options. The other texts are most of the work, so they are rendered when
    /// someone first answers.
    fn render_question_only(
        question: QuestionId,
        number: RevisionNumber,
        created_at: DateTime<Utc>,
        content: Question,
        media: Media,
    ) -> Self {
        let block = Context { options: &content.options, media: Some(&media), ..Default::default() };
        let inline = Context { inline: true, ..block };
        let options = content.options.iter();
        let options =
            options.map(|option| RenderedOption { text: render(&option.text, inline), plain: plain(&option.text) });
        let estimated_bytes = |text: &str| 2 * text.len() + text.matches('[').count() / 2 * MENTION_BYTES;
        Self {
            question,
            number,
            created_at,
            title: plain(&content.title),
            scenario: render(&content.scenario, block).into_html(),
            stem: render(&content.stem, block),
            prompts: content.prompts.iter().map(|prompt| render(&prompt.text, inline)).collect(),
            options: options.collect(),
            teaching: OnceLock::new(),
            bytes: 2048 + content.stem.len() + content.texts().map(estimated_bytes).sum::<usize>(),
            content,
            media,
        }
    }

    /// Returns the value for HTML's `dir` attribute.
    pub fn direction(&self) -> &'static str {
        direction(&self.content.stem)
    }

    /// Returns the key row by row or, where its order means nothing, in the order shown.
    pub fn key_as_shown(&self, order: &Order) -> Vec<OptionIndex> {
        let mut key = self.content.key();
        if !self.content.kind.has_slots() {
            key.sort_by_key(|&index| order.position_of(index));
        }
        key
    }

    pub fn teaching(&self) -> &Teaching {
        let content = &self.content;
        let block = Context { options: &content.options, media: Some(&self.media), ..Default::default() };
        self.teaching.get_or_init(|| Teaching {
            stem: highlight(&self.stem, &content.clues),
            reasons: content.options.iter().map(|option| render(&option.why, block)).collect(),
            wrong_reasons: content.wrong.iter().map(|wrong| render(&wrong.why, block).into_html()).collect(),
            quick_answer: render(&content.quick_answer, block),
            explanation: render(&content.explanation, block),
            trap: render(&content.trap, block),
            mnemonic: render(&content.mnemonic, block),
        })
    }
}

/// A revision as the database holds it.
pub struct StoredRevision {
    pub question: QuestionId,
    pub number: RevisionNumber,
    pub created_at: DateTime<Utc>,
    pub content: Json<Question>,
    pub media: Json<Media>,
}

impl StoredRevision {
    pub(super) async fn read(warm_pool: &WarmPool, question: QuestionId, number: RevisionNumber) -> sqlx::Result<Self> {
        let mut db = warm_pool.acquire().await?;
        let stored = sqlx::query_as!(
            Self,
            r#"select question_id as question, number, created_at, content as "content: _", media as "media: _"
               from revisions where question_id = $1 and number = $2"#,
            question.0,
            number.0,
        );
        let stored = stored.fetch_one(&mut *db).await?;
        db.keep_warm();
        Ok(stored)
    }

    pub(super) async fn read_many(pool: &PgPool, wanted: Vec<(QuestionId, RevisionNumber)>) -> sqlx::Result<Vec<Self>> {
        let (questions, numbers): (Vec<QuestionId>, Vec<RevisionNumber>) = wanted.into_iter().unzip();
        let stored = sqlx::query_as!(
            Self,
            r#"select question_id as question, number, created_at, content as "content: _", media as "media: _"
               from revisions where (question_id, number) in (select * from unnest($1::bigint[], $2::integer[]))"#,
            &questions as _,
            &numbers as _,
        );
        stored.fetch_all(pool).await
    }

    pub(super) async fn render(self) -> Arc<Revision> {
        let Self { question, number, created_at, content: Json(content), media: Json(media) } = self;
        let is_light = content.texts().chain(content.clues.iter().map(String::as_str)).all(is_light);
        Arc::new(match is_light {
            true => Revision::render_question_only(question, number, created_at, content, media),
            false => blocking(move || Revision::render(question, number, created_at, content, media)).await,
        })
    }
}

/// Reads many revisions in one statement, without rendering them.
pub async fn contents(
    db: &mut PgConnection,
    wanted: impl IntoIterator<Item = (QuestionId, RevisionNumber)>,
) -> sqlx::Result<HashMap<(QuestionId, RevisionNumber), Question>> {
    let (questions, numbers): (Vec<QuestionId>, Vec<RevisionNumber>) = wanted.into_iter().unzip();
    let rows = sqlx::query!(
        r#"select question_id, number, content as "content: Json<Question>" from revisions
           where (question_id, number) in (select * from unnest($1::bigint[], $2::integer[]))"#,
        &questions as _,
        &numbers as _,
    );
    Ok(rows.fetch_all(db).await?.into_iter().map(|row| ((row.question_id, row.number), row.content.0)).collect())
}

/// Like `contents`, without the texts. A whole class's mocks end together and share their questions, so these are cached.
pub async fn keys(
    db: &mut PgConnection,
    wanted: &[(QuestionId, RevisionNumber)],
) -> sqlx::Result<HashMap<(QuestionId, RevisionNumber), Arc<Question>>> {
    static CACHE: LazyLock<Cache<(QuestionId, RevisionNumber), Arc<Question>>> =
        LazyLock::new(|| Cache::new(CACHED_KEYS));
    let mut found: HashMap<_, _> = wanted.iter().filter_map(|id| Some((*id, CACHE.get(id)?))).collect();
    let missing: Vec<_> = wanted.iter().copied().filter(|id| !found.contains_key(id)).collect();
    if !missing.is_empty() {
        for (id, content) in contents(db, missing).await? {
            let key = Arc::new(content.without_texts());
            CACHE.insert(id, key.clone());
            found.insert(id, key);
        }
    }
    Ok(found)
}

/// Returns, for each question, which options of its served revision a shuffle may move. The results are
/// cached in the catalog.
pub async fn movable<'a>(db: &mut PgConnection, questions: &[&'a QuestionEntry]) -> sqlx::Result<Vec<&'a [bool]>> {
    let unknown: Vec<_> = questions.iter().filter(|question| question.movable.get().is_none()).collect();
    if !unknown.is_empty() {
        let (ids, numbers): (Vec<QuestionId>, Vec<RevisionNumber>) =
            unknown.iter().map(|question| (question.id, question.revision)).unzip();
        let rows = sqlx::query_scalar!(
            r#"select array(select shuffle is not false and option -> 'pinned' is distinct from 'true'
                            from jsonb_array_elements(options) as option) as "movable!"
               from unnest($1::bigint[], $2::integer[]) with ordinality as wanted (question, number, place),
                    jsonb_to_record((select content from revisions r
                                     where (r.question_id, r.number) = (question, wanted.number)))
                        as content (shuffle boolean, options jsonb)
               order by place"#,
            &ids as _,
            &numbers as _,
        );
        for (question, movable) in unknown.into_iter().zip(rows.fetch_all(db).await?) {
            question.movable.get_or_init(|| movable);
        }
    }
    questions.iter().map(|question| question.movable.get().map(Vec::as_slice).ok_or(sqlx::Error::RowNotFound)).collect()
}
