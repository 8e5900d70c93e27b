//! Starting practice sessions and mocks, and working within them.

use chrono::Utc;
use serde_json::json;

use super::{Context, answers::Submission};
use crate::{
    bank::catalog::{ExamEntry, Listing},
    domain::{
        ids::{ConceptId, SittingId},
        named::named_enum,
        response::Aid,
    },
    error::{AppResult, Conflict, Invalid, Resource},
    study::{
        progress::check_not_held,
        readiness::readings,
        selection,
        selection::{Filter, MockLength, MockSize},
        sittings::{
            Sitting, SittingKind, finish, practice,
            practice::{PracticeAction, PracticeOutcome},
            start,
            start::NewSitting,
        },
        statuses::{Pool, QuestionStatuses},
    },
};

pub const MAX_SESSION_SIZE: usize = 100;

named_enum! {
    #[derive(Default)]
    pub enum Timing {
        #[default]
        Standard = ("standard", "Standard time"),
        Quarter = ("extra-25", "25% extra"),
        Half = ("extra-50", "50% extra"),
        Untimed = ("untimed", "Untimed"),
    }
}

impl Timing {
    fn minutes(self, standard: u32) -> Option<u32> {
        match self {
            Self::Standard => Some(standard),
            Self::Quarter => Some(standard + standard.div_ceil(4)),
            Self::Half => Some(standard + standard.div_ceil(2)),
            Self::Untimed => None,
        }
    }
}

/// What every request to start a sitting carries.
#[derive(Clone, Copy)]
pub struct StartRequest<'a> {
    /// Differs for each serving of a form, so that one form sent twice starts one sitting.
    pub nonce: &'a str,
    /// Used only if this request creates a guest.
    pub time_zone: &'a str,
}

pub struct PracticeSettings {
    pub filter: Filter,
    pub size: usize,
    /// `Practice` or `Quiz`.
    pub kind: SittingKind,
    /// Whether it was started from its concept's lesson, which an anonymous visitor read with no record to note it in.
    pub follows_lesson: bool,
}

/// If the learner already has an open mock of this exam, returns that one. Returns `None` if the exam has no questions.
pub async fn start_mock(
    ctx: &Context,
    exam: &ExamEntry,
    length: MockLength,
    timing: Timing,
    request: StartRequest<'_>,
) -> AppResult<Option<SittingId>> {
    if exam.listings.is_empty() {
        return Ok(None);
    }
    if let Some(learner) = ctx.viewer.id() {
        finish::overdue(&ctx.app.pool, learner).await?;
    }
    let statuses = QuestionStatuses::load(&ctx.app.pool, ctx.viewer.id()).await?;
    let (size, questions) = MockSize::draw(exam, &statuses, length);
    if questions.is_empty() {
        return Err(Conflict::AllQuestionsHeld.into());
    }
    let name = match (length, &exam.definition.other_form) {
        (MockLength::Half, _) => "Half-length practice exam".to_owned(),
        (MockLength::Other, Some(form)) => format!("Practice exam ({})", form.title),
        _ if size.questions < exam.definition.questions as usize => "Shortened practice exam".to_owned(),
        _ => "Full practice exam".to_owned(),
    };
    let new = NewSitting {
        idempotency_key: json!(["mock", exam.id, length, timing, request.nonce]),
        exam,
        kind: SittingKind::Mock,
        title: match timing {
            Timing::Standard => name,
            Timing::Untimed => format!("{name}, untimed"),
            extra => format!("{name}, {} time", extra.label()),
        },
        minutes: timing.minutes(size.minutes),
        questions,
    };
    begin(ctx, &new, request.time_zone).await.map(Some)
}

