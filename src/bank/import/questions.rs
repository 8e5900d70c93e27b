//! Importing questions. A changed question gets a new revision, and one that has left its source is retired.

use std::collections::{HashMap, HashSet};

use chrono::{Datelike, NaiveDate};
use serde::Serialize;
use sqlx::types::Json;

use super::{Declared, Import, ImportChange, ImportError, KeyChange, Missing, Progress, Scope, indexing};
use crate::{
    bank::{corrections, lock::BankTx, media},
    domain::{
        bank::{Bank, Concept, Place, Placed},
        editing::{ContentKind, ContentVersion},
        finding::Finding,
        identity::changes_key,
        ids::{QuestionId, RevisionNumber, SourceId},
        image::Media,
        markdown::{excerpt, plain},
        question::{Difficulty, Question, QuestionKind},
    },
};

/// The most rows in one statement. This bounds its memory use, both here and in PostgreSQL.
pub const BATCH: usize = 500;
const EXCERPT_CHARACTERS: usize = 150;
/// PostgreSQL limits the size of a search vector.
const SEARCHED_CHARACTERS: usize = 20_000;

#[derive(Serialize)]
struct Row<'a> {
    file_id: &'a str,
    concept: &'a str,
    revision: RevisionNumber,
    position: i32,
    title: String,
    excerpt: String,
    kind: QuestionKind,
    difficulty: Option<Difficulty>,
    author: &'a str,
    case_id: &'a str,
    reviewed_on: Option<NaiveDate>,
    topic: &'a str,
    body: String,
    /// Present only for a new revision.
    content: Option<&'a Question>,
    media: Media,
}

struct Served {
    id: QuestionId,
    position: i32,
    in_source: bool,
    is_withdrawn: bool,
    revision: RevisionNumber,
    content: Question,
    media: Media,
}

/// Makes `question` the served text of an existing question, as an import would. Returns its revision number.
pub async fn revise(
    tx: &mut BankTx,
    source: SourceId,
    question: &Question,
    media: Media,
) -> sqlx::Result<RevisionNumber> {
    let stored = sqlx::query!(
        "select q.position, c.file_id, c.title from questions q join concepts c on c.id = q.concept_id
         where q.source_id = $1 and q.file_id = $2",
        source.0,
        question.id,
    );
    let stored = stored.fetch_one(&mut **tx).await?;
    let concept = Concept { id: stored.file_id, title: stored.title, ..Concept::default() };
    let bank = &Bank::default();
    let scope = &Scope::Incomplete;
    let declared = &Declared::new();
    let mut import = Import {
        tx,
        bank,
        scope,
        declared,
        source,
        media,
        edits: Default::default(),
        written: 0,
        outcome: Default::default(),
    };
    let served = import.served(vec![question.id.clone()]).await?;
    let rows = [import.row(&concept, question, stored.position, served.get(&question.id))];
    import.write(&rows).await?;
    if rows.iter().any(|row| row.content.is_some()) {
        indexing::request(import.tx).await?;
    }
    Ok(rows[0].revision)
}

