//! Sittings: practice sessions and mocks. Each keeps the revisions and option orders that it began with.

pub mod finish;
pub mod history;
pub mod practice;
pub mod result;
pub mod save;
pub mod start;

use chrono::{DateTime, Utc};
use sqlx::PgConnection;
use uuid::Uuid;

use super::Turn;
use crate::{
    domain::{
        choice::{Aid, Choice, Confidence},
        named::named_enum,
        order::Order,
        saving::Stored,
    },
    platform::express::Express,
};

/// How long after the deadline a save that was already on its way still counts.
pub const GRACE_SECONDS: f64 = 10.0;

named_enum! {
    pub enum Mode {
        /// Each answer is graded at once.
        Practice = ("practice", "Practice session"),
        /// A session that is graded at the end.
        Quiz = ("quiz", "Practice session"),
        Mock = ("mock", "Mock"),
    }
}

pub struct Sitting {
    pub id: Uuid,
    pub exam: i64,
    pub mode: Mode,
    pub title: String,
    pub pass_mark: f64,
    pub started_at: DateTime<Utc>,
    pub deadline: Option<DateTime<Utc>>,
    pub finished_at: Option<DateTime<Utc>>,
    /// The length that a diagnostic is to reach.
    pub grows_to: Option<i32>,
    /// The database's clock when this was read, which decides every deadline.
    pub now: DateTime<Utc>,
    pub items: Vec<Item>,
}

pub struct Item {
    /// From 1.
    pub position: i32,
    pub question: i64,
    pub revision: i32,
    pub domain: String,
    pub domain_rank: i32,
    pub order: Order,
    pub work: Work,
    pub complete: bool,
    pub chosen_at: Option<DateTime<Utc>>,
    pub millis: i32,
    pub aid: Option<Aid>,
    pub was_right: bool,
    pub was_wrong: bool,
    pub stored: Stored,
    /// `None` until graded, and for a blank.
    pub correct: Option<bool>,
    /// Whether its revision has proved faulty.
    pub corrected: bool,
    /// Whether that leaves it out of the score, whatever `correct` says.
    pub voided: bool,
}

/// What a learner can change on one question.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    pub choice: Choice,
    pub confidence: Option<Confidence>,
    pub flagged: bool,
    /// Positions as shown, ascending.
    pub struck: Vec<i16>,
}

impl Sitting {
    pub fn is_open(&self) -> bool {
        self.finished_at.is_none()
    }

    /// Its questions, with those that an open diagnostic has yet to choose.
    pub fn length(&self) -> usize {
        self.items.len().max(self.grows_to.filter(|_| self.is_open()).unwrap_or(0) as usize)
    }

    /// Negative once the deadline has passed.
    pub fn millis_left(&self) -> Option<i64> {
        self.deadline.map(|deadline| (deadline - self.now).num_milliseconds())
    }

    pub fn is_overdue(&self) -> bool {
        self.is_open() && self.millis_left().is_some_and(|left| (left as f64) < -GRACE_SECONDS * 1000.0)
    }

    pub fn item(&self, position: i32) -> Option<&Item> {
        self.items.iter().find(|item| item.position == position)
    }

    /// Where to carry on: the first question not yet dealt with.
    pub fn next_up(&self) -> Option<&Item> {
        match self.mode {
            Mode::Practice => self.items.iter().find(|item| !item.is_closed()),
            Mode::Quiz | Mode::Mock => self.items.iter().find(|item| !item.is_visited()),
        }
    }
}

impl Item {
    pub fn is_visited(&self) -> bool {
        self.stored.version > 0 || self.millis > 0
    }

    /// In a session that grades at once: whether its key has been shown.
    pub fn is_closed(&self) -> bool {
        self.correct.is_some() || self.aid == Some(Aid::Reveal)
    }
}

/// A learner's own sitting. An overdue one is finished first, in case its job has not run.
pub async fn open(express: &Express, learner: Uuid, id: Uuid) -> Result<Option<Sitting>, super::StudyError> {
    let sitting = read(express, learner, id, None).await?;
    if !sitting.as_ref().is_some_and(Sitting::is_overdue) {
        return Ok(sitting);
    }
    finish::now(&express.pool, learner, id).await?;
    Ok(read(express, learner, id, None).await?)
}

