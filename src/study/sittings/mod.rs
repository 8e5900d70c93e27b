//! Sittings: practice sessions and mocks. Each keeps the revisions and option orders that it began with.

pub mod attempts;
pub mod finish;
pub mod history;
mod load;
pub mod offline;
pub mod practice;
pub mod result;
pub mod save;
pub mod sharing;
pub mod start;

use chrono::{DateTime, Utc};
use sqlx::PgPool;

use self::load::lock;
pub use self::load::{Items, load, open};
use super::LearnerTx;
use crate::domain::{
    access::AnswerView,
    ids::{AssignmentId, ExamId, QuestionId, RevisionNumber, SittingId},
    named::named_enum,
    order::{Order, ShownPosition},
    response::{Aid, Confidence, Response},
    saving::LastSave,
};

/// A save that arrives within this long after the deadline still counts, since it was already on its way.
pub const GRACE_SECONDS: f64 = 10.0;

named_enum! {
    pub enum SittingKind {
        /// Each answer is graded at once.
        Practice = ("practice", "Practice session"),
        /// A session that is graded at the end.
        Quiz = ("quiz", "Practice session"),
        Mock = ("mock", "Practice exam"),
    }
}

pub struct Sitting {
    pub id: SittingId,
    pub exam: ExamId,
    pub kind: SittingKind,
    pub title: String,
    pub pass_mark: f64,
    pub started_at: DateTime<Utc>,
    pub deadline: Option<DateTime<Utc>>,
    pub finished_at: Option<DateTime<Utc>>,
    /// The number of questions that a diagnostic will have once it is complete.
    pub grows_to: Option<i32>,
    /// Whether it is a day's session of the study plan.
    pub is_planned: bool,
    /// When it was first downloaded for use offline.
    pub downloaded_at: Option<DateTime<Utc>>,
    /// Set if it is an attempt at an assignment.
    pub assignment: Option<AssignmentId>,
    /// Whether it is finished, but its result must not be shown because an assignment holds some of its answers.
    pub is_withheld: bool,
    /// When its choices were last recorded as answers.
    recorded_at: Option<DateTime<Utc>>,
    /// The database's time when this was read. That clock decides every deadline.
    pub now: DateTime<Utc>,
    pub items: Vec<SittingItem>,
    /// One for each question, if it was loaded with `Items::ForPage` and is graded at the end.
    pub cells: Vec<Cell>,
}

/// What the navigator shows of one question.
pub struct Cell {
    pub is_complete: bool,
    pub is_visited: bool,
    pub is_flagged: bool,
}

pub struct SittingItem {
    /// Counted from 1.
    pub position: i32,
    pub question: QuestionId,
    pub revision: RevisionNumber,
    pub domain: String,
    pub domain_rank: i32,
    pub order: Order,
    pub work: Work,
    pub complete: bool,
    pub chosen_at: Option<DateTime<Utc>>,
    /// When the learner last saved or left it.
    pub saved_at: Option<DateTime<Utc>>,
    pub millis: i32,
    pub aid: Option<Aid>,
    pub was_right: bool,
    pub was_wrong: bool,
    pub stored: LastSave,
    /// `None` until graded, and for a blank.
    pub correct: Option<bool>,
    /// Whether its revision was later found to be faulty.
    pub corrected: bool,
    /// Whether a correction or an instructor removed it from the score. This overrides `correct`.
    pub voided: bool,
    /// Whether an instructor did.
    pub is_dropped: bool,
}

/// What a learner can change on one question.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    pub response: Response,
    pub confidence: Option<Confidence>,
    pub flagged: bool,
    /// The options that are struck out, in ascending order.
    pub struck: Vec<ShownPosition>,
}

impl Work {
    fn from_stored(
        choice: &[i16],
        typed: Option<&str>,
        confidence: Option<Confidence>,
        flagged: bool,
        struck: &[i16],
    ) -> Self {
        let struck = struck.iter().map(|&position| ShownPosition(position as usize)).collect();
        Self { response: Response::from_stored(choice, typed), confidence, flagged, struck }
    }
}

