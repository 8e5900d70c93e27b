//! Keeps the questions of a case in step, since each has its own copy of the scenario.

use sqlx::{PgConnection, types::Json};

use super::{content, drafts::EditableQuestion};
use crate::{
    bank::{import, lock::BankTx, media},
    domain::{
        editing::{ContentKind, draft::tidy},
        image::Media,
        question::Question,
    },
};

pub fn new_id() -> String {
    format!("case-{:08x}", rand::random::<u32>())
}

/// Returns how many other questions would be revised if this draft's scenario were published.
pub async fn affected(db: &mut PgConnection, editable: &EditableQuestion) -> sqlx::Result<i64> {
    let question = tidy(&editable.typed());
    if question.case.is_empty() {
        return Ok(0);
    }
    let count = sqlx::query_scalar!(
        r#"select count(*) as "count!"
           from questions q join revisions r on r.question_id = q.id and r.number = q.revision
           where q.source_id = $1 and q.id <> $2 and q.in_source and q.case_id = $3
             and r.content ->> 'scenario' <> $4"#,
        editable.source.0,
        editable.id.0,
        question.case,
        question.scenario,
    );
    count.fetch_one(db).await
}

/// Call this before publishing `question`. If no other question is in its case, it joins the case that has the same text,
/// or starts one. If it changes its case's text, the case's other questions are revised to match.
pub(super) async fn share_scenario(
    tx: &mut BankTx,
    editable: &EditableQuestion,
    question: &mut Question,
) -> sqlx::Result<()> {
    if question.scenario.is_empty() {
        return Ok(());
    }
    let others = sqlx::query!(
        r#"select q.id, q.file_id, r.content as "content: Json<Question>", r.media as "media: Json<Media>"
           from questions q join revisions r on r.question_id = q.id and r.number = q.revision
           where q.source_id = $1 and q.id <> $2 and q.in_source and q.case_id <> ''
             and (q.case_id = $3 or r.content ->> 'scenario' = $4)
           order by q.case_id <> $3, q.position"#,
        editable.source.0,
        editable.id.0,
        question.case,
        question.scenario,
    );
    let others = others.fetch_all(&mut **tx).await?;
    match others.first() {
        Some(other) => question.case.clone_from(&other.content.case),
        None if question.case.is_empty() => question.case = new_id(),
        None => {}
    }
    let outdated: Vec<_> = others
        .into_iter()
        .filter(|other| other.content.case == question.case && other.content.scenario != question.scenario)
        .collect();
    if let Some(old) = outdated.first().map(|other| &other.content.0).or(editable.published.as_ref()) {
        update_drafts(tx, editable, old, question, Drafts::All).await?;
    }
    for other in outdated {
        let revised = Question { id: other.file_id, scenario: question.scenario.clone(), ..other.content.0 };
        let mut images = other.media.0;
        images.extend(media::used_in(&editable.library, [revised.scenario.as_str()], None));
        content::mark_edited(tx, editable.source, ContentKind::Question, &revised.id).await?;
        let revision = import::revise(tx, editable.source, &revised, media::used_by(&images, &revised)).await?;
        let rebased = sqlx::query!(
            "update drafts set base_revision = $2 where question_id = $1 and base_revision = $2 - 1",
            other.id.0,
            revision.0,
        );
        rebased.execute(&mut **tx).await?;
    }
    Ok(())
}

#[derive(PartialEq)]
pub(super) enum Drafts {
    All,
    NeverPublished,
}

/// Gives the new scenario to the case's other drafts that still have the old one, which they would otherwise put back.
pub(super) async fn update_drafts(
    db: &mut PgConnection,
    editable: &EditableQuestion,
    old: &Question,
    new: &Question,
    which: Drafts,
) -> sqlx::Result<()> {
    if old.case.is_empty() || new.scenario.is_empty() || old.scenario == new.scenario {
        return Ok(());
    }
    let updated = sqlx::query!(
        "update drafts d set content = content || jsonb_build_object('scenario', $5::text), version = default
         from questions q
         where q.id = d.question_id and q.source_id = $1 and q.id <> $2 and ($6 or q.revision = 0)
           and d.content ->> 'case' = $3 and d.content ->> 'scenario' = $4",
        editable.source.0,
        editable.id.0,
        old.case,
        old.scenario,
        new.scenario,
        which == Drafts::All,
    );
    updated.execute(db).await.map(drop)
}
