//! A question as its author edits it: the published version, and the draft that may replace it.

use sqlx::{PgConnection, types::Json};

use crate::{
    accounts::notifications::{NewNotification, notify},
    bank::{authoring::library, media},
    domain::{
        bank::Author,
        editing::{draft, draft::tidy},
        ids::{ConceptId, LearnerId, QuestionId, RevisionNumber, SourceId},
        image::Media,
        markdown::{excerpt, plain},
        named::named_enum,
        notification::Event,
        question::Question,
    },
    error::{AppResult, Invalid, Resource},
};

/// The most variations that a draft is compared with.
const MAX_SIBLINGS: i64 = 20;
const LABEL_CHARACTERS: usize = 80;

named_enum! {
    pub enum QuestionStage {
        Draft = ("draft", "Draft"),
        InReview = ("review", "In review"),
        Published = ("published", "Published"),
        Retired = ("retired", "Retired"),
        Quarantined = ("quarantined", "Quarantined"),
    }
}

pub struct EditableQuestion {
    pub id: QuestionId,
    pub source: SourceId,
    pub file_id: String,
    pub concept: ConceptId,
    pub concept_title: String,
    /// 0 until it is first published.
    pub revision: RevisionNumber,
    pub is_in_use: bool,
    pub published: Option<Question>,
    pub published_media: Media,
    pub draft: Option<Draft>,
    /// Identifies this state of the question. A form sends it back to show which state it started from.
    pub stamp: String,
    /// The images that its texts can refer to.
    pub library: Media,
    pub siblings: Vec<Question>,
}

#[derive(Debug, serde::Deserialize)]
pub struct Draft {
    pub content: Question,
    pub base_revision: RevisionNumber,
    pub in_review: bool,
    pub writer: String,
    pub writer_name: String,
    /// `None` once the writer's account is deleted.
    writer_account: Option<LearnerId>,
    pub returned: String,
    /// The concept that publishing would move the question to, as an id and a label. The label is the concept's title
    /// or, if it has none, the start of one of its questions.
    pub moves_to: Option<(ConceptId, String)>,
}

/// Returns the text that identifies a question on pages and in notifications.
pub fn label(question: &Question) -> String {
    let text = [&question.title, &question.stem].into_iter().map(|text| plain(text)).find(|text| !text.is_empty());
    text.map_or("Untitled question".into(), |text| excerpt(&text, LABEL_CHARACTERS))
}

pub async fn open(db: &mut PgConnection, id: QuestionId) -> AppResult<EditableQuestion> {
    let row = sqlx::query!(
        r#"select q.source_id, q.file_id, q.concept_id, c.title, q.revision,
                  q.in_source and q.hold is null as "is_in_use!",
                  r.content as "published?: Json<Question>", r.media as "media?: Json<Media>",
                  (select to_jsonb(d)
                   || jsonb_build_object('writer_name', p.name, 'writer_account', p.learner_id, 'moves_to', (
                       select jsonb_build_array(m.id, coalesce(
                                  nullif(m.title, ''),
                                  (select min(excerpt) from questions where concept_id = m.id and in_source), ''))
                       from concepts m where m.id = (d.content ->> 'concept')::bigint and m.id <> c.id))
                   from author_profiles p where p.id = d.writer) as "draft: Json<Draft>",
                  concat(q.revision, '.', d.version) as "stamp!",
                  array(select s.content from questions o
                        join revisions s on s.question_id = o.id and s.number = o.revision
                        where o.concept_id = q.concept_id and o.id <> q.id and o.in_source limit $2)
                        as "siblings!: Vec<Json<Question>>"
           from questions q join concepts c on c.id = q.concept_id left join drafts d on d.question_id = q.id
                left join revisions r on r.question_id = q.id and r.number = q.revision
           where q.id = $1"#,
        id.0,
        MAX_SIBLINGS,
    );
    let row = row.fetch_optional(&mut *db).await?.ok_or(Resource::Question)?;
    let published_media = row.media.map(|media| media.0).unwrap_or_default();
    Ok(EditableQuestion {
        id,
        source: row.source_id,
        file_id: row.file_id,
        concept: row.concept_id,
        concept_title: row.title,
        revision: row.revision,
        is_in_use: row.is_in_use,
        published: row.published.map(|content| content.0),
        library: published_media.clone().into_iter().chain(library::images(db, row.source_id).await?).collect(),
        published_media,
        draft: row.draft.map(|draft| draft.0),
        stamp: row.stamp,
        siblings: row.siblings.into_iter().map(|sibling| sibling.0).collect(),
    })
}