impl Sitting {
    pub fn is_open(&self) -> bool {
        self.finished_at.is_none()
    }

    /// A diagnostic cannot be, because it chooses each question from the last answer. Nor can an assignment.
    pub fn can_be_downloaded(&self) -> bool {
        self.is_open() && self.kind == SittingKind::Practice && self.grows_to.is_none() && self.assignment.is_none()
    }

    /// Returns the number of questions, including those that an open diagnostic has yet to choose.
    pub fn length(&self) -> usize {
        self.items.len().max(self.grows_to.filter(|_| self.is_open()).unwrap_or(0) as usize)
    }

    /// Returns the view in which its own pages show an answer.
    pub fn answer_view(&self) -> AnswerView {
        match self.assignment {
            None => AnswerView::SittingReview,
            Some(_) if self.is_open() => AnswerView::OpenAttempt,
            Some(_) => AnswerView::AttemptReview,
        }
    }

    /// Negative once the deadline has passed.
    pub fn millis_left(&self) -> Option<i64> {
        self.deadline.map(|deadline| (deadline - self.now).num_milliseconds())
    }

    pub fn is_overdue(&self) -> bool {
        self.is_open() && self.millis_left().is_some_and(|left| (left as f64) < -GRACE_SECONDS * 1000.0)
    }

    pub fn item(&self, position: i32) -> Option<&SittingItem> {
        self.items.iter().find(|item| item.position == position)
    }

    /// Returns the question to resume at: the one that the learner left unanswered, or else the first that they have
    /// not dealt with.
    pub fn next_up(&self) -> Option<&SittingItem> {
        match self.kind {
            SittingKind::Practice => self.items.iter().find(|item| !item.is_closed()),
            SittingKind::Quiz | SittingKind::Mock => {
                let last = self.items.iter().filter(|item| item.saved_at.is_some()).max_by_key(|item| item.saved_at);
                last.filter(|item| !item.complete).or_else(|| self.items.iter().find(|item| !item.is_visited()))
            }
        }
    }
}

impl SittingItem {
    pub fn cell(&self) -> Cell {
        Cell { is_complete: self.complete, is_visited: self.is_visited(), is_flagged: self.work.flagged }
    }

    pub fn is_visited(&self) -> bool {
        self.stored.version > 0 || self.millis > 0
    }

    /// Whether its key has been shown. This applies to sessions that grade each answer at once.
    pub fn is_closed(&self) -> bool {
        self.correct.is_some() || self.aid == Some(Aid::Reveal)
    }
}

/// Marks questions as aided in each of the learner's open mocks and quizzes, because their keys or traps have just been
/// shown elsewhere.
pub async fn mark_aided(tx: &mut LearnerTx, questions: &[QuestionId]) -> sqlx::Result<()> {
    sqlx::query!(
        "update sitting_items set aid = 'reveal'
         where question_id = any($2)
           and sitting_id in (select id from sittings
                              where learner_id = $1 and finished_at is null and kind <> 'practice')",
        tx.learner.0,
        questions as _,
    )
    .execute(&mut *tx.db)
    .await?;
    Ok(())
}

/// Copies the verdict and aid of each answer just recorded to its item, so that the result agrees with the answers.
async fn copy_verdicts(tx: &mut LearnerTx, id: SittingId, questions: &[QuestionId]) -> sqlx::Result<()> {
    sqlx::query!(
        "update sitting_items i set (correct, aid) = (
             select coalesce(correct, false), aid from answers a
             where a.learner_id = $1 and a.question_id = i.question_id
             order by try_number desc limit 1)
         where i.sitting_id = $2 and i.question_id = any($3)",
        tx.learner.0,
        id.0,
        questions as _,
    )
    .execute(&mut *tx.db)
    .await?;
    Ok(())
}

pub async fn exam_of(pool: &PgPool, sitting: SittingId) -> sqlx::Result<Option<ExamId>> {
    sqlx::query_scalar!("select exam_id from sittings where id = $1", sitting.0).fetch_optional(pool).await
}
