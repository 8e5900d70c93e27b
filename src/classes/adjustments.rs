//! Extensions and overridden marks, each for one student in one assignment.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::PgPool;

use crate::{
    classes::{assignments::TaughtAssignment, members::Member, transaction::ClassTx},
    domain::{
        assignment::{ClassProblem, MAX_ATTEMPTS, MAX_MINUTES, MAX_QUESTIONS, Rules, Setting},
        merge::merge,
        notification::ClassNews,
    },
    error::AppResult,
    study::sittings::attempts::reschedule,
};

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Adjustment {
    pub due_at: Option<DateTime<Utc>>,
    pub extra_minutes: i32,
    pub extra_attempts: i32,
    /// With this, the mark is this many right out of `override_questions`.
    pub override_right: Option<i32>,
    pub override_questions: Option<i32>,
}

pub async fn get(pool: &PgPool, assignment: &TaughtAssignment, student: &Member) -> sqlx::Result<Adjustment> {
    let adjustment = sqlx::query_as!(
        Adjustment,
        "select due_at, extra_minutes, extra_attempts, override_right, override_questions from adjustments
         where assignment_id = $1 and learner_id = $2",
        assignment.id.0,
        student.id.0,
    );
    Ok(adjustment.fetch_optional(pool).await?.unwrap_or_default())
}

pub struct AdjustmentChange<'a> {
    pub typed: Adjustment,
    /// The version that the form showed.
    pub shown: &'a str,
    /// It goes in the class's log, and may be empty.
    pub reason: &'a str,
}

pub async fn set(
    pool: &PgPool,
    assignment: &TaughtAssignment,
    student: &Member,
    change: AdjustmentChange<'_>,
) -> AppResult<()> {
    let work = super::work::of_student(pool, assignment, student).await?;
    let old = get(pool, assignment, student).await?;
    let mut typed = change.typed;
    typed.override_questions = typed.override_right.and(typed.override_questions);
    let new = merge(change.shown, typed, &old)?;
    check(&new, &old, &assignment.rules)?;
    let reason = Setting::Reason.line(change.reason)?;
    if new == old {
        return Ok(());
    }
    let mut tx = ClassTx::begin(pool, &assignment.class).await?;
    sqlx::query!(
        "insert into adjustments (assignment_id, learner_id, due_at, extra_minutes, extra_attempts, override_right,
                                  override_questions)
         values ($1, $2, $3, $4, $5, $6, $7)
         on conflict (assignment_id, learner_id) do update
         set due_at = $3, extra_minutes = $4, extra_attempts = $5, override_right = $6, override_questions = $7",
        assignment.id.0,
        student.id.0,
        new.due_at,
        new.extra_minutes,
        new.extra_attempts,
        new.override_right,
        new.override_questions,
    )
    .execute(&mut *tx.db)
    .await?;
    reschedule(&mut tx.db, &[assignment.id], Some(student.id)).await?;

    let title = &assignment.rules.title;
    let mut changes = Vec::new();
    if (new.due_at, new.extra_minutes, new.extra_attempts) != (old.due_at, old.extra_minutes, old.extra_attempts) {
        let due = new.due_at.map(|due| due.format("due %b %-d, %Y, %H:%M UTC").to_string());
        let extra = |count: i32, unit: &str| {
            (count > 0).then(|| format!("{count} extra {unit}{}", if count == 1 { "" } else { "s" }))
        };
        let parts: Vec<String> = [due, extra(new.extra_minutes, "minute"), extra(new.extra_attempts, "attempt")]
            .into_iter()
            .flatten()
            .collect();
        changes.push(if parts.is_empty() { "extension removed".into() } else { parts.join(", ") });
        tx.tell(student.id, ClassNews::Extended { title: title.clone() }, &assignment.path()).await?;
    }
    if (new.override_right, new.override_questions) != (old.override_right, old.override_questions) {
        let was = work.mark().map_or("none".into(), |mark| format!("{} of {}", mark.right, mark.questions));
        changes.push(match new.override_right.zip(new.override_questions) {
            Some((right, questions)) => format!("score overridden from {was} to {right} of {questions}"),
            None => format!("override of {was} removed"),
        });
        if !work.is_withheld() && !student.is_removed {
            tx.tell(student.id, ClassNews::MarkChanged { title: title.clone() }, &assignment.path()).await?;
        }
    }
    changes.extend((!reason.is_empty()).then(|| format!("reason: {reason}")));
    tx.commit(&format!("“{title}”: {}", changes.join("; ")), Some(student.id)).await
}

fn check(new: &Adjustment, old: &Adjustment, rules: &Rules) -> Result<(), ClassProblem> {
    Setting::ExtraTime.within(new.extra_minutes, 0..=MAX_MINUTES)?;
    Setting::Attempts.within(new.extra_attempts, 0..=MAX_ATTEMPTS)?;
    if let Some(right) = new.override_right {
        let questions = Setting::Questions.within(new.override_questions.unwrap_or(0), 1..=MAX_QUESTIONS as i32)?;
        Setting::Mark.within(right, 0..=questions)?;
    }
    let is_later = rules.due_at.is_some() && new.due_at > rules.due_at;
    if new.due_at.is_some() && new.due_at != old.due_at && !is_later {
        Err(ClassProblem::ExtensionNotLater)
    } else {
        Ok(())
    }
}