pub async fn start_practice(
    ctx: &Context,
    exam: &ExamEntry,
    settings: &PracticeSettings,
    request: StartRequest<'_>,
) -> AppResult<SittingId> {
    let PracticeSettings { filter, size, kind, follows_lesson } = settings;
    if !(1..=MAX_SESSION_SIZE).contains(size) {
        return Err(Invalid::SessionSize { max: MAX_SESSION_SIZE }.into());
    }
    let statuses = QuestionStatuses::load(&ctx.app.pool, ctx.viewer.id()).await?;
    let questions = selection::draw(exam, filter.available(exam, &statuses), &statuses, *size);
    if questions.is_empty() {
        let has_matches = !filter.apply(exam, &statuses).is_empty();
        return Err(if has_matches { Invalid::MatchesAreInOpenMock } else { Invalid::NoMatchingQuestions }.into());
    }
    let title = match (filter.subject(exam), filter.pool) {
        (Some(subject), _) => format!("Practice: {subject}"),
        (None, Pool::All) => "Practice session".to_owned(),
        (None, pool) => format!("Practice: {} questions", pool.name()),
    };
    let idempotency_key = json!(["practice", exam.id, filter, size, kind, request.nonce]);
    let mut tx = ctx.learner_tx(request.time_zone).await?;
    if *follows_lesson {
        readings::record(&mut tx, questions[0].question.concept.id, Utc::now()).await?;
    }
    let id = start::start(&mut tx, &NewSitting { idempotency_key, exam, kind: *kind, title, minutes: None, questions })
        .await?;
    tx.commit().await?;
    Ok(id)
}

/// Starts a session on the concepts that a finished sitting missed. `None` if none of them can be asked now.
pub async fn retry_misses(ctx: &Context, exam: &ExamEntry, sitting: &Sitting) -> AppResult<Option<SittingId>> {
    ctx.exam(exam.code())?;
    // Showing which questions are wrong in an open sitting would give its answers away.
    if sitting.is_open() || sitting.is_withheld {
        return Ok(None);
    }
    let missed = sitting.misses().into_iter().filter_map(|question| ctx.catalog.questions.get(&question));
    let concepts: Vec<ConceptId> = missed.map(|question| question.concept.id).collect();
    let questions = ctx.record().await?.retries(exam, &concepts);
    start_with(ctx, exam, questions, "Retry of my misses", json!(["retry", sitting.id])).await
}

/// Starts a practice session of these questions, if there are any.
pub(super) async fn start_with(
    ctx: &Context,
    exam: &ExamEntry,
    questions: Vec<&Listing>,
    title: &str,
    idempotency_key: serde_json::Value,
) -> AppResult<Option<SittingId>> {
    if questions.is_empty() {
        return Ok(None);
    }
    let new = NewSitting {
        idempotency_key,
        exam,
        kind: SittingKind::Practice,
        title: title.into(),
        minutes: None,
        questions,
    };
    begin(ctx, &new, "").await.map(Some)
}

async fn begin(ctx: &Context, new: &NewSitting<'_>, time_zone: &str) -> AppResult<SittingId> {
    let mut tx = ctx.learner_tx(time_zone).await?;
    let id = start::start(&mut tx, new).await?;
    tx.commit().await?;
    Ok(id)
}

pub enum PracticeStep<'a> {
    Answer(&'a Submission<'a>),
    Hint,
    Reveal,
}

/// Acts on one question of a session that grades each answer at once.
pub async fn take_practice_step(
    ctx: &Context,
    exam: &ExamEntry,
    sitting: &Sitting,
    position: i32,
    step: PracticeStep<'_>,
) -> AppResult<PracticeOutcome> {
    let item = sitting.item(position).ok_or(Resource::Sitting)?;
    if sitting.assignment.is_some() && !matches!(step, PracticeStep::Answer(_)) {
        return Err(Conflict::NoHelpInAssignment.into());
    }
    let action = match step {
        PracticeStep::Answer(submission) => {
            let revision = ctx.app.bank_cache.revision(item.question, item.revision).await?;
            PracticeAction::Answer(submission.grade(&revision, &item.order)?)
        }
        PracticeStep::Hint => PracticeAction::Aid { aid: Aid::Hint, at: None },
        PracticeStep::Reveal => PracticeAction::Aid { aid: Aid::Reveal, at: None },
    };
    let mut tx = ctx.learner_tx("").await?;

    check_not_held(&mut tx, item.question, sitting.answer_view()).await?;
    let outcome = practice::apply(&mut tx, ctx.records(), exam, sitting.id, position, action).await?;
    tx.commit().await?;
    Ok(outcome)
}