async fn read(express: &Express, learner: Uuid, id: Uuid, only: Option<i32>) -> sqlx::Result<Option<Sitting>> {
    let mut db = express.take().await?;
    let sitting = load(&mut db, learner, id, only).await?;
    db.pass_on();
    Ok(sitting)
}

/// A sitting that no save can change until the turn ends.
async fn lock(turn: &mut Turn, id: Uuid) -> sqlx::Result<Option<Sitting>> {
    sqlx::query!("select from sittings where id = $1 and learner_id = $2 for no key update", id, turn.learner)
        .execute(&mut *turn.db)
        .await?;
    load(&mut turn.db, turn.learner, id, None).await
}

/// With `only`, the sitting holds just the item at that position.
async fn load(db: &mut PgConnection, learner: Uuid, id: Uuid, only: Option<i32>) -> sqlx::Result<Option<Sitting>> {
    let rows = sqlx::query!(
        r#"select s.exam_id, s.kind, s.title, s.pass_mark, s.started_at, s.deadline, s.finished_at, s.grows_to, clock_timestamp() as "now!",
                  i.position, i.question_id, i.revision, i.domain, i.domain_rank, i.shown, i.choice, i.complete, i.chosen_at,
                  i.confidence, i.flagged, i.struck, i.millis, i.aid, i.was_right, i.was_wrong, i.version, i.writer, i.sequence,
                  i.correct, coalesce(r.faulty, false) as "corrected!", r.revision is not null and r.key is null as "voided!"
           from sittings s join sitting_items i on i.sitting_id = s.id
           left join rulings r on r.question_id = i.question_id and r.revision = i.revision
           where s.id = $1 and s.learner_id = $2 and i.position between coalesce($3, 1) and coalesce($3, 2147483647)
           order by i.position"#,
        id,
        learner,
        only,
    )
    .fetch_all(db)
    .await?;
    let Some(first) = rows.first() else { return Ok(None) };
    let mut sitting = Sitting {
        id,
        exam: first.exam_id,
        mode: Mode::parse(&first.kind).unwrap_or(Mode::Practice),
        title: first.title.clone(),
        pass_mark: first.pass_mark,
        started_at: first.started_at,
        deadline: first.deadline,
        finished_at: first.finished_at,
        grows_to: first.grows_to,
        now: first.now,
        items: Vec::new(),
    };
    sitting.items.extend(rows.into_iter().map(|row| Item {
        position: row.position,
        question: row.question_id,
        revision: row.revision,
        domain: row.domain,
        domain_rank: row.domain_rank,
        order: Order::from_stored(&row.shown),
        work: Work {
            choice: Choice::from_stored(&row.choice),
            confidence: row.confidence.as_deref().and_then(Confidence::parse),
            flagged: row.flagged,
            struck: row.struck,
        },
        complete: row.complete,
        chosen_at: row.chosen_at,
        millis: row.millis,
        aid: row.aid.as_deref().and_then(Aid::parse),
        // These two were judged by the faulty key.
        was_right: row.was_right && !row.corrected,
        was_wrong: row.was_wrong && !row.corrected,
        stored: Stored { version: row.version, writer: row.writer, sequence: row.sequence },
        correct: row.correct,
        corrected: row.corrected,
        voided: row.voided,
    }));
    Ok(Some(sitting))
}

/// Marks questions as aided in each of the learner's sittings that is waiting to grade them, since their keys or traps
/// have just been shown elsewhere.
pub async fn mark_aided(turn: &mut Turn, questions: &[i64]) -> sqlx::Result<()> {
    sqlx::query!(
        "update sitting_items set aid = 'reveal'
         where question_id = any($2)
           and sitting_id in (select id from sittings where learner_id = $1 and finished_at is null and kind <> 'practice')",
        turn.learner,
        questions,
    )
    .execute(&mut *turn.db)
    .await?;
    Ok(())
}

/// Gives items the verdict and the aid of the answers just recorded for them, so that a result agrees with those.
async fn copy_verdicts(turn: &mut Turn, id: Uuid, questions: &[i64]) -> sqlx::Result<()> {
    sqlx::query!(
        "update sitting_items i set (correct, aid) = (
             select coalesce(correct, false), aid from answers a where a.learner_id = $1 and a.question_id = i.question_id
             order by try_number desc limit 1)
         where i.sitting_id = $2 and i.question_id = any($3)",
        turn.learner,
        id,
        questions,
    )
    .execute(&mut *turn.db)
    .await?;
    Ok(())
}