impl Import<'_> {
    pub(super) async fn questions(&mut self, progress: Progress<'_>) -> Result<(), ImportError> {
        let all: Vec<(&Concept, &Placed<Question>)> = self.bank.questions().collect();
        // An extract does not know its questions' positions in their source, so existing ones keep theirs and
        // new ones go last.
        let is_extract = matches!(self.scope, Scope::Extract { .. });
        let mut next = 0;
        if is_extract {
            let last = sqlx::query_scalar!("select max(position) from questions where source_id = $1", self.source.0);
            next = last.fetch_one(&mut **self.tx).await?.map_or(0, |last| last + 1);
        }
        for batch in all.chunks(BATCH) {
            let served = self.served(batch.iter().map(|(_, question)| question.value.id.clone()).collect()).await?;
            let mut rows = Vec::new();
            let mut places = Vec::new();
            for (concept, question) in batch {
                let served = served.get(&question.value.id);
                let position = served.filter(|_| is_extract).map_or(next, |served| served.position);
                next += 1;
                if served.is_some_and(|served| served.is_withdrawn) {
                    self.outcome.withdrawn.push(Missing {
                        id: question.value.id.clone(),
                        excerpt: excerpt(&plain(&question.value.stem), EXCERPT_CHARACTERS),
                        is_assigned: false,
                    });
                }
                let media = media::used_by(&self.media, &question.value);
                let version =
                    || Some(ContentVersion::Question { content: question.value.clone().into(), media: media.clone() });
                if self.keeps(ContentKind::Question, &question.value.id, &question.place, version) {
                    let is_in_conflict = self.edits.is_in_conflict(ContentKind::Question, &question.value.id);
                    self.outcome.changes.push(if is_in_conflict {
                        ImportChange::Conflict
                    } else {
                        ImportChange::Unchanged
                    });
                } else {
                    rows.push(self.row(concept, &question.value, position, served));
                    places.push(&question.place);
                }
            }
            self.write(&rows).await?;
            for (row, place) in rows.iter().zip(places) {
                let Some((new, old)) = row.content.zip(served.get(row.file_id)) else { continue };
                let declared =
                    self.declared.contains_key(row.file_id).then(|| KeyChange::of(old.id, &old.content, new));
                if let Some(change) = declared.or_else(|| KeyChange::between(old.id, &old.content, new)) {
                    self.record(change.at(place), row.revision).await?;
                }
            }
            progress(batch.len());
        }
        Ok(())
    }

    async fn record(&mut self, mut key_change: KeyChange, revision: RevisionNumber) -> Result<(), ImportError> {
        let KeyChange { id, file, line, possible, .. } = &key_change;
        let change = self.declared.get(id).copied().unwrap_or(key_change.change);
        if change != key_change.change && !possible.contains(&change) {
            let kinds: Vec<&str> = possible.iter().map(|kind| kind.name()).collect();
            let message =
                format!("the change to question {id} cannot be `{}`; it can be {}", change.name(), kinds.join(", "));
            return Err(ImportError::Refused(vec![Finding::new(file, *line, message)]));
        }
        key_change.change = change;
        corrections::record(self.tx, key_change.question, revision, change, "").await?;
        self.outcome.key_changes.push(key_change);
        Ok(())
    }

    pub(super) async fn missing_questions(&mut self) -> sqlx::Result<()> {
        let present: HashSet<&str> = self.bank.questions().map(|(_, question)| &*question.value.id).collect();
        let stored = sqlx::query_as!(
            Missing,
            r#"select file_id as id, excerpt, id in (select question_id from assigned_questions) as "is_assigned!"
               from questions where source_id = $1 and in_source order by position"#,
            self.source.0
        );
        let mut missing = stored.fetch_all(&mut **self.tx).await?;
        missing.retain(|question| !present.contains(&*question.id));
        match self.scope {
            Scope::Whole => self.outcome.retired = missing,
            Scope::AllBut(exempt) => {
                self.outcome.retired = missing.into_iter().filter(|question| !exempt.contains(&question.id)).collect()
            }
            Scope::Incomplete => self.outcome.kept = missing,
            Scope::Extract { removed, .. } => {
                let removed: HashSet<&String> = removed.iter().collect();
                self.outcome.retired = missing.into_iter().filter(|question| removed.contains(&question.id)).collect();
            }
        }
        for question in std::mem::take(&mut self.outcome.retired) {
            if !self.keeps(ContentKind::Question, &question.id, &Place::default(), || None) {
                self.outcome.retired.push(question);
            } else if self.edits.is_in_conflict(ContentKind::Question, &question.id) {
                self.outcome.missing_in_conflict.push(question);
            }
        }
        for batch in self.outcome.retired.chunks(BATCH) {
            let retired = sqlx::query!(
                "update questions set in_source = false where source_id = $1 and file_id = any($2)",
                self.source.0,
                &batch.iter().map(|question| question.id.clone()).collect::<Vec<_>>(),
            );
            self.written += retired.execute(&mut **self.tx).await?.rows_affected();
        }
        Ok(())
    }

    async fn served(&mut self, ids: Vec<String>) -> sqlx::Result<HashMap<String, Served>> {
        let rows = sqlx::query!(
            r#"select q.id, q.file_id, q.position, q.in_source, q.hold, q.revision,
                      r.content as "content: Json<Question>", r.media as "media: Json<Media>"
               from questions q join revisions r on r.question_id = q.id and r.number = q.revision
               where q.source_id = $1 and q.file_id = any($2)"#,
            self.source.0,
            &ids,
        );
        let rows = rows.fetch_all(&mut **self.tx).await?.into_iter();
        Ok(rows
            .map(|row| {
                (
                    row.file_id,
                    Served {
                        id: row.id,
                        position: row.position,
                        in_source: row.in_source,
                        is_withdrawn: row.hold.is_some(),
                        revision: row.revision,
                        content: row.content.0,
                        media: row.media.0,
                    },
                )
            })
            .collect())
    }

    fn row<'q>(
        &mut self,
        concept: &'q Concept,
        question: &'q Question,
        position: i32,
        served: Option<&Served>,
    ) -> Row<'q> {
        let media = media::used_by(&self.media, question);
        let (revision, content, change) = match served {
            None => (RevisionNumber::FIRST, Some(question), ImportChange::New),
            Some(served) if served.content == *question && served.media == media => {
                (served.revision, None, if served.in_source { ImportChange::Unchanged } else { ImportChange::Restored })
            }
            Some(served) if changes_key(&served.content, question) => {
                (served.revision.next(), Some(question), ImportChange::Key)
            }
            Some(served) => (served.revision.next(), Some(question), ImportChange::Text),
        };
        self.outcome.changes.push(change);

        let stem = plain(&question.stem);
        let prompts = question.prompts.iter().map(|prompt| plain(&prompt.text));
        // Sorted, because ranking and phrase search depend on position, and authored order can betray the key.
        let mut parts: Vec<String> = question.options.iter().map(|option| plain(&option.text)).chain(prompts).collect();
        parts.sort_unstable();
        let reviewed_on = question.reviewed.as_ref().map(|review| review.date);
        Row {
            file_id: &question.id,
            concept: &concept.id,
            revision,
            position,
            title: excerpt(&plain(&question.title), EXCERPT_CHARACTERS * 2),
            excerpt: excerpt(&stem, EXCERPT_CHARACTERS),
            kind: question.kind,
            difficulty: question.difficulty,
            author: &question.author,
            case_id: &question.case,
            // PostgreSQL does not accept every year that a file can contain.
            reviewed_on: reviewed_on.filter(|date| (1000..=9999).contains(&date.year())),
            topic: &concept.title,
            body: excerpt(&format!("{stem} {}", parts.join(" ")), SEARCHED_CHARACTERS),
            content,
            media,
        }
    }

    async fn write(&mut self, rows: &[Row<'_>]) -> sqlx::Result<()> {
        let written = sqlx::query_scalar!(
            r#"with new as (
                   select * from jsonb_to_recordset($2) as new (
                       file_id text, concept text, revision integer, position integer, title text, excerpt text,
                       kind text, difficulty text, author text, reviewed_on date, topic text, body text,
                       content jsonb, media jsonb,
                     case_id text)
               ), written as (
                   insert into questions as old
                       (source_id, file_id, concept_id, revision, position, title, excerpt, kind, difficulty, author, reviewed_on, case_id, search)
                   select $1, file_id, (select c.id from concepts c where c.source_id = $1 and c.file_id = new.concept),
                          revision, position, title, excerpt, kind, difficulty, author,
                          coalesce(reviewed_on, current_date), case_id,
                          setweight(to_tsvector('english', title), 'A')
                              || setweight(to_tsvector('english', left(topic, 500)), 'B')
                              || to_tsvector('english', body)
                   from new
                   on conflict (source_id, file_id) do update set
                       concept_id = excluded.concept_id, revision = excluded.revision, position = excluded.position,
                       title = excluded.title, excerpt = excluded.excerpt, kind = excluded.kind,
                       difficulty = excluded.difficulty, author = excluded.author,
                       search = excluded.search, in_source = true,
                     case_id = excluded.case_id,
                       reviewed_on = case when old.revision = excluded.revision then old.reviewed_on
                                          else excluded.reviewed_on end
                   where (old.concept_id, old.revision, old.position, old.search, old.in_source)
                      <> (excluded.concept_id, excluded.revision, excluded.position, excluded.search, true)
                   returning id, file_id
               ), revised as (
                   insert into revisions (question_id, number, content, media)
                   select written.id, new.revision, new.content, new.media from written join new using (file_id)
                   where new.content is not null
                   returning question_id, number
               ), unindexed as (
                   insert into unindexed_revisions (question_id, revision) select question_id, number from revised
               )
               select count(*) as "count!" from written"#,
            self.source.0,
            Json(rows) as _,
        );
        self.written += written.fetch_one(&mut **self.tx).await?.unsigned_abs();
        Ok(())
    }
}
