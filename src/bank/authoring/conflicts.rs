//! Edit conflicts: content that both an import and an author on the site have changed, and choosing
//! which version stays.

use sqlx::{PgConnection, PgPool, types::Json};

use crate::{
    bank::{
        authoring::{content, lock_as_author},
        corrections, exams, import,
        import::KeyChange,
        lock::BankTx,
        mark_changed,
    },
    domain::{
        correction,
        correction::ChangeKind,
        editing::ContentVersion,
        ids::{ConflictId, QuestionId, SourceId},
        viewer::Viewer,
    },
    error::{AppResult, Invalid},
};

pub struct EditConflict {
    pub id: ConflictId,
    pub source_id: SourceId,
    pub source: String,
    pub file_id: String,
    /// Set if the conflict is about a question.
    pub question: Option<QuestionId>,
    /// Whether that question is in an assignment that has not closed.
    pub is_assigned: bool,
    pub ours: Json<ContentVersion>,
    /// The version from the source's files, or `None` if they have dropped it.
    pub theirs: Option<Json<ContentVersion>>,
    /// A hash of both versions, so that a decision applies only to the versions that its author saw.
    pub stamp: String,
}

impl EditConflict {
    /// Returns how taking the file's version would change a question's key.
    pub fn key_change(&self) -> Option<KeyChange> {
        match (&*self.ours, self.theirs.as_deref()?) {
            (ContentVersion::Question { content: old, .. }, ContentVersion::Question { content: new, .. }) => {
                KeyChange::between(self.question?, old, new)
            }
            _ => None,
        }
    }
}

/// Returns the first 50 unresolved conflicts, or just the one that `only` names.
pub async fn open(db: &mut PgConnection, only: Option<ConflictId>) -> sqlx::Result<Vec<EditConflict>> {
    let conflicts = sqlx::query_as!(
        EditConflict,
        r#"select e.id, e.source_id, s.name as source, e.file_id, q.id as "question?: QuestionId",
                  coalesce(q.id in (select question_id from assigned_questions), false) as "is_assigned!",
                  ours as "ours!: _", e.incoming as "theirs: _",
                  md5(concat(ours, e.incoming)) as "stamp!"
           from site_edits e join sources s on s.id = e.source_id
                left join questions q on (q.source_id, q.file_id, e.kind) = (e.source_id, e.file_id, 'question')
                cross join site_version(e.source_id, e.kind, e.file_id) as ours
           where e.in_conflict and ours is not null and e.id = coalesce($1, e.id) order by e.id limit 50"#,
        only as _,
    );
    conflicts.fetch_all(db).await
}

/// Which version of a conflict stays.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    Site,
    /// Holds the kind of change that the author declared, if it is a question's and they did.
    File(Option<ChangeKind>),
}

pub async fn resolve(pool: &PgPool, viewer: &Viewer, id: ConflictId, stamp: &str, keep: Keep) -> AppResult<()> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let Some(conflict) = open(&mut tx, Some(id)).await?.pop().filter(|conflict| conflict.stamp == stamp) else {
        return Err(Invalid::ConflictSettled.into());
    };
    if let Keep::File(declared) = keep {
        take_file_version(&mut tx, &conflict, declared).await?;
        sqlx::query!("delete from site_edits where id = $1", id.0).execute(&mut *tx).await?;
    } else {
        sqlx::query!("update site_edits set base = incoming, incoming = null, in_conflict = false where id = $1", id.0)
            .execute(&mut *tx)
            .await?;
    }
    Ok(tx.commit().await?)
}

async fn take_file_version(tx: &mut BankTx, conflict: &EditConflict, declared: Option<ChangeKind>) -> AppResult<()> {
    let source = conflict.source_id;
    let name = &conflict.file_id;
    match (&*conflict.ours, conflict.theirs.as_deref()) {
        (ContentVersion::Question { content: old, .. }, Some(ContentVersion::Question { content, media })) => {
            let stored = sqlx::query!(
                "select id, revision from questions where source_id = $1 and file_id = $2",
                source.0,
                name
            )
            .fetch_one(&mut **tx)
            .await?;
            let inferred = correction::classify(old, content);
            let change = declared.unwrap_or(inferred);
            if change != inferred {
                correction::check(old, content, change).map_err(Invalid::ChangeKind)?;
            }
            let revision = import::revise(tx, source, content, media.clone()).await?;
            if revision > stored.revision {
                corrections::record(tx, stored.id, revision, change, "").await?;
            }
        }
        (_, Some(ContentVersion::Exam(exam))) => {
            let chosen = exams::find(tx, name).await?.map(|stored| stored.settings).unwrap_or_default();
            exams::store(tx, source, exam, &chosen).await?;
        }
        (_, Some(theirs)) => content::put(tx, source, name, theirs).await?,
        (ContentVersion::Exam(_), None) => {
            sqlx::query!("update exams set in_source = false where code_key = $1", name).execute(&mut **tx).await?;
        }
        (_, None) => {
            sqlx::query!(
                "update questions set in_source = false where source_id = $1 and file_id = $2",
                source.0,
                name
            )
            .execute(&mut **tx)
            .await?;
        }
    }
    Ok(mark_changed(tx).await?)
}
