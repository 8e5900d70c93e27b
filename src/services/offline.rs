//! Downloading a practice session, and receiving what was done in it offline.

use std::{collections::HashMap, sync::Arc};

use chrono::TimeDelta;
use uuid::Uuid;

use super::{Context, answers::time_of};
use crate::{
    bank::{catalog::ExamEntry, lessons, lessons::RenderedLesson, revision::Revision},
    domain::{
        access::{AnswerPermit, AnswerView},
        ids::ConceptId,
        response::{Aid, Confidence, Response, ResponseFields},
    },
    error::{AppResult, Conflict, Invalid, Resource},
    study::{
        answers::{MAX_TIME_ON_QUESTION, NewAnswer},
        readiness::readings,
        sittings::{Sitting, SittingItem, offline, practice::PracticeAction},
        statuses::QuestionStatuses,
    },
};

pub struct Download<'a> {
    pub questions: Vec<DownloadedQuestion<'a>>,
    pub lessons: HashMap<ConceptId, RenderedLesson>,
    /// How many unanswered questions were left out, because another sitting holds them or they have been corrected or
    /// taken out of use.
    pub left_out: usize,
}

pub struct DownloadedQuestion<'a> {
    pub item: &'a SittingItem,
    pub revision: Arc<Revision>,
    pub permit: AnswerPermit,
}

/// Returns the unanswered questions of one of the viewer's sessions, with their keys and lessons.
pub async fn download<'a>(ctx: &Context, exam: &ExamEntry, sitting: &'a Sitting) -> AppResult<Download<'a>> {
    ctx.exam(exam.code())?;
    if !sitting.can_be_downloaded() {
        return Err(Conflict::NotDownloadable.into());
    }
    let mut tx = ctx.learner_tx("").await?;
    offline::log_download(&mut tx, sitting.id).await?;
    tx.commit().await?;

    let waiting: Vec<&SittingItem> = sitting.items.iter().filter(|item| !item.is_closed()).collect();
    let statuses =
        QuestionStatuses::among(&ctx.app.pool, ctx.viewer.id(), waiting.iter().map(|item| item.question).collect())
            .await?;
    let sound = waiting.iter().copied().filter(|item| !item.corrected && exam.listing(item.question).is_some());
    let allowed: Vec<_> = sound
        .filter_map(|item| Some((item, statuses.answer_access(item.question, AnswerView::Download).permit()?)))
        .collect();
    let wanted: Vec<_> = allowed.iter().map(|(item, _)| (item.question, item.revision)).collect();
    let revisions = ctx.app.bank_cache.revisions(&wanted).await?;
    let concepts: Vec<_> =
        wanted.iter().filter_map(|(question, _)| Some(&*exam.listing(*question)?.question.concept)).collect();
    let questions = allowed.into_iter().zip(revisions).map(|((item, permit), revision)| DownloadedQuestion {
        item,
        revision,
        permit,
    });
    Ok(Download {
        questions: questions.collect(),
        lessons: lessons::render(&ctx.app.pool, &concepts).await?,
        left_out: waiting.len() - wanted.len(),
    })
}

/// One thing that a learner did offline.
pub struct OfflineAction<'a> {
    /// The device chooses it. An action that arrives twice counts once.
    pub id: Uuid,
    pub position: i32,
    pub waited: TimeDelta,
    pub kind: OfflineActionKind<'a>,
}

pub enum OfflineActionKind<'a> {
    Answer { fields: ResponseFields<'a>, confidence: Option<Confidence>, millis: Option<i32> },
    Aid(Aid),
    ReadLesson,
}

/// Grades an answer again, and dates the action between the download and now.
pub async fn receive(ctx: &Context, exam: &ExamEntry, sitting: &Sitting, action: OfflineAction<'_>) -> AppResult<()> {
    let item = sitting.item(action.position).ok_or(Resource::Sitting)?;
    let at = time_of(action.waited, sitting.downloaded_at.ok_or(Conflict::NotDownloadable)?);
    let step = match action.kind {
        OfflineActionKind::Answer { fields, confidence, millis } => {
            let revision = ctx.app.bank_cache.revision(item.question, item.revision).await?;
            let response = Response::read(&revision.content, &item.order, fields).map_err(Invalid::Response)?;
            response.check_complete(&revision.content).map_err(Invalid::Response)?;
            Some(PracticeAction::Answer(NewAnswer {
                question: item.question,
                revision: item.revision,
                order: item.order.clone(),
                correct: response.is_correct(&revision.content),
                response,
                aid: None,
                confidence,
                millis: millis.filter(|&millis| (0..=MAX_TIME_ON_QUESTION.num_milliseconds()).contains(&millis.into())),
                answered_at: at,
            }))
        }
        OfflineActionKind::Aid(aid) => Some(PracticeAction::Aid { aid, at: Some(at) }),
        OfflineActionKind::ReadLesson => None,
    };
    let mut tx = ctx.learner_tx("").await?;
    if !offline::claim_receipt(&mut tx, sitting.id, action.id).await? {
        return Ok(());
    }
    match (step, ctx.catalog.questions.get(&item.question)) {
        (Some(step), _) => offline::receive(&mut tx, ctx.records(), exam, sitting.id, item, step).await?,
        (None, Some(question)) => readings::record(&mut tx, question.concept.id, at).await?,
        (None, None) => {}
    }
    Ok(tx.commit().await?)
}