/// Loads a question, and locks it against other writers until the transaction ends.
pub async fn lock(db: &mut PgConnection, id: QuestionId) -> AppResult<EditableQuestion> {
    sqlx::query!("select from questions where id = $1 for no key update", id.0).execute(&mut *db).await?;
    open(db, id).await
}

/// Creates a question, as a draft, in a concept. Until it is published it has a temporary id that no file can use.
pub async fn create(
    db: &mut PgConnection,
    concept: ConceptId,
    content: Question,
    writer: &str,
) -> AppResult<QuestionId> {
    let inserted = sqlx::query_scalar!(
        "insert into questions
             (source_id, file_id, concept_id, revision, position, in_source, title, excerpt, kind, author, search)
         select source_id, '~' || gen_random_uuid(), id, 0, 0, false, '', '', 'single', '', ''
         from concepts where id = $1 returning id",
        concept.0,
    );
    let id = inserted.fetch_optional(&mut *db).await?.ok_or(Resource::Concept)?;
    write(db, id, &Question { id: String::new(), author: writer.into(), reviewed: None, ..content }, writer).await?;
    Ok(id)
}

/// Creates or replaces the draft. A pending move to another concept is kept.
async fn write(db: &mut PgConnection, id: QuestionId, content: &Question, writer: &str) -> sqlx::Result<()> {
    let written = sqlx::query!(
        "insert into drafts (question_id, base_revision, content, writer)
         select id, revision, $2, $3 from questions where id = $1
         on conflict (question_id) do update
             set content = $2 || jsonb_strip_nulls(jsonb_build_object('concept', drafts.content -> 'concept')),
                 writer = $3, version = excluded.version, in_review = false, saved_at = now()",
        id.0,
        Json(content) as _,
        writer,
    );
    written.execute(db).await.map(drop)
}

async fn set_aside(db: &mut PgConnection, id: QuestionId, content: &Question, writer: &str) -> sqlx::Result<()> {
    let inserted = sqlx::query!(
        "insert into set_aside (question_id, content, writer) select $1, $2, $3
         where not exists (select from set_aside where question_id = $1 and content = $2)",
        id.0,
        Json(content) as _,
        writer,
    );
    inserted.execute(db).await.map(drop)
}

impl EditableQuestion {
    /// Returns the text for the editor: the draft, or else the published version, or else a blank question.
    pub fn typed(&self) -> Question {
        self.draft
            .as_ref()
            .map(|draft| &draft.content)
            .or(self.published.as_ref())
            .cloned()
            .unwrap_or_else(draft::blank)
    }

    pub fn stage(&self) -> QuestionStage {
        match &self.draft {
            Some(draft) if draft.in_review => QuestionStage::InReview,
            Some(_) => QuestionStage::Draft,
            None if self.is_in_use => QuestionStage::Published,
            None => QuestionStage::Retired,
        }
    }

