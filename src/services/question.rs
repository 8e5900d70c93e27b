//! A question as one viewer reaches it through one exam.

use std::sync::Arc;

use super::Context;
use crate::{
    bank::{
        catalog::{ExamEntry, Listing, QuestionEntry, QuestionState},
        revision::Revision,
    },
    domain::{
        ids::{QuestionId, RevisionNumber},
        viewer::Role,
    },
    error::{AppError, AppResult, Resource},
    study::{
        progress::{self, QuestionProgress},
        sittings::finish,
    },
};

const MAX_VARIATIONS: usize = 12;

/// A question as reached through one exam.
pub struct ExamQuestion<'a> {
    pub exam: &'a ExamEntry,
    pub question: &'a QuestionEntry,
    /// `None` once the question is out of use in this exam.
    pub listing: Option<&'a Listing>,
    pub path: String,
    pub may_edit: bool,
}

impl<'a> ExamQuestion<'a> {
    /// A quarantined question is shown to nobody.
    pub fn at(ctx: &'a Context, code: &str, slug: &str) -> AppResult<Self> {
        let exam = ctx.exam(code)?;
        Self::by_id(ctx, exam, exam.question_at(slug).ok_or(Resource::Question)?)?.unless_quarantined()
    }

    /// Finds the question through the first exam that uses it or, failing that, through any exam that once did.
    pub fn in_any_exam(ctx: &'a Context, id: QuestionId) -> AppResult<Self> {
        let former = || ctx.admitted_exams().filter(|exam| exam.has_used(id)).min_by_key(|exam| !exam.listed);
        let exam = ctx.home_of(id).map(|(exam, _)| exam).or_else(former).ok_or(Resource::Question)?;
        Self::by_id(ctx, exam, id)?.unless_quarantined()
    }

    fn unless_quarantined(self) -> AppResult<Self> {
        if self.question.state == QuestionState::Quarantined { Err(self.withdrawn()) } else { Ok(self) }
    }

    pub fn by_id(ctx: &'a Context, exam: &'a ExamEntry, id: QuestionId) -> AppResult<Self> {
        let (question, path) = ctx.catalog.questions.get(&id).zip(exam.question_path(id)).ok_or(Resource::Question)?;
        let may_edit = ctx.viewer.require(Role::Author).is_ok();
        Ok(Self { exam, question, listing: exam.listing(id), path, may_edit })
    }

    /// Returns the concept's other questions or, if it has many, the next few.
    pub fn variations(&self) -> Vec<&'a Listing> {
        let exam = self.exam;
        let topic = self.listing.map(|listing| &exam.topics[listing.topic]).or_else(|| exam.replacement(self.question));
        let all = topic.map_or(&[][..], |topic| &topic.listings);
        let place = self.listing.map_or(0, |listing| all.partition_point(|&index| index + 1 < listing.number));
        let near =
            all[place.min(all.len().saturating_sub(MAX_VARIATIONS + 1))..].iter().map(|&index| &exam.listings[index]);
        near.filter(|listing| listing.question.id != self.question.id).take(MAX_VARIATIONS).collect()
    }

    pub fn withdrawn(&self) -> AppError {
        let concept = self.exam.topic_of(self.question).map(|topic| self.exam.topic_path(topic));
        AppError::QuestionWithdrawn { onward: concept.unwrap_or_else(|| format!("{}/questions", self.exam.path)) }
    }

    pub async fn revision(&self, ctx: &Context, number: RevisionNumber) -> sqlx::Result<Arc<Revision>> {
        ctx.app.bank_cache.revision(self.question.id, number).await
    }

    /// Loads the viewer's progress on this question. If it is in a mock that has run out of time, that mock is finished
    /// first.
    pub async fn progress(&self, ctx: &Context) -> AppResult<QuestionProgress> {
        let Some(learner) = ctx.viewer.learner() else { return Ok(QuestionProgress::anonymous()) };
        if ctx.untouched == Some(self.question.id) {
            return Ok(QuestionProgress::default());
        }
        let warm_pool = &ctx.app.warm_pool;
        let bank_cache = &ctx.app.bank_cache;
        let QuestionEntry { id, revision, .. } = self.question;
        let missing = (!bank_cache.has_revision(*id, *revision)).then_some(*revision);
        let variations: Vec<QuestionId> = self.variations().iter().map(|listing| listing.question.id).collect();
        let (progress, stored) = progress::load(warm_pool, learner, *id, &variations, missing).await?;
        if let Some(stored) = stored {
            bank_cache.insert_revision(stored).await;
        }
        if !progress.open_mock.as_ref().is_some_and(|mock| mock.overdue) {
            return Ok(progress);
        }
        finish::overdue(&warm_pool.pool, learner.id).await?;
        Ok(progress::load(warm_pool, learner, *id, &variations, None).await?.0)
    }
}