    /// Returns whether another version was published after the draft was started.
    pub fn is_overtaken(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.base_revision != self.revision)
    }

    pub fn media_of(&self, question: &Question) -> Media {
        media::used_by(&self.library, question)
    }

    pub fn has_errors(&self) -> bool {
        draft::notes(&self.typed(), Vec::new(), &self.library).iter().any(|note| note.is_error)
    }

    /// Saves `typed` as the draft, if the question is still in the state that `stamp` identifies. If it has changed
    /// since, this keeps the current draft, copies both texts to the question's history, and returns `false`.
    pub async fn save(&self, db: &mut PgConnection, stamp: &str, typed: &Question, writer: &str) -> sqlx::Result<bool> {
        let stored = self.typed();
        // A new blank row is worth saving in a draft, but not worth starting one for.
        let has_new_rows = self.draft.is_some()
            && stamp == self.stamp
            && (typed.options.len(), typed.wrong.len().max(1)) != (stored.options.len(), stored.wrong.len().max(1));
        if tidy(typed) == tidy(&stored) && !has_new_rows {
            return Ok(true);
        } else if stamp == self.stamp {
            return write(db, self.id, typed, writer).await.map(|()| true);
        }
        self.set_draft_aside(db).await?;
        set_aside(db, self.id, typed, writer).await.map(|()| false)
    }

    async fn set_draft_aside(&self, db: &mut PgConnection) -> sqlx::Result<()> {
        let Some(draft) = &self.draft else { return Ok(()) };
        set_aside(db, self.id, &draft.content, &draft.writer).await
    }

    /// Starts a draft if there is none, and makes it a new version that is not in review.
    pub(super) async fn touch(&self, db: &mut PgConnection, writer: &str) -> sqlx::Result<()> {
        write(db, self.id, &self.typed(), self.draft.as_ref().map_or(writer, |draft| &draft.writer)).await
    }

    /// Makes an earlier text the draft. It is reviewed and published like any other change.
    pub async fn restore(&self, db: &mut PgConnection, content: &Question, writer: &str) -> sqlx::Result<()> {
        self.set_draft_aside(db).await?;
        write(db, self.id, content, writer).await
    }

    /// Deletes the draft. A question that was never published is deleted with it.
    pub async fn discard(&self, db: &mut PgConnection) -> AppResult<()> {
        if self.draft.is_none() {
            return Err(Invalid::NoDraft.into());
        }
        self.set_draft_aside(db).await?;
        sqlx::query!("delete from drafts where question_id = $1", self.id.0).execute(&mut *db).await?;
        sqlx::query!("delete from questions where id = $1 and revision = 0", self.id.0).execute(db).await?;
        Ok(())
    }

    /// Sends the draft for review. A published question with no draft can be sent too, to renew its review.
    pub async fn submit(&self, db: &mut PgConnection, sender: &str) -> AppResult<()> {
        if self.has_errors() {
            return Err(Invalid::DraftHasErrors.into());
        } else if self.draft.is_none() {
            self.touch(db, sender).await?;
        }
        sqlx::query!("update drafts set in_review = true, returned = '' where question_id = $1", self.id.0)
            .execute(db)
            .await?;
        Ok(())
    }

    pub async fn send_back(&self, db: &mut PgConnection, reviewer: &Author, comment: &str) -> AppResult<()> {
        if self.stage() != QuestionStage::InReview {
            return Err(Invalid::NotInReview.into());
        } else if comment.is_empty() {
            return Err(Invalid::NoReviewComment.into());
        }
        let comment = format!("Returned by {}: {comment}", reviewer.name);
        sqlx::query!("update drafts set in_review = false, returned = $2 where question_id = $1", self.id.0, comment)
            .execute(&mut *db)
            .await?;
        Ok(self.notify_writer(db, reviewer, |reviewer, title| Event::DraftReturned { reviewer, title }).await?)
    }

    /// Notifies the draft's writer of what someone else did with it. `event` is called with the reviewer's name and the
    /// question's label.
    pub(super) async fn notify_writer(
        &self,
        db: &mut PgConnection,
        reviewer: &Author,
        event: fn(String, String) -> Event,
    ) -> sqlx::Result<()> {
        let draft = self.draft.as_ref().filter(|draft| draft.writer != reviewer.id);
        let Some(learner) = draft.and_then(|draft| draft.writer_account) else { return Ok(()) };
        let event = event(reviewer.name.clone(), label(&self.typed()));
        notify(db, &[NewNotification { learner, event, link: format!("/author/questions/{}", self.id) }]).await
    }
}
